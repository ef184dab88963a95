"""The game starts at noon on Monday 4 January, and a prod is due after 36 hours."""

from datetime import UTC, datetime, timedelta

import pytest

from modbot.gamefile.settings import Activity, Rules
from tests.host.flow.test_absences import prods

FRIDAY = datetime(2027, 1, 8, 23, 59, tzinfo=UTC)


@pytest.fixture
def game(harness, faults):
    activity = Activity(ladder=(), longest_absence=timedelta(days=5))
    return harness(forum=faults, activity=activity, rules=Rules(day=timedelta(days=30))).begin()


@pytest.fixture
def set_profile(game, faults):
    def set_(name, until):
        ends = {game.board.member(name).id: until} if until else {}
        faults.alter["absences"] = lambda _: ends

    return set_


def test_a_vla_set_just_before_a_prod_stops_it_and_is_confirmed_once(game, set_profile):
    game.wait(hours=35, minutes=56)
    set_profile("Eve", FRIDAY)
    game.wait(minutes=5)
    assert (prods(game, "Eve"), prods(game, "Fay")) == (0, 1)
    game.restart()
    game.wait(days=1)
    assert prods(game, "Eve") == 0
    assert game.told("Eve").count("You are V/LA until Fri 8 Jan") == 1


def test_clearing_the_profile_ends_its_vla_but_not_one_announced_in_the_game(game, set_profile):
    game.say("Fay", "V/LA until Friday")
    set_profile("Eve", FRIDAY)
    game.wait(hours=1)
    set_profile("Eve", None)
    game.wait(days=2)
    assert (prods(game, "Eve"), prods(game, "Fay")) == (1, 0)


def test_a_profile_gets_no_more_than_the_longest_absence(game, set_profile):
    set_profile("Eve", FRIDAY + timedelta(days=50))
    game.wait(days=7)
    assert prods(game, "Eve") == 1
