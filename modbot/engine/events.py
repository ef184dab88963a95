"""Defines everything that can happen in a game, and who may know of it.

Events are stored as JSON: add fields with defaults, and never change a stored name. Setups add no
events of their own; they use `Marked`, `ResultGiven` and `Announced`.
"""

from typing import Final, Literal

from msgspec import Struct, field

from modbot.engine.types import Card, Cause, Order, Phase, Seat, Stage

EVERYONE: Final = "everyone"
MODERATOR: Final = "moderator"
Audience = Literal["everyone", "moderator"] | tuple[Seat, ...]

Witnessed = Seat | str
"""A player who was seen: their seat, or the name of their disguise."""
Result = bool | Witnessed | tuple[Witnessed, ...] | None
Mark = bool | int | str | Card | tuple[Seat, ...] | None
Death = Literal["lynch", "night", "day", "removed"]
Amendment = Literal["block", "kill", "save", "result", "clear"]


class Event(Struct, frozen=True, gc=False, tag=True, omit_defaults=True):
    """Records one thing that happened. Only the moderator sees it, unless a subclass differs."""

    @property
    def audience(self) -> Audience:
        return MODERATOR

    def visible_to(self, seat: Seat | None) -> bool:
        """Return whether a seat may see the event. None stands for the public."""
        audience = self.audience
        return seat in audience if isinstance(audience, tuple) else audience == EVERYONE


class Public(Event, frozen=True):
    """An event that everyone sees."""

    @property
    def audience(self) -> Audience:
        return EVERYONE


class Personal(Event, frozen=True):
    """An event that only its seat sees."""

    seat: Seat

    @property
    def audience(self) -> Audience:
        return (self.seat,)


class Addressed(Event, frozen=True):
    """An event that names its own audience in `to`."""

    seat: Seat
    to: Audience

    @property
    def audience(self) -> Audience:
        return self.to


class Seated(Public, frozen=True):
    """The game began with this many players."""

    players: int


class StageBegan(Public, frozen=True):
    """A stage began. `accused` is the player on trial, or the one who acts in twilight."""

    phase: Phase
    stage: Stage
    accused: Seat | None = None


class Voted(Public, frozen=True):
    """A player voted, or unvoted if `candidate` is None."""

    voter: Seat
    candidate: Seat | None


class VotesCleared(Public, frozen=True):
    """Every vote, and any hammer, was removed."""


class Hammered(Public, frozen=True):
    """A wagon reached the threshold."""

    candidate: Seat


class Weighted(Public, frozen=True):
    """A seat holds this many votes from now on."""

    seat: Seat
    votes: int


class ThresholdSet(Public, frozen=True):
    """The moderator set today's threshold, or with None gave it back to the setup's rule."""

    votes: int | None


class Died(Public, frozen=True):
    """A player died. `flip` is None when their card is concealed."""

    seat: Seat
    flip: str | None
    cause: Death
    will: str = ""
    how: str = ""
    """The cause of death in the moderator's words."""


class Announced(Public, frozen=True):
    """Something was announced to everyone, such as a reveal or no lynch."""

    kind: str
    seat: Seat | None = None


class GameEnded(Public, frozen=True):
    """The game ended, with these winners."""

    winners: tuple[Seat, ...]
    side: str | None
    reason: Literal["victory", "no side", "all dead", "stalemate", "called"]


class Dealt(Personal, frozen=True):
    """A seat was dealt its card."""

    card: Card
    target: Seat | None = None
    ability: str | None = None


class Became(Personal, frozen=True):
    """A seat got a new card. A conversion holds off the six-phase draw; a promotion does not."""

    card: Card
    converted: bool = False


class ResultGiven(Personal, frozen=True, tag="Told"):
    """A seat got a private result. `about` is the target it chose, even if redirected."""

    kind: str
    value: Result = None
    about: Seat | None = None
    source: str = ""
    """The name of the ability that got the result, where a seat can use several."""


class TeamMet(Event, frozen=True):
    """The members of a team were told each other's cards."""

    team: str
    members: tuple[tuple[Seat, Card], ...]

    @property
    def audience(self) -> Audience:
        return tuple(seat for seat, _ in self.members)


class ChatJoined(Event, frozen=True):
    """A chat that is no team's was opened, or gained a member. Its members learn no cards."""

    chat: str
    name: str
    members: tuple[Seat, ...]
    owner: Seat | None = None

    @property
    def audience(self) -> Audience:
        return self.members


class Ordered(Addressed, frozen=True):
    """An order was accepted. It stands until its stage ends, unless it took effect `at_once`."""

    order: Order
    team: str = ""
    at_once: bool = False
    key: str = ""
    """The ability's `key`."""

    @property
    def actor(self) -> Seat:
        return self.seat if self.order.by is None else self.order.by


class Withdrew(Addressed, frozen=True):
    """A seat sent PASS, which withdraws all of its orders."""


class Lapsed(Addressed, frozen=True):
    """An order no longer stands, though its sender did not withdraw it."""

    order: Order
    team: str = ""
    key: str = ""


class Spent(Addressed, frozen=True):
    """A seat spent one use of a limited ability."""

    ability: str


class AbilityUsed(Addressed, frozen=True):
    """A seat used an ability whose later uses depend on when it was used, or on whom."""

    ability: str
    targets: tuple[Seat, ...] = ()


class NightAmended(Event, frozen=True):
    """The moderator added a block, a death, a save or a result to tonight, or cleared a seat's."""

    seat: Seat
    kind: Amendment
    text: str = ""


class Marked(Addressed, frozen=True):
    """A mark was put on a seat, or taken off if `value` is None.

    A mark is a lasting fact about a seat, such as being doused or holding the costume.
    """

    mark: str
    value: Mark


class Drew(Event, frozen=True):
    """A draw was made in mid-game. `rng.pick(among, purpose, phase)` gives `chosen` again."""

    phase: Phase
    purpose: str
    among: tuple[Seat | str, ...]
    chosen: Seat | str


class ActionResolved(Event, frozen=True, tag="Acted"):
    """A night action was resolved. It records what moved the action, and what stopped it."""

    seat: Seat
    action_name: str = field(name="deed")
    effect: str
    step: str
    aimed: tuple[Seat, ...]
    reached: tuple[Seat, ...]
    moved: Cause | None = None
    stopped_by: Cause | None = field(default=None, name="foil")


class Attacked(Event, frozen=True, tag="Struck"):
    """A seat was attacked, and dies unless `stopped_by` is set."""

    seat: Seat
    attack: Cause
    stopped_by: Cause | None = field(default=None, name="foil")


class ModNote(Event, frozen=True, tag="Aside"):
    """Tells the moderator why a seat seemed other than its true `card`."""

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
    | ThresholdSet
    | ChatJoined
    | AbilityUsed
    | NightAmended
)
