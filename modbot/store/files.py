"""Records the game files that the daemon last read, and the result for each."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlite_utils import Database


class GameFile(NamedTuple):
    """Describes one game file as the daemon last read it."""

    path: str
    game: str | None
    """The game that is hosted for it."""
    problem: str | None
    """Why it was refused."""


class Files:
    """Reads and writes the `files` table."""

    def __init__(self, db: Database) -> None:
        self._table = db.table("files", pk="path")

    def all(self) -> list[GameFile]:
        return [GameFile(**row) for row in self._table.rows_where(order_by="path")]

    def replace(self, files: Iterable[GameFile]) -> None:
        self._table.delete_where()
        self._table.upsert_all(file._asdict() for file in files)
