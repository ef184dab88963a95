"""resolve, deal and setups."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from modbot.cli import main
from modbot.setups import SETUP_IDS

ROOT = Path(__file__).parents[2]
SCENARIOS = ROOT / "examples" / "scenarios"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*.toml")), ids=lambda path: path.stem)
def test_each_example_resolves_to_a_death(path):
    phases = json.loads(run("resolve", path, "--json").stdout)["phases"]
    assert any(phase["deaths"] for phase in phases.values())


def test_the_manual_shows_what_resolve_prints():
    path = SCENARIOS / "blocked-doctor.toml"
    page = (ROOT / "docs" / "scenarios.md").read_text("utf-8")
    assert path.read_text("utf-8") in page
    assert run("resolve", path).stdout in page


def test_a_scenario_saved_by_a_word_processor_resolves_the_same(tmp_path):
    clean, saved = SCENARIOS / "blocked-doctor.toml", tmp_path / "saved.toml"
    text = clean.read_text("utf-8").replace('"Goon"', "“ｇｏｏｎ”").replace("\n", "\r\n")
    saved.write_bytes(text.encode("utf-16"))
    assert run("resolve", saved).stdout == run("resolve", clean).stdout != ""


def test_a_wrong_scenario_exits_2_and_names_the_file(tmp_path):
    path = tmp_path / "wrong.toml"
    path.write_text('setup = "jk9pp"\n[players]\nAnn = "Docter"\nBob = "Goon"\n')
    result = run("resolve", path)
    assert result.exit_code == 2
    assert f"{path}: players.Ann" in result.stderr


@pytest.mark.parametrize("times", [1, 3])
def test_a_seed_fixes_the_deals(times):
    arguments = ("deal", "ghostface", "--players", 9, "--seed", 4, "--times", times, "--json")
    deals = json.loads(run(*arguments).stdout)
    assert [len(deal) for deal in deals] == [9] * times
    assert len({tuple(deal) for deal in deals}) == times
    assert deals == json.loads(run(*arguments).stdout)


def test_a_player_count_that_the_setup_lacks_names_the_nearest():
    result = run("deal", "synthergy", "--players", 20)
    assert result.exit_code == 2
    assert "6 to 16 players, not 20; the nearest is 16" in result.stderr


@pytest.mark.parametrize("setup_id", SETUP_IDS)
def test_each_setup_is_listed_and_its_page_is_fresh(setup_id):
    assert setup_id in run("setups").stdout
    assert "RULINGS" in run("setups", setup_id).stdout
    page = (ROOT / "docs" / "setups" / f"{setup_id}.md").read_text("utf-8")
    fix = f"modbot setups {setup_id} --markdown > docs/setups/{setup_id}.md"
    assert page == run("setups", setup_id, "--markdown").stdout, f"stale; run: {fix}"


@pytest.mark.parametrize("setup_id", [[], *([one] for one in SETUP_IDS)])
def test_the_setups_fit_a_terminal(setup_id):
    assert max(map(len, run("setups", *setup_id).stdout.splitlines())) <= 80
