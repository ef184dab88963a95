import pytest

from modbot.forums.protocol import NeedsHumanError, RejectedError, Throttled
from tests.forums.phpbb.board import LONG_AGO
from tests.forums.phpbb.fake_board import FakeBoard
from tests.forums.phpbb.stage import staged


def test_starts_retitles_and_finds_a_topic(board):
    section = board.cast.section
    posted = board.bot.start_thread(
        section, "Pregame", "[b]Zoë[/b] :) http://a.example ref T4T4T4T4"
    )
    assert board.bot.find_thread(section, "T4T4T4T4") == posted
    (opening,) = board.bot.read(posted.thread, None).posts
    assert opening.html.endswith("> :) http://a.example ref T4T4T4T4")
    assert (opening.id, opening.time) == (posted.post, posted.time)

    board.bot.edit(posted.thread, posted.post, "Alive: all", title="Day 1 & more")
    assert board.crowd.title(board.cast.bot, posted.thread) == "Day 1 & more"
    assert board.bot.read(posted.thread, None).posts[0].html == "Alive: all"


def test_a_reply_is_posted_under_the_subject_that_it_is_given():
    board = FakeBoard()
    with staged(board) as forum:
        forum.reply("1", "Day 2 begins.", subject="Mini 1 | Day 2")
    assert [form["subject"] for form in board.written] == [["Mini 1 | Day 2"]]


def test_reply_passes_a_post_made_while_its_form_was_open(board):
    thread, ann = board.topic(), board.cast.players[0]
    board.bot.sign_in()
    board.wire.before_next_form(lambda: board.crowd.post(ann, thread, "First!"))
    board.bot.reply(thread, "Count")
    texts = [post.html for post in board.bot.read(thread, None).posts]
    assert texts == ["Welcome", "First!", "Count"]


def test_lock_survives_a_reply_and_an_edit(board):
    thread = board.topic()
    board.bot.set_locked(thread, True)
    board.bot.set_locked(thread, True)
    posted = board.bot.reply(thread, "Dusk")
    board.bot.edit(thread, posted.post, "Night")
    assert board.bot.read(thread, None).locked is True
    board.bot.set_locked(thread, False)
    assert board.bot.read(thread, None).locked is False


def test_missing_rights_are_obstacles(board):
    thread = board.topic()
    board.bot.set_locked(thread, True)
    plain = board.account(board.role("plain"))
    with pytest.raises(NeedsHumanError, match="Can lock topics"):
        plain.set_locked(thread, False)
    with pytest.raises(NeedsHumanError, match="cannot reply"):
        plain.reply(thread, "Dawn")
    with pytest.raises(NeedsHumanError, match="cannot edit"):
        plain.edit(thread, plain.read(thread, None).posts[0].id, "Dawn")


def test_queued_reply_is_an_obstacle_and_can_be_found(board):
    thread = board.topic()
    forum = board.account(board.role("newcomer"))
    with pytest.raises(NeedsHumanError, match="cannot post"):
        forum.reply(thread, "ref Q5Q5Q5Q5")
    assert forum.find_reply(thread, "Q5Q5Q5Q5", LONG_AGO)


def test_refused_text_is_undeliverable(board):
    thread, too_big = board.topic(), "[size=999]Dawn[/size]"
    with pytest.raises(RejectedError, match="refuses the text"):
        board.bot.reply(thread, too_big)
    with pytest.raises(RejectedError, match="refuses the text"):
        board.bot.edit(thread, board.bot.read(thread, None).posts[0].id, too_big)
    with pytest.raises(RejectedError, match="60,000"):
        board.bot.reply(thread, "x" * 60_001)


@pytest.mark.parametrize("board", ["flood"], indirect=True)
def test_flood_interval_is_shared_and_learned(board):
    ann = board.bot.find_member(board.cast.players[0])
    thread = board.topic(board.cast.players[1])
    board.bot.reply(thread, "Dawn")
    with pytest.raises(Throttled) as refusal:
        board.bot.send(ann, "Result", "Town")
    assert 5 < refusal.value.seconds < 15
    board.clock.sleep(refusal.value.seconds)
    board.bot.send(ann, "Result", "Town")

    board.wire.requests.clear()
    with pytest.raises(Throttled) as foreseen:
        board.bot.reply(thread, "Count")
    assert not board.wire.requests
    board.clock.sleep(foreseen.value.seconds)
    board.bot.reply(thread, "Count")

    with pytest.raises(Throttled):
        board.account(board.cast.bot).reply(thread, "After a restart")
