"""Opens the database, and runs its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlite_utils import Database

from modbot.errors import InputError
from modbot.store.alarms import Alarms
from modbot.store.files import Files
from modbot.store.games import Games
from modbot.store.inbox import Inbox
from modbot.store.integrity import BUSY_SECONDS, atomic_file, check_database, read_only
from modbot.store.journal import Journal
from modbot.store.lockouts import Lockouts
from modbot.store.mod_commands import ModCommands
from modbot.store.outbox import Outbox
from modbot.store.posts import Posts
from modbot.store.schema import VERSION, migrations

FILE = "modbot.db"


class Store:
    """Holds an open database, with one attribute for each table. Use it from one thread only."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = Database(connection, execute_plugins=False)
        # Erased text must leave the file, and a commit must survive a power cut.
        self.db.execute("PRAGMA secure_delete = ON")
        self.db.execute("PRAGMA synchronous = FULL")
        if self.db.execute("PRAGMA user_version").fetchone()[0] < VERSION:
            migrations.apply(self.db)
        self.games = Games(self.db)
        self.journal = Journal(self.db)
        self.posts = Posts(self.db)
        self.inbox = Inbox(self.db)
        self.outbox = Outbox(self.db)
        self.mod_commands = ModCommands(self.db)
        self.files = Files(self.db)
        self.lockouts = Lockouts(self.db)
        self.alarms = Alarms(self.db)

    @classmethod
    def create(cls, data: Path) -> Self:
        """Open the folder's database for the daemon, making it if there is none."""
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (data / FILE).exists():
            with atomic_file(data / FILE) as draft:
                cls(sqlite3.connect(draft)).close()
        path = existing(data, thorough=True)
        # A restored file may have come with wider permissions, which SQLite's side files copy.
        for file in (path, *data.glob(f"{FILE}-*")):
            with suppress(FileNotFoundError):
                file.chmod(0o600)
        connection = sqlite3.connect(path, timeout=BUSY_SECONDS)
        connection.execute("PRAGMA journal_mode = WAL")
        return cls(connection)

    @classmethod
    def open(cls, data: Path) -> Self:
        """Open the folder's existing database, for a command or a web page."""
        return cls(sqlite3.connect(existing(data, thorough=False), timeout=BUSY_SECONDS))

    @classmethod
    def scratch(cls, data: Path | None = None) -> Self:
        """Return a database in memory, which is empty or a copy of the folder's."""
        connection = sqlite3.connect(":memory:")
        if data and (data / FILE).exists():
            with closing(read_only(existing(data, thorough=True))) as source:
                source.backup(connection)
        return cls(connection)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store all of the block's writes, or none. Transactions nest."""
        if self.db.conn.in_transaction:
            with self.db.atomic():
                yield
            return
        # A deferred transaction would fail at its first write if `modbot mod` wrote meanwhile.
        self.db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.db.commit()
        except BaseException:
            self.db.rollback()
            raise
        self.posts.finish_erasing()

    def close(self) -> None:
        self.db.close()


def existing(data: Path, *, thorough: bool) -> Path:
    """Return the path of the folder's database, after checking that this release can use it."""
    if not (data / FILE).is_file():
        fix = "Start a game with `modbot run`, or name the folder that holds your games with --data"
        raise InputError(f"{data} holds no {FILE}. {fix}.")
    check_database(data / FILE, thorough=thorough)
    return data / FILE
