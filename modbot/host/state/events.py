"""The host's events: all that happens in a hosted game outside the engine's rules.

Events are stored as JSON for ever. Add a class, or a field with a default. To rename either, keep
the stored name with `tag=` or `field(name=...)`.
"""

from datetime import datetime
from typing import ClassVar, Literal

from msgspec import Struct, field

from modbot.engine import Order
from modbot.forums.protocol import Member
from modbot.players.synth import ParsedPost

Violation = Literal["edit", "deletion", "media", "night", "out of turn", "dead", "outsider"]
HaltReason = Literal["paused", "doubt", "approval"]
VacancyReason = Literal["idle", "unconfirmed", "missed order", "asked", "moderator"]
InboxKind = Literal["message", "report", "proposal"]
TopicUse = Literal["chat", "dead", "moderator"]
WarningCause = Literal["silence", "prods", "missed order", "no vote", "moderator"]


class HostEvent(Struct, frozen=True, tag=True, omit_defaults=True):
    """The base of the host's events. An event is secret unless its class says otherwise."""

    public: ClassVar[bool] = False
    """Whether anyone who reads the thread knows of the event."""
    undoable: ClassVar[bool] = False
    """Whether the event is struck out when the moderator undoes the end of its stage."""


class PublicEvent(HostEvent, frozen=True):
    """An event that anyone may know of."""

    public = True


class StageEvent(PublicEvent, frozen=True):
    """A public event that belongs to one stage, so that `undo` strikes it out."""

    undoable = True


class SecretStageEvent(HostEvent, frozen=True):
    """A secret event that belongs to one stage, so that `undo` strikes it out."""

    undoable = True


# The game and its people


class GameCreated(HostEvent, frozen=True, tag="Founded"):
    """The game's secret seed was fixed, with the terms that decide the deal."""

    seed: str
    terms: str


class AccountFound(HostEvent, frozen=True, tag="Identified"):
    """A name that the moderator typed was matched to an account, which it means from now on."""

    name: str
    member: Member


class Consented(HostEvent, frozen=True):
    """A member wrote to the bot, which on Reddit allows the bot to write to them."""

    member: str


class SignedUp(PublicEvent, frozen=True):
    """A member joined the player list or, as a `reserve`, the replacement queue."""

    member: Member
    reserve: bool = False
    next_in_line: bool = False
    """Whether the reserve asked to play, and so gets a seat that comes free before the deal."""


class SignedOut(PublicEvent, frozen=True):
    """A member left the player list or the replacement queue."""

    member: str


class SeatTaken(PublicEvent, frozen=True, tag="Occupied"):
    """A member took a seat, as its first player or as a replacement."""

    seat: int
    member: Member


class Renamed(PublicEvent, frozen=True):
    """A player's account has a new name."""

    seat: int
    name: str


class RulesChanged(PublicEvent, frozen=True, tag="Amended"):
    """The game file gives these keys new values."""

    keys: tuple[str, ...]


class RolePMSent(HostEvent, frozen=True, tag="Briefed"):
    """The seat's role PM reached the forum."""

    seat: int


class Confirmed(HostEvent, frozen=True):
    """A player confirmed their role."""

    seat: int


class LinkIssued(HostEvent, frozen=True):
    """This token, and no earlier one, now opens the own page of the player who holds the seat."""

    seat: int
    token: str


class Nicknamed(PublicEvent, frozen=True):
    """The moderator taught the bot another name for a seat."""

    seat: int
    nickname: str


# The thread


class DeathAnnounced(StageEvent, frozen=True, tag="Silenced"):
    """The post that announces this seat's death went up."""

    seat: int


class PostRemembered(PublicEvent, frozen=True, tag="Bookmarked"):
    """The bot made a post in the game's thread that it will edit or link to by `label`."""

    label: str = field(name="mark")
    thread: str
    post: str
    url: str
    reference: str


class ThreadBegan(PublicEvent, frozen=True):
    """The game moved into a thread. It is the bot's `own` if the bot started it."""

    thread: str
    url: str
    own: bool


# The clock


class ClockStarted(StageEvent, frozen=True):
    """The stage's opening post went up, which fixed its deadline."""

    deadline: datetime


class DeadlineMoved(StageEvent, frozen=True):
    """The stage has a new deadline."""

    deadline: datetime


class Paused(HostEvent, frozen=True):
    """The game was paused, or resumed."""

    on: bool


class Halted(StageEvent, frozen=True):
    """The stage's clock stopped to wait for the moderator."""

    reason: HaltReason


class Resumed(StageEvent, frozen=True):
    """The stage's clock runs again after a halt."""


class BotWasDown(PublicEvent, frozen=True, tag="Absent"):
    """The bot saw nothing from `since` until now."""

    since: datetime


# Restoring a backup


class UnknownPostsFound(HostEvent, frozen=True, tag="StraysFound"):
    """The thread holds posts by the bot that this database has no record of."""

    urls: tuple[str, ...]
    polled: datetime | None = None
    """The last poll that the database knows of."""


class Restored(HostEvent, frozen=True):
    """The database is a restored backup, and lacks whatever happened after `copied`."""

    copied: datetime
    polled: datetime | None = None
    """The last poll that the database knows of."""


class CatchUpStopped(HostEvent, frozen=True):
    """A restored game cannot follow the thread any further without the moderator.

    It `differs` from a post that the bot made after the backup, or that post ends a `night` whose
    orders may be lost, or the `day` is over by the votes though no post says so.
    """

    why: Literal["differs", "night", "day"]
    url: str | None = None
    text: str | None = None
    digest: str | None = None
    """From the post's stamp."""


class CatchUpWentOn(HostEvent, frozen=True):
    """A restored game has got past what it stopped at."""


class CatchUpApproved(HostEvent, frozen=True):
    """The moderator asked a restored game to go on."""

    void: bool = False
    """Whether the post that it stopped at is void, with all that came after it."""


# Orders


class Plan(Struct, frozen=True, omit_defaults=True):
    """An order that waits for its night."""

    order: Order
    fallbacks: tuple[int, ...] = ()
    """Whom to target instead if the target is dead by then, best first."""


class OrdersPlanned(HostEvent, frozen=True):
    """These are now all the orders that are kept for a seat's later night."""

    seat: int
    night: int
    plans: tuple[Plan, ...]


class QuestionAsked(HostEvent, frozen=True):
    """The bot asked a player what a message meant. A question about no order has night 0."""

    seat: int
    night: int
    options: tuple[Order, ...]
    text: str


class QuestionClosed(HostEvent, frozen=True):
    """A player answered the bot's question, or made it needless."""

    seat: int
    night: int


class AskedForDawn(SecretStageEvent, frozen=True):
    """A player asked for the night to end early, or took that back."""

    seat: int
    withdrawn: bool = False


# The end of a stage


class StageEnding(SecretStageEvent, frozen=True, tag="Closing"):
    """The events that follow end a stage. `undo` goes back to here."""


class StageEndUndone(PublicEvent, frozen=True, tag="TookBack"):
    """The moderator struck out the undoable events from number `since` up to this one."""

    since: int


class Drafted(SecretStageEvent, frozen=True):
    """The bot sent the moderator the lines that it would announce, for approval."""

    lines: tuple[str, ...]


class Approved(SecretStageEvent, frozen=True):
    """The moderator approved the draft."""


class OrderDeferred(SecretStageEvent, frozen=True, tag="Deferred"):
    """A day order that would flip someone waits for approval. With no order, the wait is over."""

    seat: int
    order: Order | None


class DeathEntered(SecretStageEvent, frozen=True):
    """The moderator entered a death for the end of this phase. With no flip, the player lives."""

    seat: int
    flip: str | None
    cause: str = ""


class NightPMCollected(SecretStageEvent, frozen=True, tag="Collected"):
    """A player's PM was kept for the moderator to resolve at dawn."""

    seat: int
    pm: int = field(name="letter")


# The day


class PlayerPosted(PublicEvent, frozen=True, tag="Spoke"):
    """A player posted in the thread."""

    seat: int


class PostParsed(PublicEvent, frozen=True, tag="Overheard"):
    """A post's claims and accusations were read, for the synths."""

    said: ParsedPost


class ChatParsed(HostEvent, frozen=True):
    """A chat message was read, for the synths in that chat."""

    chat: str
    said: ParsedPost


class VoteCast(StageEvent, frozen=True, tag="Balloted"):
    """A player voted or unvoted in time. The engine's tally is always derived from these."""

    seat: int
    candidate: int | None
    by: str | None = None
    """The post's author, if they had been replaced by the time that the moderator counted it."""


class VoteUnclear(StageEvent, frozen=True, tag="Doubted"):
    """A player's vote could mean any of the candidates, or anyone if there are none."""

    seat: int
    candidates: tuple[int, ...]


class VoteAssumed(StageEvent, frozen=True):
    """An unclear vote counts for the seat that the thread bears out, unless it decides the day."""

    seat: int
    candidate: int


class VoteSettled(StageEvent, frozen=True, tag="Settled"):
    """The moderator said who the vote in a post is for."""

    post: str
    candidate: int | None


class VoteDismissed(StageEvent, frozen=True, tag="Dismissed"):
    """The unclear vote in a post does not count. An unvote in the same post still does."""

    post: str


class VoteSet(StageEvent, frozen=True, tag="Overruled"):
    """The moderator set a seat's vote, replacing any that the seat cast from this time on."""

    seat: int
    candidate: int | None


class VoteVoided(StageEvent, frozen=True, tag="Voided"):
    """The moderator struck out every vote in a post."""

    post: str


class VoteRejected(StageEvent, frozen=True, tag="Miscast"):
    """A vote did not count, and the next vote count says why."""

    author: str
    reason: str


class CountCorrected(StageEvent, frozen=True, tag="Corrected"):
    """The moderator changed the votes, and the next vote count says how."""

    how: str


class CountAsked(StageEvent, frozen=True):
    """Somebody asked for a vote count."""


class CountPosted(StageEvent, frozen=True, tag="Counted"):
    """A vote count went up, showing these pairs of voter and candidate."""

    votes: tuple[tuple[int, int], ...]
    through: int
    """The number of the last event that the count has a note on."""


# Violations, activity and replacements


class ViolationFlagged(PublicEvent, frozen=True, tag="Flagged"):
    """A post broke a rule."""

    offence: Violation
    author: str
    seat: int | None
    certain: bool = True
    """False where a board moderator may have made the change."""


class Prodded(PublicEvent, frozen=True):
    """A player was prodded for not posting."""

    seat: int


class Warned(HostEvent, frozen=True):
    """A player was warned in private."""

    seat: int
    level: str
    reason: str
    cause: WarningCause


class Pardoned(HostEvent, frozen=True):
    """The moderator cleared a player's prods, warnings and violations."""

    seat: int


class AbsenceDeclared(PublicEvent, frozen=True, tag="Away"):
    """A player is V/LA from the time of this event."""

    seat: int
    until: datetime
    start: datetime | None = None
    """None starts the absence at the event's own time, and drops any that was planned."""


class SeatVacated(HostEvent, frozen=True, tag="Vacated"):
    """A seat needs a replacement."""

    seat: int
    why: VacancyReason


class SeatOffered(HostEvent, frozen=True, tag="Offered"):
    """A seat was offered to a member of the queue. With no member, the offer was withdrawn."""

    seat: int
    member: Member | None


class OfferDeclined(HostEvent, frozen=True, tag="Declined"):
    """A member turned a seat down or let the offer run out, and so left the queue."""

    member: str


class Invited(HostEvent, frozen=True):
    """Release 1.0 was given an account for a seat or the queue. With no name, it is dealt with."""

    seat: int | None
    name: str | None


class PlayerReturned(HostEvent, frozen=True, tag="Returned"):
    """A player keeps their seat, which needs no replacement after all."""

    seat: int


class ReadersConfirmed(HostEvent, frozen=True):
    """These accounts, and no other players, can read the team's thread."""

    team: str
    members: tuple[str, ...]


class TeamThreadSet(HostEvent, frozen=True):
    """The bot queued a lock or an unlock of the team's thread."""

    team: str
    locked: bool


# Private topics


class TopicOpened(HostEvent, frozen=True):
    """The bot made a private topic, which only it can read so far."""

    topic: str
    url: str
    use: TopicUse
    number: int


class TopicAssigned(HostEvent, frozen=True):
    """A spare topic was given to a chat."""

    topic: str
    chat: str


class TopicPostRemembered(HostEvent, frozen=True):
    """The bot made a post in a private topic that it will edit by `label`."""

    label: str
    thread: str
    post: str
    reference: str


class TopicReadersSet(HostEvent, frozen=True):
    """The forum showed the topic to be private to these accounts."""

    topic: str
    members: tuple[str, ...]


class TopicLockSet(HostEvent, frozen=True):
    """A private topic was locked or unlocked."""

    topic: str
    locked: bool


class TopicsUnconfirmed(HostEvent, frozen=True):
    """Each private topic's readers and lock must be set again, as the forum's may differ."""


class TopicReleased(HostEvent, frozen=True):
    """A private topic was made public after the game."""

    topic: str


# Bookkeeping


class ModCommandGiven(HostEvent, frozen=True, tag="Instructed"):
    """A moderator's command was carried out."""

    by: str
    text: str


class Retried(HostEvent, frozen=True):
    """The moderator had these stuck rows of the outbox sent again."""

    rows: tuple[int, ...] = field(name="parcels")


class DoneOnce(HostEvent, frozen=True, tag="Did"):
    """The bot did something that it must not repeat, such as a reminder."""

    what: str


class PostTextSet(HostEvent, frozen=True, tag="Showed"):
    """A post that the bot keeps up to date was given the text that has this digest."""

    label: str = field(name="mark")
    digest: str


# The moderators' inbox


class InboxItemOpened(HostEvent, frozen=True):
    """A player's message, or a proposal to replace a player, was put before the moderators."""

    kind: InboxKind
    seat: int
    member: Member
    text: str | None
    secret: bool


class InboxItemsCleared(HostEvent, frozen=True):
    """A moderator has dealt with these items. Items are numbered from 1 as they are opened."""

    numbers: tuple[int, ...]


class HeldForDigest(HostEvent, frozen=True):
    """A note for the moderators waits for the next digest. Its text is already rendered."""

    text: str
    secret: bool
    news: bool
    """Whether the note needs nothing from the moderators, and so can wait for a later digest."""
    about: str | None = None
    """What may be settled meanwhile: "item 3", "doubt POST", "vacancy EVENT" or "return EVENT"."""


class DigestSent(HostEvent, frozen=True):
    """The held notes were put in the outbox, apart from those that had been settled."""


AnyHostEvent = (
    GameCreated | AccountFound | Consented | SignedUp | SignedOut | SeatTaken | Renamed
    | RulesChanged | RolePMSent | Confirmed | LinkIssued | Nicknamed
    | DeathAnnounced | PostRemembered | ThreadBegan
    | ClockStarted | DeadlineMoved | Paused | Halted | Resumed | BotWasDown
    | UnknownPostsFound | Restored | CatchUpStopped | CatchUpWentOn | CatchUpApproved
    | OrdersPlanned | QuestionAsked | QuestionClosed | AskedForDawn
    | StageEnding | StageEndUndone | Drafted | Approved | OrderDeferred | DeathEntered
    | NightPMCollected
    | PlayerPosted | PostParsed | ChatParsed | VoteCast | VoteUnclear | VoteAssumed | VoteSettled
    | VoteDismissed | VoteSet | VoteVoided | VoteRejected | CountCorrected | CountAsked
    | CountPosted
    | ViolationFlagged | Prodded | Warned | Pardoned | AbsenceDeclared | SeatVacated | SeatOffered
    | OfferDeclined | Invited | PlayerReturned | ReadersConfirmed | TeamThreadSet
    | TopicOpened | TopicAssigned | TopicPostRemembered | TopicReadersSet | TopicLockSet
    | TopicsUnconfirmed | TopicReleased
    | ModCommandGiven | Retried | DoneOnce | PostTextSet
    | InboxItemOpened | InboxItemsCleared | HeldForDigest | DigestSent
)  # fmt: skip
