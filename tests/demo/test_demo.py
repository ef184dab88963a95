import json

import pytest
from click.testing import CliRunner

from modbot.cli import main
from modbot.demo.screen import styled


def modbot(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


def test_the_default_demo_shows_the_moderator_at_work_and_can_be_verified(tmp_path):
    result = modbot("demo", "--seed", 1, "--json", "--data", tmp_path / "demo")
    summary = json.loads(result.stdout)
    assert summary["winners"]
    assert min(summary[key] for key in ("days", "posts", "violations", "prods")) > 0
    assert summary["replacements"] == 1
    assert "match the hash" in modbot("verify", "--data", tmp_path / "demo").stdout

    before = (tmp_path / "demo" / "modbot.db").read_bytes()
    again = modbot("demo", "--data", tmp_path / "demo")
    assert again.exit_code == 2
    assert "already holds a demo" in again.stderr
    assert (tmp_path / "demo" / "modbot.db").read_bytes() == before


def test_the_same_seed_shows_the_same_thread():
    first, second = (modbot("demo", "--setup", "classic", "--seed", 2).stdout for _ in range(2))
    assert first == second
    for sight in ("more lines", "Vote Count", "Prod:", "replaces", "Game over", "Winners:"):
        assert sight in first
    assert "[b]" not in first


def test_a_demo_with_trials_finishes():
    result = modbot("demo", "--setup", "synthergy", "--seed", 2)
    assert "GUILTY" in result.stdout
    assert "Winners:" in result.stdout
    assert "did not count" not in result.stdout


def test_a_demo_of_a_normal_list_refuses_no_order_and_can_be_verified(tmp_path):
    roles = "2 Neighbor, Loyal Cop Doctor, 2 VT, Mafia Neighbor Role Cop, Mafia 1-Shot Strongman"
    shown = modbot("demo", "--roles", roles, "--seed", 1, "--data", tmp_path)
    assert "Winners:" in shown.stdout
    assert "Refused" not in shown.stdout
    assert "--roles '2 Neighbor," in " ".join(shown.stdout.split())
    assert "match the hash" in modbot("verify", "--data", tmp_path).stdout


@pytest.mark.parametrize(("setup", "fix"), [("jk9", "jk9pp"), ("manual", "no demo")])
def test_a_setup_without_a_demo_is_refused(setup, fix, tmp_path):
    result = modbot("demo", "--setup", setup, "--data", tmp_path / "demo")
    assert result.exit_code == 2
    assert fix in result.stderr
    assert not (tmp_path / "demo").exists()


def test_bbcode_becomes_styles_and_inert_tags_stay_text():
    text = styled("[b]Ann[/b] typed [\u200bb]this[\u200b/b]\n\n[size=85]ref 0123456789[/size]")
    assert text.plain == "Ann typed [b]this[/b]"
    assert [(span.start, span.end, span.style) for span in text.spans] == [(0, 3, "bold")]
