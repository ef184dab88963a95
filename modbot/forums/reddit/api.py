"""Calls Reddit through PRAW, with one request a call: no retries, sleeps or lazy fetches.

PRAW signs in and carries the requests. Its models are not used, since reading a missing attribute
of one sends a request.
"""

import logging
import re
from collections.abc import Iterator, Mapping
from datetime import timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, TypeVar

import msgspec
import praw
import prawcore
import requests

from modbot.clock import Clock
from modbot.forums.protocol import LockedOut, NeedsHumanError, NotSentError, Throttled, Unreachable
from modbot.forums.reddit import refusals
from modbot.forums.reddit.things import Listing, Page

T = TypeVar("T")

PAGE = 100
"""The most things that Reddit lists, or looks up, in one request."""
SURELY_WHOLE = 500
"""Listings are cut at 1,000, counting what is deleted. One that ends before this was not cut."""
LAG = timedelta(seconds=15)
"""How far a listing usually trails what was written."""
BAD_CREDENTIALS = (
    "Reddit refused the bot's credentials. Check them in praw.ini or the praw_* variables; "
    "an account with two-factor sign-in needs a refresh_token"
)
NO_SOCKS = 'a SOCKS proxy is set, so pip install "requests[socks]"'

# At its debug level prawcore prints every text that it sends, roles included.
logging.getLogger("prawcore").setLevel(logging.WARNING)


class _TokenExpired(Exception):
    """Reports that Reddit wants a new access token."""


class _Refusal(msgspec.Struct):
    reason: str = ""
    explanation: str | None = None


class _Outcome(msgspec.Struct):
    errors: list[list[str | None]] = []
    data: dict[str, Any] = {}


class _Answer(msgspec.Struct):
    json: _Outcome = msgspec.field(default_factory=_Outcome)


class Api:
    """Makes requests as one account, keeps to its rate limit, and raises forum errors."""

    def __init__(self, credentials: Mapping[str, str], clock: Clock) -> None:
        self._credentials: dict[str, Any] = dict(credentials)
        self._clock = clock
        self._http = requests.Session()
        self._praw = self._connect()
        self._resume = clock.now()
        self.address: str = self._praw.config.reddit_url.rstrip("/")
        self.time = clock.now()
        """The server's clock at its last answer."""

    def get(self, path: str, shape: type[T], **params: str | int) -> T:
        return converted(self._request(method="GET", path=path, params=params), shape)

    def post(self, path: str, **data: str | bool) -> dict[str, Any]:
        outcome = converted(self._request(method="POST", path=path, data=data) or {}, _Answer).json
        if outcome.errors:
            code, message, *_ = *outcome.errors[0], None, None
            raise refusals.from_code(code or "", message or "")
        return outcome.data

    def pages(self, path: str, shape: type[Listing[T]], **params: str) -> Iterator[Page[T]]:
        """Yield a listing's pages, newest first. Reddit ends a listing at about 1,000 things."""
        seen: set[str] = set()
        while True:
            page = self.get(path, shape, limit=PAGE, **params).data
            yield page
            if not page.after or page.after in seen:
                return
            seen.add(page.after)
            params["after"] = page.after

    def close(self) -> None:
        self._http.close()

    def _connect(self) -> praw.Reddit:
        return praw.Reddit(
            "DEFAULT",
            check_for_updates=False,
            check_for_async=False,
            requestor_class=_Requestor,
            requestor_kwargs={"api": self, "session": self._http},
            **self._credentials,
        )

    def _request(self, **request: Any) -> Any:
        if (wait := (self._resume - self._clock.now()).total_seconds()) > 0:
            raise Throttled(wait)
        # A request refused for its token did nothing, so it alone is safe to repeat.
        for _ in range(2):
            try:
                return self._praw.request(**request)
            except _TokenExpired:
                self._praw = self._connect()
            except prawcore.OAuthException:
                break
            except (prawcore.ResponseException, requests.JSONDecodeError):
                raise Unreachable("Reddit's answer was cut off, or was not JSON") from None
        raise LockedOut(BAD_CREDENTIALS)

    def check_response(self, response: requests.Response, *, signing_in: bool) -> None:
        """Note the server's time and the rate limit, and raise on anything but success."""
        headers, status = response.headers, response.status_code
        date = headers.get("date")
        self.time = parsedate_to_datetime(date) if date else self._clock.now()
        # Without this header PRAW does not sleep off the allowance inside a call.
        remaining = float(headers.pop("x-ratelimit-remaining", "1"))
        if remaining < 1 or status == HTTPStatus.TOO_MANY_REQUESTS:
            stated = headers.get("retry-after") or headers.get("x-ratelimit-reset", "")
            pause = int(stated) + 1 if stated.isdecimal() else refusals.USUAL_PAUSE
            self._resume = self._clock.now() + timedelta(seconds=pause)
            if status == HTTPStatus.TOO_MANY_REQUESTS:
                raise Throttled(pause)
        if status < HTTPStatus.MULTIPLE_CHOICES:
            if signing_in and not re.search(r'"(access_token|error)"', response.text):
                raise Unreachable("Reddit's answer to the sign-in held no token")
            return
        # Reddit's own refusals are JSON. This one comes from the firewall in front of it.
        if status == HTTPStatus.FORBIDDEN and not response.text.lstrip().startswith("{"):
            raise NotSentError("Reddit's firewall turned the request away (HTTP 403)")
        if signing_in and status in {400, 401, 403}:
            raise LockedOut(BAD_CREDENTIALS)
        if status == HTTPStatus.UNAUTHORIZED:
            raise _TokenExpired
        try:
            refusal = msgspec.json.decode(response.content, type=_Refusal)
        except msgspec.DecodeError:
            refusal = _Refusal()
        raise refusals.from_status(status, refusal.reason, refusal.explanation or "")


class _Requestor(prawcore.Requestor):
    """Raises our errors from beneath prawcore's retry loop, which only retries on its own."""

    def __init__(self, *, api: Api, **options: Any) -> None:
        super().__init__(**options)
        self._api = api

    def request(self, *args: Any, timeout: float | None = None, **kwargs: Any) -> requests.Response:
        try:
            response = super().request(*args, timeout=timeout, **kwargs)
        except prawcore.RequestException as wrapper:
            cause = wrapper.original_exception
            if not isinstance(cause, requests.RequestException):
                raise cause from None  # A fault of ours must not pass for a bad connection.
            if isinstance(cause, requests.exceptions.InvalidSchema) and "SOCKS" in str(cause):
                raise NeedsHumanError(NO_SOCKS) from None
            raise Unreachable(f"Reddit did not answer ({type(cause).__name__})") from None
        self._api.check_response(response, signing_in="auth" in kwargs)
        return response


def converted(answer: object, shape: type[T]) -> T:
    """Convert Reddit's JSON to a struct. Raises `Unreachable` if it has another shape."""
    try:
        return msgspec.convert(answer, shape)
    except msgspec.ValidationError as error:
        raise Unreachable(f"Reddit's answer had an unknown shape: {error}") from None
