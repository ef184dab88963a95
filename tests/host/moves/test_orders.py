"""Night actions are read from PMs, answered, and count if they were sent in time."""

from dataclasses import replace
from datetime import timedelta

import pytest

from modbot.forums.protocol import NeedsHumanError, Unreachable
from tests.host.faulty_forum import Faults
from tests.host.harness import NAMES


def test_a_message_edited_after_the_deadline_is_late(harness):
    class Editing(Faults):
        def __call__(self, board, account):
            forum = super().__call__(board, account)
            read = forum.read_mail

            def read_mail(since):
                mail = read(since)
                marked = [replace(m, edited="Eve" in m.html) for m in mail.messages]
                return replace(mail, messages=marked)

            forum.read_mail = read_mail
            return forum

    night = harness(forum=Editing()).begin()
    night.lynch("Ivy")
    night.board.message("Bob", "ModBot", "kill Eve")
    night.clock.sleep(25 * 3600)
    night.poll()
    assert "Eve" in night.living


@pytest.mark.parametrize(
    "text",
    [
        "PROTECT Cal",
        "Hi mod! Tonight I'll [b]heal cal[/b], thanks",
        "[quote]PROTECT Bob[/quote]protect Cal",
    ],
)
def test_an_order_is_read_forgivingly_and_answered(night, text):
    assert "Understood: PROTECT Cal" in night.send("Ann", text)


@pytest.mark.parametrize(
    "text", ["what if I protect Cal?", "don't protect Cal", "REPORT protect Cal"]
)
def test_talk_is_never_an_order(night, text):
    night.send("Ann", text)
    assert night.state.engine.standing(0) == []
    assert text.removeprefix("REPORT ") in night.told("Mod")


def test_a_refusal_says_why_and_what_still_stands(night):
    assert night.send("Ann", "protect Cal").count("PROTECT Cal") == 1
    reply = night.send("Ann", "protect Ivy")
    assert "Refused: PROTECT Ivy" in reply
    assert "Standing tonight: PROTECT Cal" in reply


def test_an_order_sent_in_time_counts_however_late_it_is_read(night):
    night.board.message("Bob", "ModBot", "kill Eve")
    night.clock.sleep(25 * 3600)
    night.board.message("Bob", "ModBot", "kill Fay")
    night.poll()
    assert ("Eve" in night.living, "Fay" in night.living) == (False, True)
    assert "after the deadline" in night.told("Bob")


def test_only_the_later_night_target_stands(night):
    night.send("Bob", "kill Eve")
    night.send("Bob", "kill Fay")
    night.deadline()
    assert ("Eve" in night.living, "Fay" in night.living) == (True, False)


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


@pytest.mark.parametrize("inbox", ["behind", "cut off"])
def test_a_night_waits_until_the_inbox_is_read_past_its_deadline(night, faults, inbox):
    deadline = night.state.stage.deadline
    night.wait_until(deadline - timedelta(minutes=1))
    unread = {"at": night.clock.now()} if inbox == "behind" else {"complete": False}
    faults.alter["read_mail"] = lambda mail: replace(mail, messages=[], **unread)
    night.send("Bob", "kill Eve")
    night.clock.sleep(120)
    night.poll(1)
    assert night.phase == "night 1"
    del faults.alter["read_mail"]
    night.poll()
    assert (night.phase, "Eve" in night.living) == ("day 2", False)


def test_of_two_orders_read_in_one_poll_the_later_stands(night):
    night.board.message("Bob", "ModBot", "kill Eve")
    night.clock.sleep(1)
    night.send("Bob", "kill Fay")
    night.deadline()
    assert ("Eve" in night.living, "Fay" in night.living) == (True, False)


@pytest.mark.parametrize(("seconds_early", "counts"), [(1, True), (0, False)])
def test_an_order_is_late_from_the_very_second_of_the_deadline(night, seconds_early, counts):
    left = night.state.stage.deadline - night.clock.now()
    night.clock.sleep(left.total_seconds() - seconds_early)
    night.send("Bob", "kill Eve")
    assert (night.phase, "Eve" not in night.living) == ("day 2", counts)


def test_an_order_sent_before_the_night_is_announced_stands(day, faults):
    faults.before["reply"] = [NeedsHumanError("the post awaits approval")]
    day.lynch("Ivy")
    day.send("Bob", "kill Eve")
    day.mod("retry all")
    assert "Understood: KILL Eve" in day.told("Bob")
    assert day.state.engine.standing(1)


def test_an_order_counts_if_an_outage_moves_the_deadline_past_it(night, faults):
    night.wait(hours=23)
    faults.before["read"] = [Unreachable("the thread will not load")] * 99
    for _ in range(8):
        night.wait(minutes=10)
    night.send("Bob", "kill Eve")
    faults.before.clear()
    night.wait(minutes=10)
    assert "Understood: KILL Eve" in night.told("Bob")
