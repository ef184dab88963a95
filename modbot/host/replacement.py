"""Finding a newcomer for a seat, and handing the seat over."""

from itertools import count

from modbot.forums.protocol import Member
from modbot.host import briefing, timekeeping
from modbot.host import events as ev
from modbot.host.outgoing import Rank, Reply
from modbot.host.seating import Occupant, Vacancy, is_synth, synth
from modbot.host.table import Table

# With this few alive, a newcomer's fresh eyes can decide the game.
ENDGAME = 6


def vacate(table: Table, occupant: Occupant, why: ev.Leaving) -> None:
    if occupant.left and why != "moderator":
        return
    told = occupant.left
    table.note(ev.Vacated(occupant.seat, why))
    if not told:
        table.tell(occupant.member, "vacated", why=why)
    if why != "moderator":
        table.tell_moderators("vacancy", name=occupant.name, why=why)


def welcome_back(table: Table, occupant: Occupant) -> None:
    """An idle player has shown up. The seat is theirs until a newcomer accepts it."""
    if occupant.vacancy and not occupant.vacancy.final:
        keep(table, occupant)


def keep(table: Table, occupant: Occupant) -> None:
    assert occupant.vacancy
    if offered := occupant.vacancy.offered:
        table.tell(offered, "offer_closed", stays_queued=True)
    table.note(ev.Returned(occupant.seat))
    table.tell(occupant.member, "returned")
    table.tell_moderators("returned", name=occupant.name)


def may_replace_in(table: Table, member: Member) -> bool:
    told = member.id in table.record.seating.insiders or table.has_done("confide in", member.id)
    return not (table.is_moderator(member) or told)


def enqueue(table: Table, member: Member) -> None:
    if not may_replace_in(table, member):
        table.tell(member, "queued", allowed=False)
    elif member.id not in table.record.seating.queue:
        table.note(ev.SignedUp(member, reserve=True))
        table.tell(member, "queued", allowed=True)
        _ask_to_write_first(table, member)


def answer_offer(table: Table, member: Member, *, accepts: bool) -> None:
    occupant = table.record.seating.offered_to(member.id)
    if not accepts:
        table.note(ev.Declined(member.id))
        table.tell(member, "offer_closed", stays_queued=False)
    elif occupant in table.living and table.playing:
        assert occupant
        hand_over(table, occupant, member)
    else:
        table.tell(member, "offer_closed", stays_queued=True)


def fill_vacancies(table: Table) -> None:
    # The dead come first, so that whoever was offered their seat is free for another.
    for occupant in table.seats:
        if (
            offered := occupant.vacancy and occupant.vacancy.offered
        ) and occupant not in table.living:
            table.note(ev.Offered(occupant.seat, None))
            table.tell(offered, "offer_closed", stays_queued=True)
    for occupant in table.living:
        if occupant.vacancy:
            _seek(table, occupant, occupant.vacancy)


def hand_over(table: Table, old: Occupant, newcomer: Member) -> None:
    if (offered := old.vacancy and old.vacancy.offered) and offered != newcomer:
        table.tell(offered, "offer_closed", stays_queued=True)
    table.withdraw(f"member {old.member.id}")
    table.note(ev.Occupied(old.seat, newcomer))
    table.tell(old.member, "replaced")
    text = table.say("posts/replacement", old=old.name, new=newcomer.name, synth=is_synth(newcomer))
    table.send(Reply(text=text, mark=f"seat {old.seat} taken by {newcomer.id}"))
    if not is_synth(newcomer):
        _leave_time(table)
        briefing.send(table, old.seat)
        _ask_to_write_first(table, newcomer)
    table.tell_moderators("replaced", old=old.name, new=newcomer.name)


def stand_in(table: Table, occupant: Occupant) -> None:
    """A synth takes the seat, which stays on offer to people."""
    taken = {member.name for one in table.seats for member in (one.member, *one.earlier)}
    name = next(name for n in count(1) if (name := f"Stand-in {n}") not in taken)
    hand_over(table, occupant, synth(name))
    table.note(ev.Vacated(occupant.seat, "moderator"))


def seat_the_invited(table: Table) -> None:
    seating = table.record.seating
    for seat, name in list(seating.invited.items()):
        member = seating.known.get(name.casefold())
        if not member and name.casefold() not in table.missing:
            continue
        table.note(ev.Invited(seat, None))
        if not (member and may_replace_in(table, member)):
            table.tell_moderators("cannot_seat", name=name, exists=bool(member))
        elif seat is None:
            enqueue(table, member)
        elif seat in table.record.public.living:
            hand_over(table, table.seats[seat], member)


def _seek(table: Table, occupant: Occupant, vacancy: Vacancy) -> None:
    rules, seating = table.settings.activity, table.record.seating
    if vacancy.offered and vacancy.offered_at:
        if table.now - vacancy.offered_at < rules.offer_lasts:
            return
        table.tell(vacancy.offered, "offer_closed", stays_queued=False)
        table.note(ev.Declined(vacancy.offered.id))
    waiting = (member for member in seating.queue.values() if may_replace_in(table, member))
    free = [member for member in waiting if not seating.offered_to(member.id)]
    if len(table.living) <= ENDGAME and vacancy.why != "moderator":
        _ask_moderator(table, occupant, vacancy, "endgame")
    elif free:
        table.note(ev.Offered(occupant.seat, free[0]))
        url = table.record.threads[0].url
        table.tell(free[0], "offer", lasts=rules.offer_lasts, url=url)
        _ask_to_write_first(table, free[0])
    elif rules.synth_stand_ins and not occupant.synth:
        stand_in(table, occupant)
    elif _ask_moderator(table, occupant, vacancy, "empty queue") and table.first_time(
        "wanted", table.record.public.phase
    ):
        table.post("wanted", Rank.COUNT)


def _ask_to_write_first(table: Table, member: Member) -> None:
    """Or an offer that the bot may not send would run out unseen."""
    silent = table.traits.needs_consent and member.id not in table.record.seating.consented
    if silent and table.first_time("write first", member.id):
        table.post("write_first", Rank.COUNT, name=member.name)


def _ask_moderator(table: Table, occupant: Occupant, vacancy: Vacancy, why: str) -> bool:
    fresh = table.first_time("ask", vacancy.since, why)
    if fresh:
        table.tell_moderators("no_newcomer", name=occupant.name, why=why)
    return fresh


def _leave_time(table: Table) -> None:
    public, sitting = table.record.public, table.sitting
    if not sitting.deadline or public.decided:
        return
    least = table.settings.activity.newcomer_time
    if public.stage.seconds is not None:
        least = min(least, timekeeping.stage_length(table))
    now = sitting.halted or table.now
    if now < sitting.deadline < now + least:
        timekeeping.move_deadline(table, timekeeping.deadline_after(now, least), "newcomer")
