"""The HTTP client behind every page that modbot fetches from a forum."""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from importlib.metadata import version

import httpx

from modbot.clock import Clock
from modbot.errors import InputError
from modbot.forums.protocol import NeedsHumanError, Unreachable

TIMEOUT = 30
MAX_DOWNLOAD_TIME = timedelta(minutes=2)
MAX_PAGE_BYTES = 20_000_000
MAX_REDIRECTS = 5

_SECRET = re.compile(r"(sid|_k|confirm_key)=\w+")


def _redact(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET.sub(r"\1=...", record.getMessage()), ()
    return True


# The first logs every address and the second every cookie, and both can hold the session id.
for _logger in ("httpx", "httpcore.http11"):
    logging.getLogger(_logger).addFilter(_redact)


def new_client(timeout: float, headers: Mapping[str, str] | None = None) -> httpx.Client:
    """Return a client that uses the environment's proxy. Raises `InputError` if it cannot."""
    try:
        return httpx.Client(headers=headers, timeout=timeout)
    except ImportError:
        raise InputError('a SOCKS proxy is set, so pip install "httpx[socks]"') from None
    except (ValueError, httpx.InvalidURL):
        # The error's own words would show the proxy's password.
        raise InputError(
            "ALL_PROXY, HTTPS_PROXY or HTTP_PROXY is not an http, https or socks5 address"
        ) from None


@dataclass(frozen=True, slots=True)
class Response:
    """A server's whole answer to one request. The times are by our own clock."""

    url: httpx.URL = field(repr=False)
    status: int
    headers: httpx.Headers = field(repr=False)
    body: bytes = field(repr=False)
    charset: str | None
    redirect: httpx.URL | None = field(repr=False)
    asked: datetime
    received: datetime

    @property
    def retry_after(self) -> int | None:
        """Return the pause that the server asks for, in seconds, if it names one."""
        seconds = self.headers.get("Retry-After", "")
        return int(seconds) if re.fullmatch("[0-9]{1,9}", seconds) else None

    @property
    def cut_off(self) -> bool:
        """Return whether an HTML page lacks its end, as when a server fails half-way."""
        return b"</html>" not in self.body.lower()


class PoliteClient:
    """Names itself, spaces out its requests, keeps cookies, and limits a page's size and time."""

    def __init__(self, clock: Clock, purpose: str, pace: float) -> None:
        """`purpose` goes in the user agent. `pace` is the least seconds between two requests."""
        self._clock = clock
        self._pace = pace
        self._last_request: datetime | None = None
        agent = f"modbot/{version('modbot')} ({purpose} for forum Mafia games)"
        self._client = new_client(TIMEOUT, {"User-Agent": agent})

    def request(
        self, method: str, url: httpx.URL, form: Mapping[str, list[str]] | None = None
    ) -> Response:
        """Make one request. A redirect is returned, for the caller to check and follow."""
        if self._last_request:
            self.wait(self._last_request, self._pace)
        asked = self._last_request = self._clock.now()
        try:
            with self._client.stream(method, url, data=form) as answer:
                body = self._download(answer, asked)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            # The error's own words can hold the address, and so the session id.
            raise Unreachable(f"{url.host} does not answer ({type(error).__name__})") from None
        redirect = answer.next_request.url if answer.next_request else None
        content = answer.status_code, answer.headers, body, answer.charset_encoding
        return Response(url, *content, redirect, asked, self._clock.now())

    def wait(self, since: datetime, seconds: float) -> None:
        """Sleep until `seconds` have passed since a moment."""
        passed = max(0.0, (self._clock.now() - since).total_seconds())
        if passed < seconds:
            self._clock.sleep(seconds - passed)

    def close(self) -> None:
        self._client.close()

    def _download(self, answer: httpx.Response, asked: datetime) -> bytes:
        body, host = bytearray(), answer.url.host
        for chunk in answer.iter_bytes():
            body += chunk
            if len(body) > MAX_PAGE_BYTES:
                raise NeedsHumanError(f"{host} sent a page of over {MAX_PAGE_BYTES // 10**6} MB")
            if self._clock.now() - asked > MAX_DOWNLOAD_TIME:
                raise Unreachable(f"{host} sends its page too slowly")
        return bytes(body)
