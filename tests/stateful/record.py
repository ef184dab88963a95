"""The test's own record of a game: what people did, and what the bot read and wrote."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

from modbot.host.state.references import without_reference

NO_VOTE, UNVOTE, NO_LYNCH, UNCLEAR = "no vote", "unvote", "no lynch", "unclear"
"""What a post or a command can do to a vote, besides putting it on a seat."""

_TAG = re.compile(r"\[/?(?:b|i|url|size|quote|color|spoiler)(?:=[^\]]*)?\]")


@dataclass(eq=False)
class Entry:
    """One thing that happened. Its `str` is its line in the story, which may be empty."""

    time: datetime = field(init=False)

    def __str__(self):
        return ""


@dataclass(eq=False)
class Remark(Entry):
    """Something that only the story needs."""

    text: str

    def __str__(self):
        return self.text


@dataclass(eq=False)
class Post(Entry):
    author: str
    text: str
    id: str
    vote: int | str = NO_VOTE
    media: bool = False
    away: timedelta | None = None

    def __str__(self):
        return f"{self.author} posts #{self.id}: {self.text!r}"


@dataclass(eq=False)
class Change(Entry):
    """An edit or a deletion of a post."""

    post: Post
    kind: str
    by: str

    def __str__(self):
        return f"{self.by} {'edits' if self.kind == 'edit' else 'deletes'} #{self.post.id}"


@dataclass(eq=False)
class Message(Entry):
    sender: str
    text: str
    means: str = ""
    """One of "order", "confirm", "leave", "accept" and "back", if a check needs to know."""
    away: timedelta | None = None

    def __str__(self):
        return f"{self.sender} writes: {self.text!r}"


@dataclass(eq=False)
class Command(Entry):
    """A moderator's command. Its reply is filled in before any check sees it."""

    sender: str | None
    """None for the operator, who uses `modbot mod`."""
    text: str
    values: list
    """What fills each blank of its usage. A name is given as its seat."""
    reply: str | None = None
    obeyed: bool = False

    @property
    def verb(self):
        return self.text.split()[0]

    def __str__(self):
        outcome = "" if self.obeyed else f" (refused: {self.reply})"
        return f"{self.sender or 'The operator'} commands: {self.text!r}{outcome}"


@dataclass(eq=False)
class Secret(Entry):
    """Words that only these seats' players, these accounts and the moderator may read."""

    text: str
    seats: tuple[int, ...] = ()
    accounts: tuple[str, ...] = ()


@dataclass(eq=False)
class Loaded(Entry):
    """The bot was given a game file with these settings."""

    settings: dict


@dataclass(eq=False)
class LockedByHand(Entry):
    def __str__(self):
        return "Staff lock the thread."


@dataclass(eq=False)
class BackedUp(Entry):
    def __str__(self):
        return "The database is backed up."


@dataclass(eq=False)
class Restored(Entry):
    def __str__(self):
        return "The backup is restored."


@dataclass(eq=False)
class Read(Entry):
    """The bot read the thread."""


@dataclass(eq=False)
class Writing(Entry):
    """Something that the bot wrote, as BBCode."""

    bbcode: str

    @cached_property
    def text(self):
        return _TAG.sub("", without_reference(self.bbcode)).replace("\u200b", "")

    @property
    def gist(self):
        return " / ".join(line for line in self.text.splitlines() if line)[:150]


@dataclass(eq=False)
class BotPost(Writing):
    id: str
    readers: tuple[str, ...] | None
    """None in a public thread."""

    def __str__(self):
        return f"  The bot posts{'' if self.readers is None else ' in private'}: {self.gist}"


@dataclass(eq=False)
class BotEdit(Writing):
    readers: tuple[str, ...] | None


@dataclass(eq=False)
class BotMessage(Writing):
    to: str

    def __str__(self):
        return f"  The bot to {self.to}: {self.gist}"


@dataclass(eq=False)
class Bounced(Entry):
    """The forum refused a PM of the bot's."""

    to: str


@dataclass(eq=False)
class ReadersSet(Entry):
    title: str
    readers: tuple[str, ...] | None
    """None once the topic is public."""

    def __str__(self):
        return (
            f"  The bot opens {self.title!r} to {'all' if self.readers is None else self.readers}"
        )


class Record(list):
    """The entries in order, each dated as it is added."""

    def __init__(self, clock):
        super().__init__()
        self._clock = clock

    def add(self, entry):
        entry.time = self._clock.now()
        self.append(entry)
        return entry
