"""Opens the practice board's file, which several threads and processes may share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock
from sqlite_utils import Database

from modbot.errors import ModbotError
from modbot.forums.protocol import Unreachable

VERSION = 2
BUSY_SECONDS = 30

_SCHEMA = """
BEGIN;
CREATE TABLE members (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, staff INTEGER NOT NULL
);
CREATE TABLE threads (
    id INTEGER PRIMARY KEY, section TEXT NOT NULL, title TEXT NOT NULL,
    locked INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE posts (
    id INTEGER PRIMARY KEY, thread INTEGER NOT NULL, author INTEGER NOT NULL, time TEXT NOT NULL,
    text TEXT NOT NULL, html TEXT NOT NULL, editor TEXT, remover TEXT
);
CREATE INDEX posts_by_thread ON posts (thread);
CREATE TABLE messages (
    id INTEGER PRIMARY KEY, sender INTEGER NOT NULL, recipient INTEGER NOT NULL,
    time TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
    acknowledged INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX messages_by_recipient ON messages (recipient);
CREATE INDEX messages_waiting ON messages (recipient, time) WHERE NOT acknowledged;
PRAGMA user_version = 1;
COMMIT;
"""
_TO_VERSION_2 = """
BEGIN;
ALTER TABLE threads ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE threads ADD COLUMN length INTEGER NOT NULL DEFAULT 0;
UPDATE threads SET length = (
    SELECT count(*) FROM posts WHERE thread = threads.id AND remover IS NULL
);
CREATE TABLE readers (
    thread INTEGER NOT NULL, member INTEGER NOT NULL, PRIMARY KEY (thread, member)
);
PRAGMA user_version = 2;
COMMIT;
"""


class BoardDatabase:
    """Holds the connection to the board's file, and lets one thread use it at a time."""

    def __init__(self, path: Path | None) -> None:
        self._lock = threading.RLock()
        try:
            self._db = _open(path) if path else _prepare(":memory:")
        except sqlite3.Error as error:
            raise ModbotError(f"{path} cannot be opened as a practice board: {error}") from error

    @contextmanager
    def transaction(self) -> Iterator[Database]:
        """Take the write lock, even to read, so that no post is dated before an earlier read."""
        with self._lock:
            if self._db.conn.in_transaction:
                yield self._db
                return
            try:
                with self._db.conn:
                    self._db.conn.execute("BEGIN IMMEDIATE")
                    yield self._db
            except sqlite3.DatabaseError as error:
                raise Unreachable(f"the practice board's file failed: {error}") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()


def stamp(moment: datetime) -> str:
    """Return a time as text of a fixed width, which sorts in order of time."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def _open(path: Path) -> Database:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(f"{path}.lock", mode=0o600):
        if not path.exists():
            # SQLite gives its side files the same permissions.
            path.touch(mode=0o600)
        db = _prepare(str(path))
        db.enable_wal()
    db.execute("PRAGMA synchronous = NORMAL")
    return db


def _prepare(name: str) -> Database:
    connection = sqlite3.connect(name, timeout=BUSY_SECONDS, check_same_thread=False)
    db = Database(connection, execute_plugins=False)
    try:
        if not db.table_names():
            db.executescript(_SCHEMA)
        if _version(db) == 1:
            db.executescript(_TO_VERSION_2)
        if _version(db) != VERSION:
            raise sqlite3.DatabaseError("it is of a newer modbot, or of another program")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _version(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
