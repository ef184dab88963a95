"""A real board named in the environment, or the cassette that was recorded from one."""

import os
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from unittest import mock

import httpx
import pytest

from modbot.clock import FastClock, WallClock
from modbot.forums.phpbb import PhpBB
from tests.forums.phpbb import tapes
from tests.forums.phpbb.crowd import AGENT, Crowd

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Cast:
    """The board and its accounts, each from MODBOT_TEST_<NAME>. See docs/contributing.md."""

    url: str
    section: str
    bot: str
    players: list[str]
    password: str
    private_section: str | None = None
    plain: str | None = None
    newcomer: str | None = None
    hermit: str | None = None
    banned: str | None = None

    @classmethod
    def from_environment(cls):
        given = {name: os.getenv(f"MODBOT_TEST_{name.upper()}") for name in cls.__annotations__}
        if not all(given[name] for name in ("url", "section", "bot", "players", "password")):
            return None
        return cls(**given | {"players": [name.strip() for name in given["players"].split(",")]})


class Wire:
    """The bot's requests as they leave, for a test to count or to come between."""

    def __init__(self):
        self.requests = []
        self._before_next_form = None
        self._forget = False

    def before_next_form(self, deed):
        self._before_next_form = deed

    def forget_session(self):
        self._forget = True

    def carry(self, request):
        self.requests.append(request)
        if request.method == "POST" and self._before_next_form:
            deed, self._before_next_form = self._before_next_form, None
            deed()
        if self._forget:
            self._forget = False
            request.headers.pop("Cookie", None)

    @contextmanager
    def tapped(self):
        send = httpx.Client.send

        def tap(client, request, **options):
            if request.headers["User-Agent"] != AGENT:
                self.carry(request)
            return send(client, request, **options)

        with mock.patch.object(httpx.Client, "send", tap):
            yield self


class Board:
    def __init__(self, cast, crowd, clock, wire, cleanup):
        self.cast, self.crowd, self.clock, self.wire = cast, crowd, clock, wire
        self._cleanup = cleanup
        self.bot = self.account(cast.bot)

    def account(self, name, password=None):
        forum = PhpBB(self.cast.url, name, password or self.cast.password, self.clock)
        return self._cleanup.enter_context(closing(forum))

    def role(self, role):
        """The name of an account that only some tests need."""
        return getattr(self.cast, role) or pytest.skip(f"MODBOT_TEST_{role.upper()} is not set")

    def topic(self, starter=None):
        return self.crowd.start(starter or self.cast.bot, self.cast.section, "A game", "Welcome")


@contextmanager
def open_board(name, state="ordinary"):
    """`state` is how an administrator must have set the board for this test to run live."""
    mode = os.getenv("MODBOT_TEST_MODE", "replay")
    with ExitStack() as stack:
        wire = stack.enter_context(Wire().tapped())
        if mode == "replay":
            notes = stack.enter_context(tapes.replaying(name))
            cast, crowd = Cast(**notes["cast"]), tapes.Understudy(notes["crowd"])
            clock = FastClock(notes["began"])
        else:
            cast, clock = _live_cast(state), WallClock()
            crowd = stack.enter_context(closing(Crowd(cast.url, cast.password)))
        if mode == "record":
            crowd = tapes.Witness(crowd)
            public = asdict(replace(cast, url=tapes.BOARD, password=tapes.SECRET))
            notes = {"began": clock.now(), "cast": public, "crowd": crowd.deeds}
            stack.enter_context(tapes.recording(name, cast.url, notes))
        yield Board(cast, crowd, clock, wire, stack)


def _live_cast(state):
    cast = Cast.from_environment()
    if cast is None:
        pytest.skip("no board is named in MODBOT_TEST_URL; see docs/contributing.md")
    if state != os.getenv("MODBOT_TEST_STATE", "ordinary"):
        pytest.skip(f"runs live only with MODBOT_TEST_STATE={state}")
    return cast
