from datetime import timedelta
from urllib.parse import parse_qs

import httpx
import pytest

from modbot.clock import FastClock
from modbot.forums.phpbb import PhpBB
from modbot.forums.protocol import NeedsHumanError, Throttled, Unreachable
from tests.forums.phpbb.stage import NOON, URL, Topic, page, post, staged

SID = "5" * 32
EDITOR = '<form id="postform" action="posting.php"><input type="hidden" name="form_token">{}</form>'


def timing_out(request):
    raise httpx.ReadTimeout(f"timed out at {request.url}&sid={SID}")


def always(*arguments, **options):
    return lambda _: httpx.Response(*arguments, **options)


@pytest.mark.parametrize(
    ("server", "error", "words"),
    [
        (timing_out, Unreachable, "ReadTimeout"),
        (always(502, html="<html></html>"), Unreachable, "502"),
        (always(200, html=page(post(1)).text[:-20]), Unreachable, "cut off"),
        (always(200, html="<html>Back soon</html>"), Unreachable, "not phpBB's"),
        (always(302, headers={"Location": "viewtopic.php"}), Unreachable, "circle"),
        (always(403, html="<html>Prove you are human</html>"), Unreachable, "firewall"),
        (always(200, headers={"X-PHPBB-IS-BOT": "yes"}), NeedsHumanError, "search engine"),
        (
            always(301, headers={"Location": f"//new.example/?sid={SID}"}),
            Unreachable,
            "new.example",
        ),
        (always(200, content=b" " * (20_000_001)), NeedsHumanError, "20 MB"),
        (always(200, html='<html><body id="phpbb"></body></html>'), NeedsHumanError, "signed in"),
        (lambda _: page("<article>Hi</article>"), NeedsHumanError, "theme"),
        (lambda _: page(post(1).replace("datetime", "title")), NeedsHumanError, "exact time"),
        (always(429, headers={"Retry-After": "90"}), Throttled, "90 seconds"),
        (always(429), Throttled, "60 seconds"),
    ],
)
def test_each_fault_has_its_error_and_tells_no_secret(server, error, words):
    with staged(server) as forum, pytest.raises(error, match=words) as raised:
        forum.read("1", None)
    assert SID not in str(raised.value)
    assert raised.value.__cause__ is None


def test_a_failure_after_posting_never_claims_that_nothing_was_written():
    def server(request):
        if request.method == "POST":
            return httpx.Response(302, headers={"Location": "viewtopic.php?p=9#p9"})
        return httpx.Response(429) if "p" in request.url.params else page(EDITOR.format(""))

    with staged(server) as forum, pytest.raises(Unreachable, match="posted"):
        forum.reply("1", "Dawn")


def test_a_reading_vouches_only_for_the_time_before_it_was_asked_for():
    clock, topic = FastClock(NOON + timedelta(hours=3)), Topic(1)

    def slow(request):
        clock.sleep(20)
        return topic(request)

    with staged(slow, clock) as forum:
        assert forum.read("1", None).at == NOON - timedelta(seconds=22)


def test_requests_are_paced():
    clock, topic = FastClock(NOON), Topic(50)
    with staged(topic, clock) as forum:
        forum.read("1", None)
    assert clock.now() - NOON >= topic.requests * timedelta(seconds=0.5)


def test_an_edit_sends_back_what_a_browser_would():
    controls = """
        <input type="radio" name="topic_privacy" value="0">
        <input type="radio" name="topic_privacy" value="1" checked>
        <input type="hidden" name="pt_users[]" value="7">
        <input type="hidden" name="pt_users[]" value="8">
        <input name="autolock_time" value="2027-01-05 12:00:00">
        <input name="off" value="1" disabled>
        <select name="icon"><option value="1"></option><option value="2" selected></option></select>
        <input type="checkbox" name="lock_topic" checked><input type="checkbox" name="delete">
        <input type="checkbox" name="attach_sig" checked><textarea name="message">Old</textarea>
        <input type="submit" name="preview" value="Vorschau">
        <input type="submit" name="post" value="Absenden">"""
    sent = {}

    def server(request):
        if request.method == "GET":
            return page(EDITOR.format(controls))
        sent.update(parse_qs(request.content.decode()))
        return httpx.Response(302, headers={"Location": "viewtopic.php?p=1"})

    with staged(server) as forum:
        forum.edit("1", "1", "New")
    assert sent == {
        "topic_privacy": ["1"],
        "pt_users[]": ["7", "8"],
        "autolock_time": ["2027-01-05 12:00:00"],
        "icon": ["2"],
        "lock_topic": ["on"],
        "message": ["New"],
        "disable_smilies": ["on"],
        "disable_magic_url": ["on"],
        "post": ["Absenden"],
    }


@pytest.mark.parametrize("ending", ["", "/", "/index.php", "/viewforum.php?f=2#top"])
def test_links_are_the_same_however_the_address_is_typed(ending):
    forum = PhpBB(URL.rstrip("/") + ending, None, None, FastClock(NOON))
    assert forum.link("6") == f"{URL}viewtopic.php?t=6"
    assert forum.link("6", "80") == f"{URL}viewtopic.php?p=80#p80"
    forum.close()
