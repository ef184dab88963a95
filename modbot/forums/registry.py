"""Lists the kinds of forum. A new forum is one adapter and one entry in `FORUM_KINDS`.

An adapter is imported only when it is used, since its libraries are slow to load.
"""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from modbot.clock import Clock
from modbot.credentials import password
from modbot.forums import addresses
from modbot.forums.paged_thread import PagedThread
from modbot.forums.protocol import Forum
from parsers.pages import discourse, reddit
from parsers.pages.page import Page

if TYPE_CHECKING:
    from modbot.gamefile.settings import Settings

PRACTICE_FILE = "practice.db"

Parse = Callable[[str], str]
"""Turns what a user typed or pasted into an id or a name. Raises `ParseError` if it is neither."""


@dataclass(frozen=True, kw_only=True)
class ForumKind:
    """All that the game file and the commands need to know about one kind of forum."""

    id: str
    """The value of `forum` in a game file."""
    connect: Callable[[Settings, Path, Clock], Forum] | None = None
    """Makes the adapter, given the data folder. None for a forum that modbot only reads."""
    credentials: Callable[[str], object] | None = None
    """Returns what an account signs in with."""
    starter: str = ""
    """The lines that `modbot init` writes for this forum."""
    local: bool = False
    """The forum is on this machine, so it needs no section and can be polled at any rate."""
    private_topics: bool = False
    """A forum of this kind can have private topics."""
    site_url: Parse | None = None
    """Finds a site's address in the address of any of its pages. None if there is one site."""
    section_id: Parse = str
    thread_id: Parse = str
    post_id: Parse = str
    account_name: Parse = str
    owns_url: Callable[[str], bool] = lambda url: False
    """Whether `count` should fetch an address with `open_url`, and not as web pages."""
    open_url: Callable[[str, Clock], AbstractContextManager[PagedThread]] | None = None


def connect(settings: Settings, data: Path, clock: Clock) -> Forum:
    """Return a game's forum. This makes no request, so a wrong password shows at the first use."""
    make = FORUM_KINDS[settings.forum].connect
    assert make is not None, "a game file cannot name a read-only forum"
    return make(settings, data, clock)


def digest_credentials(settings: Settings) -> str:
    """Return a digest that shows when an account's credentials have been changed.

    It is stored, so it is slow to compute and too short to single out a password.
    """
    if not (find := FORUM_KINDS[settings.forum].credentials):
        return ""
    secret = ascii(find(settings.account)).encode()
    return hashlib.pbkdf2_hmac("sha256", secret, settings.login.encode(), 100_000, dklen=2).hex()


def _reddit_credentials(account: str) -> dict[str, str]:
    from modbot.forums.reddit.credentials import load_credentials

    return load_credentials(account)


def _connect_phpbb(settings: Settings, data: Path, clock: Clock) -> Forum:
    from modbot.forums.phpbb import PhpBB

    return PhpBB(settings.url, settings.account, password(settings.account), clock)


def _connect_reddit(settings: Settings, data: Path, clock: Clock) -> Forum:
    from modbot.forums.reddit import Reddit

    return Reddit(settings.account, clock)


def _open_reddit(url: str, clock: Clock) -> AbstractContextManager[PagedThread]:
    from modbot.forums.reddit import read_url

    post_url = f"https://www.reddit.com/comments/{reddit.submission_id(url)}/_/{{id}}/"
    return nullcontext(PagedThread(Page(read_url(url, clock), post_url)))


def _open_discourse(url: str, clock: Clock) -> AbstractContextManager[PagedThread]:
    from modbot.forums.discourse import open_topic

    return open_topic(url, clock)


def _connect_practice(settings: Settings, data: Path, clock: Clock) -> Forum:
    from modbot.forums.practice import Board, Practice

    board = Board(data / PRACTICE_FILE, clock)
    for name in (
        settings.moderators + settings.spectators + settings.players + settings.replacements
    ):
        board.register(name)
    # Later games on this account share the forum, and bring players of their own.
    return Practice(board, settings.account, owns_board=True, enrols=True)


_PHPBB = ForumKind(
    id="phpbb",
    connect=_connect_phpbb,
    credentials=password,
    starter="""\
url = "https://forum.example.org"
account = "ModBot"    # its password goes in the MODBOT_PASSWORD environment variable
section = 2           # the forum to start the topic in: its number or its address
# private_section = 90    # on MafiaScum: the forum in which to make private topics
# thread = 1234       # or a topic to adopt: its number or its address""",
    private_topics=True,
    site_url=addresses.phpbb_board,
    section_id=partial(addresses.phpbb_number, "f"),
    thread_id=partial(addresses.phpbb_number, "t"),
    post_id=partial(addresses.phpbb_number, "p"),
)
_REDDIT = ForumKind(
    id="reddit",
    connect=_connect_reddit,
    credentials=_reddit_credentials,
    starter="""\
account = "ModBot"             # its keys go in praw.ini, in a section of this name
section = "r/YourSubreddit"    # the bot must be a moderator there
# thread = "https://redd.it/abc123"    # a thread to adopt, in place of one for each phase""",
    section_id=reddit.subreddit_name,
    thread_id=reddit.submission_id,
    post_id=addresses.reddit_comment,
    account_name=addresses.reddit_account,
    owns_url=reddit.is_reddit_url,
    open_url=_open_reddit,
)
_DISCOURSE = ForumKind(
    id="discourse",
    owns_url=lambda url: bool(discourse.topic_address(url)),
    open_url=_open_discourse,
)
_PRACTICE = ForumKind(
    id="practice",
    connect=_connect_practice,
    starter='account = "ModBot"    # the practice board needs no password',
    local=True,
    private_topics=True,
)

FORUM_KINDS = {kind.id: kind for kind in (_PHPBB, _REDDIT, _DISCOURSE, _PRACTICE)}
HOSTING_KINDS = tuple(kind.id for kind in FORUM_KINDS.values() if kind.connect)
"""The ids of the forums that a game can be hosted on."""
