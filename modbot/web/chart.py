"""The wagons of a round as stepped shapes, a lane each, so that no two ever hide each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from modbot.web.rounds import Round


@dataclass(frozen=True, slots=True)
class Lane:
    candidate: int
    outline: str
    """An SVG path: a unit across is one change of the count, and a unit up is one vote."""
    peak: int
    last: int


@dataclass(frozen=True, slots=True)
class Chart:
    width: int
    height: int
    majority: str
    """The threshold's path. It moves when somebody dies or reveals."""
    lanes: list[Lane]


def chart(one: Round) -> Chart:
    steps = one.steps
    thresholds = [step.count.threshold for step in steps]
    candidates = {candidate for step in steps for candidate in step.weights}
    series = {seat: [step.weights.get(seat, 0) for step in steps] for seat in sorted(candidates)}
    height = max(max(votes) for votes in (thresholds, *series.values()))
    lanes = [
        Lane(seat, _stairs(votes, height), max(votes), votes[-1]) for seat, votes in series.items()
    ]
    lanes.sort(key=lambda lane: (-lane.last, -lane.peak))
    return Chart(len(steps), height, _stairs(thresholds, height), lanes)


def _stairs(values: Sequence[int], height: int) -> str:
    treads = (f"V{height - value}h{len(list(run))}" for value, run in groupby(values))
    return f"M0 {height - values[0]}{''.join(treads)}"
