import csv
import json
import shlex
import signal
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from rich.progress import Progress

from modbot.cli import main
from modbot.simulation.settings import SMART

ROLES = '--roles "3 VT, Cop, Doctor, Vigilante, JOAT, Goon, Roleblocker, Serial Killer"'


def simulate(line):
    """A later option replaces an earlier one, so a line can give its own games or seed."""
    arguments = ["simulate", "--games", "60", "--seed", "1", "--jobs", "1", *shlex.split(line)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def figures(line):
    return json.loads(simulate(f"{line} --json").stdout)


@pytest.mark.parametrize(
    "setup", [f"classic {ROLES}", "JK9++", "random-any", "ghostface", "synthergy"]
)
def test_every_game_is_a_win_or_a_draw(setup):
    found = figures(f"{setup} --mode smart")
    assert sum(found["wins"].values()) + found["draws"] == found["games"] == 60
    assert all(r["low"] <= r["rate"] <= r["high"] for r in found["win_rates"].values())


def test_the_text_holds_rates_length_deals_and_survival():
    found, lines = figures("jk9pp"), simulate("jk9pp").stdout.splitlines()
    town, goon = found["win_rates"]["Town"], found["survival"]["Mafia Goon"]
    rows = [" ".join(line.split()) for line in lines]
    interval = f"{town['low']:.1%} to {town['high']:.1%}"
    assert f"Town {found['wins']['Town']} {town['rate']:.1%} {interval}" in rows
    assert "Ts games Town Mafia Serial Killer Draw days" in rows
    for start in (
        f"Length: {found['days']['mean']:.1f} days",
        f"Mafia Goon {goon['dealt']} {goon['survived'] / goon['dealt']:.1%}",
    ):
        assert any(row.startswith(start) for row in rows)


def test_a_run_without_a_seed_names_the_one_that_repeats_it():
    first = json.loads(CliRunner().invoke(main, "simulate jk9pp --games 60 --json").stdout)
    assert figures(f"jk9pp --seed {first['seed']}") == first
    assert figures("jk9pp --seed -1")["survival"] != figures("jk9pp --seed 1")["survival"]


def test_smart_mode_with_every_chance_at_zero_is_base_mode():
    zeros = " ".join(f"--set {name}=0" for name in SMART)
    base = figures(f"classic {ROLES}")["survival"]
    assert figures(f"classic {ROLES} --mode smart {zeros}")["survival"] == base
    assert figures(f"classic {ROLES} --mode smart")["survival"] != base


def test_naming_a_chance_drops_the_preset_but_naming_an_option_does_not():
    assert figures("classic --mode smart --set 'Cop.Scum = 12.5%'")["settings"] == {
        "cop.scum": 12.5
    }
    settings = figures("classic --mode smart --set vests=1 --set strongarm=TRUE")["settings"]
    assert settings == {"vests": 1, "strongarm": True, **SMART}


def test_the_manual_gives_the_preset():
    manual = (Path(__file__).parents[2] / "docs/simulator.md").read_text(encoding="utf-8")
    assert [name for name, v in SMART.items() if f"`{name}` {str(v).lower()}" not in manual] == []


def test_base_mode_warns_of_a_chance_that_it_ignores():
    result = simulate("classic --set lynch.scum=100 --json")
    assert "add --mode smart" in result.stderr
    assert json.loads(result.stdout) == figures("classic")


def test_csv_agrees_with_json():
    rows = csv.DictReader(simulate("jk9pp --csv").stdout.splitlines())
    counts = {(row["deal"], row["measure"], row["name"]): int(row["count"]) for row in rows}
    found = figures("jk9pp")
    assert counts["all", "wins", "Town"] == found["wins"]["Town"]
    assert counts["4 Ts", "wins", "Mafia"] == found["by_deal"]["4"]["wins"]["Mafia"]
    assert counts["all", "survived", "Mafia Goon"] == found["survival"]["Mafia Goon"]["survived"]


@pytest.mark.parametrize("start", "=+-@\t")
def test_no_faction_name_reaches_a_spreadsheet_as_a_formula(start):
    result = simulate(f"classic --roles '4 VT, 1 {start}Triad Goon' --csv")
    cells = [cell for row in csv.reader(result.stdout.splitlines()) for cell in row]
    assert cells or result.exit_code == 2
    assert not [cell for cell in cells if cell.startswith(start)]


@pytest.mark.parametrize(
    ("sweep", "name", "values", "last_alone"),
    [
        (
            "classic --sweep goon=1..3",
            "Mafia Goon",
            [1, 2, 3],
            "--roles '5 VT, Cop, Doctor, 3 Goon'",
        ),
        ("classic --sweep Doctor=1,0", "Town Doctor", [1, 0], "--roles '5 VT, Cop, 2 Goon'"),
        (
            "classic --sweep SK=0-1",
            "Neutral Serial Killer",
            [0, 1],
            "--roles '5 VT, Cop, Doctor, 2 Goon, SK'",
        ),
        (
            "jk9pp --mode smart --sweep cop.scum=0..90:45",
            "cop.scum",
            [0, 45, 90],
            "--mode smart --set cop.scum=90",
        ),
        ("synthergy --sweep players=6,9", "players", [6, 9], "--players 9"),
    ],
)
def test_each_point_of_a_sweep_is_the_run_that_it_stands_for(sweep, name, values, last_alone):
    found = figures(sweep)
    assert (found["sweep"], [point.pop("value") for point in found["points"]]) == (name, values)
    assert found["points"][-1] == figures(f"{sweep.split()[0]} {last_alone}")


def test_a_sweep_as_text_csv_and_a_picture(tmp_path):
    sweep, picture = f"classic {ROLES} --sweep strongarm=false,true", tmp_path / "sweep.svg"
    table = simulate(f"{sweep} --plot '{picture}'").stdout.splitlines()[-3:]
    assert [line.split()[0] for line in table] == ["strongarm", "false", "true"]
    assert "Serial Killer" in picture.read_text(encoding="utf-8")
    assert "\nstrongarm,true,all,wins,Town," in simulate(f"{sweep} --csv").stdout


def test_a_plot_without_matplotlib_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = simulate("classic --sweep Goon=1..2 --plot sweep.png")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "pip install matplotlib" in result.stderr


@pytest.mark.parametrize("setup", ["classic", "jk9pp", "random-any", "ghostface", "synthergy"])
def test_a_told_game_is_the_one_that_was_counted(setup):
    for side, number in figures(setup)["examples"]["wins"].items():
        assert figures(f"{setup} --tell {number}")["winner"] == side


def test_a_story_runs_from_the_deal_to_the_winners():
    told = simulate("classic --roles '2 VT, Goon' --mode smart --set lynch.scum=100 --tell").stdout
    places = [
        told.index(part) for part in ("The deal", ": Mafia Goon", "Day 1", "lynched", "Winners")
    ]
    assert places == sorted(places)


@pytest.mark.parametrize("line", ["classic", "classic --sweep Goon=1..3"])
def test_ctrl_c_prints_the_games_so_far(line, monkeypatch):
    monkeypatch.setattr(Progress, "advance", lambda *_: signal.raise_signal(signal.SIGINT))
    result = simulate(f"{line} --games 1000000000 --json")
    found = json.loads(result.stdout)
    [found] = found.get("points", [found])
    assert (result.exit_code, found["interrupted"]) == (130, True)
    assert f"Interrupted after {found['games']} of" in result.stderr


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("clasic", '"classic"'),
        ("manual", "jk9pp"),
        ("classic --roles '5 VT, Docter, Goon'", "Town Doctor"),
        ("classic --roles '5 VT'", "add scum"),
        ("classic --roles 'VT, 2 Goon'", "add Town players"),
        ("classic --roles ''", "3 players or more"),
        ("classic --roles '999 VT, Goon'", "100 players at most"),
        ("classic --players 12", "leave --players out"),
        ("jk9pp --roles '5 VT, Goon'", "take a role list"),
        ("synthergy --players 0", "6 to 16"),
        ("classic --set lynch.scum", "lynch.scum=20"),
        ("classic --set lynch.scm=5", '"lynch.scum"'),
        ("classic --set lynch.scum=101", "0 to 100"),
        ("classic --set lynch.scum=-1", "0 to 100"),
        ("classic --set lynch.scum=nan", "0 to 100"),
        ("classic --set prefer_self=maybe", "true or false"),
        ("classic --set vests=1.5", "whole number"),
        ("classic --set known_town_weight=inf", "such as 1.5"),
        ("jk9pp --set vests=1", "unknown"),
        ("classic --sweep Goon", "Goon=1..4"),
        ("classic --sweep Goon=4..1", "Goon=1..4"),
        ("classic --sweep Goon=0..2", "Goon=0"),
        ("classic --sweep Gon=1..2", "Mafia Goon"),
        ("classic --sweep vest=1..2", '"vests"'),
        ("classic --sweep Goon=one", "not a count"),
        ("classic --sweep vests=0..999999999", "101 values at most"),
        ("classic --sweep cop.scum=0..9", "add --mode smart"),
        ("classic --sweep Goon=1..2 --plot sweep.doc", ".png"),
        ("classic --sweep Goon=1..2 --plot no/such/sweep.png", "no folder"),
        ("classic --plot sweep.png", "--sweep"),
        ("classic --tell 2 --csv", "leave out"),
        ("classic --json --csv", "choose one"),
        ("classic --games 0", "range"),
    ],
)
def test_a_mistake_is_refused_with_its_fix(line, fix):
    result = simulate(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert fix in result.stderr
