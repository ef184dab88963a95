"""Compares each count that the moderator posted with modbot's count at that post."""

from collections.abc import Iterator
from dataclasses import dataclass

from modbot.counting.count import Count
from modbot.counting.day import Day, Move
from modbot.counting.inference import InferredDay
from modbot.counting.posted_votes import NameLearner, PostedVotes, posted_votes
from modbot.engine.tally import NO_LYNCH
from parsers.posts import Post


@dataclass(frozen=True, slots=True)
class Difference:
    """One voter whom the two counts place differently. A target is a name, or None if no vote."""

    voter: str
    theirs: str | None
    ours: str | None
    listed: bool
    """False if the moderator's count leaves the voter out."""
    last_move: Move | None
    """The voter's last vote, unvote or attempt at one, before the count."""
    matching_move: Move | None
    """The nearest post in which the voter did what the moderator shows. It may be a later one."""


@dataclass(frozen=True, slots=True)
class CheckedCount:
    """One of the moderator's counts, beside modbot's."""

    post: Post
    day: int
    theirs: dict[str, list[str]]
    ours: dict[str, list[str]]
    agreeing: int
    """How many votes the two counts share."""
    differences: list[Difference]
    repeated: list[str]
    """The voters whom the moderator lists twice."""
    unknown: list[str]
    """The names in the moderator's count that fit no living player."""
    miscounted: list[str]
    """The targets whose row gives a number that is not the number of its voters."""


def audit(count: Count) -> list[CheckedCount]:
    """Check the counts of every day, or of the day that the flags choose."""
    return [one for day, span in _audited_days(count) for one in _audit_day(count, day, span)]


def unread_counts(count: Count) -> list[Post]:
    """Return the audited days' posts that are headed as counts, and whose rows cannot be read."""
    record = count.game.record
    return [
        record.posts[at]
        for _, span in _audited_days(count)
        for at, notice in record.notices_in(span.start, span.stop)
        if notice.has_count_heading and not notice.count
    ]


def _audited_days(count: Count) -> list[tuple[InferredDay, range]]:
    options = count.options
    if options.players_file or options.first or options.day is not None:
        stop = count.game.day_at(count.span.start).span.stop if options.infers else 0
        return [(count.today, range(count.span.start, max(stop, count.span.stop)))]
    days = (day for day in count.game.days if day.players.slots)
    return [(day, range(day.span.start, day.span.stop)) for day in days]


def _audit_day(count: Count, inferred: InferredDay, span: range) -> Iterator[CheckedCount]:
    record, day = count.game.record, count.new_day(inferred)
    # Names are not learnt from the counts here, or the counts would be checked against themselves.
    day.assume = NameLearner(record, day, use_counts=False).assume
    if inferred.span.game_ended is not None:  # a list of roles and actions can pass for a count
        span = range(span.start, min(span.stop, inferred.span.game_ended + 1))
    snapshots, at_hammer, state = [], None, (dict[int, int](), 0)
    for at in count.read(day, inferred, span):
        before, state = state, (dict(day.tally.votes), len(day.moves))
        at_hammer = at_hammer or (day.hammer and (day.hammer, state))
        if (notice := record.notices.get(at)) and notice.count:
            posted = posted_votes(notice.count, day)
            shown = list(posted.votes.values())
            # A post that announces a death or a reset may show the votes from before it.
            compared = max(state, before, key=lambda each: _rows_alike(posted, each[0]))
            if at_hammer and shown.count(at_hammer[0].candidate) >= day.tally.threshold:
                compared = at_hammer[1]  # votes after a hammer do not count
            else:
                at_hammer = None
            snapshots.append((record.posts[at], posted, compared))
    for post, posted, (votes, moves) in snapshots:
        yield _compare(day, post, inferred.span.number, posted, votes, moves)


def _rows_alike(posted: PostedVotes, votes: dict[int, int]) -> int:
    return sum(votes.get(voter) == on for voter, on in posted.votes.items())


def _compare(
    day: Day, post: Post, number: int, posted: PostedVotes, votes: dict[int, int], moves: int
) -> CheckedCount:
    def name(seat: int | None) -> str | None:
        return None if seat is None else "No Lynch" if seat == NO_LYNCH else day.names[seat]

    def wagons(cast: dict[int, int | None]) -> dict[str, list[str]]:
        targets = dict.fromkeys(on for on in cast.values() if on is not None)
        rows = {name(t) or "": [day.names[v] for v, on in cast.items() if on == t] for t in targets}
        return dict(sorted(rows.items(), key=lambda row: -len(row[1])))

    differences = []
    for seat, voter in enumerate(day.names):
        theirs, ours = posted.votes.get(seat), votes.get(seat)
        if theirs != ours:
            before = [move for move in reversed(day.moves[:moves]) if move.voter == seat]
            after = [move for move in day.moves[moves:] if move.voter == seat]
            nearby = [*before[1:2], *after[:1], *before[2:]]
            matching = next((m for m in nearby if m.counts and m.candidate == theirs), None)
            last, listed = before[0] if before else None, seat in posted.votes
            differences.append(Difference(voter, name(theirs), name(ours), listed, last, matching))
    return CheckedCount(
        post=post,
        day=number,
        theirs=wagons(posted.votes),
        ours=wagons(dict(votes)),
        agreeing=sum(posted.votes.get(voter) == on for voter, on in votes.items()),
        differences=differences,
        repeated=[day.names[seat] for seat in dict.fromkeys(posted.repeated)],
        unknown=posted.unknown,
        miscounted=posted.miscounted,
    )
