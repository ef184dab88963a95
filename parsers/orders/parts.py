"""The parts that a message is read into."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class ParsedOrder:
    """An order, with its players as seats."""

    verb: str
    players: tuple[int, ...] = ()
    keyword: str = ""
    by: int | None = None
    """The teammate who is to perform it."""
    card: str | None = None
    text: str = ""
    night: int | None = None
    """Set only for a night after the current or coming one."""
    fallbacks: tuple[int, ...] = ()
    """Whom to target instead if the target is dead, best first."""


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """Takes back one standing order and leaves the others."""

    order: ParsedOrder


@dataclass(frozen=True, slots=True)
class Unchanged:
    """Says that the standing orders are to stay."""


@dataclass(frozen=True, slots=True)
class Unclear:
    """Something that may be an order, and that the sender must be asked about."""

    options: tuple[ParsedOrder, ...]
    """What it may mean. An option with too few players needs a name."""
    problem: str = ""


class Request(Enum):
    """Anything but an order that the bot can act on or answer."""

    YES = auto()
    NO = auto()
    THANKS = auto()
    CONFIRM = auto()
    ACCEPT = auto()
    DECLINE = auto()
    REPLACE_OUT = auto()
    MAYBE_REPLACE_OUT = auto()
    BACK = auto()
    END_NIGHT = auto()
    FULL_NIGHT = auto()
    VOTE = auto()
    EVERY_NIGHT = auto()
    """An order is to be repeated, which the bot does not do."""
    HELP = auto()
    STATUS = auto()
    ORDERS = auto()
    DEADLINE = auto()
    COUNT = auto()
    NEW_LINK = auto()


@dataclass(frozen=True, slots=True)
class Comment:
    """A sentence, or the piece of one, that the reader made nothing of."""

    text: str
    for_moderator: bool
    """Whether it asks a question or speaks to the moderator, and so expects an answer."""


Part = ParsedOrder | Withdrawal | Unchanged | Unclear | Request | Comment
PASS = ParsedOrder("PASS")
