"""Works out what the rules post tells everyone about a setup's roles."""

import re
from collections import Counter
from functools import lru_cache
from typing import Literal

from modbot.engine import Effect, Role, Setup
from modbot.engine.abilities import Investigate

Stance = Literal["town", "scum", "harmless"]

_HARMFUL = {Effect.KILL, Effect.PRIME, Effect.REDIRECT}


class RoleFacts:
    """Says which of a setup's public roles are scum, and which can be claimed."""

    def __init__(self, setup: Setup) -> None:
        self.roles = list(setup.roles.values())
        sides = Counter(role.side for role in self.roles if not role.team)
        self.town = sides.most_common(1)[0][0]
        """The side of the uninformed majority."""
        self.hated = max(role.hated for role in self.roles)
        self.named: dict[str, Role] = {}
        """The roles by each of their names, case folded. A shared name gives the usual card."""
        for role in self.roles:
            for name in (role.card.role, *role.aliases):
                self.named.setdefault(name.casefold(), role)
        self._by_card = {str(role.card): role for role in self.roles}

    def stance(self, role: Role) -> Stance:
        """Return whether the role is town, scum or a harmless third party."""
        if role.side == self.town:
            return "town"
        effects = {ability.effect for ability in role.abilities}
        dangerous = effects & _HARMFUL and Effect.PROTECT not in effects
        return "scum" if role.team or dangerous else "harmless"

    def flipped(self, flip: str) -> Role | None:
        """Return the public role that a flip shows, if there is one."""
        return self._by_card.get(flip)

    def stance_of_flip(self, flip: str) -> Stance:
        """Return the stance of any flip, even a moderator's own or an unlisted faction's."""
        if role := self.flipped(flip):
            return self.stance(role)
        return "town" if re.search("town|vanilla|village", flip, re.IGNORECASE) else "scum"

    def guilt_of(self, name: str) -> float:
        """Return -1 if only town show as the named role, up to 1 if only scum do."""
        alike = [role for role in self.roles if (role.appears_as or role.card).role == name]
        signs = [{"town": -1, "scum": 1, "harmless": 0}[self.stance(role)] for role in alike]
        return sum(signs) / len(signs) if signs else 0

    def fake_claims(self) -> list[Role]:
        """Return the Town roles that are safe to fake, since nobody can ask for proof."""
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
    """Return the kinds of result that the role gets."""
    checks = (ability for ability in role.abilities if isinstance(ability, Investigate))
    return {reading.kind for check in checks for reading in check.investigations}
