"""Defines Random Any: every seat draws from 25 roles."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from modbot.engine import (
    Attacked,
    Card,
    Cause,
    Disguise,
    Draw,
    Game,
    Option,
    Rng,
    Role,
    Seat,
    Victory,
)
from modbot.setups.base import FixedCards
from modbot.setups.random_any.abilities import ACT, STEPS, SUIT
from modbot.setups.random_any.roles import KILLERS, all_roles
from modbot.setups.random_any.text import setup_text
from modbot.setups.random_any.victory import ending

WON = "won"


class RandomAny(FixedCards):
    """Supplies Random Any's deal, its special rules and its victory rule."""

    id = "random-any"
    title = "Random Any"
    tells_of_blocks = True
    sizes = range(5, 31)
    default_size = 10
    steps = STEPS
    option_specs = {  # noqa: RUF012
        "mayor_votes": Option(3, "How many votes a revealed Mayor holds.", range(1, 101))
    }

    def __init__(self, options: Mapping[str, int]) -> None:
        super().__init__(options)
        self.text = setup_text(self.options["mayor_votes"])
        by_name: dict[str, list[Role]] = {}
        for card, role in self.roles.items():
            by_name.setdefault(card.role, []).append(role)
        self._families_by_role = list(by_name.values())

    def all_roles(self) -> Iterable[Role]:
        return all_roles(self.options["mayor_votes"])

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        attempts = ([self._draw(f"{n} {seat}", rng) for seat in range(players)] for n in count())
        roles = next(roles for roles in attempts if ending(roles, players) is None)
        return [role.card for role in roles]

    def _draw(self, purpose: str, rng: Rng) -> Role:
        return rng.pick(rng.pick(self._families_by_role, f"role {purpose}"), f"family {purpose}")

    def complete(self, deal: Sequence[Draw], rng: Rng) -> list[Draw]:
        completed = list(deal)
        for seat, draw in enumerate(deal):
            if draw.target is None and self.role(draw.card).needs_target:
                others = [other for other in range(len(deal)) if other != seat]
                town = [other for other in others if deal[other].card.alignment == "Town"]
                completed[seat] = Draw(draw.card, rng.pick(town or others, f"target {seat}"))
        return completed

    def lynch(self, game: Game, seat: Seat) -> None:
        winners = [player for player in game.living if _wins_by_lynch(game, player, seat)]
        if not winners:
            super().lynch(game, seat)
            return
        mourners = [
            player
            for player in game.living
            if player not in (seat, *winners)
            and game.tally.votes.get(player) != seat
            and not game.roles[player].bulletproof
        ]
        super().lynch(game, seat)
        for winner in winners:
            game.mark(winner, WON)
        if mourners:
            victim = game.draw(mourners, "grief kill")
            game.emit_info(Attacked(victim, Cause(seat, "grief")))
            game.kill(victim, "day")

    def disguise(self, game: Game, seat: Seat) -> Disguise | None:
        for mark in (SUIT, ACT):
            if isinstance(card := game.marked(mark).get(seat), Card):
                return Disguise(mark, card)
        return None

    def victory(self, game: Game) -> Victory | None:
        votes = sum(game.weights.get(seat, 1) for seat in game.living)
        end = ending([game.roles[seat] for seat in game.living], votes)
        if end is None:
            return None
        winners = game.side(end.side) if end.side else []
        if end.side in KILLERS:
            winners = [seat for seat in winners if seat in game.living]
        return Victory(end.side, winners)

    def personal_winners(self, game: Game, side: str | None, stalemate: bool) -> Iterable[Seat]:
        lucky = ["Survivor"] if stalemate or side == "Town" else ["Survivor", "Witch"]
        return [*game.marked(WON), *(s for s in game.living if game.roles[s].side in lucky)]


def _wins_by_lynch(game: Game, player: Seat, lynched: Seat) -> bool:
    if game.roles[player].needs_target:
        return game.dealt[player].target == lynched
    return player == lynched and game.roles[player].side == "Jester"
