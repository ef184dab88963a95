"""The stage in progress: its clock, its ballots, and whatever it waits for."""

from dataclasses import dataclass, field
from datetime import datetime

from modbot.host import events as ev
from modbot.host.journal import Entry


@dataclass(slots=True)
class Ballot:
    seat: int
    at: datetime
    post: str | None
    """None where the moderator set the vote."""
    candidate: int | None = None
    """None unvotes."""
    doubt: tuple[int, ...] | None = None
    """While it is unsettled, who may have been meant. Empty: it could be anyone."""


@dataclass(slots=True)
class Sitting:
    number: int
    """That of the event that began it."""
    began: datetime
    opened: datetime | None = None
    """When its opening post went up."""
    deadline: datetime | None = None
    halt: ev.Halt | None = None
    halted: datetime | None = None
    ballots: list[Ballot] = field(default_factory=list)
    """In the order of their posts."""
    voided: set[str] = field(default_factory=set)
    reweighed: datetime | None = None
    """The last death or reveal, which changed the threshold."""
    hammered: datetime | None = None
    vote_posts: dict[int, str | None] = field(default_factory=dict)
    asked_for_dawn: set[int] = field(default_factory=set)
    draft: tuple[str, ...] | None = None
    approved: bool = False
    deferred: ev.Deferred | None = None
    deferred_at: datetime | None = None
    deaths: dict[int, str] = field(default_factory=dict)
    spared: set[int] = field(default_factory=set)
    collected: list[ev.Collected] = field(default_factory=list)
    unwatched: bool = False
    """The bot was away for part of it."""
    taken_back: bool = False
    """Its end was undone, and what players write until it resumes is meant for a later stage."""
    cut_short: bool = False
    """Its deadline was brought forward."""

    def expired(self, at: datetime) -> bool:
        """A halt stops the clock, so a deadline that passes during one has not come."""
        if self.deadline is None:
            return False
        return min(at, self.halted or at) >= self.deadline

    def runs_at(self, at: datetime) -> bool:
        begun = self.opened is not None and self.opened <= at
        return begun and not (self.expired(at) or self.taken_back)

    def apply(self, entry: Entry) -> None:
        self._apply_clock(entry)
        self._apply_ballot(entry)
        self._apply_approval(entry)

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
                self.approved = self.taken_back = False
            case ev.TookBack():
                self.draft, self.approved, self.taken_back = None, False, True
            case ev.Occupied(seat):
                self.asked_for_dawn.discard(seat)
            case ev.Absent():
                self.unwatched = True
            case ev.AskedForDawn(seat):
                self.asked_for_dawn.add(seat)

    def _apply_ballot(self, entry: Entry) -> None:
        match entry.event:
            case ev.Balloted(seat, candidate):
                self._file(Ballot(seat, entry.at, entry.post, candidate))
            case ev.Doubted(seat, candidates):
                self._file(Ballot(seat, entry.at, entry.post, doubt=candidates))
            case ev.Settled(post, candidate):
                self.voided.discard(post)
                ballot = [ballot for ballot in self.ballots if ballot.post == post][-1]
                ballot.candidate, ballot.doubt = candidate, None
            case ev.Dismissed(post):
                self.ballots = [b for b in self.ballots if b.post != post or b.doubt is None]
            case ev.Overruled(seat, candidate):
                self.ballots = [b for b in self.ballots if b.seat != seat or b.at < entry.at]
                self._file(Ballot(seat, entry.at, None, candidate))
            case ev.Voided(post):
                self.voided.add(post)

    def _apply_approval(self, entry: Entry) -> None:
        match entry.event:
            case ev.Drafted(lines):
                self.draft, self.approved = lines, False
            case ev.Approved():
                self.approved = True
            case ev.Deferred(order=order) as deferred:
                self.deferred, self.deferred_at = (deferred, entry.at) if order else (None, None)
                self.draft, self.approved = None, False
            case ev.DeathEntered(seat, None):
                self.deaths.pop(seat, None)
                self.spared.add(seat)
            case ev.DeathEntered(seat, str(flip)):
                self.deaths[seat] = flip
            case ev.Collected() as collected:
                self.collected.append(collected)

    def _file(self, ballot: Ballot) -> None:
        # A post approved late arrives after its successors. The sort is stable.
        self.ballots.append(ballot)
        if len(self.ballots) > 1 and self.ballots[-2].at > ballot.at:
            self.ballots.sort(key=lambda filed: filed.at)
