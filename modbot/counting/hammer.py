"""Works out whether a hammer is certain."""

from collections import Counter
from typing import NamedTuple

from modbot.counting.day import Day, Move
from parsers.posts import Post
from parsers.votes import Doubt


class Uncertainty(NamedTuple):
    """One reason to doubt a hammer, as a clause, and the posts to check."""

    reason: str
    posts: list[Post]


def uncertainties(day: Day) -> list[Uncertainty]:
    """Return how the day's unclear and assumed votes could change its hammer."""
    if not day.hammer:
        return []
    hammered, found = day.hammer.candidate, []
    doubts = [m for m in day.moves if isinstance(m.ballot, Doubt)]
    for seat in day.tally.weights if doubts else ():
        supposed = {id(move) for move in doubts if move.may_mean(seat)}
        first, wagon = _first_majority(day, supposed, seat) if supposed else (hammered, [])
        if first == seat != hammered:
            posts = [move.post for move in wagon if id(move) in supposed]
            found.append(
                Uncertainty(f"unclear votes may have hammered {day.names[seat]} first", posts)
            )
    latest = {move.voter: move for move in day.moves if move.counts or move in doubts}
    on_wagon = [latest[voter] for voter, on in day.tally.votes.items() if on == hammered]
    if left := [move.post for move in on_wagon if _may_leave(move, hammered)]:
        found.append(Uncertainty("an unclear vote may have left the wagon", left))
    if assumed := [move.post for move in on_wagon if move.assumed and not move.assumed.firm]:
        found.append(Uncertainty("it rests on an assumed vote", assumed))
    return found


def _may_leave(move: Move, wagon: int | None) -> bool:
    doubt = move.ballot
    return isinstance(doubt, Doubt) and bool(doubt.name) and doubt.candidates != (wagon,)


def _first_majority(day: Day, supposed: set[int], seat: int) -> tuple[int | None, list[Move]]:
    """Replay the day with some unclear votes cast for a seat. Return the first full wagon."""
    standing: dict[int, tuple[int | None, Move]] = {}
    sizes: Counter[int | None] = Counter()
    for at, move in enumerate(day.moves):
        if id(move) not in supposed and not move.counts:
            continue
        candidate = seat if id(move) in supposed else move.candidate
        if move.voter in standing:
            sizes[standing[move.voter][0]] -= 1
        standing[move.voter] = candidate, move
        sizes[candidate] += 1
        full = sizes[candidate] >= day.tally.threshold and at >= day.since_change
        if full and candidate is not None:
            return candidate, [cast for on, cast in standing.values() if on == candidate]
    return None, []
