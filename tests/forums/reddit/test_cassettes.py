"""Each operation's requests, replayed from cassettes of the stand-in. None is of Reddit itself.

To record them again: MODBOT_RECORD=1 pytest tests/forums/reddit/test_cassettes.py
"""

import json
import os
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import vcr
from vcr.errors import CannotOverwriteExistingCassetteException

from modbot.clock import FastClock
from modbot.forums.protocol import Member, Throttled, Unreachable
from modbot.forums.reddit import Reddit
from tests.forums.reddit.leg import START
from tests.forums.reddit.stand_in import configured, serving
from tests.forums.reddit.world import BOT, SUBREDDIT

CASSETTES = Path(__file__).parents[3] / "cassettes" / "reddit-stand-in"
RECORDING = bool(os.environ.get("MODBOT_RECORD"))
NOWHERE = "http://reddit-stand-in.invalid"
THREAD, VOTE, ANSWER, COUNT = "zx", "zx", "zy", "zz"


def scrub_request(request):
    request.uri = request.uri.replace(f"http://{urlsplit(request.uri).netloc}", NOWHERE)
    request.headers = {}
    return request


def scrub_response(response):
    response["headers"].pop("set-cookie", None)
    if b"access_token" in response["body"]["string"]:
        grant = json.dumps(json.loads(response["body"]["string"]) | {"access_token": "SCRUBBED"})
        response["body"]["string"] = grant.encode()
        response["headers"]["content-length"] = [str(len(grant))]
    return response


RECORDER = vcr.VCR(
    match_on=["method", "path", "query", "body"],
    filter_post_data_parameters=["password", "username"],
    before_record_request=scrub_request,
    before_record_response=scrub_response,
)


@contextmanager
def played(name, *, record=RECORDING, fault=None):
    clock, path = FastClock(START), CASSETTES / f"{name}.yaml"
    with serving(clock) if record else configured(NOWHERE) as reddit:
        if record:
            path.unlink(missing_ok=True)
            set_the_scene(reddit)
            if fault:
                fault(reddit)
        with (
            RECORDER.use_cassette(path, record_mode="all" if record else "none") as cassette,
            closing(Reddit(BOT, clock)) as forum,
        ):
            yield forum
        assert record or cassette.all_played


def set_the_scene(reddit):
    reddit.tree_size, reddit.tree_depth = 1, 1
    world = reddit.world
    world.submit(BOT, "Day 1", "The day begins. ^(ref K7QW2MZP)")
    world.post("Ann", THREAD, "**VOTE: Bob**")
    world.post("Bob", THREAD, "Why me?", parent=VOTE)
    world.post(BOT, THREAD, "No votes.")
    world.delete("Bob", THREAD, ANSWER)
    world.message("Ann", BOT, "KILL Bob")


def test_members():
    with played("members") as forum:
        assert forum.sign_in().name == BOT
        assert forum.find_member("ann").name == "Ann"
        assert forum.find_member("Nobody") is None


def test_read():
    with played("read") as forum:
        whole = forum.read(THREAD, None)
        assert [post.id for post in whole.posts] == [f"t3_{THREAD}", VOTE, COUNT]
        assert forum.read(THREAD, whole.cursor).posts == whole.posts[1:]


def test_reread():
    with played("reread") as forum:
        rereading = forum.reread(THREAD, [VOTE, ANSWER])
        assert ([post.id for post in rereading.posts], rereading.gone) == (
            [VOTE],
            {ANSWER: "author"},
        )


def test_start_thread():
    with played("start_thread") as forum:
        posted = forum.start_thread(SUBREDDIT, "Day 2", "Dawn. ^(ref D9YC3VGL)")
        assert forum.find_thread(SUBREDDIT, "D9YC3VGL") == posted


def test_pin_edit_and_lock():
    with played("pin_edit_and_lock") as forum:
        posted = forum.reply(THREAD, "One vote.", pin=True)
        forum.edit(THREAD, posted.post, "Two votes.")
        forum.set_locked(THREAD, True)
        forum.set_locked(THREAD, False)
        assert "Two votes." in forum.reread(THREAD, [posted.post]).posts[0].html


def test_lost_answer():
    with played("lost_answer", fault=lambda r: r.fail("api/comment", 502, landed=True)) as forum:
        with pytest.raises(Unreachable):
            forum.reply(THREAD, "Bob is lynched. ^(ref H4XN8TRB)")
        assert forum.find_reply(THREAD, "H4XN8TRB", START).post == "100"


def test_ratelimit():
    with (
        played("ratelimit", fault=lambda reddit: reddit.throttle("api/comment")) as forum,
        pytest.raises(Throttled, match="541 seconds"),
    ):
        forum.reply(THREAD, "One vote.")


def test_mail():
    with played("mail") as forum:
        [message] = forum.read_mail(START).messages
        forum.acknowledge([message.id])
        forum.send(message.sender, "Receipt ref W5PJ6SDF", "You will kill Bob.")
        assert forum.was_sent("W5PJ6SDF")


def test_examine():
    with played("examine") as forum:
        findings = forum.examine(SUBREDDIT, THREAD, ["Ann"])
        assert [finding.verdict for finding in findings] == ["ok"] * 5 + ["warning"]


def test_a_request_with_another_body_is_a_miss_and_not_an_outage():
    with (
        pytest.raises(CannotOverwriteExistingCassetteException),
        played("mail", record=False) as forum,
    ):
        forum.send(Member("t2_zy", "Ann"), "Receipt ref W5PJ6SDF", "You will kill Cy.")


def test_the_cassettes_are_labelled_and_hold_no_secret():
    cassettes = [path.read_text() for path in CASSETTES.glob("*.yaml")]
    assert len(cassettes) == 9
    for text in cassettes:
        assert "stand-in for Reddit" in text
        for secret in ("-token", "-secret", "-password", "-cookie", "Authorization"):
            assert secret not in text
