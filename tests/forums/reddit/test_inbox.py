import pytest

from modbot.forums.protocol import Member, RejectedError, Throttled, Unreachable
from parsers.body import own_text
from tests.forums.reddit.leg import START
from tests.forums.reddit.world import BOT


def texts(mail):
    return [own_text(message.html).strip() for message in mail.messages]


def unread(world):
    return [letter.text for letter in world.letters if letter.new and letter.recipient == BOT]


def test_only_messages_and_chats_are_mail_and_they_stay_unread(world, forum, thread):
    world.message("Ann", BOT, "KILL Bob")
    world.post("Bob", thread, "A reply.", parent=forum.reply(thread, "No votes.").post)
    world.post("Bob", thread, f"A mention of u/{BOT}.")
    world.message(BOT, BOT, "The bot's own side of a chat.")
    world.message(None, BOT, "A notice from the subreddit.")
    world.message("Bob", BOT, "PASS", subject="night 1")
    mail = forum.read_mail(START)
    assert texts(mail) == unread(world) == ["KILL Bob", "PASS"]
    assert [message.subject for message in mail.messages] == ["", "night 1"]
    assert mail.messages[0].sender == Member(f"t2_{world.account('Ann').id}", "Ann")


def test_each_line_of_a_message_stays_a_line(world, forum):
    world.message("Ann", BOT, "KILL Bob\n**BLOCK Cy**  \nWILL Goodbye")
    assert texts(forum.read_mail(START)) == ["KILL Bob\nBLOCK Cy\nWILL Goodbye"]


def test_older_mail_is_left_alone_and_costs_nothing(reddit, world, forum, clock):
    for _ in range(300):
        world.message("Ann", BOT, "Old.")
    clock.sleep(1.5)
    world.message("Ann", BOT, "New.")
    mail = forum.read_mail(clock.now())
    assert (texts(mail), mail.complete, len(reddit.requests)) == (["New."], True, 1)
    assert len(unread(world)) == 301


def test_a_flooded_inbox_is_not_complete_until_it_is_drained(world, forum):
    for number in range(1030):
        world.message("Ann", BOT, f"Number {number}")
    newer = forum.read_mail(START)
    assert (len(newer.messages), newer.complete) == (1000, False)
    forum.acknowledge([message.id for message in newer.messages])
    older = forum.read_mail(START)
    assert (texts(older), older.complete) == ([f"Number {number}" for number in range(30)], True)


def test_a_message_that_reddit_is_slow_to_mark_is_not_returned_again(reddit, world, forum):
    world.message("Ann", BOT, "KILL Bob")
    reddit.fail("api/read_message", 202, body={})
    forum.acknowledge([forum.read_mail(START).messages[0].id])
    assert unread(world) == ["KILL Bob"]
    assert not forum.read_mail(START).messages
    assert unread(world) == []


def test_a_message_whose_answer_is_lost_goes_once_and_can_be_looked_up(reddit, world, forum):
    world.account("Ann")
    reddit.fail("api/compose", 502, landed=True)
    with pytest.raises(Unreachable):
        forum.send(forum.find_member("u/ann"), f"{'A long name ' * 20}ref W5PJ6SDF", "You are Cop.")
    assert world.received("Ann") == ["You are Cop."]
    assert forum.was_sent("W5PJ6SDF")


def test_where_nobody_can_look_a_message_counts_as_unsent(reddit, forum):
    reddit.fail("message/sent", 302, headers={"location": "/login/"})
    assert not forum.was_sent("W5PJ6SDF")
    reddit.fail("message/sent", 503)
    with pytest.raises(Unreachable):
        forum.was_sent("W5PJ6SDF")


def test_refusals_to_deliver(reddit, world, forum):
    world.account("Ann").accept_pms = False
    ann = forum.find_member("Ann")
    with pytest.raises(RejectedError, match="settings refuse"):
        forum.send(ann, "Your role", "You are the Cop.")
    reddit.throttle("api/compose")
    with pytest.raises(Throttled):
        forum.send(ann, "Your role", "You are the Cop.")


@pytest.mark.parametrize("name", ["#ForumMafia", "/r/ForumMafia", "Ann Lee", "[deleted]", ""])
def test_what_is_no_account_is_neither_looked_up_nor_written_to(reddit, forum, name):
    assert forum.find_member(name) is None
    with pytest.raises(RejectedError):
        forum.send(Member("t2_1", name), "Your role", "You are the Cop.")
    assert not reddit.requests


def test_a_suspended_account_is_no_member(world, forum):
    world.account("Ann").suspended = True
    assert forum.find_member("Ann") is None
