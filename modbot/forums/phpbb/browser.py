"""Fetch a board's pages and submit its forms, politely, and never anywhere else."""

import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import TypeVar

import httpx
from bs4 import BeautifulSoup, Tag

from modbot.clock import Clock
from modbot.forums.phpbb.forms import Fields, filled_in
from modbot.forums.protocol import NeedsHumanError, Throttled, Unreachable
from parsers.errors import ParseError

PACE = 0.5
"""Seconds from one request to the next."""
FORM_AGE = 1.1
"""A form that comes back within the second that issued it is taken for a spammer's."""
TIMEOUT = 30
MAX_PAGE = 16 * 2**20
COMMIT_LAG = timedelta(seconds=2)
"""A post is dated a moment before it can be read."""

_SECRET = re.compile(r"(sid|_k|confirm_key)=\w+")
T = TypeVar("T")


def _redact(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET.sub(r"\1=...", record.getMessage()), ()
    return True


# The first logs every address and the second every cookie, and both can hold the session id.
for _logger in ("httpx", "httpcore.http11"):
    logging.getLogger(_logger).addFilter(_redact)


@dataclass(frozen=True, slots=True)
class Page:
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
        try:
            return parser(self.soup)
        except ParseError as error:
            raise NeedsHumanError(str(error)) from None


class Browser:
    def __init__(self, url: str, clock: Clock) -> None:
        folder = re.sub(r"/(\w+\.php)?$", "", re.split("[?#]", url.strip())[0])
        self.root = httpx.URL(f"{folder}/")
        self.clock = clock
        self._last_request: datetime | None = None
        agent = f"modbot/{version('modbot')} (a moderator for forum Mafia games)"
        self._client = httpx.Client(headers={"User-Agent": agent}, timeout=TIMEOUT)

    def address(self, script: str, **query: str | int) -> httpx.URL:
        return self.root.join(script).copy_merge_params(query)

    def get(self, url: httpx.URL) -> Page:
        for _ in range(5):
            page = self._request("GET", url)
            if page.redirect is None:
                return page
            url = page.redirect
        raise Unreachable("the board redirects in a circle")

    def submit(self, page: Page, form: Tag, changes: Mapping[str, list[str]]) -> Page:
        """Send the form as it stands but for `changes`. A redirect is the caller's to follow."""
        if form.select_one("input[name=form_token]"):
            self._wait(page.received, FORM_AGE)
        action = page.url.join(str(form.get("action", "")))
        return self._request("POST", action, filled_in(form) | dict(changes))

    def close(self) -> None:
        self._client.close()

    def _wait(self, since: datetime, seconds: float) -> None:
        passed = max(0.0, (self.clock.now() - since).total_seconds())
        if passed < seconds:
            self.clock.sleep(seconds - passed)

    def _request(self, method: str, url: httpx.URL, fields: Fields | None = None) -> Page:
        if (url.scheme, url.netloc) != (self.root.scheme, self.root.netloc):
            raise NeedsHumanError(
                f"the board leads away to {url.scheme}://{url.netloc.decode()}; "
                "if that is its address, give that one"
            )
        if self._last_request:
            self._wait(self._last_request, PACE)
        asked = self._last_request = self.clock.now()
        try:
            with self._client.stream(method, url, data=fields) as response:
                html = self._download(response, asked)
        except httpx.HTTPError as error:
            # The error's own words can hold the address, and so the session id.
            raise Unreachable(f"{url.host} does not answer ({type(error).__name__})") from None
        _check(response, html)
        received = self.clock.now()
        date = _moment(response.headers.get("Date", "")) or received
        location = response.headers.get("Location") if response.is_redirect else None
        return Page(
            url=url,
            status=response.status_code,
            soup=BeautifulSoup(html, "html.parser"),
            redirect=url.join(location) if location else None,
            received=received,
            date=date,
            at=date - abs(received - asked) - COMMIT_LAG,
        )

    def _download(self, response: httpx.Response, asked: datetime) -> str:
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_PAGE:
                raise NeedsHumanError(f"the board sent a page of over {MAX_PAGE // 2**20} MB")
            if self.clock.now() - asked > timedelta(seconds=4 * TIMEOUT):
                raise Unreachable("the board sends its page too slowly")
        return body.decode(errors="replace")


def _check(response: httpx.Response, html: str) -> None:
    status = response.status_code
    if status == httpx.codes.TOO_MANY_REQUESTS:
        pause = response.headers.get("Retry-After", "")
        raise Throttled(int(pause) if re.fullmatch("[0-9]{1,5}", pause) else 60)
    if response.is_server_error or status == httpx.codes.REQUEST_TIMEOUT:
        raise Unreachable(f"the board answers with HTTP {status}")
    if "X-PHPBB-IS-BOT" in response.headers:
        raise NeedsHumanError(
            "the board takes modbot for a search engine; an administrator can remove it "
            "from the list under System, Spiders/Robots"
        )
    if response.is_success and "</html>" not in html.lower():
        raise Unreachable("the board's page was cut off")


def _moment(header: str) -> datetime | None:
    try:
        return parsedate_to_datetime(header).replace(tzinfo=UTC)
    except ValueError:
        return None
