"""Accounts that a forum turned away. Kept here so that a crash never leads to another try."""

from sqlite_utils import Database


class Lockouts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, login: str, why: str) -> None:
        self._db.execute("REPLACE INTO lockouts VALUES (?, ?)", [login, why])

    def why(self, login: str) -> str | None:
        row = self._db.execute("SELECT why FROM lockouts WHERE login = ?", [login]).fetchone()
        return row[0] if row else None

    def lift(self) -> None:
        self._db.execute("DELETE FROM lockouts WHERE true")
