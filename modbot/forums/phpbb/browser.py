"""Fetches a board's pages and submits its forms, and never leaves that board."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import TypeVar

import httpx
from bs4 import BeautifulSoup, Tag

from modbot.clock import Clock
from modbot.forums.http import MAX_REDIRECTS, PoliteClient, Response
from modbot.forums.phpbb.forms import Fields, filled_in
from modbot.forums.protocol import ForumError, NeedsHumanError, NotSentError, Throttled, Unreachable
from parsers.errors import ParseError
from parsers.pages import cdn
from parsers.pages.phpbb import is_phpbb
from parsers.text import decode

PACE = 0.5
"""Seconds from one request to the next."""
FORM_AGE = 1.1
"""A form that comes back within the second that issued it is taken for a spammer's."""
MAX_PAUSE = 86_400
COMMIT_LAG = timedelta(seconds=2)
"""A post is dated a moment before it can be read."""

OTHER_STYLE = "set the account's style to prosilver, or to one like it such as mafBase"

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Page:
    """Holds one fetched page, parsed."""

    url: httpx.URL = field(repr=False)
    status: int
    soup: BeautifulSoup = field(repr=False)
    redirect: httpx.URL | None = field(repr=False)
    received: datetime
    """By our clock."""
    date: datetime
    """By the server's clock."""
    at: datetime
    """By the server's clock, the page shows all that was written before this."""

    def read(self, parser: Callable[[BeautifulSoup], T]) -> T:
        """Return what a parser finds on the page. Raises `NeedsHumanError` if the parser fails."""
        try:
            return parser(self.soup)
        except ParseError as error:
            raise NeedsHumanError(f"{error}; {OTHER_STYLE}") from None


class Browser:
    """Makes the requests to one board, and turns HTTP failures into forum errors."""

    def __init__(self, url: str, clock: Clock) -> None:
        folder = re.sub(r"/(\w+\.php)?$", "", re.split("[?#]", url.strip())[0])
        self.root = httpx.URL(f"{folder}/")
        self.clock = clock
        self._client = PoliteClient(clock, "a moderator", PACE)
        self._seen_board = False

    def address(self, script: str, **query: str | int) -> httpx.URL:
        return self.root.join(script).copy_merge_params(query)

    def get(self, url: httpx.URL) -> Page:
        """Fetch a page, following redirects."""
        for _ in range(MAX_REDIRECTS + 1):
            page = self._request("GET", url)
            if page.redirect is None:
                return page
            url = page.redirect
        raise Unreachable("the board redirects in a circle")

    def submit(self, page: Page, form: Tag, changes: Mapping[str, list[str]]) -> Page:
        """Submit a form with its own values and `changes`. The caller follows any redirect."""
        if form.select_one("input[name=form_token]"):
            self._client.wait(page.received, FORM_AGE)
        action = page.url.join(str(form.get("action", "")))
        return self._request("POST", action, filled_in(form) | dict(changes))

    def close(self) -> None:
        self._client.close()

    def _request(self, method: str, url: httpx.URL, fields: Fields | None = None) -> Page:
        if (url.scheme, url.netloc) != (self.root.scheme, self.root.netloc):
            raise (Unreachable if self._seen_board else NeedsHumanError)(
                f"the board leads away to {url.scheme}://{url.netloc.decode()}; "
                "if that is its address, give that one"
            )
        response = self._client.request(method, url, fields)
        _check(response)
        try:
            html = decode(response.body, response.charset, html=True)
        except ParseError:
            raise Unreachable(f"{url.host} answers with something that is not a page") from None
        soup = BeautifulSoup(html, "html.parser")
        if response.redirect is None:
            self._check_page(response, soup)
        cdn.undo_rewrites(soup)
        date = _moment(response.headers.get("Date", "")) or response.received
        return Page(
            url=url,
            status=response.status,
            soup=soup,
            redirect=response.redirect,
            received=response.received,
            date=date,
            at=date - abs(response.received - response.asked) - COMMIT_LAG,
        )

    def _check_page(self, response: Response, soup: BeautifulSoup) -> None:
        """Raise unless the page is phpBB's. Any other comes from a CDN or a web server."""
        if is_phpbb(soup):
            self._seen_board = True
            return
        host, status = response.url.host, response.status
        if status == httpx.codes.FORBIDDEN and cdn.is_challenge(soup):
            raise _challenged(host)
        if status == httpx.codes.OK:
            raise Unreachable(f"{host} answers with a page that is not phpBB's")
        # Once the board has answered, the address is right, and the fault is likely to pass.
        passing = self._seen_board or status == httpx.codes.FORBIDDEN
        raise (Unreachable if passing else NeedsHumanError)(
            f"{host} answers with HTTP {status} and no phpBB page: check the board's address, "
            "and ask its administrators whether a firewall blocks the bot"
        )


@contextmanager
def before_writing() -> Iterator[None]:
    """Report an outage in this block as one in which nothing was written."""
    try:
        yield
    except Unreachable as error:
        raise NotSentError(str(error)) from None


@contextmanager
def after_writing() -> Iterator[None]:
    """Report any failure in this block as one in which something may have been written."""
    try:
        yield
    except ForumError as error:
        raise Unreachable(f"posted, but could not read the post back: {error}") from None


def _challenged(host: str) -> NotSentError:
    return NotSentError(
        f"a firewall or CDN in front of {host} asks for proof of a person; if that lasts, ask "
        "the board's administrators to let the bot through"
    )


def _check(response: Response) -> None:
    status = response.status
    if response.headers.get("cf-mitigated") == "challenge":
        raise _challenged(response.url.host)
    if status == httpx.codes.TOO_MANY_REQUESTS:
        raise Throttled(min(response.retry_after or 60, MAX_PAUSE))
    if httpx.codes.is_server_error(status) or status == httpx.codes.REQUEST_TIMEOUT:
        raise Unreachable(f"the board answers with HTTP {status}")
    if "X-PHPBB-IS-BOT" in response.headers:
        raise NeedsHumanError(
            "the board takes modbot for a search engine; an administrator can remove it "
            "from the list under System, Spiders/Robots"
        )
    if httpx.codes.is_success(status) and response.cut_off:
        raise Unreachable("the board's page was cut off")


def _moment(header: str) -> datetime | None:
    try:
        return parsedate_to_datetime(header).replace(tzinfo=UTC)
    except ValueError:
        return None
