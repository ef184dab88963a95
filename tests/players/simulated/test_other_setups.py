from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modbot.engine import Died, FastRng, Game, Order, Ordered, Phase
from modbot.players.simulated import Chances, SimulatedPlayers
from modbot.setups import load_setup
from tests.players.simulated.fixed_deal import DAY, FixedDeal, about, evenly, shares
from tests.setup_ids import FIXED_CARD_IDS

CHANCES = st.builds(Chances, *[st.integers(0, 100)] * 11, st.booleans(), st.integers(0, 5))


def whole_game(setup, size, seed, chances):
    random = Random(seed)
    game = Game(setup, FastRng(random))
    events = game.start(setup.deal(size, game.rng))
    players = SimulatedPlayers(game, chances, random)
    while game.outcome is None:
        events += players.play_stage()
    return game, events


@pytest.mark.parametrize("id", [*FIXED_CARD_IDS, "c9pp"])
@given(data=st.data(), seed=st.integers(), chances=CHANCES)
def test_any_game_ends_with_no_order_refused_and_replays_from_its_events(id, data, seed, chances):
    setup = load_setup(id)
    game, events = whole_game(setup, data.draw(st.sampled_from(setup.sizes)), seed, chances)
    replay = Game(setup, game.rng)
    for event in events:
        replay.apply(event)
    assert (replay.outcome, replay.living) == (game.outcome, game.living)


@pytest.mark.parametrize("id", ["jk9pp", "random-any", "ghostface", "synthergy"])
def test_every_kind_of_order_gets_used(id):
    setup = load_setup(id)
    games = (whole_game(setup, setup.sizes[-1], seed, Chances())[1] for seed in range(60))
    used = {(e.order.verb, e.order.keyword) for g in games for e in g if isinstance(e, Ordered)}
    offered = {(a.verb, a.keyword) for role in setup.roles.values() for a in role.abilities}
    assert used == offered - {("WILL", "")}


def aimed(verb, *targets, **more):
    return Order(verb, targets, **more)


@pytest.mark.parametrize(
    ("id", "cards", "orders", "town", "scum"),
    [
        ("jk9pp", "Tracker, Goon", {0: aimed("TRACK", 1), 1: aimed("KILL", 2)}, [], [1]),
        ("jk9pp", "Tracker, Goon", {0: aimed("TRACK", 1)}, [], []),
        ("jk9pp", "Role Cop, Goon", {0: aimed("CHECK", 1)}, [], []),
        ("jk9pp", "Role Cop, JOAT", {0: aimed("CHECK", 1)}, [], [1]),
        ("jk9pp", "Role Cop, Doctor, Goon", {0: aimed("CHECK", 1)}, [1], []),
        ("jk9pp", "Gunsmith, Goon", {0: aimed("CHECK", 1)}, [], [1]),
        ("jk9pp", "Gunsmith, Vigilante, Goon", {0: aimed("CHECK", 1)}, [1], []),
        ("jk9pp", "Hider, Doctor, Goon", {0: aimed("HIDE", 1)}, [1], []),
        ("jk9pp", "Hider, Goon", {0: aimed("HIDE", 1)}, [], []),
        ("synthergy", "Investigator, Werewolf", {0: aimed("CHECK", 1)}, [], []),
        ("synthergy", "Spy, Hacker", {0: aimed("CHECK", 1)}, [], []),
        (
            "synthergy",
            "Investigator, Framer",
            {0: aimed("CHECK", 2), 1: aimed("FRAME", 2)},
            [],
            [2],
        ),
        ("ghostface", "Sheriff, Killer", {0: aimed("CHECK", 1), 1: aimed("PLANT", 2)}, [], []),
        ("ghostface", "Sheriff, Killer", {0: aimed("CHECK", 2), 1: aimed("PLANT", 2)}, [], [2]),
        ("ghostface", "Virgin, Killer", {1: aimed("KILL", 0)}, [], []),
        ("ghostface", "Virgin, Mafia Stoner, Killer", {1: aimed("KILL", 0)}, [], [1]),
        ("random-any", "Sheriff, Jester, Member", {0: aimed("CHECK", 1)}, [1], []),
        ("random-any", "Sheriff, Arsonist", {0: aimed("CHECK", 1)}, [], [1]),
    ],
)
def test_what_a_night_makes_known(id, cards, orders, town, scum):
    filler = {"jk9pp": "VT", "synthergy": "Marshal"}.get(id, "Citizen")
    assert FixedDeal(cards + f", {filler}" * 4, id).learns(orders) == (set(town), set(scum))


def test_a_limited_ability_is_used_on_the_toss_of_a_coin():
    deal = FixedDeal("1-Shot Tracker, VT, Goon", "jk9pp")
    assert deal.targets(0) == about({1: 0.25, 2: 0.25})


def test_smart_chances_follow_an_abilitys_effect():
    deal = FixedDeal("Hacker, Physician, Marshal, Assassin", "synthergy", jailor_scum=100)
    assert deal.targets(0) == evenly(3)


def test_an_arsonist_burns_only_once_somebody_is_doused_and_douses_nobody_twice():
    deal = FixedDeal("Arsonist, Citizen, Citizen, Citizen", "random-any")

    def choices(last_night):
        return shares(sent.order for sent in deal.orders(Phase("night", 1), last_night))

    assert choices(None) == evenly(*(aimed("DOUSE", seat) for seat in (1, 2, 3)))
    later = {aimed("BURN"): 0.5, aimed("DOUSE", 2): 0.25, aimed("DOUSE", 3): 0.25}
    assert choices({0: aimed("DOUSE", 1)}) == about(later)


def test_a_trial_executes_the_chosen_player_over_their_teammates_votes():
    players = FixedDeal("Marshal, Marshal, Marshal, Spy, Assassin", "synthergy", scum=[4]).start(
        DAY
    )
    events = [event for _ in range(4) for event in players.play_stage()]
    verdicts = [sent.order.verb for sent in events if isinstance(sent, Ordered)]
    assert verdicts == ["GUILTY"] * 3 + ["INNOCENT"]
    assert [event.seat for event in events if isinstance(event, Died)] == [4]


def test_a_promoted_player_takes_up_the_new_role():
    players = FixedDeal("Marshal, Marshal, Marshal, Spy, Assassin", "synthergy", scum=[4]).start(
        DAY
    )
    night = [players.play_stage() for _ in range(5)][-1]
    assert [e.order.verb for e in night if isinstance(e, Ordered) and e.seat == 3] == ["KILL"]
