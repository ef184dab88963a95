"""Stage lengths, and the ways in which a deadline stops or moves."""

from datetime import datetime, timedelta

from modbot.gamefile.settings import Settings
from modbot.host import events as ev
from modbot.host.outgoing import Lock, Rank, unpack
from modbot.host.table import Table
from modbot.store.games import Health
from modbot.store.outbox import Parcel

MINUTE = timedelta(minutes=1)
SHORTEST_ABSENCE = timedelta(minutes=10)
LATE = timedelta(minutes=10)
SHORTEST_OUTAGE = timedelta(minutes=5)
NEAR_DEADLINE = timedelta(hours=6)


def stage_length(table: Table) -> timedelta:
    stage, rules = table.record.public.stage, table.settings.rules
    if stage.seconds is not None:
        return timedelta(seconds=stage.seconds * rules.pace)
    lengths = {"pregame": rules.pregame, "twilight": rules.twilight, "night": rules.night}
    return lengths.get(stage.name, rules.day)


def deadline_after(start: datetime, length: timedelta) -> datetime:
    """Rounded up to what the post will show, so that the stated deadline is the one applied."""
    step = 60 if length >= 10 * MINUTE else 1
    end = start + length
    return end + timedelta(seconds=-end.timestamp() % step)


def thread_should_lock(table: Table) -> bool:
    public = table.record.public
    if public.phase.kind == "night":
        return not table.settings.rules.allow_night_posts
    return public.phase.kind == "pregame" or public.stage.floor == "nobody"


def halt(table: Table, reason: ev.Halt) -> None:
    """Stop the clock and lock the thread until the moderator has spoken."""
    earlier = table.sitting.halt
    if earlier == reason:
        return
    table.note(ev.Halted(reason))
    if earlier is None:
        table.send(Lock(locked=True))
    if earlier is None or reason == "paused":
        table.post("halt", reason=reason, phase=table.record.public.phase)


def notice_lock(table: Table) -> None:
    """The day must not run out behind a lock that somebody else has put on the thread."""
    record, sitting = table.record, table.sitting
    ours = thread_should_lock(table) or sitting.halt or record.paused or record.game.decided
    if sitting.runs_at(table.now) and record.public.phase.kind == "day" and not ours:
        table.note(ev.Paused(on=True))
        table.tell_moderators("locked")
        table.alarms.append("somebody has locked the thread, so the game is paused")


def restart(table: Table) -> None:
    """Go on after a halt, giving back the time that it took."""
    sitting = table.sitting
    assert sitting.halted
    assert sitting.deadline
    deadline = deadline_after(table.now, sitting.deadline - sitting.halted)
    table.note(ev.Resumed())
    table.note(ev.DeadlineMoved(deadline))
    table.post("deadline", why="resumed", phase=table.record.public.phase, deadline=deadline)
    table.send(Lock(locked=thread_should_lock(table)))


def extend(table: Table, by: timedelta) -> None:
    sitting = table.sitting
    assert sitting.deadline
    start = sitting.halted or table.now
    left = max(sitting.deadline - start, timedelta())
    move_deadline(table, deadline_after(start, left + by), "moderator")


def move_deadline(table: Table, deadline: datetime, why: str) -> None:
    table.note(ev.DeadlineMoved(deadline))
    if not table.sitting.halt:
        table.post("deadline", why=why, phase=table.record.public.phase, deadline=deadline)


def make_up_for(table: Table, parcel: Parcel) -> None:
    """A phase's item is done with. Nobody pays for the time that it held everything up."""
    if parcel.rank != Rank.PHASE or not table.playing:
        return
    sitting = table.sitting
    if not (sitting.opened and sitting.deadline):
        return
    since = max(parcel.queued, sitting.opened)
    if table.now - since <= LATE:
        return
    table.note(ev.Absent(since))
    if unpack(parcel) == Lock(locked=False) and not sitting.halt:
        move_deadline(table, deadline_after(sitting.deadline, table.now - since), "locked")


def longest_gap(settings: Settings) -> timedelta:
    """Longer than this between two good polls, and the bot was away."""
    return max(SHORTEST_ABSENCE, 5 * settings.poll)


def account_for_gap(table: Table, health: Health) -> None:
    """Before anything is read after a gap: nobody pays for the bot's absence or the forum's."""
    if not health.polled:
        return
    if table.now - health.polled > longest_gap(table.settings):
        table.note(ev.Absent(health.polled))
    sitting, trouble = table.record.sitting, health.trouble
    if not (trouble and trouble.outage and table.playing and sitting and sitting.opened):
        return
    assert sitting.deadline
    length = sitting.deadline - sitting.opened
    # Had the bot stopped too, the forum is known to have been down only while it was tried.
    until = min(table.now, trouble.until + max(SHORTEST_ABSENCE, table.settings.poll))
    down = until - trouble.since
    lasting = trouble.until > trouble.since and down >= min(SHORTEST_OUTAGE, length / 4)
    near = trouble.since < sitting.deadline < until + min(NEAR_DEADLINE, length / 2)
    if lasting and near and not sitting.halt:
        move_deadline(table, deadline_after(sitting.deadline, down), "outage")
