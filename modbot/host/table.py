"""One hosted game: its record, and the means to add to it and to speak."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from modbot.engine import Event, Game
from modbot.forums.protocol import Member, Traits
from modbot.gamefile.settings import Settings
from modbot.host import events as ev
from modbot.host import journal
from modbot.host.outgoing import Item, NewThread, Note, Rank, Reply, pack, split, unpack
from modbot.host.record import Record
from modbot.host.seating import Occupant, is_synth
from modbot.host.sitting import Sitting
from modbot.players.synth import Troupe
from modbot.render.voice import Voice
from modbot.store import Store
from parsers.names import Roster, Slot
from parsers.posts import Post

# Left free in every text for its reference, its letterhead and a deadline.
_MARGIN = 400
# What a moderator who also plays may be sent.
_NO_SECRETS = frozenset(
    ("cannot_seat", "doubt", "doubts", "locked", "staff_change", "trouble", "violation")
)


class Table:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        traits: Traits,
        link: Callable[[str, str | None], str],
        now: datetime,
    ) -> None:
        self.store = store
        self.settings = settings
        self.traits = traits
        self.link = link
        self.now = now
        """By the forum's clock. The daemon sets it before each turn."""
        self.bot = Member("", settings.account)
        self.zone = ZoneInfo(settings.timezone)
        self.voice = Voice(traits.dialect, settings.rules.word, self.zone, settings.templates)
        self.plain = Voice("plain", settings.rules.word, self.zone, settings.templates)
        self.room = traits.longest_text - _MARGIN
        self.missing: set[str] = set()
        """Names that the forum does not know, case folded."""
        self.queued: Sequence[Post] = ()
        """Posts that await the board's approval."""
        self.read_to: datetime | None = None
        """How far the thread has been read since the daemon started."""
        self.written: dict[str | None, list[datetime]] = {}
        """When each reader's latest messages went out."""
        self.alarms: list[str] = []
        """For the webhook, so they hold no secret."""
        self.unstored: str | None = None
        """A trouble that kept itself from being stored."""
        self._roster: tuple[object, Roster] | None = None
        self.reload()

    def reload(self) -> None:
        self.record = Record(self.settings, journal.standing_entries(self.store, self.id))
        self.troupe = Troupe(self.record.setup, self.settings)
        self._stale = False

    def transaction(self) -> AbstractContextManager[None]:
        return self.joint_transaction([self])

    @staticmethod
    @contextmanager
    def joint_transaction(tables: Sequence["Table"]) -> Iterator[None]:
        """If the store rolls back, so do the games in memory."""
        Table._refresh(tables)
        try:
            with tables[0].store.transaction():
                yield
        except BaseException:
            # Stays set if the store cannot even be read, so that nothing acts on a false record.
            for table in tables:
                table._stale = True
            Table._refresh(tables)
            raise

    @staticmethod
    def _refresh(tables: Sequence["Table"]) -> None:
        for table in tables:
            if table._stale:
                table.reload()

    @contextmanager
    def as_of(self, moment: datetime) -> Iterator[None]:
        """An order read late takes effect from when it was sent, though never before this stage."""
        now, sitting = self.now, self.record.sitting
        earliest = (sitting.opened or sitting.began) if sitting else moment
        self.now = min(now, max(moment, earliest))
        try:
            yield
        finally:
            self.now = now

    @property
    def id(self) -> str:
        return self.settings.id

    @property
    def seats(self) -> list[Occupant]:
        return self.record.seating.seats

    @property
    def living(self) -> list[Occupant]:
        return [self.seats[seat] for seat in self.record.public.living]

    @property
    def sitting(self) -> Sitting:
        assert self.record.sitting, "the game has not been dealt"
        return self.record.sitting

    @property
    def playing(self) -> bool:
        return self.record.sitting is not None and not self.record.over

    @property
    def attended(self) -> bool:
        """A game that is over still hears its moderator while its last post is stuck."""
        owed = self.store.outbox.owed(self.id) if self.record.over else None
        return owed is None or any(p.stuck and p.rank == Rank.PHASE for p in owed)

    @property
    def thread_per_phase(self) -> bool:
        chosen = self.settings.thread_per_phase
        return not (self.traits.retitles or self.settings.thread) if chosen is None else chosen

    @property
    def moderators(self) -> list[Member]:
        return self._members(self.settings.moderators)

    @property
    def confidants(self) -> list[Member]:
        """The moderators who do not play, and so may be told secrets."""
        return [one for one in self.moderators if one.id not in self.record.seating.insiders]

    @property
    def entered_deaths(self) -> dict[int, str]:
        living = self.record.public.living
        return {seat: flip for seat, flip in self.sitting.deaths.items() if seat in living}

    def may_act(self, occupant: Occupant) -> bool:
        """Alive, or lynched with a last order to give; and not on their way out."""
        public = self.record.public
        return not occupant.left and occupant.seat in (*public.living, public.accused)

    def is_moderator(self, member: Member) -> bool:
        """By id, since an account can be renamed."""
        return any(one.id == member.id for one in self.moderators)

    def is_staff(self, member: str | None) -> bool:
        named = self._members((*self.settings.moderators, *self.settings.staff))
        return member in {self.bot.id, *(one.id for one in named)}

    @property
    def roster(self) -> Roster:
        """Every name that a seat goes by."""
        seating, living = self.record.seating, self.record.public.living
        slots = []
        for occupant in self.seats:
            names = (occupant.name, *(member.name for member in reversed(occupant.earlier)))
            given = [n for name in names for n in self._nicknames_of(name)]
            nicknames = (*given, *seating.nicknames.get(occupant.seat, ()))
            slots.append(Slot(occupant.seat, names, nicknames, occupant.seat in living))
        if self._roster is None or self._roster[0] != slots:
            seated = {name.casefold() for name in seating.names}
            staff = (self.bot.name, *self.settings.moderators, *self.settings.staff)
            self._roster = slots, Roster(slots, [n for n in staff if n.casefold() not in seated])
        return self._roster[1]

    def url(self, post: str | None) -> str | None:
        seen = self.store.posts.get(self.id, post) if post else None
        return seen.url if seen else None

    # Adding to the record

    def note(
        self, event: ev.HostEvent, at: datetime | None = None, post: str | None = None
    ) -> None:
        self.record.apply(journal.append(self.store, self.id, event, at or self.now, post))

    def play(
        self,
        command: Callable[[Game], Sequence[Event]],
        at: datetime | None = None,
        post: str | None = None,
    ) -> Sequence[Event]:
        """Give the engine a command, and record what came of it."""
        events = command(self.record.game)
        for event in events:
            self.record.apply(journal.append(self.store, self.id, event, at or self.now, post))
        return events

    def first_time(self, *what: object) -> bool:
        """True once for the same arguments, however often the daemon restarts."""
        if self.has_done(*what):
            return False
        self.note(ev.Did(" ".join(map(str, what))))
        return True

    def has_done(self, *what: object) -> bool:
        return " ".join(map(str, what)) in self.record.done

    def shows_anew(self, mark: str, *texts: str) -> bool:
        """Whether a post that the bot keeps current has to change to say this."""
        digest = hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
        if self.record.shown.get(mark) == digest:
            return False
        self.note(ev.Showed(mark, digest))
        return True

    # Speaking

    def say(self, template: str, **values: object) -> str:
        shared = {"game": self.settings.name, "id": self.id, "bot": self.bot.name}
        vote = self.settings.rules.word.upper()
        return self.voice.say(template, **shared | {"vote": vote} | values)

    def send(self, item: Item, rank: Rank = Rank.PHASE, slot: str | None = None) -> None:
        """Queue an item. It takes the place of any that wait in its slot."""
        if slot:
            self.withdraw(slot)
        if not isinstance(item, NewThread | Reply | Note) or len(item.text) <= self.room:
            self._queue(item, rank, slot)
            return
        for part in _parts(item, self.room):
            self._queue(part, rank, None)

    def withdraw(self, slot: str) -> None:
        for parcel in self.store.outbox.owed(self.id):
            if parcel.slot == slot:
                self.store.outbox.drop(parcel.number)

    def post(self, template: str, rank: Rank = Rank.PHASE, **values: object) -> None:
        self.send(Reply(text=self.say(f"posts/{template}", **values)), rank)

    def tell_seat(self, seat: int, template: str, **values: object) -> None:
        """For whoever holds the seat when the message goes out."""
        if not self.seats[seat].synth:
            self.write(seat, self.say(f"messages/{template}", **values), Rank.PLAYER)

    def tell(self, member: Member, template: str, **values: object) -> None:
        """For this account and no successor, so never a secret that is the seat's alone."""
        if not is_synth(member):
            rank = Rank.PLAYER if self.record.seating.occupant(member.id) else Rank.COURTESY
            self.write(member, self.say(f"messages/{template}", **values), rank)

    def tell_moderators(self, template: str, **values: object) -> None:
        text = self.say(f"moderator/{template}", **values)
        for member in self.moderators if template in _NO_SECRETS else self.confidants:
            if template not in _NO_SECRETS:
                self.first_time("confide in", member.id)
            self.write(member, text, Rank.MODERATOR)

    def write(self, to: int | Member, text: str, rank: Rank, subject: str | None = None) -> None:
        """Messages for one reader join up while they wait, so nobody can flood the outbox."""
        slot = f"seat {to}" if isinstance(to, int) else f"member {to.id}"
        slot += f" {subject}" if subject else ""
        waiting = [parcel for parcel in self.store.outbox.owed(self.id) if parcel.slot == slot]
        if waiting and not waiting[-1].tries and isinstance(last := unpack(waiting[-1]), Note):
            joined = f"{last.text}\n\n· · ·\n\n{text}"
            if len(joined) <= self.room:
                self.store.outbox.rewrite(waiting[-1].number, pack(replace(last, text=joined)))
                return
        for part in split(text, self.room):
            note = Note(to=to, subject=subject or self.subject, text=part)
            self._queue(note, rank, slot)

    @property
    def subject(self) -> str:
        """It says nothing of the contents, which a forum may show in an e-mail or a list."""
        return f"{self.id}: from {self.settings.account}"

    def _queue(self, item: Item, rank: Rank, slot: str | None) -> None:
        self.store.outbox.add(self.id, rank, pack(item), slot, self.now)

    def _members(self, names: Sequence[str]) -> list[Member]:
        known = self.record.seating.known
        return [known[name.casefold()] for name in names if name.casefold() in known]

    def _nicknames_of(self, name: str) -> tuple[str, ...]:
        given = self.settings.nicknames
        return next((given[key] for key in given if key.casefold() == name.casefold()), ())


def _parts(item: NewThread | Reply | Note, room: int) -> list[Item]:
    """The first part takes the post's place and mark; the last brings its consequences."""
    first, *middle, last = split(item.text, room)
    if isinstance(item, Note):
        return [
            *(replace(item, text=t, then=()) for t in (first, *middle)),
            replace(item, text=last),
        ]
    thread = item.thread if isinstance(item, Reply) else None
    return [
        replace(item, text=first, then=(), lasts=None),
        *(Reply(text=text, thread=thread) for text in middle),
        Reply(text=last, thread=thread, then=item.then, lasts=item.lasts),
    ]
