"""Reads and deletes the account's PMs.

Sent PMs need no tidying: phpBB trims that folder by itself, and the outbox has no limit. Deleting
from the outbox would take a PM back from its recipient.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import islice

from modbot.forums.phpbb.browser import Page
from modbot.forums.phpbb.session import Session
from modbot.forums.protocol import Mail, Member, Message, NeedsHumanError
from parsers.pages.phpbb import board_message
from parsers.pages.phpbb_account import DATE_FORMAT, Folder, FolderRow, read_folder, read_pm

BATCH = 50
"""Messages opened in one reading, so that a flood of them cannot hold up the account's posts."""
RECENT_PAGES = 2

SET_THE_CLOCK = (
    "sign in as the bot, open User Control Panel, Board preferences, set "
    f'"My date format" to "Custom…", and enter the single letter {DATE_FORMAT}'
)
MAKE_ROOM = "sign in as the bot, and delete its old messages or move them to another folder"


class Mailbox:
    """Reads the inbox, and searches the PMs that the bot has sent."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def open(self, name: str, **query: int) -> tuple[Page, Folder]:
        self._session.member()
        page = self._session.get("ucp.php", i="pm", folder=name, sk="t", sd="d", st=0, **query)
        if board_message(page.soup) is not None:
            raise self._session.refusal(page, "read private messages")
        return page, page.read(read_folder)

    def read(self, since: datetime) -> Mail:
        # Listing the inbox delivers what was sent, and `release` adds what was held for room.
        page, inbox = self.open("inbox", release=1)
        waiting = self._sent_since(inbox, since)
        if inbox.holding and not waiting:
            raise NeedsHumanError(f"new messages are held behind a full inbox: {MAKE_ROOM}")
        # A message that was taken back, or whose sender's account is gone, only takes up room.
        self.delete([row.id for row in waiting if row.retracted or not row.user_id])
        readable = [row for row in waiting if row.user_id and not row.retracted]
        messages = [message for row in readable[:BATCH] if (message := self._message(row))]
        return Mail(
            messages, page.at, complete=len(messages) == len(readable) and not inbox.holding
        )

    def delete(self, messages: Sequence[str]) -> None:
        if not messages:
            return
        page, inbox = self.open("inbox")
        if not inbox.rows:
            return
        fields = {
            "marked_msg_id[]": list(messages),
            "mark_option": ["delete_marked"],
            "submit_mark": ["1"],
        }
        question = self._session.submit(page, page.soup.select("form#viewfolder")[0], fields)
        self._session.confirm(question, "delete private messages")

    def was_sent(self, reference: str) -> bool:
        # In this order, since a message moves from the first to the second when it is delivered.
        return any(
            reference in row.subject
            for name in ("outbox", "sentbox")
            for folder in islice(self._pages(name, self.open(name)[1]), RECENT_PAGES)
            for row in folder.rows
        )

    def _pages(self, name: str, folder: Folder) -> Iterator[Folder]:
        yield folder
        start = 0
        while folder.next_start and folder.next_start > start:
            start = folder.next_start
            _, folder = self.open(name, start=start)
            yield folder

    def _sent_since(self, inbox: Folder, since: datetime) -> list[FolderRow]:
        """Return the PMs oldest first. The board lists them newest first, unordered in a second."""
        rows: dict[str, FolderRow] = {}
        for folder in self._pages("inbox", inbox):
            recent = {row.id: row for row in folder.rows if _time_of(row) >= since}
            rows |= recent
            if len(recent) < len(folder.rows):
                break
        return sorted(rows.values(), key=lambda row: (_time_of(row), int(row.id)))

    def _message(self, row: FolderRow) -> Message | None:
        page = self._session.get("ucp.php", i="pm", mode="view", p=row.id)
        if board_message(page.soup) is not None or row.user_id is None:
            return None  # Gone since the listing. The next one will tell.
        body = page.read(partial(read_pm, message=row.id))
        sender = Member(row.user_id, row.name)
        return Message(row.id, sender, _time_of(row), row.subject, body.html, body.edited)


def _time_of(row: FolderRow) -> datetime:
    if row.time is None:
        raise NeedsHumanError(f"cannot tell when messages were sent: {SET_THE_CLOCK}")
    return row.time
