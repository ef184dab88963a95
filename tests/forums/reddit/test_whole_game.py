"""Whole games through the daemon and PRAW, against the stand-in."""

import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest

from modbot.clock import WallClock
from tests.forums.reddit.club import RedditClub, plain
from tests.forums.reddit.stand_in import serving
from tests.forums.reddit.world import SUBREDDIT
from tests.host.table import CAST

LISTING = f"GET r/{SUBREDDIT}/comments"


@pytest.fixture
def open_club(reddit, tmp_path):
    with ExitStack() as stack:
        yield lambda **changes: stack.enter_context(
            closing(RedditClub(reddit, tmp_path / "data", **changes))
        )


@pytest.fixture
def club(open_club):
    return open_club().begin()


def chatter(club, comments):
    """In another thread of the subreddit, whose listing the game shares."""
    lounge = club.world.submit("Ned", "Lounge", "Talk here.")
    for _ in range(comments):
        club.world.post("Ned", lounge, "Nice weather.")


def first_day(club):
    """Votes behind a second page of the listing, then behind `more` stubs, lynch Bob."""
    reddit = club.reddit
    club.vote("Bob", "Ann", "Cal")
    chatter(club, 150)
    club.poll()
    assert "Bob (2): Ann, Cal" in plain(club.pinned.text)

    reddit.tree_size, reddit.tree_depth = 5, 3
    parent = None
    for _ in range(7):
        parent = club.say("Dee", "And another thing.", parent=parent)
    club.say("Eve", "**VOTE: Bob**", parent=parent)
    club.vote("Bob", "Fay")
    for _ in range(8):
        club.say("Ivy", "Hmm.")
    chatter(club, 1050)
    reddit.requests.clear()
    club.poll()
    assert "POST api/morechildren" in reddit.requests
    assert "Bob (4): Ann, Cal, Eve, Fay" in plain(club.pinned.text)

    reddit.fail("api/comment", 502, landed=True)
    club.vote("Bob", "Gus")
    club.settle()


@pytest.mark.parametrize("thread_per_phase", [True, False])
def test_a_game_through_reddits_faults_doubles_no_comment_and_loses_no_vote(
    open_club, reddit, thread_per_phase
):
    reddit.fail("api/submit", 502, landed=True)
    club = open_club(thread_per_phase=thread_per_phase)
    club.settle()
    club.begin()
    first_day(club)
    assert club.thread.locked

    reddit.fail("api/compose", 502, landed=True)
    club.send("Dee", "kill Eve")
    club.send("Cal", "Hi!\ncheck u/Dee")
    club.send("Ann", "protect Cal")
    club.restart()
    reddit.throttle("api/submit" if thread_per_phase else "api/comment", "9 minutes")
    club.deadline()
    assert club.thread.locked
    club.settle()

    reddit.fail("r/", 429, headers={"retry-after": "30"})
    club.vote("Dee", "Ann", "Cal", "Fay", "Gus")
    club.settle()

    assert reddit.faults == []
    assert club.daemon.finished
    posts = club.public()
    unsigned = [one.text.rpartition("^(ref")[0] for one in (*club.threads, *club.comments())]
    assert len(unsigned) == len(set(unsigned))
    assert len(club.threads) == (4 if thread_per_phase else 1)
    assert any(
        "Bob (5): Ann, Cal, Eve, Fay, Gus" in post and "Mafia Goon" in post for post in posts
    )
    (last,) = (post for post in posts if "Game over" in post)
    assert "Dee (4): Ann, Cal, Fay, Gus" in last
    assert "Cal: Town Cop · won" in last
    assert club.told("Dee").count("Understood: KILL Eve") == 1
    assert "Dee" in club.told("Cal").partition("Night 1")[2]


def test_each_phase_has_a_submission_that_the_last_links_to_and_is_locked_behind(club):
    club.vote("Bob", "Ann", "Cal", "Eve", "Fay", "Gus")
    club.poll()
    club.deadline()
    titles = [thread.title.partition(" | ")[2] for thread in club.threads]
    assert titles[1:] == ["Day 1", "Night 1", "Day 2"]
    assert [thread.locked for thread in club.threads] == [True, True, True, False]
    for old, new in zip(club.threads, club.threads[1:], strict=False):
        assert f"/comments/{new.id}/" in club.comments(old)[-1].text
        assert f"/comments/{new.id}/" in club.threads[0].text


def test_the_count_is_one_stickied_comment_and_the_final_one_is_new(club):
    day, pinned = club.thread, club.pinned
    for votes, voter in enumerate(("Ann", "Cal", "Eve"), 1):
        club.vote("Bob", voter)
        club.say("Hal", "**VOTECOUNT**")
        club.poll()
        assert club.comments(day) == [pinned]
        assert f"Bob ({votes})" in plain(pinned.text)
    club.vote("Bob", "Fay", "Gus")
    club.poll()
    final = club.comments(day)[1]
    assert (pinned.stickied, final.stickied) == (True, False)
    assert "Bob (5)" in plain(pinned.text)
    assert "Bob (5)" in plain(final.text)


def test_nobody_is_sent_a_role_before_writing_to_the_bot(open_club):
    club = open_club()
    club.settle()
    assert not any(club.told(name) for name in CAST)
    assert any("once you have written to ModBot" in post for post in club.public())
    club.send("Ann", "Hello")
    assert [name for name in CAST if club.told(name)] == ["Ann"]
    assert "Town Doctor" in club.told("Ann")


def test_a_replacement_is_asked_in_the_thread_to_write_first(club):
    club.say("Ned", "/in")
    club.send("Eve", "REPLACE OUT")
    assert sum("Ned: you are in the queue" in post for post in club.public()) == 1
    assert club.told("Ned") == ""
    club.send("Ned", "Hello")
    assert "A seat is free" in club.told("Ned")
    club.send("Ned", "accept")
    assert "You take over Eve's seat" in club.told("Ned")


def test_deleted_text_leaves_the_store_and_its_vote_stays(club):
    def stored():
        return b"".join(file.read_bytes() for file in club.data.iterdir())

    comment = club.say("Ann", "**VOTE: Bob**\n\n**@mod** My cat is called Marmalade.")
    club.poll()
    club.world.edit("Ann", club.thread.id, comment, "I live in Tuktoyaktuk.")
    club.poll()
    assert "Ann calls for you in the thread" in club.told("Mod")
    assert b"Marmalade" in stored()
    assert b"Tuktoyaktuk" in stored()

    club.world.delete("Ann", club.thread.id, comment)
    club.poll()
    assert b"Marmalade" not in stored()
    assert b"Tuktoyaktuk" not in stored()
    club.restart()
    club.vote("Bob", "Cal")
    club.poll()
    count = plain(club.pinned.text)
    assert "Bob (2): Ann, Cal" in count
    assert "Ann's post was edited" in count
    assert "Ann's post was deleted" in count


def test_a_removal_by_the_subreddits_staff_earns_no_warning(club):
    (comment,) = club.vote("Bob", "Ann")
    club.poll()
    before = club.told("Ann")
    club.world.comments[comment].removed_by = "Olga"
    club.poll()
    assert club.told("Ann") == before
    assert "Ann's post was removed by the forum's staff" in club.told("Mod")
    assert "Bob (1): Ann" in plain(club.pinned.text)
    assert "Ann's post" not in plain(club.pinned.text)


def test_a_refused_role_message_is_told_in_the_thread(open_club):
    club = open_club()
    club.world.account("Cal").accept_pms = False
    club.poll()
    club.all_send("Hello")
    assert sum("Cal: I could not send you your role" in post for post in club.public()) == 1
    assert "a private message to Cal" in club.told("Mod")

    club.world.account("Cal").accept_pms = True
    club.send("Mod", "retry all")
    assert "Town Cop" in club.told("Cal")


def test_a_later_refusal_reaches_the_moderator_alone(club):
    club.deadline()
    club.send("Cal", "CHECK Bob")
    club.world.account("Cal").accept_pms = False
    club.deadline()
    club.settle()
    assert "a private message to Cal" in club.told("Mod")
    assert "Day 2" in club.thread.title
    others = [club.told(name) for name in CAST]
    assert not any("could not send" in text or "Stuck" in text for text in club.public() + others)


def test_a_quiet_poll_of_5000_comments_costs_at_most_three_requests(open_club, reddit):
    club = open_club(thread_per_phase=False).begin()
    club.vote("Bob", "Ann")
    for _ in range(5000):
        club.world.post("Mod", club.thread.id, "Order, order.")
    club.poll()
    assert "Bob (1): Ann" in plain(club.pinned.text)
    for gap in (timedelta(minutes=1), timedelta(minutes=1), timedelta(hours=1)):
        reddit.requests.clear()
        club.poll(1, gap)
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
        assert any("Sample role messages" in one.text for one in reddit.world.comments.values())
