"""Builds a game as one seat knows it. It is given no other seat's events, so it can leak none."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from modbot.engine import Died, Event, Phase
from modbot.engine.events import Lapsed, Ordered, Withdrew
from modbot.gamefile.settings import Settings
from modbot.host.flow import prods
from modbot.host.outgoing.role_pms import standing_orders
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry
from modbot.host.state.seating import Player
from modbot.orders import spell

_OWN_EVENTS = (
    *(ev.RolePMSent, ev.Confirmed, ev.AskedForDawn, ev.NightPMCollected, ev.OrdersPlanned),
    *(ev.QuestionAsked, ev.QuestionClosed, ev.Warned, ev.Pardoned, ev.SeatVacated),
    ev.PlayerReturned,
)


def seat_may_see(entry: Entry, seat: int) -> bool:
    if isinstance(entry.event, Event):
        return entry.event.visible_to(seat)
    return entry.public or (isinstance(entry.event, _OWN_EVENTS) and entry.event.seat == seat)


@dataclass(frozen=True, slots=True)
class NextStep:
    """What more silence will bring a player."""

    prod: bool
    penalty: str | None
    left: timedelta
    """How much more daytime brings it."""
    at: datetime | None
    """None if a night, a halt or an absence comes first, as each stops the count."""


class SeatView:
    """A game's state as one seat knows it, with its past orders and its player's record."""

    def __init__(self, settings: Settings, journal: Iterable[Entry], seat: int) -> None:
        self.state = state = GameState(settings, [])
        self.seat = seat
        self.record: list[Entry] = []
        """The player's prods, warnings and flagged posts, since any pardon."""
        self.pardoned: datetime | None = None
        self.orders: dict[Phase, list[str]] = {}
        """The orders that stood last in each phase. A pass leaves none."""
        self.acted_at_once: dict[Phase, list[str]] = {}
        died_in: Phase | None = None
        for entry in journal:
            event = entry.event
            # The dead are told nothing more, though their team's events may still name them.
            if isinstance(event, Event) and not entry.public and died_in:
                if died_in != state.public.phase:
                    continue
            elif isinstance(event, Died) and event.seat == seat:
                died_in = state.public.phase
            state.replay(entry)
            self._record(entry)

    @property
    def player(self) -> Player:
        return self.state.seats[self.seat]

    def next_step(self, now: datetime) -> NextStep:
        state, player = self.state, self.player
        left = max(prods.time_to_next_prod(state, player, now), timedelta())
        penalised = player.chased or player.prods >= state.settings.activity.free_prods
        due, deadline = now + left, state.stage.deadline
        away = any(start < due and now < end for start, end in player.absences)
        stopped = state.inactive_since or away or (deadline and deadline < due)
        penalty = prods.next_warning_level(state, player) if penalised else None
        return NextStep(not player.chased, penalty, left, None if stopped else due)

    def _record(self, entry: Entry) -> None:
        state, phase = self.state, self.state.public.phase
        match entry.event:
            case ev.SeatTaken(self.seat):
                self.record, self.pardoned = [], None
            case ev.Pardoned():
                self.record, self.pardoned = [], entry.at
            case ev.Prodded(self.seat) | ev.Warned() | ev.ViolationFlagged(seat=self.seat):
                self.record.append(entry)
            case Ordered(seat=self.seat, order=order, at_once=True):
                self.acted_at_once.setdefault(phase, []).append(spell(order, state.seating.names))
            case Ordered() | Withdrew() | Lapsed() if not entry.public:
                self.orders[phase] = standing_orders(state, self.seat)
