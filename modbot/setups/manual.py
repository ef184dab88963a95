"""Defines the setup for a game whose nights and ending a human moderator resolves."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from modbot.engine import Card, Game, Rng, Role, Seat, SetupText, Victory
from modbot.errors import InputError
from modbot.setups.base import FixedCards
from modbot.setups.normal.role_list import MAX_PLAYERS, counted_items
from parsers.spelling import loose_key

PLAYER = Role(card=Card("", "Player"), side="", goal="", flavour="")
_NAME_AND_TEAM = re.compile(r"(.*?)\s*(?:\(([^()]+)\))?", re.DOTALL)


class Manual(FixedCards):
    """Deals the moderator's own roles, or else a blank card to every seat. No role acts."""

    id = "manual"
    title = "Manual game"
    sizes = range(2, MAX_PLAYERS + 1)
    default_size = 13
    has_stalemate = False
    text = SetupText(
        summary="The moderator writes the roles, resolves the nights and calls the game.",
        deal=(),
        rules=(),
        flavour={
            "opening": ("Everyone takes a seat.",),
            "dawn": ("Morning comes, and not for everyone.",),
            "quiet dawn": ("Morning comes.",),
            "dusk": ("Night falls.",),
            "ending": ("The table is cleared.",),
        },
    )

    def __init__(
        self, options: Mapping[str, Any], roles: str | None, own_roles: Mapping[str, str]
    ) -> None:
        super().__init__(options)
        if roles and not own_roles:
            raise InputError("roles: a manual game takes a list only with [own_roles]; add them")
        self._own = _read_own_roles(own_roles)
        self.own_roles = {role.card.role: own_roles[key] for key, role in self._own.items()}
        self.listed = self._read_list(roles or "")
        if self.listed:
            self.default_size = len(self.listed)
            self.sizes = range(len(self.listed), len(self.listed) + 1)

    def all_roles(self) -> Iterable[Role]:
        return self._own.values() or [PLAYER]

    def possible_cards(self) -> list[Card]:
        return self.listed or self.cards()

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        return self.listed or [PLAYER.card] * players

    def flip(self, game: Game, seat: Seat) -> str | None:
        return str(game.card(seat)) if self._own else None

    def victory(self, game: Game) -> Victory | None:
        return None

    def _read_list(self, text: str) -> list[Card]:
        cards: list[Card] = []
        errors = []
        for number, name in counted_items(text):
            if not 0 < number <= MAX_PLAYERS - len(cards):
                raise InputError(f"roles: a count is 1 or more, and {MAX_PLAYERS} at most in all")
            try:
                cards += [self.card_named(name)] * number
            except InputError as error:
                errors.append(f"roles: {error}")
        if errors:
            raise InputError("\n".join(errors))
        return cards

    def _where_cards_are_listed(self) -> str:
        return "add it to [own_roles]"


def _read_own_roles(messages: Mapping[str, str]) -> dict[str, Role]:
    """Return the role for each key of [own_roles]. "Goon (Mafia)" is a Goon in the team Mafia."""
    roles: dict[str, Role] = {}
    teams: dict[str, str] = {}
    for key, message in messages.items():
        found = _NAME_AND_TEAM.fullmatch(" ".join(key.split()))
        assert found
        name, team = found[1], (found[2] or "").strip()
        if list(counted_items(name)) != [(1, name)]:
            raise InputError(f'own_roles: "{key[:60]}" would not read as one role in a list')
        for other, role in roles.items():
            if loose_key(role.card.role) == loose_key(name):
                raise InputError(f'own_roles: "{other}" and "{key}" cannot be told apart')
        roles[key] = Role(
            card=Card("", name),
            side="",
            goal="",
            flavour="",
            passives=(message.replace("$", "$$"),),
            team=teams.setdefault(loose_key(team), team),
            aliases=(key,),
        )
    return roles
