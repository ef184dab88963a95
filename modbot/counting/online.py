"""Opens a thread by its address, on whichever forum it is."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from urllib.parse import urljoin, urlsplit

import httpx

from modbot.clock import Clock
from modbot.credentials import secret
from modbot.errors import InputError, ModbotError
from modbot.forums.guest import Guest, check_available, shown
from modbot.forums.http import Response
from modbot.forums.paged_thread import PagedThread
from modbot.forums.registry import FORUM_KINDS
from parsers.errors import ParseError
from parsers.pages.detect import PHPBB_POST, Challenge, read_page
from parsers.pages.page import Page
from parsers.pages.phpbb_paging import whole_topic_url

# How a link to the second page says so: phpBB counts posts, and the others count pages.
_SECOND_PAGE = re.compile(r"(?<=[?&]start=)(?P<offset>\d{1,4})\b|(?:(?<=page[-=])|(?<=/page))2\b")


@contextmanager
def open_thread(url: str, clock: Clock, first_page: str | None) -> Iterator[PagedThread]:
    """Fetch a thread's first page, whichever page `url` names. Knowing it saves a request."""
    address = httpx.URL(first_page) if first_page else _address(url)
    for kind in FORUM_KINDS.values():
        if kind.open_url and kind.owns_url(url):
            with kind.open_url(url, clock) as source:
                yield source
            return
    with closing(Guest(clock)) as guest:
        try:
            response = guest.get(address, may_leave=True)
            page = _as_page(response)
        except ParseError as error:
            source = PagedThread(_read_as_member(address, f"{shown(address)}: {error}", clock))
        else:
            source = _WebPages(guest, response.url, page).thread()
        yield source


def _address(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        if urlsplit(url).hostname:
            return httpx.URL(whole_topic_url(url)).copy_with(fragment=None)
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
        return Page(list(board.read(topic, None).posts), urljoin(shown(url), PHPBB_POST))


class _WebPages:
    """Fetches the pages of a thread that is read as HTML."""

    def __init__(self, guest: Guest, url: httpx.URL, given: Page) -> None:
        self._guest, self._home = guest, url
        self._pages = {1: self._follow(given.first_url) if given.first_url else given}
        self._first_url = self._on_site(given.first_url) if given.first_url else url

    def thread(self) -> PagedThread:
        first = self._pages[1]
        last = first.last_number if _SECOND_PAGE.search(first.next_url or "") else None
        # Every address of the thread leads to the same first post.
        key = f"{first.post_url} {first.posts[0].id}" if first.posts else None
        return PagedThread(first, self._fetch, last, key, shown(self._first_url))

    def _fetch(self, number: int) -> Page:
        def position(found: re.Match[str]) -> str:
            return str(int(found["offset"]) * (number - 1) if found["offset"] else number)

        before = self._pages.get(number - 1)
        link = before and before.next_url
        link = link or _SECOND_PAGE.sub(position, self._pages[1].next_url or "")
        self._pages[number] = self._follow(link)
        return self._pages[number]

    def _on_site(self, link: str) -> httpx.URL:
        """Return a link's path on the same site, as a page may name it by another host."""
        return self._home.copy_with(raw_path=httpx.URL(link).raw_path)

    def _follow(self, link: str) -> Page:
        try:
            return _as_page(self._guest.get(self._on_site(link)))
        except (ParseError, httpx.InvalidURL) as error:
            raise ModbotError(
                f"{shown(self._home)}: a later page cannot be read: {error}"
            ) from None


def _as_page(response: Response) -> Page:
    status, url = response.status, shown(response.url)
    try:
        page = read_page(response.body, url, response.charset)
    except Challenge as error:
        raise InputError(f"{url}: {error}") from None
    except ParseError as error:
        check_available(response)
        failed = httpx.codes.is_error(status)
        raise ParseError(f"HTTP {status}: {error}" if failed else str(error)) from None
    if response.cut_off:
        raise ModbotError(f"{url}: the page was cut off; try again")
    return page
