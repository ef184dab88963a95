"""Keeps the synths of one game."""

from collections import deque
from collections.abc import Sequence
from datetime import timedelta

from modbot.engine import Event, Seat, Setup
from modbot.gamefile.settings import Settings
from modbot.players.synth.llm import Adviser
from modbot.players.synth.post_parser import ParsedPost
from modbot.players.synth.synth import Synth

RECENT_POSTS = 12
LIVE_DAY = timedelta(hours=1)
"""A game with shorter days than this is played live."""


class Synths:
    """Caches one game's synths. All of them can be rebuilt from the game's history."""

    def __init__(self, setup: Setup, settings: Settings) -> None:
        self.adviser = Adviser(settings.model) if settings.model else None
        self.recent: deque[tuple[str, str]] = deque(maxlen=RECENT_POSTS)
        """The authors and words of the latest posts, for a language model. They are not stored."""
        self._setup = setup
        self._word = settings.rules.word
        rules = settings.rules
        self.live = (timedelta(minutes=rules.pace) if setup.own_clock else rules.day) < LIVE_DAY
        self._synths: dict[Seat, Synth] = {}

    def get(self, seat: Seat, seed: str, history: Sequence[Event | ParsedPost]) -> Synth:
        """Return the seat's synth, brought up to date."""
        if seat not in self._synths:
            self._synths[seat] = Synth(self._setup, seat, seed, self._word, live=self.live)
        self._synths[seat].follow(history)
        return self._synths[seat]
