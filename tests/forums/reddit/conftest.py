from contextlib import closing

import pytest

from modbot.clock import FastClock
from modbot.forums.reddit import Reddit
from tests.forums.reddit.leg import START
from tests.forums.reddit.stand_in import serving
from tests.forums.reddit.world import BOT


@pytest.fixture
def clock():
    return FastClock(START)


@pytest.fixture
def reddit(clock, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with serving(clock) as reddit:
        yield reddit


@pytest.fixture
def world(reddit):
    return reddit.world


@pytest.fixture
def forum(reddit, clock):
    """Signed in, with the requests that this took forgotten."""
    with closing(Reddit(BOT, clock)) as forum:
        forum.sign_in()
        reddit.requests.clear()
        yield forum


@pytest.fixture
def thread(world):
    return world.submit(BOT, "Day 1", "The day begins.")
