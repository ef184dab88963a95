import logging
import re

import pytest

from modbot.forums.protocol import LockedOut, NeedsHumanError, Throttled, Unreachable
from tests.forums.phpbb.board import LONG_AGO


def passwords_sent(board):
    return sum(b"password=" in request.content for request in board.wire.requests)


def test_signs_in_once_under_its_own_name(board):
    assert board.account(board.cast.bot.upper()).sign_in().name == board.cast.bot
    assert passwords_sent(board) == 1
    assert all(r.headers["User-Agent"].startswith("modbot/") for r in board.wire.requests)


def test_wrong_password_is_never_tried_again(board):
    forum = board.account(board.cast.players[0], "not-the-password")
    with pytest.raises(LockedOut, match="name or password") as refusal:
        forum.sign_in()
    sent = len(board.wire.requests)
    with pytest.raises(LockedOut):
        forum.read("1", None)
    assert forum.examine(None, None, [])[0].verdict == "problem"
    assert len(board.wire.requests) == sent
    assert "not-the-password" not in str(refusal.value)
    board.crowd.empty_inbox(board.cast.players[0])  # Signing in clears the failure.


@pytest.mark.parametrize("board", ["captcha"], indirect=True)
def test_captcha_locks_the_bot_out(board):
    with pytest.raises(LockedOut, match="captcha"):
        board.bot.sign_in()


def test_ban_locks_the_bot_out(board):
    with pytest.raises(LockedOut, match="ask its administrators"):
        board.account(board.role("banned")).sign_in()


def test_lapsed_session_is_renewed(board):
    thread = board.topic()
    board.bot.sign_in()
    board.wire.forget_session()
    assert len(board.bot.read(thread, None).posts) == 1
    assert passwords_sent(board) == 2


def test_session_lapsing_under_a_form_writes_nothing(board):
    thread = board.topic()
    board.bot.sign_in()
    board.wire.before_next_form(board.wire.forget_session)
    with pytest.raises(Throttled):
        board.bot.reply(thread, "Dawn")
    board.bot.reply(thread, "Dawn")
    assert [post.html for post in board.bot.read(thread, None).posts] == ["Welcome", "Dawn"]


def test_guest_reads_but_cannot_write(board):
    thread = board.topic()
    guest = board.account(None)
    assert [post.author for post in guest.read(thread, None).posts] == [board.cast.bot]
    with pytest.raises(NeedsHumanError, match="needs an account"):
        guest.reply(thread, "Hello")
    assert len(board.wire.requests) == 1


@pytest.mark.parametrize("board", ["closed"], indirect=True)
def test_closed_board_is_unreachable_even_for_a_moderator(board):
    plain = board.account(board.role("plain"))
    for forum in (board.bot, plain, board.account(None)):
        with pytest.raises(Unreachable, match="closed"):
            forum.read("1", None)
    with pytest.raises(Unreachable, match="closed"):
        plain.read_mail(LONG_AGO)


def test_session_id_stays_out_of_the_log(board, caplog):
    thread = board.topic()
    caplog.set_level(logging.DEBUG, "httpx")
    caplog.set_level(logging.DEBUG, "httpcore")
    board.bot.set_locked(thread, True)
    assert any("sid" in request.url.params for request in board.wire.requests)
    assert "mcp.php" in caplog.text
    assert not re.search(r"(sid|_k|confirm_key)=\w", caplog.text)


def test_finds_members_in_any_case(board):
    name = board.cast.players[0]
    assert board.bot.find_member(name.swapcase()).name == name
    assert board.bot.find_member("Nobody & Co?") is None
    assert board.bot.find_member(" ") is None
