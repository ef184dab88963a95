"""Prepares a vote count for a page, where each name leads to its seat's history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from modbot.engine import NO_LYNCH, Tally


@dataclass(frozen=True, slots=True)
class Holder:
    """A seat, under the name of whoever held it at the time."""

    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Source:
    """Where a vote came from."""

    post: str | None
    """None where the moderator set the vote."""
    author: str
    assumed: bool = False


@dataclass(frozen=True, slots=True)
class Vote:
    """One vote on a wagon. A newcomer's may have been cast by the player whom they replaced."""

    voter: Holder
    weight: int
    source: Source


@dataclass(frozen=True, slots=True)
class Wagon:
    """The votes for one candidate."""

    candidate: Holder | None
    """None for no lynch."""
    weight: int
    votes: list[Vote]


@dataclass(frozen=True, slots=True)
class Count:
    """All that a page shows of a vote count."""

    day: int
    wagons: list[Wagon]
    doubts: list[tuple[Holder, Source]]
    not_voting: list[Holder]
    """Leaves out those whose vote is unclear."""
    alive: int
    threshold: int

    def weight_on(self, candidate: int) -> int:
        return sum(wagon.weight for wagon in self.wagons if seat_of(wagon.candidate) == candidate)


def holder(names: Sequence[str], candidate: int) -> Holder | None:
    return None if candidate == NO_LYNCH else Holder(candidate, names[candidate])


def seat_of(candidate: Holder | None) -> int:
    return candidate.seat if candidate else NO_LYNCH


def count_of(
    day: int,
    tally: Tally,
    names: Sequence[str],
    sources: Mapping[int, Source],
    doubts: Mapping[int, Source],
) -> Count:
    """Return a tally's count. `sources` and `doubts` are by voter."""

    def vote(seat: int) -> Vote:
        source = sources.get(seat) or Source(None, names[seat])
        return Vote(Holder(seat, names[seat]), tally.weights[seat], source)

    wagons = [
        Wagon(holder(names, candidate), tally.weight_on(candidate), [*map(vote, voters)])
        for candidate, voters in tally.wagons().items()
    ]
    unclear = [(Holder(s, names[s]), source) for s, source in doubts.items() if s in tally.weights]
    silent = [Holder(seat, names[seat]) for seat in tally.not_voting() if seat not in doubts]
    return Count(day, wagons, unclear, silent, len(tally.weights), tally.threshold)
