"""The moves that rules are made of. Commands, abilities and setups all act through these."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from modbot.engine import events as ev
from modbot.engine.rng import Rng
from modbot.engine.state import CHANGES, State
from modbot.engine.types import Card, Phase, Seat, Stage

if TYPE_CHECKING:
    from modbot.engine.setup import Setup

WILL = "will"

Drawn = TypeVar("Drawn", Seat, str)


class Table(State):
    def __init__(self, setup: Setup, rng: Rng) -> None:
        super().__init__(setup)
        self.rng = rng
        self._events: list[ev.EngineEvent] = []

    def emit(self, event: ev.EngineEvent) -> None:
        self._events.append(event)
        # As `apply` does, without the call: the simulator spends much of its time here.
        if change := CHANGES.get(type(event)):
            change(self, event)

    def emit_info(
        self, event: ev.ActionResolved | ev.ModNote | ev.Attacked | ev.ResultGiven
    ) -> None:
        """Emit an event that changes no state."""
        self._events.append(event)

    def _flush(self) -> list[ev.EngineEvent]:
        events, self._events = self._events, []
        return events

    def begin_stage(self, phase: Phase, stage: Stage, accused: Seat | None = None) -> None:
        self.emit(ev.StageBegan(phase, stage, accused))

    def draw(self, among: Sequence[Drawn], purpose: str) -> Drawn:
        chosen = self.rng.pick(among, purpose, self.phase)
        self.emit(ev.Drew(self.phase, purpose, tuple(among), chosen))
        return chosen

    def mark(
        self, seat: Seat, mark: str, value: ev.Mark = True, to: ev.Audience = ev.MODERATOR
    ) -> None:
        self.emit(ev.Marked(seat, to, mark, value))

    def use_up(self, seat: Seat, mark: str, stock: int) -> bool:
        """Secretly take one of a passive stock, counted under `mark`. False if none is left."""
        used = self.marked(mark).get(seat, 0) if stock else 0
        if isinstance(used, int) and used < stock:
            self.mark(seat, mark, used + 1)
            return True
        return False

    def introduce(self, team: str) -> None:
        self.emit(ev.TeamMet(team, tuple([(seat, self.card(seat)) for seat in self.team(team)])))

    def promote(self, seat: Seat, card: Card) -> None:
        self.emit(ev.Became(seat, card))
        self.emit(ev.ResultGiven(seat, "became", str(card)))
        if team := self.roles[seat].team:
            self.introduce(team)

    def lapse(self, sent: ev.Ordered) -> None:
        to = self.team(sent.team) if sent.team else sent.to
        self.emit(ev.Lapsed(sent.seat, to, sent.order, sent.team))

    def will(self, seat: Seat) -> str:
        return str(self.marks[WILL].get(seat, "")) if WILL in self.marks else ""
