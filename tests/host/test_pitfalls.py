"""Faults that other Mafia bots shipped, each reduced to its input.

A thread with no pager is in tests/parsers/pages, and a count as of a post in tests/web.
"""

import re

from modbot.forums.protocol import RejectedError
from modbot.gamefile.settings import Rules
from tests.host.faulty_forum import Faults
from tests.host.harness import NAMES


def test_with_eight_alive_every_message_says_five(night):
    night.deadline()
    night.vote("Eve", "Ann")
    night.count()
    assert re.findall(r"With 8 alive, a majority is (\d)", "\n".join(night.posts())) == ["5", "5"]


def test_the_threshold_announced_is_the_one_applied_when_a_player_cannot_vote(day):
    day.send("Ivy", "replace out")
    day.vote("Eve", "Ivy", "Ann", "Bob", "Cal", "Dee")
    assert "a majority is 5" in day.count()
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


def test_only_the_later_night_target_stands(night):
    night.send("Bob", "kill Eve")
    night.send("Bob", "kill Fay")
    night.deadline()
    assert ("Eve" in night.living, "Fay" in night.living) == (True, False)


def test_a_quoted_or_spoilered_vote_changes_nothing(day):
    day.vote("Eve", "Ann")
    day.say("Ann", "[quote=Bob][b]LYNCH Cal[/b][/quote] [spoiler][b]LYNCH Dee[/b][/spoiler]")
    assert "Eve (1): Ann" in day.count()


def test_a_vote_for_a_replaced_player_counts_on_the_seat(day):
    day.mod("replace Bob with Ned")
    day.vote("Bob", "Ann")
    assert "Ned (1): Ann" in day.count()


def test_the_dead_are_out_of_the_living_and_the_threshold(day):
    day.mod("modkill Ivy\nmodkill Hal")
    text = day.count()
    assert "With 7 alive, a majority is 4" in text
    assert "Ivy" not in text


def test_the_count_goes_on_past_a_deleted_post(day):
    day.board.delete("Ann", day.say("Ann", "oops"))
    day.vote("Eve", "Bob")
    assert "Eve (1): Bob" in day.count()


def test_a_player_posting_the_hosts_words_is_ignored(day):
    day.say("Bob", day.board.posts(day.thread)[-1].text.replace("Ivy", "").replace("LYNCH", ""))
    assert "Not voting (9)" in day.count()
    assert not day.state.unknown_posts


def test_markup_in_a_vote_is_echoed_as_text(day):
    day.say("Ann", "[b]VOTE: [zz]<i>x[/b]")
    day.count()
    post = day.board.posts(day.thread)[-1]
    assert "[\u200bzz]" in post.text
    assert "&lt;i&gt;x" in post.html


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


def test_a_newcomer_gets_a_fresh_role_message(day):
    day.mod("replace Bob with Ned")
    assert "Mafia Goon" in day.told("Ned")
    assert "Dee" in day.told("Ned")


def test_a_hammer_at_the_deadline_ends_the_day_once(day):
    day.vote("Eve", "Ann", "Bob", "Cal", "Dee")
    day.clock.sleep((day.state.stage.deadline - day.clock.now()).total_seconds() - 1)
    day.vote("Eve", "Fay")
    day.poll()
    assert (day.phase, "Eve" in day.living) == ("night 1", False)
    assert sum("Final vote count" in post for post in day.posts()) == 1


def test_a_vote_sent_privately_does_not_count(day):
    assert "only in the thread" in day.send("Ann", "[b]LYNCH Eve[/b]")
    assert "Not voting (9)" in day.count()


def test_removing_a_player_who_acted_neither_ends_nor_hangs_the_night(harness):
    night = harness(rules=Rules(early_night=True)).begin()
    night.lynch("Ivy")
    for name in night.living[:-1]:
        night.send(name, "END NIGHT")
    night.send("Ann", "protect Cal")
    night.mod("modkill Ann")
    assert night.phase == "night 1"
    night.deadline()
    assert night.phase == "day 2"


def test_a_recruit_who_brings_the_win_is_a_winner(harness):
    game = harness(
        setup="random-any", deal=dict.fromkeys(NAMES[:5], "Citizen") | {"Ann": "Cultist"}
    )
    game.begin().lynch("Eve")
    game.send("Ann", "recruit Bob")
    game.deadline()
    game.deadline()
    game.send("Ann", "recruit Cal")
    game.deadline()
    assert "Winners: Ann, Bob and Cal" in game.last_post()


def test_the_last_evil_player_leaving_ends_the_game_properly(harness):
    for at_night in (False, True):
        game = harness().begin()
        if at_night:
            game.deadline()
        game.mod("modkill Bob\nmodkill Dee")
        assert "Game over" in game.last_post()
        assert not game.locked


def test_a_block_expires(harness):
    roles = {"Ann": "Cop", "Bob": "Roleblocker"}
    game = harness(deal=dict.fromkeys(NAMES[:6], "Vanilla Townie") | roles).begin()
    for block in ("block Ann", "pass"):
        game.deadline()
        game.send("Bob", block)
        game.send("Ann", "check Bob")
        game.deadline()
        assert ("Bob is Scum" in game.told("Ann")) == (block == "pass")


def test_a_watcher_sees_one_killer_when_several_chose_the_victim(harness):
    roles = {"Ann": "Watcher", "Bob": "Goon", "Cal": "Goon"}
    game = harness(deal=dict.fromkeys(NAMES[:7], "Vanilla Townie") | roles).begin()
    game.deadline()
    for name, order in (("Bob", "kill Eve"), ("Cal", "kill Eve"), ("Ann", "watch Eve")):
        game.send(name, order)
    game.deadline()
    assert "Cal" in game.inbox("Ann")[-1]
    assert "Bob" not in game.inbox("Ann")[-1]


def test_two_sign_ups_in_one_second_are_both_kept(harness):
    game = harness(setup="jk9pp", players=(), signups=13)
    game.poll()
    game.board.post("Ned", game.thread, "/in")
    game.say("Olga", "/in")
    assert "1 · Ned\n2 · Olga" in game.posts()[0]


def test_a_player_who_refuses_messages_is_told_another_way(harness):
    faults = Faults()
    faults.refuses["Ann"] = RejectedError("they accept no messages from strangers")
    game = harness(forum=faults)
    game.poll(4)
    assert any("Ann: I could not send you your role" in post for post in game.posts())
    assert "Stuck: a private message to Ann" in game.told("Mod")
