"""Draws a round's wagons as step charts, one lane each so that none hides another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from modbot.web.counts import Holder, holder, seat_of
from modbot.web.rounds import Round


@dataclass(frozen=True, slots=True)
class Lane:
    """One candidate's votes over the round."""

    candidate: Holder | None
    """None for no lynch."""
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
    counts = [step.count for step in vote_round.steps if step.changes_count]
    thresholds = [count.threshold for count in counts]
    candidates = {seat_of(wagon.candidate) for count in counts for wagon in count.wagons}
    series = {seat: [count.weight_on(seat) for count in counts] for seat in sorted(candidates)}
    height = max(max(votes) for votes in (thresholds, *series.values()))
    lanes = [
        Lane(holder(vote_round.names, seat), _step_path(votes, height), max(votes), votes[-1])
        for seat, votes in series.items()
    ]
    lanes.sort(key=lambda lane: (-lane.last, -lane.peak))
    return Chart(len(counts), height, _step_path(thresholds, height), lanes)


def _step_path(values: Sequence[int], height: int) -> str:
    segments = (f"V{height - value}h{len(list(run))}" for value, run in groupby(values))
    return f"M0 {height - values[0]}{''.join(segments)}"
