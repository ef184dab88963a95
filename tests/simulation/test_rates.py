"""Compares simulated rates with rates that are known from elsewhere."""

from math import sqrt

import pytest

from modbot.simulation.plan import Plan
from modbot.simulation.rates import wilson
from modbot.simulation.runner import run
from modbot.simulation.summary import summarise

THIRTEEN = "6 Vanilla Townie, Cop, Doctor, Vigilante, Jailor, Goon, Roleblocker, Godfather"


def simulate(games, setup="classic", **plan):
    plan = Plan(setup, seed=1, **plan)
    return summarise(plan, run([plan], games, jobs=1)[0], games)


def near(rate, games):
    return pytest.approx(rate * games, abs=3.5 * sqrt(rate * (1 - rate) * games))


@pytest.mark.parametrize(
    ("roles", "town"),
    [
        ("2 VT, Goon", 1 / 3),
        ("5 VT, 2 Goon", 8 / 35),
        ("7 VT, 2 Goon", 94 / 315),
        ("10 VT, 3 Goon", 16 / 77),
        ("5 VT, Cop, Doctor, 2 Goon", 0.530),
        (THIRTEEN, 0.462),
    ],
)
def test_the_towns_rate(roles, town):
    assert simulate(2000, roles=roles).wins["Town"] == near(town, 2000)


def test_a_game_whose_every_figure_is_certain():
    summary = simulate(20, roles="3 VT, Goon", mode="smart", settings={"lynch.scum": 100})
    assert (summary.wins, summary.days.games) == ({"Town": 20, "Mafia": 0}, {1: 20})
    deaths = {card: (f.dealt, f.survived, f.won) for card, f in summary.survival.items()}
    assert deaths == {"Town Vanilla Townie": (60, 60, 60), "Mafia Goon": (20, 0, 0)}


def test_ties_and_six_quiet_phases_are_draws():
    tied = simulate(20, roles="3 Serial Killer")
    assert (tied.draws, tied.ties, tied.stalemates) == (20, 20, 0)
    quiet = simulate(20, roles="3 Serial Killer", settings={"vests": 9, "collars": 9})
    assert (quiet.draws, quiet.ties, quiet.stalemates, quiet.days.mean) == (20, 0, 20, 3)


def test_jk9pp_is_broken_down_by_its_binomial_number_of_ts():
    summary = simulate(1000, "jk9pp")
    assert sum(deal.games for deal in summary.by_deal.values()) == 1000
    assert summary.by_deal["3"].games == near(35 / 128, 1000)
    killers = {ts: summary.by_deal[str(ts)].wins["Serial Killer"] > 0 for ts in (2, 3, 4, 5)}
    assert killers == {2: False, 3: True, 4: False, 5: True}


def test_synthergy_is_played_at_every_size_unless_one_is_given():
    sizes = {int(size): deal.games for size, deal in simulate(33, "synthergy").by_deal.items()}
    assert sizes == dict.fromkeys(range(6, 17), 3)
    assert list(simulate(5, "synthergy", players=8).by_deal) == ["8"]


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1), (81, 263, 0.2553, 0.3662)],
)
def test_the_interval_is_wilsons(count, games, low, high):
    rate = wilson(count, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)
