"""Reads Discourse's addresses, and its JSON for a topic or for some of a topic's posts."""

import math
import re
from dataclasses import dataclass

import msgspec

from parsers.errors import ParseError
from parsers.pages.page import Page, moment
from parsers.posts import Post

PAGE_SIZE = 20

_ADDRESS = re.compile(
    r"(https?://[^?#]+?)/t/(?:(?!\d+(?:[/?#]|$))[^/?#]+/)?(\d{1,12})(?:/(?:\d+|last))?(?:\.json)?/?"
    r"(?:[?#].*)?",
    re.IGNORECASE | re.ASCII,
)
_ORDINARY = 1


class _Post(msgspec.Struct):
    post_number: int
    username: str | None = None
    cooked: str = ""
    id: int | None = None
    user_id: int | None = None
    created_at: str | None = None
    post_type: int = _ORDINARY
    version: int = 1
    hidden: bool | None = False
    user_deleted: bool | None = False
    deleted_at: str | None = None


class _Stream(msgspec.Struct):
    posts: list[_Post]
    stream: list[int] | None = None


class _Topic(msgspec.Struct):
    post_stream: _Stream
    highest_post_number: int | None = None


@dataclass(frozen=True, slots=True)
class TopicPart:
    """The posts in one answer, and what it says of the whole topic."""

    page: Page
    ids: list[int]
    """The database id of every post, in order. A huge topic leaves them out."""
    highest_number: int


def topic_address(url: str) -> str | None:
    """Return the topic's shortest address, `https://site/t/ID`, or None if it is no topic's."""
    found = _ADDRESS.fullmatch(url.strip())
    return f"{found[1]}/t/{found[2]}" if found else None


def is_topic_json(text: str) -> bool:
    """Return whether a saved file is Discourse's JSON, and not JSON Lines."""
    return bool(re.search(r'(?<!\\)"post_stream"\s*:', text))


def read_topic(text: str) -> TopicPart:
    """Return the posts that players see. Each has its number in the topic as its id."""
    try:
        topic = msgspec.json.decode(text, type=_Topic)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ParseError(f"this is not a Discourse topic's JSON ({error})") from None
    posts, ids = topic.post_stream.posts, topic.post_stream.stream or []
    highest = topic.highest_post_number or max((post.post_number for post in posts), default=0)
    number = last_number = None
    if posts and posts[-1].id in ids:
        number = ids.index(posts[-1].id or 0) // PAGE_SIZE + 1 if posts[0].post_number > 1 else 1
        last_number = number if posts[-1].id == ids[-1] else math.ceil(len(ids) / PAGE_SIZE)
    visible = [_read_post(post) for post in posts if _is_visible(post)]
    return TopicPart(Page(visible, number=number, last_number=last_number), ids, highest)


def _is_visible(post: _Post) -> bool:
    gone = post.hidden or post.user_deleted or post.deleted_at
    return post.post_type == _ORDINARY and not gone


def _read_post(post: _Post) -> Post:
    return Post(
        id=str(post.post_number),
        author=post.username or "(deleted account)",
        html=post.cooked,
        author_id=None if post.user_id is None else str(post.user_id),
        time=moment(post.created_at),
        edited=post.version > 1,
    )
