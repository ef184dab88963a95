from datetime import UTC, datetime
from functools import partial

import httpx
import pytest

from modbot.clock import FastClock
from modbot.counting.fetching import fetch_thread
from tests.counting.threads import report, run, save

START = datetime(2027, 1, 3, tzinfo=UTC)


class Site:
    """Each path has an answer, or a list of them to give in turn. `serve` answers the rest."""

    def __init__(self):
        self.answers = {}
        self.serve = None
        self.requests = []
        self.clock = FastClock(START)

    def answer(self, request):
        self.requests.append(request)
        path = request.url.raw_path.decode()
        answer = self.answers[path] if path in self.answers else self.serve(request.url)
        answer = answer.pop(0) if isinstance(answer, list) else answer
        if isinstance(answer, Exception):
            raise answer
        return httpx.Response(200, html=answer) if isinstance(answer, str) else answer

    def read(self, path, last=None):
        thread = fetch_thread(f"https://forum.example{path}", self.clock, last=last)
        return [post.id for post in thread.posts]


@pytest.fixture
def site(monkeypatch):
    site = Site()
    client = partial(httpx.Client, transport=httpx.MockTransport(site.answer), trust_env=False)
    monkeypatch.setattr(httpx, "Client", client)
    monkeypatch.setattr("modbot.counting.sources.WallClock", lambda: site.clock)
    monkeypatch.delenv("MODBOT_USERNAME", raising=False)
    return site


@pytest.fixture
def count(tmp_path):
    """Runs `modbot count` on posts. `players` is the text of a players file."""

    def count(posts, *options, players=None):
        if players:
            (tmp_path / "players.txt").write_text(players)
            options += ("--players", tmp_path / "players.txt")
        return run("count", save(tmp_path, posts), *options)

    return count


@pytest.fixture
def counted(count):
    """Returns the JSON of a count."""
    return lambda posts, *options, **more: report(count(posts, "--json", *options, **more))
