"""Seats are offered and handed over to replacements."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST, game_settings


def test_a_former_moderator_cannot_replace_in(harness):
    day = harness(moderators=("Mod", "Ned")).begin()
    day.daemon.host(game_settings())
    day.mod("replace Ann with Ned")
    assert day.living[0] == "Ann"


class TestReplacement:
    @pytest.fixture
    def day(self, harness):
        return harness(replacements=("Ned", "Olga")).begin()

    def test_the_newcomer_gets_everything_in_one_briefing_and_a_full_day(self, day):
        day.lynch("Ivy")
        day.send("Cal", "check Bob")
        day.deadline()
        day.vote("Bob", "Cal")
        day.wait(hours=40)
        day.send("Cal", "REPLACE OUT")
        briefing = day.send("Ned", "ACCEPT")
        for fact in ("Town Cop", "Night 1: Bob is Scum", "Your vote is on Bob"):
            assert fact in briefing
        assert day.state.stage.deadline - day.clock.now() > timedelta(hours=23, minutes=59)
        assert "Bob (1): Ned" in day.count()
        assert "Ned (replacing Cal)" in day.posts()[0]

    def test_the_old_account_loses_all_access(self, day):
        day.mod("replace Dee with Ned")
        day.lynch("Ivy")
        before = day.told("Dee")
        day.send("Bob", "chat new plan")
        day.send("Dee", "kill Ann\nstatus")
        assert "new plan" in day.told("Ned")
        assert day.state.engine.standing(1) == []
        assert not {"Goon", "plan"} & set(day.told("Dee").removeprefix(before).split())

    def test_nobody_who_has_seen_secrets_can_replace_in(self, day):
        day.lynch("Ivy")
        day.mod("replace Ann with Ivy")
        day.mod("replace Ann with Mod")
        assert day.living[0] == "Ann"
        assert day.told("Mod").count("cannot replace in") == 2

    def test_an_offer_moves_on_when_declined_or_ignored(self, day):
        day.send("Ann", "replace out")
        day.send("Ned", "DECLINE")
        assert "A seat is free" in day.told("Olga")
        day.wait(hours=25)
        assert "the queue is empty" in day.told("Mod")
        day.say("Pat", "/in")
        day.send("Pat", "accept")
        assert day.living[0] == "Pat"
        assert not day.state.violations

    def test_with_six_alive_the_moderator_is_asked(self, day):
        day.mod("modkill Gus\nmodkill Hal\nmodkill Ivy")
        day.send("Ann", "replace out")
        assert "so few are alive" in day.told("Mod")
        assert not day.inbox("Ned")
        day.mod("replace Ann")
        assert "A seat is free" in day.told("Ned")


def test_they_do_not_inherit_a_wish_for_dawn(harness):
    night = harness(rules=Rules(early_night=True)).begin()
    night.deadline()
    for name in night.living[:-1]:
        night.send(name, "END NIGHT")
    night.mod("replace Ann with Ned")
    night.send("Ivy", "END NIGHT")
    assert night.phase == "night 1"


def test_in_pregame_they_confirm_for_themselves(harness):
    game = harness()
    game.poll(3)
    for name in list(CAST)[1:]:
        game.send(name, "confirm")
    game.mod("replace Ann with Ned")
    assert (game.phase, "CONFIRM" in game.told("Ned")) == ("pregame", True)
    game.send("Ned", "confirm")
    assert game.phase == "day 1"


def test_an_offer_of_a_seat_that_dies_frees_them_for_the_next(harness):
    day = harness(replacements=("Ned",)).begin()
    day.send("Ivy", "replace out")
    day.lynch("Ivy")
    day.send("Ann", "replace out")
    day.send("Ned", "accept")
    assert day.living[0] == "Ned"


def test_a_replaced_player_cannot_talk_behind_a_sign_up(day):
    day.mod("replace Bob with Ned")
    day.wait(hours=1)
    day.say("Bob", "Dee is my partner. /out")
    assert [entry.event.offence for entry in day.state.violations] == ["outsider"]


def test_a_newcomer_gets_a_fresh_role_message(day):
    day.mod("replace Bob with Ned")
    assert "Mafia Goon" in day.told("Ned")
    assert "Dee" in day.told("Ned")


def test_a_reply_that_has_not_gone_out_never_reaches_a_replaced_player(day):
    day.mod("queue Ned")
    before = len(day.inbox("Cal"))
    day.board.message("Cal", "ModBot", "STATUS")
    day.mod("replace Cal with Ned")
    told = "\n".join(day.inbox("Cal")[before:])
    assert "You have been replaced" in told
    assert "Town Cop" not in told
