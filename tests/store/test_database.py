"""The database refuses a damaged file, and keeps its transactions and journal whole."""

import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modbot.store import Store
from modbot.store.integrity import read_only
from modbot.store.schema import VERSION
from tests.host.harness import START


def execute(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


def scribble(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * 8192 + whole[16384:])


SPOILERS = {
    "newer": (lambda path: execute(path, f"PRAGMA user_version = {VERSION + 1}"), "Upgrade"),
    "foreign": (foreign, "other program"),
    "text": (lambda path: path.write_text("Dear diary. " * 100), "damaged"),
    "empty": (lambda path: path.write_bytes(b""), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:20000]), "damaged"),
    "scribbled on": (scribble, "damaged"),
}


@pytest.mark.parametrize("kind", SPOILERS)
def test_a_database_that_cannot_be_trusted_is_refused_untouched(admin, kind):
    spoil, words = SPOILERS[kind]
    admin.write()
    Store.create(admin.data).close()
    spoil(path := admin.data / "modbot.db")
    before = path.read_bytes()
    for run in (admin.once(), admin.once("--dry-run"), admin.modbot("backup")):
        assert (run.exit_code, words in run.stderr) == (1, True)
    # It reads only the pages that it needs.
    assert admin.modbot("status").exit_code == (kind != "scribbled on")
    assert path.read_bytes() == before
    assert admin.posts() == []


@pytest.mark.skipif(sys.platform == "win32", reason="permissions come from the folder there")
def test_a_file_restored_with_wide_permissions_is_closed_to_others(tmp_path):
    Store.create(tmp_path).close()
    (tmp_path / "modbot.db").chmod(0o644)
    with closing(Store.create(tmp_path)) as store:
        store.mod_commands.add("mini-1", "status")
        assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [0o600] * 3


def test_an_inner_transaction_that_fails_takes_only_itself_back():
    def fail(store):
        with store.transaction():
            store.mod_commands.add("mini-1", "inner")
            raise KeyError

    with closing(Store.scratch()) as store:
        with store.transaction():
            store.mod_commands.add("mini-1", "outer")
            with pytest.raises(KeyError):
                fail(store)
        with pytest.raises(KeyError):
            fail(store)
        assert store.mod_commands.waiting("mini-1") == [(1, "outer")]


@given(st.lists(st.text('a "\0é\n😀'), min_size=1, max_size=8), st.data())
def test_the_journal_gives_back_what_it_took_and_knows_where_it_was_altered(events, data):
    with closing(Store.scratch()) as store:
        for event in events:
            store.journal.append("mini-1", START, None, "Spoke", event)
        assert [row[-1] for row in store.journal.read("mini-1")] == events
        assert store.journal.first_altered("mini-1") is None
        seq = data.draw(st.integers(1, len(events)))
        store.db.execute("UPDATE journal SET event = ? WHERE seq = ?", [events[seq - 1] + "!", seq])
        assert store.journal.first_altered("mini-1") == seq


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on the size of files")
@pytest.mark.parametrize("command", ["status", "run"])
def test_with_no_room_to_write_a_command_says_to_make_room(admin, command):
    import resource

    admin.write()
    Store.create(admin.data).close()
    words = [command, admin.games, "--once"] if command == "run" else [command]
    run = subprocess.run(
        [sys.executable, "-B", "-m", "modbot", *words, "--data", admin.data],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "Make room" in run.stderr, "owner" in run.stderr) == (1, True, False)


def test_a_command_on_a_read_only_database_names_the_fix(admin, monkeypatch):
    admin.write()
    admin.once()
    monkeypatch.setattr(Store, "open", lambda data: Store(read_only(data / "modbot.db")))
    run = admin.modbot("mod", "mini-1", "pause")
    assert (run.exit_code, "is read-only. Let the user" in run.stderr) == (1, True)
