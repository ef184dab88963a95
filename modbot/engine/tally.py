"""Counts votes, and works out how many make a majority."""

from collections.abc import Mapping
from enum import Enum
from typing import Final

NO_LYNCH: Final = -1
"""Stands in for a seat as the candidate "nobody"."""


class Majority(Enum):
    """Names the two rules for the threshold. They first differ at 51 votes."""

    FIFTY_ONE_PERCENT = "51%"
    OVER_HALF = "over half"


def threshold(votes: int, majority: Majority) -> int:
    """Return how many of the living players' `votes` make a hammer."""
    if majority is Majority.OVER_HALF:
        return votes // 2 + 1
    return -(-51 * votes // 100)


class Tally:
    """Holds the standing votes of one round of voting."""

    def __init__(
        self,
        weights: Mapping[int, int],
        majority: Majority,
        hated: Mapping[int, int] | None = None,
        needed: int | None = None,
    ) -> None:
        """`weights` holds each living seat's votes, and `hated` how many fewer lynch a seat.

        `needed` is a threshold to use in place of the majority of the weights.
        """
        self.weights = weights
        self.threshold = needed or threshold(sum(weights.values()), majority)
        self._majority = majority
        self.votes: dict[int, int] = {}
        """Voter to candidate, in the order cast."""
        self._hated = hated or {}

    def blank(self) -> "Tally":
        """Return a tally with the same weights and threshold, and no votes."""
        return Tally(self.weights, self._majority, self._hated, self.threshold)

    def cast(self, voter: int, candidate: int | None) -> None:
        """Record a vote, or an unvote for None. A repeated vote keeps its place on the wagon."""
        if self.votes.get(voter) != candidate:
            self.votes.pop(voter, None)
            if candidate is not None:
                self.votes[voter] = candidate

    def wagons(self) -> dict[int, list[int]]:
        """Return each candidate's voters: the largest wagon first, then in seat order."""
        wagons: dict[int, list[int]] = {}
        for voter, candidate in self.votes.items():
            wagons.setdefault(candidate, []).append(voter)
        ranked = sorted(wagons, key=lambda seat: (-self.weight_on(seat), seat == NO_LYNCH, seat))
        return {candidate: wagons[candidate] for candidate in ranked}

    def weight_on(self, candidate: int) -> int:
        return sum(self.weights[voter] for voter, on in self.votes.items() if on == candidate)

    def leaders(self) -> list[int]:
        """Return the candidates who share the largest wagon."""
        weights = {candidate: self.weight_on(candidate) for candidate in self.wagons()}
        heaviest = max(weights.values(), default=0)
        return [candidate for candidate, weight in weights.items() if weight == heaviest]

    def not_voting(self) -> list[int]:
        return [seat for seat in self.weights if seat not in self.votes]

    def is_full(self, candidate: int) -> bool:
        """Return whether a candidate's wagon has reached the threshold."""
        return self.weight_on(candidate) >= max(1, self.threshold - self._hated.get(candidate, 0))

    def hammered(self) -> int | None:
        """Return the candidate whose wagon has reached the threshold, if any."""
        return next(filter(self.is_full, self.wagons()), None)
