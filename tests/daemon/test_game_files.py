"""Game files that come, change and go while the daemon runs."""

from contextlib import closing

import pytest

from modbot.clock import WallClock
from modbot.daemon.daemon import Daemon
from modbot.daemon.game_files import GameFiles
from modbot.forums.registry import connect
from modbot.store import Store
from tests.daemon.admin import DEAL


@pytest.fixture
def daemon(admin):
    admin.write()
    admin.once()
    clock = WallClock()
    daemon = Daemon(Store.create(admin.data), clock, lambda game: connect(game, admin.data, clock))
    with closing(daemon):
        yield daemon


@pytest.fixture
def files(admin, daemon):
    return GameFiles(daemon, [admin.games])


def problems(daemon):
    return [file.problem for file in daemon.store.files.all() if file.problem]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"deal": DEAL | {"Ann": "Goon"}}, "would alter the deal"),
        ({"account": "Other"}, "cannot move"),
        ({"pol": "1 minute"}, "poll"),
        ({"deal": DEAL | {"Ann": "Docter"}, "roles": ", ".join(DEAL.values())}, "modbot doctor"),
        ({"roles": "3 Townie, Docter, Goon"}, "modbot doctor"),
    ],
)
def test_a_refused_file_leaves_its_game_as_it_was_even_after_a_restart(
    admin, daemon, files, caplog, changes, words
):
    before = admin.state().settings
    admin.write(**changes)
    for _ in range(2):
        files.start()
    assert daemon.games["mini-1"].settings == before
    assert [words in problem for problem in problems(daemon)] == [True]
    assert "Docter" not in caplog.text
    admin.write()
    files.start()
    assert problems(daemon) == []


def test_a_copy_of_a_file_does_not_take_over_its_game(admin, daemon, files):
    admin.write("a copy", id="mini-1", name="Copy")
    files.start()
    assert daemon.games["mini-1"].settings.name == "mini-1"
    assert ["has the id mini-1 too" in problem for problem in problems(daemon)] == [True]


def test_a_game_goes_with_its_file_and_an_editors_backups_are_ignored(admin, daemon, files):
    files.start()
    (admin.games / "mini-1.toml").rename(admin.games / ".#mini-1.toml")
    admin.write("mini-2").rename(admin.games / "Mini-2.TOML")
    files.start()
    assert (list(daemon.games), problems(daemon)) == (["mini-2"], [])


def test_a_reload_waits_for_a_busy_account_and_holds_up_no_other(admin, daemon, files):
    files.start()
    busy = list(daemon.accounts.values())
    admin.write(name="Renamed")
    admin.write("mini-2", account="Other")
    files.read()
    assert not files.apply(busy)
    assert [hosted.settings.name for hosted in daemon.games.values()] == ["mini-1", "mini-2"]
    assert files.apply()
    assert daemon.games["mini-1"].settings.name == "Renamed"


def test_a_setup_file_is_no_game_and_its_game_goes_on_without_it(admin):
    setup, game = admin.games / "five.toml", admin.games / "mini-1.toml"
    setup.write_text('title = "Five"\nroles = "3 VT, Cop, Goon"')
    game.write_text('setup = "five.toml"\nforum = "practice"\nplayers = "Ann, Bob, Cal, Dee, Eve"')
    assert admin.once().exit_code == 0
    setup.write_text('title = "Five"\nroles = "4 VT, Goon"')
    assert "would alter the deal" in admin.modbot("run", game, "--once").stderr
    setup.unlink()
    assert admin.modbot("run", game, "--once").exit_code == 0
    assert "Town Cop" in map(str, admin.state().setup.cards())
