"""Keeps the alarms that the webhook has yet to take, so that the next run can send them."""

from collections.abc import Iterable

from sqlite_utils import Database


class Alarms:
    """Reads and writes the `alarms` table."""

    def __init__(self, db: Database) -> None:
        self._table = db.table("alarms")

    def all(self) -> list[str]:
        return [row["text"] for row in self._table.rows_where(order_by="rowid")]

    def replace(self, texts: Iterable[str]) -> None:
        self._table.delete_where()
        self._table.insert_all({"text": text} for text in texts)
