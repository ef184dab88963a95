"""Games for tests: a cast written out, or a whole game of random legal moves."""

from random import Random

from modbot.engine import Draw, Game, KeyedRng, Order, Phase
from modbot.setups import load_setup
from tests.setups.normal_lists import random_list, random_options

CLASSIC = {
    "roles": "3 VT, Doctor, Cop, Vigilante, Jailor, Watcher, JOAT, Godfather, Roleblocker, "
    "Mafia Doctor, Triad Goon, 2 Serial Killer",
    "options": {"vests": 1, "collars": 1, "joat_can_kill": True},
}
DAY_1, NIGHT_1, DAY_2 = Phase("day", 1), Phase("night", 1), Phase("day", 2)


def seated(setup_id, *cards, at=DAY_1, **options):
    setup = load_setup(setup_id, options)
    game = Game(setup, KeyedRng("test"))
    game.start([Draw(setup.card_named(card)) for card in cards], at)
    return game


def order(verb, *targets, **fields):
    return Order(verb, targets, **fields)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def replayed(game, events):
    copy = Game(game.setup, game.rng)
    for event in events:
        copy.apply(event)
    return copy


class RandomGame:
    """Iterating plays it, and pauses before each stage is closed."""

    def __init__(self, setup_id, seed):
        self.random = Random(seed)
        given = CLASSIC if setup_id == "classic" else {}
        if setup_id == "normal":
            cards = random_list(self.random, self.random.randint(7, 13))
            given = {"roles": "\n".join(cards), "options": random_options(self.random)}
        setup = load_setup(setup_id, **given)
        rng = KeyedRng(str(seed))
        self.game = Game(setup, rng)
        self.events = self.game.start(setup.deal(self.random.choice(setup.sizes[:12]), rng))

    def __iter__(self):
        game = self.game
        while game.outcome is None:
            for seat in self.random.sample(range(len(game.roles)), len(game.roles)):
                self._move(seat)
            if game.outcome is None and self.random.random() < 0.04:
                self.events += game.remove(self.random.choice(game.living))
            if game.outcome is None:
                yield game
                self.events += game.plurality() if game.stage.voting else game.advance()

    def _move(self, seat):
        for _ in range(self.random.randrange(3)):
            if orders := self.game.legal_orders(seat):
                self.events += self.game.order(seat, self.random.choice(orders))
        if votes := self.game.legal_votes(seat):
            self.events += self.game.vote(seat, self.random.choice(votes[:3] + votes[-1:]))

    def finished(self):
        for _ in self:
            pass
        return self
