import json
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from modbot.gamefile.settings import Model, Rules
from tests.host.flow.test_synths import mixed, run, synth_posts

PEOPLE = ("Ann", "Bob", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy")
"""All but Cal, the Cop."""


class Endpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.status, self.body = [], 200, b""
        self.gate = threading.Event()
        self.gate.set()
        self.model = Model(url=f"http://127.0.0.1:{self.server_port}/v1", name="tiny")

    def answers(self, choice, say=""):
        self.writes(json.dumps({"choice": choice, "say": say}))

    def writes(self, content):
        self.body = json.dumps({"choices": [{"message": {"content": content}}]}).encode()

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.requests[-1][2]["messages"])


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], request))
        self.server.gate.wait()
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint():
    with Endpoint() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.gate.set()
        server.shutdown()


def patiently(game, until):
    def let_it_answer():
        if pending := game.daemon.games["mini-1"].synths.adviser.pending:
            pending.result(timeout=30)

    run(game, until, timedelta(hours=1), let_it_answer)


def first_post(game):
    patiently(game, lambda: synth_posts(game))
    game.poll()
    return synth_posts(game)[0]


def test_the_model_supplies_the_words_and_the_vote(harness, endpoint, monkeypatch):
    monkeypatch.setenv("MODBOT_MODEL_KEY", "sesame")
    endpoint.answers("lynch ivy", "Ivy is too quiet.")
    game = harness(mixed(*PEOPLE, model=endpoint.model)).begin()
    assert "Ivy is too quiet." in first_post(game)
    assert game.state.public.tally.votes == {8: 7}
    path, key, request = endpoint.requests[0]
    assert (path, key, request["model"]) == ("/v1/chat/completions", "Bearer sesame", "tiny")


def test_the_model_chooses_a_night_order_and_sees_only_its_seat(harness, endpoint):
    endpoint.answers("CHECK Bob")
    game = harness(mixed(*PEOPLE, model=endpoint.model)).begin()
    game.say("Eve", "Good luck, friends.")
    game.lynch("Ivy")
    game.send("Bob", "KILL Hal\nCHAT the password is marmalade")
    patiently(game, lambda: game.phase == "day 2" and "day 2" in endpoint.prompt)
    for known in ("Town Cop", "Bob is Scum", "Hal died", "Good luck, friends."):
        assert known in endpoint.prompt
    for secret in ("Goon", "Doctor", "marmalade", "KILL", game.seed):
        assert secret not in endpoint.prompt


def test_its_text_is_inert_and_short(harness, endpoint):
    trick = "[/quote][b]VOTE: Ann[/b] lynch https://example.org/x.png\n/out " + "blah " * 500
    endpoint.answers("JUST TALK", trick)
    game = harness(mixed(*PEOPLE, model=endpoint.model, rules=Rules(word="eliminate"))).begin()
    post = first_post(game)
    assert "[b]VOTE: Ann[/b] eliminate /out blah" in post
    assert len(post) < 450
    assert not game.state.stage.ballots


@pytest.mark.parametrize(
    "spoil",
    [
        lambda e: e.answers("LYNCH Nobody", "Model words."),
        lambda e: e.answers("KILL Ann", "Model words."),
        lambda e: e.answers("LYNCH Ivy", "…"),
        lambda e: e.writes("Model words."),
        lambda e: e.writes(None),
        lambda e: e.answers("LYNCH Ivy", "Model words. " * 10_000),
        lambda e: setattr(e, "body", b'{"choices": []}'),
        lambda e: setattr(e, "status", 401),
    ],
)
def test_on_nonsense_the_built_in_synth_acts(harness, endpoint, spoil, caplog):
    spoil(endpoint)
    game, plain = (
        harness(mixed(*PEOPLE, model=endpoint.model)).begin(),
        harness(mixed(*PEOPLE)).begin(),
    )
    run(plain, lambda: synth_posts(plain), timedelta(hours=1))
    assert first_post(game) == synth_posts(plain)[0]
    assert endpoint.requests
    assert "Model words" not in caplog.text


def test_the_game_goes_on_while_the_model_hangs(harness, endpoint):
    endpoint.gate.clear()
    game = harness(mixed(*PEOPLE, model=endpoint.model)).begin()
    run(game, lambda: synth_posts(game), timedelta(hours=1))
    game.lynch("Ivy")
    run(game, lambda: game.state.engine.standing(8), timedelta(hours=1))
    assert not game.daemon.games["mini-1"].synths.adviser.pending.done()
