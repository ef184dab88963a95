"""Prepares a vote count for its template: names and links, and no hidden threshold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from modbot.engine import NO_LYNCH, Tally


@dataclass(frozen=True, slots=True)
class Voter:
    """Holds one vote on a wagon, with a link to its post."""

    name: str
    weight: int
    url: str | None


@dataclass(frozen=True, slots=True)
class Wagon:
    """Holds the votes for one candidate."""

    name: str | None
    """None for no lynch."""
    votes: int
    short: int
    """How many more votes reach the threshold."""
    voters: list[Voter]


@dataclass(frozen=True, slots=True)
class CountSheet:
    """Holds all that a vote count shows."""

    wagons: list[Wagon]
    not_voting: list[str]
    alive: int
    threshold: int
    trial: bool = False
    """A majority puts a player on trial, and does not yet eliminate."""

    @classmethod
    def of(
        cls, tally: Tally, names: Sequence[str], links: Mapping[int, str], *, trial: bool = False
    ) -> Self:
        wagons = [
            Wagon(
                name=None if candidate == NO_LYNCH else names[candidate],
                votes=tally.weight_on(candidate),
                short=max(0, tally.threshold - tally.weight_on(candidate)),
                voters=[Voter(names[s], tally.weights[s], links.get(s)) for s in voters],
            )
            for candidate, voters in tally.wagons().items()
        ]
        not_voting = [names[seat] for seat in tally.not_voting()]
        return cls(wagons, not_voting, len(tally.weights), tally.threshold, trial)
