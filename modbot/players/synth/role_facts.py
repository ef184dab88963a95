"""Works out what the rules post tells everyone about a setup's roles."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from modbot.engine import Card, Effect, KeyedRng, Role, Setup
from modbot.errors import InputError
from modbot.players.abilities import powers_of
from modbot.players.alignment import Stance, is_town, stance_of
from modbot.setups.normal import NormalRules
from modbot.setups.normal.model import NormalRole
from modbot.setups.normal.roles import catalogue
from modbot.setups.normal.setup_file import FileSetup

_EASY_TO_FAKE = (Effect.PROTECT, Effect.BLOCK, Effect.INVESTIGATE)


class RoleFacts:
    """Says which roles can be claimed, and which can be in one game together.

    It reads only the public catalogue or table, and never a closed game's list.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.roles = list(setup.roles.values())
        self.hated = max(role.hated for role in self.roles)
        self._named: dict[str, Role] = {}
        for role in self.roles:
            for name in (role.card.role, *role.aliases):
                self._named.setdefault(name.casefold(), role)
        for role in self.roles if isinstance(setup, FileSetup) else ():
            # Where the only Cop is Macho, "Cop" means that one.
            self._named.setdefault(" ".join(p.role for p in role.card.parts).casefold(), role)
        self.last_words = set(self._named)
        """The names that a claim can end with, case folded. Modifiers may come before them."""
        if isinstance(setup, NormalRules):
            names = [
                name.casefold() for b in catalogue().values() for name in (b.name, *b.spellings)
            ]
            joined = (name.replace(" ", "") for name in names)
            self.last_words |= {*names, *joined, "vt", "townie", "vanilla", "goon"}
        self._by_card = {str(role.card): role for role in self.roles}
        self._lists = [Counter(map(str, cards)) for cards in _public_lists(setup)]

    def claimed(self, name: str) -> Role | None:
        """Return the role that a claim names. A name that cards share gives the usual card."""
        role = self._named.get(name.casefold())
        if not isinstance(self._setup, NormalRules) or (role and not self._setup.takes_role_list):
            return role
        # Nearly any Normal role can be Town, and whoever claims one means that.
        return (name.casefold() != "godfather" and self._read(f"Town {name}")) or self._read(name)

    def flipped(self, flip: str) -> Role | None:
        """Return the role that a flip shows, unless it is the moderator's own or unlisted."""
        role = self._by_card.get(flip)
        return role or (self._read(flip) if isinstance(self._setup, NormalRules) else None)

    def stance_of_flip(self, flip: str) -> Stance:
        """Return the stance of any flip, even a moderator's own or an unlisted faction's."""
        if role := self.flipped(flip):
            return stance_of(role)
        if re.match(r"(Mafia|Werewolf|Neutral) ", flip):
            return "scum"
        return "town" if re.search("town|vanilla|village", flip, re.IGNORECASE) else "scum"

    def rules_out(self, claim: Role, known: Iterable[str]) -> bool:
        """Return whether a claimed role cannot be in a game with the `known` cards."""
        cards, claimed = Counter(known), str(claim.card)
        if claim.unique and claimed in cards:
            return True
        if isinstance(self._setup, FileSetup) and not _has_role(self.roles, claim):
            return True
        lists = [whole for whole in self._lists if cards <= whole]
        if not (lists and claim.card.parts and claimed in self._by_card):
            return False
        return all(whole[claimed] <= cards[claimed] for whole in lists)

    def scum_left(self, flips: Iterable[str]) -> int | None:
        """Return how many scum have yet to flip, if every list of an open setup has as many."""
        dealt = {sum(self._is_scum(card) for card in whole.elements()) for whole in self._lists}
        return dealt.pop() - sum(map(self._is_scum, flips)) if len(dealt) == 1 else None

    def fake_claims(self) -> list[Role]:
        """Return the Town roles that are safe to fake, since nobody can ask for proof."""
        safe = [role for role in self.roles if is_town(role) and not _can_be_proved(role)]
        if not isinstance(self._setup, NormalRules):
            return safe
        # Most of a Normal game's Town is vanilla, so that is the likeliest lie.
        return safe + [role for role in safe if not role.card.parts] * (len(safe) // 2)

    def _is_scum(self, flip: str) -> bool:
        return self.stance_of_flip(flip) == "scum"

    def _read(self, text: str) -> Role | None:
        try:
            role = self._setup.role(self._setup.card_named(text))
        except InputError:
            return None
        # Knowing a role of the moderator's own would show that the list has it.
        return None if role.own_roles else role


@lru_cache(maxsize=16)
def role_facts_of(setup: Setup) -> RoleFacts:
    return RoleFacts(setup)


def result_kinds(role: Role) -> set[str]:
    """Return the kinds of result that the role gets."""
    return {one.kind for ability in powers_of(role) for one in ability.investigations}


def base_roles(role: Role) -> set[str]:
    """Return the role's names without their modifiers."""
    return {part.role for part in role.card.parts} or {role.card.role}


def _has_role(roles: list[Role], claim: Role) -> bool:
    """Return whether any card has the claim's roles, since players often leave out a modifier."""
    return any(base_roles(claim) <= base_roles(role) for role in roles)


def _can_be_proved(role: Role) -> bool:
    if isinstance(role, NormalRole):
        return any(power.effect not in _EASY_TO_FAKE for power in role.powers)
    public = any(ability.public and ability.at_once for ability in role.abilities)
    return bool(role.team) or role.unique or public


def _public_lists(setup: Setup) -> Iterable[Iterable[Card]]:
    """Return every list that a setup file can deal, unless it deals by letters."""
    if not isinstance(setup, FileSetup):
        return ()
    label, cards = setup.draw_row(setup.sizes[-1], KeyedRng(""))
    return setup.rows.values() if label else [cards]
