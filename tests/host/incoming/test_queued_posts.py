"""Posts that wait for the board's approval count from when they were made."""

from modbot.gamefile.settings import Rules
from tests.host.harness import NAMES


def test_a_vote_approved_late_counts_from_its_own_place(day, faults):
    post = day.board.post("Ann", day.thread, "[b]LYNCH Eve[/b]")
    faults.queued.add(post)
    day.poll()
    day.vote("Eve", "Bob")
    faults.queued.clear()
    assert "Eve (2): Ann, Bob" in day.count()


def test_a_days_end_waits_for_a_queued_vote_that_could_change_it(day, faults):
    day.vote("Eve", "Bob", "Cal", "Dee", "Fay")
    faults.queued.add(day.board.post("Ann", day.thread, "[b]LYNCH Eve[/b]"))
    day.wait(days=3)
    assert (day.phase, day.locked) == ("day 1", True)
    assert "in the board's queue" in day.told("Mod")
    faults.queued.clear()
    day.poll()
    assert "Eve" not in day.living


def test_a_queued_verdict_holds_the_trial(harness, faults):
    deal = dict.fromkeys(NAMES[:7], "Lookout") | {"Bob": "Assassin"}
    game = harness(setup="synthergy", deal=deal, rules=Rules(pace=120), forum=faults).begin()
    while not game.state.public.stage.voting:
        game.deadline()
    game.lynch("Ann")
    game.deadline()
    game.say("Bob", "[b]GUILTY[/b]")
    faults.queued.add(game.board.post("Cal", game.thread, "[b]INNOCENT[/b]"))
    game.deadline()
    assert game.state.stage.halt == "doubt"
    faults.queued.clear()
    game.poll()
    assert ("Ann" in game.living, game.state.public.stage.voting) == (True, True)
