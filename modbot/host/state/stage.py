"""The stage in progress: its deadline, its votes, and any approval that it waits for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from modbot.engine import Tally
from modbot.host.state import events as ev
from modbot.host.state.journal import Entry
from modbot.players.synth import ParsedPost


@dataclass(slots=True)
class Ballot:
    """One vote or unvote, kept so that the votes can be cast again after a correction."""

    seat: int
    at: datetime
    post: str | None
    """None where the moderator set the vote."""
    candidate: int | None = None
    """None for an unvote."""
    doubt: tuple[int, ...] | None = None
    """Who an unclear vote may mean, or empty if it may mean anyone. None for a clear vote."""
    assumed: bool = False
    """The name was unclear, and the thread bore the candidate out."""


@dataclass(slots=True)
class Standing:
    """The ballots that stand after part of a day: each seat's last clear one, and later doubts."""

    read: int = 0
    """How much of the list this covers."""
    ballots: list[Ballot] = field(default_factory=list)

    def add(self, ballot: Ballot, *, void: bool) -> None:
        self.read += 1
        if void:
            return
        if ballot.doubt is None:
            self.ballots = [other for other in self.ballots if other.seat != ballot.seat]
        self.ballots.append(ballot)


@dataclass(slots=True)
class BallotCache:
    """What has been worked out from the ballots, so that a poll need read only the new ones."""

    standing: Standing = field(default_factory=Standing)
    no_hammer: Standing = field(default_factory=Standing)
    """Covers the ballots up to the first that could be a hammer, whatever the doubts mean."""
    pivotal: list[Ballot] = field(default_factory=list)
    pivotal_for: object = None
    """All that `pivotal` depends on, besides the older ballots."""


@dataclass(slots=True)
class StageState:
    """What the host knows of the current stage, beyond the engine's rules for it."""

    number: int
    """The number of the event that began the stage."""
    began: datetime
    opened: datetime | None = None
    """When the stage's opening post went up."""
    deadline: datetime | None = None
    halt: ev.HaltReason | None = None
    halted: datetime | None = None
    ballots: list[Ballot] = field(default_factory=list)
    """Every vote, in the order of the posts."""
    cache: BallotCache = field(default_factory=BallotCache)
    """Replaced whenever a ballot or the threshold changes. A new ballot at the end leaves it."""
    voided: set[str] = field(default_factory=set)
    threshold_changed: datetime | None = None
    """The time of the last death, reveal or ruling that changed the threshold."""
    hammered: datetime | None = None
    hammer_tally: Tally | None = None
    """The public tally as the hammer fell, which a later death does not change."""
    vote_posts: dict[int, str | None] = field(default_factory=dict)
    asked_for_dawn: set[int] = field(default_factory=set)
    chat_messages: dict[str, list[ParsedPost]] = field(default_factory=dict)
    """What has been said in each chat that synths read."""
    draft: tuple[str, ...] | None = None
    approved: bool = False
    deferred: ev.OrderDeferred | None = None
    deferred_at: datetime | None = None
    deaths: dict[int, ev.DeathEntered] = field(default_factory=dict)
    spared: set[int] = field(default_factory=set)
    collected: list[ev.NightPMCollected] = field(default_factory=list)
    bot_was_down: bool = False
    undone: bool = False
    """Whether the stage's end was undone. Until it resumes, players write for a later stage."""
    cut_short: bool = False
    """Whether the deadline was brought forward."""

    def expired(self, at: datetime) -> bool:
        """Return whether the deadline had passed at this time. The clock stops during a halt."""
        return self.deadline is not None and min(at, self.halted or at) >= self.deadline

    def runs_at(self, at: datetime) -> bool:
        """Return whether something sent at this time is in time for the stage."""
        begun = self.opened is not None and self.opened <= at
        return begun and not (self.expired(at) or self.undone)

    def reminders_due(self, leads: Iterable[timedelta], now: datetime) -> list[timedelta]:
        """Return the `leads` that the deadline is now within, of those up to half of the stage."""
        if not (self.opened and self.deadline):
            return []
        length, left = self.deadline - self.opened, self.deadline - now
        return [lead for lead in leads if timedelta() < left <= lead <= length / 2]

    def valid(self, ballots: Iterable[Ballot], living: list[int]) -> Iterator[Ballot]:
        """Yield the ballots whose voters live and whose posts are not void."""
        return (b for b in ballots if b.seat in living and b.post not in self.voided)

    def open_doubts(self, living: list[int]) -> list[Ballot]:
        """Return the unclear votes that are neither settled nor replaced by a later vote."""
        latest = {ballot.seat: ballot for ballot in self.valid(self._standing(), living)}
        return [ballot for ballot in latest.values() if ballot.doubt is not None]

    def assumed_votes(self, living: list[int]) -> list[Ballot]:
        """Return the assumed votes that stand."""
        ballots = self._standing()
        if self.hammered and ballots and ballots[-1].at > self.hammered:
            ballots = self.ballots
        cast = (ballot for ballot in self.valid(ballots, living) if ballot.doubt is None)
        latest = {b.seat: b for b in cast if not self.hammered or b.at <= self.hammered}
        return [b for b in latest.values() if b.assumed and b.candidate in living]

    def change_threshold(self, at: datetime) -> None:
        self.threshold_changed, self.cache = at, BallotCache()

    def apply(self, entry: Entry) -> None:
        self._apply_clock(entry)
        self._apply_vote(entry)
        self._apply_approval(entry)
        if isinstance(entry.event, ev.ChatParsed):
            self.chat_messages.setdefault(entry.event.chat, []).append(entry.event.said)

    def _apply_clock(self, entry: Entry) -> None:
        match entry.event:
            case ev.ClockStarted(deadline):
                self.opened, self.deadline = entry.at, deadline
            case ev.DeadlineMoved(deadline):
                self.cut_short = self.deadline is not None and deadline < self.deadline
                self.deadline = deadline
            case ev.Halted(reason):
                self.halt, self.halted = reason, self.halted or entry.at
            case ev.Resumed():
                self.deaths = {} if self.draft is not None else self.deaths
                self.halt = self.halted = self.draft = None
                self.approved = self.undone = False
            case ev.StageEndUndone():
                self.draft, self.approved, self.undone = None, False, True
            case ev.SeatTaken(seat) | ev.AskedForDawn(seat, withdrawn=True):
                self.asked_for_dawn.discard(seat)
            case ev.BotWasDown():
                self.bot_was_down = True
            case ev.AskedForDawn(seat):
                self.asked_for_dawn.add(seat)

    def _apply_vote(self, entry: Entry) -> None:
        # The host reads a post again when it assumes its vote, or stops assuming it.
        reread = bool(self.ballots) and self.ballots[-1].at >= entry.at
        match entry.event:
            case ev.VoteCast(seat, candidate):
                self._add(Ballot(seat, entry.at, entry.post, candidate))
            case ev.VoteAssumed(seat, candidate):
                if reread:
                    self._remove(lambda b: b.post == entry.post and b.doubt is not None)
                self._add(Ballot(seat, entry.at, entry.post, candidate, assumed=True))
            case ev.VoteUnclear(seat, candidates):
                if reread:
                    self._remove(lambda b: b.post == entry.post and b.assumed)
                self._add(Ballot(seat, entry.at, entry.post, doubt=candidates))
            case ev.VoteSettled(post, candidate):
                self.voided.discard(post)
                ballot = [ballot for ballot in self.ballots if ballot.post == post][-1]
                ballot.candidate, ballot.doubt, ballot.assumed = candidate, None, False
                self.cache = BallotCache()
            case ev.VoteDismissed(post):
                self._remove(lambda b: b.post == post and b.doubt is not None)
            case ev.VoteSet(seat, candidate):
                self._remove(lambda b: b.seat == seat and b.at >= entry.at)
                self._add(Ballot(seat, entry.at, None, candidate))
            case ev.VoteVoided(post):
                self.voided.add(post)
                self.cache = BallotCache()

    def _apply_approval(self, entry: Entry) -> None:
        match entry.event:
            case ev.Drafted(lines):
                self.draft, self.approved = lines, False
            case ev.Approved():
                self.approved = True
            case ev.OrderDeferred(order=order) as deferred:
                self.deferred, self.deferred_at = (deferred, entry.at) if order else (None, None)
                self.draft, self.approved = None, False
            case ev.DeathEntered(seat, None):
                self.deaths.pop(seat, None)
                self.spared.add(seat)
            case ev.DeathEntered(seat) as death:
                self.deaths[seat] = death
            case ev.NightPMCollected() as collected:
                self.collected.append(collected)

    def _add(self, ballot: Ballot) -> None:
        # A post that the board approves late arrives after later ones. The sort is stable.
        self.ballots.append(ballot)
        if len(self.ballots) > 1 and self.ballots[-2].at > ballot.at:
            self.ballots.sort(key=lambda each: each.at)
            self.cache = BallotCache()

    def _remove(self, unwanted: Callable[[Ballot], bool]) -> None:
        self.ballots = [ballot for ballot in self.ballots if not unwanted(ballot)]
        self.cache = BallotCache()

    def _standing(self) -> list[Ballot]:
        standing = self.cache.standing
        for ballot in self.ballots[standing.read :]:
            standing.add(ballot, void=ballot.post in self.voided)
        return standing.ballots


def deadline_after(start: datetime, length: timedelta) -> datetime:
    """Return a deadline, rounded up to the minute or second that the post will show."""
    step = 60 if length >= timedelta(minutes=10) else 1
    end = start + length
    return end + timedelta(seconds=-end.timestamp() % step)
