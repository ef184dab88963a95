import re

import pytest
from click.testing import CliRunner

from modbot.cli import main
from modbot.forums.practice import Board, Practice
from modbot.forums.protocol import Unreachable
from modbot.gamefile import load_game
from modbot.setups import SETUP_IDS
from tests.forums.phpbb.fake_board import FakeBoard
from tests.forums.phpbb.stage import staged

GAME = """
setup = "manual"
forum = "phpbb"
url = "https://example.org"
thread = 1
moderators = ["Zelda"]
players = ["Ann", "[red]Bob", "Cy"]
replacements = ["Nia"]
"""


@pytest.fixture
def game(tmp_path):
    return tmp_path / "game.toml"


def modbot(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def stand_in(monkeypatch, *members):
    """Puts a practice board with these members and one thread in place of the game's forum."""

    def connect(settings, data, clock):
        forum = Practice(Board(None, clock), settings.account, owns_board=True)
        forum.start_thread("games", "A game", "Welcome.")
        for name in members:
            forum.board.register(name)
        return forum

    monkeypatch.setattr("modbot.forums.registry.connect", connect)


@pytest.mark.parametrize("forum", ["phpbb", "reddit", "practice"])
@pytest.mark.parametrize("setup", [*SETUP_IDS, "manual"])
def test_init_writes_a_file_that_loads(game, forum, setup):
    assert modbot("init", game, "--forum", forum, "--setup", setup).exit_code == 0
    assert (load_game(game).forum, load_game(game).setup) == (forum, setup)


def test_the_keys_that_init_leaves_as_comments_load_too(game):
    modbot("init", game, "--setup", "classic")
    text = re.sub(r'(?m)^# (?=\w+ = |Ann$|Bob$|""")', "", game.read_text(encoding="utf-8"))
    game.write_text(text, encoding="utf-8")
    assert load_game(game).nicknames == {"Ann": ("Annie",)}


def test_init_never_overwrites(game):
    game.write_text("mine")
    result = modbot("init", game)
    assert (result.exit_code, game.read_text()) == (2, "mine")
    assert "exists already" in result.stderr


def test_init_names_the_nearest_setup(game):
    assert 'did you mean "ghostface"' in modbot("init", game, "--setup", "ghost").stderr
    assert not game.exists()


def test_doctor_passes_a_new_practice_game_and_leaves_nothing(game):
    modbot("init", game, "--forum", "practice")
    result = modbot("doctor", game)
    assert result.exit_code == 0
    assert "1 warning. Ready to run." in result.stdout
    assert list(game.parent.iterdir()) == [game]


def test_doctor_shows_the_repairs_the_names_and_the_factions_as_read(game):
    text = 'Mini 12\nforum = "practice"\nsetup = “classic”\nroles = "Cop, Goon, Werewolf Goon"\n'
    game.write_bytes(f'{text}players = "Zoë, Bob Lee, Cy"'.encode("cp1252"))
    shown = " ".join(modbot("doctor", game).stdout.split())
    assert "warning game file line 1: taken for a title" in shown
    assert "warning game file line 3: curly quotes" in shown
    assert 'players "Zoë", "Bob Lee", "Cy"' in shown
    assert "factions Town, Mafia, Werewolf" in shown


def test_doctor_fails_on_each_missing_person_and_thread(game, monkeypatch):
    game.write_text(GAME + 'private_section = 9\nspectators = ["Sal"]\n[team_threads]\nMafia = 9')
    stand_in(monkeypatch, "Ann", "Cy")
    result = modbot("doctor", game)
    assert result.exit_code == 1
    problems = re.findall(r"(?m)^problem +(\S+)", result.stdout)
    assert problems == ["[red]Bob", "Nia", "Zelda", "Sal", "Mafia"]


def test_doctor_tries_the_private_section(game, monkeypatch):
    game.write_text(GAME + "private_section = 2")
    with staged(FakeBoard()) as forum:
        monkeypatch.setattr("modbot.forums.registry.connect", lambda *_: forum)
        shown = " ".join(modbot("doctor", game).stdout.split())
    assert "problem private forum forum 2 offers no private topics" in shown


def test_doctor_reports_a_forum_that_is_down(game, monkeypatch):
    def examine(*_, **__):
        raise Unreachable("the board timed out")

    game.write_text(GAME)
    stand_in(monkeypatch)
    monkeypatch.setattr(Practice, "examine", examine)
    result = modbot("doctor", game)
    assert result.exit_code == 1
    assert "the board timed out" in result.stdout


def test_doctor_checks_the_templates(game):
    game.write_text(GAME + 'templates = "."')
    (game.parent / "count.j2").write_text("{% if %}")
    result = modbot("doctor", game)
    assert result.exit_code == 2
    assert "count.j2, line 1" in result.stderr


@pytest.mark.parametrize("command", ["doctor", "run", "resolve", "export"])
def test_a_file_that_notepad_saved_as_txt_is_pointed_out(game, command):
    game.with_name("game.toml.txt").write_text(GAME)
    result = modbot(command, game)
    assert (result.exit_code, f"did you mean {game}.txt?" in result.stderr) == (2, True)


def test_an_empty_file_gets_one_message(game, caplog):
    game.touch()
    assert "setup is missing" in modbot("doctor", game).stderr
    assert caplog.messages == []


def test_another_users_folder_is_refused_with_a_fix(game, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied", str(game))

    monkeypatch.setattr(type(game), "open", refuse)
    result = modbot("init", game)
    assert result.exit_code == 1
    assert f"{game}: Permission denied. Run modbot as the folder's owner" in result.stderr


@pytest.mark.parametrize(("name", "dealt"), [("Tracker", "Watcher"), ("Jailkeeper", "Jailor")])
def test_classic_says_where_its_role_is_not_mafiascums(game, name, dealt):
    roles = f"Town {name}, Vanilla Townie, Goon"
    written = modbot("init", game, "--setup", "classic", "--roles", roles).output
    top = 'setup = "classic"\nforum = "practice"\n'
    files = (
        f'{top}roles = "{roles}"\nplayers = ["Ann", "Bob", "Cal"]',
        f'{top}[deal]\nAnn = "{name}"\nBob = "Vanilla Townie"\nCal = "Goon"',
    )
    checked = [game.write_text(text) and modbot("doctor", game).output for text in files]
    for output in (written, *checked):
        assert re.search(f'{name} as a {dealt}.*setup "normal"', " ".join(output.split()))
