"""Whole games through the daemon and PRAW, against the stand-in."""

import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest
import requests

from modbot.clock import WallClock
from modbot.forums.protocol import NeedsHumanError
from modbot.host.state.references import without_reference
from modbot.store.backups import back_up
from tests.forums.reddit.harness import RedditHarness, plain
from tests.forums.reddit.stand_in import serving
from tests.forums.reddit.world import SUBREDDIT
from tests.host.harness import CAST

LISTING = f"GET r/{SUBREDDIT}/comments"


@pytest.fixture
def open_harness(reddit, tmp_path):
    with ExitStack() as stack:
        yield lambda **changes: stack.enter_context(
            closing(RedditHarness(reddit, tmp_path / "data", **changes))
        )


@pytest.fixture
def harness(open_harness):
    return open_harness().begin()


def chatter(harness, comments):
    """In another thread of the subreddit, whose listing the game shares."""
    lounge = harness.world.submit("Ned", "Lounge", "Talk here.")
    for _ in range(comments):
        harness.world.post("Ned", lounge, "Nice weather.")


def first_day(harness):
    """Votes behind a second page of the listing, then behind `more` stubs, lynch Bob."""
    reddit = harness.reddit
    harness.vote("Bob", "Ann", "Cal")
    chatter(harness, 150)
    harness.poll()
    assert "Bob (2): Ann, Cal" in plain(harness.pinned.text)

    reddit.tree_size, reddit.tree_depth = 5, 3
    parent = None
    for _ in range(7):
        parent = harness.say("Dee", "And another thing.", parent=parent)
    harness.say("Eve", "**VOTE: Bob**", parent=parent)
    harness.vote("Bob", "Fay")
    for _ in range(8):
        harness.say("Ivy", "Hmm.")
    chatter(harness, 1050)
    reddit.requests.clear()
    harness.poll()
    assert "POST api/morechildren" in reddit.requests
    assert "Bob (4): Ann, Cal, Eve, Fay" in plain(harness.pinned.text)

    reddit.fail("api/comment", 502, landed=True)
    harness.vote("Bob", "Gus")
    harness.settle()


@pytest.mark.parametrize("thread_per_phase", [True, False])
def test_a_game_through_reddits_faults_doubles_no_comment_and_loses_no_vote(
    open_harness, reddit, thread_per_phase
):
    reddit.fail("api/submit", 502, landed=True)
    harness = open_harness(thread_per_phase=thread_per_phase)
    harness.settle()
    harness.begin()
    first_day(harness)
    assert harness.thread.locked

    reddit.fail("api/compose", 502, landed=True)
    harness.send("Dee", "kill Eve")
    harness.send("Cal", "Hi!\ncheck u/Dee")
    harness.send("Ann", "protect Cal")
    harness.restart()
    reddit.throttle("api/submit" if thread_per_phase else "api/comment", "9 minutes")
    harness.deadline()
    assert harness.thread.locked
    harness.settle()

    reddit.fail("r/", 429, headers={"retry-after": "30"})
    harness.vote("Dee", "Ann", "Cal", "Fay", "Gus")
    harness.settle()

    assert reddit.faults == []
    assert harness.daemon.finished
    posts = harness.public()
    unsigned = [without_reference(one.text) for one in (*harness.threads, *harness.comments())]
    assert len(unsigned) == len(set(unsigned))
    assert len(harness.threads) == (4 if thread_per_phase else 1)
    assert any(
        "Bob (5): Ann, Cal, Eve, Fay, Gus" in post and "Mafia Goon" in post for post in posts
    )
    (last,) = (post for post in posts if "Game over" in post)
    assert "Dee (4): Ann, Cal, Fay, Gus" in last
    assert "Cal: Town Cop · won" in last
    assert harness.told("Dee").count("Understood: KILL Eve") == 1
    assert "Dee" in harness.told("Cal").partition("Night 1")[2]


def test_each_phase_has_a_submission_that_the_last_links_to_and_is_locked_behind(harness):
    harness.vote("Bob", "Ann", "Cal", "Eve", "Fay", "Gus")
    harness.poll()
    harness.deadline()
    titles = [thread.title.partition(" | ")[2] for thread in harness.threads]
    assert titles[1:] == ["Day 1", "Night 1", "Day 2"]
    assert [thread.locked for thread in harness.threads] == [True, True, True, False]
    for old, new in zip(harness.threads, harness.threads[1:], strict=False):
        assert f"/comments/{new.id}/" in harness.comments(old)[-1].text
        assert f"/comments/{new.id}/" in harness.threads[0].text


def test_the_count_is_one_stickied_comment_and_the_final_one_is_new(harness):
    day, pinned = harness.thread, harness.pinned
    for votes, voter in enumerate(("Ann", "Cal", "Eve"), 1):
        harness.vote("Bob", voter)
        harness.say("Hal", "**VOTECOUNT**")
        harness.poll()
        assert harness.comments(day) == [pinned]
        assert f"Bob ({votes})" in plain(pinned.text)
    harness.vote("Bob", "Fay", "Gus")
    harness.poll()
    final = harness.comments(day)[1]
    assert (pinned.stickied, final.stickied) == (True, False)
    assert "Bob (5)" in plain(pinned.text)
    assert "Bob (5)" in plain(final.text)


def test_nobody_is_sent_a_role_before_writing_to_the_bot(open_harness):
    harness = open_harness()
    harness.settle()
    assert not any(harness.told(name) for name in CAST)
    assert any("once you have written to ModBot" in post for post in harness.public())
    harness.send("Ann", "Hello")
    assert [name for name in CAST if harness.told(name)] == ["Ann"]
    assert "Town Doctor" in harness.told("Ann")


def test_a_replacement_is_asked_in_the_thread_to_write_first(harness):
    harness.say("Ned", "/in")
    harness.send("Eve", "REPLACE OUT")
    assert sum("Ned: you are in the queue" in post for post in harness.public()) == 1
    assert harness.told("Ned") == ""
    harness.send("Ned", "Hello")
    assert "A seat is free" in harness.told("Ned")
    harness.send("Ned", "accept")
    assert "You take over Eve's seat" in harness.told("Ned")


def test_deleted_text_leaves_the_store_and_its_vote_stays(harness):
    def stored():
        return b"".join(file.read_bytes() for file in harness.data.iterdir())

    comment = harness.say("Ann", "**VOTE: Bob**\n\n**@mod** My cat is called Marmalade.")
    harness.poll()
    harness.world.edit("Ann", harness.thread.id, comment, "I live in Tuktoyaktuk.")
    harness.poll()
    assert "Ann calls for you in the thread" in harness.told("Mod")
    assert b"Marmalade" in stored()
    assert b"Tuktoyaktuk" in stored()

    harness.world.delete("Ann", harness.thread.id, comment)
    harness.poll()
    assert b"Marmalade" not in stored()
    assert b"Tuktoyaktuk" not in stored()
    harness.restart()
    harness.vote("Bob", "Cal")
    harness.poll()
    count = plain(harness.pinned.text)
    assert "Bob (2): Ann, Cal" in count
    assert "Ann's post was edited" in count
    assert "Ann's post was deleted" in count


def test_a_removal_by_the_subreddits_staff_earns_no_warning(harness):
    (comment,) = harness.vote("Bob", "Ann")
    harness.poll()
    before = harness.told("Ann")
    harness.world.comments[comment].removed_by = "Olga"
    harness.poll()
    assert harness.told("Ann") == before
    assert "Ann's post was removed by the forum's staff" in harness.told("Mod")
    assert "Bob (1): Ann" in plain(harness.pinned.text)
    assert "Ann's post" not in plain(harness.pinned.text)


def test_a_refused_role_message_is_told_in_the_thread(open_harness):
    harness = open_harness()
    harness.world.account("Cal").accept_pms = False
    harness.poll()
    harness.all_send("Hello")
    assert sum("Cal: I could not send you your role" in post for post in harness.public()) == 1
    assert "a private message to Cal" in harness.told("Mod")

    harness.world.account("Cal").accept_pms = True
    harness.send("Mod", "retry all")
    assert "Town Cop" in harness.told("Cal")


def test_a_later_refusal_reaches_the_moderator_alone(harness):
    harness.deadline()
    harness.send("Cal", "CHECK Bob")
    harness.world.account("Cal").accept_pms = False
    harness.deadline()
    harness.settle()
    assert "a private message to Cal" in harness.told("Mod")
    assert "Day 2" in harness.thread.title
    others = [harness.told(name) for name in CAST]
    assert not any(
        "could not send" in text or "Stuck" in text for text in harness.public() + others
    )


def test_a_quiet_poll_of_5000_comments_costs_at_most_three_requests(open_harness, reddit):
    harness = open_harness(thread_per_phase=False).begin()
    harness.vote("Bob", "Ann")
    for _ in range(5000):
        harness.world.post("Mod", harness.thread.id, "Order, order.")
    harness.poll()
    assert "Bob (1): Ann" in plain(harness.pinned.text)
    for gap in (timedelta(minutes=1), timedelta(minutes=1), timedelta(hours=1)):
        reddit.requests.clear()
        harness.poll(1, gap)
        assert reddit.requests == ["GET message/unread", LISTING, "GET api/info"]


def test_the_starter_file_passes_doctor_and_opens_sign_ups(tmp_path):
    def modbot(*arguments):
        command = (sys.executable, "-m", "modbot", *arguments)
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    modbot("init", "--forum", "reddit")
    file = tmp_path / "game.toml"
    file.write_text(file.read_text().replace("YourSubreddit", SUBREDDIT))
    with serving(WallClock()) as reddit:
        assert "Ready to run." in modbot("doctor", "game.toml")
        assert not reddit.world.submissions
        modbot("run", "game.toml", "--once", "--data", "data")
        (thread,) = reddit.world.submissions.values()
        assert "Sign-ups are open." in thread.text
        assert any("Sample role PMs" in one.text for one in reddit.world.comments.values())


def test_a_closed_normal_posts_its_long_rules_in_parts_and_resolves_a_night(open_harness):
    deal = CAST | {"Cal": "Odd-Night Role Cop", "Dee": "Mafia Ninja"}
    harness = open_harness(setup="normal", deal=deal).begin()
    rules = "".join(harness.public())
    assert all(word in rules for word in ("Commuter (COMMUTE)", "Backup: You have it only"))
    harness.vote("Bob", "Ann", "Cal", "Eve", "Fay", "Gus")
    harness.settle()
    harness.send("Cal", "role cop Dee")
    harness.deadline()
    harness.settle()
    assert "Dee's role is Ninja." in harness.told("Cal")


@pytest.mark.parametrize("path", ["api/v1/access_token", "api/comment"])
def test_a_block_page_is_tried_again_and_blames_nobodys_rights(harness, reddit, path):
    reddit.fail(path, 403, body="<html>You've been blocked by network security.</html>")
    harness.restart()
    harness.vote("Bob", "Ann", "Cal", "Eve", "Fay", "Gus")
    harness.settle()
    assert (reddit.faults, harness.thread.title) == ([], "Mini 1 | Night 1")
    assert sum("Bob was lynched" in post for post in harness.public()) == 1
    assert "manage posts" not in harness.told("Mod")


def test_a_new_thread_that_reddit_removes_stops_the_clock_until_the_moderator_resumes(harness):
    harness.deadline()
    harness.clock.sleep(25 * 3600)
    harness.poll(1)
    day = harness.thread
    day.removed_by_category = "reddit"
    harness.poll()
    assert "Day 2" in day.title
    assert "removed the game's thread" in harness.told("Mod")
    harness.poll(1, timedelta(days=5))
    day.removed_by_category = None
    harness.send("Mod", "resume")
    stage = harness.daemon.games["mini-1"].state.stage
    assert (harness.thread, day.locked) == (day, False)
    assert stage.deadline - harness.clock.now() > timedelta(hours=47)


def test_a_vote_that_is_listed_after_the_deadline_counts_by_its_own_time(harness):
    harness.vote("Bob", "Ann", "Cal", "Eve", "Fay")
    harness.poll()
    left = harness.daemon.games["mini-1"].state.stage.deadline - harness.clock.now()
    harness.clock.sleep(left.total_seconds() - 10)
    harness.say("Gus", "**VOTE: Bob**", late=300)
    harness.poll(3)
    assert any("Bob was lynched" in post for post in harness.public())


def test_an_unvote_that_is_listed_after_the_hammer_takes_it_back(harness):
    harness.vote("Bob", "Ann", "Cal", "Eve", "Fay")
    harness.say("Ann", "**UNVOTE**", late=300)
    harness.vote("Bob", "Gus")
    harness.poll(3)
    assert "Bob (4): Cal, Eve, Fay, Gus" in plain(harness.pinned.text)
    assert "Day 1" in harness.thread.title


def test_a_socks_proxy_without_its_library_says_what_to_install(forum, reddit, monkeypatch):
    def missing(*_, **__):
        raise requests.exceptions.InvalidSchema("Missing dependencies for SOCKS support.")

    monkeypatch.setattr(requests.adapters, "SOCKSProxyManager", missing)
    for name in ("no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("all_proxy", reddit.url.replace("http", "socks5"))
    with pytest.raises(NeedsHumanError, match=r"requests\[socks\]"):
        forum.find_member("Ann")


def test_a_restored_game_finds_the_threads_that_it_made_after_the_backup(harness, tmp_path):
    back_up(harness.data, copy := tmp_path / "copy.db", harness.clock.now())
    harness.vote("Bob", "Ann", "Cal", "Eve", "Fay", "Gus")
    harness.poll()
    harness.deadline()
    harness.vote("Dee", "Ann")
    harness.poll()
    harness.daemon.close()
    copy.replace(harness.data / "modbot.db")
    harness.start()
    harness.poll(3)
    harness.send("Mod", "resume")
    harness.poll()
    state = harness.daemon.games["mini-1"].state
    assert (state.phase_label, state.public.tally.votes) == ("day 2", {0: 3})
    assert (len(harness.threads), state.paused, state.violations) == (4, False, [])
