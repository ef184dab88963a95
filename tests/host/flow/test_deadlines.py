"""Deadlines start, pause and move so that no player loses time."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from modbot.forums.protocol import NeedsHumanError, Unreachable


def test_a_reminder_comes_before_the_deadline_once(day):
    day.wait(hours=42, minutes=5)
    day.restart()
    day.wait(hours=2)
    assert ["The deadline is near" in post for post in day.counts()] == [True]


def test_a_stage_runs_from_when_its_post_is_up(day):
    opened = day.board.posts(day.thread)[-1].time
    late = day.state.stage.deadline - opened - timedelta(hours=48)
    assert timedelta() <= late < timedelta(minutes=1)


def test_a_day_kept_locked_gets_its_time_back(night, faults):
    night.wait(hours=23)
    faults.after["reply"] = [Unreachable("timed out")]
    night.deadline()
    night.clock.sleep(10 * 3600)
    night.poll(3)
    assert not night.locked
    assert night.state.stage.deadline - night.clock.now() > timedelta(hours=47, minutes=58)


@pytest.mark.parametrize(("starts", "extended"), [(46, True), (2, False)])
def test_an_outage_near_the_deadline_extends_the_phase(day, faults, starts, extended):
    day.wait(hours=starts)
    deadline, faults.down = day.state.stage.deadline, True
    for _ in range(4):
        day.wait(hours=1)
    faults.down = False
    day.wait(minutes=11)
    hours = round((day.state.stage.deadline - deadline) / timedelta(hours=1))
    assert (day.phase, hours in (3, 4)) == ("day 1", extended)
    assert day.told("Mod").count("Trouble") == 1


def test_a_day_does_not_run_while_it_cannot_be_unlocked(night, faults):
    night.wait(hours=23)
    faults.after["reply"] = [Unreachable("timed out")]
    night.deadline()
    faults.before["set_locked"] = [NeedsHumanError("no right")] * 20
    night.wait(hours=70)
    assert (night.phase, night.locked) == ("day 2", True)
    faults.before.clear()
    night.wait(minutes=11)
    assert night.state.stage.deadline - night.clock.now() > timedelta(hours=47)


def test_a_thread_locked_by_hand_pauses_the_game(day):
    day.daemon.accounts[day.games[0].login].forum.set_locked(day.thread, True)
    day.poll()
    day.wait(days=3)
    assert (day.phase, day.told("Mod").count("has locked the thread")) == ("day 1", 1)
    day.mod("resume")
    assert not day.locked


def test_a_pause_stops_the_clock_from_when_it_was_sent(night):
    night.wait(hours=23)
    night.board.message("Mod", "ModBot", "pause")
    night.clock.sleep(5 * 3600)
    night.poll()
    night.mod("resume")
    assert night.phase == "night 1"


def test_a_queued_extension_lets_a_later_order_in(night):
    night.store.mod_commands.add("mini-1", "extend 12h")
    night.clock.sleep(25 * 3600)
    assert "Understood: KILL Eve" in night.send("Bob", "kill Eve")


def test_a_day_that_was_never_unlocked_does_not_end(night, faults):
    night.wait(hours=23)
    faults.after["reply"] = [Unreachable("timed out")]
    night.clock.sleep(3700)
    night.poll(1)
    night.clock.sleep(11)
    faults.before["set_locked"] = [Unreachable("timed out")]
    night.wait(seconds=20)
    night.clock.sleep(3 * 86400)
    night.poll(3)
    assert (night.phase, night.locked) == ("day 2", False)


def test_an_extension_during_a_long_pause_adds_only_its_own_length(day):
    left = day.state.stage.deadline - day.clock.now()
    day.mod("pause")
    day.wait(days=3)
    day.mod("extend 1 hour")
    day.mod("resume")
    gained = day.state.stage.deadline - day.clock.now() - left
    assert abs(gained - timedelta(hours=1)) < timedelta(minutes=3)


def test_deadlines_go_by_the_forums_clock_when_the_bots_is_wrong(harness):
    game = harness().begin()
    right = game.clock
    game.clock = SimpleNamespace(now=lambda: right.now() + timedelta(hours=3), sleep=right.sleep)
    game.restart()
    game.lynch("Ivy")
    assert game.phase == "night 1"
    left = game.state.stage.deadline - right.now()
    assert abs(left - timedelta(hours=24)) < timedelta(minutes=2)
