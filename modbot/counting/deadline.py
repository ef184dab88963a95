"""Turns the moderator's words on the deadline into a time, where that needs no guess."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from modbot.counting.inference import InferredDay
from modbot.counting.thread import Thread
from parsers.errors import ParseError
from parsers.posts import Post
from parsers.times import read_duration

_LENGTH = r"(?:(?:\d+|an?|[a-z]{3,6}) (?:week|day|hour|minute|second)s?(?:, | and | )?)+"
_COUNTDOWN = re.compile(rf'class="countdown"[^>]*>({_LENGTH})')
_FROM_NOW = re.compile(rf"(?:\bin|\bis|:) ({_LENGTH})(?:from (?:now|this post))?\W*$")


@dataclass(frozen=True, slots=True)
class Deadline:
    """The day's deadline, as the moderator last gave it."""

    words: str
    post: Post
    moment: datetime | None
    """Known only from a countdown or a length of time, since a date seldom has a sure zone."""


def find_deadline(day: InferredDay, thread: Thread) -> Deadline | None:
    """Return the day's deadline, if the moderator gave one."""
    if not day.deadline:
        return None
    words, post = day.deadline[0], thread.posts[day.deadline[1]]
    countdown = next((left for left in _COUNTDOWN.findall(post.html) if left in words), None)
    if countdown:  # the forum works it out anew for each reader
        # Its seconds are cut off or a moment old, and deadlines fall on whole minutes.
        slack = timedelta(seconds=30 if "second" in countdown else 59)
        fetched = thread.fetched.get(post.id)
        return Deadline(words, post, _after(fetched and fetched + slack, countdown))
    found = _FROM_NOW.search(words.lower())
    return Deadline(words, post, _after(post.time, found[1]) if found else None)


def _after(start: datetime | None, length: str) -> datetime | None:
    try:
        end = start and start + read_duration(length.strip(", "))
    except (ParseError, OverflowError):
        return None
    return end and end - timedelta(seconds=end.second, microseconds=end.microsecond)
