"""When a vote count is posted, and what it says."""

import pytest

from modbot.forums.protocol import RejectedError, Unreachable
from modbot.gamefile.settings import Rules
from tests.host.faulty_forum import Faults
from tests.host.harness import plain


def test_a_count_shows_wagons_links_distance_idlers_and_deadline(day):
    first, second = day.vote("Eve", "Ann", "Bob")
    text = day.count()
    assert "Eve (2): Ann, Bob\n" in text
    assert "Not voting (7): Cal, Dee, Eve, Fay, Gus, Hal, Ivy" in text
    assert "Deadline: Wed 6 Jan, 12:01 UTC" in text
    source = day.board.posts(day.thread)[-1].text
    assert f"#p{first}]Ann[/url]" in source
    assert f"#p{second}]Bob[/url]" in source


def test_a_numbered_count_tops_each_page(day):
    for _ in range(2):
        while len(day.board.posts(day.thread)) % 25 != 24:
            day.board.post("Fay", day.thread, "hmm")
        day.poll()
        day.say("Fay", "the last of its page")
    posts = enumerate(plain(post.text) for post in day.board.posts(day.thread))
    counts = [(at, text.split("\n")[0]) for at, text in posts if text.startswith("Vote Count")]
    assert counts == [(25, "Vote Count 1.1"), (50, "Vote Count 1.2")]
    day.wait(hours=30)
    assert len(day.counts()) == 2


def test_counts_top_the_forums_own_pages_after_a_deletion(day, monkeypatch):
    monkeypatch.setattr("modbot.forums.practice.forum.PAGE", 15)
    day.board.delete("Fay", day.say("Fay", "oops"))
    while len(day.board.posts(day.thread)) < 35:
        day.say("Fay", "hmm")
    posts = enumerate(plain(post.text) for post in day.board.posts(day.thread))
    assert [at for at, text in posts if text.startswith("Vote Count")] == [30]


def test_counts_are_numbered_within_their_day_and_across_restarts(night):
    night.deadline()
    night.count()
    night.restart()
    assert night.count().startswith("Vote Count 2.2\n")


def test_a_wagon_near_the_hammer_is_marked(harness):
    day = harness(rules=Rules(word="eliminate")).begin()
    day.vote("Eve", "Ann", "Bob", "Cal", "Dee")
    day.vote("Ann", "Eve", "Fay", "Gus")
    text = day.count()
    assert "Eve (4): Ann, Bob, Cal, Dee · E-1\nAnn (3): Eve, Fay, Gus · E-2\n" in text
    assert "With 9 alive, it takes 5 to eliminate." in text


def test_a_post_that_is_edited_twice_is_listed_once(day):
    post = day.say("Ann", "one")
    for text in ("two", "three"):
        day.board.edit("Ann", post, text, silent=False)
        day.wait(minutes=20)
    assert day.count().count("Ann's post was edited") == 1


def test_a_changed_count_comes_daily(day):
    day.vote("Eve", "Ann")
    day.wait(hours=23)
    assert not day.counts()
    day.wait(hours=2)
    assert len(day.counts()) == 1


def test_requests_for_a_count_are_rate_limited_and_not_forgotten(day):
    for _ in range(4):
        day.say("Ann", "[b]votecount[/b]")
    assert len(day.counts()) == 1
    day.wait(minutes=16)
    assert len(day.counts()) == 2


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[b]LYNCH Ivy[/b]", "that player is dead"),
        ("[b]VOTE: Mod[/b]", "it names someone who is not playing"),
        ("[b]VOTE:[/b]", "it names nobody"),
        ("VOTE: Bob", "it is not in bold"),
    ],
)
def test_the_next_count_says_why_a_vote_did_not_count(night, text, reason):
    night.deadline()
    night.say("Ann", text)
    assert reason in night.count()
    assert reason not in night.count()


def test_the_count_does_not_quote_the_dead(night):
    night.deadline()
    night.say("Ivy", "[b]VOTE: Bob is mafia I checked him[/b]")
    assert "checked him" not in night.count()


def test_a_pinned_count_follows_deaths_and_deadlines(harness):
    day = harness(forum=Faults(pins=True)).begin()
    day.mod("modkill Ivy\nmodkill Hal\nextend 1 day")
    (pinned,) = (post for post in day.posts() if post.startswith("Vote count"))
    assert "it takes 4" in pinned
    assert "Thu 7 Jan" in pinned


def test_the_dead_are_out_of_the_living_and_the_threshold(day):
    day.mod("modkill Ivy\nmodkill Hal")
    text = day.count()
    assert "With 7 alive, it takes 4" in text
    assert "Ivy" not in text


def test_markup_in_a_vote_is_echoed_as_text(day):
    day.say("Ann", "[b]VOTE: [zz]<i>x[/b]")
    day.count()
    post = day.board.posts(day.thread)[-1]
    assert "[\u200bzz]" in post.text
    assert "&lt;i&gt;x" in post.html


def test_a_count_that_has_waited_to_be_sent_shows_the_votes_made_meanwhile(day, faults):
    day.vote("Eve", "Ann")
    faults.before["reply"] = [Unreachable("timed out")]
    day.say("Bob", "[b]VOTECOUNT[/b]")
    day.vote("Eve", "Cal")
    day.wait(minutes=1)
    [count] = day.counts()
    assert "Eve (2): Ann, Cal" in count


def test_a_count_that_has_waited_is_not_posted_in_a_pause(day, faults):
    faults.before["reply"] = [Unreachable("timed out")]
    day.say("Bob", "[b]VOTECOUNT[/b]")
    day.mod("pause")
    day.wait(hours=5)
    assert not day.counts()
    day.mod("resume")
    assert f"{day.state.stage.deadline:%H:%M} UTC" in day.counts()[0]


def test_a_count_that_the_forum_refuses_goes_out_without_its_links(day, faults):
    day.vote("Eve", "Ann")
    faults.before["reply"] = [RejectedError("too many links")]
    assert "Eve (1): Ann" in day.count()
    assert "[url" not in day.board.posts(day.thread)[-1].text
