"""Defines Ghostface: a slasher film, with one costume that changes hands."""

from collections.abc import Iterable, Sequence
from itertools import count

from modbot.engine import Card, Disguise, Draw, Game, Majority, Rng, Role, Seat, Victory
from modbot.setups.base import FixedCards
from modbot.setups.ghostface import costume, roles
from modbot.setups.ghostface.abilities import STEPS
from modbot.setups.ghostface.text import TEXT


class Ghostface(FixedCards):
    """Supplies Ghostface's deal, its special rules and its victory rule."""

    id = "ghostface"
    title = "Ghostface"
    majority = Majority.OVER_HALF
    vote_style = "strict"
    must_vote = True
    allows_no_lynch = False
    sizes = range(7, 17)
    default_size = 12
    steps = STEPS
    text = TEXT

    def all_roles(self) -> Iterable[Role]:
        return roles.ROLES

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        seats = players - 2
        attempts = (rng.shuffled(roles.SUPPORTING_ROLES, f"cast {n}")[:seats] for n in count())
        cast = next(cast for cast in attempts if roles.SHERIFF in cast or roles.DEPUTY not in cast)
        cast = rng.shuffled(cast + [roles.CITIZEN] * (seats - len(cast)), "accomplice")
        accomplices = (players >= 8) + (players >= 12)
        return [
            roles.KILLER.card,
            roles.FINAL_GIRL.card,
            *(Card("Mafia", role.card.role) for role in cast[:accomplices]),
            *(role.card for role in cast[accomplices:]),
        ]

    def complete(self, deal: Sequence[Draw], rng: Rng) -> list[Draw]:
        completed = list(deal)
        for seat, draw in enumerate(deal):
            if draw.ability is None and (variants := self.role(draw.card).variants):
                completed[seat] = Draw(draw.card, ability=rng.pick(variants, f"ability {seat}"))
        return completed

    def after_deal(self, game: Game) -> None:
        if roles.KILLER in game.roles:
            costume.hand_to(game, game.roles.index(roles.KILLER))

    def disguise(self, game: Game, seat: Seat) -> Disguise | None:
        return Disguise(costume.COSTUME, roles.KILLER.card) if costume.holds(game, seat) else None

    def after_deaths(self, game: Game, dead: Sequence[Seat]) -> None:
        if any(game.card(seat).role == "Sheriff" for seat in dead):
            for seat in game.living:
                if game.card(seat).role == "Deputy":
                    game.promote(seat, Card(game.card(seat).alignment, "Sheriff"))

    def victory(self, game: Game) -> Victory | None:
        mafia = len(game.team("Mafia"))
        if not mafia:
            return Victory("Town", game.side("Town"))
        return Victory("Mafia", game.side("Mafia")) if 2 * mafia > len(game.living) else None
