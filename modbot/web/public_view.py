"""Builds a game as anyone may know it. It is given only public events, so it can leak nothing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from modbot.engine import Announced, Died, Event, GameEnded, Phase, Seated, StageBegan, Weighted
from modbot.gamefile.settings import Settings
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry
from modbot.render.count import CountSheet
from modbot.web.rounds import Round, count_of


@dataclass(slots=True)
class Activity:
    """The posts of the player who holds a seat now."""

    by_day: Counter[int] = field(default_factory=Counter)
    last: Entry | None = None


class PublicView:
    """A game's public state, with its rounds of voting, activity and news."""

    def __init__(self, settings: Settings, journal: Iterable[Entry]) -> None:
        self.state = GameState(settings, [])
        self.rounds: list[Round] = []
        self.activity: dict[int, Activity] = {}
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
    def count(self) -> CountSheet | None:
        state = self.state
        if not (self.open_round and state.dealt):
            return None
        return count_of(state.public.tally, state.seating.names, state.stage.vote_posts)

    def _follow_round(self, entry: Entry) -> None:
        if not (current := self.open_round):
            return
        match entry.event:
            case StageBegan() | GameEnded() | Died(cause="lynch"):
                current.ended = entry.at
            case ev.SeatTaken(seat, member):
                current.names[seat] = member.name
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
                self.rounds.append(Round(state, list(self._seat_events)))
            case ev.SeatTaken(seat):
                self.activity[seat] = Activity()
            case ev.PlayerPosted(seat):
                self.activity[seat].by_day[phase.number] += 1
                self.activity[seat].last = entry
