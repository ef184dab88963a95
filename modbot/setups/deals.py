"""Reads a deal that somebody wrote down: a scenario's players, or a game file's [deal]."""

from collections.abc import Mapping

from modbot.engine import Card, Draw, Role, Seat, Setup
from modbot.errors import InputError
from modbot.files import choose
from parsers.spelling import account_key

MAX_PLAYERS = 100


def read_deal(setup: Setup, table: Mapping[str, object], place: str) -> list[Draw]:
    """Return the deal in `table`, which maps each name, in seat order, to its card."""
    if len(table) > MAX_PLAYERS:
        raise InputError(f"{place}: a game seats {MAX_PLAYERS} players at most")
    names = list(table)
    _refuse_namesakes(names, place)
    deal, errors = [], []
    for name, entry in table.items():
        try:
            deal.append(_draw(setup, names, name, entry, f"{place}.{name}"))
        except InputError as error:
            errors.append(str(error))
    if errors:
        raise InputError("\n".join(errors))
    holders: dict[str, str] = {}
    for name, draw in zip(names, deal, strict=True):
        first = holders.setdefault(draw.card.role, name)
        if first != name and setup.role(draw.card).unique:
            raise InputError(
                f"{place}.{name}: {setup.title} has one {draw.card.role} at most, "
                f"and that is {first}; choose another role"
            )
    return deal


def _refuse_namesakes(names: list[str], place: str) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if not name.strip():
            raise InputError(f"{place}: a player has no name; give them one")
        first = seen.setdefault(account_key(name), name)
        if first != name:
            raise InputError(f'{place}.{name}: "{first}" is already seated; rename one of them')


def _draw(setup: Setup, names: list[str], name: str, entry: object, place: str) -> Draw:
    given = entry if isinstance(entry, Mapping) else {"card": entry}
    fields = {choose(key, ("card", "target", "ability"), place): str(given[key]) for key in given}
    if "card" not in fields or not all(isinstance(value, str) for value in given.values()):
        sample = setup.cards()[0]
        raise InputError(
            f'{place}: write a card in quotes, as "{sample}" or {{ card = "{sample}" }}'
        )
    card = _card(setup, fields["card"], place)
    role = setup.role(card)
    target = ability = None
    if "target" in fields:
        target = _target(role, names, name, fields["target"], f"{place}.target")
    if "ability" in fields:
        if not role.variants:
            raise InputError(f"{place}.ability: the {card.role} is dealt none; remove the key")
        ability = choose(fields["ability"], role.variants, f"{place}.ability")
    return Draw(card, target, ability)


def _card(setup: Setup, text: str, place: str) -> Card:
    try:
        return setup.card_named(text)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _target(role: Role, names: list[str], owner: str, text: str, place: str) -> Seat:
    if not role.needs_target:
        raise InputError(f"{place}: the {role.card.role} is dealt none; remove the key")
    target = choose(text, names, place)
    if target == owner:
        raise InputError(f"{place}: nobody is their own target; name another player")
    return names.index(target)
