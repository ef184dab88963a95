"""Team chat, by PM or in a team's own thread."""

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST


def test_chat_reaches_the_team_alone_and_is_no_order(night):
    night.send("Bob", "CHAT let's kill Cal")
    assert "let's kill Cal" in night.told("Dee")
    assert not any("kill Cal" in night.told(name) for name in ("Ann", "Cal", "Mod"))
    assert night.state.engine.standing(1) == []


def test_chat_is_closed_by_day(day):
    assert "closed" in day.send("Bob", "CHAT hello there")
    assert "hello there" not in day.told("Dee")


def test_the_dead_drop_out(day):
    day.lynch("Dee")
    day.send("Bob", "CHAT alone now")
    day.send("Dee", "CHAT from the grave")
    assert "alone now" not in day.told("Dee")
    assert "grave" not in day.told("Bob")


def test_a_team_hears_when_its_kill_changes(night):
    night.send("Bob", "kill Cal")
    assert "Bob has ordered KILL Cal" in night.told("Dee")
    night.send("Bob", "pass")
    assert "Bob has withdrawn" in night.told("Dee")


def test_a_supplied_thread_opens_at_night_for_confirmed_readers_only(harness):
    game = harness(team_threads={"Mafia": "1"}, replacements=("Ned",))
    thread = game.board.start_thread("Mod", "Mafia", "Mafia only")
    game.begin().lynch("Ivy")
    assert game.board.is_locked(thread)
    assert "Give access to Bob and Dee" in game.told("Mod")
    game.mod("readers mafia")
    assert not game.board.is_locked(thread)
    assert "The Mafia thread is open" in game.told("Dee")
    game.mod("replace Dee with Ned")
    assert game.board.is_locked(thread)
    game.mod("readers Mafia")
    assert not game.board.is_locked(thread)
    game.deadline()
    assert game.board.is_locked(thread)


def test_chat_closes_at_the_deadline_even_if_dawn_is_late(harness):
    game = harness(team_threads={"Mafia": "1"}, trust="approve")
    thread = game.board.start_thread("Mod", "Mafia", "Mafia only")
    game.begin().deadline()
    game.mod("readers Mafia")
    assert not game.board.is_locked(thread)
    game.deadline()
    assert (game.phase, game.board.is_locked(thread)) == ("night 1", True)
    assert "closed" in game.send("Bob", "CHAT one more thing")
    assert "one more thing" not in game.told("Dee")


def test_chat_for_a_player_being_replaced_waits_for_the_newcomer(night):
    night.mod("replace Dee")
    night.send("Bob", "CHAT Cal is the cop")
    night.mod("replace Dee with Ned")
    assert "Cal is the cop" not in night.told("Dee")
    assert "Cal is the cop" in night.told("Ned")


def test_a_teams_thread_locks_when_a_reader_is_on_their_way_out(harness):
    game = harness(team_threads={"Mafia": "1"})
    thread = game.board.start_thread("Mod", "Mafia", "Mafia only")
    game.begin().lynch("Ivy")
    game.mod("readers Mafia")
    assert not game.board.is_locked(thread)
    assert "Give access to Bob and to no other player" in game.mod("replace Dee")
    assert game.board.is_locked(thread)


@pytest.mark.parametrize(("rule", "locked"), [("always", [False, False]), ("night", [True, False])])
def test_a_manual_games_thread_follows_the_rule_on_team_chat(harness, rule, locked):
    settings = {"team_threads": {"Mafia": "1"}, "rules": Rules(team_chat=rule)}
    game = harness(setup="manual", players=tuple(CAST), **settings)
    thread = game.board.start_thread("Mod", "Mafia", "Mafia only")
    game.begin()
    by_day = game.board.is_locked(thread)
    game.mod("end")
    game.mod("approve")
    assert [by_day, game.board.is_locked(thread)] == locked
