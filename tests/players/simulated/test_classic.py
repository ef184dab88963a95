"""Tests each row of the table of choices in docs/simulator.md, in Base and Smart mode."""

import pytest

from modbot.engine import Order, Ordered, Phase
from tests.players.simulated.fixed_deal import DAY, FixedDeal, about, evenly, shares


def aimed(verb, target):
    return Order(verb, (target,))


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        (FixedDeal("VT, VT, Cop, Goon"), evenly(0, 1, 2, 3)),
        (FixedDeal("VT, VT, Cop, Goon", town=[0]), evenly(1, 2, 3)),
        (FixedDeal("VT, VT, VT, VT, Goon, Goon, SK", scum=[4, 6]), evenly(4, 6)),
        (FixedDeal("VT, VT, VT, Goon, Goon", scum=[3], lynch_scum=100), evenly(3)),
        (FixedDeal("VT, VT, Cop, Goon", lynch_scum=60), about({0: 0.1, 1: 0.1, 2: 0.1, 3: 0.7})),
        # A faction of half the living cannot be lynched, known or not.
        (FixedDeal("VT, VT, Goon, Goon", scum=[2], lynch_scum=100), evenly(0, 1)),
        (FixedDeal("VT, VT, Goon, Goon", town=[0, 1]), evenly(0, 1)),
        (FixedDeal("VT, SK, Goon, Goon", town=[0], scum=[2]), evenly(1)),
        (FixedDeal("VT, VT, SK, SK"), evenly(0, 1, 2, 3)),
        (FixedDeal("VT, VT, SK, SK", options={"shared_kill": True}), evenly(0, 1)),
        (FixedDeal("Goon, Goon, Triad Goon, Triad Goon"), evenly(None)),
    ],
)
def test_the_lynch(deal, expected):
    assert deal.lynched() == expected


@pytest.mark.parametrize(
    ("role", "chances", "expected"),
    [
        ("Doctor", {}, evenly(0, 1, 2, 3, 5)),
        ("Doctor", {"doctor_self": 100}, evenly(0)),
        ("Doctor", {"doctor_self": 60, "doctor_power": 70}, about({0: 0.8, 3: 0.2})),
        ("Doctor", {"doctor_self": 50}, about({0: 0.6, 1: 0.1, 2: 0.1, 3: 0.1, 5: 0.1})),
        ("Vigilante", {}, evenly(2, 3, 4, 5)),
        ("Vigilante", {"vigilante_scum": 100}, evenly(4, 5)),
        ("Cop", {}, evenly(2, 3, 5)),
        ("Cop", {"cop_scum": 100}, evenly(5)),
        ("Jailor", {}, evenly(1, 2, 3, 4, 5)),
        ("Jailor", {"jailor_scum": 40, "jailor_power": 60}, about({3: 0.6, 4: 0.2, 5: 0.2})),
        ("Watcher", {}, evenly(1, 2, 3, 4, 5)),
        ("Watcher", {"watcher_scum": 80, "watcher_power": 80}, about({3: 0.2, 4: 0.4, 5: 0.4})),
    ],
)
def test_the_towns_night_choices(role, chances, expected):
    deal = FixedDeal(f"{role}, VT, VT, Cop, Goon, Godfather", town=[1], scum=[4], **chances)
    assert deal.targets(0) == expected


def test_a_chance_that_nobody_fits_hands_over_to_the_next_and_then_to_base():
    healed_self = {0: aimed("PROTECT", 0)}
    assert FixedDeal("Doctor, Cop, VT, Goon", doctor_self=100).targets(0, None, healed_self) == {
        1: 1
    }
    vanilla = FixedDeal("Doctor, VT, VT, Goon", doctor_self=100)
    assert vanilla.targets(0, None, healed_self) == evenly(1, 2, 3)


def test_with_nobody_eligible_a_player_passes():
    assert FixedDeal("Cop, VT, VT, Goon", town=[1, 2], scum=[3]).targets(0) == {}


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ({}, about({0: 1 / 3, 1: 2 / 9, 2: 2 / 9, 3: 2 / 9})),
        ({"known_town_weight": 7}, about({0: 0.7, 1: 0.1, 2: 0.1, 3: 0.1})),
        ({"known_town_weight": 0}, evenly(1, 2, 3)),
        ({"kill_power": 100}, evenly(2)),
    ],
)
def test_a_factions_victim(chances, expected):
    deal = FixedDeal("VT, VT, Cop, Triad Doctor, Goon, Godfather", town=[0], **chances)
    assert deal.targets(4) == expected


@pytest.mark.parametrize(
    ("faction", "expected"),
    [
        ("Godfather, Roleblocker, Goon, Goon", evenly(2, 3)),
        ("Godfather, Roleblocker, Mafia Doctor", evenly(1, 2)),
        ("Godfather", evenly(0)),
    ],
)
def test_who_makes_a_factions_kill(faction, expected):
    orders = FixedDeal(f"{faction}, VT, VT, VT, VT").orders()
    assert shares(sent.seat for sent in orders if sent.order.verb == "KILL") == expected


def test_serial_killers_ignore_what_is_known_and_are_rivals_unless_they_share_a_kill():
    cards, biases = "SK, SK, VT, Cop", {"town": [2], "known_town_weight": 9, "kill_power": 100}
    assert FixedDeal(cards, **biases).targets(0) == evenly(1, 2, 3)
    sharing = FixedDeal(cards, options={"shared_kill": True}, **biases)
    assert (sharing.targets(0), sharing.targets(1)) == (evenly(2, 3), {})


def test_a_roleblocker_blocks_outsiders_but_not_last_nights():
    cards, last = "Roleblocker, Goon, VT, Cop, Doctor, SK", {0: aimed("BLOCK", 3)}
    assert FixedDeal(cards).targets(0, "BLOCK", last) == evenly(2, 4, 5)
    assert FixedDeal(cards, roleblocker_power=100).targets(0, "BLOCK", last) == evenly(4)


def test_a_factions_doctor_prefers_self_then_the_godfather_then_anyone_of_theirs():
    cards, last = "Mafia Doctor, Godfather, Goon, VT, VT, VT", {0: aimed("PROTECT", 0)}
    assert FixedDeal(cards).targets(0) == evenly(0, 1, 2)
    assert FixedDeal(cards, prefer_self=True).targets(0) == evenly(0)
    assert FixedDeal(cards, prefer_self=True).targets(0, None, last) == evenly(1)
    headless = FixedDeal(cards.replace("Godfather", "Goon"), prefer_self=True)
    assert headless.targets(0, None, last) == evenly(1, 2)


def test_a_joat_takes_any_allowed_kind_and_then_chooses_as_that_role():
    options = {"joat_can_kill": True, "skip_night_1_kill": True}
    deal = FixedDeal("JOAT, VT, VT, Goon", options=options, cop_scum=100)

    def kinds(*when):
        return shares(sent.order.verb for sent in deal.orders(*when) if sent.seat == 0)

    night_1 = Phase("night", 1)
    assert kinds(night_1) == evenly("PROTECT", "CHECK", "JAIL", "WATCH")
    assert kinds(night_1, {0: aimed("JAIL", 1)}) == evenly("PROTECT", "CHECK", "WATCH", "KILL")
    assert deal.targets(0, "CHECK") == about({3: 0.2})


@pytest.mark.parametrize(
    ("orders", "town", "scum"),
    [
        ({0: aimed("CHECK", 2)}, {2}, set()),
        ({0: aimed("CHECK", 4)}, set(), {4}),
        ({0: aimed("CHECK", 5)}, set(), set()),
        ({0: aimed("CHECK", 5), 5: aimed("KILL", 2)}, set(), {5}),
        ({0: aimed("CHECK", 4), 4: aimed("KILL", 0)}, set(), set()),
        ({1: aimed("WATCH", 2), 4: aimed("KILL", 2)}, set(), {4}),
        ({1: aimed("WATCH", 3), 3: aimed("PROTECT", 3)}, {3}, set()),
        ({1: aimed("WATCH", 2), 3: aimed("PROTECT", 2), 4: aimed("KILL", 2)}, set(), set()),
        ({1: aimed("WATCH", 2), 3: aimed("PROTECT", 2), 4: aimed("KILL", 1)}, set(), set()),
    ],
)
def test_what_a_night_makes_known(orders, town, scum):
    assert FixedDeal("Cop, Watcher, VT, Doctor, Goon, Godfather").learns(orders) == (town, scum)


def test_a_collar_makes_the_serial_killer_known():
    players = FixedDeal("VT, VT, VT, SK", options={"collars": 1}, lynch_scum=100).start(DAY)
    players.play_stage()
    assert (players.known.scum, players.game.living) == ({3}, [0, 1, 2, 3])


@pytest.mark.parametrize("name", ["Harmony", "Jester"])
def test_a_faction_is_scum_whatever_its_name(name):
    deal = FixedDeal(f"VT, VT, Cop, {name} Goon", lynch_scum=100, kill_power=100)
    assert deal.lynched() == {3: 1}
    kills = [e for e in deal.start().play_stage() if isinstance(e, Ordered) and e.seat == 3]
    assert [sent.order for sent in kills] == [aimed("KILL", 2)]
