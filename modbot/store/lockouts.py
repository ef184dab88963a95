"""Records the logins that a forum refused, so that even a restart does not try them again."""

from sqlite_utils import Database


class Lockouts:
    """Reads and writes the `lockouts` table."""

    def __init__(self, db: Database) -> None:
        self._table = db.table("lockouts", pk="login")

    def add(self, login: str, why: str, credentials: str) -> None:
        """Record a refusal. `credentials` is a digest, which shows when they have been changed."""
        self._table.upsert({"login": login, "why": why, "credentials": credentials})

    def why(self, login: str, credentials: str) -> str | None:
        """Return the forum's reason for refusing these credentials, or None if it has not."""
        same = "login = :login AND coalesce(credentials, :digest) = :digest"
        rows = self._table.rows_where(same, {"login": login, "digest": credentials})
        return next((row["why"] for row in rows), None)

    def lift(self) -> bool:
        """Allow every login to be tried again, and return whether any had been refused."""
        refused = self._table.count > 0
        self._table.delete_where()
        return refused
