import logging

import pytest

from modbot.forums.protocol import NeedsHumanError, RejectedError, Throttled, Unreachable
from modbot.forums.reddit import Reddit
from tests.forums.reddit.leg import START
from tests.forums.reddit.world import BOT, SUBREDDIT

COUNT = "No votes.\n\n^(ref H4XN8TRB)"


@pytest.mark.parametrize("status", [408, 500, 502, 503, 504, 520, None, 200])
def test_a_reply_whose_answer_is_lost_lands_once_and_is_found(reddit, world, forum, thread, status):
    reddit.fail("api/comment", status, landed=True)
    with pytest.raises(Unreachable):
        forum.reply(thread, COUNT, pin=True)
    assert reddit.requests == ["POST api/comment"]
    found = forum.find_reply(thread, "H4XN8TRB", START)
    assert [(c.id, c.stickied) for c in world.comments.values()] == [(found.post, True)]


def test_a_thread_whose_answer_is_lost_lands_once_and_is_found(reddit, world, forum):
    reddit.fail("api/submit", 502, landed=True)
    with pytest.raises(Unreachable):
        forum.start_thread(f"r/{SUBREDDIT}", "Day 1", COUNT)
    assert list(world.submissions) == [forum.find_thread("forummafia", "H4XN8TRB").thread]


def test_a_lost_reply_is_given_a_minute_to_show(reddit, forum, thread, clock):
    reddit.fail("api/comment", 502)
    with pytest.raises(Unreachable):
        forum.reply(thread, COUNT)
    with pytest.raises(Throttled) as pause:
        forum.find_reply(thread, "H4XN8TRB", START)
    clock.sleep(pause.value.seconds)
    assert forum.find_reply(thread, "H4XN8TRB", START) is None


def test_after_a_restart_a_reply_is_found_though_the_history_lags(reddit, forum, thread, clock):
    reddit.listing_lag = 300
    posted = forum.reply(thread, COUNT)
    assert Reddit(BOT, clock).find_reply(thread, "H4XN8TRB", START) == posted


def test_a_reply_is_found_behind_pages_of_others(reddit, world, forum, thread):
    posted = forum.reply(thread, COUNT)
    for _ in range(250):
        world.post(BOT, thread, "Later.")
    assert forum.find_reply(thread, "H4XN8TRB", START) == posted


def test_a_reply_accepted_without_an_id_is_found(reddit, world, forum, thread):
    reddit.replies_unseen = True
    with pytest.raises(Unreachable):
        forum.reply(thread, COUNT)
    assert list(world.comments) == [forum.find_reply(thread, "H4XN8TRB", START).post]


def test_a_reply_accepted_and_never_shown_is_not_reported_missing(reddit, world, forum, thread):
    reddit.replies_unseen = True
    with pytest.raises(Unreachable):
        forum.reply(thread, COUNT)
    world.comments.clear()
    world.clock.sleep(3600)
    with pytest.raises(NeedsHumanError, match="does not show it"):
        forum.find_reply(thread, "H4XN8TRB", START)


@pytest.mark.parametrize("status", [403, 502, None])
def test_a_failed_pin_keeps_the_comment_and_is_made_good(reddit, world, forum, thread, status):
    reddit.fail("api/distinguish", status)
    posted = forum.reply(thread, COUNT, pin=True)
    [comment] = world.comments.values()
    assert (comment.id, comment.stickied) == (posted.post, False)
    forum.edit(thread, posted.post, "One vote.")
    assert (comment.text, comment.stickied) == ("One vote.", True)


@pytest.mark.parametrize(
    ("wait", "seconds"),
    [
        ("9 minutes", 541),
        ("1 minute", 61),
        ("2 seconds", 3),
        ("500 milliseconds", 1.5),
        ("a bit", 60),
    ],
)
def test_ratelimit_is_a_pause_and_not_a_retry(reddit, world, forum, thread, wait, seconds):
    reddit.throttle("api/comment", wait)
    with pytest.raises(Throttled) as pause:
        forum.reply(thread, COUNT)
    assert (pause.value.seconds, len(reddit.requests), world.comments) == (seconds, 1, {})


def test_a_429_stops_requests_for_as_long_as_it_says(reddit, forum, thread, clock):
    reddit.fail("api/comment", 429, headers={"retry-after": "30"})
    for expected in (31, 21, 11):
        with pytest.raises(Throttled) as pause:
            forum.reply(thread, COUNT)
        assert pause.value.seconds == expected
        clock.sleep(10)
    assert len(reddit.requests) == 1
    clock.sleep(1)
    assert forum.reply(thread, COUNT).thread == thread


def test_a_spent_allowance_is_a_pause_and_not_a_sleep(reddit, world, forum, thread, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: pytest.fail(f"PRAW slept for {seconds}"))
    reddit.allowance = 3
    forum.reply(thread, "One.")
    forum.reply(thread, "Two.")
    with pytest.raises(Throttled) as pause:
        forum.reply(thread, "Three.")
    assert (pause.value.seconds, len(reddit.requests), len(world.comments)) == (601, 2, 2)


def test_an_expired_token_is_renewed_and_the_reply_lands_once(reddit, world, forum, thread):
    reddit.token = "the-next-token"
    forum.reply(thread, COUNT)
    assert len(world.comments) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda thread: setattr(thread, "archived", True), "archived"),
        (lambda thread: setattr(thread.subreddit, "closed", "private"), "is private"),
        (lambda thread: setattr(thread.subreddit, "closed", "banned"), "banned the subreddit"),
        (lambda thread: setattr(thread.subreddit, "closed", "quarantined"), "quarantined"),
        (lambda thread: thread.subreddit.banned.add(BOT), "not banned"),
    ],
)
def test_a_closed_door_is_named(world, forum, thread, change, message):
    change(world.submissions[thread])
    with pytest.raises(NeedsHumanError, match=message):
        forum.reply(thread, COUNT)


def test_without_moderators_rights_the_mend_is_named(world, forum, thread):
    forum.set_locked(thread, True)
    world.submissions[thread].subreddit.moderators.clear()
    with pytest.raises(NeedsHumanError, match=r"locked.*make it a moderator"):
        forum.reply(thread, COUNT)
    with pytest.raises(NeedsHumanError, match="right to manage posts"):
        forum.set_locked(thread, False)


@pytest.mark.parametrize("section", ["Nowhere", "not a subreddit"])
def test_an_unknown_subreddit_is_named(forum, section):
    with pytest.raises(NeedsHumanError, match="subreddit"):
        forum.start_thread(section, "Day 1", COUNT)


def test_a_long_title_is_cut_and_a_long_text_refused(world, forum):
    thread = forum.start_thread(SUBREDDIT, "t" * 400, COUNT).thread
    assert len(world.submissions[thread].title) == 300
    forum.reply(thread, "x" * forum.traits.longest_text)
    with pytest.raises(RejectedError, match="too long"):
        forum.reply(thread, "x" * (forum.traits.longest_text + 1))


def test_a_thread_may_be_given_by_its_address(reddit, forum, thread):
    address = f"https://www.reddit.com/r/{SUBREDDIT}/comments/{thread}/day_1/"
    posted = forum.reply(address, COUNT)
    assert forum.link(address, posted.post) == f"{reddit.url}/comments/{thread}/_/{posted.post}/"
    assert forum.link(thread, f"t3_{thread}") == f"{reddit.url}/comments/{thread}/"


def test_neither_texts_nor_tokens_reach_errors_or_logs(reddit, forum, thread, caplog):
    caplog.set_level(logging.DEBUG)
    echo = {"json": {"errors": [["NEW_RULE", "Cannot post 'Ann is the Goon'", "text"]]}}
    reddit.fail("api/comment", 200, body=echo)
    reddit.fail("api/comment", None)
    for kind in (NeedsHumanError, Unreachable):
        with pytest.raises(kind) as error:
            forum.reply(thread, "Ann is the Goon")
        logging.getLogger(__name__).error("failed", exc_info=error.value.with_traceback(None))
    assert "NEW_RULE" in caplog.text
    assert "Goon" not in caplog.text
    assert "stand-in-" not in caplog.text
