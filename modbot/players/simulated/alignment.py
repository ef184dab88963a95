"""What kind of player a role makes, in any setup."""

from functools import lru_cache

from modbot.engine import Card, Role, Setup

TOWN_SIDES = ("Town", "Harmony")
HARMLESS_SIDES = ("Jester", "Executioner", "Survivor", "Alchemist")
VANILLA_ROLES = ("Vanilla Townie", "Citizen")


def in_faction(role: Role) -> bool:
    """Asked before a side's name is, since a classic faction may be called anything."""
    return role.team == role.side


def is_town(role: Role) -> bool:
    return role.side in TOWN_SIDES and not in_faction(role)


def is_scum(role: Role) -> bool:
    """The Town cannot win while it lives."""
    return in_faction(role) or role.side not in TOWN_SIDES + HARMLESS_SIDES


def is_power(role: Role) -> bool:
    return is_town(role) and role.card.role not in VANILLA_ROLES


def is_godfather(role: Role) -> bool:
    return role.appears_as is not None and role.appears_as.alignment != role.card.alignment


@lru_cache(maxsize=1)
def scum_cards(setup: Setup) -> list[Card]:
    return [card for card, role in setup.roles.items() if is_scum(role)]


def wins_as_a_side(role: Role) -> bool:
    """The rest can only win beside somebody else."""
    return in_faction(role) or role.side not in (*HARMLESS_SIDES, "Witch")
