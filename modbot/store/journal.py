"""Stores every event of every game, in order. Rows are added and never changed."""

import hashlib
from collections.abc import Iterator
from datetime import datetime

from sqlite_utils import Database

from modbot.store.timestamps import from_timestamp


class Journal:
    """Reads and appends to the `journal` table, whose rows are chained by hashes ("seals")."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def append(self, game: str, at: datetime, post: str | None, kind: str, event: str) -> int:
        """Add an event, and return its number within its game."""
        sql = "SELECT seq, seal FROM journal WHERE game = ? ORDER BY seq DESC LIMIT 1"
        last, seal = self._db.execute(sql, [game]).fetchone() or (0, "")
        row = (last + 1, at.timestamp(), post, kind, event)
        sql = "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._db.execute(sql, [game, *row, _seal(seal, *row)])
        return int(last + 1)

    def read(
        self, game: str, kind: str | None = None, after: int = 0
    ) -> Iterator[tuple[int, datetime, str | None, str]]:
        """Yield each event's number, time, post and JSON."""
        for seq, at, post, event in self._db.execute(
            "SELECT seq, at, post, event FROM journal"
            " WHERE game = ? AND kind = coalesce(?, kind) AND seq > ? ORDER BY seq",
            [game, kind, after],
        ):
            yield seq, from_timestamp(at), post, event

    def length(self, game: str) -> int:
        row = self._db.execute("SELECT max(seq) FROM journal WHERE game = ?", [game]).fetchone()
        return int(row[0] or 0)

    def seal(self, game: str, seq: int) -> str | None:
        """Return the hash that covers every event up to this one."""
        sql = "SELECT seal FROM journal WHERE game = ? AND seq = ?"
        row = self._db.execute(sql, [game, seq]).fetchone()
        return row[0] if row else None

    def first_altered(self, game: str) -> int | None:
        """Return the number of the first event that was changed, or follows a removed one."""
        previous = ""
        for *row, seal in self._db.execute(
            "SELECT seq, at, post, kind, event, seal FROM journal WHERE game = ? ORDER BY seq",
            [game],
        ):
            if seal != _seal(previous, *row):
                return int(row[0])
            previous = seal
        return None


def _seal(previous: str, seq: int, at: float, post: str | None, kind: str, event: str) -> str:
    line = f"{previous} {seq} {at:.3f} {post or ''} {kind} {event}"
    return hashlib.sha256(line.encode()).hexdigest()[:16]
