"""The players that a moderator's order names."""

from modbot.engine.tally import NO_LYNCH
from modbot.errors import InputError
from modbot.files import nearest
from modbot.host.seating import Occupant
from modbot.host.table import Table

_NOBODY = ("no lynch", "no elimination", "nobody", "no one")


def player(table: Table, name: str) -> Occupant:
    """By their full name, since some of these orders cannot be taken back."""
    typed = {name.casefold(), name.strip("@\"“”'").casefold()}
    for occupant in table.seats:
        if occupant.name.casefold() in typed or occupant.name.casefold().rstrip("!.") in typed:
            return occupant
    match = table.roster.match(name)
    names = table.record.seating.names
    guess = names[match.seats[0]] if match.seats else nearest(name, names)
    hint = f"Did you mean {guess}?" if guess else f"The players are {', '.join(names)}."
    raise InputError(f'Nobody playing is called "{name}". {hint}')


def living_player(table: Table, name: str) -> Occupant:
    occupant = player(table, name)
    if occupant not in table.living:
        raise InputError(f"{occupant.name} is dead.")
    return occupant


def candidate(table: Table, name: str) -> int:
    seated = name.casefold() in map(str.casefold, table.record.seating.names)
    if seated or name.casefold() not in _NOBODY:
        return living_player(table, name).seat
    if not table.record.setup.allows_no_lynch:
        raise InputError("In this setup a vote must name a player.")
    return NO_LYNCH
