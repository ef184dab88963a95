"""Plays a scenario out, and reports what happened."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from modbot.engine import PREGAME, Game, KeyedRng, Phase, Refused
from modbot.engine import events as ev
from modbot.orders import spell
from modbot.render.narration import Narrator
from modbot.scenario.file import Line, Scenario
from modbot.scenario.lines import Sender

# These stages take no orders, so a day's list passes over them.
_SKIPPED = ("discussion", "defense")


@dataclass
class _Played:
    events: list[ev.EngineEvent] = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)
    standing: list[str] = field(default_factory=list)


class Playthrough:
    """Plays a scenario to the end of its last phase, and keeps each phase's events."""

    def __init__(self, scenario: Scenario) -> None:
        self._names = scenario.names
        self._game = game = Game(scenario.setup, KeyedRng(scenario.seed))
        self._sender = Sender(game, scenario.names)
        self._current = _Played()
        self._phases: dict[Phase, _Played] = {}
        game.start(scenario.deal)
        last = max((phase.index for phase in scenario.orders), default=-1)
        while game.outcome is None and game.phase.index <= last:
            self._play(game.phase, scenario.orders.get(game.phase, []))
        if PREGAME not in scenario.orders:
            self._phases.pop(PREGAME, None)

    def _play(self, phase: Phase, lines: list[Line]) -> None:
        game = self._game
        played = self._phases[phase] = self._current
        for line in lines:
            self._hurry(phase)
            if line.sender is None:
                if self._is_on(phase):
                    self._advance(phase)
                continue
            try:
                if not self._is_on(phase):
                    raise Refused(f"the {'game' if game.outcome else phase.kind} is over")
                self._record(self._sender.send(line.sender, line.order), phase)
            except Refused as refusal:
                played.refused.append((line.written, str(refusal)))
        while self._is_on(phase):
            self._advance(phase)

    def _is_on(self, phase: Phase) -> bool:
        return self._game.outcome is None and self._game.phase == phase

    def _hurry(self, phase: Phase) -> None:
        while self._is_on(phase) and (self._game.decided or self._game.stage.name in _SKIPPED):
            self._advance(phase)

    def _advance(self, phase: Phase) -> None:
        """End the current stage, and note the orders that stood at its deadline."""
        names = self._names
        for sent in self._game.orders.values():
            order = replace(sent.order, by=None)
            self._phases[phase].standing.append(f"{names[sent.actor]}: {spell(order, names)}")
        self._record(self._game.advance(), phase)

    def _record(self, events: Iterable[ev.EngineEvent], phase: Phase) -> None:
        for event in events:
            if isinstance(event, ev.StageBegan) and event.phase != phase:
                self._current = _Played()
            self._current.events.append(event)

    def account(self) -> str:
        """Return each phase step by step, with the reason for each outcome."""
        game, narrator = self._game, Narrator(self._game.setup, self._names)
        blocks = []
        for phase, played in self._phases.items():
            lines = [f'Refused "{line}": {reason}.' for line, reason in played.refused]
            lines += narrator.explain(played.events) or ["Nothing happened."]
            blocks.append("\n  ".join([str(phase).capitalize(), *lines]))
        alive = [f"{self._names[seat]}: {game.card(seat)}" for seat in game.living]
        heading = "Alive at the end" if game.outcome else "Alive, and the game goes on"
        return "\n\n".join([*blocks, "\n  ".join([heading, *(alive or ["Nobody."])])])

    def summary(self) -> dict[str, Any]:
        """Return what `modbot resolve --json` prints."""
        game, names = self._game, self._names
        return {
            "phases": {str(phase): self._summarise(p) for phase, p in self._phases.items()},
            "alive": {names[seat]: str(game.card(seat)) for seat in game.living},
            "winners": [names[seat] for seat in game.outcome.winners] if game.outcome else None,
        }

    def _summarise(self, played: _Played) -> dict[str, Any]:
        flips = {event.seat: event.flip for event in played.events if isinstance(event, ev.Died)}
        told: dict[int, list[dict[str, Any]]] = {}
        for event in played.events:
            if isinstance(event, ev.ResultGiven):
                result = {"kind": event.kind, "value": self._named(event.value)}
                told.setdefault(event.seat, []).append(result)
        return {
            "deaths": {self._names[seat]: flips[seat] for seat in sorted(flips)},
            "told": {self._names[seat]: told[seat] for seat in sorted(told)},
            "standing": sorted(played.standing),
            "refused": [{"order": line, "reason": reason} for line, reason in played.refused],
        }

    def _named(self, value: ev.Result) -> Any:
        if isinstance(value, tuple):
            return [self._named(item) for item in value]
        return self._names[value] if type(value) is int else value
