"""Everything that can happen in a game, and who may know of it.

Events are stored as JSON for ever: add fields with defaults, and never rename or remove one.
Setups add no events of their own; they use `Marked`, `ResultGiven` and `Announced`.
"""

from typing import Final, Literal

from msgspec import Struct, field

from modbot.engine.types import Card, Cause, Order, Phase, Seat, Stage

EVERYONE: Final = "everyone"
MODERATOR: Final = "moderator"
Audience = Literal["everyone", "moderator"] | tuple[Seat, ...]

Witnessed = Seat | str
"""Somebody seen: their seat, or the name of their disguise."""
Result = bool | Witnessed | tuple[Witnessed, ...] | None
Mark = bool | int | str | Card | None
Death = Literal["lynch", "night", "day", "removed"]


class Event(Struct, frozen=True, gc=False, tag=True, omit_defaults=True):
    """For the moderator alone, unless a subclass says otherwise."""

    @property
    def audience(self) -> Audience:
        return MODERATOR

    def visible_to(self, seat: Seat | None) -> bool:
        """None asks for the public."""
        audience = self.audience
        return seat in audience if isinstance(audience, tuple) else audience == EVERYONE


class Public(Event, frozen=True):
    @property
    def audience(self) -> Audience:
        return EVERYONE


class Personal(Event, frozen=True):
    seat: Seat

    @property
    def audience(self) -> Audience:
        return (self.seat,)


class Addressed(Event, frozen=True):
    seat: Seat
    to: Audience

    @property
    def audience(self) -> Audience:
        return self.to


class Seated(Public, frozen=True):
    players: int


class StageBegan(Public, frozen=True):
    phase: Phase
    stage: Stage
    accused: Seat | None = None


class Voted(Public, frozen=True):
    voter: Seat
    candidate: Seat | None


class VotesCleared(Public, frozen=True):
    pass


class Hammered(Public, frozen=True):
    candidate: Seat


class Weighted(Public, frozen=True):
    """From now on the seat holds this many votes."""

    seat: Seat
    votes: int


class Died(Public, frozen=True):
    seat: Seat
    flip: str | None
    cause: Death
    will: str = ""


class Announced(Public, frozen=True):
    kind: str
    seat: Seat | None = None


class GameEnded(Public, frozen=True):
    winners: tuple[Seat, ...]
    side: str | None
    reason: Literal["victory", "no side", "all dead", "stalemate", "called"]


class Dealt(Personal, frozen=True):
    card: Card
    target: Seat | None = None
    ability: str | None = None


class Became(Personal, frozen=True):
    """A new card. Unlike a promotion, a conversion holds off the six-phase draw."""

    card: Card
    converted: bool = False


class ResultGiven(Personal, frozen=True, tag="Told"):
    """A private result. `about` is the player asked about, wherever the action ended up."""

    kind: str
    value: Result = None
    about: Seat | None = None


class TeamMet(Event, frozen=True):
    team: str
    members: tuple[tuple[Seat, Card], ...]

    @property
    def audience(self) -> Audience:
        return tuple(seat for seat, _ in self.members)


class Ordered(Addressed, frozen=True):
    """An accepted order. It stands until its stage ends, unless it took effect `at_once`."""

    order: Order
    team: str = ""
    at_once: bool = False

    @property
    def actor(self) -> Seat:
        return self.seat if self.order.by is None else self.order.by


class Withdrew(Addressed, frozen=True):
    """A PASS: every order that the seat sent is gone."""


class Lapsed(Addressed, frozen=True):
    """One order no longer stands, though its sender did not withdraw it."""

    order: Order
    team: str = ""


class Spent(Addressed, frozen=True):
    """One use of a limited ability."""

    ability: str


class Marked(Addressed, frozen=True):
    """Something that lasts was put on a seat, or with no value taken off."""

    mark: str
    value: Mark


class Drew(Event, frozen=True):
    """A draw in mid-game: `dice.pick(among, purpose, phase)` gives `chosen` again."""

    phase: Phase
    purpose: str
    among: tuple[Seat | str, ...]
    chosen: Seat | str


class ActionResolved(Event, frozen=True, tag="Acted"):
    """How one action went: what `moved` it to other targets, and what `stopped_by` stopped it."""

    seat: Seat
    action_name: str = field(name="deed")
    effect: str
    step: str
    aimed: tuple[Seat, ...]
    reached: tuple[Seat, ...]
    moved: Cause | None = None
    stopped_by: Cause | None = field(default=None, name="foil")


class Attacked(Event, frozen=True, tag="Struck"):
    """An attack on the seat. It killed, unless it has a foil."""

    seat: Seat
    attack: Cause
    stopped_by: Cause | None = field(default=None, name="foil")


class ModNote(Event, frozen=True, tag="Aside"):
    """Why things were not as they seemed for the seat, whose true card is `card`."""

    seat: Seat
    reason: str
    card: Card
    shown: Card | None = None


EngineEvent = (
    Seated
    | StageBegan
    | Voted
    | VotesCleared
    | Hammered
    | Weighted
    | Died
    | Announced
    | GameEnded
    | Dealt
    | Became
    | ResultGiven
    | TeamMet
    | Ordered
    | Withdrew
    | Lapsed
    | Spent
    | Marked
    | Drew
    | ActionResolved
    | Attacked
    | ModNote
)
