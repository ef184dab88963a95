"""What anyone can work out from a setup's rules post: who is a threat, and what can be claimed."""

import re
from collections import Counter
from functools import lru_cache
from typing import Literal

from modbot.engine import Effect, Role, Setup
from modbot.engine.abilities import Investigate

Stance = Literal["town", "scum", "harmless"]

_HARMFUL = {Effect.KILL, Effect.PRIME, Effect.REDIRECT}


class RoleFacts:
    def __init__(self, setup: Setup) -> None:
        self.roles = list(setup.roles.values())
        sides = Counter(role.side for role in self.roles if not role.team)
        self.town = sides.most_common(1)[0][0]
        """The side of the uninformed majority."""
        self.hated = max(role.hated for role in self.roles)
        self.named: dict[str, Role] = {}
        """By each name of a role, case folded. A name that several cards share is the usual one."""
        for role in self.roles:
            for name in (role.card.role, *role.aliases):
                self.named.setdefault(name.casefold(), role)
        self._by_card = {str(role.card): role for role in self.roles}

    def stance(self, role: Role) -> Stance:
        if role.side == self.town:
            return "town"
        effects = {ability.effect for ability in role.abilities}
        dangerous = effects & _HARMFUL and Effect.PROTECT not in effects
        return "scum" if role.team or dangerous else "harmless"

    def flipped(self, flip: str) -> Role | None:
        return self._by_card.get(flip)

    def stance_of_flip(self, flip: str) -> Stance:
        """A moderator's own flips, and a classic game's other factions, are in no catalogue."""
        if role := self.flipped(flip):
            return self.stance(role)
        return "town" if re.search("town|vanilla|village", flip, re.IGNORECASE) else "scum"

    def guilt_of(self, name: str) -> float:
        """From -1, if only the town show as this role, to 1 if only scum do."""
        alike = [role for role in self.roles if (role.appears_as or role.card).role == name]
        signs = [{"town": -1, "scum": 1, "harmless": 0}[self.stance(role)] for role in alike]
        return sum(signs) / len(signs) if signs else 0

    def covers(self) -> list[Role]:
        """Town roles that a liar can claim, since nobody can ask for proof."""
        return [
            role
            for role in self.roles
            if role.side == self.town
            and not (role.team or role.unique)
            and not any(ability.public and ability.at_once for ability in role.abilities)
        ]


@lru_cache(maxsize=16)
def role_facts_of(setup: Setup) -> RoleFacts:
    return RoleFacts(setup)


def readings(role: Role) -> set[str]:
    """The kinds of result that the role is told."""
    checks = (ability for ability in role.abilities if isinstance(ability, Investigate))
    return {reading.kind for check in checks for reading in check.readings}
