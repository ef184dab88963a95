"""Decides when a Random Any game is over, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from modbot.engine import Majority, Role, threshold
from modbot.setups.random_any.roles import FAMILIES, KILLERS

BEATS = {"Mafia": "Terrorist", "Terrorist": "Triad", "Triad": "Mafia"}
BYSTANDERS = {"Witch", "Survivor", "Jester", "Executioner"}


class Ending(NamedTuple):
    """Names the side that has won, or None if no side has."""

    side: str | None


def ending(living: Sequence[Role], votes: int) -> Ending | None:
    """Return how the game ends with these players alive, who hold `votes` votes in all."""
    sides = [role.side for role in living]
    needed = threshold(votes, Majority.FIFTY_ONE_PERCENT)
    for bloc in (*FAMILIES, "Cult"):
        if sides.count(bloc) >= needed:
            return Ending(bloc)
    contenders = set(sides) - BYSTANDERS
    if len(living) == 2 and len(contenders.intersection(FAMILIES)) == 2:
        return _duel(*living)
    if contenders == {"Town"} and "Witch" not in sides:
        return Ending("Town")
    if len(contenders) == 1 and contenders.issubset(KILLERS):
        return Ending(contenders.pop())
    return None if contenders else Ending(None)


def _duel(one: Role, other: Role) -> Ending | None:
    if _can_kill(one, other) != _can_kill(other, one):
        return None
    return Ending(one.side if BEATS[one.side] == other.side else other.side)


def _can_kill(attacker: Role, victim: Role) -> bool:
    return "KILL" in attacker.by_verb and victim.card.role not in ("Godfather", "Consort")
