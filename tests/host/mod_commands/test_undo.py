"""`undo` takes back the end of a stage."""

from datetime import timedelta

import pytest

from modbot.forums.protocol import NeedsHumanError
from tests.host.harness import NAMES


def test_the_day_gets_back_the_time_that_it_had_left(day):
    day.wait(hours=30)
    *_, hammer = day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
    day.wait(hours=20)
    day.mod(f"undo\nvoid {hammer}\nresume")
    assert round((day.state.stage.deadline - day.clock.now()) / timedelta(hours=1)) == 18


def test_a_post_made_meanwhile_is_innocent_and_penalties_are_struck_out(night):
    night.deadline()
    night.board.message("Mod", "ModBot", "undo")
    night.clock.sleep(5)
    night.say("Eve", "Good morning")
    night.mod("order Ann: protect Cal\nresume")
    assert not night.state.violations
    assert "Warnings: none" in night.send("Ann", "status")
    assert night.send("Cal", "status").count("no order on night 1") == 1


def test_a_wrong_hammer_is_taken_back(day):
    *_, hammer = day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
    day.mod("undo")
    day.restart()
    assert (day.phase, day.locked, "Eve" in day.living) == ("day 1", True, True)
    day.mod(f"void {hammer}\nresume")
    assert not day.locked
    day.say("Eve", "I live")
    assert "Eve (4)" in day.count()
    assert not day.state.violations


def test_a_night_is_resolved_again_with_a_lost_order(night):
    night.send("Bob", "kill Eve")
    night.deadline()
    night.mod("undo\norder Ann: protect Eve\nresume")
    assert (night.phase, "Eve" in night.living, night.locked) == ("day 2", True, False)


def test_players_are_told_which_orders_results_and_warnings_are_void(night):
    night.send("Bob", "kill Eve")
    night.mod("undo")
    assert all("KILL Eve no longer stands" in night.inbox(name)[-1] for name in ("Bob", "Dee"))
    assert "You are alive again" in night.inbox("Ivy")[-1]
    assert "taken back" not in night.told("Eve")
    night.mod("resume")
    night.send("Cal", "check Bob")
    night.deadline()
    result = night.inbox("Cal")[-1].splitlines()[-1]
    night.mod("undo")
    assert f"since then is void:\n• {result}" in night.inbox("Cal")[-1]
    assert "warning for no order on night 1 is struck out" in night.inbox("Ann")[-1]


class TestRecruit:
    @pytest.fixture
    def night(self, harness, faults):
        cards = ("Cultist", "Mafia Member", *["Citizen"] * 5)
        game = harness(setup="random-any", deal=dict(zip(NAMES, cards, strict=False)), forum=faults)
        game.begin().lynch("Gus")
        game.send("Ann", "recruit Dee")
        return game

    def test_a_recruit_is_given_their_old_role_back(self, night):
        night.deadline()
        night.mod("undo")
        assert "Citizen" in night.inbox("Dee")[-1].partition("Your role is this again")[2]

    def test_a_recruit_who_was_never_told_learns_nothing(self, night, faults):
        before = night.inbox("Dee")
        faults.before["reply"] = [NeedsHumanError("no right to post")]
        night.deadline()
        night.mod("undo")
        assert night.phase == "night 1"
        assert night.inbox("Dee") == before


def test_what_stays_true_still_goes_out(night, faults):
    faults.flood = 600
    night.mod("announce First.")
    night.send("Bob", "CHAT Who next?")
    night.mod("replace Cal with Ned\nannounce Mind the deadline.")
    night.mod("undo")
    faults.flood = 0
    night.wait(minutes=11)
    assert any(post.startswith("Ned replaces Cal") for post in night.posts())
    assert "From the moderator: Mind the deadline." in night.posts()
    assert "Who next?" in night.told("Dee")
    assert "Town Cop" in night.told("Ned")


def test_the_day_goes_on_in_its_own_thread_and_the_index_forgets_the_night(harness):
    day = harness(thread_per_phase=True).begin()
    thread = day.thread
    *_, hammer = day.vote("Eve", "Ann", "Bob", "Cal", "Dee", "Fay")
    night = day.thread
    day.mod(f"undo\nvoid {hammer}\nresume")
    day.restart()
    assert (day.thread, day.locked, day.board.is_locked(night)) == (thread, False, True)
    assert "Night 1" not in day.posts()[0]
    day.vote("Eve", "Gus")
    assert day.phase == "night 1"


def test_an_order_sent_ahead_is_given_again_without_a_word_of_its_loss(day):
    day.send("Cal", "N1: check Bob")
    day.lynch("Ivy")
    day.mod("undo\nresume")
    assert "no longer stands" not in day.told("Cal")
    assert day.state.engine.standing(2)


def test_undo_works_while_word_of_a_teammates_order_has_yet_to_go_out(night):
    night.board.message("Dee", "ModBot", "kill Eve")
    assert "back at the end of day 1" in night.mod("undo")
    assert "has ordered" not in night.told("Bob")
