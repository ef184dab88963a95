"""Implements the `Forum` protocol for the practice board."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

from modbot.forums.practice.board import MAX_NAME, MAX_TEXT, SECTION, Board
from modbot.forums.practice.database import stamp
from modbot.forums.practice.markup import TAGS, to_html
from modbot.forums.protocol import (
    Finding,
    Limits,
    Mail,
    Member,
    Message,
    NeedsHumanError,
    NewPosts,
    Posted,
    RereadPosts,
    Traits,
)
from parsers.posts import Post

PAGE = 25
_POSTS = (
    "SELECT posts.id, name, author, html, time, editor, staff, remover"
    " FROM posts JOIN members ON members.id = author WHERE thread = ?"
)


class Practice:
    """Acts as the bot's account on a practice board."""

    traits = Traits(dialect="bbcode", longest_text=MAX_TEXT, private_topics=True)

    def __init__(
        self, board: Board, account: str, *, owns_board: bool = False, enrols: bool = False
    ) -> None:
        """With `owns_board`, closing this closes the board. With `enrols`, any name is a member."""
        self.board = board
        self._owns_board = owns_board
        self._enrols = enrols
        self._me = board.register(account, staff=True)

    def sign_in(self) -> Member:
        return self._me

    def find_member(self, name: str) -> Member | None:
        if self._enrols and 0 < len(name.strip()) <= MAX_NAME:
            return self.board.register(name.strip())
        return self.board.member(name)

    def link(self, thread: str, post: str | None = None) -> str:
        return f"practice://thread/{thread}" + (f"#p{post}" if post else "")

    def read(self, thread: str, cursor: str | None) -> NewPosts:
        with self.board.transaction() as db:
            self.board.check_reader(self._me.name, thread)
            locked, at = self.board.is_locked(thread), self.board.clock.now()
            rows = db.execute(
                f"{_POSTS} AND posts.id > ? AND remover IS NULL ORDER BY posts.id",
                (thread, cursor or 0),
            ).fetchall()
            [length] = db.execute("SELECT length FROM threads WHERE id = ?", (thread,)).fetchone()
        posts = [_post(row) for row in rows]
        cursor = posts[-1].id if posts else cursor or "0"
        return NewPosts(posts, cursor, at, locked, length=length, page_size=PAGE)

    def reread(self, thread: str, posts: Sequence[str]) -> RereadPosts:
        page = posts[:PAGE]
        with self.board.transaction() as db:
            self.board.check_reader(self._me.name, thread)
            rows = db.execute(
                f"{_POSTS} AND posts.id IN ({', '.join('?' * len(page))}) ORDER BY posts.id",
                (thread, *page),
            ).fetchall()
        gone = {str(row[0]): row[-1] for row in rows if row[-1]}
        return RereadPosts([_post(row) for row in rows if not row[-1]], gone, len(page))

    def absences(self, thread: str) -> Mapping[str, datetime]:
        return {}

    def limits(self, section: str | None, thread: str | None) -> Limits:
        return Limits(MAX_TEXT, tags=frozenset(TAGS))

    def start_thread(self, section: str, title: str, text: str) -> Posted:
        with self.board.transaction():
            thread = self.board.start_thread(self._me.name, title, text, section or SECTION)
            [opening] = self.board.posts(thread)
        return Posted(thread, opening.id, opening.time)

    def reply(
        self, thread: str, text: str, *, pin: bool = False, subject: str | None = None
    ) -> Posted:
        with self.board.transaction() as db:
            post = self.board.post(self._me.name, thread, text)
            row = db.execute("SELECT thread, id, time FROM posts WHERE id = ?", (post,)).fetchone()
        return _posted(row)

    def edit(self, thread: str, post: str, text: str, *, title: str | None = None) -> None:
        with self.board.transaction() as db:
            self.board.edit(self._me.name, post, text, silent=True)
            [opening] = db.execute(
                "SELECT min(id) FROM posts WHERE thread = ?", (thread,)
            ).fetchone()
            if title is not None and str(opening) == post:
                self.board.retitle(thread, title)

    def set_locked(self, thread: str, locked: bool) -> None:
        self.board.set_locked(thread, locked)

    def start_private_topic(self, section: str, title: str, text: str) -> Posted:
        with self.board.transaction():
            posted = self.start_thread(section, title, text)
            self.set_readers(posted.thread, [])
        return posted

    def set_readers(self, topic: str, readers: Sequence[Member]) -> None:
        self.board.set_readers(topic, [self._me, *readers])

    def release_topic(self, topic: str) -> None:
        self.board.set_readers(topic, None)

    def read_mail(self, since: datetime) -> Mail:
        with self.board.transaction() as db:
            at = self.board.clock.now()
            rows = db.execute(
                "SELECT messages.id, sender, name, time, subject, text"
                " FROM messages INDEXED BY messages_waiting JOIN members ON members.id = sender"
                " WHERE recipient = ? AND NOT acknowledged AND time >= ? ORDER BY messages.id",
                (self._me.id, stamp(since)),
            ).fetchall()
        return Mail([_message(row) for row in rows], at)

    def acknowledge(self, messages: Sequence[str]) -> None:
        with self.board.transaction() as db:
            for message in messages:
                db.execute(
                    "UPDATE messages SET acknowledged = 1 WHERE id = ? AND recipient = ?",
                    (message, self._me.id),
                )

    def send(self, recipient: Member, subject: str, text: str) -> None:
        self.board.message(self._me.name, recipient.name, text, subject)

    def find_thread(self, section: str, reference: str) -> Posted | None:
        return self._find(
            "id IN (SELECT (SELECT min(id) FROM posts WHERE thread = threads.id)"
            " FROM threads WHERE section = ?)",
            reference,
            section or SECTION,
        )

    def find_reply(self, thread: str, reference: str, since: datetime) -> Posted | None:
        return self._find("thread = ? AND time >= ?", reference, thread, stamp(since))

    def was_sent(self, reference: str) -> bool:
        with self.board.transaction() as db:
            sql = "SELECT 1 FROM messages WHERE sender = ? AND instr(subject, ?) LIMIT 1"
            return bool(db.execute(sql, (self._me.id, reference)).fetchall())

    def examine(
        self,
        section: str | None,
        thread: str | None,
        players: Sequence[str],
        *,
        private_section: str | None = None,
        largest_post: Callable[[Limits], str] | None = None,
    ) -> list[Finding]:
        findings = [Finding("login", "ok", f"signed in as {self._me.name}")]
        if thread:
            try:
                findings.append(Finding("thread", "ok", self.board.title(thread)))
            except NeedsHumanError as error:
                findings.append(Finding("thread", "problem", f"{error}; leave `thread` out"))
        return findings + [
            Finding(name, "ok", "is a member")
            if self.find_member(name)
            else Finding(name, "problem", "is not a member; check the spelling")
            for name in players
        ]

    def close(self) -> None:
        if self._owns_board:
            self.board.close()

    def _find(self, where: str, reference: str, *values: str) -> Posted | None:
        with self.board.transaction() as db:
            rows = db.execute(
                "SELECT thread, id, time FROM posts WHERE author = ? AND instr(text, ?)"
                f" AND {where} ORDER BY id DESC LIMIT 1",
                (self._me.id, reference, *values),
            ).fetchall()
        return _posted(rows[0]) if rows else None


def _post(row: Sequence[Any]) -> Post:
    post, name, author, html, time, editor, staff, _ = row
    return Post(
        id=str(post),
        author=name,
        author_id=str(author),
        html=html,
        time=datetime.fromisoformat(time),
        edited=editor is not None,
        editor=editor,
        staff=bool(staff),
    )


def _posted(row: Sequence[Any]) -> Posted:
    thread, post, time = row
    return Posted(str(thread), str(post), datetime.fromisoformat(time))


def _message(row: Sequence[Any]) -> Message:
    message, sender, name, time, subject, text = row
    sent = datetime.fromisoformat(time)
    return Message(str(message), Member(str(sender), name), sent, subject, to_html(text))
