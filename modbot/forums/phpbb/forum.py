"""Implements the `Forum` protocol for phpBB, by passing each call to the right module."""

from collections.abc import Sequence
from datetime import datetime

from modbot.clock import Clock
from modbot.forums.phpbb import locks
from modbot.forums.phpbb.browser import Browser
from modbot.forums.phpbb.doctor import Doctor
from modbot.forums.phpbb.editor import MAX_TEXT, Editor
from modbot.forums.phpbb.mailbox import Mailbox
from modbot.forums.phpbb.members import Members
from modbot.forums.phpbb.session import Session
from modbot.forums.phpbb.topics import Topics
from modbot.forums.protocol import Finding, Mail, Member, NewPosts, Posted, RereadPosts, Traits


class PhpBB:
    """Acts as one account on one board. With no username it is a guest, who can only read."""

    traits = Traits("bbcode", MAX_TEXT, staff_edit_silently=True)

    def __init__(self, url: str, username: str | None, password: str | None, clock: Clock) -> None:
        self._browser = Browser(url, clock)
        self._session = Session(self._browser, username, password)
        self._members = Members(self._session)
        self._topics = Topics(self._session, self._members)
        self._editor = Editor(self._session)
        self._mailbox = Mailbox(self._session)

    def sign_in(self) -> Member:
        return self._session.member()

    def find_member(self, name: str) -> Member | None:
        profile = self._members.profile(name)
        return Member(profile.id, profile.name) if profile else None

    def link(self, thread: str, post: str | None = None) -> str:
        if post is None:
            return str(self._browser.address("viewtopic.php", t=thread))
        return f"{self._browser.address('viewtopic.php', p=post)}#p{post}"

    def read(self, thread: str, cursor: str | None) -> NewPosts:
        return self._topics.read(thread, cursor)

    def reread(self, thread: str, posts: Sequence[str]) -> RereadPosts:
        return self._topics.reread(thread, posts)

    def start_thread(self, section: str, title: str, text: str) -> Posted:
        return self._editor.start_thread(section, title, text)

    def reply(self, thread: str, text: str, *, pin: bool = False) -> Posted:
        return self._editor.reply(thread, text)

    def edit(self, thread: str, post: str, text: str, *, title: str | None = None) -> None:
        self._editor.edit(post, text, title)

    def set_locked(self, thread: str, locked: bool) -> None:
        locks.set_locked(self._session, self._topics, thread, locked)

    def read_mail(self, since: datetime) -> Mail:
        return self._mailbox.read(since)

    def acknowledge(self, messages: Sequence[str]) -> None:
        self._mailbox.delete(messages)

    def send(self, recipient: Member, subject: str, text: str) -> None:
        self._editor.send(recipient, subject, text)

    def find_thread(self, section: str, reference: str) -> Posted | None:
        return self._topics.find_thread(section, reference)

    def find_reply(self, thread: str, reference: str, since: datetime) -> Posted | None:
        return self._topics.find_reply(thread, reference, since)

    def was_sent(self, reference: str) -> bool:
        return self._mailbox.was_sent(reference)

    def examine(
        self, section: str | None, thread: str | None, players: Sequence[str]
    ) -> list[Finding]:
        doctor = Doctor(self._session, self._topics, self._editor, self._mailbox, self._members)
        return doctor.examine(section, thread, players)

    def close(self) -> None:
        self._browser.close()
