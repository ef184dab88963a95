"""Fetches a thread by its address, a page at a time."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from urllib.parse import urljoin, urlsplit

import httpx
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from modbot.clock import Clock
from modbot.credentials import secret
from modbot.errors import InputError, ModbotError
from modbot.forums.http import MAX_REDIRECTS, PoliteClient, Response
from modbot.forums.registry import FORUM_KINDS
from parsers.errors import ParseError
from parsers.pages.detect import PHPBB_POST, Challenge, read_page
from parsers.pages.page import Page

PACE = 1.0
"""Seconds between requests."""
MAX_PAGES = 2_000
TRIES = 3
MAX_PAUSE = 300

_BUSY = (httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE)


def read_online(url: str, last: str | None, clock: Clock) -> list[Page]:
    """Return a thread's pages, up to the one that holds the post `last`."""
    columns = TextColumn("Reading"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    console = Console(stderr=True)
    pages = []
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)
        for page in _pages(url, clock):
            pages.append(page)
            bar.update(task, advance=1, total=page.last_number)
            if any(post.id == last for post in page.posts):
                break
    return pages


def _pages(url: str, clock: Clock) -> Iterator[Page]:
    for kind in FORUM_KINDS.values():
        if kind.owns_url(url):
            yield from kind.read_url(url, clock)
            return
    address = _address(url)
    try:
        with closing(_Guest(clock)) as guest:
            yield from guest.pages(address)
    except _NoPosts as error:
        yield _read_as_member(address, str(error), clock)


def _address(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        if urlsplit(url).hostname:
            return httpx.URL(url).copy_with(fragment=None)
    raise InputError(f"{url}: this is not a valid address")


def _read_as_member(url: httpx.URL, refusal: str, clock: Clock) -> Page:
    """Read a topic that refused a guest. Only then is the login sent to a site."""
    from modbot.forums.phpbb import PhpBB

    username, password = os.environ.get("MODBOT_USERNAME"), secret("MODBOT_PASSWORD")
    if not url.path.endswith("/viewtopic.php"):
        raise InputError(refusal)
    if not (username and password):
        raise InputError(
            f"{refusal}\nFor a members' topic, set MODBOT_USERNAME and MODBOT_PASSWORD."
        )
    if not re.fullmatch("[0-9]+", topic := url.params.get("t", "")):
        raise InputError(f"{refusal}\nTo log in, give the topic's address, with t= in it.")
    with closing(PhpBB(str(url), username, password, clock)) as board:
        return Page(list(board.read(topic, None).posts), urljoin(_shown(url), PHPBB_POST))


class _NoPosts(Exception):
    """Reports that the address shows a guest no thread."""


class _Guest:
    """Reads a site's pages without logging in, and waits when the site is busy."""

    def __init__(self, clock: Clock) -> None:
        self._client = PoliteClient(clock, "a vote counter", PACE)

    def close(self) -> None:
        self._client.close()

    def pages(self, url: httpx.URL) -> Iterator[Page]:
        """Yield the thread's pages from the first, whichever page the address names."""
        try:
            page, url = self._read(url, may_leave=True)
        except ParseError as error:
            raise _NoPosts(f"{_shown(url)}: {error}") from None
        if page.first_url:
            page = self._follow(url, page.first_url)
        seen: set[str] = set()
        for _ in range(MAX_PAGES):
            ids = {post.id for post in page.posts}
            if ids and ids <= seen:
                raise ModbotError(
                    f"{_shown(url)}: its pages lead in a circle; save them and count those"
                )
            seen |= ids
            yield page
            if not page.next_url:
                return
            page = self._follow(url, page.next_url)
        raise ModbotError(f"{_shown(url)}: the thread has more than {MAX_PAGES:,} pages")

    def _follow(self, home: httpx.URL, link: str) -> Page:
        """Fetch a link's path from the same site, as a page may name it by another host."""
        try:
            url = home.copy_with(raw_path=httpx.URL(link).raw_path)
            return self._read(url, may_leave=False)[0]
        except (ParseError, httpx.InvalidURL) as error:
            raise ModbotError(f"{_shown(home)}: a later page cannot be read: {error}") from None

    def _read(self, url: httpx.URL, may_leave: bool) -> tuple[Page, httpx.URL]:
        for _ in range(MAX_REDIRECTS + 1):
            response = self._get(url)
            if response.redirect is None:
                return _as_page(response), url
            if response.redirect.host != url.host and not may_leave:
                raise ParseError(f"it leads away to {response.redirect.host}")
            url = response.redirect
        raise ModbotError(f"{_shown(url)}: it redirects in a circle")

    def _get(self, url: httpx.URL) -> Response:
        response = self._client.request("GET", url)
        for attempt in range(TRIES - 1):
            pause = response.retry_after or 10 * 2**attempt
            if response.status not in _BUSY or pause > MAX_PAUSE:
                break
            self._client.wait(response.received, pause)
            response = self._client.request("GET", url)
        return response


def _as_page(response: Response) -> Page:
    status, url = response.status, _shown(response.url)
    try:
        page = read_page(response.body, url, response.charset)
    except Challenge as error:
        raise InputError(f"{url}: {error}") from None
    except ParseError as error:
        if httpx.codes.is_server_error(status) or status in _BUSY:
            raise ModbotError(f"{url} answers HTTP {status}; try later") from None
        failed = httpx.codes.is_error(status)
        raise ParseError(f"HTTP {status}: {error}" if failed else str(error)) from None
    if response.cut_off:
        raise ModbotError(f"{url}: the page was cut off; try again")
    return page


def _shown(url: httpx.URL) -> str:
    """Return an address without its session id or password."""
    return str(url.copy_with(userinfo=b"").copy_remove_param("sid").copy_remove_param("s"))
