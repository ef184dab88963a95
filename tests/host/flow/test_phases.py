"""When a day, a night or the game ends."""

import re
from dataclasses import replace
from datetime import timedelta

from modbot.gamefile.settings import Rules
from tests.host.harness import NAMES


def test_the_hammer_locks_counts_flips_and_sets_the_night(day):
    day.vote("Bob", "Ann", "Cal", "Eve", "Fay", "Gus")
    text = day.last_post()
    landmarks = ["Final vote count", "Bob (5)", "Mafia Goon", "Night 1", "Deadline: Tue 5 Jan"]
    assert sorted(landmarks, key=text.index) == landmarks
    assert day.locked
    assert day.board.title(day.thread) == "Mini 1 | Night 1"


def test_a_deadline_with_no_hammer_lynches_nobody(day):
    day.vote("Eve", "Ann", "Bob")
    day.deadline()
    assert (day.phase, len(day.living)) == ("night 1", 9)


def test_plurality_lynches_the_heaviest_wagon(harness):
    day = harness(rules=Rules(plurality=True)).begin()
    day.vote("Eve", "Ann", "Bob")
    day.vote("Fay", "Cal")
    day.deadline()
    assert "Eve" not in day.living


def test_a_hammer_that_fell_meanwhile_is_found(day):
    day.clock.sleep(3600)
    for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
        day.board.post(voter, day.thread, "[b]LYNCH Bob[/b]")
    for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
        day.board.post(voter, day.thread, "[b]LYNCH Dee[/b]")
    day.clock.sleep(5 * 86400)
    day.restart()
    day.poll()
    assert ("Bob" in day.living, "Dee" in day.living, day.phase) == (False, True, "night 1")
    assert day.state.stage.deadline - day.clock.now() > timedelta(hours=23)


def test_a_hammer_waits_until_the_thread_is_read_up_to_it(day, faults):
    day.vote("Ivy", "Ann", "Bob", "Cal", "Dee")
    unvote = day.board.post("Ann", day.thread, "[b]UNVOTE[/b]")
    faults.queued.add(unvote)
    lag = timedelta(seconds=15)
    faults.alter["read"] = lambda reading: replace(reading, at=reading.at - lag, queued=())
    day.clock.sleep(1)
    day.vote("Ivy", "Eve")
    faults.queued.clear()
    day.wait(minutes=1)
    assert (day.phase, "Ivy" in day.living) == ("day 1", True)


def test_a_night_never_ends_early_by_default(night):
    for name in night.living:
        night.send(name, "pass\nend night")
    assert night.phase == "night 1"


def test_a_night_ends_early_only_when_all_the_living_ask(harness):
    night = harness(rules=Rules(early_night=True)).begin()
    night.lynch("Ivy")
    *most, last = night.living
    for name in most:
        night.send(name, "END NIGHT")
    assert night.phase == "night 1"
    night.send(last, "END NIGHT")
    assert night.phase == "day 2"


def test_a_hammer_at_the_deadline_ends_the_day_once(day):
    day.vote("Eve", "Ann", "Bob", "Cal", "Dee")
    day.clock.sleep((day.state.stage.deadline - day.clock.now()).total_seconds() - 1)
    day.vote("Eve", "Fay")
    day.poll()
    assert (day.phase, "Eve" in day.living) == ("night 1", False)
    assert sum("Final vote count" in post for post in day.posts()) == 1


def test_removing_a_player_who_acted_neither_ends_nor_hangs_the_night(harness):
    night = harness(rules=Rules(early_night=True)).begin()
    night.lynch("Ivy")
    for name in night.living[:-1]:
        night.send(name, "END NIGHT")
    night.send("Ann", "protect Cal")
    night.mod("modkill Ann")
    assert night.phase == "night 1"
    night.deadline()
    assert night.phase == "day 2"


def test_a_recruit_who_brings_the_win_is_a_winner(harness):
    game = harness(
        setup="random-any", deal=dict.fromkeys(NAMES[:5], "Citizen") | {"Ann": "Cultist"}
    )
    game.begin().lynch("Eve")
    game.send("Ann", "recruit Bob")
    game.deadline()
    game.deadline()
    game.send("Ann", "recruit Cal")
    game.deadline()
    assert re.findall(r"• (\w+): .* · won", game.last_post()) == ["Ann", "Bob", "Cal"]


def test_the_last_evil_player_leaving_ends_the_game_properly(harness):
    for at_night in (False, True):
        game = harness().begin()
        if at_night:
            game.deadline()
        game.mod("modkill Bob\nmodkill Dee")
        assert "Game over" in game.last_post()
        assert not game.locked
