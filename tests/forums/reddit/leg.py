from contextlib import closing, contextmanager
from datetime import UTC, datetime

from modbot.clock import FastClock
from modbot.forums.reddit import Reddit
from tests.forums.leg import Leg
from tests.forums.reddit.stand_in import serving
from tests.forums.reddit.world import BOT, SUBREDDIT

START = datetime(2026, 3, 2, 12, tzinfo=UTC)
PLAYERS = ("Ann_Lee", "bob-7")


@contextmanager
def reddit_leg(name):
    clock = FastClock(START)
    with serving(clock) as reddit, closing(Reddit(BOT, clock)) as forum:
        for player in PLAYERS:
            reddit.world.account(player)
        yield Leg(forum, reddit.world, SUBREDDIT, BOT, PLAYERS)
