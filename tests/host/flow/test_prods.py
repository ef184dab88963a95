"""Prods, V/LA and warnings for missed orders."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Activity, Rules
from tests.host.faulty_forum import Faults
from tests.host.harness import CAST

BRISK = Activity(prod_after=timedelta(hours=12), answer_within=timedelta(hours=6))


LONG_DAYS = Rules(day=timedelta(days=10))


def all_but_talk(harness, silent, hours):
    for _ in range(hours // 3):
        for name in harness.living:
            if name != silent:
                harness.board.post(name, harness.thread, "still here")
        harness.wait(hours=3)


def test_nobody_is_prodded_for_the_bots_absence(harness):
    day = harness(activity=Activity(prod_after=timedelta(hours=10))).begin()
    day.clock.sleep(30 * 3600)
    day.poll()
    day.wait(hours=8)
    assert "Prod:" not in day.told("Ann")
    day.wait(hours=4)
    assert "Prod:" in day.told("Ann")


def test_nobody_is_charged_a_missed_order_for_it(night):
    night.clock.sleep(30 * 3600)
    night.poll()
    assert night.phase == "day 2"
    assert "Replacement warning" not in night.told("Ann")


class TestActivity:
    @pytest.fixture
    def day(self, harness):
        return harness(activity=BRISK, rules=LONG_DAYS, replacements=("Ned", "Olga")).begin()

    def test_the_ladder(self, day):
        seen = []
        for hours in (9, 6, 6, 6, 6):
            all_but_talk(day, "Ann", hours)
            seen.append(day.inbox("Ann")[-1].split("\n\n")[0].split(":")[0].split(",")[0])
        assert seen == ["Understood", "Prod", "Warning", "Final warning", "Your seat is on offer"]
        assert "Prods: Ann (1)" in day.count()
        assert "Prod:" not in day.told("Bob")

    def test_the_clock_stops_at_night(self, day):
        all_but_talk(day, "Hal", 9)
        day.lynch("Ivy")
        day.deadline()
        assert "Prod:" not in day.told("Hal")
        all_but_talk(day, "Hal", 6)
        assert "Prod:" in day.told("Hal")

    @pytest.mark.parametrize("method", ["say", "send"])
    def test_the_clock_stops_during_an_absence(self, day, method):
        getattr(day, method)("Ann", "[b]V/LA until Wednesday[/b]")
        assert "V/LA: Ann until Wed 6 Jan" in day.count()
        all_but_talk(day, "Ann", 69)
        assert "Prod:" not in day.told("Ann")
        all_but_talk(day, "Ann", 6)
        assert "Prod:" in day.told("Ann")

    def test_an_absence_cannot_be_stretched_for_ever(self, day):
        day.send("Ann", "V/LA for 6 days")
        all_but_talk(day, "Ann", 48)
        assert "until Mon 11 Jan, 12:00" in day.send("Ann", "V/LA for 6 days")

    def test_an_idle_player_may_return_until_a_newcomer_accepts(self, day):
        all_but_talk(day, "Ann", 33)
        assert "A seat is free" in day.told("Ned")
        day.say("Ann", "sorry, back")
        day.send("Ned", "ACCEPT")
        assert day.living[0] == "Ann"

    def test_status_says_where_one_stands(self, day):
        all_but_talk(day, "Ann", 21)
        reply = day.send("Ann", "status")
        assert "Town Doctor" in reply
        assert "Warning: no answer to a prod" in reply
        assert "brings a final warning" in reply


def test_one_miss_warns_in_private_and_is_proposed(night):
    night.send("Bob", "kill Hal")
    night.send("Cal", "pass")
    night.wait(hours=19)
    assert [name for name in CAST if "You still owe" in night.told(name)] == ["Ann"]
    night.deadline()
    assert [name for name in CAST if "Replacement warning" in night.told(name)] == ["Ann"]
    assert "I propose replacing Ann" in night.told("Mod")
    assert "Ann" not in night.count().replace("Not voting (7): Ann", "")


def test_whoever_dies_that_night_is_told_nothing(night):
    night.send("Bob", "kill Ann")
    night.deadline()
    assert "Replacement warning" not in night.told("Ann")


def test_automatic_replacement_makes_everyone_owe(harness):
    night = harness(rules=Rules(missed_order="replace"), replacements=("Ned",)).begin()
    night.lynch("Ivy")
    for name in set(night.living) - {"Eve"}:
        night.send(name, "PASS")
    night.deadline()
    night.send("Ned", "accept")
    assert "Ned replaces Eve" in night.last_post()
    assert not any("missed" in post or "no order" in post for post in night.posts()[2:])


def test_the_thread_says_that_a_full_inbox_may_hold_a_role_back(harness):
    game = harness(forum=Faults(full_inbox_holds_pms=True))
    game.poll(3)
    for name in game.living[1:]:
        game.board.message(name, "ModBot", "confirm")
    opening, *_, roles_are_out = game.posts()
    assert "full inbox" in opening
    assert "full inbox" in roles_are_out
    game.wait_until(game.state.stage.deadline - timedelta(hours=1))
    assert "1 player has yet to confirm" in game.last_post()
    assert "full inbox" in game.last_post()
    game.deadline()
    assert "full inbox" not in game.posts()[0]
    assert "a full inbox may be holding their role back" in game.told("Mod")
