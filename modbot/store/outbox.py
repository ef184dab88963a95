"""Stores every post, edit, lock and PM to be sent, and how far each has got."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlite_utils import Database

from modbot.store.timestamps import from_timestamp, optional_time

State = Literal["pending", "in flight", "obstructed", "refused", "sent", "dropped"]

_COLUMNS = "queued, tried, number, game, rank, slot, reference, item, state, tries, error"


@dataclass(frozen=True, slots=True)
class OutboxRow:
    """Holds one item to be sent, as JSON, with the state of its sending."""

    queued: datetime
    tried: datetime | None
    number: int
    game: str
    priority: int
    key: str | None
    """Rows with one key replace or join each other while they wait."""
    reference: str
    item: str
    state: State
    tries: int
    """After one try the parcel may have landed, so it is looked for before another."""
    error: str | None

    @property
    def stuck(self) -> bool:
        return self.state in ("obstructed", "refused")


class Outbox:
    """Reads and writes the `outbox` table."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, game: str, priority: int, item: str, key: str | None, at: datetime) -> None:
        # Random, since a running number would show how many private messages went out.
        reference = secrets.token_hex(5)
        self._db.execute(
            "INSERT INTO outbox (game, rank, slot, reference, item, queued, state)"
            " VALUES (?, ?, ?, ?, ?, ?, 'pending')",
            [game, priority, key, reference, item, at.timestamp()],
        )

    def unsent(self, game: str) -> list[OutboxRow]:
        """Return the rows still to be sent, in the order that they should go."""
        unsent = "game = ? AND state NOT IN ('sent', 'dropped') ORDER BY rank, number"
        return self._select(unsent, game)

    def by_reference(self, reference: str) -> OutboxRow | None:
        return next(iter(self._select("reference = ?", reference)), None)

    def sent(self, game: str) -> list[OutboxRow]:
        return self._select("game = ? AND state = 'sent' ORDER BY number", game)

    def rewrite(self, number: int, item: str) -> None:
        self._db.execute("UPDATE outbox SET item = ? WHERE number = ?", [item, number])

    def mark_in_flight(self, number: int, at: datetime) -> None:
        """Record a try before it is made, so that a crash cannot hide it."""
        self._db.execute(
            "UPDATE outbox SET state = 'in flight', tries = tries + 1, tried = ? WHERE number = ?",
            [at.timestamp(), number],
        )

    def undo_try(self, number: int) -> None:
        """Take back the latest try, which certainly wrote nothing."""
        self._db.execute(
            "UPDATE outbox SET state = 'pending', tries = tries - 1 WHERE number = ?", [number]
        )

    def mark(self, number: int, state: State) -> None:
        self._db.execute(
            "UPDATE outbox SET state = ?, error = NULL WHERE number = ?", [state, number]
        )

    def mark_stuck(self, number: int, state: State, error: str, at: datetime) -> None:
        self._db.execute(
            "UPDATE outbox SET state = ?, error = ?, tried = ? WHERE number = ?",
            [state, error, at.timestamp(), number],
        )

    def drop(self, number: int) -> None:
        """Cancel a row. If it was tried it may have been posted, so its reference is kept."""
        self._db.execute("DELETE FROM outbox WHERE number = ? AND NOT tries", [number])
        self.mark(number, "dropped")

    def _select(self, condition: str, value: str) -> list[OutboxRow]:
        rows = self._db.execute(f"SELECT {_COLUMNS} FROM outbox WHERE {condition}", [value])
        return [
            OutboxRow(from_timestamp(queued), optional_time(tried), *rest)
            for queued, tried, *rest in rows
        ]
