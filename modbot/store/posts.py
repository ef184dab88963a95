"""Stores posts as first seen, and each thread's cursor.

A post's text is kept nowhere else, so it can be erased when the post is deleted.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database

from modbot.store.timestamps import from_timestamp

_COLUMNS = "id, thread, url, author, author_id, time, html, noticed, watched"
_WATCHED = "FROM posts WHERE game = ? AND watched"


class StoredPost(NamedTuple):
    """Holds a post as the bot first saw it, and any later version."""

    id: str
    thread: str
    url: str
    author: str
    author_id: str | None
    time: datetime
    html: str
    """As first seen."""
    noticed: bool
    """It has shown an edit notice."""
    watched: bool
    """It is a player's and still stands, so it is reread for edits."""
    latest: str | None = None
    """As last seen, once it has changed."""
    vote: str = ""
    """The vote in it as typed, where that did not plainly count."""


class Posts:
    """Reads and writes the `posts` and `cursors` tables."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._cursors = db.table("cursors", pk=("game", "thread"))
        self._erased = False

    def add(self, game: str, post: StoredPost) -> None:
        origin = post.id, post.thread, post.url, post.author, post.author_id, post.time.timestamp()
        sql = f"INSERT INTO posts (game, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._db.execute(sql, [game, *origin, post.html, post.noticed, post.watched])

    def get(self, game: str, post: str) -> StoredPost | None:
        sql = f"SELECT {_COLUMNS}, latest, vote FROM posts WHERE game = ? AND id = ?"
        row = self._db.execute(sql, [game, post]).fetchone()
        if row is None:
            return None
        id_, thread, url, author, author_id, time, html, noticed, watched, *later = row
        first = (id_, thread, url, author, author_id, from_timestamp(time), html)
        return StoredPost(*first, bool(noticed), bool(watched), *later)

    def listed(self, game: str) -> list[tuple[str, str, datetime]]:
        """Return each post's id, address and time, in the thread's order."""
        sql = "SELECT id, url, time FROM posts WHERE game = ? ORDER BY time, position"
        rows = self._db.execute(sql, [game])
        return [(post, url, from_timestamp(time)) for post, url, time in rows]

    def count(self, game: str, thread: str, until: datetime) -> tuple[int, int]:
        """Return how many posts a thread has, and how many it had at a time."""
        in_thread = "SELECT count(*) FROM posts WHERE game = :game AND thread = :thread"
        total, later = self._db.execute(
            f"SELECT ({in_thread}), ({in_thread} AND time > :until)",
            {"game": game, "thread": thread, "until": until.timestamp()},
        ).fetchone()
        return total, total - later

    def latest(self, game: str, count: int) -> list[tuple[str, str, str]]:
        """Return the id, author and first text of the newest posts, oldest first."""
        rows = self._db.execute(
            "SELECT id, author, html FROM posts WHERE game = ? ORDER BY position DESC LIMIT ?",
            [game, count],
        )
        return list(rows)[::-1]

    def keep_vote(self, game: str, post: str, text: str) -> None:
        """Save the words of a vote that was unclear or did not count."""
        self._db.execute("UPDATE posts SET vote = ? WHERE game = ? AND id = ?", [text, game, post])

    def changed(self, game: str, post: str, html: str, *, noticed: bool) -> None:
        """Save the new text of an edited post."""
        sql = "UPDATE posts SET latest = ?, noticed = ? WHERE game = ? AND id = ?"
        self._db.execute(sql, [html, noticed, game, post])

    def gone(self, game: str, post: str, *, erase: bool) -> None:
        """Stop rereading a deleted post. With `erase`, forget its text too."""
        erasure = ", html = '', latest = NULL" if erase else ""
        sql = f"UPDATE posts SET watched = 0, vote = ''{erasure} WHERE game = ? AND id = ?"
        self._db.execute(sql, [game, post])
        self._erased |= erase

    def finish_erasing(self) -> None:
        """Empty SQLite's log of erased text. If a reader prevents that, the next call tries."""
        if self._erased:
            busy, _, _ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            self._erased = bool(busy)

    def watched(
        self, game: str, after: int, most: int, among: Sequence[str] | None = None
    ) -> list[tuple[int, str, str]]:
        """Return the position, thread and id of the next posts to reread."""
        chosen = "" if among is None else f"AND id IN ({', '.join('?' * len(among))})"
        sql = f"SELECT position, thread, id {_WATCHED} AND position > ? {chosen} ORDER BY position"
        return self._db.execute(f"{sql} LIMIT ?", [game, after, *(among or ()), most]).fetchall()

    def before_newest(self, game: str, count: int) -> int:
        """Return the position just before the newest `count` watched posts."""
        sql = f"SELECT position {_WATCHED} ORDER BY position DESC LIMIT 1 OFFSET ?"
        row = self._db.execute(sql, [game, count]).fetchone()
        return int(row[0]) if row else 0

    def cursor(self, game: str, thread: str) -> str | None:
        rows = self._cursors.rows_where("game = ? AND thread = ?", [game, thread])
        return next((row["cursor"] for row in rows), None)

    def move_cursor(self, game: str, thread: str, cursor: str) -> None:
        self._db.execute("REPLACE INTO cursors VALUES (?, ?, ?)", [game, thread, cursor])
