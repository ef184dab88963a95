"""Reads and sends PMs and chats, which Reddit serves from one inbox."""

import re
from collections.abc import Sequence
from datetime import datetime

from modbot.forums.protocol import Mail, Member, Message, NeedsHumanError, RejectedError
from modbot.forums.reddit.api import LAG, SURELY_WHOLE, Api
from modbot.forums.reddit.refusals import Missing
from modbot.forums.reddit.things import NOBODY, Account, InboxItem, Listing, Thing
from modbot.forums.subjects import fitted
from parsers.pages.reddit import account_name

CHAT = "[direct chat room]"
MAX_SUBJECT = 100
MARKED_AT_ONCE = 25
PARAGRAPH = re.compile(r"<p>.*?</p>", re.DOTALL)
SOFT_BREAK = re.compile(r"(?:<br ?/?>)?\n")


def find_account(api: Api, name: str) -> Account | None:
    if (bare := account_name(name)) is None:
        return None
    try:
        return api.get(f"user/{bare}/about/", Thing[Account]).data
    except Missing:
        return None


class Inbox:
    """Reads the account's unread PMs, and sends new ones."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._acknowledged: set[str] = set()
        """Reddit marks things read in its own time, and lists them as unread until then."""

    def read(self, since: datetime, bot: Member) -> Mail:
        items, began, complete = self._unread(since)
        self._acknowledged &= {item.name for item in items}
        messages = [
            self._message(item, sender)
            for item in sorted(items, key=lambda item: item.order)
            if item.name not in self._acknowledged
            and (sender := self._sender(item))
            and sender != bot
        ]
        kept = {message.id for message in messages}
        self._mark_read([item.name for item in items if item.name not in kept])
        return Mail(messages, began - LAG, complete)

    def acknowledge(self, messages: Sequence[str]) -> None:
        self._mark_read(messages)
        self._acknowledged.update(messages)

    def send(self, recipient: Member, subject: str, text: str) -> None:
        # Addressed to "#name" or "/r/name", a role would go to a subreddit's moderators.
        if account_name(recipient.name) != recipient.name:
            raise RejectedError("Reddit has no such account")
        subject = fitted(subject, MAX_SUBJECT)
        self._api.post("api/compose/", to=recipient.name, subject=subject, text=text)

    def was_sent(self, reference: str) -> bool:
        try:
            page = next(self._api.pages("message/sent/", Listing[InboxItem]))
        except NeedsHumanError:  # Since the move to chat, some accounts cannot see what they sent.
            return False
        return any(reference in child.data.subject for child in page.children)

    def _unread(self, since: datetime) -> tuple[list[InboxItem], datetime, bool]:
        """Return the items, the server's time at the first page, and whether none is missing."""
        since = since.replace(microsecond=0)  # Reddit's times are whole seconds.
        items: dict[str, InboxItem] = {}
        began = None
        for page in self._api.pages("message/unread/", Listing[InboxItem], mark="false"):
            began = began or self._api.time
            recent = [child.data for child in page.children if child.data.time >= since]
            items |= {item.name: item for item in recent}
            if len(recent) < len(page.children):
                return list(items.values()), began, True
        assert began is not None
        return list(items.values()), began, len(items) < SURELY_WHOLE

    def _sender(self, item: InboxItem) -> Member | None:
        """Return a PM's sender, or None for a comment reply, a mention or a notice."""
        if not item.name.startswith("t4_") or item.author is None or item.author == NOBODY:
            return None
        if item.author_fullname:
            return Member(item.author_fullname, item.author)
        account = find_account(self._api, item.author)
        return account.as_member() if account else None

    @staticmethod
    def _message(item: InboxItem, sender: Member) -> Message:
        subject = "" if item.subject == CHAT else item.subject
        # Markdown runs a paragraph's lines together, but the sender put an order on each.
        html = PARAGRAPH.sub(lambda found: SOFT_BREAK.sub("<br/>", found[0]), item.body_html or "")
        return Message(item.name, sender, item.time, subject, html)

    def _mark_read(self, names: Sequence[str]) -> None:
        for start in range(0, len(names), MARKED_AT_ONCE):
            self._api.post("api/read_message/", id=",".join(names[start : start + MARKED_AT_ONCE]))
