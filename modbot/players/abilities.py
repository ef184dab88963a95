"""Answers the questions about an ability that both kinds of computer player ask."""

from functools import lru_cache

from modbot.engine import Ability, Effect, Role
from modbot.engine.abilities import Watch
from modbot.players.alignment import is_scum
from modbot.setups.normal.model import FACTIONAL, NormalRole

_TELLS_ITS_TARGET = frozenset(
    (
        *("Fruit Vendor", "Friendly Neighbor", "Messenger", "Neighborizer", "Security Guard"),
        *("Loud", "Announcing"),
    )
)
_MOST_TELLING = (Effect.KILL, Effect.INVESTIGATE, Effect.BLOCK, Effect.PROTECT)


@lru_cache(maxsize=1024)
def powers_of(role: Role) -> tuple[Ability, ...]:
    """Return the role's abilities, with a Combined order replaced by those that it joins."""
    return tuple(part for ability in role.abilities for part in parts_of(ability))


def parts_of(ability: Ability) -> tuple[Ability, ...]:
    """Return the abilities that a Combined order joins, or else the ability alone."""
    return ability.joined if ability.joined and not ability.role else (ability,)


def main_part(ability: Ability) -> Ability:
    """Return the part of an order that decides whom to aim it at."""
    parts = parts_of(ability)
    return next((p for effect in _MOST_TELLING for p in parts if p.effect is effect), parts[0])


def is_boosted(ability: Ability) -> bool:
    """Return whether the order is a kill with a Strongman, Juggernaut or Ninja added to it."""
    return bool(ability.joined and ability.role)


def is_compulsive(ability: Ability) -> bool:
    """Return whether the ability acts even with no order, so that its holder had better aim it."""
    return any("Compulsive" in part.modifiers for part in parts_of(ability))


def watches(ability: Ability) -> bool:
    """Return whether the ability sees who comes to its target, and so suits a likely victim."""
    return isinstance(ability, Watch) or "WATCH" in (ability.verb, *ability.other_verbs)


def tells_its_target(ability: Ability) -> bool:
    """Return whether the target is told of the action, and so can say whether it worked."""
    return not _TELLS_ITS_TARGET.isdisjoint((ability.role, *ability.modifiers))


def tests_alignment(ability: Ability) -> bool:
    """Return whether a modifier makes a Town player's action work as an investigation."""
    if "Loyal" in ability.modifiers or "Disloyal" in ability.modifiers:
        return bool(ability.investigations) or tells_its_target(ability)
    return "Weak" in ability.modifiers


def is_pointless(role: Role, ability: Ability) -> bool:
    """Return whether using the ability could only hurt the role's side, or do nothing."""
    ability = main_part(ability)
    if not is_scum(role):
        loyal_kill = ability.effect is Effect.KILL and "Loyal" in ability.modifiers
        return loyal_kill or ability.role == "Framer"
    if ability.effect is Effect.PROTECT and ability.role:
        return role.side == "Serial Killer" or "Disloyal" in ability.modifiers
    return "Loyal" in ability.modifiers and bool(ability.arity)


def has_one_order(role: Role, multitasking: bool) -> bool:
    """Return whether making a factional kill can cost a Normal role its other orders."""
    if not isinstance(role, NormalRole):
        return False
    # A Jack-of-all-Trades' Strongman is also its one trade of the night.
    keys = {ability.key for ability in role.abilities} - {FACTIONAL}
    boosts = (ability.joined[-1] for ability in role.abilities if is_boosted(ability))
    return not (multitasking or role.multitasking) or any(boost.key in keys for boost in boosts)
