"""Puts a poll's new posts and PMs in the order in which they were sent, and passes each on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from heapq import merge

from modbot.forums.protocol import NewPosts
from modbot.host.game import HostedGame
from modbot.host.incoming import pms, posts, topic_posts
from modbot.store.inbox import IncomingPM
from parsers.posts import Post


@dataclass(frozen=True, slots=True)
class Poll:
    """What the daemon has just read for a game. Its PMs are already in the store."""

    thread: str | None
    new: NewPosts | None
    """None if the game has no thread yet, or the thread could not be read."""
    inbox_read_to: datetime | None
    """How far the inbox has been read. None if some of it could not be."""
    topics: Mapping[str, NewPosts]
    """What is new in each team's private topic. If one cannot be read, `new` is None."""
    absences: Mapping[str, datetime] | None = None
    """The V/LAs in the players' profiles, if this poll read them."""

    @property
    def threads(self) -> dict[str, NewPosts]:
        """What is new in the game's thread and in each private topic that was read."""
        return {self.thread: self.new, **self.topics} if self.thread and self.new else {}


@dataclass(frozen=True, slots=True)
class Arrival:
    """A new post or PM."""

    time: datetime
    content: Post | IncomingPM
    thread: str = ""
    """The thread or private topic of a post."""


def in_order(game: HostedGame, poll: Poll) -> Iterable[Arrival]:
    """Return the new posts and PMs together, oldest first."""
    new_pms = game.store.inbox.waiting(game.id)
    if poll.thread and not poll.new:
        # Whether a player's order was in time depends on the thread, and on how long it was down.
        new_pms = [pm for pm in new_pms if game.is_staff(pm.sender_id)]
    sources = [
        [
            Arrival(post.time or game.now, post, thread)
            for post in new.posts
            if not (thread in poll.topics and _is_ahead_of_inbox(poll, post, new_pms))
        ]
        for thread, new in poll.threads.items()
    ]
    sources.insert(1, [Arrival(pm.time, pm) for pm in new_pms])
    return merge(*sources, key=lambda arrival: arrival.time)


def take(game: HostedGame, poll: Poll, arrival: Arrival) -> None:
    """Act on a new post or PM."""
    if isinstance(arrival.content, IncomingPM):
        pms.take_pm(game, arrival.content)
    elif arrival.thread in poll.topics:
        topic_posts.take_post(game, arrival.thread, arrival.content)
    else:
        posts.take_post(game, arrival.thread, arrival.content)


def move_cursors(game: HostedGame, poll: Poll) -> None:
    """Record that the poll's posts have been taken, except in a topic where some must wait."""
    for thread, new in poll.threads.items():
        if not (thread in poll.topics and any(_is_ahead_of_inbox(poll, p) for p in new.posts)):
            game.store.posts.move_cursor(game.id, thread, new.cursor)


def _is_ahead_of_inbox(poll: Poll, post: Post, new_pms: Sequence[IncomingPM] = ()) -> bool:
    """Return whether an earlier PM may be unread, which would then replace the order in a post."""
    read_to = poll.inbox_read_to or max((pm.time for pm in new_pms), default=None)
    return read_to is None or (post.time or read_to) > read_to
