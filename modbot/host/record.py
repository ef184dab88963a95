"""A game as its journal tells it. Nothing here changes except by `apply`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

import msgspec

from modbot.engine import Game, KeyedDice, Phase
from modbot.engine.events import Died, Event, Hammered, StageBegan, Voted, Weighted
from modbot.errors import InputError
from modbot.files import nearest
from modbot.gamefile.settings import Settings
from modbot.host import events as ev
from modbot.host.journal import Entry, standing_entries
from modbot.host.seating import Seating
from modbot.host.sitting import Sitting
from modbot.players.synth import Said
from modbot.render.narration import Narrator
from modbot.setups import load_setup
from modbot.store import Store
from parsers.votes import Style


@dataclass(slots=True)
class SinceCount:
    """What has happened since the last vote count."""

    at: datetime | None = None
    votes: dict[int, int] = field(default_factory=dict)
    posts: int = 0
    asked: bool = False
    through: int = 0
    notes: list[Entry] = field(default_factory=list)
    """All of this stage's, and those that no count has yet told of."""

    @property
    def fresh_notes(self) -> list[Entry]:
        return [note for note in self.notes if note.seq > self.through]


class Record:
    def __init__(self, settings: Settings, story: Iterable[Entry]) -> None:
        self.settings = settings
        self.setup = load_setup(settings.setup, settings.options, settings.roles)
        self.game = Game(self.setup, KeyedDice(""))
        self.public = Game(self.setup, KeyedDice(""))
        """Is given public events alone, so nothing said from it can leak."""
        self.history: list[Event] = []
        self.story: list[Event | Said] = []
        """The history with the thread's talk in it, for the synths."""
        self.founding: ev.Founded | None = None
        self.founded: datetime | None = None
        self.seating = Seating()
        self.sitting: Sitting | None = None
        self.threads: list[ev.ThreadBegan] = []
        self.marks: dict[str, ev.Bookmarked] = {}
        self.shown: dict[str, str] = {}
        self.done: set[str] = set()
        self.paused = False
        self.strays: tuple[str, ...] = ()
        """Unexplained posts of the bot's."""
        self.restored: datetime | None = None
        """When the backup was made that this game came from, until the moderator resumes it."""
        self.known_strays: set[str] = set()
        self.fates: list[tuple[Died, Phase]] = []
        self.instructed: dict[str, tuple[str, datetime]] = {}
        """Who last gave each kind of moderator's order, and when."""
        self.amended: dict[str, datetime] = {}
        self.closings: list[Entry] = []
        self.violations: list[Entry] = []
        self.since_count = SinceCount()
        self.rests: list[tuple[datetime, datetime]] = []
        """When nobody's silence counted: nights, halts and the bot's own absences."""
        self.resting: datetime | None = None
        for entry in story:
            self.replay(entry)

    @classmethod
    def load(cls, store: Store, game: str) -> Self:
        return cls(stored_settings(store, game), standing_entries(store, game))

    @property
    def thread(self) -> str | None:
        return self.threads[-1].thread if self.threads else None

    @property
    def over(self) -> bool:
        return self.sitting is not None and self.public.outcome is not None

    @property
    def suspect(self) -> bool:
        """The journal may be behind the forum, so the bot decides and sends nothing."""
        return bool(self.strays or self.restored)

    @property
    def whereabouts(self) -> str:
        if self.sitting:
            return "game over" if self.over else str(self.public.phase)
        return "sign-ups" if self.settings.signups else "pregame"

    @property
    def style(self) -> Style:
        return self.settings.rules.vote_style or self.setup.vote_style

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.setup, self.seating.names, self.settings.rules.word)

    def rehearsal(self) -> Game:
        """A copy of the game to try things on. Its draws come out as the real one's will."""
        assert self.founding
        game = Game(self.setup, KeyedDice(self.founding.seed))
        for event in self.history:
            game.apply(event)
        return game

    def phases(self) -> Iterator[tuple[Phase, list[Event]]]:
        """The engine's events, a phase at a time."""
        by_phase: dict[Phase, list[Event]] = {}
        events: list[Event] = []
        for event in self.history:
            if isinstance(event, StageBegan):
                events = by_phase.setdefault(event.phase, [] if by_phase else events)
            events.append(event)
        return iter(by_phase.items())

    def replay(self, entry: Entry) -> None:
        if isinstance(entry.event, Event):
            self.game.apply(entry.event)
        self.apply(entry)

    def apply(self, entry: Entry) -> None:
        """The engine's own events have already been applied to `game`."""
        if isinstance(entry.event, Event):
            self._apply_play(entry, entry.event)
        else:
            self.seating.apply(entry)
            if self.sitting:
                self.sitting.apply(entry)
            self._apply_bookkeeping(entry)
            self._apply_timing(entry)
            self._apply_count(entry)
        self._keep_rests(entry)

    def _apply_play(self, entry: Entry, event: Event) -> None:
        self.history.append(event)
        self.story.append(event)
        if not entry.public:
            return
        self.public.apply(event)
        if isinstance(event, Died):
            self.fates.append((event, self.public.phase))
        if isinstance(event, StageBegan):
            self.sitting = Sitting(entry.seq, entry.at)
            self.since_count = SinceCount(notes=self.since_count.fresh_notes)
        elif self.sitting and isinstance(event, Voted):
            self.sitting.vote_posts[event.voter] = entry.post
        elif self.sitting and isinstance(event, Hammered):
            self.sitting.hammered = entry.at
        elif self.sitting and isinstance(event, Died | Weighted):
            self.sitting.reweighed = entry.at

    def _apply_bookkeeping(self, entry: Entry) -> None:
        match entry.event:
            case ev.Founded(seed) as founding:
                self.founding, self.founded, self.resting = founding, entry.at, entry.at
                self.game = Game(self.setup, KeyedDice(seed))
            case ev.ThreadBegan() as thread:
                self.threads.append(thread)
            case ev.Bookmarked(mark) as marked:
                self.marks[mark] = marked
            case ev.Showed(mark, digest):
                self.shown[mark] = digest
            case ev.Did(what):
                self.done.add(what)
            case ev.Retried(parcels):
                self.done -= {f"stuck {number}" for number in parcels}
            case ev.Paused(on):
                self.paused, self.strays = on, self.strays if on else ()
                self.restored = self.restored if on else None
            case ev.Restored(copied):
                self.paused, self.restored = True, copied
            case ev.StraysFound(urls):
                self.paused, self.strays = True, self.strays + urls
                self.known_strays.update(urls)

    def _apply_timing(self, entry: Entry) -> None:
        match entry.event:
            case ev.Closing():
                self.closings.append(entry)
            case ev.Amended(keys):
                self.amended |= dict.fromkeys(keys, entry.at)
            case ev.Instructed(by, text):
                self.instructed[text.split()[0].casefold().rstrip("!.")] = by, entry.at
            case ev.Absent(since):
                self.rests.append((since, entry.at))

    def _apply_count(self, entry: Entry) -> None:
        match entry.event:
            case ev.Spoke():
                self.since_count.posts += 1
            case ev.Overheard(said):
                self.story.append(said)
            case ev.CountAsked():
                self.since_count.asked = True
            case ev.Counted(votes, through):
                notes = self.since_count.notes
                self.since_count = SinceCount(entry.at, dict(votes), through=through, notes=notes)
            case ev.Miscast() | ev.Prodded() | ev.Doubted() | ev.Corrected():
                self.since_count.notes.append(entry)
            case ev.Flagged():
                self.since_count.notes.append(entry)
                self.violations.append(entry)

    def _keep_rests(self, entry: Entry) -> None:
        if not isinstance(entry.event, StageBegan | ev.ClockStarted | ev.Halted | ev.Resumed):
            return
        sitting, stage = self.sitting, self.public.stage
        open_day = self.public.phase.kind == "day" and stage.floor == "living"
        talking = sitting and sitting.opened and not sitting.halt and open_day
        if talking and stage.name != "twilight":
            if self.resting:
                self.rests.append((self.resting, entry.at))
            self.resting = None
        else:
            self.resting = self.resting or entry.at


def stored_settings(store: Store, game: str) -> Settings:
    text = store.games.settings(game)
    if text is None:
        games = store.games.ids()
        close = nearest(game, games)
        hint = (
            f"Did you mean {close}?" if close else f"The games are: {', '.join(games) or 'none'}."
        )
        raise InputError(f"There is no game called {game!r}. {hint}")
    return msgspec.json.decode(text, type=Settings)
