"""Schedules the synths' turns. No time depends on a role, so timing gives nothing away."""

from random import Random
from typing import NamedTuple

from modbot.engine import Game, Seat

FIRST, LAST = 0.03, 0.88
"""The share of a stage in which turns fall. The rest is left for a slow forum."""
EARLIEST_HAMMER = 0.35
HAMMER_REGARDLESS = 0.7


class Turn(NamedTuple):
    """Marks one chance for a synth to act."""

    at: float
    """The share of the stage that has passed."""
    seat: Seat
    number: int
    """The turn's index among the seat's turns of this stage."""
    place: int = 0
    """The turn's index among all the turns of this stage."""


def schedule_turns(public: Game, seed: str) -> list[Turn]:
    """Return the turns of the present stage, in order."""
    turns: list[tuple[float, Seat, int]] = []
    for seat in _speakers(public):
        random = Random(f"{seed} {public.phase} {len(public.stages)} {seat}")
        turns += ((at, seat, n) for n, at in enumerate(_turn_times(public, random)))
    return [Turn(*turn, place) for place, turn in enumerate(sorted(turns))]


def may_hammer(turn: Turn, *, all_have_spoken: bool) -> bool:
    """Return whether enough of the stage has passed for a synth to hammer."""
    return turn.at >= (EARLIEST_HAMMER if all_have_spoken else HAMMER_REGARDLESS)


def _speakers(public: Game) -> list[Seat]:
    alone = public.stage.floor == "accused" or public.stage.name == "twilight"
    return [public.accused] if alone and public.accused is not None else public.living


def _turn_times(public: Game, random: Random) -> list[float]:
    if public.phase.kind != "day":
        # At once, since these phases can end early; and again, in case an order has lapsed.
        return [0, LAST]
    if public.accused is not None:
        return [random.uniform(0.1, 0.6)]
    count = 6 if public.stage.voting else 1 if public.phase.number == 1 else 3
    return [FIRST + (LAST - FIRST) * (n + random.random()) / count for n in range(count)]
