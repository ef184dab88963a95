"""A hosted game's current state, rebuilt by replaying its events."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Self

import msgspec

from modbot.engine import Chat, Game, KeyedRng, Phase, Tally
from modbot.engine.events import (
    Died,
    Event,
    GameEnded,
    Hammered,
    StageBegan,
    ThresholdSet,
    Voted,
    VotesCleared,
    Weighted,
)
from modbot.errors import InputError
from modbot.forums.protocol import Member
from modbot.gamefile.settings import Settings
from modbot.host.state import events as ev
from modbot.host.state.catch_up import CatchUp, catch_up_after
from modbot.host.state.journal import Entry, current_entries
from modbot.host.state.mod_inbox import ModInbox
from modbot.host.state.pending import Pending
from modbot.host.state.private_topics import PrivateTopic, PrivateTopics
from modbot.host.state.seating import Player, Seating
from modbot.host.state.senders import Senders
from modbot.host.state.stage import StageState
from modbot.players.synth import ParsedPost
from modbot.render.narration import Narrator
from modbot.store import Store
from parsers.names import Roster
from parsers.spelling import account_key, did_you_mean
from parsers.votes import Style

_POSTS_AND_VOTES = (ev.PlayerPosted, ev.PostParsed, ev.VoteCast, Voted)


@dataclass(slots=True)
class SinceCount:
    """What has happened since the last vote count."""

    at: datetime | None = None
    votes: dict[int, int] = field(default_factory=dict)
    posts: int = 0
    asked: bool = False
    through: int = 0
    notes: list[Entry] = field(default_factory=list)
    """The events worth a note under a count: this stage's, and earlier ones not yet shown."""

    @property
    def fresh_notes(self) -> list[Entry]:
        return [note for note in self.notes if note.seq > self.through]


class GameState:
    """All that is true of a hosted game. It changes only in `apply`, and it stores nothing."""

    def __init__(self, settings: Settings, entries: Iterable[Entry]) -> None:
        self.settings = settings
        self.setup = settings.load_setup()
        self.engine = Game(self.setup, KeyedRng(""))
        """The game with all its secrets."""
        self.public = Game(self.setup, KeyedRng(""))
        """The game as its public events alone tell it, so nothing written from it can leak."""
        self.history: list[Event] = []
        """The engine's events."""
        self.history_with_posts: list[Event | ParsedPost] = []
        self._last_names: dict[Phase, list[str]] = {}
        """Who held the seats as each past phase ended."""
        self.public_entries: list[Entry] = []
        """The entries of the engine's public events."""
        self.creation: ev.GameCreated | None = None
        self.seating = Seating()
        self.senders = Senders(self.seating)
        self.pending = Pending()
        self.mod_inbox = ModInbox()
        self.topics = PrivateTopics()
        self.revision = 0
        """How many events there have been, leaving out players' posts and votes."""
        self.dealt = False
        self.ended: datetime | None = None
        self.stage = StageState(0, datetime.min.replace(tzinfo=UTC))
        """The stage in progress. Before the deal it is a blank one that never opens."""
        self.threads: list[ev.ThreadBegan] = []
        self.bot_posts: dict[str, ev.PostRemembered] = {}
        """The public posts that the bot edits or links to, by label."""
        self.post_digests: dict[str, str] = {}
        self.done: set[str] = set()
        self.paused = False
        self.unknown_posts: tuple[str, ...] = ()
        """Links to posts by the bot that the database lacks, until the moderator resumes."""
        self.reported_posts: set[str] = set()
        """Every link that has ever been in `unknown_posts`."""
        self.restored: datetime | None = None
        """When the backup that this game came from was made, until the moderator resumes."""
        self.catch_up: CatchUp | None = None
        """Set while the database may be behind the forum. Only moderators are written to."""
        self.deaths: list[tuple[Died, Phase]] = []
        self.last_commands: dict[str, tuple[str, datetime]] = {}
        """Who last gave each of the moderator's commands, and when."""
        self.rule_changes: dict[str, datetime] = {}
        self.stage_ends: list[Entry] = []
        self.violations: list[Entry] = []
        self.settled_votes: dict[str, int | None] = {}
        """Whom the moderator said that the vote in a post is for, on any day."""
        self.since_count = SinceCount()
        self.inactive_periods: list[tuple[datetime, datetime]] = []
        """When nobody had to post: nights, halts and the bot's own downtime."""
        self.inactive_since: datetime | None = None
        self._roster: Roster | None = None
        for entry in entries:
            self.replay(entry)

    @classmethod
    def load(cls, store: Store, game: str) -> Self:
        return cls(stored_settings(store, game), current_entries(store, game))

    # The game

    @property
    def thread(self) -> str | None:
        return self.threads[-1].thread if self.threads else None

    @property
    def over(self) -> bool:
        return self.dealt and self.public.outcome is not None

    @property
    def playing(self) -> bool:
        return self.dealt and not self.over

    @property
    def phase_label(self) -> str:
        if self.dealt:
            return "game over" if self.over else str(self.public.phase)
        return "sign-ups" if self.settings.signups else "pregame"

    @property
    def stage_length(self) -> timedelta:
        stage, rules = self.public.stage, self.settings.rules
        if stage.seconds is not None:
            return timedelta(seconds=stage.seconds * rules.pace)
        lengths = {"pregame": rules.pregame, "twilight": rules.twilight, "night": rules.night}
        first_day = rules.first_day if self.public.phase.number == 1 else None
        return lengths.get(stage.name, first_day or rules.day)

    @property
    def stage_is_locked(self) -> bool:
        """Whether the rules have the thread locked during this stage."""
        if self.public.phase.kind == "night":
            return not self.settings.rules.allow_night_posts
        return self.public.phase.kind == "pregame" or self.public.stage.floor == "nobody"

    @property
    def entered_deaths(self) -> list[ev.DeathEntered]:
        """The deaths of living players that the moderator has entered for this phase's end."""
        return [death for death in self.stage.deaths.values() if death.seat in self.public.living]

    @property
    def vote_style(self) -> Style:
        return self.settings.rules.vote_style or self.setup.vote_style

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.setup, self.seating.names, self.settings.rules.word)

    @property
    def counted(self) -> Tally:
        """The tally that a vote count shows."""
        return self.stage.hammer_tally or self.public.tally

    def rules_changed(self, *keys: str) -> datetime:
        """Return when the game file last changed any of these rules, or else the start of time."""
        never = datetime.min.replace(tzinfo=UTC)
        return max(self.rule_changes.get(key, never) for key in keys)

    def has_done(self, *what: object) -> bool:
        """Return whether `EventLog.first_time` has been called with these arguments."""
        return once_key(*what) in self.done

    def copy_engine(self) -> Game:
        """Return a copy of the engine to try a command on. It makes the same random draws."""
        assert self.creation
        engine = Game(self.setup, KeyedRng(self.creation.seed))
        for event in self.history:
            engine.apply(event)
        return engine

    def phases(self) -> dict[Phase, list[Event]]:
        """Return the engine's events, grouped by phase."""
        by_phase: dict[Phase, list[Event]] = {}
        events: list[Event] = []
        for event in self.history:
            if isinstance(event, StageBegan):
                events = by_phase.setdefault(event.phase, [] if by_phase else events)
            events.append(event)
        return by_phase

    def explain(self, phase: Phase, supposed: Sequence[Event] = ()) -> list[str]:
        """Explain a phase with every secret, and the names of those who were playing then.

        `supposed` are events that have not happened, as in a draft.
        """
        phases = self.phases()
        start = sum(len(events) for one, events in phases.items() if one.index < phase.index)
        senders = self.senders.of_events[start : start + len(phases[phase])]
        names = self._last_names.get(phase, self.seating.names)
        narrator = Narrator(self.setup, names, self.settings.rules.word)
        return narrator.explain([*phases[phase], *supposed], senders)

    # Its people

    @property
    def seats(self) -> list[Player]:
        return self.seating.seats

    @property
    def living(self) -> list[Player]:
        return [self.seats[seat] for seat in self.public.living]

    @property
    def moderators(self) -> list[Member]:
        return self.seating.accounts(self.settings.moderators)

    @property
    def non_playing_mods(self) -> list[Member]:
        """The moderators who have never held a seat, and so may be told secrets."""
        return [mod for mod in self.moderators if mod.id not in self.seating.ever_seated]

    @property
    def mods_know_secrets(self) -> bool:
        """Whether no moderator plays, and none has asked to be kept from the deal."""
        spoiled = self.settings.spoilers or self.settings.manual
        return spoiled and self.moderators == self.non_playing_mods

    @property
    def roster(self) -> Roster:
        """Every name that each seat goes by, for the vote and order readers."""
        slots = self.seating.slots(self.settings.nicknames, self.public.living)
        if self._roster is None or list(self._roster.slots.values()) != slots:
            seated = {account_key(name) for name in self.seating.names}
            staff = (self.settings.account, *self.settings.moderators, *self.settings.staff)
            self._roster = Roster(slots, [n for n in staff if account_key(n) not in seated])
        return self._roster

    def may_act(self, player: Player) -> bool:
        """Return whether the player is alive or owed a last order, and has not replaced out."""
        return not player.left and player.seat in (*self.public.living, self.public.accused)

    def acts_by_hand(self, player: Player) -> bool:
        """Return whether the moderator resolves the player's role, or a part of it."""
        return self.settings.manual or bool(self.dealt and self.engine.roles[player.seat].own_roles)

    def is_moderator(self, member: Member) -> bool:
        return any(mod.id == member.id for mod in self.moderators)

    def chats_of(self, seat: int) -> dict[str, Chat]:
        """Return a seat's chats, by the names that its player knows them by."""
        chats = [chat for chat in self.engine.chats() if seat in chat.members]
        names = [self.narrator.chat_name(chat) for chat in chats]
        return {
            f"{name} {names[: index + 1].count(name)}" if names.count(name) > 1 else name: chat
            for index, (name, chat) in enumerate(zip(names, chats, strict=True))
        }

    def topic_of(self, chat: Chat) -> PrivateTopic | None:
        """Return a chat's private topic, unless the game file has stopped using them."""
        return self.topics.of_chat(chat.id) if self.settings.private_section else None

    def team_topics(self) -> dict[str, Chat]:
        """Return the chat of each private topic in which a team can give orders, by its id."""
        teams = self.engine.teams() if self.playing and not self.settings.manual else {}
        chats = (chat for chat in self.engine.chats() if chat.id in teams)
        return {topic.id: chat for chat in chats if (topic := self.topic_of(chat))}

    # Applying events

    def replay(self, entry: Entry) -> None:
        """Apply a stored entry."""
        if isinstance(entry.event, Event):
            self.engine.apply(entry.event)
        self.apply(entry)

    def apply(self, entry: Entry) -> None:
        """Apply a new entry. The engine has already applied its own events to itself."""
        self.senders.apply(entry)
        self.revision += not isinstance(entry.event, _POSTS_AND_VOTES)
        if isinstance(entry.event, Event):
            self._apply_engine_event(entry, entry.event)
        else:
            self.seating.apply(entry)
            self.pending.apply(entry)
            self.stage.apply(entry)
            self.topics.apply(entry)
            self.mod_inbox.apply(entry)
            self.catch_up = catch_up_after(self.catch_up, entry)
            self._apply_bookkeeping(entry)
            self._apply_timing(entry)
            self._apply_count(entry)
        if isinstance(entry.event, StageBegan | ev.ClockStarted | ev.Halted | ev.Resumed):
            self._track_inactive_periods(entry.at)

    def _apply_engine_event(self, entry: Entry, event: Event) -> None:
        self.history.append(event)
        self.history_with_posts.append(event)
        if not entry.public:
            return
        if isinstance(event, StageBegan) and self.dealt and event.phase != self.public.phase:
            self._last_names[self.public.phase] = self.seating.names
        self.public.apply(event)
        self.public_entries.append(entry)
        if isinstance(event, Died):
            self.deaths.append((event, self.public.phase))
        if isinstance(event, StageBegan):
            self.dealt, self.stage = True, StageState(entry.seq, entry.at)
            self.since_count = SinceCount(notes=self.since_count.fresh_notes)
        elif isinstance(event, Voted):
            self.stage.vote_posts[event.voter] = entry.post
        elif isinstance(event, Hammered):
            self.stage.hammered, self.stage.hammer_tally = entry.at, deepcopy(self.public.tally)
        elif isinstance(event, GameEnded):
            self.ended = entry.at
        elif isinstance(event, VotesCleared):
            self.stage.hammered = self.stage.hammer_tally = None
        elif isinstance(event, Died | Weighted | ThresholdSet):
            self.stage.change_threshold(entry.at)

    def _apply_bookkeeping(self, entry: Entry) -> None:
        match entry.event:
            case ev.GameCreated(seed) as creation:
                self.creation, self.inactive_since = creation, entry.at
                self.engine = Game(self.setup, KeyedRng(seed))
            case ev.ThreadBegan() as thread:
                self.threads.append(thread)
            case ev.PostRemembered(label) as post:
                self.bot_posts[label] = post
            case ev.StageEndUndone():
                # A setup without nights goes from one day to the next.
                for phase in (self.public.phase.next(), self.public.phase.next().next()):
                    self.bot_posts.pop(f"start of {phase}", None)
            case ev.PostTextSet(label, digest):
                self.post_digests[label] = digest
            case ev.DoneOnce(what):
                self.done.add(what)
            case ev.Retried(rows):
                self.done -= {once_key("stuck", number) for number in rows}
            case ev.Paused(on):
                self.paused, self.unknown_posts = on, self.unknown_posts if on else ()
                self.restored = self.restored if on else None
            case ev.Restored(copied):
                self.paused, self.restored = True, copied
            case ev.UnknownPostsFound(urls):
                self.paused, self.unknown_posts = True, self.unknown_posts + urls
                self.reported_posts.update(urls)

    def _apply_timing(self, entry: Entry) -> None:
        match entry.event:
            case ev.StageEnding():
                self.stage_ends.append(entry)
            case ev.RulesChanged(keys):
                self.rule_changes |= dict.fromkeys(keys, entry.at)
            case ev.ModCommandGiven(by, text):
                self.last_commands[text.split()[0].casefold().rstrip("!.")] = by, entry.at
            case ev.BotWasDown(since):
                self.inactive_periods.append((since, entry.at))

    def _apply_count(self, entry: Entry) -> None:
        match entry.event:
            case ev.PlayerPosted():
                self.since_count.posts += 1
            case ev.PostParsed(said) | ev.ChatParsed(said=said):
                self.history_with_posts.append(said)
            case ev.VoteSettled(post, candidate):
                self.settled_votes[post] = candidate
            case ev.CountAsked():
                self.since_count.asked = True
            case ev.CountPosted(votes, through):
                notes = self.since_count.notes
                self.since_count = SinceCount(entry.at, dict(votes), through=through, notes=notes)
            case ev.VoteRejected() | ev.Prodded() | ev.VoteUnclear() | ev.CountCorrected():
                self.since_count.notes.append(entry)
            case ev.ViolationFlagged():
                self.since_count.notes.append(entry)
                self.violations.append(entry)

    def _track_inactive_periods(self, at: datetime) -> None:
        rules = self.public.stage
        all_may_post = rules.floor == "living" and rules.name != "twilight"
        running = self.stage.opened and not self.stage.halt
        if self.public.phase.kind == "day" and all_may_post and running:
            if self.inactive_since:
                self.inactive_periods.append((self.inactive_since, at))
            self.inactive_since = None
        else:
            self.inactive_since = self.inactive_since or at


def once_key(*what: object) -> str:
    """Return the stored name of something that is done only once."""
    return " ".join(map(str, what))


def stored_settings(store: Store, game: str) -> Settings:
    """Return the settings that a game was last hosted with, or raise `InputError`."""
    text = store.games.settings(game)
    if text is None:
        close, games = did_you_mean(game, store.games.ids()), ", ".join(store.games.ids())
        hint = f"Did you mean {close}?" if close else f"The games are: {games or 'none'}."
        raise InputError(f"There is no game called {game!r}. {hint}")
    return msgspec.json.decode(text, type=Settings)
