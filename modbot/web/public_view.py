"""Builds a game as anyone may know it. It is given only public events, so it can leak nothing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from modbot.engine import Announced, Died, Event, GameEnded, Phase, Seated, StageBegan, Weighted
from modbot.gamefile.settings import Settings
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry
from modbot.web.counts import Count
from modbot.web.rounds import Round


def public_may_see(entry: Entry) -> bool:
    # A pardon only takes away prods and flags, which the opening post stops showing too.
    return entry.public or isinstance(entry.event, ev.Pardoned)


@dataclass(frozen=True, slots=True)
class SeatPost:
    """A post by whoever held a seat at the time."""

    id: str | None
    at: datetime
    phase: Phase
    author: str


@dataclass(slots=True)
class Activity:
    """The posts of the player who holds a seat now."""

    by_day: Counter[int] = field(default_factory=Counter)
    last: SeatPost | None = None


class PublicView:
    """A game's public state, with its rounds of voting, activity and news."""

    def __init__(self, settings: Settings, journal: Iterable[Entry]) -> None:
        self.state = GameState(settings, [])
        self.rounds: list[Round] = []
        self.activity: dict[int, Activity] = {}
        self.posts: dict[int, list[SeatPost]] = {}
        """Each seat's posts."""
        self.bot_posts: list[tuple[str, str, datetime]] = []
        """The id, address and time of the bot's labelled posts."""
        self.flagged: list[Entry] = []
        """The violations that have not been pardoned."""
        self.news: dict[Phase, list[str]] = {}
        self._seat_events: list[Event] = []
        """The events that say who holds how many votes."""
        for entry in journal:
            self._follow_round(entry)
            self.state.replay(entry)
            self._record(entry)

    @property
    def open_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    @property
    def days(self) -> list[int]:
        return sorted({one.day for one in self.rounds})

    @property
    def count(self) -> Count | None:
        return self.open_round.standing_count() if self.open_round else None

    def _follow_round(self, entry: Entry) -> None:
        if not (current := self.open_round):
            return
        match entry.event:
            case StageBegan() | GameEnded() | Died(cause="lynch"):
                current.ended = entry.at
            case _:
                current.follow(entry)

    def _record(self, entry: Entry) -> None:
        state, event = self.state, entry.event
        phase = state.public.phase
        if isinstance(event, Seated | Died | Weighted):
            self._seat_events.append(event)
        if isinstance(event, Died | Announced) and (text := state.narrator.tell(event)):
            self.news.setdefault(phase, []).append(text)
        match event:
            case StageBegan(stage=stage) if stage.voting:
                self.rounds.append(Round(len(self.rounds), state, list(self._seat_events)))
            case ev.SeatTaken(seat):
                self.activity[seat] = Activity()
            case ev.PlayerPosted(seat):
                post = SeatPost(entry.post, entry.at, phase, state.seats[seat].name)
                self.posts.setdefault(seat, []).append(post)
                self.activity[seat].by_day[phase.number] += 1
                self.activity[seat].last = post
            case ev.PostRemembered():
                self.bot_posts.append((event.post, event.url, entry.at))
            case ev.ViolationFlagged():
                self.flagged.append(entry)
            case ev.Pardoned(seat):
                self.flagged = [one for one in self.flagged if not _is_against(one, seat)]


def _is_against(entry: Entry, seat: int) -> bool:
    return isinstance(entry.event, ev.ViolationFlagged) and entry.event.seat == seat
