"""Tests the choices that only Normal roles have."""

from modbot.engine import Order, Ordered
from tests.players.simulated.fixed_deal import FixedDeal, evenly, play_night, shares


def normal(cards, **more):
    return FixedDeal(f"{cards}, VT, VT, VT", "normal", **more)


def sent(players):
    return [(e.seat, e.order) for e in players.play_stage() if isinstance(e, Ordered)]


def test_a_player_uses_every_part_unless_multitasking_is_off():
    cards = "Cop Doctor, Mafia Roleblocker"
    verbs = sorted(order.verb for _, order in sent(normal(cards).start()))
    assert verbs == ["BLOCK", "CHECK", "KILL", "PROTECT"]
    orders = normal(cards, options={"multitasking": False}).orders()
    assert shares(one.order.verb for one in orders if one.seat == 1) == {"KILL": 1}
    assert shares(one.order.verb for one in orders if one.seat == 0) == evenly("CHECK", "PROTECT")


def test_a_strongman_makes_the_kill_and_a_jack_does_not_undo_it():
    orders = normal("Mafia JOAT (Strongman; Roleblocker), Goon".replace(";", " ")).orders()
    assert shares((one.seat, one.order.verb) for one in orders) == {(0, "STRONGMAN"): 1}


def test_the_mafia_kill_and_block_the_power_role_that_their_role_cop_found():
    players = normal("Mafia Role Cop, Mafia Roleblocker, Doctor, VT, VT").start()
    players.known.learn(play_night(players.game, {0: Order("CHECK", (2,))}))
    players.game.verdict(3)
    targets = {order.verb: order.targets[0] for _, order in sent(players)}
    assert targets["KILL"] == targets["BLOCK"] == 2 != targets["CHECK"]
    assert players.known.town == set()


def test_a_weak_role_tests_the_unknown_and_a_traitor_spares_its_team():
    assert normal("Weak Doctor, Goon", town=[2, 3]).targets(0) == evenly(1, 4)
    assert normal("Traitor Roleblocker, Goon, VT").targets(0) == evenly(2, 3, 4, 5)


def test_an_ability_that_could_only_hurt_its_side_is_left_unused():
    orders = normal("Town Framer, Loyal Vigilante, Mafia Loyal Roleblocker").orders()
    assert {one.order.verb for one in orders} == {"KILL"}
