from datetime import timedelta

import pytest

from modbot.forums.protocol import NeedsHumanError, RejectedError
from tests.forums.phpbb.board import LONG_AGO


def texts(mail):
    return [message.html for message in mail.messages]


def test_edited_message_says_so_and_a_retracted_one_is_cleared(board):
    bot, (ann, bob, *_) = board.cast.bot, board.cast.players
    board.crowd.empty_inbox(bot)
    order = board.crowd.message(ann, bot, "KILL Bob", "2021-01-01T00:00:00+00:00")
    board.crowd.edit_message(ann, order, "KILL Carol")
    board.crowd.retract(bob, board.crowd.message(bob, bot, "PROTECT Ann"))

    (message,) = board.bot.read_mail(LONG_AGO).messages
    assert (message.sender.name, message.html, message.edited) == (ann, "KILL Carol", True)
    assert message.time.year > 2021
    board.bot.acknowledge([message.id])

    board.wire.requests.clear()
    quiet = board.bot.read_mail(LONG_AGO)
    assert (quiet.messages, quiet.complete, len(board.wire.requests)) == ([], True, 1)


def test_messages_held_by_a_full_inbox_are_released(board):
    bot, ann = board.cast.bot, board.cast.players[0]
    board.crowd.empty_inbox(bot)
    for number in range(49):
        board.crowd.message(ann, bot, f"Old {number}")
    old = board.bot.read_mail(LONG_AGO)
    assert texts(old) == [f"Old {number}" for number in range(49)]
    since = old.messages[-1].time + timedelta(seconds=1)

    board.crowd.message(ann, bot, "Fits")
    assert board.bot.read_mail(since).complete
    board.crowd.message(ann, bot, "Held")
    full = board.bot.read_mail(since)
    assert (texts(full), full.complete) == (["Fits"], False)
    board.bot.acknowledge([full.messages[0].id])
    released = board.bot.read_mail(since)
    assert (texts(released), released.complete) == (["Held"], True)

    board.crowd.message(ann, bot, "Stuck")
    with pytest.raises(NeedsHumanError, match="full inbox"):
        board.bot.read_mail(released.messages[0].time + timedelta(seconds=1))
    (inbox,) = (f for f in board.bot.examine(None, None, []) if f.subject == "inbox")
    assert (inbox.verdict, inbox.detail[:4]) == ("problem", "100%")
    board.crowd.empty_inbox(bot)


def test_unreadable_message_clock_says_how_to_set_it(board):
    plain = board.role("plain")
    board.crowd.message(board.cast.players[0], plain, "PASS")
    with pytest.raises(NeedsHumanError, match=r"My date format.*letter c"):
        board.account(plain).read_mail(LONG_AGO)
    board.crowd.empty_inbox(plain)


def test_sent_message_is_found_before_and_after_delivery(board):
    ann = board.cast.players[0]
    board.crowd.empty_inbox(ann)
    board.bot.send(board.bot.find_member(ann), "Long title " * 20 + "ref S8S8S8S8", "You are :)")
    assert board.bot.was_sent("S8S8S8S8")
    assert board.crowd.received(ann) == ["You are :)"]
    assert board.bot.was_sent("S8S8S8S8")
    assert not board.bot.was_sent("N0N0N0N0")


def test_refusing_and_banned_recipients_are_undeliverable(board):
    forum = board.account(board.role("plain"))
    for name in (board.role("hermit"), board.role("banned")):
        with pytest.raises(RejectedError, match=name):
            forum.send(forum.find_member(name), "Your role", "Cop")


def test_account_that_may_not_send_is_obstructed(board):
    forum = board.account(board.role("newcomer"))
    with pytest.raises(NeedsHumanError, match="send private messages"):
        forum.send(forum.find_member(board.cast.bot), "Your role", "Cop")
