"""Answering private messages."""

import sqlite3
from collections.abc import Sequence
from datetime import timedelta

from modbot.forums.protocol import Member
from modbot.host import activity, briefing, moderating, ordering, replacement, teams
from modbot.host import events as ev
from modbot.host.faults import log_fault
from modbot.host.ordering import Receipt
from modbot.host.outgoing import Rank
from modbot.host.seating import Occupant
from modbot.host.table import Table
from modbot.orders import forms_of
from modbot.store.letters import Letter
from parsers.errors import ParseError
from parsers.orders import Command, Form, Reading, read_orders
from parsers.requests import absence_end

LONGEST_FORWARD = 4000
VOTE = "LYNCH"
COMMANDS = (
    Form("STATUS"),
    Form("HELP"),
    Form("CONFIRM", aliases=("CONFIRMED", "CONFIRMING")),
    Form("ACCEPT"),
    Form("DECLINE"),
    Form("REPLACE OUT"),
    Form("REPORT", "{text}"),
    Form("CHAT", "{text}"),
    Form("V/LA", "{text}", ("VLA",)),
    Form("BACK"),
    Form("END NIGHT"),
    Form(VOTE, "{player}", ("VOTE", "ELIMINATE")),
)


def take_letter(table: Table, letter: Letter) -> None:
    sender = Member(letter.sender_id, letter.sender)
    try:
        with table.transaction():
            _answer(table, sender, letter)
    except sqlite3.Error:
        raise
    except Exception as error:
        if not isinstance(error, ParseError):
            log_fault(f"{table.id}: a private message", error)
        why = str(error) if isinstance(error, ParseError) else "a fault in modbot"
        if _may_reply(table, letter):
            table.tell(sender, "unreadable", why=why)
            table.tell_moderators("unreadable", author=sender.name, url=None, why=why)
    table.store.letters.answered(letter.number)


def _answer(table: Table, sender: Member, letter: Letter) -> None:
    occupant = table.record.seating.occupant(sender.id)
    moderator = table.is_moderator(sender)
    if moderator and (occupant is None or letter.text.casefold().startswith("mod ")):
        with table.as_of(letter.time):
            moderating.take_letter(table, sender, letter.text, reply=_may_reply(table, letter))
    elif occupant is None:
        _answer_the_waiting(table, sender, letter)
    elif table.playing and table.may_act(occupant):
        _answer_player(table, occupant, letter)


def _answer_the_waiting(table: Table, sender: Member, letter: Letter) -> None:
    """From someone signed up, or in the queue."""
    verbs = {r.verb for r in read_orders(letter.text, COMMANDS, table.roster)}
    seating = table.record.seating
    offered, listed = seating.offered_to(sender.id), sender.id in seating.queue | seating.signed_up
    if offered and verbs & {"ACCEPT", "DECLINE"} in ({"ACCEPT"}, {"DECLINE"}):
        replacement.answer_offer(table, sender, accepts="ACCEPT" in verbs)
    elif listed and _may_reply(table, letter):
        table.tell(sender, "waiting", offered=bool(offered))


def _answer_player(table: Table, occupant: Occupant, letter: Letter) -> None:
    setup = table.record.setup
    cards = [str(card) for card in setup.cards()]
    forms = (*forms_of(setup), *COMMANDS)
    readings = read_orders(letter.text, forms, table.roster, cards, sender=occupant.seat)
    if not any(reading.verb == "REPLACE OUT" for reading in readings):
        replacement.welcome_back(table, occupant)
    talkative = not _may_reply(table, letter)
    if collected := _is_a_night_action(table, letter, readings):
        readings = [reading for reading in readings if reading.verb != VOTE]
        table.note(ev.Collected(occupant.seat, letter.number), letter.time)
    receipts = [_obey(table, occupant, r, letter, talkative=talkative) for r in readings]
    # Before the role is out, a bare greeting is only the leave to write that some forums need.
    chatter = not readings and (occupant.briefed or not table.traits.needs_consent)
    if (collected or chatter) and not talkative:
        _pass_on(table, occupant, letter, collected=collected)
    told = [receipt for receipt in receipts if receipt]
    if not talkative and told:
        _send_receipts(table, occupant, told)
    elif talkative and table.first_time("hush", occupant.member.id, f"{letter.time:%F %H}"):
        table.tell(occupant.member, "hush", limit=table.settings.activity.replies_per_hour)


def _obey(
    table: Table, occupant: Occupant, reading: Reading, letter: Letter, *, talkative: bool
) -> Receipt | None:
    if reading.verb == VOTE:
        return Receipt("A vote", refusal="votes count only in the thread, in bold")
    if not isinstance(reading, Command) or all(reading.verb != form.verb for form in COMMANDS):
        return ordering.take_privately(table, occupant, reading, letter.time)
    match reading.verb:
        case "CONFIRM":
            return _confirm(table, occupant)
        case "REPLACE OUT":
            replacement.vacate(table, occupant, "asked")
        case "END NIGHT":
            return _ask_for_dawn(table, occupant)
        case "BACK":
            table.note(ev.Away(occupant.seat, letter.time), letter.time)
            return Receipt("BACK")
        case _ if not talkative:
            return _converse(table, occupant, reading, letter)
    return None


def _converse(table: Table, occupant: Occupant, command: Command, letter: Letter) -> Receipt | None:
    """The commands that cost messages, and so stop at the sender's limit."""
    match command.verb:
        case "STATUS":
            _send_status(table, occupant)
        case "HELP":
            table.tell(occupant.member, "help", rules=table.settings.rules)
        case "V/LA":
            activity.declare_absence(table, occupant, absence_end(command.text), letter.time)
        case "CHAT":
            return Receipt("CHAT", refusal=teams.relay(table, occupant, command.text))
        case "REPORT":
            text = command.text[:LONGEST_FORWARD]
            table.tell_moderators("report", name=occupant.name, text=text)
            return Receipt("REPORT", refusal=None if table.confidants else "nobody reads reports")
        case _:
            return Receipt(command.verb, refusal="no seat is on offer to you")
    return None


def _send_status(table: Table, occupant: Occupant) -> None:
    record = table.record
    table.tell(
        occupant.member,
        "status",
        occupant=occupant,
        owes=occupant in activity.owing(record),
        patience=max(activity.patience_left(record, occupant, table.now), timedelta()),
        next_step=activity.next_rung(record, occupant) if occupant.chased else "prod",
        away=occupant.away_until(table.now),
        **briefing.dossier(record, occupant.seat),
    )


def _confirm(table: Table, occupant: Occupant) -> Receipt:
    if not occupant.briefed:
        return Receipt("CONFIRM", refusal="your role is on its way; confirm once you have read it")
    if not occupant.confirmed:
        table.note(ev.Confirmed(occupant.seat))
    return Receipt("CONFIRM")


def _ask_for_dawn(table: Table, occupant: Occupant) -> Receipt:
    if not table.settings.rules.early_night:
        return Receipt("END NIGHT", refusal="nights always run their full time in this game")
    if table.record.public.phase.kind != "night":
        return Receipt("END NIGHT", refusal="it is not night")
    table.note(ev.AskedForDawn(occupant.seat))
    return Receipt("END NIGHT")


def _is_a_night_action(table: Table, letter: Letter, readings: Sequence[Reading]) -> bool:
    """In a manual game the bot cannot tell, so anything more than a bare command may be."""
    at_night = table.record.public.phase.kind == "night" and not table.sitting.expired(letter.time)
    bare = [reading.verb for reading in readings] == [letter.text.strip(" /.!\n").upper()]
    return table.settings.manual and at_night and not bare


def _pass_on(table: Table, occupant: Occupant, letter: Letter, *, collected: bool) -> None:
    """What the bot does not act on is for the moderator."""
    table.tell_moderators(
        "forward", name=occupant.name, text=letter.text[:LONGEST_FORWARD], url=None
    )
    table.tell(
        occupant.member,
        "no_order",
        collected=collected,
        forwarded=bool(table.confidants),
        orders=briefing.standing_orders(table.record, occupant.seat),
    )


def _send_receipts(table: Table, occupant: Occupant, receipts: Sequence[Receipt]) -> None:
    if receipts == [Receipt("CONFIRM")]:
        # A whole table's worth comes at once, and would hold up mail that matters for minutes.
        text = table.say("messages/receipt", receipts=receipts, orders=None)
        table.write(occupant.member, text, Rank.COURTESY, table.subject)
        return
    about_orders = any(receipt.of_an_order for receipt in receipts)
    at_night = table.playing and table.record.public.phase.kind == "night"
    orders = (
        briefing.standing_orders(table.record, occupant.seat) if about_orders and at_night else None
    )
    table.tell(occupant.member, "receipt", receipts=receipts, orders=orders)


def _may_reply(table: Table, letter: Letter) -> bool:
    since = letter.time - timedelta(hours=1)
    recent = table.store.letters.count_from(table.settings.login, letter.sender_id, since)
    return recent < table.settings.activity.replies_per_hour
