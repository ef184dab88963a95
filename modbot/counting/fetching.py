"""Fetches as few of a thread's pages as an answer needs, and takes the others from the cache."""

from collections.abc import Callable
from dataclasses import replace

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from modbot.clock import Clock
from modbot.counting import cache
from modbot.counting.cache import KeptPage
from modbot.counting.online import open_thread
from modbot.counting.thread import Thread, was_edited
from modbot.errors import ModbotError
from modbot.forums.paged_thread import PagedThread
from parsers.links import post_ids
from parsers.pages.page import Page

MAX_PAGES = 2_000

Enough = Callable[[Thread], bool]
"""Says whether a thread's last pages are enough for the answer."""


def fetch_thread(
    url: str,
    clock: Clock,
    *,
    last: str | None = None,
    enough: Enough | None = None,
    fresh: bool = True,
) -> Thread:
    """Return a thread, up to the page with the post `last`, or from the page that is `enough`.

    Unless `fresh`, earlier pages that were kept are not fetched again.
    """
    columns = TextColumn("Reading"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    console = Console(stderr=True)
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    known = None if fresh else cache.first_page_of(url)
    with bar, open_thread(url, clock, known) as source:
        # An address with a password in it is never shortened, since the kept one lacks it.
        if source.first_url and source.first_url not in (url, known) and "@" not in url:
            cache.save_first_page(url, source.first_url)
        task = bar.add_task("", total=source.last, completed=1)
        reading = _Reading(source, clock, lambda: bar.advance(task))
        try:
            if source.last and not last and (enough or not fresh):
                reading.backwards(source.last, enough, fresh=fresh)
            else:
                reading.forwards(1, last)
        finally:
            reading.save()  # so that an interrupted count need not start again
    return reading.thread()


class _Reading:
    """The pages of one thread that have been read so far, by number."""

    def __init__(self, source: PagedThread, clock: Clock, on_fetch: Callable[[], None]) -> None:
        self._source, self._clock, self._on_fetch = source, clock, on_fetch
        self._kept = cache.load(source.cache_key) if source.cache_key else {}
        self._earlier = {post.id: post for page in self._kept.values() for post in page.posts}
        self._pages: dict[int, KeptPage] = {}
        self._fetched: set[int] = set()
        self._edited: list[str] = []
        self._take(1, source.first)

    def forwards(self, number: int, last: str | None = None) -> None:
        """Fetch the pages after this one, up to the one with the post `last`."""
        wanted = set(post_ids(last)) if last else set()
        seen = {post.id for post in self._pages[number].posts}
        while self._pages[number].full and not wanted & seen:
            number += 1
            ids = {post.id for post in self._fetch(number).posts}
            if ids and ids <= seen and self._pages[number].full:
                raise ModbotError("the thread's pages lead in a circle; save them and count those")
            seen |= ids

    def backwards(self, number: int, enough: Enough | None, *, fresh: bool) -> None:
        """Read from the last page towards the first, until the pages are `enough`."""
        if number > 1:
            self._fetch(number)
        self.forwards(number)  # the thread may have grown meanwhile
        while number > 2:
            earlier = self._kept.get(number - 1)
            if not fresh and earlier and earlier.full and self._starts_as_kept(number):
                self._pages[number - 1] = earlier
            elif enough and enough(self.thread()):
                return
            else:
                self._fetch(number - 1)
            number -= 1

    def thread(self) -> Thread:
        """Return the pages as a thread. A first page that the others do not follow is set apart."""
        numbers, first = sorted(self._pages), self._source.first
        apart = numbers[1:] and numbers[1] > 2
        pages = {n: self._pages[n] for n in numbers[1 if apart else 0 :]}
        read = [Page(page.posts, first.post_url, number=n) for n, page in pages.items()]
        thread = Thread.of(read)
        return replace(
            thread,
            links=Thread.of([first]).links | thread.links,
            first_page=first if apart else None,
            address=self._source.first_url,
            fetched={post.id: page.fetched for page in pages.values() for post in page.posts},
            from_cache=len(pages.keys() - self._fetched),
            changed=self._edited,
        )

    def save(self) -> None:
        """Keep the pages, and forget the kept ones that a deleted post may have shifted."""
        if self._source.cache_key:
            shifted = any(n in self._kept and not self._starts_as_kept(n) for n in self._fetched)
            cache.save(self._source.cache_key, ({} if shifted else self._kept) | self._pages)

    def _starts_as_kept(self, number: int) -> bool:
        """Return whether a page starts as it did, which shows that no earlier post has gone."""
        if number not in self._kept:
            return False
        before, now = (pages[number].posts[:1] for pages in (self._kept, self._pages))
        return [(p.id, p.author, p.time) for p in before] == [(p.id, p.author, p.time) for p in now]

    def _fetch(self, number: int) -> KeptPage:
        if len(self._pages) >= MAX_PAGES:
            raise ModbotError(f"the thread has more than {MAX_PAGES:,} pages")
        page = self._source.fetch(number)
        self._on_fetch()
        return self._take(number, page)

    def _take(self, number: int, page: Page) -> KeptPage:
        """Add a fetched page, and mark the posts that differ from their kept copies."""
        posts = []
        for post in page.posts:
            earlier = self._earlier.get(post.id, post)
            if changed := was_edited(earlier, post):
                self._edited.append(post.id)
            posts.append(replace(post, edited=post.edited or earlier.edited or changed))
        self._fetched.add(number)
        self._pages[number] = KeptPage(posts, self._clock.now(), full=bool(page.next_url))
        return self._pages[number]
