"""Measures how much better than chance the synths play Synthergy.

    python -m benchmarks.synths [GAMES]

Each seed is played three times: by synths alone, then with Harmony and then Discord playing at
random. It fails unless Harmony gains ten points from being synths, and Discord gains too.
"""

import sys
from collections import Counter
from math import sqrt
from random import Random

from modbot.engine import PASS, Game, KeyedRng
from modbot.orders import is_public
from modbot.players.synth import Move, ParsedPost
from modbot.setups import load_setup
from tests.players.synth.games import SynthGame

GAMES = 2000
MIN_GAIN = {"Harmony": 0.10, "Discord": 0.0}


class RandomPlayer:
    """Says nothing, and at each turn picks evenly among its votes and orders."""

    def __init__(self, played, seat):
        self.seat, self.random = seat, Random(f"{played.seed} {seat}")
        self.game, self.followed = Game(played.setup, KeyedRng("")), 0

    def follow(self, history):
        for item in history[self.followed :]:
            if not isinstance(item, ParsedPost) and item.visible_to(self.seat):
                self.game.apply(item)
        self.followed = len(history)

    def move(self, turn, names, **pace):
        if votes := [seat for seat in self.game.legal_votes(self.seat) if seat != self.seat]:
            return Move(vote=self.random.choice(votes))
        orders = [order for order in self.game.legal_orders(self.seat) if order != PASS]
        if not orders:
            return Move()
        order = self.random.choice(orders)
        return (
            Move(public_order=order) if is_public(order, self.game.setup) else Move(orders=[order])
        )


def win_rates(games, random_side=None):
    def make_player(played, seat):
        at_random = played.game.roles[seat].side == random_side
        return RandomPlayer(played, seat) if at_random else played.synth(seat)

    setup = load_setup("synthergy")
    all_played = (SynthGame(setup, seed, make_player=make_player).play() for seed in range(games))
    wins = Counter(played.game.outcome.side or "nobody" for played in all_played)
    return Counter({side: count / games for side, count in wins.most_common()})


def main(games=GAMES):
    synths = win_rates(games)
    print(f"{games} games, synths alone:", ", ".join(f"{s} {r:.1%}" for s, r in synths.items()))
    passed = True
    for side, least in MIN_GAIN.items():
        chance = win_rates(games, side)[side]
        gain = synths[side] - chance
        margin = 1.96 * sqrt(sum(rate * (1 - rate) for rate in (synths[side], chance)) / games)
        print(
            f"{side}: synths {synths[side]:.1%}, at random {chance:.1%}, "
            f"gain {100 * gain:.1f} ± {100 * margin:.1f} points"
        )
        passed = passed and gain > least
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
