import pytest

from modbot.forums.practice import Practice
from modbot.forums.protocol import Unreachable
from tests.daemon.admin import DEAL
from tests.daemon.conftest import admin

__all__ = ["admin"]


def test_once_sends_what_is_owed_and_repeats_nothing(admin):
    admin.write()
    admin.to_day_one()
    posts = admin.posts()
    assert admin.once().exit_code == 0
    assert admin.posts() == posts


def test_a_dry_run_shows_the_flip_and_changes_nothing(admin):
    admin.write()
    admin.to_day_one()
    board = admin.board()
    for voter in ("Ann", "Bob", "Cal"):
        board.post(voter, admin.state().thread, "[b]LYNCH Eve[/b]")
    board.message("Dee", "ModBot", "status")
    before = admin.posts(), board.received("Dee"), (admin.data / "modbot.db").read_bytes()
    assert "Final vote count" in admin.modbot("run", admin.games, "--dry-run").stdout
    assert (admin.posts(), board.received("Dee"), (admin.data / "modbot.db").read_bytes()) == before
    admin.once()
    assert admin.state().phase_label == "night 1"
    assert len(board.received("Dee")) > len(before[1])


def test_a_named_file_must_be_right(admin):
    run = admin.modbot("run", admin.write(), admin.write("mini-2", setup="clasic"), "--once")
    assert (run.exit_code, 'did you mean "classic"' in run.stderr) == (2, True)
    assert admin.posts() == []


def test_in_a_folder_the_other_games_go_on(admin):
    admin.write()
    admin.write("mini-2", setup="clasic")
    run = admin.once()
    assert (run.exit_code, "mini-2.toml" in run.stderr) == (1, True)
    assert admin.state().thread


@pytest.mark.parametrize("flag", ["--once", "--dry-run"])
def test_a_failed_poll_is_a_failed_run(admin, monkeypatch, flag):
    def down(*_):
        raise Unreachable("the board is down")

    monkeypatch.setattr(Practice, "read_mail", down)
    run = admin.modbot("run", admin.write(), flag)
    assert (run.exit_code, "the board is down" in run.stderr) == (1, True)


def test_reload_needs_a_daemon(admin):
    run = admin.modbot("reload")
    assert (run.exit_code, "No daemon" in run.stderr, admin.data.exists()) == (1, True, False)


def test_a_second_practice_game_can_have_other_players(admin):
    admin.write()
    admin.write("mini-2", deal={f"{name} Junior": card for name, card in DEAL.items()})
    assert admin.once().exit_code == 0
    assert admin.state("mini-2").thread
