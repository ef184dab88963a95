"""Everything that a game file can say. The names here are the file's keys."""

from datetime import timedelta
from typing import Any, Literal

import msgspec

Rung = Literal["warning", "final warning", "replacement"]


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    """The house rules: `[rules]`."""

    pregame: timedelta = timedelta(hours=48)
    """The longest wait for confirmations."""
    day: timedelta = timedelta(hours=48)
    night: timedelta = timedelta(hours=24)
    twilight: timedelta = timedelta(hours=24)
    pace: float = 1440
    """Multiplies the seconds of a setup's own clock: 1 is live, 1440 a day a minute."""
    vote_style: Literal["strict", "relaxed"] | None = None
    """None takes the setup's."""
    word: Literal["lynch", "eliminate"] = "lynch"
    plurality: bool = False
    """At a deadline with no hammer, the heaviest wagon is lynched."""
    early_night: bool = False
    """A night ends once every living player has sent END NIGHT."""
    allow_edits: bool = False
    """Editing and deleting go unflagged. The vote first seen stands either way."""
    allow_media: bool = False
    allow_night_posts: bool = False
    """The thread stays unlocked at night."""
    allow_dead_posts: bool = False
    allow_outsider_posts: bool = False
    allow_outside_talk: bool = False
    """Only stated in the rules post."""
    missed_order: Literal["propose", "replace", "ignore"] = "propose"
    """With "replace", every living player owes an order or a PASS each night."""
    team_chat: Literal["night", "always", "never"] = "night"
    extra: tuple[str, ...] = ()
    """Further lines for the rules post."""


class Counts(msgspec.Struct, frozen=True, kw_only=True):
    """When a vote count is posted: `[counts]`."""

    every_posts: int = 25
    every: timedelta = timedelta(hours=24)
    request_gap: timedelta = timedelta(minutes=15)
    """A bold VOTECOUNT waits until the last count is this old."""


class Activity(msgspec.Struct, frozen=True, kw_only=True):
    """Prods, reminders and replacements: `[activity]`."""

    prod_after: timedelta = timedelta(hours=36)
    """Of silence in open day."""
    answer_within: timedelta = timedelta(hours=24)
    """Each further silence this long climbs the ladder."""
    free_prods: int = 2
    """Each prod past these climbs the ladder too."""
    ladder: tuple[Rung, ...] = ("warning", "final warning", "replacement")
    longest_absence: timedelta = timedelta(days=7)
    remind: tuple[timedelta, ...] = (timedelta(hours=6),)
    """How long before each deadline. Skipped in a stage under twice as long."""
    offer_lasts: timedelta = timedelta(hours=24)
    """How long someone in the queue has to accept a seat."""
    newcomer_time: timedelta = timedelta(hours=24)
    """The least that is left of the phase when a newcomer sits down."""
    synth_stand_ins: bool = False
    """A synth holds an abandoned seat until a person is found."""
    replies_per_hour: int = 30
    """To one player. Their orders still count past it."""


class Model(msgspec.Struct, frozen=True, kw_only=True):
    """An OpenAI-compatible endpoint for the synths: `[model]`."""

    url: str
    name: str
    timeout: timedelta = timedelta(seconds=30)


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    """Names the game in commands, messages and addresses: lower-case letters, digits and dashes.

    A file that leaves it out takes it from the file's name.
    """
    name: str
    """The title. A file that leaves it out uses the id."""
    setup: str
    forum: Literal["phpbb", "reddit", "practice"]
    url: str = ""
    """The phpBB board's address."""
    account: str = "ModBot"
    section: str | None = None
    """Where threads are started: a phpBB forum's number, or a subreddit."""
    thread: str | None = None
    """A thread to adopt, in place of starting one. One of the two is needed, but for practice."""
    thread_per_phase: bool | None = None
    """None: yes where titles cannot be changed, unless a thread is adopted. Needs `section`."""
    from_post: str | None = None
    """Adopts a manual game in mid-day: votes count from this post. Needs `thread` and `players`."""
    from_day: int = 1

    moderators: tuple[str, ...] = ()
    """The accounts whose orders the bot takes, and to whom it reports."""
    staff: tuple[str, ...] = ()
    """Others who may post without being flagged."""
    players: tuple[str, ...] = ()
    """In seat order. With `signups` these are in from the start."""
    synths: tuple[str, ...] = ()
    """Names for computer players, seated after the people. They have no accounts."""
    signups: int | None = None
    """Take sign-ups in the thread until the table has this many seats, synths included."""
    replacements: tuple[str, ...] = ()
    nicknames: dict[str, tuple[str, ...]] = {}
    team_threads: dict[str, str] = {}
    """A team's name, and the thread that the bot unlocks for it."""

    roles: str | None = None
    """The role list of a classic game."""
    closed: bool = False
    """Keep the role list out of the rules post."""
    options: dict[str, Any] = {}
    deal: dict[str, Any] = {}
    """Fixes the deal by hand: every seated name, and its card. Not with `signups`."""

    trust: Literal["autopilot", "approve"] = "autopilot"
    spoilers: bool = True
    """Send the moderators the deal and each night's explanation."""
    timezone: str = "UTC"
    """For times in posts, and for those that people type."""
    templates: str | None = None
    """A folder of templates that override the bot's own. Loading makes the path absolute."""
    poll: timedelta = timedelta(minutes=1)
    sweep: timedelta = timedelta(minutes=5)
    """One request this often rereads older posts for edits."""

    rules: Rules = Rules()
    counts: Counts = Counts()
    activity: Activity = Activity()
    model: Model | None = None

    @property
    def size(self) -> int:
        return self.signups or len(self.players) + len(self.synths)

    @property
    def manual(self) -> bool:
        return self.setup == "manual"

    @property
    def login(self) -> str:
        """Games with the same login share one inbox and one flood interval."""
        return f"{self.account.casefold()} on {self.url.rstrip('/') or self.forum}"
