"""Stores the PMs received. Each is saved here before it is deleted from the forum."""

from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database

from modbot.forums.protocol import Member
from modbot.store.timestamps import from_timestamp


class IncomingPM(NamedTuple):
    """Holds a PM that the bot has received, as plain text."""

    number: int
    sender_id: str
    sender: str
    time: datetime
    text: str
    subject: str
    """Empty for a reply, whose subject is an earlier PM's."""

    @property
    def whole_text(self) -> str:
        return f"{self.subject}\n{self.text}" if self.subject else self.text


class Inbox:
    """Reads and writes the PMs received, which are in the `letters` table."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("letters")

    def since(self, login: str) -> datetime | None:
        """Return when the bot began to use this inbox, if it has. Older PMs are left alone."""
        row = self._db.execute("SELECT since FROM inboxes WHERE login = ?", [login]).fetchone()
        return from_timestamp(row[0]) if row else None

    def begin(self, login: str, since: datetime) -> None:
        """Record when the bot began to use this inbox."""
        self._db.table("inboxes").insert({"login": login, "since": since.timestamp()})

    def has(self, login: str, message: str) -> bool:
        return self._table.count_where("login = ? AND id = ?", [login, message]) > 0

    def add(
        self,
        login: str,
        message: str,
        game: str | None,
        sender: Member,
        time: datetime,
        text: str,
        subject: str = "",
    ) -> None:
        """Save a PM. With no `game`, the PM needs no handling."""
        pm = {"id": message, "sender_id": sender.id, "sender": sender.name, "text": text}
        route = {"login": login, "game": game, "waiting": game is not None}
        self._table.insert({**pm, **route, "time": time.timestamp(), "subject": subject})

    def waiting(self, game: str) -> list[IncomingPM]:
        """Return the game's PMs that have not been handled, oldest first."""
        rows = self._db.execute(
            "SELECT number, sender_id, sender, time, text, subject FROM letters"
            " WHERE game = ? AND waiting ORDER BY number",
            [game],
        )
        return [
            IncomingPM(n, id_, name, from_timestamp(t), *rest) for n, id_, name, t, *rest in rows
        ]

    def text(self, number: int) -> str:
        """Return a PM's text, under its subject if it has one."""
        row = self._table.get(number)
        return "\n".join(filter(None, (row["subject"], row["text"])))

    def sender(self, number: int) -> str:
        return str(self._table.get(number)["sender"])

    def answered(self, number: int) -> None:
        """Record that a PM has been handled."""
        self._db.execute("UPDATE letters SET waiting = 0 WHERE number = ?", [number])

    def count_from(self, login: str, sender_id: str, since: datetime) -> int:
        """Return how many of this sender's PMs since a time have been handled."""
        handled = "login = ? AND time > ? AND sender_id = ? AND NOT waiting"
        return self._table.count_where(handled, [login, since.timestamp(), sender_id])

    def unrouted(self, login: str, since: datetime) -> list[str]:
        """Return the sender of each recent PM that belonged to no game."""
        sql = "SELECT sender_id FROM letters WHERE login = ? AND time > ? AND game IS NULL"
        return [sender for (sender,) in self._db.execute(sql, [login, since.timestamp()])]
