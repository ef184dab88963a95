"""Counts one day's posts, with the vote reader and the tally that hosted games use."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from modbot.counting.thread import shows_media
from modbot.engine.tally import NO_LYNCH, Majority, Tally
from parsers.errors import TooLarge
from parsers.names import Roster, Slot
from parsers.nicknames import Assumption, Wagons
from parsers.player_list import PlayerList
from parsers.posts import Post
from parsers.spelling import account_key, loose_key
from parsers.votes import Ballot, Doubt, NoLynch, Style, Unvote, Void, Vote, read_vote
from parsers.wagon_size import votes_left

Assume = Callable[[Post, Doubt, Wagons], Assumption | None]
"""Works out whom the unclear vote in a post means."""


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

    def may_mean(self, seat: int) -> bool:
        """Return whether this is an unclear vote that could be for the seat."""
        doubt = self.ballot
        if not isinstance(doubt, Doubt):
            return False
        return seat in doubt.candidates if doubt.candidates else bool(doubt.name)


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
        self._unclear: dict[int, int] = {}
        """The voters whose last move is a doubt, and that move's index."""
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
        self._unclear.clear()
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
            self._unclear.pop(voter, None)
            move = self._interpret(Move(post, voter, ballot))
            if isinstance(move.ballot, Vote) and self._unclear:
                self._reconsider(move, move.ballot.seat)
            self._make(move)

    def _interpret(self, move: Move) -> Move:
        """Count an unclear vote that the thread bears out, and void one for the newly dead."""
        if isinstance(move.ballot, Doubt):
            sizes = self._sizes_without(move.voter)
            alike = (self.moves[at].ballot for at in self._unclear.values())
            votes = 1 + sum(_same_name(move.ballot, other) for other in alike)
            short = [seat for seat in sizes if self._lacking(move.post, sizes[seat]) == votes]
            move = self._assumed(move, Wagons(sizes, dict.fromkeys(short, move.post)))
        if isinstance(move.ballot, Vote) and move.ballot.seat not in self.tally.weights:
            return Move(move.post, move.voter, Void(move.ballot.text, "bystander"))
        return move

    def _reconsider(self, vote: Move, seat: int) -> None:
        """Count the standing doubts that a new vote for a seat bears out.

        The wagon has grown, and its newest voter may say that it is larger than it seems.
        """
        sizes = self._sizes_without(vote.voter) + Counter([seat])
        doubts = [
            at
            for voter, at in self._unclear.items()
            if self.moves[at].may_mean(seat) and seat not in (voter, self.tally.votes.get(voter))
        ]
        explains = doubts and self._lacking(vote.post, sizes[seat]) == len(doubts)
        for at in doubts:
            move = self._assumed(
                self.moves[at], Wagons(sizes, {seat: vote.post} if explains else {})
            )
            if move.candidate == seat:
                self.moves[at] = move
                del self._unclear[move.voter]
                self._cast(move)

    def _assumed(self, move: Move, wagons: Wagons) -> Move:
        assert isinstance(move.ballot, Doubt)
        if assumed := self.assume(move.post, move.ballot, wagons):
            return replace(move, ballot=Vote(move.ballot.text, assumed.seat), assumed=assumed)
        return move

    def _sizes_without(self, voter: int) -> Counter[int]:
        return Counter(on for other, on in self.tally.votes.items() if other != voter)

    def _lacking(self, post: Post, size: int) -> int | None:
        """Return by how many votes a wagon of this size falls short of what a post says of it."""
        left = votes_left(post.html)
        return None if left is None else self.tally.threshold - left - size

    def _make(self, move: Move) -> None:
        self.moves.append(move)
        if isinstance(void := move.ballot, Void):
            self.uncounted.append(
                Uncounted(move.post, self.names[move.voter], void.text, void.reason)
            )
        elif isinstance(move.ballot, Doubt):
            self._unclear[move.voter] = len(self.moves) - 1
        self._cast(move)

    def _cast(self, move: Move) -> None:
        if not move.counts or move.candidate == self.tally.votes.get(move.voter):
            return
        self.tally.cast(move.voter, move.candidate)
        self.standing[move.voter] = move.post
        if (hammered := self.tally.hammered()) is None:
            self.hammer = None
        elif not self.hammer and hammered == move.candidate:
            self.hammer = move


def _same_name(doubt: Doubt, other: Ballot) -> bool:
    name = loose_key(doubt.name)
    return bool(name) and isinstance(other, Doubt) and loose_key(other.name) == name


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
