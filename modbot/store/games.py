"""Stores each game's settings as last loaded, and whether its polls succeed."""

from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database

from modbot.store.timestamps import from_timestamp, optional_time


class PollError(NamedTuple):
    """Describes an unbroken run of failed polls."""

    text: str
    since: datetime
    until: datetime
    """The latest poll that failed."""
    outage: bool
    """The forum was down for the players too."""
    reported: bool


class Health(NamedTuple):
    """Says when a game was last polled, and what has gone wrong since."""

    polled: datetime | None
    """The last good poll."""
    error: PollError | None


class Games:
    """Reads and writes the `games` table."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._table = db.table("games", pk="id")

    def ids(self) -> list[str]:
        return [row["id"] for row in self._table.rows_where(select="id", order_by="id")]

    def settings(self, game: str) -> str | None:
        return next((row["settings"] for row in self._table.rows_where("id = ?", [game])), None)

    def save(self, game: str, settings: str) -> None:
        self._table.upsert({"id": game, "settings": settings})

    def health(self, game: str) -> Health:
        row = self._table.get(game)
        if not row["trouble"]:
            return Health(optional_time(row["polled"]), None)
        times = from_timestamp(row["trouble_since"]), from_timestamp(row["trouble_until"])
        error = PollError(row["trouble"], *times, bool(row["outage"]), bool(row["reported"]))
        return Health(optional_time(row["polled"]), error)

    def polled(self, game: str, at: datetime) -> None:
        """Record a successful poll, which clears any error."""
        cleared = {"trouble": None, "trouble_since": None, "outage": False, "reported": False}
        self._table.update(game, {"polled": at.timestamp(), **cleared})

    def poll_failed(self, game: str, at: datetime, text: str, *, outage: bool) -> None:
        """Record a failed poll. A change between an outage and another error starts a new run."""
        self._db.execute(
            "UPDATE games SET trouble = :text, trouble_until = :at, outage = :outage,"
            " trouble_since = iif(outage = :outage, coalesce(trouble_since, :at), :at),"
            " reported = iif(outage = :outage, reported, 0) WHERE id = :game",
            {"game": game, "at": at.timestamp(), "text": text, "outage": outage},
        )

    def reported(self, game: str) -> None:
        """Record that the moderators have been told of the current error."""
        self._table.update(game, {"reported": True})

    def take_copied(self, game: str) -> datetime | None:
        """Return, once only, the time of the backup that this game was restored from."""
        if copied := self._table.get(game)["copied"]:
            self._table.update(game, {"copied": None})
        return optional_time(copied)
