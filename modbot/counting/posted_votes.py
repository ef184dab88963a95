"""Reads the moderator's posted counts as votes between the day's seats."""

from bisect import bisect_right
from dataclasses import dataclass, field

from modbot.counting.day import Day
from modbot.counting.inference.record import GameRecord
from modbot.engine.tally import NO_LYNCH
from parsers.errors import TooLarge
from parsers.modposts.counts import PostedCount
from parsers.nicknames import Assumption, Nicknames, Wagons
from parsers.posts import Post
from parsers.votes import Doubt, Vote, read_vote

MAX_POSTS_TO_COUNT = 300
"""How many posts after a vote the count that explains it may come."""


@dataclass(slots=True)
class PostedVotes:
    """One of the moderator's counts, by seat."""

    votes: dict[int, int | None] = field(default_factory=dict)
    """Each listed voter's target: a seat, `NO_LYNCH`, or None if not voting."""
    repeated: list[int] = field(default_factory=list)
    """The voters who are listed more than once."""
    unknown: list[str] = field(default_factory=list)
    """The names that fit no living player."""
    miscounted: list[str] = field(default_factory=list)


def posted_votes(count: PostedCount, day: Day) -> PostedVotes:
    """Match a count's names to the day's seats."""
    posted = PostedVotes(miscounted=count.miscounted)

    def seat_of(name: str) -> int | None:
        match = day.roster.find(name)
        if match.sure and match.seats:
            return match.seats[0]
        posted.unknown += [] if name in posted.unknown else [name]
        return None

    rows: list[tuple[int | None, list[str]]] = []
    for target, voters in count.wagons:
        if (seat := seat_of(target) if target else NO_LYNCH) is not None:
            rows.append((seat, voters))
    for on, voters in [*rows, (None, count.not_voting or [])]:
        for voter in (seat for seat in map(seat_of, voters) if seat is not None):
            posted.repeated += [voter] if voter in posted.votes else []
            posted.votes.setdefault(voter, on)
    return posted


class NameLearner:
    """Settles unclear names by the moderator's next count, or else by how the thread uses them."""

    def __init__(self, record: GameRecord, day: Day, *, use_counts: bool = True) -> None:
        self._record, self._day = record, day
        self._counts = [at for at, n in record.notices.items() if n.count and use_counts]
        self._nicknames = Nicknames(record.posts, day.roster, day.seat_of, self._counted_for)
        self._index: dict[str, int] = {}

    def assume(self, post: Post, doubt: Doubt, wagons: Wagons) -> Assumption | None:
        """Return whom an unclear vote means, if the thread bears one player out."""
        self._index = self._index or {each.id: at for at, each in enumerate(self._record.posts)}
        at = self._index[post.id]
        if not (ruling := self._ruling(at)):
            return self._nicknames.assume(at, doubt, wagons)
        count, target = ruling
        standing = self._day.tally.votes.get(self._day.seat_of(post.author) or 0)
        if target is None or target in (NO_LYNCH, standing):
            return None  # the moderator did not count it either
        return Assumption(target, "moderator", self._record.posts[count], firm=True)

    def _counted_for(self, at: int) -> tuple[int, int] | None:
        """Return the seat that a post's vote moved to, and the count that first shows it there."""
        ruling, voter = self._ruling(at), self._day.seat_of(self._record.posts[at].author)
        shown_in, seat = ruling or (at, None)
        if seat is None or seat == NO_LYNCH:
            return None
        earlier = self._counts[: bisect_right(self._counts, at)][-1:]
        if any(self._votes_at(count).get(voter or 0) == seat for count in earlier):
            return None
        since = earlier[0] if earlier else max(0, at - MAX_POSTS_TO_COUNT)
        own = self._record.posts_of(self._record.posts[at].author, since, at)
        before = (self._ballot(n) for n in own)
        stood = any(isinstance(ballot, Vote) and ballot.seat == seat for ballot in before)
        return None if stood else (seat, shown_in)

    def _ruling(self, at: int) -> tuple[int, int | None] | None:
        """Return the next count and where it shows the post's author, unless they moved again."""
        record, author = self._record, self._record.posts[at].author
        following = self._counts[bisect_right(self._counts, at) :][:1]
        if not following or (count := following[0]) - at > MAX_POSTS_TO_COUNT:
            return None
        between = record.notices_in(at, count + 1)
        if any(n.starts_day or n.resets_votes or (n.ends_day and not n.count) for _, n in between):
            return None
        if any(map(self._ballot, record.posts_of(author, at + 1, count))):
            return None
        votes, voter = self._votes_at(count), self._day.seat_of(author)
        return (count, votes[voter]) if voter is not None and voter in votes else None

    def _votes_at(self, at: int) -> dict[int, int | None]:
        count = self._record.notices[at].count
        return posted_votes(count, self._day).votes if count else {}

    def _ballot(self, at: int) -> object:
        try:
            return read_vote(self._record.posts[at].html, self._day.roster, "relaxed")
        except TooLarge:
            return None
