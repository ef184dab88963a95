"""What happens around the engine's game. These are stored for ever: add, but never change."""

from datetime import datetime
from typing import ClassVar, Literal

import msgspec

from modbot.engine import Order
from modbot.forums.protocol import Member
from modbot.players.synth import Said

Offence = Literal["edit", "deletion", "media", "night", "out of turn", "dead", "outsider"]
Halt = Literal["paused", "doubt", "approval"]
Leaving = Literal["idle", "unconfirmed", "missed order", "asked", "moderator"]
Cause = Literal["silence", "prods", "missed order", "no vote", "moderator"]


class Happening(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    public: ClassVar[bool] = False
    """Anyone reading the thread knows it."""
    undoable: ClassVar[bool] = False
    """It belongs to one stage, and is struck out when that stage's end is taken back."""


class Public(Happening, frozen=True):
    public = True


class OfTheStage(Public, frozen=True):
    undoable = True


# The game and its people


class Founded(Happening, frozen=True):
    seed: str
    terms: str


class Identified(Happening, frozen=True):
    """A name typed by the moderator is pinned to an account, which a rename then cannot move."""

    name: str
    member: Member


class Consented(Happening, frozen=True):
    member: str


class SignedUp(Public, frozen=True):
    member: Member
    reserve: bool = False


class SignedOut(Public, frozen=True):
    member: str


class Occupied(Public, frozen=True):
    """The first occupant of a seat, or a replacement."""

    seat: int
    member: Member


class Renamed(Public, frozen=True):
    seat: int
    name: str


class Amended(Public, frozen=True):
    """The game file now gives these rules otherwise."""

    keys: tuple[str, ...]


class Briefed(Happening, frozen=True):
    seat: int


class Confirmed(Happening, frozen=True):
    seat: int


class Nicknamed(Public, frozen=True):
    seat: int
    nickname: str


class Silenced(OfTheStage, frozen=True):
    """The post that tells of this seat's death is up."""

    seat: int


class Bookmarked(Public, frozen=True):
    """One of the bot's posts that it will edit or link to."""

    mark: str
    thread: str
    post: str
    url: str
    reference: str


class ThreadBegan(Public, frozen=True):
    thread: str
    url: str
    own: bool


# The clock


class ClockStarted(OfTheStage, frozen=True):
    deadline: datetime


class DeadlineMoved(OfTheStage, frozen=True):
    deadline: datetime


class Paused(Happening, frozen=True):
    on: bool


class Halted(OfTheStage, frozen=True):
    reason: Halt


class Resumed(OfTheStage, frozen=True):
    pass


class Absent(Public, frozen=True):
    """The bot saw nothing from `since` until now."""

    since: datetime


class StraysFound(Happening, frozen=True):
    """The thread holds posts of the bot's that this journal knows nothing of."""

    urls: tuple[str, ...]


class Restored(Happening, frozen=True):
    """The journal is a backup's, and lacks whatever happened after `copied`."""

    copied: datetime


class AskedForDawn(Happening, frozen=True):
    undoable = True
    seat: int


class Closing(Happening, frozen=True):
    """The entries from here on end a stage."""

    undoable = True


class TookBack(Public, frozen=True):
    since: int


class Drafted(Happening, frozen=True):
    undoable = True
    lines: tuple[str, ...]


class Approved(Happening, frozen=True):
    undoable = True


class Deferred(Happening, frozen=True):
    """A day order that would flip someone waits for approval. No order clears the wait."""

    undoable = True
    seat: int
    order: Order | None


class DeathEntered(Happening, frozen=True):
    """For the post that ends a manual game's phase. With no flip, the player is spared."""

    undoable = True
    seat: int
    flip: str | None


class Collected(Happening, frozen=True):
    """A night message of a manual game."""

    undoable = True
    seat: int
    letter: int


# The day


class Spoke(Public, frozen=True):
    seat: int


class Overheard(Public, frozen=True):
    """What the synths made of a post."""

    said: Said


class Balloted(OfTheStage, frozen=True):
    """A vote made in time. The engine's tally is always derived from these."""

    seat: int
    candidate: int | None


class Doubted(OfTheStage, frozen=True):
    seat: int
    candidates: tuple[int, ...]


class Settled(OfTheStage, frozen=True):
    post: str
    candidate: int | None


class Dismissed(OfTheStage, frozen=True):
    """A doubt does not count. An unvote in the same post still does."""

    post: str


class Overruled(OfTheStage, frozen=True):
    """The moderator sets a vote, in place of any that the seat made from this moment on."""

    seat: int
    candidate: int | None


class Voided(OfTheStage, frozen=True):
    post: str


class Miscast(OfTheStage, frozen=True):
    author: str
    reason: str


class Corrected(OfTheStage, frozen=True):
    """The moderator changed the count, and the next one says how."""

    how: str


class CountAsked(OfTheStage, frozen=True):
    pass


class Counted(OfTheStage, frozen=True):
    votes: tuple[tuple[int, int], ...]
    through: int
    """The number of the last event that the count remarked on."""


# Conduct and activity


class Flagged(Public, frozen=True):
    offence: Offence
    author: str
    seat: int | None
    certain: bool = True
    """False where a board moderator may have made the change."""


class Prodded(Public, frozen=True):
    seat: int


class Warned(Happening, frozen=True):
    seat: int
    level: str
    reason: str
    cause: Cause


class Pardoned(Happening, frozen=True):
    seat: int


class Away(Public, frozen=True):
    seat: int
    until: datetime


class Vacated(Happening, frozen=True):
    seat: int
    why: Leaving


class Offered(Happening, frozen=True):
    """To nobody, when an offer is withdrawn."""

    seat: int
    member: Member | None


class Declined(Happening, frozen=True):
    member: str


class Invited(Happening, frozen=True):
    """The moderator names an account for a seat, or for the queue. No name withdraws it."""

    seat: int | None
    name: str | None


class Returned(Happening, frozen=True):
    seat: int


class ReadersConfirmed(Happening, frozen=True):
    team: str
    members: tuple[str, ...]


class TeamThreadSet(Happening, frozen=True):
    team: str
    locked: bool


# Bookkeeping


class Instructed(Happening, frozen=True):
    by: str
    text: str


class Retried(Happening, frozen=True):
    parcels: tuple[int, ...]


class Did(Happening, frozen=True):
    """Something that is done only once, such as a reminder."""

    what: str


class Showed(Happening, frozen=True):
    """A digest of what a post that the bot keeps current now says."""

    mark: str
    digest: str


HostEvent = (
    Founded | Identified | Consented | SignedUp | SignedOut | Occupied | Briefed | Confirmed
    | Nicknamed | Silenced | Bookmarked | ThreadBegan | ClockStarted | DeadlineMoved | Paused
    | Halted | Resumed | Absent | StraysFound | AskedForDawn | Closing | TookBack | Drafted
    | Approved | Deferred | DeathEntered | Collected | Spoke | Balloted | Doubted | Settled
    | Voided | Miscast | CountAsked | Counted | Flagged | Prodded | Warned | Pardoned | Away
    | Vacated | Offered | Declined | Invited | Returned | ReadersConfirmed | TeamThreadSet
    | Instructed | Did | Showed | Corrected | Retried | Restored | Overheard | Dismissed | Overruled
    | Renamed | Amended
)  # fmt: skip
