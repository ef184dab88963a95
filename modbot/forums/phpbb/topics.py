"""Reads topics: what is new, what has changed, and what the bot itself has posted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import httpx

from modbot.forums.phpbb.browser import Page
from modbot.forums.phpbb.cursor import Checkpoint, Cursor
from modbot.forums.phpbb.members import Members
from modbot.forums.phpbb.session import Session
from modbot.forums.protocol import NeedsHumanError, NewPosts, Posted, Remover, RereadPosts
from parsers.pages.mafiascum import VOTE_COUNTER
from parsers.pages.phpbb import TopicPage, read_topic
from parsers.pages.phpbb_account import TopicList, read_topic_list
from parsers.pages.phpbb_paging import MAX_PAGE_SIZE
from parsers.posts import Post

RECENT_PAGES = 3
"""How many pages of a forum's list, with no topic of the bot's, end the search for one."""
RECENT = timedelta(days=30)
"""How long before the bot's newest topic another is still looked at, after a crash."""


class View(NamedTuple):
    """Pairs a fetched page with the posts found on it."""

    page: Page
    topic: TopicPage


class Topics:
    """Reads a topic's pages so that no post is missed when earlier ones are deleted."""

    def __init__(self, session: Session, members: Members) -> None:
        self._session = session
        self._members = members
        self._mafiascum: bool | None = None
        self._page_size: int | None = None

    def view(self, thread: str, **query: str | int) -> View:
        """Fetch one page of a topic."""
        return self._as_topic(self._fetch(t=thread, **query), thread)

    def is_mafiascum(self, thread: str) -> bool:
        """Return whether the board has MafiaScum's extensions, looking at a topic if need be."""
        return self.view(thread).topic.mafiascum if self._mafiascum is None else self._mafiascum

    def topic_of(self, post: str) -> str | None:
        """Return the id of the topic that holds a post."""
        return self._fetch(p=post).read(read_topic).topic

    def listing(self, section: str, start: int = 0) -> TopicList:
        """Fetch one page of a forum's topics, the latest posted in first."""
        page = self._session.get("viewforum.php", f=section, sk="t", sd="d", st=0, start=start)
        self._session.require_content(page, f"read forum {section}")
        return page.read(read_topic_list)

    def read(self, thread: str, saved: str | None) -> NewPosts:
        cursor = Cursor.load(saved)
        found: dict[str, Post] = {}
        for view in self._onward(thread, cursor):
            found |= _with_positions(view.topic)
        for post in cursor.queued:
            around = None if post in found else self.around(thread, post)
            if around and around.topic.topic in {thread, None}:
                found |= _with_positions(around.topic)
        posts = sorted(found.values(), key=lambda post: post.position or 0)
        if len(posts) > 1:
            self._members.refresh_staff()
        queued = [post for post in posts if post.state == "queued"]
        cursor.queued = [post.id for post in queued]
        visible = self._visible(posts, view.topic)
        if self._page_size is None and view.topic.pager.number == 2:
            self.view(thread)  # The second of two pages does not show the size, but the first does.
        return NewPosts(
            visible,
            cursor.dump(),
            view.page.at,
            view.topic.locked,
            queued,
            length=view.topic.start + len(view.topic.posts),
            page_size=self._page_size,
        )

    def reread(self, thread: str, posts: Sequence[str]) -> RereadPosts:
        if not posts:
            return RereadPosts([], covered=0)
        first = posts[0]
        view = self.around(thread, first)
        if view is None:
            return RereadPosts([], {first: "unknown"})
        if view.topic.topic not in {thread, None}:
            return RereadPosts([], {first: "staff"})  # Split off into another topic.
        shown = {post.id: post for post in view.topic.posts}
        gone = {
            post: _remover(shown[post], view.topic)
            for post in posts
            if post in shown and shown[post].state == "deleted"
        }
        if first not in shown:
            gone[first] = "unknown"
        covered = 1 + len(list(takewhile(shown.__contains__, posts[1:])))
        return RereadPosts(self._visible(view.topic.posts, view.topic), gone, covered)

    def find_reply(self, thread: str, reference: str, since: datetime) -> Posted | None:
        start = 0
        while True:
            topic = self.view(thread, sd="d", start=start).topic
            recent = [post for post in topic.posts if post.time and post.time >= since]
            if posted := self._own(thread, recent, reference):
                return posted
            if len(recent) < len(topic.posts) or not topic.next_url or topic.start < start:
                return None
            start += max(1, len(topic.posts) - 1)

    def find_thread(self, section: str, reference: str) -> Posted | None:
        newest = None
        for thread in self._own_topics(section):
            opening = self.view(thread).topic.posts[0]
            if posted := self._own(thread, [opening], reference):
                return posted
            newest = newest or opening.time
            if newest and opening.time and newest - opening.time > RECENT:
                break
        return None

    def _fetch(self, **query: str | int) -> Page:
        # The account's own preferences could reverse the order or hide old posts.
        return self._session.get("viewtopic.php", **{"sk": "t", "sd": "a", "st": 0, **query})

    def _as_topic(self, page: Page, thread: str) -> View:
        self._session.require_content(page, f"read topic {thread}")
        topic = page.read(partial(read_topic, asked=int(page.url.params.get("start", 0))))
        if not self._session.is_guest and not all(post.time for post in topic.posts):
            raise NeedsHumanError(
                "the board's posts carry no exact time: modbot needs phpBB 3.3, and a style that "
                "shows it, such as prosilver"
            )
        self._mafiascum = topic.mafiascum
        if "ppp" not in page.url.params:
            self._page_size = topic.pager.page_size or self._page_size
        return View(page, topic)

    def _long_pages(self) -> dict[str, int]:
        """Return the query for MafiaScum's longest pages, once the usual size has been seen."""
        return {"ppp": MAX_PAGE_SIZE} if self._mafiascum and self._page_size else {}

    def around(self, thread: str, post: str) -> View | None:
        """Return the page with a post. A new post can push it off, so a miss is tried twice."""
        view = self._look_up(thread, post)
        return view if view is None or _shows(view, post) else self._look_up(thread, post)

    def _look_up(self, thread: str, post: str) -> View | None:
        """Return the page where a post belongs, or None if it was erased or hidden."""
        page = self._fetch(p=post, **self._long_pages())
        if page.status in {httpx.codes.NOT_FOUND, httpx.codes.FORBIDDEN}:
            self.view(thread)  # If the whole topic is gone, that is no news about one post.
            return None
        return self._as_topic(page, thread)

    def _onward(self, thread: str, cursor: Cursor) -> Iterator[View]:
        """Yield the pages to the topic's end. They overlap by one post, so none is missed."""
        failed: set[Checkpoint] = set()
        while True:
            view = self._resume(thread, cursor, failed)
            posts = view.topic.posts
            if view.topic.next_url and cursor.marks and cursor.marks[-1].post == posts[-1].id:
                raise _miscounted(thread)
            cursor.advance(Checkpoint(view.topic.start + len(posts) - 1, posts[-1].id))
            yield view
            if not view.topic.next_url:
                return

    def _resume(self, thread: str, cursor: Cursor, failed: set[Checkpoint]) -> View:
        """Return the page at the newest checkpoint that still holds, dropping later ones."""
        while cursor.marks:
            checkpoint = cursor.marks[-1]
            view = self.view(thread, start=checkpoint.offset, **self._long_pages())
            if Checkpoint(view.topic.start, view.topic.posts[0].id) == checkpoint:
                return view
            if checkpoint in failed:
                # Failing twice is no race: the board pages this topic by a wrong post count.
                if _shows(view, checkpoint.post):
                    return view
                raise _miscounted(thread)
            failed.add(cursor.marks.pop())
        return self.view(thread, **self._long_pages())

    def _visible(self, posts: Sequence[Post], topic: TopicPage) -> list[Post]:
        staff = self._members.staff | topic.moderators
        if topic.mafiascum:
            staff |= {VOTE_COUNTER}
        return [
            replace(post, staff=post.author_id in staff)
            for post in posts
            if post.state == "visible"
        ]

    def _own(self, thread: str, posts: Sequence[Post], reference: str) -> Posted | None:
        bot = self._session.member()
        for post in posts:
            if post.author_id == bot.id and reference in post.html and post.time:
                return Posted(thread, post.id, post.time)
        return None

    def _own_topics(self, section: str) -> list[str]:
        """Return the topics that the bot started or last posted in, newest first."""
        bot = self._session.member()
        own: set[str] = set()
        start: int | None = 0
        pages_without = 0
        while start is not None and pages_without < RECENT_PAGES:
            listing = self.listing(section, start)
            new = {topic for topic, people in listing.people.items() if bot.id in people} - own
            own |= new
            pages_without += not new
            start = listing.next_start
        return sorted(own, key=int, reverse=True)


def _with_positions(topic: TopicPage) -> dict[str, Post]:
    numbered = enumerate(topic.posts, topic.start)
    return {post.id: replace(post, position=position) for position, post in numbered}


def _shows(view: View, post: str) -> bool:
    return any(shown.id == post for shown in view.topic.posts)


def _remover(post: Post, topic: TopicPage) -> Remover:
    deleter = topic.deleted_by.get(post.id)
    if deleter is None:
        return "unknown"
    return "author" if deleter == post.author_id else "staff"


def _miscounted(thread: str) -> NeedsHumanError:
    return NeedsHumanError(
        f"the pages of topic {thread} do not join up; a board moderator can fix that with "
        '"Resynchronise" in the moderator control panel'
    )
