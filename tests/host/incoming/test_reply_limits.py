"""Every message is acted on and answered, however many there are and whenever they come."""

import pytest

from modbot.gamefile.settings import Activity
from tests.host.harness import game_settings


@pytest.fixture
def day(harness):
    return harness(activity=Activity(replies_per_hour=2)).begin()


def test_a_moderator_is_answered_at_once_past_the_limit(day):
    for hours in range(1, 6):
        assert "The deadline is now" in day.mod(f"extend {hours}h")


def test_a_players_messages_past_the_limit_are_carried_out_and_answered_together(night):
    for text in ("status", "status", "CHAT Eve next?", "REPORT Cal is rude", "kill Ivy", "Why?"):
        night.send("Bob", text)
    assert "Eve next?" in night.told("Dee")
    night.wait(minutes=11)
    assert "Cal is rude" in night.told("Mod")
    assert "Why?" in night.told("Mod")
    assert "Ivy" in night.inbox("Bob")[-1]
    assert "my replies come together" in night.told("Bob")


def test_the_dead_reach_the_moderator_past_the_limit(night):
    for number in range(4):
        night.send("Ivy", f"Thought {number}")
    assert "Thought 3" in night.mod("status")


def test_the_moderator_and_the_players_are_answered_after_the_game(day):
    day.mod("winners Ann")
    assert "It will be posted" in day.mod("announce Thanks, all.")
    assert day.last_post() == "From the moderator: Thanks, all."
    assert "needs a game that is under way" in day.mod("end")
    assert "This game is over" in day.send("Bob", "Good game!")


def test_a_finished_game_is_still_named_beside_a_running_one(harness):
    both = harness(game_settings(), game_settings(id="mini-2", name="Mini 2")).begin()
    both.mod("mini-1: winners Ann")
    assert "Game over" in both.mod("mini-1: status")
    assert "Day 1" in both.mod("status")


def test_a_last_line_that_is_no_command_is_not_dropped_in_silence(day):
    reply = day.mod("extend 1h\nplease replace Bob with Ned\nMany thanks")
    assert reply.endswith("I did nothing with it: please replace Bob with Ned")
    assert day.mod("warn Ann: be civil\nto Bob").endswith("I did nothing with it: to Bob")
