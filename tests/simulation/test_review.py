"""Tests `simulate` on Normal lists and setup files, and the reviewer's report."""

from math import sqrt

import pytest

from modbot.simulation.dealer import Dealer
from modbot.simulation.plan import Plan
from modbot.simulation.worst_case import earliest_loss
from tests.cli.test_simulate import figures, simulate


@pytest.mark.parametrize(
    ("setup", "town"),
    [
        ("mountainous", 1186 / 3003),
        ("white-flag", 1436 / 3003),
        ("nightless", 1 / 3),
        ("lovers", 0.6),
    ],
)
def test_the_exact_rates_of_open_setups(setup, town):
    rate = figures(f"{setup} --games 1200 --review 0")["win_rates"]["Town"]["rate"]
    assert rate == pytest.approx(town, abs=3.5 * sqrt(town * (1 - town) / 1200))


@pytest.mark.parametrize(
    ("roles", "phase"),
    [
        ("7 VT, 2 Goon", "day 3"),
        ("6 VT, 2 Goon", "night 2"),
        ("5 VT, Doctor, 1-Shot Vigilante, 2 Goon", "night 2"),
        ("5 VT, Weak Visitor, Hider, 2 Goon", "day 2"),
        ("2 VT, 3 Lover, 2 Goon", "day 1"),
    ],
)
def test_the_earliest_loss(roles, phase):
    assert str(earliest_loss(Dealer(Plan("normal", 1, roles)), None, tries=150)) == phase


def test_each_row_of_a_table_has_its_rates_and_its_list():
    found = figures("matrix6 --games 300 --review 20")
    review = found["review"]
    assert list(found["by_deal"]) == list(review["rows"])
    assert [row["games"] for row in found["by_deal"].values()] == pytest.approx([50] * 6, abs=22)
    with_a_cop = [label for label, roles in review["rows"].items() if "Town Cop" in roles]
    dealt = sum(found["by_deal"][label]["games"] for label in with_a_cop)
    assert review["worth"]["Town Cop"]["games"] == dealt
    assert review["matrix6"] == {
        "simulated": found["win_rates"]["Town"],
        "real": 0.45,
        "real_games": 449,
    }


def test_a_roles_worth_is_the_change_when_it_is_made_vanilla():
    line = "normal --games 500 --roles '5 VT, {}, 1 Goon'"
    cop = figures(line.format("Cop"))["review"]["worth"]["Town Cop"]
    vanilla = figures(line.format("VT") + " --review 0")["win_rates"]["Town"]
    assert cop["town_if_vanilla"] == vanilla
    assert cop["change"] == pytest.approx(vanilla["rate"] - cop["town"]["rate"])
    assert cop["change"] < -cop["margin"]


def test_the_text_says_that_the_players_are_simulated():
    text = " ".join(simulate("newd3 --mode smart --review 10").stdout.split())
    for part in ("C3: 2 Mason", "if vanilla", "Earliest Town loss: day 3", "simulated", "45% of"):
        assert part in text


def test_groups_and_own_roles_are_counted_by_their_flip_and_survive_a_sweep():
    line = "normal --roles '2 Mason (A), 2 Mason (B), Hoarder, 2 VT, 2 Goon' --own-role Hoarder"
    found = figures(f"{line} --review 0")
    assert found["survival"]["Town Mason"]["dealt"] == 4 * 60
    assert "review" not in found
    point = figures(f"{line} --sweep Goon=2")["points"][0]
    assert point == {"value": 2, **found}


def test_a_moderators_setup_file_is_simulated_and_its_labels_stay_text(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('title = "Mine"\nroles = "4 VT, Goon"\n[rows]\n"=1" = "Cop"\nB = "Doctor"')
    rows = simulate(f"'{path}' --review 10 --csv").stdout.splitlines()
    assert {row.split(",")[2] for row in rows[1:]} == {"all", "row =1", "row B"}
    assert any(",town without,Town Cop," in row for row in rows)
    assert figures(f"'{path}' --tell 1")["winner"] in ("Town", "Mafia")
