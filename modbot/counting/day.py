"""Counts one day's posts, with the vote reader and the tally that hosted games use."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from modbot.counting.thread import shows_media
from modbot.engine.tally import NO_LYNCH, Majority, Tally
from parsers.errors import TooLarge
from parsers.names import Roster, Slot
from parsers.player_list import PlayerList
from parsers.posts import Post
from parsers.spelling import account_key
from parsers.votes import Ballot, Doubt, NoLynch, Style, Unvote, Void, Vote, read_vote


@dataclass(frozen=True, slots=True)
class Move:
    """What one post did with its author's vote."""

    post: Post
    voter: int
    ballot: Ballot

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
        self.tally = Tally(dict.fromkeys(range(len(self.names)), 1), Majority.FIFTY_ONE_PERCENT)
        self.moves: list[Move] = []
        self.standing: dict[int, Post] = {}
        """Where each voter's present vote was cast."""
        self.hammer: Move | None = None
        self.violations: list[tuple[Post, str]] = []
        self.uncounted: list[Uncounted] = []
        self.skipped: list[tuple[Post, str]] = []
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
        return self._seats.get(account_key(author))

    def read(self, posts: Iterable[Post]) -> None:
        """Count the posts, and stop at the hammer."""
        for post in posts:
            try:
                self._read(post)
            except TooLarge as error:
                self.skipped.append((post, str(error)))
            if self.hammer:
                return

    def doubts(self) -> list[tuple[Post, int, Doubt]]:
        return [(m.post, m.voter, m.ballot) for m in self.moves if isinstance(m.ballot, Doubt)]

    def history(self) -> dict[str, list[Move]]:
        """Return each player's votes and unvotes."""
        history: dict[str, list[Move]] = {name: [] for name in self.names}
        for move in self.moves:
            if move.counts:
                history[self.names[move.voter]].append(move)
        return history

    def _read(self, post: Post) -> None:
        voter = self.seat_of(post.author)
        if voter is None and account_key(post.author) in self._moderators:
            return
        ballot = read_vote(post.html, self.roster, self._style, voter=voter)
        if voter is None:
            if isinstance(ballot, Vote | NoLynch):
                self.uncounted.append(Uncounted(post, post.author, ballot.text, "not a player"))
            return
        faults = {"edit": post.edited, "media": shows_media(post)}
        self.violations += [(post, kind) for kind, found in faults.items() if found]
        if isinstance(ballot, Void):
            self.uncounted.append(Uncounted(post, self.names[voter], ballot.text, ballot.reason))
        if ballot:
            self._make(Move(post, voter, ballot))

    def _make(self, move: Move) -> None:
        self.moves.append(move)
        if not move.counts or move.candidate == self.tally.votes.get(move.voter):
            return
        self.tally.cast(move.voter, move.candidate)
        self.standing[move.voter] = move.post
        if self.tally.hammered() is not None:
            self.hammer = move


def _slot(seat: int, names: tuple[str, ...], posted: set[str]) -> Slot:
    """Make a slot. A further name that has no post in the thread is treated as a nickname."""
    holder, *others = names
    accounts = [name for name in others if account_key(name) in posted]
    return Slot(seat, (holder, *accounts), tuple(name for name in others if name not in accounts))


def _seats_by_name(slots: Sequence[tuple[str, ...]]) -> dict[str, int]:
    """Map each account to its seat. Someone who has held two gets the one they hold now."""
    earlier = {account_key(name): seat for seat, slot in enumerate(slots) for name in slot}
    return earlier | {account_key(slot[0]): seat for seat, slot in enumerate(slots)}
