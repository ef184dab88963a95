"""Plays random Normal lists. The engine raises on any order or vote that is not legal."""

from random import Random

import pytest

from modbot.engine import FastRng, Game, Ordered
from modbot.players.simulated import Chances, SimulatedPlayers
from modbot.players.synth import ParsedPost, Synth
from modbot.setups import load_setup
from modbot.setups.normal.roles import ROLES
from tests.players.role_lists import random_normal
from tests.players.synth.games import SynthGame

SMART = Chances(*[30] * 11, prefer_self=True)


def simulated_events(setup, random, chances=SMART):
    game = Game(setup, FastRng(random))
    events = game.start(setup.deal(setup.default_size, game.rng))
    players = SimulatedPlayers(game, chances, random)
    while game.outcome is None:
        assert game.phase.number < 50
        events += players.play_stage()
    return game, events


@pytest.mark.parametrize("seed", range(40))
def test_simulated_games_of_any_list_finish(seed):
    random = Random(seed)
    setup = random_normal(random)
    for chances in (Chances(), SMART) * 2:
        assert simulated_events(setup, random, chances)[0].outcome


@pytest.mark.parametrize("seed", range(12))
def test_synth_games_of_any_list_finish_and_each_claim_is_understood(seed):
    setup = random_normal(Random(seed))
    played = SynthGame(setup, seed).play()
    assert played.game.outcome.reason in ("victory", "all dead")
    for card in setup.listed:
        if card.alignment == "Town":
            claim = played.parser.parse(0, f"Fine, I'm a {card.role}. Bob is scum.").remarks[0]
            assert (claim.kind, claim.role) == ("claim", card.role)


def test_both_kinds_of_player_use_every_role_that_has_an_order():
    names = [role.name for role in ROLES if role.verb]
    for start in range(0, len(names), 9):
        cards = ", ".join(names[start : start + 9])
        setup = load_setup("normal", roles=f"{cards}, 2 VT, 2 Goon")
        wanted = {(card, a.verb) for card in setup.listed for a in setup.role(card).abilities}
        wanted = {(card, verb) for card, verb in wanted if verb != "KILL"}
        simulated = (simulated_events(setup, Random(seed)) for seed in range(60))
        synths = ((g.game, g.history) for g in (SynthGame(setup, n).play() for n in range(60)))
        for games in (simulated, synths):
            unused = set(wanted)
            for game, events in games:
                sent = (event for event in events if isinstance(event, Ordered))
                unused -= {(game.dealt[one.actor].card, one.order.verb) for one in sent}
                if not unused:
                    break
            assert unused == set()


def test_a_synth_plays_the_same_whatever_the_rest_of_a_closed_list_is():
    setup = load_setup(
        "normal", None, "3 VT, Loyal Cop, 2 Neighbor, Hoarder, 2 Goon", {"Hoarder": ""}
    )
    other = load_setup("normal", roles="5 VT, 2 Mason, Mafia Framer, Serial Killer")
    played = SynthGame(setup, 3).play()
    seats = [s for s, dealt in played.game.dealt.items() if "Hoarder" not in dealt.card.role]
    moves = [one for one in played.moves if one[1].seat in seats][::5]
    for length, turn, move in moves:
        synth = Synth(other, turn.seat, played.seed)
        history = played.history[:length]
        synth.follow([e for e in history if isinstance(e, ParsedPost) or e.visible_to(turn.seat)])
        assert synth.move(turn, played.names, may_hammer=turn.at >= 0.35) == move
    assert any(move.vote is not None for *_, move in moves)
