"""Orders about players: their seats, warnings, orders and deaths."""

from itertools import count, islice

from modbot.engine.events import Died
from modbot.errors import InputError
from modbot.host import activity, announcing, opening, ordering, replacement
from modbot.host import events as ev
from modbot.host.rulings.naming import living_player, player
from modbot.host.seating import synth
from modbot.host.table import Table
from modbot.orders import forms_of, to_order
from parsers.orders import Command, read_orders


def order(table: Table, name: str, text: str) -> str:
    occupant, setup = player(table, name), table.record.setup
    cards = [str(card) for card in setup.cards()]
    readings = read_orders(text, forms_of(setup), table.roster, cards, sender=occupant.seat)
    if len(readings) != 1 or not isinstance(readings[0], Command):
        raise InputError("Give one order, as the player would, with full names.")
    receipt = ordering.give(table, occupant, to_order(readings[0], setup), at=None)
    if receipt.refusal:
        raise InputError(f"{receipt.what} is refused: {receipt.refusal}.")
    table.tell(occupant.member, "entered", order=receipt.what)
    return f"Entered for {occupant.name}: {receipt.what}"


def replace(table: Table, name: str) -> str:
    occupant = living_player(table, name)
    replacement.vacate(table, occupant, "moderator")
    return f"{occupant.name} is out, and the seat goes on offer."


def replace_with(table: Table, name: str, account: str) -> str:
    occupant = living_player(table, name)
    if account.casefold() == "synth":
        if table.settings.manual:
            raise InputError("A synth cannot play a manual game's roles.")
        replacement.stand_in(table, occupant)
        return f"A synth holds {occupant.name}'s seat until a person is found."
    _invite(table, occupant.seat, account)
    return f"{account} takes over from {occupant.name} once the forum confirms the account."


def queue(table: Table, account: str) -> str:
    if None in table.record.seating.invited:
        raise InputError("One account is still being looked up. Send this again in a minute.")
    _invite(table, None, account)
    return f"{account} joins the queue once the forum confirms the account."


def fill(table: Table) -> str:
    wanted = opening.open_seats(table)
    if not wanted or table.settings.manual:
        raise InputError("There is no open seat that a synth could take.")
    seated = (member.name for member in table.record.seating.signed_up.values())
    taken = {*table.settings.synths, *seated}
    for name in islice((name for n in count(1) if (name := f"Synth {n}") not in taken), wanted):
        table.note(ev.SignedUp(synth(name)))
    return f"Synths take the {wanted} open seats."


def warn(table: Table, name: str, reason: str) -> str:
    occupant = living_player(table, name)
    activity.warn(table, ev.Warned(occupant.seat, "warning", reason, "moderator"))
    return f"{occupant.name} is warned."


def pardon(table: Table, name: str) -> str:
    occupant = player(table, name)
    table.note(ev.Pardoned(occupant.seat))
    if occupant.vacancy:
        replacement.keep(table, occupant)
    table.tell(occupant.member, "pardoned")
    return f"{occupant.name}'s slate is clean."


def modkill(table: Table, name: str) -> str:
    occupant = living_player(table, name)
    if table.settings.manual:
        raise InputError(f"In a manual game, send `kill {occupant.name} as FLIP`.")
    announcing.interrupt(table, table.play(lambda game: game.remove(occupant.seat)))
    return f"{occupant.name} is modkilled."


def kill(table: Table, name: str, flip: str) -> str:
    occupant = living_player(table, name)
    if not table.settings.manual:
        raise InputError(f"Only a manual game takes flips by hand. Did you mean `modkill {name}`?")
    public = table.record.public
    if public.decided or table.sitting.expired(table.now) or public.phase.kind == "night":
        table.note(ev.DeathEntered(occupant.seat, flip))
        return f"{occupant.name} dies as {flip} when you `approve` the end of this phase."
    announcing.interrupt(table, table.play(lambda game: game.remove(occupant.seat, flip)))
    return f"{occupant.name} is dead, as {flip}."


def spare(table: Table, name: str) -> str:
    occupant = living_player(table, name)
    if not table.settings.manual:
        raise InputError("Only a manual game takes deaths by hand.")
    table.note(ev.DeathEntered(occupant.seat, None))
    return f"{occupant.name} lives."


def winners(table: Table, names: str) -> str:
    listed = [] if names.casefold() == "nobody" else names.split(",")
    seats = [player(table, name.strip()).seat for name in listed]
    entered = table.entered_deaths
    events = [*table.play(lambda game: game.settle(entered))] if entered else []
    deaths = [event for event in events if isinstance(event, Died)]
    announcing.interrupt(table, [*deaths, *table.play(lambda game: game.end(seats))])
    return "The game is over."


def _invite(table: Table, seat: int | None, account: str) -> None:
    table.missing.discard(account.casefold())
    table.note(ev.Invited(seat, account))
