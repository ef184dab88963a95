"""A board behind a CDN, which challenges some requests and rewrites pages."""

import httpx
import pytest

from modbot.forums.protocol import NeedsHumanError, NotSentError, Unreachable
from tests.forums.phpbb.fake_board import FakeBoard, post, topic_page
from tests.forums.phpbb.stage import URL, page, staged

CHALLENGE = httpx.Response(403, html="<html><title>Just a moment...</title></html>")
FAULTS = [
    CHALLENGE,
    httpx.Response(503, headers={"cf-mitigated": "challenge"}),
    httpx.Response(403, html="<html>Blocked</html>"),
    httpx.Response(404, html="<html>No such site</html>"),
    httpx.Response(522, html='<html><div id="cf-wrapper"></div></html>'),
    httpx.Response(302, headers={"Location": "https://challenge.example/"}),
]
WRITES = [
    lambda forum: forum.reply("1", "Night falls"),
    lambda forum: forum.start_private_topic("90", "Chat", "Hello"),
    lambda forum: forum.edit("1", "1", "Day 2"),
    lambda forum: forum.set_locked("1", True),
    lambda forum: forum.set_readers("1", []),
    lambda forum: forum.limits("2", "1"),
]


@pytest.mark.parametrize("write", WRITES)
def test_a_fault_before_the_form_is_sent_says_that_nothing_was(write):
    board, faults = FakeBoard(), []
    with staged(lambda request: faults[-1] if faults else board(request)) as forum:
        forum.sign_in()
        for fault in FAULTS:
            faults.append(fault)
            with pytest.raises(NotSentError):
                write(forum)


@pytest.mark.parametrize(("fault", "unsent"), [(fault, fault in FAULTS[:2]) for fault in FAULTS])
def test_only_a_challenge_proves_that_a_submitted_form_did_not_arrive(fault, unsent):
    board = FakeBoard()
    with staged(lambda request: fault if request.method == "POST" else board(request)) as forum:
        for write in WRITES[:3]:
            with pytest.raises(Unreachable) as raised:
                write(forum)
            assert isinstance(raised.value, NotSentError) is unsent


def test_an_address_with_no_board_at_it_needs_a_person():
    nowhere = staged(FakeBoard(), login=lambda _: FAULTS[3])
    with nowhere as forum, pytest.raises(NeedsHumanError, match="check the board's address"):
        forum.sign_in()


def scrambled(address, key):
    return bytes([key, *(byte ^ key for byte in address.encode())]).hex()


def test_what_the_cdn_rewrites_reads_as_it_was_written():
    written = '<a href="mailto:a@b.org">a@b.org</a> or é@b.org <img src="a.png"/>'

    def rewritten(key):
        link, other = scrambled("a@b.org", key), scrambled("é@b.org", key + 1)
        return (
            f'<a href="/cdn-cgi/l/email-protection#{link}"><span class="__cf_email__" '
            f'data-cfemail="{link}">[email&#160;protected]</span></a> or '
            f'<a href="{URL}cdn-cgi/l/email-protection" data-cfemail="{other}">[email]</a> '
            '<img data-cfsrc="a.png" style="display:none"><noscript><img src="a.png"></noscript>'
        )

    bodies = [written, rewritten(7), rewritten(200)]
    html = topic_page("".join(post(n, body) for n, body in enumerate(bodies, 1)))
    with staged(lambda _: page(html)) as forum:
        assert [post.html for post in forum.read("1", None).posts] == [written] * 3
