"""A daemon that reaches the stand-in through PRAW, with the players' side in the test's hands."""

import asyncio
import re
from datetime import timedelta

from modbot.daemon.daemon import Daemon
from modbot.forums.registry import connect
from modbot.host.state.references import without_reference
from modbot.store import Store
from tests.forums.reddit.world import BOT, SUBREDDIT
from tests.host.harness import CAST, game_settings

# Longer than readings trail the clock.
POLL = timedelta(seconds=20)


class RedditHarness:
    """The players are those of CAST, and the moderator is Mod."""

    def __init__(self, reddit, data, **changes):
        self.reddit, self.world, self.clock, self.data = reddit, reddit.world, reddit.clock, data
        usual = {"forum": "reddit", "section": SUBREDDIT, "poll": POLL}
        self.settings = game_settings(**usual | changes)
        for name in (*CAST, "Mod"):
            self.world.account(name)
        self._runner = asyncio.Runner()
        self.start()

    def restart(self):
        self.daemon.close()
        self.start()

    def close(self):
        self.daemon.close()
        self._runner.close()

    def start(self):
        store = Store.create(self.data)
        self.daemon = Daemon(store, self.clock, lambda game: connect(game, self.data, self.clock))
        self.daemon.host(self.settings)

    def poll(self, times=2, gap=POLL):
        for _ in range(times):
            self.clock.sleep(gap.total_seconds())
            self._runner.run(self.daemon.work_all())

    def settle(self):
        """Long enough for any of Reddit's pauses and doubts to pass."""
        self.poll(5, timedelta(minutes=3))

    def deadline(self):
        left = self.daemon.games[self.settings.id].state.stage.deadline - self.clock.now()
        self.clock.sleep(left.total_seconds())
        self.poll()

    def begin(self):
        """From nothing to day 1."""
        self.poll()
        self.all_send("Hello")
        self.all_send("Confirm")
        return self

    def all_send(self, text, players=CAST):
        for name in players:
            self.world.message(name, BOT, text)
        self.poll()

    def send(self, name, text):
        self.all_send(text, [name])

    def say(self, name, text, **how):
        """The bot has not seen it yet."""
        assert not self.thread.locked
        self.clock.sleep(1)
        return self.world.post(name, self.thread.id, text, **how)

    def vote(self, target, *voters):
        return [self.say(voter, f"**VOTE: u/{target}**") for voter in voters]

    @property
    def threads(self):
        return [one for one in self.world.submissions.values() if one.author.name == BOT]

    @property
    def thread(self):
        return self.threads[-1]

    def comments(self, thread=None):
        """The bot's."""
        return [
            comment
            for comment in self.world.comments.values()
            if comment.author.name == BOT and (thread is None or comment.thread == thread.id)
        ]

    @property
    def pinned(self):
        (comment,) = (one for one in self.comments(self.thread) if one.stickied)
        return comment

    def public(self):
        """All that the bot has posted, as it reads."""
        return [plain(writing.text) for writing in (*self.threads, *self.comments())]

    def told(self, name):
        return "\n".join(map(plain, self.world.received(name)))


def plain(markdown):
    text = re.sub(r"\[(.*?)\]\(\S+?\)", r"\1", markdown)
    text = re.sub(r"[*\\\u200b]| +$", "", without_reference(text), flags=re.MULTILINE)
    return text.replace("&#40;", "(").replace("&#41;", ")").strip()
