"""Tracks what waits to be read by the moderators: unread messages, proposals and the digest."""

from dataclasses import dataclass
from datetime import datetime

from modbot.forums.protocol import Member
from modbot.host.state import events as ev
from modbot.host.state.journal import Entry


@dataclass(frozen=True, slots=True)
class InboxItem:
    """A player's message or a proposal of the bot's, which stays listed until it is settled."""

    number: int
    kind: ev.InboxKind
    seat: int
    member: Member
    text: str | None
    secret: bool
    post: str | None


class ModInbox:
    """The moderators' open items, and the notes that wait for their next digest."""

    def __init__(self) -> None:
        self.items: dict[int, InboxItem] = {}
        self.last_number = 0
        self.held: list[tuple[datetime, ev.HeldForDigest]] = []
        self.last_digest: datetime | None = None

    def apply(self, entry: Entry) -> None:
        match entry.event:
            case ev.InboxItemOpened(kind, seat, member, text, secret):
                if kind == "proposal":
                    self._drop_proposals(seat)
                self.last_number = number = self.last_number + 1
                self.items[number] = InboxItem(number, kind, seat, member, text, secret, entry.post)
            case ev.InboxItemsCleared(numbers):
                self.items = {n: item for n, item in self.items.items() if n not in numbers}
            case ev.Pardoned(seat) | ev.SeatVacated(seat) | ev.SeatTaken(seat):
                self._drop_proposals(seat)
            case ev.HeldForDigest() as note:
                self.held.append((entry.at, note))
            case ev.DigestSent():
                self.held, self.last_digest = [], entry.at

    def _drop_proposals(self, seat: int) -> None:
        self.items = {
            number: item
            for number, item in self.items.items()
            if (item.kind, item.seat) != ("proposal", seat)
        }
