"""The private topics that the bot has made, and what the forum last confirmed of each."""

from dataclasses import dataclass

from modbot.host.state import events as ev
from modbot.host.state.journal import Entry

KEY = "private topic"
"""The start of the outbox key of every item that makes or changes a private topic."""


@dataclass(slots=True)
class PrivateTopic:
    """One private topic. Its readers and its lock change here only once the forum has them."""

    id: str
    url: str
    use: ev.TopicUse
    number: int
    chat: str | None = None
    """The id of the chat that has this topic. A topic for chats with none is a spare."""
    readers: tuple[str, ...] | None = None
    """The accounts that can read it. None until its privacy has been read back."""
    locked: bool | None = False
    released: bool = False

    @property
    def in_use(self) -> bool:
        return self.use != "chat" or self.chat is not None

    @property
    def readers_key(self) -> str:
        return f"{KEY} {self.id} readers"

    @property
    def lock_key(self) -> str:
        return f"{KEY} {self.id} lock"


class PrivateTopics:
    """A game's private topics, in the order in which they were made."""

    def __init__(self) -> None:
        self.by_id: dict[str, PrivateTopic] = {}
        self.posts: dict[str, ev.TopicPostRemembered] = {}
        """The bot's posts in them that it edits, by label."""

    def used_for(self, use: ev.TopicUse) -> list[PrivateTopic]:
        return [topic for topic in self.by_id.values() if topic.use == use]

    def of_chat(self, chat: str) -> PrivateTopic | None:
        return next((topic for topic in self.by_id.values() if topic.chat == chat), None)

    def apply(self, entry: Entry) -> None:
        match entry.event:
            case ev.TopicOpened(topic, url, use, number):
                self.by_id[topic] = PrivateTopic(topic, url, use, number)
            case ev.TopicAssigned(topic, chat):
                self.by_id[topic].chat = chat
            case ev.TopicPostRemembered(label) as post:
                self.posts[label] = post
            case ev.TopicReadersSet(topic, members):
                self.by_id[topic].readers = members
            case ev.TopicLockSet(topic, locked):
                self.by_id[topic].locked = locked
            case ev.TopicsUnconfirmed():
                for each in self.by_id.values():
                    each.readers = each.locked = None
            case ev.TopicReleased(topic):
                self.by_id[topic].released = True


def is_topic_key(key: str | None) -> bool:
    return key is not None and key.startswith(KEY)
