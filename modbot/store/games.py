"""Each game's settings as last loaded, and how its polling is going."""

from dataclasses import dataclass
from datetime import datetime

from sqlite_utils import Database

from modbot.store.moments import moment, moment_or_none


@dataclass(frozen=True, slots=True)
class PollError:
    text: str
    since: datetime
    until: datetime
    """The latest poll that failed."""
    outage: bool
    """The forum was down for the players too."""
    reported: bool


@dataclass(frozen=True, slots=True)
class Health:
    polled: datetime | None
    """The last good poll."""
    error: PollError | None


class Games:
    def __init__(self, db: Database) -> None:
        self._db = db

    def ids(self) -> list[str]:
        return [game for (game,) in self._db.execute("SELECT id FROM games ORDER BY id")]

    def settings(self, game: str) -> str | None:
        row = self._db.execute("SELECT settings FROM games WHERE id = ?", [game]).fetchone()
        return row[0] if row else None

    def save(self, game: str, settings: str) -> None:
        self._db.execute(
            "INSERT INTO games (id, settings) VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET settings = excluded.settings",
            [game, settings],
        )

    def health(self, game: str) -> Health:
        polled, text, since, until, outage, reported = self._db.execute(
            "SELECT polled, trouble, trouble_since, trouble_until, outage, reported"
            " FROM games WHERE id = ?",
            [game],
        ).fetchone()
        error = text and PollError(text, moment(since), moment(until), bool(outage), bool(reported))
        return Health(moment_or_none(polled), error or None)

    def polled(self, game: str, at: datetime) -> None:
        self._db.execute(
            "UPDATE games SET polled = ?, trouble = NULL, trouble_since = NULL, outage = 0,"
            " reported = 0 WHERE id = ?",
            [at.timestamp(), game],
        )

    def poll_failed(self, game: str, at: datetime, text: str, *, outage: bool) -> None:
        """An outage that turns into another trouble, or the reverse, starts afresh."""
        self._db.execute(
            "UPDATE games SET trouble = :text, trouble_until = :at, outage = :outage,"
            " trouble_since = iif(outage = :outage, coalesce(trouble_since, :at), :at),"
            " reported = iif(outage = :outage, reported, 0) WHERE id = :game",
            {"game": game, "at": at.timestamp(), "text": text, "outage": outage},
        )

    def reported(self, game: str) -> None:
        self._db.execute("UPDATE games SET reported = 1 WHERE id = ?", [game])

    def take_copied(self, game: str) -> datetime | None:
        """When the backup was made that this game was restored from. It is told once."""
        (copied,) = self._db.execute("SELECT copied FROM games WHERE id = ?", [game]).fetchone()
        self._db.execute("UPDATE games SET copied = NULL WHERE id = ? AND copied", [game])
        return moment_or_none(copied)
