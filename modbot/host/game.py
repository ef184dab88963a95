"""One hosted game, as the functions that change it receive it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from modbot.forums.protocol import Limits, Traits
from modbot.gamefile.settings import Settings
from modbot.host.messenger import Messenger
from modbot.host.state.game_state import GameState
from modbot.host.state.log import EventLog
from modbot.players.synth import Synths
from modbot.store import Store
from parsers.posts import Post
from parsers.spelling import account_key


@dataclass(slots=True)
class PollState:
    """What the daemon has learnt of a game since it started. None of it is stored."""

    missing_accounts: set[str] = field(default_factory=set)
    """The names that the forum does not know, by `account_key`."""
    queued_posts: Sequence[Post] = ()
    """The posts that await the board's approval."""
    opening_written_for: tuple[GameState, int, Limits] | None = None
    """The state, its revision and the forum's limits, as the opening post was last written."""
    profiles_checked: datetime | None = None
    profile_absences: dict[str, datetime] = field(default_factory=dict)
    """The end of each current V/LA that came from a player's profile, by account id."""
    void_link: tuple[str, str] | None = None
    """A void post that links to a thread, and the digest by which that thread can be found."""
    read_to: datetime | None = None
    """How far the thread has been read."""
    needs_whole_thread: bool = False
    """Whether the day's end waits for a reading from the thread's start, which misses no post."""
    pm_times: dict[str | None, list[datetime]] = field(default_factory=dict)
    """When each reader's latest PMs went out."""
    turned_away: Counter[int] = field(default_factory=Counter)
    """How often each outbox row has met a challenge or an outage before anything was sent."""
    alarms: list[str] = field(default_factory=list)
    """Messages for the webhook. They hold no secret."""
    unstored_error: str | None = None
    """The last error that could not be saved to the database, as when the disk is full."""


class HostedGame:
    """A game's state, with the log that changes it and the messenger that speaks for it.

    A function that only reads takes the `GameState` instead, so its signature shows that it can
    neither record nor post.
    """

    def __init__(
        self,
        store: Store,
        settings: Settings,
        traits: Traits,
        link: Callable[[str, str | None], str],
        now: datetime,
    ) -> None:
        self.id = settings.id
        self.store = store
        self.settings = settings
        self.traits = traits
        self.link = link
        self.log = EventLog(store, settings, now)
        self.messenger = Messenger(self.log, traits)
        self.polling = PollState()
        self._synths: tuple[GameState, Synths] | None = None

    @property
    def state(self) -> GameState:
        return self.log.state

    @property
    def now(self) -> datetime:
        return self.log.now

    @property
    def synths(self) -> Synths:
        """The computer players. They start afresh whenever the state is rebuilt."""
        if self._synths is None or self._synths[0] is not self.state:
            self._synths = self.state, Synths(self.state.setup, self.settings)
        return self._synths[1]

    @property
    def thread_per_phase(self) -> bool:
        chosen = self.settings.thread_per_phase
        return not (self.traits.retitles or self.settings.thread) if chosen is None else chosen

    def is_staff(self, member: str | None) -> bool:
        """Return whether an account is the bot, a moderator or one of the game file's staff."""
        named = self.state.seating.accounts((*self.settings.moderators, *self.settings.staff))
        return member in {self.messenger.bot.id, *(account.id for account in named)}

    def not_looked_up(self, names: Iterable[str]) -> list[str]:
        """Return those of these account names that the forum has yet to be asked about."""
        asked = self.state.seating.known.keys() | self.polling.missing_accounts
        return [name for name in dict.fromkeys(names) if account_key(name) not in asked]

    def url(self, post: str | None) -> str | None:
        """Return the link to a post that the bot has read."""
        stored = self.store.posts.get(self.id, post) if post else None
        return stored.url if stored else None
