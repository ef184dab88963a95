"""Deals any game of a run from its number alone, so that any process can play it."""

from random import Random
from typing import NamedTuple

from modbot.engine import Draw, FastRng, Game, Rng
from modbot.players.simulated import SimulatedPlayers
from modbot.setups.jk9pp.deal import cards_for, draw_letters
from modbot.setups.normal import NormalRules
from modbot.simulation.plan import Plan
from modbot.simulation.settings import chances_of

BREAKDOWNS = {"jk9pp": "Ts", "synthergy": "players", "ghostface": "players", "random-any": "Town"}
"""What is counted to tell one kind of deal from another."""

Kind = int | str
"""A count from `BREAKDOWNS`, or the label of a row of a setup file's table."""


class DealtGame(NamedTuple):
    """Holds a game that is ready to play, and the kind of deal that it counts under."""

    kind: Kind
    deal: list[Draw]
    players: SimulatedPlayers


class Dealer:
    """Deals the games of one plan."""

    def __init__(self, plan: Plan) -> None:
        self.setup = setup = plan.load()
        self.is_normal = isinstance(setup, NormalRules)
        self._seed = plan.seed
        self._vanilla = plan.vanilla
        self._chances = chances_of(plan.in_force)
        self._breakdown = None if self.is_normal else BREAKDOWNS.get(setup.id)
        every_size = plan.players is None and self._breakdown == "players"
        self.sizes = list(setup.sizes) if every_size else [plan.players or setup.default_size]

    def start(self, number: int) -> DealtGame:
        """Deal and start a game. Games are numbered from 1."""
        random = Random(f"{self._seed}/{number}")
        rng = FastRng(random)
        kind, deal = self._deal(self.sizes[(number - 1) % len(self.sizes)], rng)
        game = Game(self.setup, rng)
        game.start(deal)
        return DealtGame(kind, deal, SimulatedPlayers(game, self._chances, random))

    def _deal(self, size: int, rng: Rng) -> tuple[Kind, list[Draw]]:
        if self.is_normal:
            return self._deal_row(size, rng)
        if self._breakdown == "Ts":
            letters = draw_letters(rng)
            cards = rng.shuffled(cards_for(letters, rng), "seat")
            return letters["T"], [Draw(card) for card in cards]
        deal = self.setup.deal(size, rng)
        if self._breakdown == "Town":
            return sum(draw.card.alignment == "Town" for draw in deal), deal
        return size, deal

    def _deal_row(self, size: int, rng: Rng) -> tuple[Kind, list[Draw]]:
        setup, vanilla = self.setup, self._vanilla
        assert isinstance(setup, NormalRules)
        label, cards = setup.draw_row(size, rng)
        if vanilla:
            while vanilla not in map(str, cards):
                label, cards = setup.draw_row(size, rng)
            cards = [setup.vanilla(card) if str(card) == vanilla else card for card in cards]
        return label, [Draw(card) for card in rng.shuffled(cards, "seat")]
