"""Implements the practice board as its members use it. Names are matched in any case."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from modbot.clock import Clock
from modbot.forums.practice.database import BoardDatabase, stamp
from modbot.forums.practice.markup import to_html
from modbot.forums.protocol import Member, NeedsHumanError, RejectedError

MAX_TEXT = 60_000
MAX_TITLE = 300
MAX_NAME = 80
SECTION = "practice"


@dataclass(frozen=True, slots=True)
class Thread:
    """Describes one thread on the practice board."""

    id: str
    title: str
    locked: bool
    private: bool


@dataclass(frozen=True, slots=True)
class BoardPost:
    """Holds one post on the practice board."""

    id: str
    author: str
    time: datetime
    text: str
    """The BBCode."""
    html: str
    edited: bool
    """It shows an edit notice."""


@dataclass(frozen=True, slots=True)
class BoardMessage:
    """Holds one PM on the practice board."""

    id: str
    sender: str
    time: datetime
    subject: str
    text: str
    """The BBCode."""


class _Account(NamedTuple):
    id: int
    name: str
    staff: bool


class Board:
    """Stores threads and PMs. It refuses a member with the errors that a real forum raises."""

    def __init__(self, path: Path | None, clock: Clock) -> None:
        """Open the board's file. Without a path the board lives in memory."""
        self.clock = clock
        self._database = BoardDatabase(path)
        self.transaction = self._database.transaction

    def close(self) -> None:
        self._database.close()

    def register(self, name: str, *, staff: bool = False) -> Member:
        """Add a member. Staff may post in a locked thread, and edit and delete any post."""
        name = _checked(name, "name", MAX_NAME)
        with self.transaction() as db:
            db.execute(
                "INSERT INTO members (name, folded, staff) VALUES (?, ?, ?)"
                " ON CONFLICT (folded) DO UPDATE SET staff = staff OR excluded.staff",
                (name, name.casefold(), staff),
            )
            account = self._account(name)
        return Member(str(account.id), account.name)

    def member(self, name: str) -> Member | None:
        account = self._find(name)
        return Member(str(account.id), account.name) if account else None

    def start_thread(self, name: str, title: str, text: str, section: str = SECTION) -> str:
        with self.transaction() as db:
            row = (section, _checked(title, "title", MAX_TITLE))
            added = db.execute("INSERT INTO threads (section, title) VALUES (?, ?)", row)
            self.post(name, str(added.lastrowid), text)
        return str(added.lastrowid)

    def threads(self) -> list[Thread]:
        """Return every thread, private ones too, oldest first."""
        with self.transaction() as db:
            rows = db.execute("SELECT id FROM threads ORDER BY id").fetchall()
            return [self._thread(str(thread)) for (thread,) in rows]

    def title(self, thread: str) -> str:
        return self._thread(thread).title

    def is_locked(self, thread: str) -> bool:
        return self._thread(thread).locked

    def can_read(self, name: str | None, thread: str) -> bool:
        """Return whether a member, or with None a guest, may read a thread and post in it."""
        if not self._thread(thread).private:
            return True
        account = self._find(name) if name else None
        with self.transaction() as db:
            listed = "SELECT 1 FROM readers WHERE thread = ? AND member = ?"
            return bool(account and db.execute(listed, (thread, account.id)).fetchall())

    def check_reader(self, name: str, thread: str) -> None:
        """Raise `NeedsHumanError` unless the member may read the thread."""
        if not self.can_read(name, thread):
            raise NeedsHumanError(f"{name} is not authorised to read thread {thread}")

    def set_readers(self, thread: str, readers: Sequence[Member] | None) -> None:
        """Make a thread private to these members or, with None, public."""
        with self.transaction() as db:
            self._thread(thread)
            db.execute("UPDATE threads SET private = ? WHERE id = ?", (readers is not None, thread))
            db.execute("DELETE FROM readers WHERE thread = ?", (thread,))
            for reader in readers or ():
                db.execute("INSERT OR IGNORE INTO readers VALUES (?, ?)", (thread, reader.id))

    def post(self, name: str, thread: str, text: str) -> str:
        text = _checked(text, "post", MAX_TEXT)
        html = to_html(text)
        with self.transaction() as db:
            author = self._account(name)
            self.check_reader(name, thread)
            if self.is_locked(thread) and not author.staff:
                raise NeedsHumanError("the thread is locked")
            added = db.execute(
                "INSERT INTO posts (thread, author, time, text, html) VALUES (?, ?, ?, ?, ?)",
                (thread, author.id, stamp(self.clock.now()), text, html),
            )
            db.execute("UPDATE threads SET length = length + 1 WHERE id = ?", (thread,))
        return str(added.lastrowid)

    def edit(self, name: str, post: str, text: str, *, silent: bool | None = None) -> None:
        """Edit a post. By default an author's edit of the last post is silent, as on phpBB."""
        text = _checked(text, "post", MAX_TEXT)
        with self.transaction() as db:
            account, thread, own = self._may_change(name, post)
            if silent is None:
                later = "SELECT 1 FROM posts WHERE thread = ? AND id > ? AND remover IS NULL"
                silent = own and not db.execute(f"{later} LIMIT 1", (thread, post)).fetchall()
            db.execute(
                "UPDATE posts SET text = ?, html = ?, editor = coalesce(?, editor) WHERE id = ?",
                (text, to_html(text), None if silent else account.name, post),
            )

    def delete(self, name: str, post: str) -> None:
        with self.transaction() as db:
            _, thread, own = self._may_change(name, post)
            db.execute("UPDATE threads SET length = length - 1 WHERE id = ?", (thread,))
            db.execute(
                "UPDATE posts SET text = '', html = '', remover = ? WHERE id = ?",
                ("author" if own else "staff", post),
            )

    def posts(self, thread: str, after: str | None = None) -> list[BoardPost]:
        with self.transaction() as db:
            self._thread(thread)
            rows = db.execute(
                "SELECT posts.id, name, time, text, html, editor"
                " FROM posts JOIN members ON members.id = author"
                " WHERE thread = ? AND posts.id > ? AND remover IS NULL ORDER BY posts.id",
                (thread, after or 0),
            ).fetchall()
        return [
            BoardPost(str(post), author, datetime.fromisoformat(time), text, html, bool(editor))
            for post, author, time, text, html, editor in rows
        ]

    def message(self, sender: str, recipient: str, text: str, subject: str = "") -> str:
        text = _checked(text, "message", MAX_TEXT)
        subject = subject.strip() and _checked(subject, "subject", MAX_TITLE)
        with self.transaction() as db:
            accounts = self._account(sender).id, self._account(recipient).id
            added = db.execute(
                "INSERT INTO messages (sender, recipient, time, subject, text)"
                " VALUES (?, ?, ?, ?, ?)",
                (*accounts, stamp(self.clock.now()), subject, text),
            )
        return str(added.lastrowid)

    def received(self, name: str, after: str | None = None) -> list[BoardMessage]:
        """Return a member's PMs, oldest first."""
        with self.transaction() as db:
            rows = db.execute(
                "SELECT messages.id, name, time, subject, text"
                " FROM messages JOIN members ON members.id = sender"
                " WHERE recipient = ? AND messages.id > ? ORDER BY messages.id",
                (self._account(name).id, after or 0),
            ).fetchall()
        return [
            BoardMessage(str(message), sender, datetime.fromisoformat(time), subject, text)
            for message, sender, time, subject, text in rows
        ]

    def set_locked(self, thread: str, locked: bool) -> None:
        with self.transaction() as db:
            self._thread(thread)
            db.execute("UPDATE threads SET locked = ? WHERE id = ?", (locked, thread))

    def retitle(self, thread: str, title: str) -> None:
        title = _checked(title, "title", MAX_TITLE)
        with self.transaction() as db:
            self._thread(thread)
            db.execute("UPDATE threads SET title = ? WHERE id = ?", (title, thread))

    def _one(self, sql: str, value: str) -> Any:
        with self.transaction() as db:
            return db.execute(sql, (value,)).fetchone()

    def _find(self, name: str) -> _Account | None:
        row = self._one("SELECT id, name, staff FROM members WHERE folded = ?", _fold(name))
        return _Account(*row) if row else None

    def _account(self, name: str) -> _Account:
        if account := self._find(name):
            return account
        raise RejectedError(f'the practice board has no member "{name}"')

    def _thread(self, thread: str) -> Thread:
        if row := self._one("SELECT title, locked, private FROM threads WHERE id = ?", thread):
            return Thread(thread, row[0], bool(row[1]), bool(row[2]))
        raise NeedsHumanError(f"the practice board has no thread {thread}")

    def _may_change(self, name: str, post: str) -> tuple[_Account, int, bool]:
        """Return the member, the post's thread, and whether the post is their own."""
        account = self._account(name)
        row = self._one("SELECT thread, author FROM posts WHERE id = ? AND remover IS NULL", post)
        if not row:
            raise NeedsHumanError(f"the practice board has no post {post}")
        self.check_reader(name, str(row[0]))
        if row[1] != account.id and not account.staff:
            raise NeedsHumanError(f"post {post} is somebody else's")
        return account, row[0], row[1] == account.id


def _fold(name: str) -> str:
    return _storable(name).casefold()


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode().strip()


def _checked(text: str, what: str, longest: int) -> str:
    if len(text) > longest:
        raise RejectedError(f"the {what} is longer than {longest:,} characters")
    if not text.strip():
        raise RejectedError(f"the {what} is empty")
    return _storable(text)
