"""Stores the PMs received. Each is saved here before it is deleted from the forum."""

from dataclasses import dataclass
from datetime import datetime

from sqlite_utils import Database

from modbot.store.timestamps import from_timestamp


@dataclass(frozen=True, slots=True)
class IncomingPM:
    """Holds a PM that the bot has received, as plain text."""

    number: int
    sender_id: str
    sender: str
    time: datetime
    text: str


class Inbox:
    """Reads and writes the PMs received, which are in the `letters` table."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def since(self, login: str, first_start: datetime) -> datetime:
        """Return when the bot began to use this inbox. Older PMs are left alone."""
        row = self._db.execute("SELECT since FROM inboxes WHERE login = ?", [login]).fetchone()
        if row:
            return from_timestamp(row[0])
        self._db.execute("INSERT INTO inboxes VALUES (?, ?)", [login, first_start.timestamp()])
        return first_start

    def has(self, login: str, message: str) -> bool:
        found = self._db.execute(
            "SELECT 1 FROM letters WHERE login = ? AND id = ?", [login, message]
        )
        return found.fetchone() is not None

    def add(
        self,
        login: str,
        message: str,
        game: str | None,
        sender: tuple[str, str],
        time: datetime,
        text: str,
    ) -> None:
        """Save a PM. `sender` is an id and a name. With no `game`, the PM needs no handling."""
        self._db.execute(
            "INSERT INTO letters (login, id, game, sender_id, sender, time, text, waiting)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [login, message, game, *sender, time.timestamp(), text, game is not None],
        )

    def waiting(self, game: str) -> list[IncomingPM]:
        """Return the game's PMs that have not been handled, oldest first."""
        rows = self._db.execute(
            "SELECT number, sender_id, sender, time, text FROM letters"
            " WHERE game = ? AND waiting ORDER BY number",
            [game],
        )
        return [
            IncomingPM(n, id_, name, from_timestamp(time), text)
            for n, id_, name, time, text in rows
        ]

    def text(self, number: int) -> str:
        row = self._db.execute("SELECT text FROM letters WHERE number = ?", [number]).fetchone()
        return str(row[0])

    def answered(self, number: int) -> None:
        """Record that a PM has been handled."""
        self._db.execute("UPDATE letters SET waiting = 0 WHERE number = ?", [number])

    def count_from(self, login: str, sender_id: str, since: datetime) -> int:
        """Return how many of this sender's PMs since a time have been handled."""
        row = self._db.execute(
            "SELECT count(*) FROM letters"
            " WHERE login = ? AND time > ? AND sender_id = ? AND NOT waiting",
            [login, since.timestamp(), sender_id],
        ).fetchone()
        return int(row[0])

    def unrouted(self, login: str, since: datetime) -> list[str]:
        """Return the sender of each recent PM that belonged to no game."""
        rows = self._db.execute(
            "SELECT sender_id FROM letters WHERE login = ? AND time > ? AND game IS NULL",
            [login, since.timestamp()],
        )
        return [sender for (sender,) in rows]
