from datetime import timedelta
from types import SimpleNamespace

import httpx
import pytest

from modbot.counting.fetching import fetch_thread
from modbot.errors import InputError, ModbotError
from parsers.posts import Post
from tests.counting.conftest import START
from tests.forums.phpbb.fake_board import pager, post, topic_page
from tests.parsers.pages.samples import phpbb, vbulletin, xenforo

ONE, TWO = [(1, "Ann", "one")], [(2, "Bob", "two")]
TOPIC, LATER = "/viewtopic.php?t=6", "/viewtopic.php?t=6&start=1"
LOGIN = '<html><body id="phpbb"><form id="login"></form></body></html>'


THREADS = {
    "phpbb": {TOPIC: phpbb(ONE, following="." + LATER), LATER: phpbb(TWO, start=1)},
    "xenforo": {
        "/threads/game.6/": xenforo(ONE, following="/threads/game.6/page-2"),
        "/threads/game.6/page-2": xenforo(TWO, number=2),
    },
    "vbulletin": {
        "/showthread.php?t=6": vbulletin(ONE, following="showthread.php?t=6&amp;page=2"),
        "/showthread.php?t=6&page=2": vbulletin(TWO, first="showthread.php?t=6"),
    },
}


@pytest.mark.parametrize("forum", THREADS)
@pytest.mark.parametrize("given", [0, 1])
def test_the_whole_thread_is_read_from_any_of_its_pages(site, forum, given):
    site.answers = THREADS[forum]
    assert site.read(list(site.answers)[given] + "#post2") == ["1", "2"]
    assert site.clock.now() - START == timedelta(seconds=len(site.requests) - 1)
    assert site.requests[0].headers["User-Agent"].startswith("modbot/")


@pytest.mark.parametrize("pasted", ["start=2", "st=1", "sd=d", "p=3&user_select[]=7#p3"])
def test_a_pasted_address_means_the_whole_topic_in_mafscum(site, pasted):
    def page(start):
        posts = "".join(post(number + 1) for number in (start, start + 1))
        return f'<html><body id="phpbb">{topic_page(posts, more=pager(start, 4, 2))}</body></html>'

    site.answers = {"/viewtopic.php?t=1": page(0), "/viewtopic.php?t=1&start=2": page(2)}
    assert site.read(f"/viewtopic.php?t=1&{pasted}") == ["1", "2", "3", "4"]


def test_nothing_is_fetched_past_the_last_post_wanted(site):
    site.answers = THREADS["phpbb"]
    assert site.read(TOPIC, last="1") == ["1"]
    assert len(site.requests) == 1


def test_a_pause_that_the_forum_asks_for_is_kept(site):
    site.answers = {TOPIC: [httpx.Response(429, headers={"Retry-After": "40"}), phpbb(ONE)]}
    assert site.read(TOPIC) == ["1"]
    assert site.clock.now() - START == timedelta(seconds=40)


def test_a_link_to_the_next_page_never_leads_to_another_site(site):
    site.answers = {TOPIC: phpbb(ONE, following=f"http://other.example{LATER}"), LATER: phpbb(TWO)}
    assert site.read(TOPIC) == ["1", "2"]
    assert {request.url.host for request in site.requests} == {"forum.example"}


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (httpx.Response(500), "HTTP 500"),
        (httpx.Response(429), "HTTP 429"),
        (httpx.ConnectError("refused"), "does not answer"),
        (LOGIN, "login page"),
        (phpbb(TWO).removesuffix("</body></html>"), "cut off"),
        (phpbb(ONE, following=LATER), "in a circle"),
        (httpx.Response(302, headers={"Location": LATER}), "in a circle"),
        (httpx.Response(302, headers={"Location": "https://other.example/"}), "leads away"),
    ],
    ids=range(8),
)
def test_a_later_page_that_fails_gives_no_partial_thread(site, answer, complaint):
    site.answers = {TOPIC: phpbb(ONE, following=LATER), LATER: answer}
    with pytest.raises(ModbotError, match=complaint):
        site.read(TOPIC)


@pytest.mark.parametrize("status", [403, 503])
def test_a_bot_challenge_is_named(site, status):
    site.answers = {"/t": httpx.Response(status, html="<title>Just a moment...</title>")}
    with pytest.raises(InputError, match="bot challenge"):
        site.read("/t")


def test_a_members_topic_asks_for_a_login_and_shows_no_session_id(site):
    site.answers = {TOPIC + "&sid=secret": LOGIN}
    with pytest.raises(InputError, match="MODBOT_USERNAME") as raised:
        site.read(TOPIC + "&sid=secret")
    assert "secret" not in str(raised.value)


def test_the_login_is_used_only_where_a_guest_is_refused(site, monkeypatch, tmp_path):
    logins = []

    def board(url, username, password, clock):
        logins.append((username, password))
        reading = SimpleNamespace(posts=[Post("9", "Ann", "")])
        return SimpleNamespace(read=lambda topic, cursor: reading, close=lambda: None)

    monkeypatch.setattr("modbot.forums.phpbb.PhpBB", board)
    monkeypatch.setenv("MODBOT_USERNAME", "Marge")
    (tmp_path / "password").write_text("pw\n")
    monkeypatch.delenv("MODBOT_PASSWORD", raising=False)
    monkeypatch.setenv("MODBOT_PASSWORD_FILE", str(tmp_path / "password"))
    site.answers = {TOPIC: [phpbb(ONE), LOGIN]}
    assert (site.read(TOPIC), logins) == (["1"], [])
    assert (site.read(TOPIC), logins) == (["9"], [("Marge", "pw")])


def test_a_reddit_address_goes_to_reddit(site, monkeypatch):
    posts = [Post("k2", "Ann", "")]
    monkeypatch.setattr("modbot.forums.reddit.read_url", lambda url, clock: posts)
    thread = fetch_thread("https://www.reddit.com/r/x/comments/abc/day_1/", site.clock)
    assert thread.posts == posts
    assert thread.links == {"k2": "https://www.reddit.com/comments/abc/_/k2/"}


@pytest.mark.parametrize("url", ["https://", "http://[x", "https://forum.example:port/"])
def test_a_malformed_address_is_the_users_mistake(site, url):
    with pytest.raises(InputError, match="not a valid address"):
        fetch_thread(url, site.clock)
