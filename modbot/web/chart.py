"""Draws a round's wagons as step charts, one lane each so that none hides another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from modbot.web.rounds import Round


@dataclass(frozen=True, slots=True)
class Lane:
    """One candidate's votes over the round."""

    candidate: int
    outline: str
    """An SVG path: a unit across is one change of the count, and a unit up is one vote."""
    peak: int
    last: int


@dataclass(frozen=True, slots=True)
class Chart:
    """The lanes of one round, with the largest wagon first."""

    width: int
    height: int
    majority: str
    """The threshold's path. It moves when somebody dies or reveals."""
    lanes: list[Lane]


def chart(vote_round: Round) -> Chart:
    """Return the chart of a round's wagons."""
    steps = vote_round.steps
    thresholds = [step.count.threshold for step in steps]
    candidates = {candidate for step in steps for candidate in step.weights}
    series = {seat: [step.weights.get(seat, 0) for step in steps] for seat in sorted(candidates)}
    height = max(max(votes) for votes in (thresholds, *series.values()))
    lanes = [
        Lane(seat, _step_path(votes, height), max(votes), votes[-1])
        for seat, votes in series.items()
    ]
    lanes.sort(key=lambda lane: (-lane.last, -lane.peak))
    return Chart(len(steps), height, _step_path(thresholds, height), lanes)


def _step_path(values: Sequence[int], height: int) -> str:
    segments = (f"V{height - value}h{len(list(run))}" for value, run in groupby(values))
    return f"M0 {height - values[0]}{''.join(segments)}"
