from datetime import timedelta
from urllib.parse import parse_qs

from modbot.clock import FastClock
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
