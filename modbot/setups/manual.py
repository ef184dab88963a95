"""A game whose roles and nights a human moderator keeps. The bot keeps the votes and clock."""

from collections.abc import Iterable

from modbot.engine import Card, Game, Rng, Role, Seat
from modbot.engine.setup import Setup, Victory, Wording

PLAYER = Card("", "Player")


class Manual(Setup):
    id = "manual"
    title = "Manual game"
    sizes = range(2, 101)
    default_size = 13
    has_stalemate = False
    wording = Wording(
        summary="The moderator deals the roles, resolves the nights and calls the game.",
        deal=(),
        rulings=(),
        flavour={
            "opening": ("Everyone takes a seat.",),
            "dawn": ("Morning comes, and not for everyone.",),
            "quiet dawn": ("Morning comes.",),
            "dusk": ("Night falls.",),
            "ending": ("The game is over.",),
        },
    )

    def cast(self) -> Iterable[Role]:
        yield Role(card=PLAYER, side="", goal="The moderator tells you your goal.", flavour="")

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        return [PLAYER] * players

    def flip(self, game: Game, seat: Seat) -> str | None:
        return None

    def victory(self, game: Game) -> Victory | None:
        return None
