"""Measures how often simulated players make each choice."""

from collections import Counter
from random import Random

import pytest

from modbot.engine import NO_LYNCH, Announced, Died, Draw, FastRng, Game, Ordered, Phase
from modbot.players.simulated import Chances, SimulatedPlayers
from modbot.setups import load_setup

DAY, NIGHT = Phase("day", 2), Phase("night", 2)
TRIES = 1000


class FixedDeal:
    """Plays one stage of one deal many times."""

    def __init__(self, cards, setup="classic", options=None, town=(), scum=(), **chances):
        self.setup = load_setup(setup, options)
        self.deal = [Draw(self.setup.card_named(card)) for card in cards.split(", ")]
        self.town, self.scum, self.chances = town, scum, Chances(**chances)
        self.random = Random(1)

    def start(self, at=NIGHT, last_night=None):
        game = Game(self.setup, FastRng(self.random))
        game.start(self.deal, at)
        if last_night:
            play_night(game, last_night)
            game.verdict(NO_LYNCH)
        players = SimulatedPlayers(game, self.chances, self.random)
        players.known.town.update(self.town)
        players.known.scum.update(self.scum)
        return players

    def orders(self, at=NIGHT, last_night=None):
        """Return the orders of one stage, played many times."""
        stages = (self.start(at, last_night).play_stage() for _ in range(TRIES))
        return [event for events in stages for event in events if isinstance(event, Ordered)]

    def targets(self, seat, verb=None, last_night=None):
        sent = (s for s in self.orders(NIGHT, last_night) if s.seat == seat)
        return shares(s.order.targets[0] for s in sent if verb in (None, s.order.verb))

    def lynched(self):
        days = (self.start(DAY).play_stage() for _ in range(TRIES))
        return shares(next(e.seat for e in day if isinstance(e, Died | Announced)) for day in days)

    def learns(self, orders):
        players = self.start()
        players.known.learn(play_night(players.game, orders))
        return players.known.town, players.known.scum


def play_night(game, orders):
    for seat, order in orders.items():
        game.order(seat, order)
    return game.advance()


def shares(choices):
    return {choice: count / TRIES for choice, count in Counter(choices).items()}


def about(expected):
    return pytest.approx(expected, abs=0.05)


def evenly(*choices):
    return about(dict.fromkeys(choices, 1 / len(choices)))
