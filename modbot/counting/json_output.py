"""Turns a day's count and a thread's posts into JSON. Scripts rely on these keys."""

from collections.abc import Iterator
from typing import Any

from modbot.counting.day import Day, Move
from modbot.counting.thread import Thread, shows_media
from modbot.engine.tally import NO_LYNCH
from parsers.errors import TooLarge
from parsers.votes import Vote

Json = dict[str, Any]


def count_as_json(day: Day, thread: Thread, *, history: bool) -> Json:
    """Return what `modbot count --json` prints."""
    names, id_of = day.names, thread.json_id
    report = {
        "threshold": day.tally.threshold,
        "votes": {
            _name(day, on): [{"voter": names[s], "post": id_of(day.standing[s])} for s in voters]
            for on, voters in day.tally.wagons().items()
        },
        "not_voting": [names[seat] for seat in day.tally.not_voting()],
        "hammer": day.hammer and _hammer(day, day.hammer, thread),
        "doubts": [
            {
                "post": id_of(post),
                "voter": names[voter],
                "text": doubt.text,
                "candidates": [names[seat] for seat in doubt.candidates],
            }
            for post, voter, doubt in day.doubts()
        ],
        "uncounted": [
            {"post": id_of(post), "voter": voter, "text": text, "reason": reason}
            for post, voter, text, reason in day.uncounted
        ],
        "violations": [
            {"post": id_of(post), "author": post.author, "kind": kind}
            for post, kind in day.violations
        ],
        "skipped": [
            {"post": id_of(post), "author": post.author, "reason": reason}
            for post, reason in day.skipped
        ],
    }
    return report | {"history": _history(day, thread)} if history else report


def posts_as_json(thread: Thread) -> Iterator[Json]:
    """Yield the rows that `modbot export` prints."""
    for post in thread.posts:
        try:
            media = shows_media(post)
        except TooLarge:
            media = False  # the post is still exported whole; a count reports it as skipped
        yield {
            "id": thread.json_id(post),
            "author": post.author,
            "time": post.time and post.time.isoformat(),
            "html": post.html,
            "edited": post.edited,
            "media": media,
        }


def _name(day: Day, candidate: int) -> str:
    return "No Lynch" if candidate == NO_LYNCH else day.names[candidate]


def _hammer(day: Day, move: Move, thread: Thread) -> Json:
    target = day.names[move.ballot.seat] if isinstance(move.ballot, Vote) else None
    return {"target": target, "post": thread.json_id(move.post)}


def _history(day: Day, thread: Thread) -> Json:
    return {
        name: [
            {
                "post": thread.json_id(move.post),
                "target": None if move.candidate is None else _name(day, move.candidate),
            }
            for move in moves
        ]
        for name, moves in day.history().items()
    }
