"""The game's small nouns. They appear inside stored events, so their fields are fixed for ever."""

from typing import Final, Literal

from msgspec import Struct, field

Seat = int


class Refused(Exception):
    """The rules do not allow that. The reason names nobody and holds no secret."""


class Phase(Struct, frozen=True, gc=False):
    kind: Literal["pregame", "day", "night"]
    number: int = 0

    def __str__(self) -> str:
        return self.kind if self.kind == "pregame" else f"{self.kind} {self.number}"

    @property
    def index(self) -> int:
        """Pregame is 0, day 1 is 1, night 1 is 2, and so on."""
        return 2 * self.number - (self.kind == "day")

    def next(self) -> "Phase":
        if self.kind == "day":
            return Phase("night", self.number)
        return Phase("day", self.number + 1)


class Stage(Struct, frozen=True, gc=False):
    """A stretch of a phase with one clock. With no `seconds` the house rules time it."""

    name: str
    seconds: int | None
    floor: Literal["living", "accused", "nobody"]
    voting: bool


class Card(Struct, frozen=True, gc=False, cache_hash=True):
    alignment: str
    role: str

    def __str__(self) -> str:
        return f"{self.alignment} {self.role}".strip()


class Draw(Struct, frozen=True, gc=False, omit_defaults=True):
    """One seat of a deal: the card, and whatever else its role has drawn for it."""

    card: Card
    target: Seat | None = None
    ability: str | None = None


class Order(Struct, frozen=True, gc=False, omit_defaults=True):
    """Anything a player asks for but a vote."""

    verb: str
    targets: tuple[Seat, ...] = ()
    keyword: str = ""
    by: Seat | None = None
    card: Card | None = None
    text: str = ""


class Cause(Struct, frozen=True, gc=False):
    """Somebody's something, as a reason: seat 3's block, seat 5's vest."""

    seat: Seat
    action_name: str = field(name="deed")


PASS: Final = Order("PASS")
PREGAME: Final = Phase("pregame", 0)
UNKNOWN: Final = Card("", "")
"""What a game that is fed only some of the events holds for a card that it has not seen."""

STAGES: Final = {
    "pregame": Stage("pregame", None, "nobody", voting=False),
    "day": Stage("day", None, "living", voting=True),
    "twilight": Stage("twilight", None, "living", voting=False),
    "night": Stage("night", None, "nobody", voting=False),
}
