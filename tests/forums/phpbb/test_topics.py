import pytest

from modbot.forums.protocol import NeedsHumanError
from tests.forums.phpbb.board import LONG_AGO

MISSING = "99999999"


def ids(reading):
    return [post.id for post in reading.posts]


def test_reads_every_page_and_then_polls_with_one_request(board):
    thread, players = board.topic(), board.cast.players
    posts = [board.crowd.post(players[n % 2], thread, f"Post {n}") for n in range(12)]
    reading = board.bot.read(thread, None)
    assert ids(reading)[1:] == posts
    assert [post.staff for post in reading.posts[:2]] == [True, False]
    assert reading.locked is False

    board.clock.sleep(4)
    board.wire.requests.clear()
    quiet = board.bot.read(thread, reading.cursor)
    assert len(board.wire.requests) == 1
    assert (ids(quiet), quiet.cursor) == (posts[-1:], reading.cursor)
    assert quiet.at > reading.posts[-1].time


def test_deletions_behind_the_cursor_hide_no_new_post(board):
    thread, (ann, bob, *_) = board.topic(), board.cast.players
    old = [board.crowd.post(ann, thread, f"Post {n}") for n in range(3)]
    cursor = board.bot.read(thread, None).cursor
    for post in old[1:]:
        board.crowd.delete(board.cast.bot, thread, post, for_good=True)
    new = [board.crowd.post(bob, thread, f"Vote {n}") for n in range(3)]
    assert ids(board.bot.read(thread, cursor))[-3:] == new


def test_queued_post_is_returned_once_approved(board):
    thread, newcomer = board.topic(), board.role("newcomer")
    board.crowd.post(newcomer, thread, "[b]VOTE Bob[/b]")
    board.crowd.post(board.cast.players[0], thread, "Later")
    first = board.bot.read(thread, None)
    waiting = board.bot.read(thread, first.cursor)
    assert [post.author for post in waiting.queued] == [newcomer]
    assert newcomer not in [post.author for post in (*first.posts, *waiting.posts)]

    post = board.crowd.approve(board.cast.bot, thread, newcomer)
    approved = board.bot.read(thread, waiting.cursor)
    assert post in ids(approved)
    assert not approved.queued
    board.crowd.delete(board.cast.bot, thread, post, for_good=True)  # Keeps them a newcomer.


def test_approved_post_is_found_without_sight_of_the_queue(board):
    thread, newcomer = board.topic(), board.role("newcomer")
    forum = board.account(board.role("plain"))
    board.crowd.post(newcomer, thread, "[b]VOTE Bob[/b]")
    board.crowd.post(board.cast.players[0], thread, "Later")
    first = forum.read(thread, None)
    assert (len(first.posts), first.queued) == (2, [])

    post = board.crowd.approve(board.cast.bot, thread, newcomer)
    assert post in ids(forum.read(thread, first.cursor))
    board.crowd.delete(board.cast.bot, thread, post, for_good=True)


def test_rereading_shows_silent_and_noticed_edits(board):
    thread, (ann, bob, *_) = board.topic(), board.cast.players
    first, last = (board.crowd.post(player, thread, "Before") for player in (ann, bob))
    board.crowd.edit(ann, thread, first, "After")
    board.crowd.edit(bob, thread, last, "After")
    again = board.bot.reread(thread, [first, last])
    assert [(post.html, post.edited, post.editor) for post in again.posts[1:]] == [
        ("After", True, ann),
        ("After", False, None),
    ]
    assert (again.gone, again.covered) == ({}, 2)


def test_rereading_tells_who_deleted_a_post(board):
    thread, ann = board.topic(), board.cast.players[0]
    erased, moderated, withdrawn = (board.crowd.post(ann, thread, f"Post {n}") for n in range(3))
    board.crowd.delete(ann, thread, withdrawn)
    board.crowd.delete(board.cast.bot, thread, moderated)
    board.crowd.delete(board.cast.bot, thread, erased, for_good=True)

    again = board.bot.reread(thread, [erased, moderated, withdrawn])
    assert (again.gone, again.covered) == ({erased: "unknown"}, 1)
    again = board.bot.reread(thread, [moderated, withdrawn])
    assert (again.gone, again.covered) == ({moderated: "staff", withdrawn: "author"}, 2)
    assert len(again.posts) == 1
    assert board.account(None).reread(thread, [withdrawn]).gone == {withdrawn: "unknown"}


def test_missing_topic_is_not_a_deleted_post(board):
    with pytest.raises(NeedsHumanError, match=f"read topic {MISSING}"):
        board.bot.read(MISSING, None)
    with pytest.raises(NeedsHumanError, match=f"read topic {MISSING}"):
        board.bot.reread(MISSING, [MISSING])


def test_finds_its_reply_pages_back_and_not_a_copy(board):
    thread, ann = board.topic(), board.cast.players[0]
    own = board.crowd.post(board.cast.bot, thread, "Dusk\nref K7K7K7K7")
    for _ in range(10):
        board.crowd.post(ann, thread, "ref K7K7K7K7")
    assert board.bot.find_reply(thread, "K7K7K7K7", LONG_AGO).post == own
    assert board.bot.find_reply(thread, "M2M2M2M2", LONG_AGO) is None
