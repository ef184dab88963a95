"""What the host needs of a forum.

One `Forum` is one account on one site. Its methods block, and are called from one thread at a
time. It keeps nothing that matters across a restart: the host stores the cursors.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from modbot.errors import ModbotError
from parsers.posts import Post


class ForumError(ModbotError):
    """Its message is for the moderator, and holds no credential, session id or message text."""


class Throttled(ForumError):
    """The forum wants a pause. Nothing was written."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"the forum asks for a pause of {seconds:.0f} seconds")
        self.seconds = seconds


class Unreachable(ForumError):
    """A time-out, a server error, a cut-off page or a closed board. A write may have landed."""


class LockedOut(ForumError):
    """A wrong password, a captcha or a ban. Trying again makes it worse, so nobody does."""


class NeedsHumanError(ForumError):
    """A missing right, a vanished or archived thread, an unknown theme: a person must act."""


class RejectedError(ForumError):
    """The forum refuses this one text or recipient, and would again."""


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Traits:
    """How forums differ, so that the host never asks which one it is on."""

    dialect: Literal["bbcode", "markdown"]
    longest_text: int
    retitles: bool = True
    """A thread's title can be changed. Where it cannot, a thread per phase is the default."""
    pins: bool = False
    """A reply can be pinned, so the vote count is one post edited in place."""
    needs_consent: bool = False
    """The bot may write only to those who wrote to it first."""
    forgets_deleted: bool = False
    """Text deleted on the forum must not be kept."""
    staff_edit_silently: bool = False
    """An edit with no notice may be a board moderator's and not the author's."""


Remover = Literal["author", "staff", "unknown"]


@dataclass(frozen=True, slots=True)
class NewPosts:
    posts: Sequence[Post]
    """Visible posts in thread order: all that are new, and perhaps some that are not."""
    cursor: str
    at: datetime
    """By the server's clock, every visible post made before this has now been returned."""
    locked: bool | None = None
    """None where finding out would cost a request."""
    queued: Sequence[Post] = ()
    """Posts that await the board's approval. A later reading returns them once approved."""


@dataclass(frozen=True, slots=True)
class RereadPosts:
    posts: Sequence[Post]
    """As they read now. Neighbours of the posts asked for may be among them."""
    gone: Mapping[str, Remover] = field(default_factory=dict)
    """Posts known to be deleted. One that merely failed to show is in neither field."""
    covered: int = 1
    """How many of the ids asked for, from the first, need not be asked for again."""


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    sender: Member
    time: datetime
    subject: str
    html: str
    edited: bool = False


@dataclass(frozen=True, slots=True)
class Mail:
    messages: Sequence[Message]
    """Oldest first."""
    at: datetime
    """By the server's clock, every message sent before this has now been returned."""
    complete: bool = True
    """False when more are waiting, as behind a full inbox; `at` then promises nothing."""


@dataclass(frozen=True, slots=True)
class Posted:
    thread: str
    post: str
    time: datetime
    """By the server's clock."""


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of `modbot doctor`."""

    subject: str
    verdict: Literal["ok", "warning", "problem"]
    detail: str
    """For a warning or problem, this says how to mend it."""


class Forum(Protocol):
    traits: Traits

    def sign_in(self) -> Member:
        """The bot's own account. Every other method signs in again by itself when it must."""

    def find_member(self, name: str) -> Member | None:
        """The account of that name, in any case."""

    def link(self, thread: str, post: str | None = None) -> str:
        """A thread's or post's address. Makes no request, and is safe from any thread."""

    def read(self, thread: str, cursor: str | None) -> NewPosts:
        """What is new since the cursor; without one the whole thread, opening post first."""

    def reread(self, thread: str, posts: Sequence[str]) -> RereadPosts:
        """Look again at as many of these posts (in thread order) as one request shows."""

    def start_thread(self, section: str, title: str, text: str) -> Posted:
        """Open a thread in a sub-forum or subreddit."""

    def reply(self, thread: str, text: str, *, pin: bool = False) -> Posted:
        """Post at the thread's end. A locked thread stays locked, and an open one open."""

    def edit(self, thread: str, post: str, text: str, *, title: str | None = None) -> None:
        """Rewrite one of the bot's posts. `title`, on an opening post, retitles the thread."""

    def set_locked(self, thread: str, locked: bool) -> None:
        """Does nothing if the thread is already so."""

    def read_mail(self, since: datetime) -> Mail:
        """Messages not yet acknowledged. Those sent before `since` are left untouched."""

    def acknowledge(self, messages: Sequence[str]) -> None:
        """These are safely stored: never return them again, and free their room."""

    def send(self, recipient: Member, subject: str, text: str) -> None:
        """Send a private message."""

    def find_thread(self, section: str, reference: str) -> Posted | None:
        """The bot's recent thread whose opening post holds the reference."""

    def find_reply(self, thread: str, reference: str, since: datetime) -> Posted | None:
        """The bot's post that holds the reference, if one was made at or after `since`."""

    def was_sent(self, reference: str) -> bool:
        """Whether a recent message has the reference in its subject. False if nobody can look."""

    def examine(
        self, section: str | None, thread: str | None, players: Sequence[str]
    ) -> list[Finding]:
        """Find what would break a game later, without posting or sending anything."""

    def close(self) -> None: ...
