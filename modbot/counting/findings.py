"""States what was worked out from a thread, each finding with the post that it came from."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from modbot.counting.count import Count
from modbot.counting.deadline import find_deadline
from modbot.counting.inference.days import MIN_NIGHT
from parsers.posts import Post
from parsers.votes import Void


class Finding(NamedTuple):
    """One inference, as a sentence."""

    kind: str
    text: str
    post: Post | None


def findings(count: Count) -> Iterator[Finding]:
    """Yield the inferences that no flag overrides."""
    today, posts, span = count.today, count.thread.posts, count.today.span
    for name, evidence in count.game.record.moderators.items():
        if evidence:
            yield Finding("moderator", f"{name} is a moderator.", evidence)
    if not count.options.first:
        day = f"Day {span.number}" if span.numbered else "The day"
        yield Finding("start", f"{day} starts here.", posts[span.start])
    if not count.given_players:
        for name, at in today.flips.items():
            yield Finding("death", f"{name} is dead.", posts[at])
        for new, old, at, announced in today.handovers:
            text = (
                f"{new} replaces {old}." if announced else f"{new} and {old} seem to be one slot."
            )
            yield Finding("replacement", text, posts[at])
        names = ", ".join(slot[0] for slot in today.players.slots)
        text = f"{len(today.players.slots)} are alive: {names}."
        if today.evidence is None:
            yield Finding("players", f"By who has posted and died, {text}", None)
        else:
            yield Finding("players", text, posts[today.evidence])
    if deadline := find_deadline(today, count.thread):
        yield Finding("deadline", f'"{deadline.words}"', deadline.post)
    if span.ended is not None:
        yield Finding("end", "The day ends here.", posts[span.ended])
    if span.game_ended is not None:
        yield Finding("game over", "The game ends here.", posts[span.game_ended])


def open_questions(count: Count) -> list[str]:
    """Return why the day's first post or the living may be wrong, each with the flag to give."""
    today, questions = count.today, []
    if not count.options.first and (not today.span.sure or _plays_on_after_hammer(count)):
        first = count.thread.posts[today.span.start].id
        questions.append(
            f"today may not have started at post {first}; give its first post with --from"
        )
    if not count.given_players:
        doubts = [*today.doubts, *_voted_strangers(count)]
        questions += [f"{doubt}; list the living with --players" for doubt in doubts]
    return questions


def _voted_strangers(count: Count) -> Iterator[str]:
    """Yield a doubt for each standing vote on someone who posts today, but is not known to play."""
    day, record, span = count.day, count.game.record, count.span
    dead = {name for each in count.game.days for name in each.flips}
    for move in {move.voter: move for move in day.moves}.values():
        if isinstance(move.ballot, Void) and move.ballot.reason == "bystander":
            name = record.vote_in(record.posts.index(move.post))
            if not name or name in {*dead, *record.moderators} or day.seat_of(name) is not None:
                continue
            if record.posts_of(name, span.start, span.stop):
                yield f"post {move.post.id} votes for {name}, who is not known to be playing"


def _plays_on_after_hammer(count: Count) -> bool:
    """Return whether players post again after a hammer, a moderator's post and a night's silence.

    A flip that is a picture or a poem leaves no other sign of a new day.
    """
    posts, notices, hammer = count.thread.posts, count.game.record.notices, count.day.hammer
    if not hammer or count.today.span.voting_stop < len(posts):
        return False
    later = [at for at in range(posts.index(hammer.post), len(posts)) if at not in notices]
    times = ((posts[a].time, posts[b].time) for a, b in pairwise(later) if b - a > 1)
    return any(before and after and after - before >= MIN_NIGHT for before, after in times)
