"""Defines every setting of a game file. The field names are the file's keys.

A field's docstring is its entry in docs/game-file.md and its comment in the file that
`modbot init` writes. A last sentence "Default: ..." describes a default that is worked out on
loading. Settings are stored with each game, so a new one needs a default.
"""

from datetime import datetime, timedelta
from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json

from modbot.engine import Setup
from modbot.setups import load_setup

Penalty = Literal["warning", "final warning", "replacement"]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Hour = Annotated[int, Meta(ge=0, le=23)]
Positive = Annotated[int, Meta(gt=0, le=1_000_000)]


class Rules(Struct, frozen=True, kw_only=True):
    """The house rules."""

    pregame: timedelta = timedelta(hours=48)
    """The longest wait for players to confirm their roles."""
    day: timedelta = timedelta(hours=48)
    """The length of a day."""
    first_day: timedelta | None = None
    """The length of day 1. Default: that of any day."""
    night: timedelta = timedelta(hours=24)
    """The length of a night."""
    twilight: timedelta = timedelta(hours=24)
    """The longest wait for a role that acts after its elimination."""
    pace: Annotated[float, Meta(gt=0, le=1_000_000)] = 1440
    """Multiplies the seconds of `synthergy`'s own clock: 1 is live, and 1440 makes a minute a day.
    """
    vote_style: Literal["strict", "relaxed"] | None = None
    """`relaxed` counts a vote tag, or a bold `VOTE`, `ELIMINATE` or `LYNCH` in any case; `strict`
    only a bold `LYNCH` in capitals. Default: the setup's."""
    word: Literal["lynch", "eliminate"] = "lynch"
    """`lynch` or `eliminate`, in all that the bot writes."""
    flip_role_pm: bool = False
    """Show the role PM under each flip, without teammates or targets."""
    plurality: bool = False
    """At a deadline with no hammer, the player with the most votes is eliminated."""
    grace: timedelta = timedelta(hours=2)
    """How long dawn waits when a player has not answered a question about an unclear order. It is
    never longer than the night."""
    grace_every_night: bool = False
    """Dawn always waits for the `grace`, so that its time shows nothing at all."""
    early_night: bool = False
    """A night ends once every living player has sent `END NIGHT`."""
    allow_edits: bool = False
    """Edits and deletions go unflagged. The vote first seen stands either way."""
    allow_media: bool = False
    """Images and videos go unflagged."""
    allow_night_posts: bool = False
    """The thread stays unlocked at night."""
    allow_dead_posts: bool = False
    """Posts by the dead go unflagged."""
    allow_outsider_posts: bool = False
    """Posts by non-players go unflagged."""
    allow_outside_talk: bool = False
    """Only changes what the rules post says."""
    missed_order: Literal["propose", "replace", "ignore"] = "propose"
    """After a missed night order, `propose` a replacement, `replace` the player, or `ignore` it.
    With `replace`, every living player owes an order or a `PASS` each night, so that a
    replacement exposes no role."""
    team_chat: Literal["night", "always", "never"] = "night"
    """When teams may talk: `night`, `always` or `never`."""
    extra: tuple[str, ...] = ()
    """Further lines for the rules post."""


class Counts(Struct, frozen=True, kw_only=True):
    """When a vote count is posted."""

    every_posts: Positive = 25
    """Post a vote count after this many posts. More than a page is rounded to whole pages, so that
    the count stands at the top of one."""
    every: timedelta = timedelta(hours=24)
    """Post a vote count after this long, if it has changed."""
    request_gap: timedelta = timedelta(minutes=15)
    """A bold `VOTECOUNT` waits until the last count is this old."""


class Activity(Struct, frozen=True, kw_only=True):
    """Prods, reminders and replacements."""

    prod_after: timedelta = timedelta(hours=36)
    """The silence, counted only while a day is open, that earns a prod."""
    answer_within: timedelta = timedelta(hours=24)
    """Each further silence this long takes the player one step up the `ladder`."""
    free_prods: Count = 2
    """Each prod past these is a step up the `ladder` too."""
    ladder: tuple[Penalty, ...] = ("warning", "final warning", "replacement")
    """The penalties, in order. Only the last can be `replacement`."""
    longest_absence: timedelta = timedelta(days=7)
    """The longest `V/LA` that a player can declare."""
    remind: tuple[timedelta, ...] = (timedelta(hours=6),)
    """How long before each deadline to remind. Skipped in a stage under twice as long."""
    offer_lasts: timedelta = timedelta(hours=24)
    """How long someone in the queue has to accept a seat."""
    newcomer_time: timedelta = timedelta(hours=24)
    """A phase is extended to leave a replacement at least this long."""
    synth_stand_ins: bool = False
    """A synth holds an abandoned seat until a person is found."""
    replies_per_hour: Positive = 30
    """Past this many PMs in an hour, a player gets theirs together, every ten minutes."""


class Model(Struct, frozen=True, kw_only=True):
    """An OpenAI-compatible language model for the synths. They play without one too."""

    url: str
    """The endpoint."""
    name: str
    """The model."""
    timeout: timedelta = timedelta(seconds=30)
    """The longest wait for an answer."""


class Settings(Struct, frozen=True, kw_only=True):
    """These keys go at the top of the file, above its first `[table]` line."""

    id: str
    """Names the game in commands and addresses: letters, digits and dashes.
    Default: from the file's name."""
    name: str
    """The game's title. Default: the id."""
    setup: str
    """One that `modbot setups` lists, the path of a setup file of your own, or `manual` to resolve
    the game by hand. A Newbie or Open setup, or a setup file, brings its own lengths of time."""
    forum: str
    """`phpbb`, `reddit`, or `practice` for the built-in board."""
    url: str = ""
    """The phpBB board's address. Default: from a pasted address."""
    account: str = "ModBot"
    """The bot's account."""
    section: str | None = None
    """The phpBB forum or the subreddit in which the bot starts its threads."""
    thread: str | None = None
    """A thread to adopt, in place of starting one. A real forum needs `section` or `thread`."""
    private_section: str | None = None
    """The phpBB forum in which the bot makes private topics: one for each chat, one for the dead
    and one for you. It needs MafiaScum's extension. Without this key, chats are relayed by PM."""
    release_topics: bool = False
    """Make the private topics public once the game is over."""
    thread_per_phase: bool | None = None
    """Start a new thread for each phase, which needs `section`.
    Default: on where titles cannot change, as on Reddit, unless a thread is adopted."""
    from_post: str | None = None
    """Adopts a `manual` game in mid-day: votes count from this post. Needs `thread` and `players`.
    """
    from_day: Positive = 1
    """The day that `from_post` is in."""
    from_deadline: datetime | None = None
    """That day's deadline, as in `2027-03-10T18:00:00Z`. Without it the day gets its full length.
    """

    moderators: tuple[str, ...] = ()
    """The accounts that the bot obeys and reports to. One may play only with `spoilers = false`."""
    staff: tuple[str, ...] = ()
    """Others who may post without being flagged."""
    spectators: tuple[str, ...] = ()
    """Accounts that may read the dead topic. They cannot replace in."""
    players: tuple[str, ...] = ()
    """The players, in seat order. With `signups`, these are in from the start."""
    synths: tuple[str, ...] = ()
    """Names for computer players, seated after the people. They have no accounts."""
    signups: Count | None = None
    """Take `/in` in the thread until this many seats are filled, synths included."""
    replacements: tuple[str, ...] = ()
    """The queue for a seat that falls free."""
    nicknames: dict[str, tuple[str, ...]] = {}
    """A table of further names that votes and orders may use, by player."""
    team_threads: dict[str, str] = {}
    """A table of private threads for the bot to unlock and lock, by team. Other teams chat by PM.
    """

    roles: str | None = None
    """The role list of a `normal`, `classic` or `manual` game, with a card on each line or between
    commas."""
    own_roles: dict[str, str] = {}
    """A table of the roles in a `normal` or `manual` list that you resolve yourself, each with its
    message. In a manual game, `"Goon (Mafia)"` also puts the role in a team."""
    setup_definition: dict[str, Any] = {}
    """Not for you to write: loading copies your setup file here, to store it with the game."""
    closed: bool = False
    """Keep the role list out of the rules post. Default: on for `normal` only."""
    options: dict[str, Any] = {}
    """A table of the setup's options. `modbot setups ID` explains them."""
    deal: dict[str, Any] = {}
    """A table that fixes every seat's card, which the bot announces as a deal by hand. Not with
    `signups`. Without `players`, its names are the players. With it, a list needs no `roles`."""

    trust: Literal["autopilot", "approve"] = "autopilot"
    """With `approve`, each flip and dawn waits for a moderator's word."""
    spoilers: bool = True
    """Send the moderators the deal and each night's explanation."""
    digest: bool = True
    """Gather what can wait into one PM a day for the moderators. With `false`, all goes at once."""
    digest_hour: Hour = 18
    """The hour of the day at which the digest is sent, in `timezone`."""
    timezone: str = "UTC"
    """For times in posts and times that people type, as in `"Europe/London"`."""
    templates: str | None = None
    """A folder of templates that override the bot's wording, relative to the game file."""
    pages_url: str = ""
    """The address at which players reach `modbot serve`, as in `"https://mafia.example.org"`. With
    it, each player is sent a private link to a page of their own."""
    poll: timedelta = timedelta(minutes=1)
    """How often the thread and the inbox are read."""
    sweep: timedelta = timedelta(minutes=5)
    """How often one request rereads older posts for edits."""

    rules: Rules = Rules()
    counts: Counts = Counts()
    activity: Activity = Activity()
    model: Model | None = None

    def load_setup(self) -> Setup:
        """Return the game's setup. It reads no file, so a stored game depends on none."""
        terms = self.setup, self.options, self.roles, self.own_roles, self.setup_definition
        return _load_setup(json.encode(terms))

    @property
    def size(self) -> int:
        """Return the number of seats."""
        return self.signups or len(self.players) + len(self.synths)

    @property
    def manual(self) -> bool:
        """Return whether a human moderator resolves the nights and calls the game."""
        return self.setup == "manual"

    @property
    def deals_roles(self) -> bool:
        """Return whether the bot deals the roles, as it does in all but some manual games."""
        return not self.manual or bool(self.own_roles)

    @property
    def by_hand(self) -> bool:
        """Return whether the moderator resolves any of the roles."""
        return self.manual or bool(self.own_roles)

    @property
    def login(self) -> str:
        """Return the account and its site. Games with one login share an inbox and a rate limit."""
        return f"{self.account.casefold()} on {self.url.rstrip('/') or self.forum}"


@lru_cache(maxsize=32)
def _load_setup(arguments: bytes) -> Setup:
    """Load a setup once, as a game needs it again at each reload and each refused command."""
    return load_setup(*json.decode(arguments))


TABLES = {"": Settings, "rules": Rules, "counts": Counts, "activity": Activity, "model": Model}
"""Each table of a game file, by its name."""
