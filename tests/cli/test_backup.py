import shutil
from contextlib import closing
from pathlib import Path

import pytest

from modbot.store import Store
from tests.daemon.conftest import admin

__all__ = ["admin"]


@pytest.fixture
def day(admin):
    admin.write()
    admin.to_day_one()
    return admin


def back_up(admin, *words):
    return Path(admin.modbot("backup", *words).stdout.strip())


def restore(admin, copy):
    for file in admin.data.glob("modbot.db*"):
        file.unlink()
    shutil.copy(copy, admin.data / "modbot.db")


def lynch_eve(admin):
    for voter in ("Ann", "Bob", "Cal"):
        admin.board().post(voter, admin.state().thread, "[b]LYNCH Eve[/b]")
    admin.once()


def test_a_restored_backup_lists_the_posts_that_it_lacks_and_writes_only_to_the_moderator(day):
    copy = back_up(day)
    lynch_eve(day)
    board = day.board()
    flip = board.posts(day.state().thread)[-1].id
    board.message("Ann", "ModBot", "status")
    before = day.posts(), board.received("Ann"), board.threads()
    restore(day, copy)
    assert [day.once().exit_code for _ in range(2)] == [1, 1]
    assert (day.posts(), board.received("Ann"), board.threads()) == before
    assert day.state().paused
    assert "restored from a backup" in board.received("Mod")[-1].text
    assert f"#p{flip}" in day.modbot("status").stdout


def test_a_restored_game_pauses_even_if_only_a_night_order_was_lost(day):
    lynch_eve(day)
    copy = back_up(day)
    day.board().message("Bob", "ModBot", "kill Dee")
    day.once()
    restore(day, copy)
    assert "Private messages that the bot read after that are lost" in day.once().stderr
    day.modbot("mod", "mini-1", "resume")
    assert [day.once().exit_code for _ in range(2)] == [0, 0]
    assert not day.state().paused


def test_a_backup_holds_what_was_committed_and_nothing_half_done(day):
    with closing(Store.open(day.data)) as store:
        store.mod_commands.add("mini-1", "committed")
        with store.transaction():
            store.mod_commands.add("mini-1", "half done")
            copy = back_up(day)
    restore(day, copy)
    with closing(Store.open(day.data)) as store:
        assert [text for _, text in store.mod_commands.waiting("mini-1")] == ["committed"]


def test_keep_deletes_only_the_oldest_dated_backups(admin, tmp_path):
    Store.create(admin.data).close()
    (folder := tmp_path / "safe.d").mkdir()
    names = ["modbot-20200101-000000.db", "modbot-29990101-000000.db", "modbot-mine.db"]
    for name in names:
        (folder / name).touch()
    copy = back_up(admin, folder, "--keep", 2)
    assert {path.name for path in folder.iterdir()} == {copy.name, *names[1:]}


def test_no_file_is_overwritten_and_a_damaged_database_costs_no_backup(admin, tmp_path):
    Store.create(admin.data).close()
    assert back_up(admin, tmp_path / "one.db") == tmp_path / "one.db"
    for file in (tmp_path / "one.db", admin.data / "modbot.db"):
        assert admin.modbot("backup", file).exit_code == 2
    good = back_up(admin).rename(admin.data / "backups" / "modbot-20200101-000000.db")
    (admin.data / "modbot.db").write_bytes(b"nonsense" * 1000)
    assert admin.modbot("backup", "--keep", 1).exit_code == 1
    assert list(good.parent.iterdir()) == [good]
