"""Implements the `Forum` protocol for phpBB, by passing each call to the right module."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from modbot.clock import Clock
from modbot.forums.phpbb.browser import Browser
from modbot.forums.phpbb.doctor import AccountChecks, ForumChecks, run_checks
from modbot.forums.phpbb.editor import MAX_TEXT, Editor
from modbot.forums.phpbb.limits import LimitFinder
from modbot.forums.phpbb.locks import Locks
from modbot.forums.phpbb.mailbox import Mailbox
from modbot.forums.phpbb.members import Members
from modbot.forums.phpbb.private_topics import PrivateTopics
from modbot.forums.phpbb.session import Session
from modbot.forums.phpbb.topics import Topics
from modbot.forums.protocol import (
    Finding,
    Limits,
    Mail,
    Member,
    NewPosts,
    Posted,
    RereadPosts,
    Traits,
)


class PhpBB:
    """Acts as one account on one board. With no username it is a guest, who can only read."""

    traits = Traits(
        "bbcode", MAX_TEXT, staff_edit_silently=True, full_inbox_holds_pms=True, private_topics=True
    )

    def __init__(self, url: str, username: str | None, password: str | None, clock: Clock) -> None:
        self._browser = Browser(url, clock)
        self._session = Session(self._browser, username, password)
        self._members = Members(self._session)
        self._topics = Topics(self._session, self._members)
        self._editor = Editor(self._session)
        self._mailbox = Mailbox(self._session)
        self._locks = Locks(self._session, self._topics)
        self._limits = LimitFinder(self._editor)
        self._private = PrivateTopics(self._session, self._topics, self._editor)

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

    def absences(self, thread: str) -> Mapping[str, datetime]:
        return self._members.absences(thread) if self._topics.is_mafiascum(thread) else {}

    def limits(self, section: str | None, thread: str | None) -> Limits:
        return self._limits.get(section, thread)

    def start_thread(self, section: str, title: str, text: str) -> Posted:
        return self._editor.start_thread(section, title, text)

    def reply(
        self, thread: str, text: str, *, pin: bool = False, subject: str | None = None
    ) -> Posted:
        return self._editor.reply(thread, text, subject)

    def edit(self, thread: str, post: str, text: str, *, title: str | None = None) -> None:
        self._editor.edit(post, text, title)

    def set_locked(self, thread: str, locked: bool) -> None:
        self._locks.set_locked(thread, locked)

    def start_private_topic(self, section: str, title: str, text: str) -> Posted:
        return self._private.start(section, title, text)

    def set_readers(self, topic: str, readers: Sequence[Member]) -> None:
        self._private.set_readers(topic, readers)

    def release_topic(self, topic: str) -> None:
        self._private.release(topic)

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
        self,
        section: str | None,
        thread: str | None,
        players: Sequence[str],
        *,
        private_section: str | None = None,
        largest_post: Callable[[Limits], str] | None = None,
    ) -> list[Finding]:
        account = AccountChecks(self._session, self._editor, self._mailbox, self._members)
        forums = ForumChecks(self._session, self._topics, self._editor, self._locks, self._limits)
        findings = run_checks([("login", account.login)])
        if findings[0].verdict == "problem":
            return findings
        checks = forums.checks(section, thread, private_section, largest_post)
        return findings + run_checks(checks + account.checks(players))

    def close(self) -> None:
        self._browser.close()
