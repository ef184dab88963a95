"""Which posts count as votes, and for whom."""

import re
from dataclasses import replace

from tests.host.faulty_forum import Faults


def test_votes_after_the_hammer_do_nothing_and_accuse_nobody(day):
    for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
        day.board.post(voter, day.thread, "[b]LYNCH Bob[/b]")
    day.board.post("Gus", day.thread, "[b]UNVOTE[/b]")
    day.poll()
    assert "Bob" not in day.living
    assert "the majority had already been reached" in day.last_post()
    assert not day.state.violations


def test_a_renamed_player_is_voted_by_either_name(day, faults):
    def rename(reading):
        posts = [replace(p, author="Bobby") if p.author == "Ann" else p for p in reading.posts]
        return replace(reading, posts=posts)

    faults.alter["read"] = rename
    day.say("Ann", "New name, same me")
    day.vote("Bobby", "Cal")
    day.vote("Ann", "Dee")
    assert "Bobby (2): Cal, Dee" in day.count()


def test_the_threshold_announced_is_the_one_applied_when_a_player_cannot_vote(day):
    day.send("Ivy", "replace out")
    day.vote("Eve", "Ivy", "Ann", "Bob", "Cal", "Dee")
    assert "it takes 5" in day.count()
    assert day.phase == "day 1"
    day.vote("Eve", "Fay")
    assert day.phase == "night 1"


def test_a_vote_for_nobody_and_one_for_a_player_both_count(day):
    day.say("Ann", "[b]VOTE: no elimination[/b]")
    day.vote("Cal", "Bob")
    assert re.search(r"Cal \(1\): Bob.*\nNo lynch \(1\): Ann", day.count())


def test_a_vote_with_no_name_gets_an_error_and_the_bot_goes_on(day):
    day.say("Ann", "[b]VOTE:[/b]")
    assert "it names nobody" in day.count()


def test_a_quoted_or_spoilered_vote_changes_nothing(day):
    day.vote("Eve", "Ann")
    day.say("Ann", "[quote=Bob][b]LYNCH Cal[/b][/quote] [spoiler][b]LYNCH Dee[/b][/spoiler]")
    assert "Eve (1): Ann" in day.count()


def test_a_vote_for_a_replaced_player_counts_on_the_seat(day):
    day.mod("replace Bob with Ned")
    day.vote("Bob", "Ann")
    assert "Ned (1): Ann" in day.count()


def test_the_count_goes_on_past_a_deleted_post(day):
    day.board.delete("Ann", day.say("Ann", "oops"))
    day.vote("Eve", "Bob")
    assert "Eve (1): Bob" in day.count()


def test_a_player_posting_the_hosts_words_is_ignored(day):
    day.say("Bob", day.board.posts(day.thread)[-1].text.replace("Ivy", "").replace("LYNCH", ""))
    assert "Not voting (9)" in day.count()
    assert not day.state.unknown_posts


def test_a_vote_that_lands_while_a_count_is_posted_survives(harness):
    faults = Faults()
    day = harness(forum=faults).begin()
    faults.pace = lambda: day.board.post("Bob", day.thread, "[b]LYNCH Eve[/b]")
    day.say("Ann", "[b]VOTECOUNT[/b]")
    del faults.pace
    assert "Eve (1): Bob" in day.count()


def test_a_vote_after_the_deadline_and_before_the_lock_does_not_count(day):
    day.vote("Eve", "Ann", "Bob", "Cal", "Dee")
    day.clock.sleep(49 * 3600)
    day.vote("Eve", "Fay")
    assert (day.phase, "Eve" in day.living) == ("night 1", True)
    assert "it came too late" in day.last_post()


def test_a_vote_sent_privately_does_not_count(day):
    assert "only in the thread" in day.send("Ann", "[b]LYNCH Eve[/b]")
    assert "Not voting (9)" in day.count()
