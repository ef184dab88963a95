"""Counts a stage's votes by the rules post, with none of the bot's code."""

from dataclasses import dataclass, field
from datetime import datetime

from tests.stateful.record import NO_LYNCH, NO_VOTE, UNCLEAR, UNVOTE


@dataclass
class Ballot:
    """A living player's post or a moderator's ruling, and what it does to a seat's vote."""

    seat: int
    vote: int | str
    time: datetime
    post: str | None = None


@dataclass
class Death:
    seat: int


@dataclass
class Weight:
    seat: int
    votes: int
    ruled: bool = False


@dataclass
class Threshold:
    votes: int | None
    ruled: bool = True


@dataclass
class Count:
    """The votes as they stand after some of a stage's moves, which stop at a hammer."""

    weights: dict[int, int]
    """The votes that each living seat is known to hold."""
    roles: list
    """Each seat's role, for its secret extra votes and for being Hated or Loved."""
    votes: dict[int, int | str] = field(default_factory=dict)
    fixed_threshold: int | None = None
    hammered: int | str | None = None
    length: int = 0
    """How many moves were counted."""

    @property
    def threshold(self):
        return self.fixed_threshold or sum(self.weights.values()) // 2 + 1

    def wagons(self):
        wagons = {}
        for voter, target in self.votes.items():
            wagons.setdefault(target, []).append(voter)
        return wagons

    def true_size(self, target):
        return sum(self.weights[s] * self.roles[s].votes for s in self.wagons()[target])

    def leaders(self):
        sizes = {target: self.true_size(target) for target in self.wagons()}
        return [target for target, size in sizes.items() if size == max(sizes.values())]

    def take(self, move):
        match move:
            case Ballot(seat, vote) if seat in self.weights and vote == UNVOTE:
                self.votes.pop(seat, None)
            case Ballot(seat, vote) if seat in self.weights:
                if vote not in (NO_VOTE, UNCLEAR) and (vote == NO_LYNCH or vote in self.weights):
                    self.votes[seat] = vote
            case Death(seat):
                del self.weights[seat]
                self.votes = {s: on for s, on in self.votes.items() if seat not in (s, on)}
            case Weight(seat, votes):
                self.weights[seat] = votes
            case Threshold(votes):
                self.fixed_threshold = votes
        self.length += 1
        self.hammered = next(filter(self._is_full, self.wagons()), None)

    def _is_full(self, target):
        hated = 0 if target == NO_LYNCH else self.roles[target].hated
        return self.true_size(target) >= max(1, self.threshold - hated)


def recount(weights, moves, roles):
    count = Count(dict(weights), roles)
    moves = list(moves)
    # The moderator's change of a weight or the threshold has all votes so far counted again.
    again = max((n for n, move in enumerate(moves) if getattr(move, "ruled", False)), default=-1)
    for number, move in enumerate(moves):
        if count.hammered is None or number <= again:
            count.take(move)
    return count
