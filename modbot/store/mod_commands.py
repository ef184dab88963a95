"""Queues moderators' commands from the command line and the web, for the daemon to run."""

from sqlite_utils import Database


class ModCommands:
    """Reads and writes the queued commands, which are in the `orders` table."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("orders")

    def add(self, game: str, text: str) -> int:
        """Queue a command, and return its number."""
        row = self._db.execute("INSERT INTO orders (game, text) VALUES (?, ?)", [game, text])
        assert row.lastrowid is not None
        return row.lastrowid

    def waiting(self, game: str) -> list[tuple[int, str]]:
        sql = "SELECT number, text FROM orders WHERE game = ? AND reply IS NULL ORDER BY number"
        return self._db.execute(sql, [game]).fetchall()

    def games_waiting(self) -> set[str]:
        return {game for (game,) in self._db.execute("SELECT game FROM orders WHERE reply IS NULL")}

    def answer(self, number: int, reply: str, *, obeyed: bool) -> None:
        self._table.update(number, {"reply": reply, "obeyed": obeyed})

    def refused(self, game: str) -> list[tuple[str, str]]:
        sql = "SELECT text, reply FROM orders WHERE game = ? AND NOT obeyed ORDER BY number"
        return self._db.execute(sql, [game]).fetchall()

    def latest(self, game: str, most: int) -> list[tuple[str, str | None, bool]]:
        """Return the newest commands first, each with its reply and whether it was obeyed."""
        sql = "SELECT text, reply, obeyed FROM orders WHERE game = ? ORDER BY number DESC LIMIT ?"
        rows = self._db.execute(sql, [game, most])
        return [(text, reply, bool(obeyed)) for text, reply, obeyed in rows]

    def get(self, game: str, number: int) -> tuple[str, str | None, bool] | None:
        """Return one of a game's commands, with its reply and whether it was obeyed."""
        sql = "SELECT text, reply, obeyed FROM orders WHERE game = ? AND number = ?"
        row = self._db.execute(sql, [game, number]).fetchone()
        return row and (row[0], row[1], bool(row[2]))

    def reply(self, number: int) -> tuple[str, bool] | None:
        """Return the daemon's reply and whether it obeyed, or None until it has answered."""
        row = self._table.get(number)
        return None if row["reply"] is None else (row["reply"], bool(row["obeyed"]))
