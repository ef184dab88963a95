"""Finds what would break a game later, by opening pages and forms and submitting none."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from modbot.forums.phpbb import locks
from modbot.forums.phpbb.browser import Page
from modbot.forums.phpbb.editor import Editor, recipient_refusal
from modbot.forums.phpbb.mailbox import MAKE_ROOM, SET_THE_CLOCK, Mailbox
from modbot.forums.phpbb.members import Members
from modbot.forums.phpbb.session import Session
from modbot.forums.phpbb.topics import Topics
from modbot.forums.protocol import Finding, ForumError, Member, NeedsHumanError
from parsers.pages.phpbb import number_in
from parsers.pages.phpbb_account import DATE_FORMAT

NEWCOMER_POSTS = 3
"""Below this, by default, a member's posts need approval and they cannot send messages."""
TOLERABLE_SKEW = 60

Check = Callable[[], Iterator[Finding]]


class Doctor:
    """Runs the checks of `modbot doctor` on one board."""

    def __init__(
        self, session: Session, topics: Topics, editor: Editor, mailbox: Mailbox, members: Members
    ) -> None:
        self._session = session
        self._topics = topics
        self._editor = editor
        self._mailbox = mailbox
        self._members = members

    def examine(
        self, section: str | None, thread: str | None, players: Sequence[str]
    ) -> list[Finding]:
        findings = _run("login", self._login)
        if findings[0].verdict == "problem":
            return findings
        checks: list[tuple[str, Check]] = []
        if section:
            checks.append(("forum", partial(self._section, section)))
        if thread:
            checks.append(("topic", partial(self._thread, thread)))
        checks += [
            ("message clock", self._message_clock),
            ("inbox", self._inbox),
            ("message rules", self._message_rules),
            ("sending messages", self._sending),
            *((f"account {name}", partial(self._player, name)) for name in players),
        ]
        return findings + [finding for check in checks for finding in _run(*check)]

    def _login(self) -> Iterator[Finding]:
        bot = self._session.member()
        page = self._session.get("index.php")
        yield Finding("login", "ok", f"signed in as {bot.name}")
        skew = abs((page.date - page.received).total_seconds())
        if skew > TOLERABLE_SKEW:
            detail = f"this machine and the board are {skew:.0f} seconds apart; set the wrong clock"
            yield Finding("clock", "warning", detail)

    def _section(self, section: str) -> Iterator[Finding]:
        try:
            form = self._editor.open_new_topic(section)
        except NeedsHumanError as refusal:
            fix = "Set `section` to the address of a forum in which the bot may post."
            raise NeedsHumanError(f"{refusal} {fix}") from refusal
        if form.soup.select_one("[name=topic_privacy][value='1'][checked]"):
            detail = (
                "new topics here are private, so no player could read one: choose another forum"
            )
            yield Finding("forum", "problem", detail)
        else:
            yield Finding("forum", "ok", f"the bot can start topics in forum {section}")
        if _moderates(form):
            yield Finding("locking", "ok", f"the bot can lock and unlock topics in forum {section}")
        elif form.soup.select_one("#pt_mod_list"):
            detail = "the bot can lock only if this forum lets a topic's starter moderate it"
            yield Finding("locking", "warning", f"{detail}; check again once the topic is up")
        else:
            yield Finding("locking", "problem", f"the bot cannot lock and unlock: {locks.FIX}")

    def _thread(self, thread: str) -> Iterator[Finding]:
        page, topic = self._topics.view(thread)
        if self._can_unlock(page, started=topic.posts[0].author_id == self._session.member().id):
            yield Finding("locking", "ok", f"the bot can lock and unlock topic {thread}")
        else:
            yield Finding("locking", "problem", f"the bot cannot lock and unlock: {locks.FIX}")
        self._editor.open_reply(thread)
        yield Finding("topic", "ok", f"the bot can read and reply in topic {thread}")

    def _can_unlock(self, page: Page, started: bool) -> bool:
        lock = locks.control(page, "lock")
        if lock is None:
            return locks.control(page, "unlock") is not None
        # "Can lock own topics" gives a topic's starter the same link, but no way back.
        if lock.name == "a" and started and (section := number_in(lock, "f")):
            return _moderates(self._editor.open_new_topic(section))
        return True

    def _message_clock(self) -> Iterator[Finding]:
        page = self._session.get("ucp.php", i="ucp_prefs", mode="personal")
        setting = page.soup.select_one("input[name=dateformat]")
        if setting and setting.get("value") == DATE_FORMAT:
            yield Finding("message clock", "ok", "messages are dated to the second")
        else:
            detail = f"the bot cannot tell when messages were sent: {SET_THE_CLOCK}"
            yield Finding("message clock", "problem", detail)

    def _inbox(self) -> Iterator[Finding]:
        page, inbox = self._mailbox.open("inbox")
        full = inbox.percent_full or 0
        if inbox.rows and not page.soup.select_one("option[value=delete_marked]"):
            detail = 'the bot needs the permission "Can remove private messages from own folder"'
            yield Finding("inbox", "problem", detail)
        elif inbox.holding or full >= 80:
            yield Finding("inbox", "problem", f"{full}% full: {MAKE_ROOM}")
        elif full >= 40:
            yield Finding("inbox", "warning", f"{full}% full: {MAKE_ROOM}")
        else:
            yield Finding("inbox", "ok", f"{full}% full")

    def _message_rules(self) -> Iterator[Finding]:
        options = self._session.get("ucp.php", i="pm", mode="options").soup
        where = 'under Private messages, "Rules, folders & settings"'
        if options.select_one("[name^=delete_rule]"):
            detail = f"a rule could move or delete an order unread: remove all rules {where}"
            yield Finding("message rules", "warning", detail)
        if options.select_one("[name=full_action][checked]:not([value='3'])"):
            detail = f'a full inbox could lose an order: choose "Hold back new messages" {where}'
            yield Finding("message rules", "warning", detail)

    def _sending(self) -> Iterator[Finding]:
        self._editor.open_message(self._session.member())
        yield Finding("sending messages", "ok", "the bot can send private messages")

    def _player(self, name: str) -> Iterator[Finding]:
        subject = f"account {name}"
        profile = self._members.profile(name)
        if profile is None:
            yield Finding(subject, "problem", "the board has no such member: check the spelling")
            return
        member = Member(profile.id, profile.name)
        if refusal := recipient_refusal(member, self._editor.open_message(member)):
            detail = f"must be able to receive private messages, but the board says: {refusal}"
            yield Finding(subject, "problem", detail)
        elif profile.posts is not None and profile.posts < NEWCOMER_POSTS:
            detail = (
                f"has under {NEWCOMER_POSTS} posts, so may be unable to send orders: ask an "
                'administrator to take them out of "Newly registered users"'
            )
            yield Finding(subject, "warning", detail)
        else:
            yield Finding(subject, "ok", f"{profile.name} exists and takes messages")


def _moderates(new_topic_form: Page) -> bool:
    """Return whether the bot moderates the forum, as only then does this form offer a lock."""
    return new_topic_form.soup.select_one("input[name=lock_topic]") is not None


def _run(subject: str, check: Check) -> list[Finding]:
    findings = []
    try:
        for finding in check():
            findings.append(finding)
    except ForumError as error:
        findings.append(Finding(subject, "problem", str(error)))
    return findings
