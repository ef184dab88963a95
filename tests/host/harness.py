"""Hosts games on a practice board with a fast clock, and lets a test act as their players."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from modbot.clock import FastClock
from modbot.daemon.daemon import Daemon
from modbot.forums.practice import Board, Practice
from modbot.gamefile.settings import Activity, Settings
from modbot.host.state.references import without_reference
from modbot.store import Store

START = datetime(2027, 1, 4, 12, tzinfo=UTC)
NAMES = (
    *("Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus"),
    *("Hal", "Ivy", "Jon", "Kim", "Lee", "Max"),
)
OUTSIDERS = ("Mod", "Ned", "Olga", "Pat")
CAST = {
    "Ann": "Doctor",
    "Bob": "Goon",
    "Cal": "Cop",
    "Dee": "Goon",
    **dict.fromkeys(("Eve", "Fay", "Gus", "Hal", "Ivy"), "Vanilla Townie"),
}
NO_PRODS = Activity(prod_after=timedelta(days=365))


def game_settings(**changes):
    """Return settings: by default, a classic game of CAST, with no prods and no digest."""
    if "setup" not in changes:
        changes = {"setup": "classic", "deal": CAST} | changes
    defaults = {
        "id": "mini-1",
        "name": "Mini 1",
        "forum": "practice",
        "moderators": ("Mod",),
        "players": tuple(changes.get("deal", NAMES)),
        "poll": timedelta(hours=1),
        "sweep": timedelta(0),
        "activity": NO_PRODS,
        "digest": False,
    }
    return Settings(**defaults | changes)


def plain(bbcode):
    """Return a text without its tags or its reference."""
    text = re.sub(r"\[/?(b|i|url|size|quote|color|spoiler)(=[^\]]*)?\]", "", bbcode)
    return without_reference(text).replace("\u200b", "")


class Harness:
    """Runs a real daemon, one poll at a time. Its properties describe the first game."""

    def __init__(self, *games, data=None, seed="0" * 64, forum=Practice, board=None):
        """`forum` makes the bot's side of the board, and may be a faulty one."""
        self.board = board or Board(None, FastClock(START))
        self.clock = self.board.clock
        self.games, self.data, self.seed, self.forum = list(games), data, seed, forum
        self.alarms = []
        self.store = Store.create(data) if data else Store.scratch()
        for game in games:
            for name in (*game.players, *game.replacements, *OUTSIDERS):
                self.board.register(name)
        self._runner = asyncio.Runner()
        self.daemon = None
        self.restart()

    def restart(self):
        """Start a new daemon, which knows only what was stored."""
        self._stop_workers()
        self.daemon = Daemon(
            self.store,
            self.clock,
            lambda settings: self.forum(self.board, settings.account),
            make_seed=lambda: self.seed,
            raise_alarm=self.alarms.append,
        )
        for game in self.games:
            self.daemon.host(game)

    def back_up(self):
        """Return a copy of the database, marked as `modbot backup` marks one."""
        copy = Store.scratch()
        self.store.db.conn.backup(copy.db.conn)
        copy.db.execute("UPDATE games SET copied = ?", [self.clock.now().timestamp()])
        copy.db.commit()
        return copy

    def restore(self, copy):
        """Start a new daemon on a backup, and let it read the forum."""
        self.store.close()
        self.store = copy
        self.restart()
        self.poll()

    def reload(self, **changes):
        """Change the first game's file, and have the daemon read it."""
        self.games[0] = replace(self.games[0], **changes)
        self.daemon.host(self.games[0])
        self.poll()

    def close(self):
        self._stop_workers()
        self._runner.close()
        self.store.close()
        self.board.close()

    def _stop_workers(self):
        for account in self.daemon.accounts.values() if self.daemon else ():
            account.worker.close()

    # Time

    def poll(self, times=2):
        for _ in range(times):
            self.clock.sleep(1)
            for account in self.daemon.accounts.values():
                account.hurry()
            self._runner.run(self.daemon.work_all())
        self.clock.sleep(1)

    def wait(self, **length):
        """Let time pass with the bot running."""
        self.wait_until(self.clock.now() + timedelta(**length))

    def wait_until(self, end):
        while self.clock.now() < end:
            self.clock.sleep(min(4 * 3600, (end - self.clock.now()).total_seconds()))
            self.poll(1)
        self.poll(1)

    def deadline(self):
        """Let the stage run out."""
        self.wait_until(self.state.stage.deadline)

    # What people do. Each is followed by a poll.

    def begin(self):
        """Deal the roles and confirm them, which starts day 1."""
        self.poll(3)
        for game in self.games:
            for name in game.players if game.deals_roles else ():
                self.board.message(name, "ModBot", f"{game.id}: confirm")
        self.poll()
        return self

    def say(self, name, text):
        post = self.board.post(name, self.thread, text)
        self.poll()
        return post

    def vote(self, target, *voters):
        posts = []
        for voter in voters:
            posts.append(self.board.post(voter, self.thread, f"[b]LYNCH {target}[/b]"))
            self.clock.sleep(1)
        self.poll()
        return posts

    def lynch(self, target):
        others = [name for name in self.living if name != target]
        self.vote(target, *others[: self.state.public.tally.threshold])

    def send(self, name, text, subject=""):
        """Send the bot a PM, and return its reply."""
        before = len(self.inbox(name))
        self.board.message(name, "ModBot", text, subject)
        self.poll()
        return "\n".join(self.inbox(name)[before:])

    def mod(self, text):
        return self.send("Mod", text)

    # What people see

    @property
    def state(self):
        return self.daemon.games[self.games[0].id].state

    @property
    def thread(self):
        return self.state.thread

    @property
    def phase(self):
        return self.state.phase_label

    @property
    def living(self):
        return [self.state.seating.names[seat] for seat in self.state.public.living]

    @property
    def locked(self):
        return self.board.is_locked(self.thread)

    def posts(self):
        """Return the bot's posts, from all of the game's threads."""
        found = [post for one in self.state.threads for post in self.board.posts(one.thread)]
        return [plain(post.text) for post in found if post.author == "ModBot"]

    def last_post(self):
        return self.posts()[-1]

    def counts(self):
        return [post for post in self.posts() if post.startswith("Vote Count")]

    def count(self):
        """Ask for a vote count, and return it."""
        self.wait(minutes=20)
        self.say(self.living[-2], "[b]VOTECOUNT[/b]")
        return self.last_post()

    def inbox(self, name):
        return [plain(message.text) for message in self.board.received(name)]

    def told(self, name):
        return "\n".join(self.inbox(name))
