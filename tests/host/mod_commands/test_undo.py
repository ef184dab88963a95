"""`undo` takes back the end of a stage."""

from datetime import timedelta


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
