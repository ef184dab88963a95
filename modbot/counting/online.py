"""Fetch a thread by its address, a page at a time and politely."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib.metadata import version
from urllib.parse import urljoin, urlsplit

import httpx
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from modbot.clock import Clock
from modbot.credentials import secret
from modbot.errors import InputError, ModbotError
from parsers.errors import ParseError
from parsers.pages.detect import MAX_PAGE, PHPBB_POST, Challenge, read_page
from parsers.pages.page import Page
from parsers.pages.reddit import is_reddit_url, submission_id

PACE = 1.0
"""Seconds between requests."""
MAX_PAGES = 2_000
TRIES = 3
MAX_PAUSE = 300

_BUSY = (httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE)


def read_online(url: str, last: str | None, clock: Clock) -> list[Page]:
    """Nothing is fetched past the page that holds the post `last`."""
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
    if is_reddit_url(url):
        yield _read_reddit(url, clock)
        return
    address = _address(url)
    try:
        with closing(_Visitor(clock)) as visitor:
            yield from visitor.pages(address)
    except _NoPosts as error:
        yield _read_as_member(address, str(error), clock)


def _address(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        if urlsplit(url).hostname:
            return httpx.URL(url).copy_with(fragment=None)
    raise InputError(f"{url}: this is not a valid address")


def _read_reddit(url: str, clock: Clock) -> Page:
    from modbot.forums.reddit import read_url

    return Page(
        read_url(url, clock), f"https://www.reddit.com/comments/{submission_id(url)}/_/{{id}}/"
    )


def _read_as_member(url: httpx.URL, refusal: str, clock: Clock) -> Page:
    """The login is used only where a guest is turned away, so that it goes to no other site."""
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
    """The address that the user gave shows a guest no thread."""


class _Visitor:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pause = 0.0
        agent = f"modbot/{version('modbot')} (a vote counter for forum Mafia games)"
        self._client = httpx.Client(headers={"User-Agent": agent}, timeout=30)

    def close(self) -> None:
        self._client.close()

    def pages(self, url: httpx.URL) -> Iterator[Page]:
        """From the thread's first page, whichever the address names."""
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
        """A page may name its site by another host or scheme, so only the link's path is used."""
        try:
            url = home.copy_with(raw_path=httpx.URL(link).raw_path)
            return self._read(url, may_leave=False)[0]
        except (ParseError, httpx.InvalidURL) as error:
            raise ModbotError(f"{_shown(home)}: a later page cannot be read: {error}") from None

    def _read(self, url: httpx.URL, may_leave: bool) -> tuple[Page, httpx.URL]:
        for _ in range(6):
            response, data = self._get(url)
            if response.next_request is None:
                return _as_page(response, data), url
            if response.next_request.url.host != url.host and not may_leave:
                raise ParseError(f"it leads away to {response.next_request.url.host}")
            url = response.next_request.url
        raise ModbotError(f"{_shown(url)}: it redirects in a circle")

    def _get(self, url: httpx.URL) -> tuple[httpx.Response, bytes]:
        for attempt in range(TRIES):
            self._clock.sleep(self._pause)
            self._pause = PACE
            try:
                with self._client.stream("GET", url) as response:
                    data = _download(response)
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                raise ModbotError(
                    f"{_shown(url)} does not answer ({type(error).__name__})"
                ) from None
            if response.status_code not in _BUSY:
                break
            asked = response.headers.get("Retry-After", "")
            self._pause = int(asked) if re.fullmatch("[0-9]{1,9}", asked) else 10 * 2**attempt
            if self._pause > MAX_PAUSE:
                break
        return response, data


def _download(response: httpx.Response) -> bytes:
    data = bytearray()
    for chunk in response.iter_bytes():
        data += chunk
        if len(data) > MAX_PAGE:
            break
    return bytes(data)


def _as_page(response: httpx.Response, data: bytes) -> Page:
    status = response.status_code
    try:
        page = read_page(data, _shown(response.url), response.charset_encoding)
    except Challenge as error:
        raise InputError(f"{_shown(response.url)}: {error}") from None
    except ParseError as error:
        if response.is_server_error or status in _BUSY:
            raise ModbotError(f"{_shown(response.url)} answers HTTP {status}; try later") from None
        raise ParseError(f"HTTP {status}: {error}" if response.is_error else str(error)) from None
    if b"</html>" not in data.lower():
        raise ModbotError(f"{_shown(response.url)}: the page was cut off; try again")
    return page


def _shown(url: httpx.URL) -> str:
    """Without a session id or password."""
    return str(url.copy_with(userinfo=b"").copy_remove_param("sid").copy_remove_param("s"))
