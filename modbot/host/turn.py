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
from modbot.host.outgoing import Rank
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
    _take_in(table, poll, posts)
    moderating.take_queued(table)
    if not (poll.thread and poll.reading):
        return
    table.store.posts.move_cursor(table.id, poll.thread, poll.reading.cursor)
    if table.record.suspect:
        return
    _prepare(table)
    # Time stands still while a lock, an unlock or a phase's post is stuck.
    stuck = any(p.stuck and p.rank == Rank.PHASE for p in table.store.outbox.owed(table.id))
    if table.playing and poll.mail_to and not stuck:
        phases.move_on(table, min(poll.reading.at, poll.mail_to))
        if table.playing and not table.record.paused:
            _look_after(table)
    if table.record.sitting:
        synths.take_turns(table)
        teams.keep_threads(table)
    opening.keep_current(table)


def _take_in(table: Table, poll: Poll, posts: list[Post]) -> None:
    letters = table.store.letters.waiting(table.id)
    if poll.thread and not poll.reading:
        # Whether a player's order was in time depends on the thread, and on how long it was down.
        letters = [letter for letter in letters if table.is_staff(letter.sender_id)]

    def time_of(arrival: Post | Letter) -> datetime:
        return arrival.time or table.now

    arrivals: Iterable[Post | Letter] = merge(posts, letters, key=time_of)
    for arrival in arrivals:
        if isinstance(arrival, Letter):
            correspondence.take_letter(table, arrival)
        elif poll.thread:
            thread.take_post(table, poll.thread, arrival)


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
