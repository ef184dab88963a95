from datetime import timedelta
from urllib.parse import parse_qs

import httpx
import pytest

from modbot.clock import FastClock
from tests.forums.phpbb.fake_board import FakeBoard
from tests.forums.phpbb.stage import NOON, page, staged


def subjects(findings, verdict):
    return {finding.subject for finding in findings if finding.verdict == verdict}


def test_doctor_passes_a_ready_account_without_writing(board):
    thread, ann = board.topic(), board.cast.players[0]
    board.crowd.empty_inbox(board.cast.bot)
    board.bot.sign_in()
    board.wire.requests.clear()
    findings = board.bot.examine(board.cast.section, thread, [ann])
    assert subjects(findings, "problem") == set()
    assert subjects(findings, "ok") >= {"login", "locking", "message clock", "inbox", "topic"}
    assert subjects(findings, "ok") >= {"reading", "posts"}
    forms = [parse_qs(r.content.decode()) for r in board.wire.requests if r.method == "POST"]
    assert all("preview" in form and "post" not in form for form in forms)


def test_doctor_finds_what_would_break_a_game(board):
    plain, hermit, newcomer = (board.role(role) for role in ("plain", "hermit", "newcomer"))
    forum = board.account(plain)
    findings = forum.examine(board.cast.section, board.topic(plain), [hermit, newcomer, "Nobody"])
    problems = {"locking", "message clock", f"account {hermit}", "account Nobody"}
    assert subjects(findings, "problem") == problems
    assert "locking" not in subjects(findings, "ok")
    assert subjects(findings, "warning") == {f"account {newcomer}"}


def test_doctor_names_a_missing_forum_and_topic(board):
    findings = board.bot.examine("99999", "99999999", [])
    assert subjects(findings, "problem") == {"forum", "topic"}
    assert any("Set `section`" in finding.detail for finding in findings)


def test_doctor_warns_of_private_topics_and_of_settings_that_lose_orders():
    form = """<form id="postform"><input type="radio" name="topic_privacy" value="1" checked>
    <input name="autolock_time"><input type="submit" name="delete_rule[1]">
    <input type="radio" name="full_action" value="1" checked></form>"""
    with staged(lambda _: page(form), FastClock(NOON + timedelta(hours=1))) as forum:
        findings = forum.examine("2", None, [])
    assert "forum" in subjects(findings, "problem")
    warnings = [finding.subject for finding in findings if finding.verdict == "warning"]
    assert warnings == ["clock", "locking", "reading", "message rules", "message rules"]


def problems(server, private_section="90", largest_post=lambda limits: "Rules"):
    with staged(server) as forum:
        findings = forum.examine(
            "2", None, [], private_section=private_section, largest_post=largest_post
        )
    return [finding.detail for finding in findings if finding.verdict == "problem"]


def test_doctor_passes_a_topic_moderator_in_mafscum():
    board = FakeBoard(max_urls=5, max_chars=3000, max_font_size=120)
    assert problems(board, largest_post=lambda limits: "x" * limits.max_length) == []
    assert board.written == []


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"tags": ()}, '"Allow BBCode" in Post settings'),
        ({"pm_bbcode": False}, '"Allow BBCode in private messages"'),
        ({"forum_locked": True}, "forum 2 is locked"),
        ({"styles": ()}, '"Override user style"'),
        ({"topic_moderators": False}, '"Can lock topics"'),
    ],
)
def test_doctor_names_the_setting_that_would_stop_the_game(settings, cause):
    found = problems(FakeBoard(**settings))
    assert cause in found[0]
    assert len(found) == len(set(found))


def test_doctor_checks_that_the_private_section_has_private_topics():
    [problem] = problems(FakeBoard(), private_section="2")
    assert "forum 2 offers no private topics" in problem


def test_doctor_previews_the_largest_post():
    [problem] = problems(FakeBoard(max_chars=3000), largest_post=lambda _: "x" * 3001)
    assert "largest post: Der Text hat 3001 Zeichen" in problem


def on_topic_pages(change):
    """A board on which `change` is given each topic page's query and HTML, and returns others."""
    board = FakeBoard()

    def server(request):
        response = board(request)
        if not request.url.path.endswith("viewtopic.php"):
            return response
        return httpx.Response(200, html=change(request.url.params, response.text))

    return server


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _, html: html.replace("datetime", "title"), "no exact time"),
        (lambda _, html: html.replace("?u=3", "?"), "who posts"),
        (lambda query, html: html.replace("#9", "#0") if "start" in query else html, "join up"),
        (lambda query, html: html.replace("t=1", "t=7") if "p" in query else html, "by its id"),
    ],
)
def test_doctor_fails_a_style_that_the_game_could_not_read(change, cause):
    assert cause in problems(on_topic_pages(change))[-1]


def test_doctor_names_an_expired_password():
    def server(request):
        if request.url.params.get("mode") == "reg_details":
            return page("<form></form>")
        return httpx.Response(302, headers={"Location": "ucp.php?i=profile&mode=reg_details"})

    [problem] = problems(server)
    assert "password of ModBot has expired" in problem


def test_a_forums_own_password_is_named():
    with staged(lambda _: page('<form id="login_forum"></form>')) as forum:
        findings = forum.examine("2", "1", [])
    causes = {finding.subject: finding.detail for finding in findings}
    assert all("password of its own" in causes[subject] for subject in ("forum", "topic"))


@pytest.mark.parametrize("board", ["mafScum"], indirect=True)
def test_doctor_passes_mafiascum_and_learns_its_limits(board):
    section, private_section = board.cast.section, board.cast.private_section
    board.topic()
    findings = board.bot.examine(section, None, [], private_section=private_section)
    assert {finding.verdict for finding in findings} == {"ok"}
    assert subjects(findings, "ok") >= {"private forum", "locking", "reading"}
    limits = board.bot.limits(section, None)
    assert limits.max_links == 5
    assert limits.tags >= {"area", "spoiler", "countdown", "post", "url"}
