"""Defines the parts of Reddit's answers that modbot reads. Reddit calls its objects things."""

from datetime import UTC, datetime
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from modbot.forums.protocol import Member, Remover
from parsers.posts import Post

T = TypeVar("T")

NOBODY = "[deleted]"
TOMBSTONES: dict[str, Remover] = {
    "[deleted]": "author",
    "[removed]": "staff",
    "[ Removed by Reddit ]": "staff",
}


def fullname(post: str) -> str:
    """Return Reddit's name for a post, as in t1_abc. This reverses `Content.post_id`."""
    return post if post.startswith("t3_") else f"t1_{post}"


class Thing(Struct, Generic[T]):
    """Wraps one of Reddit's objects with its kind."""

    kind: str
    data: T


class Page(Struct, Generic[T]):
    """Holds one page of a listing."""

    children: list[Thing[T]]
    after: str | None = None


class Listing(Struct, Generic[T]):
    """Wraps a page, as Reddit sends it."""

    data: Page[T]

    @property
    def items(self) -> list[T]:
        return [child.data for child in self.data.children]


class Dated(Struct, kw_only=True):
    """Holds the fields that comments, submissions and PMs share."""

    id: str
    name: str
    """The fullname: the id behind its kind, as in t1_abc."""
    created_utc: float
    author: str | None = None
    author_fullname: str | None = None

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.created_utc, UTC)

    @property
    def order(self) -> tuple[int, int]:
        """Return a sort key. Times are whole seconds, and within a second the ids count up."""
        return int(self.created_utc), int(self.id, 36)


class InboxItem(Dated, kw_only=True):
    """Holds a PM, a chat, a reply or a mention."""

    subject: str = ""
    body_html: str | None = None


class Content(Dated, kw_only=True):
    """Holds a comment or a submission."""

    subreddit: str = ""
    link_id: str = ""
    body: str = ""
    body_html: str | None = None
    selftext: str = ""
    selftext_html: str | None = None
    edited: bool | float = False
    distinguished: str | None = None
    media_metadata: dict[str, dict[str, Any]] | None = None
    locked: bool = False
    archived: bool = False
    removal_reason: str | None = None
    removed_by_category: str | None = None
    """Who has hidden a submission, such as "reddit" for the spam filter."""
    # A moderator is shown a removed comment's text, and learns of the removal from these three.
    banned_by: str | bool | None = None
    removed: bool | None = None
    spam: bool | None = None

    @property
    def post_id(self) -> str:
        """Return the id. A submission keeps its prefix, as comments are numbered separately."""
        return self.name.removeprefix("t1_")

    @property
    def text(self) -> str:
        return self.body or self.selftext

    @property
    def remover(self) -> Remover | None:
        """Return who deleted this, or None if nobody has."""
        caught = self.banned_by in {True, "AutoModerator"}
        if self.removed or self.spam or self.removal_reason or (self.banned_by and not caught):
            return "staff"
        # Anyone can type "[deleted]", but their name stays on it.
        return TOMBSTONES.get(self.text) if self.author in {None, NOBODY} else None

    @property
    def state(self) -> Literal["visible", "queued", "deleted"]:
        if self.remover:
            return "deleted"
        return "queued" if self.banned_by else "visible"

    def as_post(self) -> Post:
        return Post(
            id=self.post_id,
            author=self.author or NOBODY,
            author_id=None if self.author == NOBODY else self.author_fullname,
            html=self.body_html or self.selftext_html or "",
            time=self.time,
            edited=bool(self.edited),
            attached=any(not key.startswith("emote|") for key in self.media_metadata or ()),
            staff=self.distinguished in {"moderator", "admin"},
            state=self.state,
        )


Branches = Listing[dict[str, Any]]
"""Comments and `more` stubs, mixed."""


class Tree(Struct, array_like=True):
    """Holds a submission and the first part of its comments."""

    submission: Listing[Content]
    comments: Branches


class More(Struct):
    """Stands for comments left out of a tree. With no children it marks the depth limit."""

    parent_id: str
    children: list[str]


class Account(Struct):
    """Holds a Reddit account's public details."""

    name: str
    id: str | None = None
    """A suspended account shows none."""
    is_suspended: bool = False
    accept_pms: bool = True
    link_karma: int = 0
    comment_karma: int = 0

    def as_member(self) -> Member | None:
        return None if self.is_suspended or not self.id else Member(f"t2_{self.id}", self.name)


class Subreddit(Struct):
    """Holds a subreddit's type, and the bot's standing in it."""

    subreddit_type: str = "public"
    user_is_banned: bool | None = None
    user_is_moderator: bool | None = None


class Moderator(Struct):
    """Holds a subreddit moderator's name and permissions."""

    name: str
    mod_permissions: list[str]
