"""Counts one day's posts, with the vote reader and the tally that hosted games use."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from modbot.counting.thread import shows_media
from modbot.engine.tally import NO_LYNCH, Majority, Tally
from parsers.errors import TooLarge
from parsers.names import Roster, Slot
from parsers.nicknames import Assumption
from parsers.player_list import PlayerList
from parsers.posts import Post
from parsers.spelling import account_key
from parsers.votes import Ballot, Doubt, NoLynch, Style, Unvote, Void, Vote, read_vote

Assume = Callable[[Post, Doubt, Mapping[int, int]], Assumption | None]
"""Works out whom an unclear vote means, given the number of votes on each seat."""


@dataclass(frozen=True, slots=True)
class Move:
    """What one post did with its author's vote."""

    post: Post
    voter: int
    ballot: Ballot
    assumed: Assumption | None = None
    """Why an unclear name was taken for the ballot's seat."""

    @property
    def candidate(self) -> int | None:
        if isinstance(self.ballot, Vote):
            return self.ballot.seat
        return NO_LYNCH if isinstance(self.ballot, NoLynch) else None

    @property
    def counts(self) -> bool:
        return isinstance(self.ballot, Vote | Unvote | NoLynch) or self.ballot.unvoted


class Uncounted(NamedTuple):
    """An attempt to vote that does not count, and the reason."""

    post: Post
    voter: str
    text: str
    reason: str


class Day:
    """Reads one day's posts in order, and keeps the tally."""

    def __init__(
        self, players: PlayerList, moderators: Sequence[str], authors: Collection[str], style: Style
    ) -> None:
        """Start an empty count. `authors` who hold no slot are taken to be dead or onlookers."""
        self.names = [slot[0] for slot in players.slots]
        self.tally = _empty_tally(range(len(self.names)))
        self.moves: list[Move] = []
        self.standing: dict[int, Post] = {}
        """Where each voter's present vote was cast."""
        self.hammer: Move | None = None
        """The vote that made the majority, while the majority stands."""
        self.since_change = 0
        """The index of the first move after the last death or reset."""
        self.violations: list[tuple[Post, str]] = []
        self.uncounted: list[Uncounted] = []
        self.skipped: list[tuple[Post, str]] = []
        self.assume: Assume = lambda post, doubt, wagons: None
        self._style = style
        self._moderators = set(map(account_key, moderators))
        self._seats = _seats_by_name(players.slots)
        posted = set(map(account_key, authors))
        everyone = dict.fromkeys([*moderators, *players.others, *authors])
        self.roster = Roster(
            (_slot(seat, names, posted) for seat, names in enumerate(players.slots)),
            (name for name in everyone if self.seat_of(name) is None),
        )

    def seat_of(self, author: str) -> int | None:
        """Return the seat that an account plays, if any."""
        return self._seats.get(account_key(author))

    def read(self, posts: Iterable[Post]) -> None:
        """Count the posts, and stop at the hammer."""
        for post in posts:
            self.read_post(post)
            if self.hammer:
                return

    def read_post(self, post: Post) -> None:
        """Count one post, even after a hammer."""
        try:
            self._read(post)
        except TooLarge as error:
            self.skipped.append((post, str(error)))

    def remove(self, seat: int) -> None:
        """Take out a player who died by day, with their vote and the votes on them."""
        votes = {v: on for v, on in self.tally.votes.items() if seat not in (v, on)}
        self._restart([living for living in self.tally.weights if living != seat], votes)

    def reset_votes(self) -> None:
        """Withdraw every vote, as the moderator has ruled."""
        self._restart(list(self.tally.weights), {})

    def doubts(self) -> list[tuple[Post, int, Doubt]]:
        """Return each unclear vote that was not counted, with its voter."""
        return [(m.post, m.voter, m.ballot) for m in self.moves if isinstance(m.ballot, Doubt)]

    def history(self) -> dict[str, list[Move]]:
        """Return each player's votes and unvotes."""
        history: dict[str, list[Move]] = {name: [] for name in self.names}
        for move in self.moves:
            if move.counts:
                history[self.names[move.voter]].append(move)
        return history

    def _restart(self, seats: list[int], votes: dict[int, int]) -> None:
        self.tally, self.hammer, self.since_change = _empty_tally(seats), None, len(self.moves)
        self.tally.votes |= votes
        self.standing = {voter: self.standing[voter] for voter in votes}

    def _read(self, post: Post) -> None:
        voter = self.seat_of(post.author)
        if voter is None and account_key(post.author) in self._moderators:
            return
        ballot = read_vote(post.html, self.roster, self._style, voter=voter)
        if voter is None or voter not in self.tally.weights:
            if isinstance(ballot, Vote | NoLynch):
                self.uncounted.append(Uncounted(post, post.author, ballot.text, "not a player"))
            return
        faults = {"edit": post.edited, "media": shows_media(post)}
        self.violations += [(post, kind) for kind, found in faults.items() if found]
        if ballot:
            self._make(self._interpret(Move(post, voter, ballot)))

    def _interpret(self, move: Move) -> Move:
        """Count an unclear vote that the thread bears out, and void one for the newly dead."""
        if isinstance(doubt := move.ballot, Doubt):
            assumed = self.assume(move.post, doubt, Counter(self.tally.votes.values()))
            if assumed:
                move = replace(move, ballot=Vote(doubt.text, assumed.seat), assumed=assumed)
        if isinstance(move.ballot, Vote) and move.ballot.seat not in self.tally.weights:
            return Move(move.post, move.voter, Void(move.ballot.text, "bystander"))
        return move

    def _make(self, move: Move) -> None:
        self.moves.append(move)
        if isinstance(void := move.ballot, Void):
            self.uncounted.append(
                Uncounted(move.post, self.names[move.voter], void.text, void.reason)
            )
        if not move.counts or move.candidate == self.tally.votes.get(move.voter):
            return
        self.tally.cast(move.voter, move.candidate)
        self.standing[move.voter] = move.post
        if (hammered := self.tally.hammered()) is None:
            self.hammer = None
        elif not self.hammer and hammered == move.candidate:
            self.hammer = move


def _empty_tally(seats: Iterable[int]) -> Tally:
    return Tally(dict.fromkeys(seats, 1), Majority.FIFTY_ONE_PERCENT)


def _slot(seat: int, names: tuple[str, ...], posted: set[str]) -> Slot:
    """Make a slot. A further name that has no post in the thread is treated as a nickname."""
    holder, *others = names
    accounts = [name for name in others if account_key(name) in posted]
    return Slot(seat, (holder, *accounts), tuple(name for name in others if name not in accounts))


def _seats_by_name(slots: Sequence[tuple[str, ...]]) -> dict[str, int]:
    """Map each account to its seat. Someone who has held two gets the one they hold now."""
    earlier = {account_key(name): seat for seat, slot in enumerate(slots) for name in slot}
    return earlier | {account_key(slot[0]): seat for seat, slot in enumerate(slots)}
