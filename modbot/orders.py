"""Converts between what players type and the engine's orders."""

from collections.abc import Sequence
from functools import cache

from modbot.engine import Ability, Card, Order, Setup
from modbot.errors import InputError
from modbot.setups import SETUP_IDS, load_setup
from parsers.orders import Command, Form


def forms_of(setup: Setup) -> list[Form]:
    """Return every order but the votes. They are the same for each seat, so nothing leaks."""
    by_verb: dict[str, list[Ability]] = {}
    for ability in setup.all_abilities():
        for verb in (ability.verb, *ability.other_verbs):
            by_verb.setdefault(verb, []).append(ability)
    return [*(_form(verb, abilities) for verb, abilities in by_verb.items()), Form("PASS")]


def card_spellings(setup: Setup) -> list[str]:
    """Return what may stand for {card}: each card in full, and each role alone."""
    cards = setup.cards()
    return [*map(str, cards), *dict.fromkeys(card.role for card in cards)]


def to_order(command: Command, setup: Setup) -> Order:
    """Return the engine's order for one that was parsed."""
    targets, by = command.players, None
    if "BY" in command.keywords:
        targets, by = targets[:-1], targets[-1]
    powers = {ability.keyword for ability in setup.all_abilities()}
    keyword = next((word for word in command.keywords if word in powers), "")
    return Order(command.verb, targets, keyword, by, _card(command.card, setup), command.text)


def spell(order: Order, names: Sequence[str]) -> str:
    """Return the order as a player would type it."""
    pattern = _patterns().get((order.verb, order.card is not None), "").replace("{player}", "{}")
    targets = [names[seat] for seat in order.targets]
    words = (
        order.verb,
        pattern.format(*targets, players=", ".join(targets), card=order.card, text=order.text),
        order.keyword,
        "" if order.by is None else f"BY {names[order.by]}",
    )
    return " ".join(word for word in words if word)


def is_public(order: Order, setup: Setup) -> bool:
    """Return whether the order is posted in the thread."""
    return any(ability.public and ability.verb == order.verb for ability in setup.all_abilities())


@cache
def _patterns() -> dict[tuple[str, bool], str]:
    """Return each verb's pattern. It is the same in every setup, but one may add a card."""
    abilities = (ability for id in SETUP_IDS for ability in load_setup(id).all_abilities())
    return {
        (v, "{card}" in a.pattern): a.pattern for a in abilities for v in (a.verb, *a.other_verbs)
    }


def _form(verb: str, abilities: list[Ability]) -> Form:
    parts = [abilities[0].pattern.replace("{players}", "{player} [{player}] [{player}]")]
    if keywords := "|".join(dict.fromkeys(a.keyword for a in abilities if a.keyword)):
        parts.append(keywords if all(a.keyword for a in abilities) else f"[{keywords}]")
    if any(ability.delegable for ability in abilities):
        parts.append("[BY {player}]")
    aliases = dict.fromkeys(alias for a in abilities if a.verb == verb for alias in a.aliases)
    return Form(verb, " ".join(parts).strip(), tuple(aliases))


def _card(text: str | None, setup: Setup) -> Card | None:
    """Return the named card, or None, for which the engine refuses the order."""
    try:
        return None if text is None else setup.card_named(text)
    except InputError:
        return None
