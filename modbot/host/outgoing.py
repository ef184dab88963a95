"""The things that can wait in the outbox. These are stored: add, but never change."""

from datetime import timedelta
from enum import IntEnum

import msgspec

from modbot.forums.protocol import Member
from modbot.host.events import HostEvent
from modbot.store.outbox import Parcel


class Rank(IntEnum):
    """Whatever the public can see goes first, so that its timing never counts private messages."""

    PHASE = 0
    """Goes strictly in order, and everything but word to the moderator waits behind it."""
    UPKEEP = 1
    COUNT = 2
    MODERATOR = 3
    PLAYER = 4
    COURTESY = 5
    """Word to outsiders and bare acknowledgements, which are dropped if the forum refuses them."""


class Sendable(msgspec.Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True):
    then: tuple[HostEvent, ...] = ()
    """Recorded once it has landed, at the time that it did."""


class Writing(Sendable, frozen=True, kw_only=True):
    text: str
    mark: str | None = None
    """The name under which the post can be edited or linked to."""
    lasts: timedelta | None = None
    """It opens a stage this long, whose deadline is fixed as it goes out."""


class NewThread(Writing, frozen=True, kw_only=True):
    title: str


class Reply(Writing, frozen=True, kw_only=True):
    thread: str | None = None
    """None: the game's thread at the time of sending."""
    pin: bool = False
    speaker: int | None = None
    """The synth whose words these are."""


class Edit(Sendable, frozen=True, kw_only=True):
    mark: str
    text: str
    title: str | None = None


class Lock(Sendable, frozen=True, kw_only=True):
    locked: bool
    thread: str | None = None


class Note(Sendable, frozen=True, kw_only=True):
    """A private message."""

    to: int | Member
    """A seat's account is looked up as the message goes out."""
    subject: str
    text: str


Item = NewThread | Reply | Edit | Lock | Note

_decoder: msgspec.json.Decoder[Item] = msgspec.json.Decoder(Item)


def pack(item: Item) -> str:
    return msgspec.json.encode(item).decode()


def unpack(parcel: Parcel) -> Item:
    return _decoder.decode(parcel.item)


def describe(item: Item) -> str:
    """Without its reader, since who was written to after a night is a secret."""
    match item:
        case Lock(locked=locked):
            return "locking a thread" if locked else "unlocking a thread"
        case Edit():
            return "an edit of one of the bot's posts"
        case Note():
            return "a private message"
    return "a post"


def stuck_words(item: Item, error: str | None) -> str:
    """A forum's refusal of a message names its reader, so only the moderator's alert has it."""
    return describe(item) if isinstance(item, Note) else f"{describe(item)} ({error})"


def split(text: str, limit: int) -> list[str]:
    """Cut at blank lines where there are any, else at line ends, else at spaces."""
    parts = []
    while len(text) > limit:
        cuts = (text.rfind(gap, limit // 2, limit) for gap in ("\n\n", "\n", " "))
        cut = next((cut for cut in cuts if cut > 0), limit)
        # Never part a backslash from the character that it keeps inert.
        cut = len(text[:cut].rstrip("\\")) or cut - cut % 2
        parts.append(text[:cut])
        text = text[cut:].lstrip()
    return [*parts, text]
