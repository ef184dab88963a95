"""In a manual game the moderator enters the deaths and flips."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST, START


class TestCorrections:
    @pytest.fixture
    def day(self, harness):
        return harness(setup="manual", players=tuple(CAST), rules=Rules(early_night=True)).begin()

    def test_a_wrong_flip_is_fixed_by_undo(self, day):
        day.lynch("Gus")
        day.mod("kill Gus as Goon\napprove")
        day.mod("undo\nkill Gus as Doctor\nresume")
        day.mod("approve")
        assert "Gus was lynched. They were: Doctor" in day.last_post()

    def test_a_flip_entered_during_a_pause_still_waits(self, day):
        day.lynch("Gus")
        day.mod("pause")
        day.mod("kill Gus as Goon")
        assert "Gus" in day.living

    @pytest.mark.parametrize(
        "text", ["Shield Dee\nPlease confirm", "Scan Bob\nEND NIGHT", "Eliminate: Cal"]
    )
    def test_an_action_beside_a_command_is_collected(self, day, text):
        day.deadline()
        day.mod("approve")
        day.send("Ann", text)
        day.deadline()
        assert text in day.inbox("Mod")[-1].split("Waiting for you")[1]


def test_the_moderator_enters_deaths_and_flips(harness):
    game = harness(setup="manual", players=tuple(CAST)).begin()
    game.lynch("Bob")
    assert "Bob was hammered" in game.mod("approve")
    game.mod("kill Bob as Mafia Space Pirate")
    game.mod("approve")
    assert "Mafia Space Pirate" in game.last_post()
    game.send("Ann", "I fire my moon laser at Eve")
    game.deadline()
    assert "moon laser" in game.inbox("Mod")[-1]
    game.mod("kill Eve as Town Astronaut")
    game.mod("approve")
    assert (game.phase, game.locked) == ("day 2", False)
    assert "Town Astronaut" in game.last_post()
    game.mod("winners Ann, Cal")
    assert "Winners: Ann and Cal" in game.last_post()


def test_a_death_and_the_approval_may_come_in_one_message(harness):
    game = harness(setup="manual", players=tuple(CAST)).begin()
    game.lynch("Bob")
    game.mod("kill Bob as Mafia Space Pirate\napprove")
    assert game.phase == "night 1"
    assert "Mafia Space Pirate" in game.last_post()


def test_an_adopted_day_keeps_its_deadline(harness):
    deadline = START + timedelta(days=9)
    adopted = {"thread": "1", "from_post": "1", "from_deadline": deadline}
    game = harness(setup="manual", players=tuple(CAST), **adopted)
    game.board.start_thread("Mod", "An old game", "Day 1 begins")
    game.poll(3)
    game.restart()
    assert game.state.stage.deadline == deadline


def test_a_game_is_adopted_in_mid_day(harness):
    game = harness(setup="manual", players=tuple(CAST), thread="1", from_post="3", from_day=3)
    thread = game.board.start_thread("Mod", "An old game", "Welcome")
    for name, text in [
        ("Ann", "[b]LYNCH Cal[/b]"),
        ("Mod", "Day 3 begins"),
        ("Bob", "[b]LYNCH Eve[/b] [img]https://example.org/a.png[/img]"),
    ]:
        game.board.post(name, thread, text)
        game.clock.sleep(60)
    game.poll(3)
    assert "Vote Count 3.1\nEve (1): Bob" in game.last_post()
    assert "Cal (1)" not in game.last_post()
    assert not game.state.violations
    assert game.board.title(thread) == "An old game"
