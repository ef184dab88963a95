"""Defines what the host needs of a forum.

One `Forum` is one account on one site. Its methods block, and are called from one thread at a time.
It keeps nothing that matters across a restart: the host stores the cursors.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from modbot.errors import ModbotError
from parsers.posts import Post


class ForumError(ModbotError):
    """Reports a forum's failure. The message holds no password, session id or PM text."""


class Throttled(ForumError):
    """Reports that the forum wants a pause. Nothing was written."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"the forum asks for a pause of {seconds:.0f} seconds")
        self.seconds = seconds


class Unreachable(ForumError):
    """Reports a time-out, server error, cut-off page or closed board. A write may have landed."""


class NotSentError(Unreachable):
    """Reports an outage or a CDN's challenge that came before anything was written."""


class LockedOut(ForumError):
    """Reports a wrong password, a captcha or a ban. Never retried, as that makes it worse."""


class NeedsHumanError(ForumError):
    """Reports what only a person can fix: a missing right, a lost thread, an unknown theme."""


class RejectedError(ForumError):
    """Reports that the forum refuses this text or recipient, and would again."""


@dataclass(frozen=True, slots=True)
class Member:
    """Identifies an account. The id survives a change of name."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Traits:
    """Describes how a forum behaves, so that the host never asks which forum it is on."""

    dialect: Literal["bbcode", "markdown"]
    longest_text: int
    retitles: bool = True
    """A thread's title can be changed. Where it cannot, a thread per phase is the default."""
    pins: bool = False
    """A reply can be pinned, so the vote count is one post edited in place."""
    shows_subjects: bool = True
    """A PM's subject is shown. Where it may not be, the PM's text names the game."""
    needs_consent: bool = False
    """The bot may write only to those who wrote to it first."""
    forgets_deleted: bool = False
    """Text deleted on the forum must not be kept."""
    staff_edit_silently: bool = False
    """An edit with no notice may be a board moderator's and not the author's."""
    full_inbox_holds_pms: bool = False
    """A PM to a full inbox looks sent, but waits until its reader makes room and releases it."""
    private_topics: bool = False
    """Forums of this kind can have private topics. Only its form shows whether one does."""


@dataclass(frozen=True, slots=True)
class Limits:
    """Describes what a forum allows in a post or PM."""

    max_length: int
    """phpBB counts each of `"&<>` as its HTML entity."""
    max_links: int | None = None
    """The most `[url]` tags, or None for any number. `[post]` tags do not count."""
    max_font_size: int | None = None
    """In percent, or None if the forum allows 200."""
    tags: frozenset[str] = frozenset()
    """The BBCodes that work. "spoiler" is `[spoiler=Title]`, and "post" is `[post=#ID]`."""


Remover = Literal["author", "staff", "unknown"]


@dataclass(frozen=True, slots=True)
class NewPosts:
    """Holds the result of reading a thread from a cursor."""

    posts: Sequence[Post]
    """Visible posts in thread order: all that are new, and perhaps some that are not."""
    cursor: str
    at: datetime
    """By the server's clock, every visible post made before this has now been returned."""
    locked: bool | None = None
    """None where finding out would cost a request."""
    queued: Sequence[Post] = ()
    """Posts that await the board's approval. A later reading returns them once approved."""
    length: int | None = None
    """How many posts the thread has, on a forum with pages."""
    page_size: int | None = None
    """How many posts the forum puts on a page. None until a thread has shown it."""
    may_lag: bool = False
    """A post from before `at` may yet turn up late. A reading without a cursor would have it."""
    removed: bool = False
    """The site hides the whole thread from its readers. Only a reading without a cursor tells."""


@dataclass(frozen=True, slots=True)
class RereadPosts:
    """Holds the result of reading old posts again, to find edits and deletions."""

    posts: Sequence[Post]
    """As they read now. Neighbours of the posts asked for may be among them."""
    gone: Mapping[str, Remover] = field(default_factory=dict)
    """Posts known to be deleted. One that merely failed to show is in neither field."""
    covered: int = 1
    """How many of the ids asked for, from the first, need not be asked for again."""


@dataclass(frozen=True, slots=True)
class Message:
    """Holds a PM as the forum shows it."""

    id: str
    sender: Member
    time: datetime
    subject: str
    html: str
    edited: bool = False


@dataclass(frozen=True, slots=True)
class Mail:
    """Holds the result of reading the inbox."""

    messages: Sequence[Message]
    """Oldest first."""
    at: datetime
    """By the server's clock, every message sent before this has now been returned."""
    complete: bool = True
    """False when more are waiting, as behind a full inbox; `at` then promises nothing."""


@dataclass(frozen=True, slots=True)
class Posted:
    """Identifies a post that the bot has made."""

    thread: str
    post: str
    time: datetime
    """By the server's clock."""


@dataclass(frozen=True, slots=True)
class Finding:
    """Holds one line of the report of `modbot doctor`."""

    subject: str
    verdict: Literal["ok", "warning", "problem"]
    detail: str
    """For a warning or problem, this says how to fix it."""


class Forum(Protocol):
    """Reads and writes threads and PMs as one account on one site."""

    traits: Traits

    def sign_in(self) -> Member:
        """Sign in, and return the bot's account. Other methods sign in again as needed."""

    def find_member(self, name: str) -> Member | None:
        """Return the account with this name, ignoring case, or None."""

    def link(self, thread: str, post: str | None = None) -> str:
        """Return a thread's or post's address. Makes no request, and is thread-safe."""

    def read(self, thread: str, cursor: str | None) -> NewPosts:
        """Return the posts since the cursor or, without one, the whole thread."""

    def reread(self, thread: str, posts: Sequence[str]) -> RereadPosts:
        """Read again as many of these posts (given in thread order) as one request shows."""

    def absences(self, thread: str) -> Mapping[str, datetime]:
        """Return the end of each V/LA that the thread's posters have in their profiles, by id."""

    def limits(self, section: str | None, thread: str | None) -> Limits:
        """Return what texts may hold. It is learnt once, and again after a text is refused."""

    def start_thread(self, section: str, title: str, text: str) -> Posted:
        """Open a thread in a sub-forum or subreddit."""

    def reply(
        self, thread: str, text: str, *, pin: bool = False, subject: str | None = None
    ) -> Posted:
        """Post at the thread's end. A locked thread stays locked, and an open one open."""

    def edit(self, thread: str, post: str, text: str, *, title: str | None = None) -> None:
        """Rewrite one of the bot's posts. `title`, on an opening post, retitles the thread."""

    def set_locked(self, thread: str, locked: bool) -> None:
        """Lock or unlock a thread, unless it is already so."""

    def start_private_topic(self, section: str, title: str, text: str) -> Posted:
        """Open a thread that only the bot can read, or raise `NeedsHumanError` if there is none.

        The title and text must hold no secret, since a board saves the privacy after them.
        """

    def set_readers(self, topic: str, readers: Sequence[Member]) -> None:
        """Make a topic private to the bot and these members, and check that the forum did so."""

    def release_topic(self, topic: str) -> None:
        """Let everyone read a private topic."""

    def read_mail(self, since: datetime) -> Mail:
        """Return the PMs not yet acknowledged. Those sent before `since` are left untouched."""

    def acknowledge(self, messages: Sequence[str]) -> None:
        """Let go of PMs that are safely stored, so that they are never returned again."""

    def send(self, recipient: Member, subject: str, text: str) -> None:
        """Send a private message."""

    def find_thread(self, section: str, reference: str) -> Posted | None:
        """Return the bot's recent thread whose opening post holds the reference, if any."""

    def find_reply(self, thread: str, reference: str, since: datetime) -> Posted | None:
        """Return the bot's post that holds the reference, if made at or after `since`."""

    def was_sent(self, reference: str) -> bool:
        """Return whether a recent PM has the reference in its subject. False if unknown."""

    def examine(
        self,
        section: str | None,
        thread: str | None,
        players: Sequence[str],
        *,
        private_section: str | None = None,
        largest_post: Callable[[Limits], str] | None = None,
    ) -> list[Finding]:
        """Find what would break a game later, without posting or sending anything.

        A forum that has previews tries the text that `largest_post` writes for its limits.
        """

    def close(self) -> None: ...
