"""Opening, guarding and copying the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from sqlite_utils import Database

from modbot.errors import Failure, InputError
from modbot.store.games import Games
from modbot.store.journal import Journal
from modbot.store.letters import Letters
from modbot.store.orders import Orders
from modbot.store.outbox import Outbox
from modbot.store.posts import Posts
from modbot.store.schema import APPLICATION_ID, VERSION, migrations

FILE = "modbot.db"


class Store:
    """Belongs to the thread that opened it."""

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
        self.letters = Letters(self.db)
        self.outbox = Outbox(self.db)
        self.orders = Orders(self.db)

    @classmethod
    def create(cls, data: Path) -> Self:
        """Open the folder's database for the daemon, making it if there is none."""
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (data / FILE).exists():
            (data / FILE).touch(mode=0o600)
        _vet(data / FILE, thorough=True)
        connection = sqlite3.connect(data / FILE, timeout=30)
        connection.execute("PRAGMA journal_mode = WAL")
        return cls(connection)

    @classmethod
    def open(cls, data: Path) -> Self:
        if not (data / FILE).is_file():
            raise InputError(
                f"{data} holds no {FILE}. Start a game with `modbot run`, or name the folder "
                "that holds your games with --data."
            )
        _vet(data / FILE, thorough=False)
        return cls(sqlite3.connect(data / FILE, timeout=30))

    @classmethod
    def scratch(cls, data: Path | None = None) -> Self:
        """A database in memory: empty, or a copy of the folder's."""
        connection = sqlite3.connect(":memory:")
        if data and (data / FILE).exists():
            _vet(data / FILE, thorough=True)
            with closing(_read_only(data / FILE)) as source:
                source.backup(connection)
        return cls(connection)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is stored, or none. Transactions nest."""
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


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=30)


def _vet(path: Path, *, thorough: bool) -> None:
    """Refuse, without writing to it, a file that this release could harm."""
    restore = "It was left as it is. Restore a backup in its place."
    try:
        with closing(_read_only(path)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (tables,) = db.execute(
                "SELECT count(*) FROM sqlite_master WHERE tbl_name != '_sqlite_migrations'"
            ).fetchone()
            (health,) = db.execute("PRAGMA quick_check(1)").fetchone() if thorough else ("ok",)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Failure(f"{path} is damaged ({error}). {restore}") from error
        raise Failure(f"{path} cannot be read: {error}.") from error
    if tables and application != APPLICATION_ID:
        raise Failure(f"{path} is some other program's database. It was left as it is.")
    if version > VERSION:
        raise Failure(
            f"{path} is in format {version}, and this modbot reads up to {VERSION}. "
            "It was left as it is. Upgrade modbot."
        )
    if health != "ok":
        raise Failure(f"{path} is damaged ({health.splitlines()[-1]}). {restore}")
