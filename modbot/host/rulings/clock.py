"""Orders about time: pausing, deadlines, approval, and taking back a phase's end."""

from datetime import timedelta

from modbot.errors import InputError
from modbot.host import events as ev
from modbot.host import phases, timekeeping, voting
from modbot.host.outgoing import Lock, Rank
from modbot.host.table import Table
from parsers.times import read_duration

LONGEST_EXTENSION = timedelta(days=60)


def pause(table: Table) -> str:
    table.note(ev.Paused(on=True))
    if table.playing and table.sitting.opened:
        timekeeping.halt(table, "paused")
    return "Paused. `resume` goes on."


def resume(table: Table) -> str:
    if not table.record.paused:
        raise InputError("The game is not paused. `status` says what it waits for.")
    table.note(ev.Paused(on=False))
    return "Resumed. Any time left is given back, and the new deadline is posted."


def extend(table: Table, duration: str) -> str:
    length = read_duration(duration.removeprefix("by "))
    if not timedelta() < length <= LONGEST_EXTENSION:
        raise InputError(
            f"An extension is more than nothing, and at most {LONGEST_EXTENSION.days} days."
        )
    _require_clock(table)
    if table.record.game.decided:
        raise InputError("The hammer has fallen. `void` a vote first if the day should go on.")
    timekeeping.extend(table, length)
    assert table.sitting.deadline
    if table.sitting.halt:
        return "Extended. The new deadline is posted when the game goes on."
    return f"The deadline is now {table.voice.when(table.sitting.deadline)}."


def end(table: Table) -> str:
    _require_clock(table)
    sitting = table.sitting
    if sitting.expired(table.now):
        raise InputError("The deadline has already passed.")
    table.note(ev.DeadlineMoved(sitting.halted or table.now))
    paused = ", and is acted on once you `resume`" if table.record.paused else ""
    return f"The deadline of {table.record.public.phase} falls now{paused}."


def approve(table: Table) -> str:
    sitting = table.sitting
    if sitting.halt == "doubt":
        ending = table.record.game.decided or sitting.expired(table.now)
        voting.dismiss(table, phases.holdups(table, ending=ending))
        return "The unclear votes do not count."
    if sitting.halt != "approval" or sitting.draft is None:
        raise InputError("Nothing waits for approval.")
    if table.settings.manual:
        _vet_manual_day(table)
    table.note(ev.Approved())
    return "Approved." if table.settings.manual else "Approved, unless the draft has changed."


def undo(table: Table) -> str:
    if not table.record.closings:
        raise InputError("No phase has ended yet.")
    closing = table.record.closings[-1]
    for parcel in table.store.outbox.owed(table.id):
        about_the_end = parcel.rank <= Rank.COUNT or (parcel.slot or "").startswith("seat ")
        if about_the_end and parcel.queued >= closing.at:
            table.store.outbox.drop(parcel.number)
    table.note(ev.TookBack(closing.seq))
    table.note(ev.Paused(on=True))
    table.reload()
    phase = table.record.public.phase
    table.send(Lock(locked=True))
    table.post("undo", phase=phase)
    # The clock is put back too, so that a day ended by a wrong hammer keeps what it had left.
    table.note(ev.Halted("paused"), closing.at)
    return (
        f"The game is back at the end of {phase}, and paused; every vote, order and death since "
        "is struck out. Correct the votes or orders, or `extend`, and then `resume`. "
        "What was posted or sent has been seen."
    )


def _require_clock(table: Table) -> None:
    if not table.sitting.opened:
        raise InputError("The clock starts once this stage's opening post is up. Try again then.")


def _vet_manual_day(table: Table) -> None:
    hammer = table.record.public.hammer
    if hammer in table.record.public.living and not table.sitting.deaths:
        assert hammer is not None
        name = table.seats[hammer].name
        if hammer not in table.sitting.spared:
            raise InputError(f"{name} was hammered. Send `kill {name} as FLIP` or `spare {name}`.")
