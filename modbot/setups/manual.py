"""Defines the setup for a game whose roles and nights a human moderator keeps."""

from collections.abc import Iterable

from modbot.engine import Card, Game, Rng, Role, Seat, SetupText, Victory
from modbot.setups.base import FixedCards

PLAYER = Card("", "Player")


class Manual(FixedCards):
    """Gives every seat a blank card. The bot keeps only the votes and the clock."""

    id = "manual"
    title = "Manual game"
    sizes = range(2, 101)
    default_size = 13
    has_stalemate = False
    text = SetupText(
        summary="The moderator deals the roles, resolves the nights and calls the game.",
        deal=(),
        rules=(),
        flavour={
            "opening": ("Everyone takes a seat.",),
            "dawn": ("Morning comes, and not for everyone.",),
            "quiet dawn": ("Morning comes.",),
            "dusk": ("Night falls.",),
            "ending": ("The game is over.",),
        },
    )

    def all_roles(self) -> Iterable[Role]:
        yield Role(card=PLAYER, side="", goal="The moderator tells you your goal.", flavour="")

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        return [PLAYER] * players

    def flip(self, game: Game, seat: Seat) -> str | None:
        return None

    def victory(self, game: Game) -> Victory | None:
        return None
