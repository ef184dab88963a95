"""Defines the small values that a game is made of.

They appear inside stored events, so a field can be added but never renamed or removed.
"""

from typing import Final, Literal

from msgspec import Struct, field

Seat = int


class Refused(Exception):
    """Raised when the rules do not allow an order or command. The reason holds no secret."""


class Phase(Struct, frozen=True, gc=False):
    """Names the pregame, a day or a night."""

    kind: Literal["pregame", "day", "night"]
    number: int = 0

    def __str__(self) -> str:
        return self.kind if self.kind == "pregame" else f"{self.kind} {self.number}"

    @property
    def index(self) -> int:
        """Number the phases: pregame is 0, day 1 is 1, night 1 is 2, and so on."""
        return 2 * self.number - (self.kind == "day")

    def next(self) -> "Phase":
        if self.kind == "day":
            return Phase("night", self.number)
        return Phase("day", self.number + 1)


class Stage(Struct, frozen=True, gc=False):
    """Describes a part of a phase that has its own deadline, such as twilight.

    With no `seconds`, the house rules set its length. `floor` says who may post.
    """

    name: str
    seconds: int | None
    floor: Literal["living", "accused", "nobody"]
    voting: bool


class Part(Struct, frozen=True, gc=False, omit_defaults=True):
    """Holds one role of a card that can have several, with the modifiers bound to it."""

    role: str
    modifiers: tuple[str, ...] = ()
    trades: tuple[str, ...] = ()
    """The roles listed in brackets after this one."""
    detail: str = ""
    """A bracket that no flip shows: a group's letter, or something that the player is told."""
    inherited: bool = False


class Card(Struct, frozen=True, gc=False, cache_hash=True, omit_defaults=True):
    """Names an alignment and a role, as a flip shows them."""

    alignment: str
    role: str
    parts: tuple[Part, ...] = ()
    """What `role` is composed of, in the setups that compose their cards."""

    def __str__(self) -> str:
        return f"{self.alignment} {self.role}".strip()


class Draw(Struct, frozen=True, gc=False, omit_defaults=True):
    """Holds one seat's share of a deal: its card, and any target or ability drawn for it."""

    card: Card
    target: Seat | None = None
    ability: str | None = None


class Order(Struct, frozen=True, gc=False, omit_defaults=True):
    """Holds what a player sends besides a vote: a night action, a reveal or a pass."""

    verb: str
    targets: tuple[Seat, ...] = ()
    keyword: str = ""
    by: Seat | None = None
    card: Card | None = None
    text: str = ""


class Cause(Struct, frozen=True, gc=False):
    """Names who and what caused an outcome, such as seat 3's block or seat 5's vest."""

    seat: Seat
    action_name: str = field(name="deed")


class Chat(Struct, frozen=True, gc=False):
    """Describes a private chat as it stands now."""

    id: str
    """Never changes. It is for the moderator, as it can show that other chats exist."""
    name: str
    """What its members call it. Two chats may have one name."""
    members: tuple[Seat, ...]
    """The living members."""
    day_talk: bool
    owner: Seat | None = None
    """The seat that invites others to it, if one does."""


PASS: Final = Order("PASS")
PREGAME: Final = Phase("pregame", 0)
UNKNOWN: Final = Card("", "")
"""Stands for a hidden card, in a game that is fed only some of the events."""

STAGES: Final = {
    "pregame": Stage("pregame", None, "nobody", voting=False),
    "day": Stage("day", None, "living", voting=True),
    "twilight": Stage("twilight", None, "living", voting=False),
    "night": Stage("night", None, "nobody", voting=False),
}
