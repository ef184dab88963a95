"""Finds where each post of a thread falls among the votes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from modbot.web.rounds import Round


@dataclass(frozen=True, slots=True)
class Position:
    """Where a post falls among the votes."""

    round: int
    step: int
    during: bool
    """Otherwise that round was over, and this was its last count."""


def locate(rounds: Sequence[Round], posts: Mapping[str, datetime]) -> dict[str, Position]:
    """Return each post's position. `posts` are in the thread's order, which breaks ties in time."""
    places = {post: place for place, post in enumerate(posts)}
    marks = [
        ((step.at, places.get(step.post or "", -1)), number, index)
        for number, one in enumerate(rounds)
        for index, step in enumerate(one.steps)
    ]
    positions, reached = {}, 0
    for post, time in posts.items():
        while reached < len(marks) and marks[reached][0] <= (time, places[post]):
            reached += 1
        if reached:
            _, number, index = marks[reached - 1]
            ended = rounds[number].ended
            positions[post] = Position(number, index, during=ended is None or time <= ended)
    return positions
