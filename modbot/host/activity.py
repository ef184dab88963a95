"""Silence, prods, reminders and the ladder of warnings."""

from datetime import datetime, timedelta

from modbot.host import counts, replacement
from modbot.host import events as ev
from modbot.host.record import Record
from modbot.host.seating import Occupant
from modbot.host.table import Table
from parsers.errors import ParseError
from parsers.times import read_moment


def silence(record: Record, occupant: Occupant, now: datetime) -> timedelta:
    """How long they have gone without a post while they could and should have made one."""
    resting = [(record.resting, now)] if record.resting else []
    silent, reached = timedelta(), occupant.heard
    for start, end in sorted([*record.rests, *resting, *occupant.absences, (now, now)]):
        if reached < min(start, now):
            silent += min(start, now) - reached
        reached = max(reached, end)
    return silent


def patience_left(record: Record, occupant: Occupant, now: datetime) -> timedelta:
    """How much more silence brings the next prod or warning."""
    rules = record.settings.activity
    return rules.prod_after + occupant.chased * rules.answer_within - silence(record, occupant, now)


def next_rung(record: Record, occupant: Occupant) -> str:
    ladder = record.settings.activity.ladder
    climbed = sum(warning.cause in ("silence", "prods") for warning in occupant.warnings)
    return ladder[min(climbed, len(ladder) - 1)] if ladder else "warning"


def chase_the_silent(table: Table) -> None:
    if table.record.resting:
        return
    for occupant in table.living:
        awaits_approval = any(post.author_id == occupant.member.id for post in table.queued)
        excused = occupant.synth or occupant.vacancy or awaits_approval
        if excused or patience_left(table.record, occupant, table.now) > timedelta():
            continue
        if occupant.chased:
            _climb(table, occupant, "no answer to a prod", "silence")
            continue
        table.note(ev.Prodded(occupant.seat))
        rules = table.settings.activity
        table.tell(occupant.member, "prod", rules=rules, url=table.record.threads[-1].url)
        if occupant.prods > rules.free_prods:
            _climb(table, occupant, f"{occupant.prods} prods", "prods")


def warn(table: Table, warning: ev.Warned) -> None:
    table.note(warning)
    table.tell(table.seats[warning.seat].member, "warning", warning=warning)


def remind(table: Table) -> None:
    public, sitting = table.record.public, table.sitting
    if not (sitting.opened and sitting.deadline) or sitting.halt or public.decided:
        return
    length, left = sitting.deadline - sitting.opened, sitting.deadline - table.now
    leads = [length / 2] if public.phase.kind == "pregame" else table.settings.activity.remind
    due = [lead for lead in leads if timedelta() < left <= lead <= length / 2]
    if not (due and table.first_time("remind", sitting.number, min(due))):
        return
    if public.stage.voting:
        counts.post(table, reminder=True)
    elif public.phase.kind == "pregame":
        for occupant in unconfirmed(table):
            table.tell(occupant.member, "confirm_reminder", deadline=sitting.deadline)
    elif public.phase.kind == "night":
        for occupant in owing(table.record):
            table.tell(occupant.member, "order_reminder", deadline=sitting.deadline)


def unconfirmed(table: Table) -> list[Occupant]:
    return [one for one in table.living if not (one.confirmed or one.synth)]


def owing(record: Record) -> list[Occupant]:
    """Who has yet to send tonight's order."""
    game = record.game
    if game.phase.kind != "night":
        return []
    everyone = record.settings.rules.missed_order == "replace"
    heard = {note.seat for note in record.sitting.collected} if record.sitting else set()
    return [
        occupant
        for occupant in (record.seating.seats[seat] for seat in game.living)
        if not (occupant.synth or occupant.left or occupant.seat in heard)
        and (not game.acted(occupant.seat) if everyone else game.owes(occupant.seat))
    ]


def defaulters(table: Table) -> list[ev.Warned]:
    """The warnings earned in the stage that is about to end."""
    public, sitting = table.record.public, table.sitting
    if sitting.unwatched or sitting.cut_short or public.decided:
        return []
    if public.stage.voting and table.record.setup.must_vote:
        reason = f"no vote at the end of {public.phase}"
        idle = [table.seats[seat] for seat in public.tally.not_voting()]
        warnings = [ev.Warned(one.seat, "warning", reason, "no vote") for one in idle]
    elif table.settings.rules.missed_order != "ignore":
        reason = f"no order on {public.phase}"
        late = owing(table.record)
        warnings = [ev.Warned(o.seat, "replacement warning", reason, "missed order") for o in late]
    else:
        return []
    return [warning for warning in warnings if _answerable(table, table.seats[warning.seat])]


def charge(table: Table, warnings: list[ev.Warned]) -> None:
    """Called once the stage has ended, since the dead are told nothing."""
    for warning in warnings:
        occupant = table.seats[warning.seat]
        if occupant not in table.living:
            continue
        warn(table, warning)
        if warning.cause != "missed order":
            continue
        if table.settings.rules.missed_order == "replace":
            replacement.vacate(table, occupant, "missed order")
        elif table.settings.spoilers:
            # Even without its reason, a proposal at dawn would show who has a night action.
            table.tell_moderators("proposal", name=occupant.name, reason=warning.reason)


def declare_absence(table: Table, occupant: Occupant, end: str, at: datetime) -> None:
    longest = table.settings.activity.longest_absence
    try:
        until = read_moment(end, at, table.zone)
    except ParseError:
        until = at
    if until <= at:
        table.tell(occupant.member, "absence", until=None, longest=None)
        return
    # Declaring again does not restart the allowance.
    start = occupant.absences[-1][0] if occupant.away_until(at) else at
    granted = min(until, start + longest)
    table.note(ev.Away(occupant.seat, granted), start)
    table.tell(occupant.member, "absence", until=granted, longest=granted < until and longest)


def _answerable(table: Table, occupant: Occupant) -> bool:
    sitting = table.sitting
    away = sitting.deadline and occupant.away_until(sitting.deadline)
    return not (occupant.synth or occupant.left or away) and occupant.briefed


def _climb(table: Table, occupant: Occupant, reason: str, cause: ev.Cause) -> None:
    rung = next_rung(table.record, occupant)
    warning = ev.Warned(occupant.seat, rung, reason, cause)
    if rung == "replacement":
        table.note(warning)
        replacement.vacate(table, occupant, "idle")
    else:
        warn(table, warning)
        if rung == "final warning":
            table.tell_moderators("proposal", name=occupant.name, reason=reason)
