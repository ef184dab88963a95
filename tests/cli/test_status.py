import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

from modbot.store import Store
from tests.daemon.conftest import admin

__all__ = ["admin"]


def stop_polling(admin):
    with closing(Store.open(admin.data)) as store:
        store.games.polled("mini-1", datetime.now(UTC) - timedelta(hours=1))


def test_a_healthy_game_and_then_one_that_nobody_polls(admin):
    admin.write()
    admin.to_day_one()
    run = admin.modbot("status", "--json")
    (game,) = json.loads(run.stdout)
    assert (run.exit_code, game["phase"], game["alive"], game["waiting"]) == (0, "day 1", 5, [])
    stop_polling(admin)
    run = admin.modbot("status")
    assert (run.exit_code, "not being polled" in run.stdout) == (1, True)
    assert f"{game['deadline'][:16].replace('T', ' ')} UTC" in run.stdout


def test_a_refused_file_fails_the_whole_and_not_another_game(admin):
    admin.write()
    admin.write("mini-2", setup="clasic")
    admin.once()
    run = admin.modbot("status", "--json")
    assert (run.exit_code, len(json.loads(run.stdout)), "mini-2.toml" in run.stderr) == (1, 1, True)
    assert admin.modbot("status", "mini-1").exit_code == 0


def test_a_game_without_a_file_is_a_fault_only_once_it_is_dealt(admin):
    files = [admin.write()]
    admin.to_day_one()
    files.append(admin.write("mini-2"))
    admin.once()
    for file in files:
        file.unlink()
    admin.once()
    stop_polling(admin)
    assert [admin.modbot("status", game).exit_code for game in ("mini-1", "mini-2")] == [1, 0]


def test_a_damaged_game_hides_no_other(admin):
    admin.write()
    admin.write("mini-2")
    admin.once()
    with closing(Store.open(admin.data)) as store:
        store.db.execute("UPDATE journal SET event = '?' WHERE game = 'mini-1' AND seq = 1")
    run = admin.modbot("status")
    assert (run.exit_code, "mini-2" in run.stdout) == (1, True)
    assert "event 1 of mini-1 is damaged" in run.stderr


def test_wrong_names_are_the_users_mistake(admin):
    assert admin.modbot("status").exit_code == 2
    admin.write()
    admin.once()
    run = admin.modbot("status", "mini1")
    assert (run.exit_code, "Did you mean mini-1" in run.stderr) == (2, True)


def test_a_mistyped_command_names_the_nearest(admin):
    run = admin.modbot("Stats")
    assert (run.exit_code, "Did you mean 'status'?" in run.stderr) == (2, True)
