"""What the stand-in for Reddit holds, and what people can do there."""

import itertools
from dataclasses import dataclass, field
from functools import lru_cache

from tests.forums.reddit.markdown import media_metadata, render

BOT = "ModBot"
SUBREDDIT = "ForumMafia"
UNFLAGGED_SECONDS = 180

html_of = lru_cache(maxsize=4096)(render)


def base36(number):
    digit = "0123456789abcdefghijklmnopqrstuvwxyz"[number % 36]
    return base36(number // 36) + digit if number >= 36 else digit


@dataclass
class Account:
    name: str
    id: str
    accept_pms: bool = True
    suspended: bool = False
    deleted: bool = False
    karma: int = 100


@dataclass
class Subreddit:
    name: str
    moderators: dict = field(default_factory=lambda: {BOT: ["all"]})
    banned: set = field(default_factory=set)
    closed: str | None = None
    """Reddit's reason for showing nothing: private, banned or quarantined."""


@dataclass(kw_only=True)
class Writing:
    id: str
    author: Account
    text: str
    created: float
    subreddit: Subreddit
    edited: float | bool = False
    deleted: bool = False
    removed_by: str | None = None
    filtered: bool = False
    distinguished: str | None = None
    stickied: bool = False

    def shown(self):
        """The fields that comments and submissions share, the text, and its HTML."""
        moderating = BOT in self.subreddit.moderators
        hidden = (self.removed_by or self.filtered) and not moderating
        text = "[deleted]" if self.deleted else "[removed]" if hidden else self.text
        data = {
            "id": self.id,
            "subreddit": self.subreddit.name,
            "author": "[deleted]",
            "created": self.created + 8 * 3600,
            "created_utc": self.created,
            "edited": self.edited,
            "distinguished": self.distinguished,
            "stickied": self.stickied,
            "banned_by": (self.removed_by or self.filtered or None) if moderating else None,
            "removal_reason": None,
        }
        if not (self.deleted or hidden or self.author.deleted):
            data |= {"author": self.author.name, "author_fullname": f"t2_{self.author.id}"}
        if media := media_metadata(text):
            data["media_metadata"] = media
        return data, text, html_of(text)


@dataclass(kw_only=True)
class Submission(Writing):
    title: str
    locked: bool = False
    archived: bool = False
    removed_by_category: str | None = None

    @property
    def name(self):
        return f"t3_{self.id}"

    def thing(self):
        data, text, html = self.shown()
        data |= {
            "name": self.name,
            "title": self.title,
            "selftext": text,
            "selftext_html": f"<!-- SC_OFF -->{html}<!-- SC_ON -->",
            "locked": self.locked,
            "archived": self.archived,
            "removed_by_category": self.removed_by_category,
        }
        return {"kind": "t3", "data": data}


@dataclass(kw_only=True)
class Comment(Writing):
    thread: str
    parent: str
    listed_from: float = 0
    """When the subreddit's and the author's listings begin to show it."""

    @property
    def name(self):
        return f"t1_{self.id}"

    def thing(self):
        data, text, html = self.shown()
        data |= {
            "name": self.name,
            "link_id": f"t3_{self.thread}",
            "parent_id": self.parent,
            "body": text,
            "body_html": html,
            "replies": "",
        }
        return {"kind": "t1", "data": data}


@dataclass
class Letter:
    name: str
    author: Account | None
    recipient: str
    subject: str
    text: str
    created: float
    new: bool = True

    def thing(self):
        kind, _, id = self.name.partition("_")
        data = {
            "id": id,
            "name": self.name,
            "author": self.author and self.author.name,
            "author_fullname": self.author and f"t2_{self.author.id}",
            "dest": self.recipient,
            "subject": self.subject,
            "body": self.text,
            "body_html": f"<!-- SC_OFF -->{html_of(self.text)}<!-- SC_ON -->",
            "created_utc": self.created,
            "new": self.new,
            "was_comment": kind == "t1",
            "replies": "",
            "distinguished": None,
        }
        return {"kind": kind, "data": data}


class World:
    """Also the Crowd: its first five methods are the people's side of the contract."""

    def __init__(self, clock):
        self.clock = clock
        self.accounts = {}
        self.subreddits = {SUBREDDIT.casefold(): Subreddit(SUBREDDIT)}
        self.submissions = {}
        self.comments = {}
        self.letters = []
        # Each kind counts from the same number, so ids collide, and soon grow a digit.
        self._ids = {kind: itertools.count(36**2 - 3) for kind in ("t1", "t2", "t3", "t4")}
        self.account(BOT)

    def post(self, player, thread, text, *, parent=None, late=0):
        submission = self.submissions[thread]
        comment = Comment(
            id=self._next("t1"),
            author=self.account(player),
            text=text,
            created=self.now(),
            subreddit=submission.subreddit,
            thread=thread,
            parent=f"t1_{parent}" if parent else f"t3_{thread}",
            listed_from=self.now() + late,
        )
        self.comments[comment.id] = comment
        answered = self.comments[parent].author.name if parent else None
        if answered or f"u/{BOT}" in text:
            subject = "comment reply" if answered else "username mention"
            self.letters.append(
                Letter(
                    f"t1_{comment.id}", comment.author, answered or BOT, subject, text, self.now()
                )
            )
        return comment.id

    def edit(self, player, thread, post, text):
        writing = self.find(post if "_" in post else f"t1_{post}")
        assert writing.author.name == player
        writing.text = text
        if self.now() - writing.created > UNFLAGGED_SECONDS:
            writing.edited = self.now()

    def delete(self, player, thread, post):
        assert self.comments[post].author.name == player
        self.comments[post].deleted = True

    def message(self, player, recipient, text, subject="[direct chat room]"):
        author = player and self.account(player)
        name = f"t4_{self._next('t4')}"
        self.letters.append(Letter(name, author, recipient, subject, text, self.now()))

    def received(self, player):
        return [
            letter.text
            for letter in self.letters
            if letter.recipient == player and letter.name.startswith("t4_")
        ]

    def submit(self, player, title, text, subreddit=SUBREDDIT):
        submission = Submission(
            id=self._next("t3"),
            author=self.account(player),
            text=text,
            created=self.now(),
            subreddit=self.subreddits[subreddit.casefold()],
            title=title,
        )
        self.submissions[submission.id] = submission
        return submission.id

    def account(self, name):
        """The account of that name, registered if need be."""
        if name.casefold() not in self.accounts:
            self.accounts[name.casefold()] = Account(name, self._next("t2"))
        return self.accounts[name.casefold()]

    def find(self, fullname):
        kind, _, id = fullname.partition("_")
        return {"t1": self.comments, "t3": self.submissions}[kind].get(id)

    def now(self):
        return float(int(self.clock.now().timestamp()))

    def _next(self, kind):
        return base36(next(self._ids[kind]))
