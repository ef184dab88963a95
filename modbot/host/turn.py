"""One poll of one game: all that was read, in order, and all that falls due."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from heapq import merge

from modbot.forums.protocol import Reading
from modbot.host import (
    activity,
    correspondence,
    counts,
    moderating,
    opening,
    phases,
    replacement,
    synths,
    teams,
    thread,
    timekeeping,
)
from modbot.host.table import Table
from modbot.store.letters import Letter
from parsers.posts import Post


@dataclass(frozen=True, slots=True)
class Poll:
    thread: str | None
    reading: Reading | None
    """None where there is no thread yet, or it could not be read."""
    mail_to: datetime | None
    """How far the inbox has been read, unless some of it could not be."""


def take_turn(table: Table, poll: Poll) -> None:
    """The caller holds the transaction, so the cursor moves only with what it led to."""
    posts = list(poll.reading.posts) if poll.reading else []
    if poll.thread and poll.reading:
        thread.find_strays(table, poll.thread, posts)
        timekeeping.account_for_gap(table, table.store.games.health(table.id))
        table.queued = poll.reading.queued
    _take_in(table, poll.thread, posts)
    moderating.take_queued(table)
    if not (poll.thread and poll.reading):
        return
    table.store.posts.move_cursor(table.id, poll.thread, poll.reading.cursor)
    if table.record.suspect:
        return
    _prepare(table)
    if table.playing and poll.mail_to:
        phases.move_on(table, min(poll.reading.at, poll.mail_to))
    if table.playing and poll.mail_to and not table.record.paused:
        _look_after(table)
    if table.record.sitting:
        synths.take_turns(table)
        teams.keep_threads(table)
    opening.keep_current(table)


def _take_in(table: Table, thread_id: str | None, posts: list[Post]) -> None:
    letters = table.store.letters.waiting(table.id)

    def time_of(arrival: Post | Letter) -> datetime:
        return arrival.time or table.now

    arrivals: Iterable[Post | Letter] = merge(posts, letters, key=time_of)
    for arrival in arrivals:
        if isinstance(arrival, Letter):
            correspondence.take_letter(table, arrival)
        elif thread_id:
            thread.take_post(table, thread_id, arrival)


def _prepare(table: Table) -> None:
    opening.enlist_replacements(table)
    replacement.seat_the_invited(table)
    if table.seats or table.record.paused or opening.open_seats(table):
        return
    opening.deal(table)


def _look_after(table: Table) -> None:
    activity.chase_the_silent(table)
    replacement.fill_vacancies(table)
    counts.post_if_due(table)
    activity.remind(table)
