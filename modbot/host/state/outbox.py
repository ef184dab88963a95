"""The items that can wait in the outbox. They are stored as events are, under the same rules."""

from datetime import timedelta
from enum import IntEnum

import msgspec

from modbot.forums.protocol import Member
from modbot.host.state.events import AnyHostEvent, TopicUse
from modbot.store.outbox import OutboxRow


class Priority(IntEnum):
    """The order of sending. Posts go first, so their timing never shows how many PMs there are."""

    PHASE = 0
    """Sent strictly in order. All else waits behind these, except PMs to the moderator."""
    UPKEEP = 1
    COUNT = 2
    MODERATOR = 3
    PLAYER = 4
    COURTESY = 5
    """PMs to outsiders and bare acknowledgements, which are dropped if the forum refuses them."""


class OutboxItem(msgspec.Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True):
    """Something for the daemon to do on the forum."""

    then: tuple[AnyHostEvent, ...] = ()
    """The events to record once the item has been sent."""
    survives_undo: bool = False
    """Whether the item says what stays true when the moderator takes back a stage's end."""


class PostItem(OutboxItem, frozen=True, kw_only=True):
    """A new post."""

    text: str
    label: str | None = msgspec.field(default=None, name="mark")
    """The name by which the bot can later edit the post or link to it."""
    stage_length: timedelta | None = msgspec.field(default=None, name="lasts")
    """Set on a post that opens a stage, whose deadline is fixed as the post goes out."""
    shows: str | None = None
    """The digest of the game as the post leaves it, on a post that a restored game must follow."""
    announces: int | None = None
    """The number of the first event that the post makes known. Until then no page shows it."""


class NewThread(PostItem, frozen=True, kw_only=True):
    """The first post of a thread that the game moves into."""

    title: str


class NewPrivateTopic(PostItem, frozen=True, kw_only=True):
    """The first post of a private topic. Neither it nor the title may hold a secret."""

    title: str
    use: TopicUse
    number: int


class Reply(PostItem, frozen=True, kw_only=True):
    """A post at the end of a thread."""

    thread: str | None = None
    """None means the game's thread at the time of sending."""
    pin: bool = False
    speaker: int | None = None
    """The seat of the synth whose words these are."""


class Edit(OutboxItem, frozen=True, kw_only=True):
    """A new text for one of the bot's labelled posts."""

    label: str = msgspec.field(name="mark")
    text: str
    title: str | None = None


class Lock(OutboxItem, frozen=True, kw_only=True):
    """A lock or an unlock of a thread, which is the game's own unless another is given."""

    locked: bool
    thread: str | None = None


class SetReaders(OutboxItem, frozen=True, kw_only=True):
    """The full list of a private topic's readers."""

    topic: str
    readers: tuple[Member, ...]


class ReleaseTopic(OutboxItem, frozen=True, kw_only=True):
    """The making public of a private topic."""

    topic: str


class OutgoingPM(OutboxItem, frozen=True, kw_only=True, tag="Note"):
    """A private message."""

    to: int | Member
    """An account, or a seat whose account is looked up as the PM goes out."""
    subject: str
    text: str


Textless = Lock | SetReaders | ReleaseTopic
WithText = NewThread | NewPrivateTopic | Reply | Edit | OutgoingPM
Item = WithText | Textless

_decoder: msgspec.json.Decoder[Item] = msgspec.json.Decoder(Item)


def pack(item: Item) -> str:
    return msgspec.json.encode(item).decode()


def unpack(row: OutboxRow) -> Item:
    return _decoder.decode(row.item)


def describe(item: Item) -> str:
    """Say what kind of item this is. A PM's recipient is left out, as it may be a secret."""
    match item:
        case Lock(locked=locked):
            return "locking a thread" if locked else "unlocking a thread"
        case Edit():
            return "an edit of one of the bot's posts"
        case NewPrivateTopic():
            return "making a private topic"
        case SetReaders() | ReleaseTopic():
            return "changing who can read a private topic"
        case OutgoingPM():
            return "a private message"
    return "a post"


def describe_stuck(item: Item, error: str | None) -> str:
    """Describe a stuck item with its error, except for a PM, whose error names its recipient."""
    return describe(item) if isinstance(item, OutgoingPM) else f"{describe(item)} ({error})"
