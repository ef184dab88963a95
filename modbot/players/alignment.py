"""Sorts the roles of any setup into Town, scum and harmless third parties."""

from functools import lru_cache
from typing import Literal

from modbot.engine import Card, Role, Setup

Stance = Literal["town", "scum", "harmless"]

TOWN_SIDES = ("Town", "Harmony")
HARMLESS_SIDES = ("Jester", "Executioner", "Survivor", "Alchemist")
VANILLA_ROLES = ("Vanilla Townie", "Citizen")


def in_faction(role: Role) -> bool:
    """Return whether the role is in a scum faction.

    Test this before a side's name, since a classic faction may be called anything.
    """
    return role.team == role.side


def is_town(role: Role) -> bool:
    """Return whether the role wins with the uninformed majority."""
    return role.side in TOWN_SIDES and not in_faction(role)


def is_scum(role: Role) -> bool:
    """Return whether the Town must be rid of the role to win."""
    return in_faction(role) or role.side not in TOWN_SIDES + HARMLESS_SIDES


def stance_of(role: Role) -> Stance:
    """Return whether the role is town, scum or a harmless third party."""
    return "town" if is_town(role) else "scum" if is_scum(role) else "harmless"


def is_power(role: Role) -> bool:
    """Return whether the role is a Town power role."""
    return is_town(role) and role.card.role not in VANILLA_ROLES


def is_traitor(role: Role) -> bool:
    """Return whether the role wins with a team that it is not a member of."""
    return any(part.role == "Traitor" for part in role.card.parts)


def is_godfather(role: Role) -> bool:
    """Return whether investigations show the role with a false alignment."""
    return role.appears_as is not None and role.appears_as.alignment != role.card.alignment


@lru_cache(maxsize=1)
def scum_cards(setup: Setup) -> list[Card]:
    """Return the setup's public scum cards."""
    return [card for card, role in setup.roles.items() if is_scum(role)]


def wins_as_a_side(role: Role) -> bool:
    """Return whether the role's side can win alone, unlike a Jester or a Survivor."""
    return in_faction(role) or role.side not in (*HARMLESS_SIDES, "Witch")
