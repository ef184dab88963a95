from contextlib import closing

from modbot.clock import WallClock
from modbot.forums.practice import Board
from modbot.forums.registry import connect
from modbot.gamefile import Settings


def settings(**keys):
    return Settings(id="game", name="A game", setup="manual", **keys)


def test_a_practice_game_registers_its_people_but_not_its_synths(tmp_path):
    people = {"players": ("Ann",), "moderators": ("Zelda",), "replacements": ("Nia",)}
    connect(settings(forum="practice", synths=("Argon",), **people), tmp_path, WallClock()).close()
    with closing(Board(tmp_path / "practice.db", WallClock())) as board:
        assert all(map(board.member, ["ModBot", "Ann", "Zelda", "Nia"]))
        assert board.member("Argon") is None


def test_a_phpbb_game_gets_its_own_board(tmp_path, monkeypatch):
    monkeypatch.setenv("MODBOT_PASSWORD", "hunter2")
    game = settings(forum="phpbb", url="https://example.org/forum")
    with closing(connect(game, tmp_path, WallClock())) as forum:
        assert forum.link("7") == "https://example.org/forum/viewtopic.php?t=7"
