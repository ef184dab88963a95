"""Gathers a thread's posts from sources that may overlap and come in any order."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Self

from modbot.errors import InputError
from parsers.body import bold_runs, fingerprint, has_media
from parsers.errors import TooLarge
from parsers.links import post_ids
from parsers.pages.page import Page
from parsers.posts import Post

USE_THE_ID = "Give the id in a post's link (p=84), not its number on the page"


@dataclass(frozen=True)
class Thread:
    """A thread's posts in order, each once."""

    posts: list[Post]
    links: dict[str, str] = field(default_factory=dict)
    """Each post's address, where its source tells."""
    missing_pages: list[int] = field(default_factory=list)
    has_start: bool = True
    """False if the pages before the first of `posts` were not read."""
    first_page: Page | None = None
    """The thread's first page, where only it and the last pages were fetched."""
    address: str | None = None
    """The first page's address, if the thread was fetched as web pages."""
    fetched: dict[str, datetime] = field(default_factory=dict)
    """When each post was fetched, since a countdown in it tells the time left from then."""
    from_cache: int = 0
    """How many of the pages were not fetched again."""
    changed: list[str] = field(default_factory=list)
    """The posts that differ from their copies in the cache."""
    unsaved_pages: int = 0
    """How many pages the forum had after the last of the saved ones."""
    filtered: bool = False
    """A saved page shows only some members' posts."""

    @classmethod
    def of(cls, pages: Sequence[Page]) -> Self:
        """Join pages into a thread."""
        posts: dict[str, Post] = {}
        links = {}
        for page in pages:
            for post in page.posts:
                posts[post.id] = _merged(posts[post.id], post) if post.id in posts else post
                if page.post_url.startswith(("http://", "https://")):
                    links[post.id] = page.post_url.replace("{id}", post.id)
        numbers = {page.number for page in pages if page.number}
        span = range(min(numbers, default=0), max(numbers, default=0))
        missing = [n for n in span if n not in numbers]
        has_start = min(numbers, default=1) == 1 or not all(page.number for page in pages)
        last = max((page.last_number or 0 for page in pages), default=0)
        unsaved = max(0, last - max(numbers)) if all(page.number for page in pages) and pages else 0
        thread = cls(_in_order(list(posts.values())), links, missing, has_start)
        return replace(thread, unsaved_pages=unsaved, filtered=any(p.filtered for p in pages))

    @property
    def opening_post(self) -> Post | None:
        """The thread's first post, if it was read."""
        posts = self.posts if self.has_start else self.first_page and self.first_page.posts
        return posts[0] if posts else None

    @cached_property
    def numbered(self) -> bool:
        return all(_is_number(post.id) for post in self.posts)

    @cached_property
    def authors(self) -> list[str]:
        return list(dict.fromkeys(post.author for post in self.posts))

    def json_id(self, post: Post) -> int | str:
        """Return a post's id as a number if all of the thread's ids are numbers."""
        return int(post.id) if self.numbered else post.id

    def between(self, first: str | None, last: str | None) -> range:
        """Return the indexes of the posts from `first` to `last`. Each is an id or a link."""
        start = 0 if first is None else self._around(first, "--from")[0]
        stop = len(self.posts) if last is None else self._around(last, "--to")[1]
        if start >= stop:
            raise InputError(f"--from and --to leave no post to count; {self._span()}")
        return range(start, stop)

    def reaches_back_to(self, post_id: str) -> bool:
        """Return whether the thread holds this post, or one from before it."""
        try:
            return not self.begins_after(post_id)
        except InputError:
            return False

    def begins_after(self, post_id: str) -> bool:
        return self._around(post_id, "--from") == (0, 0)

    def _around(self, wanted: str, option: str) -> tuple[int, int]:
        """Return the slice that holds the post. It is empty if no post has that id."""
        ids = [post.id for post in self.posts]
        for spelling in (
            wanted,
            wanted.removeprefix("t1_"),
            wanted.lstrip("#p"),
            *post_ids(wanted),
        ):
            if spelling in ids:
                return ids.index(spelling), ids.index(spelling) + 1
        number = post_ids(wanted)[-1]
        if not (self.numbered and _is_number(number)):
            raise InputError(f'{option}: no post has the id "{wanted}"; {self._span()}')
        earlier = sum(int(post_id) < int(number) for post_id in ids)
        return earlier, earlier

    def _span(self) -> str:
        first, last = self.posts[0].id, self.posts[-1].id
        return f"the thread's post ids run from {first} to {last}. {USE_THE_ID}."


def shows_media(post: Post) -> bool:
    return post.attached or has_media(post.html)


def was_edited(earlier: Post, later: Post) -> bool:
    """Return whether two copies of a post differ by more than the forum changes by itself."""
    if earlier.html == later.html:
        return False
    # Discourse turns links and pictures into previews some time after the post is made.
    has_preview = "onebox" in later.html or "lightbox" in later.html
    compared = bold_runs if has_preview else fingerprint
    try:
        return compared(earlier.html) != compared(later.html)
    except TooLarge:
        return False


def _merged(first: Post, again: Post) -> Post:
    """Merge two copies of a post. The first one's text stands, and a difference proves an edit."""
    if first.id == "1" and first.time and again.time and first.time != again.time:
        raise InputError("two of the sources are different threads; count one at a time")
    return replace(first, edited=first.edited or again.edited or was_edited(first, again))


def _in_order(posts: list[Post]) -> list[Post]:
    if all(post.time for post in posts):
        return sorted(posts, key=lambda post: (post.time, len(post.id), post.id))
    if all(_is_number(post.id) for post in posts):
        return sorted(posts, key=lambda post: int(post.id))
    return posts


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 16 and str(int(text)) == text
