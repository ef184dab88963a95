"""Reads a site's public pages without logging in, for `count` and its kin."""

from collections.abc import Callable
from dataclasses import dataclass

import httpx

from modbot.clock import Clock
from modbot.errors import ModbotError
from modbot.forums.http import MAX_REDIRECTS, PoliteClient, Response
from parsers.errors import ParseError

PACE = 1.0
"""Seconds between requests."""
TRIES = 3
MAX_PAUSE = 300
BUSY = (httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE)


@dataclass
class Guest:
    """Fetches pages a second apart, follows redirects, and waits when the site is busy."""

    clock: Clock
    pause_asked: Callable[[Response], int | None] = lambda response: response.retry_after

    def __post_init__(self) -> None:
        self._client = PoliteClient(self.clock, "a vote counter", PACE)

    def close(self) -> None:
        self._client.close()

    def get(self, url: httpx.URL, *, may_leave: bool = False) -> Response:
        """Return the answer after any redirects, which must stay on the host unless `may_leave`."""
        for _ in range(MAX_REDIRECTS + 1):
            response = self._request(url)
            if response.redirect is None:
                return response
            if response.redirect.host != url.host and not may_leave:
                raise ParseError(f"it leads away to {response.redirect.host}")
            url = response.redirect
        raise ModbotError(f"{shown(url)}: it redirects in a circle")

    def _request(self, url: httpx.URL) -> Response:
        response = self._client.request("GET", url)
        for attempt in range(TRIES - 1):
            if response.status not in BUSY:
                break
            if (pause := self.pause_asked(response) or 10 * 2**attempt) > MAX_PAUSE:
                break
            self._client.wait(response.received, pause)
            response = self._client.request("GET", url)
        return response


def check_available(response: Response) -> None:
    """Raise an error if the site has failed or is still too busy."""
    if httpx.codes.is_server_error(response.status) or response.status in BUSY:
        raise ModbotError(f"{shown(response.url)} answers HTTP {response.status}; try later")


def shown(url: httpx.URL) -> str:
    """Return an address without its session id or password."""
    return str(url.copy_with(userinfo=b"").copy_remove_param("sid").copy_remove_param("s"))
