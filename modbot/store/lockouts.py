"""Records the logins that a forum refused, so that even a restart does not try them again."""

from sqlite_utils import Database


class Lockouts:
    """Reads and writes the `lockouts` table."""

    def __init__(self, db: Database) -> None:
        self._table = db.table("lockouts", pk="login")

    def add(self, login: str, why: str) -> None:
        self._table.upsert({"login": login, "why": why})

    def why(self, login: str) -> str | None:
        """Return the forum's reason for refusing this login, or None if it has not."""
        return next((row["why"] for row in self._table.rows_where("login = ?", [login])), None)

    def lift(self) -> None:
        """Allow every login to be tried again."""
        self._table.delete_where()
