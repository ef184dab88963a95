"""Gathers one seat's part in the voting, and each seat's alignment once the game is over."""

from dataclasses import dataclass

from modbot.engine.events import Became, Dealt, StageBegan
from modbot.host.state.game_state import GameState
from modbot.render.colours import side_of
from modbot.web.public_view import PublicView
from modbot.web.rounds import Round, Step

Placed = tuple[Round, int, Step]
"""A step, with its round and its index in that round."""


@dataclass(frozen=True, slots=True)
class DayHistory:
    """One seat's day."""

    day: int
    by: list[Placed]
    """The seat's own votes, and its changes of hands."""
    on: list[Placed]
    """The votes that joined or left the seat's wagon, and the doubts that may have meant it."""


def days_of(view: PublicView, seat: int) -> list[DayHistory]:
    """Return each day on which the seat was alive, with the votes by it and on it."""
    days: dict[int, DayHistory] = {}
    for one in view.rounds:
        if seat not in (holder.seat for holder in one.steps[0].count.not_voting):
            continue
        day = days.setdefault(one.day, DayHistory(one.day, [], []))
        for index, step in enumerate(one.steps):
            if step.actor and step.actor.seat == seat:
                day.by.append((one, index, step))
            named = (holder.seat for holder in (*step.targets, step.left) if holder)
            if seat in named and step.kind != "replacement":
                day.on.append((one, index, step))
    return list(days.values())


def alignments(state: GameState) -> dict[int, dict[int, str]]:
    """Return each seat's alignment on each day, since a conversion can change it.

    A manual game's alignments are known only where a flip or a role's name says them.
    """
    days: dict[int, dict[int, str]] = {}
    flipped = ((death.seat, side_of(death.flip or "")) for death, _ in state.deaths)
    known = {seat: side.capitalize() for seat, side in flipped if side}
    for event in state.history:
        if isinstance(event, Dealt | Became) and not state.settings.manual:
            known[event.seat] = event.card.alignment
        elif isinstance(event, Dealt) and (side := side_of(str(event.card))):
            known.setdefault(event.seat, side.capitalize())
        elif isinstance(event, StageBegan) and event.stage.voting:
            days.setdefault(event.phase.number, dict(known))
    return days
