"""Who holds each seat, who is waiting for one, and each player's prods and warnings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from modbot.forums.protocol import Member
from modbot.host.state import events as ev
from modbot.host.state.journal import Entry
from parsers.names import Slot
from parsers.spelling import account_key

_SYNTH = "synth:"


def synth(name: str) -> Member:
    """Return the stand-in for the account of a computer player, which has none on the forum."""
    return Member(_SYNTH + name, name)


def is_synth(member: Member) -> bool:
    return member.id.startswith(_SYNTH)


@dataclass(slots=True)
class Vacancy:
    """A seat's need for a replacement, and who it is on offer to."""

    why: ev.VacancyReason
    since: int
    """The number of the event that opened the vacancy."""
    opened_at: datetime
    offered: Member | None = None
    offered_at: datetime | None = None

    @property
    def final(self) -> bool:
        """Whether the player is out. If not, they may come back until a newcomer accepts."""
        return self.why in ("asked", "moderator")


@dataclass(slots=True)
class Player:
    """One account's time in one seat. Users' templates can read these names, so they stay."""

    seat: int
    member: Member
    sat: datetime
    """When they took the seat."""
    heard: datetime
    """When they last posted, or else took the seat."""
    earlier: tuple[Member, ...] = ()
    """Who held the seat before them."""
    posts: int = 0
    briefed: bool = False
    """Whether their role PM has been sent."""
    confirmed: bool = False
    silenced: datetime | None = None
    """When their death was announced."""
    prods: int = 0
    chased: int = 0
    """How many prods and warnings they have had since their last post."""
    warnings: list[ev.Warned] = field(default_factory=list)
    offences: int = 0
    absences: list[tuple[datetime, datetime]] = field(default_factory=list)
    vacancy: Vacancy | None = None
    token: str | None = field(default=None, repr=False)
    """The secret in the link to their own page."""

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def synth(self) -> bool:
        return is_synth(self.member)

    @property
    def left(self) -> bool:
        """Whether they have replaced out, or been replaced out, for good."""
        return self.vacancy is not None and self.vacancy.final and not self.synth

    def was_held_by(self, account: str | None) -> bool:
        """Return whether an account holds this seat, or has done."""
        return any(member.id == account for member in (self.member, *self.earlier))

    def away_until(self, now: datetime) -> datetime | None:
        """Return when the player's absence ends, or None if they are not away."""
        absence = self.absence_at(now)
        return absence[1] if absence else None

    def absence_at(self, now: datetime) -> tuple[datetime, datetime] | None:
        return next(((start, end) for start, end in self.absences if start <= now < end), None)

    def planned_absence(self, now: datetime) -> tuple[datetime, datetime] | None:
        """Return the absence that has not started yet. A player has at most one."""
        return next(((start, end) for start, end in self.absences if start > now), None)

    def add_absence(self, at: datetime, start: datetime | None, until: datetime) -> None:
        """Add an absence, declared at `at`, in place of those that it corrects."""
        if start is None:
            kept = [(began, min(end, at)) for began, end in self.absences if began < at]
        else:
            kept = [
                (began, end)
                for began, end in self.absences
                if (end <= start or began > until) and not (began > at and start > at)
            ]
        self.absences = sorted([*kept, (start or at, until)])


class Seating:
    """The game's people: its players, sign-ups and replacement queue."""

    def __init__(self) -> None:
        self.seats: list[Player] = []
        self.since: datetime | None = None
        """When the first players took their seats."""
        self.nicknames: dict[int, list[str]] = {}
        self.known: dict[str, Member] = {}
        """The account behind each name that the moderator typed, by `account_key`."""
        self.signed_up: dict[str, Member] = {}
        self.queue: dict[str, Member] = {}
        self.next_in_line: set[str] = set()
        """Those in the queue who asked to play when every seat was taken."""
        self.ever_seated: set[str] = set()
        """The accounts that have held a seat, and so know too much to replace in."""
        self.consented: set[str] = set()
        self.invited: dict[int | None, str] = {}
        self.readers: dict[str, tuple[str, ...]] = {}
        self.open_team_threads: dict[str, bool] = {}

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.seats]

    def player(self, member: str | None) -> Player | None:
        return next((one for one in self.seats if one.member.id == member), None)

    def accounts(self, names: Iterable[str]) -> list[Member]:
        """Return the accounts of those names that the forum has been found to have."""
        return [self.known[account_key(name)] for name in names if account_key(name) in self.known]

    def slots(self, nicknames: Mapping[str, Sequence[str]], living: list[int]) -> list[Slot]:
        """Return each seat's names, past and present, with the game file's `nicknames`."""
        given = {account_key(name): others for name, others in nicknames.items()}
        slots = []
        for player in self.seats:
            names = (player.name, *(member.name for member in reversed(player.earlier)))
            others = [other for name in names for other in given.get(account_key(name), ())]
            others += self.nicknames.get(player.seat, ())
            slots.append(Slot(player.seat, names, tuple(others), player.seat in living))
        return slots

    def offered_to(self, member: str) -> Player | None:
        """Return the player whose seat is on offer to this account."""
        for player in self.seats:
            offered = player.vacancy and player.vacancy.offered
            if offered and offered.id == member:
                return player
        return None

    def apply(self, entry: Entry) -> None:
        self._apply_arrival(entry)
        self._apply_replacement(entry)
        self._apply_activity(entry)

    def _apply_arrival(self, entry: Entry) -> None:
        match entry.event:
            case ev.AccountFound(name, member):
                self.known[account_key(name)] = member
            case ev.Consented(member):
                self.consented.add(member)
            case ev.SignedUp(member, reserve, next_in_line):
                (self.next_in_line.add if next_in_line else self.next_in_line.discard)(member.id)
                (self.signed_up if reserve else self.queue).pop(member.id, None)
                (self.queue if reserve else self.signed_up)[member.id] = member
            case ev.SignedOut(member) | ev.OfferDeclined(member):
                self._withdraw(member)
            case ev.SeatTaken(seat, member):
                self._seat(seat, member, entry.at)
            case ev.LinkIssued(seat, token):
                self.seats[seat].token = token
            case ev.Nicknamed(seat, nickname):
                self.nicknames.setdefault(seat, []).append(nickname)
            case ev.Renamed(seat, name):
                player = self.seats[seat]
                self.nicknames.setdefault(seat, []).append(player.name)
                player.member = Member(player.member.id, name)
            case ev.ReadersConfirmed(team, members):
                self.readers[team] = members
            case ev.TeamThreadSet(team, locked):
                self.open_team_threads[team] = not locked
            case ev.TopicsUnconfirmed():
                self.open_team_threads.clear()

    def _apply_replacement(self, entry: Entry) -> None:
        match entry.event:
            case ev.SeatVacated(seat, why):
                vacancy = self.seats[seat].vacancy or Vacancy(why, entry.seq, entry.at)
                vacancy.why = why
                self.seats[seat].vacancy = vacancy
            case ev.SeatOffered(seat, member) if open_seat := self.seats[seat].vacancy:
                open_seat.offered, open_seat.offered_at = member, entry.at
            case ev.PlayerReturned(seat):
                player = self.seats[seat]
                player.vacancy, player.chased, player.heard = None, 0, entry.at
            case ev.Invited(seat, None):
                self.invited.pop(seat, None)
            case ev.Invited(seat, str(name)):
                self.invited[seat] = name
            case ev.RolePMSent(seat):
                self.seats[seat].briefed = True
            case ev.Confirmed(seat):
                self.seats[seat].confirmed = True
            case ev.DeathAnnounced(seat):
                self.seats[seat].silenced = self.seats[seat].silenced or entry.at

    def _apply_activity(self, entry: Entry) -> None:
        match entry.event:
            case ev.PlayerPosted(seat):
                player = self.seats[seat]
                player.posts += 1
                player.heard, player.chased = max(player.heard, entry.at), 0
            case ev.Prodded(seat):
                self.seats[seat].prods += 1
                self.seats[seat].chased += 1
            case ev.Warned(seat=seat, cause=cause) as warning:
                self.seats[seat].warnings.append(warning)
                self.seats[seat].chased += cause == "silence"
            case ev.ViolationFlagged(seat=int(seat), certain=True):
                self.seats[seat].offences += 1
            case ev.Pardoned(seat):
                player = self.seats[seat]
                player.warnings, player.prods, player.offences = [], 0, 0
                player.heard, player.chased = entry.at, 0
            case ev.AbsenceDeclared(seat, until, start):
                self.seats[seat].add_absence(entry.at, start, until)

    def _seat(self, seat: int, member: Member, at: datetime) -> None:
        self.since = self.since or at
        self.ever_seated.add(member.id)
        self.queue.pop(member.id, None)
        self.invited.pop(seat, None)
        if seat == len(self.seats):
            self.seats.append(Player(seat, member, at, at))
            return
        old = self.seats[seat]
        self.seats[seat] = Player(seat, member, at, at, earlier=(*old.earlier, old.member))

    def _withdraw(self, member: str) -> None:
        self.signed_up.pop(member, None)
        self.queue.pop(member, None)
        if (player := self.offered_to(member)) and player.vacancy:
            player.vacancy.offered = None
