"""Normal, Newbie and Open games, hosted."""

from datetime import timedelta

from modbot.gamefile.settings import Rules
from tests.host.harness import NAMES


def deal(size, **cards):
    return dict.fromkeys(NAMES[:size], "VT") | cards


def test_a_players_orders_stand_together_and_each_result_names_its_role(harness):
    cards = deal(8, Ann="Seer Neapolitan", Bob="Goon", Cal="Neighborizer")
    game = harness(setup="normal", deal=cards).begin()
    game.lynch("Hal")
    game.send("Ann", "CHECK Bob")
    assert "SEER Bob or NEAPOLITAN Bob" in game.told("Ann")
    game.send("Ann", "SEER Bob\nNEAPOLITAN Dee")
    game.send("Cal", "NEIGHBORIZE Dee")
    game.deadline()
    assert "Your Seer action on Bob got the answer no." in game.told("Ann")
    assert "Your Neapolitan action on Dee got the answer yes." in game.told("Ann")
    assert "Cal has added you to their Neighborhood." in game.told("Dee")


def test_a_flip_with_the_role_pm_shows_nothing_that_only_its_holder_knew(harness):
    cards = deal(8, Ann="Mason Informed (the Mafia have a Ninja)", Bob="Ninja", Cal="Mason")
    game = harness(setup="normal", deal=cards, rules=Rules(flip_role_pm=True)).begin()
    assert "the Mafia have a Ninja" in game.told("Ann")
    assert "is for Ann and Cal" in game.told("Ann")
    game.lynch("Ann")
    assert "Town Mason Informed" in game.last_post()
    assert "You share a chat with your fellow Masons" in game.last_post()
    assert "Ninja" not in game.last_post()
    assert "Ann and Cal" not in game.last_post()


def test_an_innocent_child_is_announced_as_day_1_opens(harness):
    game = harness(setup="normal", deal=deal(5, Ann="Innocent Child", Bob="Goon")).begin()
    assert "Ann is an Innocent Child" in game.last_post()


def test_with_no_nights_day_follows_day_and_only_day_1_is_long(harness):
    rules = Rules(first_day=timedelta(days=10), day=timedelta(days=7))
    cards = deal(6, Ann="Mafia Lover", Bob="Mafia Lover")
    game = harness(setup="lovers", deal=cards, rules=rules).begin()
    assert "Day 1 lasts 10 days. Later days last 7 days." in "".join(game.posts())
    assert game.state.stage_length == timedelta(days=10)
    game.lynch("Fay")
    assert (str(game.state.public.phase), game.locked) == ("day 2", False)
    assert game.state.stage_length == timedelta(days=7)
    game.lynch("Ann")
    assert game.state.public.outcome.side == "Town"
