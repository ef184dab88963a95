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
from modbot.host.outgoing import Lock, Rank, unpack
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
    # These bear no time, and must not come too late for what they were meant to let in.
    moderating.take_queued(table, extensions_only=True)
    _take_in(table, poll, posts)
    moderating.take_queued(table)
    if not (poll.thread and poll.reading):
        return
    table.store.posts.move_cursor(table.id, poll.thread, poll.reading.cursor)
    if table.record.suspect:
        return
    _prepare(table)
    if table.playing and poll.mail_to and not _held_up(table):
        if poll.reading.locked:
            timekeeping.notice_lock(table)
        if table.record.public.phase.kind == "night":
            # Their orders are due even if the bot was away all night.
            synths.take_turns(table)
        phases.move_on(table, min(poll.reading.at, poll.mail_to))
        if table.playing and not table.record.paused:
            _look_after(table)
    if table.record.sitting:
        synths.take_turns(table)
        teams.keep_threads(table)
    opening.keep_current(table)


def _held_up(table: Table) -> bool:
    """Time stands still while a phase's item is stuck, or the thread has yet to be unlocked."""
    owed = (parcel for parcel in table.store.outbox.owed(table.id) if parcel.rank == Rank.PHASE)
    return any(parcel.stuck or unpack(parcel) == Lock(locked=False) for parcel in owed)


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
