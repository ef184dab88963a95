"""Stores every post, edit, lock and PM to be sent, and how far each has got."""

import secrets
from datetime import datetime
from typing import Literal, NamedTuple

from sqlite_utils import Database

from modbot.store.timestamps import from_timestamp, optional_time

State = Literal["pending", "in flight", "obstructed", "refused", "sent", "dropped"]

_COLUMNS = "queued, tried, number, game, rank, slot, reference, item, state, tries, error"


class OutboxRow(NamedTuple):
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
    """After one try the item may have been sent, so it is looked for before another."""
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
        row = {"game": game, "rank": priority, "slot": key, "reference": reference, "item": item}
        self._db.table("outbox").insert({**row, "queued": at.timestamp(), "state": "pending"})

    def unsent(self, game: str) -> list[OutboxRow]:
        """Return the rows still to be sent, in the order that they should go."""
        unsent = "game = ? AND state NOT IN ('sent', 'dropped') ORDER BY rank, number"
        return self._select(unsent, game)

    def by_reference(self, reference: str) -> OutboxRow | None:
        return next(iter(self._select("reference = ?", reference)), None)

    def sent(self, game: str) -> list[OutboxRow]:
        return self._select("game = ? AND state = 'sent' ORDER BY number", game)

    def rewrite(self, number: int, item: str) -> None:
        self._set(number, "item = ?", item)

    def mark_in_flight(self, number: int, at: datetime) -> None:
        """Record a try before it is made, so that a crash cannot hide it."""
        self._set(number, "state = 'in flight', tries = tries + 1, tried = ?", at.timestamp())

    def undo_try(self, number: int) -> None:
        """Take back the latest try, which certainly wrote nothing."""
        self._set(number, "state = 'pending', tries = tries - 1")

    def mark(self, number: int, state: State) -> None:
        self._set(number, "state = ?, error = NULL", state)

    def mark_stuck(self, number: int, state: State, error: str, at: datetime) -> None:
        self._set(number, "state = ?, error = ?, tried = ?", state, error, at.timestamp())

    def drop(self, number: int) -> None:
        """Cancel a row. If it was tried it may have been posted, so its reference is kept."""
        self._db.execute("DELETE FROM outbox WHERE number = ? AND NOT tries", [number])
        self.mark(number, "dropped")

    def _set(self, number: int, changes: str, *values: object) -> None:
        self._db.execute(f"UPDATE outbox SET {changes} WHERE number = ?", [*values, number])

    def _select(self, condition: str, value: str) -> list[OutboxRow]:
        rows = self._db.execute(f"SELECT {_COLUMNS} FROM outbox WHERE {condition}", [value])
        return [OutboxRow(from_timestamp(row[0]), optional_time(row[1]), *row[2:]) for row in rows]
