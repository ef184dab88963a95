"""Finds a thread's moderators, and reads what each of their posts says."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress

from modbot.counting.thread import Thread
from parsers.errors import TooLarge
from parsers.likeness import Tier
from parsers.modposts.accounts import Accounts
from parsers.modposts.notices import Notice, read_notice
from parsers.names import Roster, Slot
from parsers.posts import Post
from parsers.spelling import account_key, loose_key
from parsers.votes import Vote, read_vote

MAX_POSTS_AFTER_DEATH, SILENCE_AFTER_DEATH = 2, 100
"""The dead write at most so many of the next so many posts. After the game they talk again."""
MAX_ACCOUNTS = 300
"""How many of the latest authors a misspelt name is compared with."""
MAX_POSTS_OF_STRANGER = 30
"""How many posts of someone who never votes are read, to see if they moderate."""


class GameRecord:
    """A thread as evidence: who posted where, and what the moderators said.

    A post is referred to by its index in `posts`.
    """

    def __init__(
        self, thread: Thread, moderators: Sequence[str] = (), players: Collection[str] = ()
    ) -> None:
        """Read a thread. The moderators are found unless given, and never among `players`."""
        self.posts = thread.posts
        self.posts_by: dict[str, list[int]] = {}
        for at, post in enumerate(self.posts):
            self.posts_by.setdefault(post.author, []).append(at)
        self.accounts = Accounts(self.posts_by)
        self._recent = self.accounts.names[-MAX_ACCOUNTS:]
        self._roster = Roster(Slot(n, (name,)) for n, name in enumerate(self._recent))
        self._votes: dict[int, str | None] = {}
        self.notices: dict[int, Notice] = {}
        """What each post by a moderator says, in the thread's order."""
        self.moderators: dict[str, Post | None] = {}
        """Each moderator, with the post that shows it. None if the user named them."""
        authors = {account_key(author): author for author in self.posts_by}
        for name in moderators:
            self._add_moderator(authors.get(account_key(name), name), None)
        if not moderators:
            self._find_moderators(thread, set(map(account_key, players)))
        self.notices = dict(sorted(self.notices.items()))
        self._indexes = list(self.notices)
        self._flips = self._find_flips()

    def notices_in(self, start: int, stop: int) -> list[tuple[int, Notice]]:
        """Return the moderators' posts from `start` up to `stop`."""
        found = self._indexes[bisect_left(self._indexes, start) : bisect_left(self._indexes, stop)]
        return [(at, self.notices[at]) for at in found]

    def is_opening(self, at: int) -> bool:
        """Return whether only moderators have posted before a post, which may be edited later."""
        return bisect_left(self._indexes, at) == at

    def posts_of(self, author: str, start: int, stop: int) -> list[int]:
        """Return the author's posts from `start` up to `stop`."""
        own = self.posts_by.get(author, [])
        return own[bisect_left(own, start) : bisect_left(own, stop)]

    def flips(self, at: int) -> list[str]:
        """Return the accounts whose deaths this post is the first to announce."""
        return self._flips.get(at, [])

    def candidates(self, typed: str) -> list[str]:
        """Return the accounts that a moderator may mean by a name."""
        if exact := self.accounts.get(typed):
            return [exact]
        match = self._roster.find(typed)
        return [self._recent[seat] for seat in match.seats] if match.tier < Tier.FAINT else []

    def vote_in(self, at: int) -> str | None:
        """Return the account that a post votes for, if it plainly votes for one."""
        if at not in self._votes:
            self._votes[at] = None
            with suppress(TooLarge):
                vote = read_vote(self.posts[at].html, self._roster, "relaxed")
                self._votes[at] = self._recent[vote.seat] if isinstance(vote, Vote) else None
        return self._votes[at]

    def _find_moderators(self, thread: Thread, players: set[str]) -> None:
        """Add the thread's starter, and whoever else posts counts or flips and does not play."""
        first = thread.opening_post
        if first and account_key(first.author) not in players and not self._plays(first.author):
            self._add_moderator(first.author, first)
        listed = self._listed(self.notices.values())
        for author, own in self.posts_by.items():
            if author in self.moderators or author in listed or account_key(author) in players:
                continue
            if any(map(self.vote_in, own)):
                continue
            notices = self._read([at for at in own if self.posts[at].html][:MAX_POSTS_OF_STRANGER])
            official = [at for at, notice in notices.items() if _is_official(notice)]
            if official and author not in self._listed(notices.values()):
                self._add_moderator(author, self.posts[official[0]])

    def _plays(self, starter: str) -> bool:
        """Return whether the first post is a player's, as when a saved thread lacks its start."""
        own = self.posts_by.get(starter, [])[:MAX_POSTS_OF_STRANGER]
        votes = [at for at in own if self.vote_in(at) not in (None, starter)]
        # A rules post shows how to vote, and is long.
        if not any(len(self.posts[at].html) < 1_000 for at in votes):
            return False
        notices = self._read(own).values()
        runs_game = any(n.count or n.players or n.starts_day for n in notices)
        return not runs_game or starter in self._listed(notices)

    def _add_moderator(self, name: str, evidence: Post | None) -> None:
        self.moderators[name] = evidence
        self.notices |= self._read(self.posts_by.get(name, []))

    def _listed(self, notices: Collection[Notice]) -> set[str | None]:
        """Return the accounts that the counts list as voters, and those who replace them."""
        typed = {name for notice in notices if notice.count for name in notice.count.voters}
        keys = set(map(loose_key, typed))
        typed |= {new for n in notices for new, old in n.replacements if loose_key(old) in keys}
        return set(map(self.accounts.get, typed))

    def _find_flips(self) -> dict[int, list[str]]:
        """Keep the deaths of those who then fell silent. The rest were only flavor text."""
        flips: dict[int, list[str]] = defaultdict(list)
        dead = set(self.moderators)
        listed: dict[str, str] = {}  # someone may die who has never posted
        for at, notice in self.notices.items():
            names = notice.count.voters if notice.count else []
            names += (
                [name for slot in notice.players.slots for name in slot] if notice.players else []
            )
            names += [new for new, _ in notice.replacements]
            listed |= {loose_key(name): name for name in names if not self.accounts.get(name)}
            for typed in notice.deaths if at else ():  # an opening post is edited later
                if not (name := self._flipped(typed, listed)) or name in dead:
                    continue
                if not self.posts_of(name, at, at + SILENCE_AFTER_DEATH)[MAX_POSTS_AFTER_DEATH:]:
                    dead.add(name)
                    flips[at].append(name)
        return flips

    def _flipped(self, typed: str, listed: dict[str, str]) -> str | None:
        known = listed.get(loose_key(typed))
        found = self.candidates(typed) if known or self.accounts.resembles(typed) else []
        return found[0] if len(found) == 1 else known

    def _read(self, indexes: list[int]) -> dict[int, Notice]:
        notices = {}
        for at in indexes:
            with suppress(TooLarge):
                notices[at] = read_notice(self.posts[at].html, self.accounts)
        return notices


def _is_official(notice: Notice) -> bool:
    starts_phase = notice.ends_day or (notice.starts_day and notice.day)
    return bool(notice.count or (starts_phase and (notice.deaths or notice.alive)))
