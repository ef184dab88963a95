"""Who sits where, who is waiting, and how each occupant stands."""

from dataclasses import dataclass, field
from datetime import datetime

from modbot.forums.protocol import Member
from modbot.host import events as ev
from modbot.host.journal import Entry

_SYNTH = "synth:"


def synth(name: str) -> Member:
    """A computer player, which has no account on the forum."""
    return Member(_SYNTH + name, name)


def is_synth(member: Member) -> bool:
    return member.id.startswith(_SYNTH)


@dataclass(slots=True)
class Vacancy:
    why: ev.Leaving
    since: int
    """The number of the event that opened it."""
    offered: Member | None = None
    offered_at: datetime | None = None

    @property
    def final(self) -> bool:
        """Otherwise the occupant may come back until a newcomer accepts."""
        return self.why in ("asked", "moderator")


@dataclass(slots=True)
class Occupant:
    """One account's time in one seat."""

    seat: int
    member: Member
    sat: datetime
    heard: datetime
    """Their last post, or when they sat down."""
    earlier: tuple[Member, ...] = ()
    posts: int = 0
    briefed: bool = False
    confirmed: bool = False
    silenced: datetime | None = None
    prods: int = 0
    chased: int = 0
    """Prods and warnings since their last post."""
    warnings: list[ev.Warned] = field(default_factory=list)
    offences: int = 0
    absences: list[tuple[datetime, datetime]] = field(default_factory=list)
    vacancy: Vacancy | None = None

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def synth(self) -> bool:
        return is_synth(self.member)

    @property
    def left(self) -> bool:
        return self.vacancy is not None and self.vacancy.final and not self.synth

    def away_until(self, now: datetime) -> datetime | None:
        return self.absences[-1][1] if self.absences and self.absences[-1][1] > now else None


class Seating:
    def __init__(self) -> None:
        self.seats: list[Occupant] = []
        self.since: datetime | None = None
        """When the first players sat down."""
        self.nicknames: dict[int, list[str]] = {}
        self.known: dict[str, Member] = {}
        """By the name that the moderator typed, case folded."""
        self.signed_up: dict[str, Member] = {}
        self.queue: dict[str, Member] = {}
        self.insiders: set[str] = set()
        """Whoever has ever sat here, and so knows too much to replace in."""
        self.consented: set[str] = set()
        self.invited: dict[int | None, str] = {}
        self.readers: dict[str, tuple[str, ...]] = {}
        self.open_team_threads: dict[str, bool] = {}

    @property
    def names(self) -> list[str]:
        return [occupant.name for occupant in self.seats]

    def occupant(self, member: str | None) -> Occupant | None:
        return next((one for one in self.seats if one.member.id == member), None)

    def offered_to(self, member: str) -> Occupant | None:
        for occupant in self.seats:
            offered = occupant.vacancy and occupant.vacancy.offered
            if offered and offered.id == member:
                return occupant
        return None

    def apply(self, entry: Entry) -> None:
        self._apply_arrival(entry)
        self._apply_replacement(entry)
        self._apply_standing(entry)

    def _apply_arrival(self, entry: Entry) -> None:
        match entry.event:
            case ev.Identified(name, member):
                self.known[name.casefold()] = member
            case ev.Consented(member):
                self.consented.add(member)
            case ev.SignedUp(member, reserve):
                (self.signed_up if reserve else self.queue).pop(member.id, None)
                (self.queue if reserve else self.signed_up)[member.id] = member
            case ev.SignedOut(member) | ev.Declined(member):
                self._withdraw(member)
            case ev.Occupied(seat, member):
                self._seat(seat, member, entry.at)
            case ev.Nicknamed(seat, nickname):
                self.nicknames.setdefault(seat, []).append(nickname)
            case ev.Renamed(seat, name):
                occupant = self.seats[seat]
                self.nicknames.setdefault(seat, []).append(occupant.name)
                occupant.member = Member(occupant.member.id, name)
            case ev.ReadersConfirmed(team, members):
                self.readers[team] = members
            case ev.TeamThreadSet(team, locked):
                self.open_team_threads[team] = not locked

    def _apply_replacement(self, entry: Entry) -> None:
        match entry.event:
            case ev.Vacated(seat, why):
                vacancy = self.seats[seat].vacancy or Vacancy(why, entry.seq)
                vacancy.why = why
                self.seats[seat].vacancy = vacancy
            case ev.Offered(seat, member) if open_seat := self.seats[seat].vacancy:
                open_seat.offered, open_seat.offered_at = member, entry.at
            case ev.Returned(seat):
                occupant = self.seats[seat]
                occupant.vacancy, occupant.chased, occupant.heard = None, 0, entry.at
            case ev.Invited(seat, None):
                self.invited.pop(seat, None)
            case ev.Invited(seat, str(name)):
                self.invited[seat] = name
            case ev.Briefed(seat):
                self.seats[seat].briefed = True
            case ev.Confirmed(seat):
                self.seats[seat].confirmed = True
            case ev.Silenced(seat):
                self.seats[seat].silenced = self.seats[seat].silenced or entry.at

    def _apply_standing(self, entry: Entry) -> None:
        match entry.event:
            case ev.Spoke(seat):
                occupant = self.seats[seat]
                occupant.posts += 1
                occupant.heard, occupant.chased = max(occupant.heard, entry.at), 0
            case ev.Prodded(seat):
                self.seats[seat].prods += 1
                self.seats[seat].chased += 1
            case ev.Warned(seat=seat, cause=cause) as warning:
                self.seats[seat].warnings.append(warning)
                self.seats[seat].chased += cause == "silence"
            case ev.Flagged(seat=int(seat), certain=True):
                self.seats[seat].offences += 1
            case ev.Pardoned(seat):
                occupant = self.seats[seat]
                occupant.warnings, occupant.prods, occupant.offences = [], 0, 0
                occupant.heard, occupant.chased = entry.at, 0
            case ev.Away(seat, until):
                occupant = self.seats[seat]
                ended = [(start, min(end, entry.at)) for start, end in occupant.absences]
                occupant.absences = [*ended, (entry.at, until)]

    def _seat(self, seat: int, member: Member, at: datetime) -> None:
        self.since = self.since or at
        self.insiders.add(member.id)
        self.queue.pop(member.id, None)
        self.invited.pop(seat, None)
        if seat == len(self.seats):
            self.seats.append(Occupant(seat, member, at, at))
            return
        old = self.seats[seat]
        self.seats[seat] = Occupant(seat, member, at, at, earlier=(*old.earlier, old.member))

    def _withdraw(self, member: str) -> None:
        self.signed_up.pop(member, None)
        self.queue.pop(member, None)
        if (occupant := self.offered_to(member)) and occupant.vacancy:
            occupant.vacancy.offered = None
