"""Checks the bot's account, its PMs, and the players' accounts."""

from collections.abc import Iterator, Sequence
from functools import partial

from modbot.forums.phpbb.doctor.checks import Check
from modbot.forums.phpbb.editor import Editor, recipient_refusal
from modbot.forums.phpbb.mailbox import MAKE_ROOM, SET_THE_CLOCK, Mailbox
from modbot.forums.phpbb.members import Members
from modbot.forums.phpbb.session import Session
from modbot.forums.protocol import Finding, Member, NeedsHumanError
from parsers.pages.phpbb_account import DATE_FORMAT

NEWCOMER_POSTS = 3
"""Below this, by default, a member's posts need approval and they cannot send messages."""
TOLERABLE_SKEW = 60


class AccountChecks:
    """Checks that the bot can sign in, and exchange PMs with each player."""

    def __init__(
        self, session: Session, editor: Editor, mailbox: Mailbox, members: Members
    ) -> None:
        self._session = session
        self._editor = editor
        self._mailbox = mailbox
        self._members = members

    def checks(self, players: Sequence[str]) -> list[Check]:
        """Return the checks that follow a successful login."""
        return [
            ("message clock", self._message_clock),
            ("inbox", self._inbox),
            ("message rules", self._message_rules),
            ("sending messages", self._sending),
            *((f"account {name}", partial(self._player, name)) for name in players),
        ]

    def login(self) -> Iterator[Finding]:
        bot = self._session.member()
        page = self._session.get("index.php")
        yield Finding("login", "ok", f"signed in as {bot.name}")
        skew = abs((page.date - page.received).total_seconds())
        if skew > TOLERABLE_SKEW:
            detail = f"this machine and the board are {skew:.0f} seconds apart; set the wrong clock"
            yield Finding("clock", "warning", detail)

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
        form = self._editor.open_message(self._session.member())
        if "[b]" in self._editor.preview(form, "[b]This is only a preview.[/b]").text:
            raise NeedsHumanError(
                'BBCode is off in private messages: have an administrator turn on "Allow BBCode '
                'in private messages", and the permission "Can use BBCode"'
            )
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
