"""Gives one night to both kinds of computer player, and checks that they conclude the same."""

from random import Random

import pytest

from modbot.engine import Draw, FastRng, Game, Order, Phase
from modbot.players.evidence import CONCLUSIVE
from modbot.players.simulated import Chances, SimulatedPlayers
from modbot.players.synth import Synth
from modbot.setups import SETUP_IDS, load_setup

NO_SIDE = {"Checker", "Inspector", "Voyeur"}
"""The roles whose answers say nothing of their target's side."""


def conclusions(cards, *orders):
    """Return what simulated players, and the synth in seat 0, make of seat 1 after night 1."""
    setup = load_setup("normal", roles=f"{cards}, 5 VT, Goon, Mafia Encryptor")
    game = Game(setup, FastRng(Random(1)))
    events = game.start([Draw(card) for card in setup.listed], Phase("night", 1))
    known = SimulatedPlayers(game, Chances(), Random(1)).known
    for seat, verb, target in orders:
        events += game.order(seat % len(game.roles), Order(verb, (target,)))
    dawn = game.advance()
    known.learn(dawn)
    synth = Synth(setup, 0, "seed")
    synth.follow(events + dawn)
    odds = sum(finding.odds for finding in synth.memory.findings if finding.about == 1)
    return (
        "town" if 1 in known.town else "scum" if 1 in known.scum else None,
        "town" if odds <= -CONCLUSIVE else "scum" if odds >= CONCLUSIVE else None,
    )


CHECK, KILL = (0, "CHECK", 1), (-1, "KILL", 4)


@pytest.mark.parametrize(
    ("cards", "orders", "side"),
    [
        ("Cop, VT", [CHECK], "town"),
        ("Cop, Goon", [CHECK], "scum"),
        ("Cop, Miller", [CHECK], "scum"),
        ("Cop, Ascetic", [CHECK], None),
        ("Loyal Cop, Miller", [CHECK], "town"),
        ("Loyal Cop, Godfather", [CHECK], "scum"),
        ("Loyal Simple Cop, Goon", [CHECK], None),
        ("Disloyal Tracker, Goon", [(0, "TRACK", 1)], "scum"),
        ("Disloyal Checker, VT", [CHECK], "town"),
        ("Loyal Neighborizer, VT", [(0, "NEIGHBORIZE", 1)], "town"),
        ("Loyal Neighborizer, Goon", [(0, "NEIGHBORIZE", 1)], "scum"),
        ("Loyal Doctor, Goon", [(0, "PROTECT", 1), KILL], None),
        ("Weak Doctor, VT", [(0, "PROTECT", 1), KILL], "town"),
        ("Disloyal Vigilante, VT", [(0, "SHOOT", 1), KILL], "town"),
        ("Hider, VT", [(0, "HIDE", 1), KILL], None),
        ("Gunsmith, VT", [CHECK], "town"),
        ("Gunsmith, Goon", [CHECK], "scum"),
        ("Neapolitan, VT", [CHECK], "town"),
        ("Goon Cop, Goon", [CHECK], "scum"),
        ("Seer, Werewolf Goon", [CHECK], "scum"),
        ("Role Cop, Godfather", [CHECK], "scum"),
        ("Role Cop, Friendly Neighbor", [CHECK], "town"),
        ("Role Cop, Goon", [CHECK], None),
        ("Godfather Finder, Godfather", [CHECK], "scum"),
        ("Combined Neapolitan Detective, VT", [(0, "TARGET", 1)], "town"),
        ("Tracker, Goon", [(0, "TRACK", 1), (1, "KILL", 4)], "scum"),
        ("Tracker, Mafia Ninja", [(0, "TRACK", 1), (1, "KILL", 4)], None),
        ("Follower, Goon", [(0, "FOLLOW", 1), (1, "KILL", 4)], "scum"),
        ("Watcher, Goon", [(0, "WATCH", 4), (1, "KILL", 4)], "scum"),
        ("VT, Friendly Neighbor", [(1, "VISIT", 0)], "town"),
        ("Mason, Mason", [], "town"),
        ("Neighbor, Neighbor", [], None),
    ],
)
def test_both_kinds_of_player_draw_the_same_conclusion(cards, orders, side):
    assert conclusions(cards, *orders) == (side, side)


@pytest.mark.parametrize(
    ("cards", "orders", "simulated", "synth"),
    [
        # Simulated players never clear true scum, and a forced claim shows them the true side.
        ("Cop, Godfather", [CHECK], None, "town"),
        ("Gunsmith, Vigilante", [CHECK], "town", "scum"),
        ("Jailkeeper, Goon", [(0, "JAIL", 1), (1, "KILL", 4)], "scum", None),
        # The synth is dead, and only simulated players hint at their targets.
        ("Weak Visitor, Goon", [(0, "VISIT", 1), KILL], "scum", None),
    ],
)
def test_where_the_two_kinds_differ(cards, orders, simulated, synth):
    assert conclusions(cards, *orders) == (simulated, synth)


@pytest.mark.parametrize("setup_id", SETUP_IDS[:6])
def test_every_yes_or_no_investigation_declares_what_it_implies(setup_id):
    named = ("role", "roles", "visited", "visitors")
    silent = {
        ability.role or ability.verb
        for ability in load_setup(setup_id).all_abilities()
        for investigation in ability.investigations
        if investigation.kind not in named and not investigation.implies
    }
    assert silent <= NO_SIDE
