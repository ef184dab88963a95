"""Turns a day's count and a thread's posts into JSON. Scripts rely on these keys."""

from collections.abc import Iterator
from typing import Any

from modbot.counting.audit import CheckedCount, audit, unread_counts
from modbot.counting.count import Count
from modbot.counting.day import Day, Move
from modbot.counting.deadline import find_deadline
from modbot.counting.findings import findings, open_questions
from modbot.counting.thread import Thread, shows_media
from modbot.engine.tally import NO_LYNCH
from parsers.errors import TooLarge
from parsers.posts import Post
from parsers.votes import Vote

Json = dict[str, Any]


def count_as_json(count: Count, *, history: bool) -> Json:
    """Return what `modbot count --json` prints."""
    day, thread = count.day, count.whole_thread
    names, id_of = day.names, thread.json_id
    report: Json = {
        "threshold": day.tally.threshold,
        "votes": {
            _name(day, on): [{"voter": names[s], "post": id_of(day.standing[s])} for s in voters]
            for on, voters in day.tally.wagons().items()
        },
        "not_voting": [names[seat] for seat in day.tally.not_voting()],
        "hammer": day.hammer and _hammer(count, day.hammer),
        "assumed": [
            {
                "post": id_of(move.post),
                "voter": names[move.voter],
                "text": move.ballot.text,
                "target": names[move.assumed.seat],
                "basis": move.assumed.basis,
                "evidence": move.assumed.evidence and id_of(move.assumed.evidence),
            }
            for move in day.moves
            if move.assumed
        ],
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
    if count.options.infers:
        report["inferred"] = _inferred(count)
    if count.options.audit:
        report["audit"] = [_checked(checked, thread) for checked in audit(count)]
        report["unread_counts"] = [id_of(post) for post in unread_counts(count)]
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


def _hammer(count: Count, move: Move) -> Json:
    id_of = count.whole_thread.json_id
    target = count.day.names[move.ballot.seat] if isinstance(move.ballot, Vote) else None
    hammer: Json = {"target": target, "post": id_of(move.post)}
    if doubts := count.hammer_doubts:
        hammer["uncertain"] = [{"reason": why, "posts": [*map(id_of, at)]} for why, at in doubts]
    return hammer


def _inferred(count: Count) -> Json:
    day, thread, today = count.day, count.whole_thread, count.today
    deadline, questions = find_deadline(today, thread), open_questions(count)
    return {
        "moderators": list(count.game.record.moderators),
        "day": today.span.number,
        "from": thread.json_id(thread.posts[count.span.start]),
        "players": [day.names[seat] for seat in day.tally.weights],
        "sure": not questions,
        "unsure_because": questions,
        "ended": today.span.ended is not None,
        "replacements": [
            {"new": new, "old": old, "post": thread.json_id(thread.posts[at])}
            for new, old, at, _ in today.handovers
        ],
        "deadline": deadline
        and {"text": deadline.words, "time": deadline.moment and deadline.moment.isoformat()},
        "evidence": [
            {"kind": kind, "text": text, "post": post and thread.json_id(post)}
            for kind, text, post in findings(count)
        ],
    }


def _checked(count: CheckedCount, thread: Thread) -> Json:
    def cited(post: Post | None) -> Json:
        return {"post": post and thread.json_id(post), "url": post and thread.links.get(post.id)}

    return cited(count.post) | {
        "day": count.day,
        "moderator": count.theirs,
        "modbot": count.ours,
        "agreeing": count.agreeing,
        "differences": [
            {"voter": each.voter, "moderator": each.theirs, "modbot": each.ours}
            | cited(each.last_move.post if each.last_move else None)
            for each in count.differences
        ],
        "repeated": count.repeated,
        "unknown": count.unknown,
        "miscounted": count.miscounted,
    }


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
