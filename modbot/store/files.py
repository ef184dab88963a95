"""The game files that the daemon last read, and what it made of each."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlite_utils import Database


class GameFile(NamedTuple):
    path: str
    game: str | None
    """The game that is hosted for it."""
    problem: str | None
    """Why it was refused."""


class Files:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[GameFile]:
        rows = self._db.execute("SELECT path, game, problem FROM files ORDER BY path")
        return [GameFile(*row) for row in rows]

    def replace(self, files: Iterable[GameFile]) -> None:
        self._db.execute("DELETE FROM files")
        for file in files:
            self._db.execute("REPLACE INTO files VALUES (?, ?, ?)", file)
