"""A Normal role list, from the command line to a game file."""

import json

from click.testing import CliRunner

from modbot.cli import main
from modbot.gamefile import load_game

LIST = 'Town:\n4 VT\none shot rolecop\nAngel\n\nMafia:\nInformed (Say "hi" \\ bye)\nRoleblocker'


def modbot(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def test_deal_refuses_an_unknown_role_and_then_deals_it_as_the_moderators_own():
    refused = modbot("deal", "normal", "--roles", LIST)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert '--own-role "Angel"' in refused.stderr
    dealt = modbot("deal", "normal", "--roles", LIST, "--own-role", "Angel", "--json")
    assert {"Town Angel", "Mafia Roleblocker"} < set(json.loads(dealt.stdout)[0])


def test_init_writes_the_list_and_doctor_shows_each_card_with_its_role_message(tmp_path):
    game = tmp_path / "game.toml"
    arguments = ("--forum", "practice", "--setup", "normal", "--own-role", "Angel")
    assert modbot("init", game, *arguments, "--roles", LIST).exit_code == 0
    assert 'write the role message of "Angel"' in modbot("doctor", game).stderr
    game.write_text(game.read_text("utf-8").replace('"Angel" = ""', '"Angel" = "Pay $5."'), "utf-8")
    shown = " ".join(modbot("doctor", game).stdout.split())
    assert "1 Town 1-Shot Role Cop" in shown
    assert "It works once in the game." in shown
    assert "Pay $5." in shown
    assert 'You know this: Say "hi" \\ bye' in shown
    assert load_game(game).size == 8


def test_resolve_names_every_bad_card_and_refuses_a_night_that_cannot_come(tmp_path):
    file = tmp_path / "what-if.toml"
    file.write_text('setup = "normal"\n[players]\nAnn = "Angel"\nBob = "Mafia Mason"')
    errors = modbot("resolve", file).stderr
    assert "players.Ann" in errors
    assert "players.Bob" in errors
    players = '[players]\nAnn = "VT"\nBob = "Goon"\n'
    file.write_text(f'setup = "lovers"\n{players}[orders]\nn1 = ["Bob: KILL Ann"]')
    assert "this game has no nights" in modbot("resolve", file).stderr
