"""A player's order, from its words to the engine. Every refusal is private."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from modbot.engine import Order, Refused
from modbot.engine.events import Died
from modbot.host import announcing
from modbot.host import events as ev
from modbot.host.seating import Occupant
from modbot.host.sitting import Ballot
from modbot.host.table import Table
from modbot.orders import forms_of, is_public, spell, to_order
from parsers.errors import ParseError
from parsers.orders import Ambiguous, Command, Malformed, Reading, read_orders
from parsers.posts import Post
from parsers.requests import Requests, read_requests


@dataclass(frozen=True, slots=True)
class Receipt:
    what: str
    refusal: str | None = None
    of_an_order: bool = False


def take_privately(table: Table, sender: Occupant, reading: Reading, at: datetime) -> Receipt:
    match reading:
        case Malformed(verb, problem):
            return Receipt(verb, problem, of_an_order=True)
        case Ambiguous(verb, text, candidates):
            names = " or ".join(table.seats[seat].name for seat in candidates)
            problem = f'"{text}" could be {names}; send it again with the full name'
            return Receipt(verb, problem, of_an_order=True)
    order = to_order(reading, table.record.setup)
    if is_public(order, table.record.setup) and table.record.public.stage.name != "twilight":
        return Receipt(order.verb, "that counts only in the thread, in bold", of_an_order=True)
    return give(table, sender, order, at)


def take_from_thread(table: Table, author: Occupant, post: Post, requests: Requests) -> None:
    """Reveals, verdicts and twilight orders. Anything else in bold is just talk."""
    if not (table.playing and table.may_act(author)):
        return
    orders = _public_orders(table, author, requests.declared)
    receipts = [give(table, author, order, post.time, post.id) for order in orders]
    if not orders:
        names, legal = table.record.seating.names, table.record.game.legal_orders
        receipts = [
            Receipt(spell(order, names), "it was inside a sentence; give it a line of its own")
            for order in _public_orders(table, author, requests.stressed)[-1:]
            if order in legal(author.seat)
        ]
    if refused := [receipt for receipt in receipts if receipt.refusal]:
        table.tell(author.member, "receipt", receipts=refused, orders=None)


def queued_orders(table: Table) -> list[Ballot]:
    """A verdict or a reveal that was posted in time, and awaits the board's approval."""
    held = []
    for post in table.queued:
        author = table.record.seating.occupant(post.author_id)
        if not (
            author and table.may_act(author) and post.time and table.sitting.runs_at(post.time)
        ):
            continue
        with suppress(ParseError):
            if _public_orders(table, author, read_requests(post.html).declared):
                held.append(Ballot(author.seat, post.time, post.id, doubt=()))
    return [ballot for ballot in held if ballot.post not in table.sitting.voided]


def _public_orders(table: Table, author: Occupant, runs: Sequence[str]) -> list[Order]:
    setup, public = table.record.setup, table.record.public
    in_twilight = public.stage.name == "twilight" and author.seat == public.accused
    orders = (
        to_order(reading, setup)
        for run in runs
        for reading in read_orders(run, forms_of(setup), table.roster, sender=author.seat)
        if isinstance(reading, Command)
    )
    return [order for order in orders if in_twilight or is_public(order, setup)]


def give(
    table: Table, sender: Occupant, order: Order, at: datetime | None, post: str | None = None
) -> Receipt:
    """With no time, the order is the moderator's entry, which no deadline stops."""
    spelled = spell(order, table.record.seating.names)
    try:
        if not table.playing:
            raise Refused("the game is over")
        if at and (reason := _untimely(table, at)):
            raise Refused(reason)
        if _needs_approval(table, sender, order):
            table.note(ev.Deferred(sender.seat, order), at, post)
        else:
            events = table.play(lambda game: game.order(sender.seat, order), at, post)
            announcing.interrupt(table, events)
    except Refused as refusal:
        return Receipt(spelled, str(refusal), of_an_order=True)
    return Receipt(spelled, of_an_order=True)


def _untimely(table: Table, at: datetime) -> str | None:
    sitting, phase = table.sitting, table.record.public.phase
    if sitting.expired(at):
        return f"it came after the deadline of {phase}"
    # A role's choice may be made while the other roles are still going out.
    if phase.kind != "pregame" and not sitting.runs_at(at):
        return f"it came before {phase} opened; if you mean it for {phase}, send it again"
    return None


def _needs_approval(table: Table, sender: Occupant, order: Order) -> bool:
    if table.settings.trust != "approve" or table.record.public.phase.kind != "day":
        return False
    events = table.record.rehearsal().order(sender.seat, order)
    flips = any(isinstance(event, Died) for event in events)
    if flips and table.sitting.deferred:
        raise Refused("an order of this kind already waits for the moderator")
    return flips
