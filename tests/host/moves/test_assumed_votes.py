"""A nickname that the thread bears out counts, but never decides the day unconfirmed."""

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST, NAMES


@pytest.fixture
def day(day):
    day.say("Eve", "Just call me Sparky.")
    return day


def test_an_assumed_vote_counts_and_is_listed(day):
    day.say("Cal", "[b]VOTE: Sparky[/b]")
    text = day.count()
    assert "Eve (1): Cal" in text
    assert "“VOTE: Sparky” is assumed to mean Eve" in text
    assert "could not tell" not in day.told("Cal")


@pytest.mark.parametrize("others_first", [4, 1])
def test_a_hammer_that_rests_on_an_assumed_vote_waits_for_a_ruling(day, others_first):
    others = ["Ann", "Bob", "Dee", "Fay"]
    day.vote("Eve", *others[:others_first])
    post = day.say("Cal", "[b]VOTE: Sparky[/b]")
    day.vote("Eve", *others[others_first:])
    day.wait(hours=1)
    assert (day.locked, day.phase, len(day.living)) == (True, "day 1", 9)
    assert "Was it Eve?" in day.told("Cal")
    day.mod(f"settle {post} as Eve")
    assert "Eve" not in day.living


def test_a_vote_that_was_repeated_by_name_needs_no_ruling(day):
    day.say("Cal", "[b]VOTE: Sparky[/b]")
    day.vote("Eve", "Cal", "Ann", "Bob", "Dee", "Fay")
    assert "Eve" not in day.living


def test_a_plurality_does_not_rest_on_an_assumed_vote(harness):
    day = harness(deal=CAST, rules=Rules(plurality=True)).begin()
    day.say("Eve", "Just call me Sparky.")
    day.say("Cal", "[b]VOTE: Sparky[/b]")
    day.wait(days=3)
    assert (day.locked, len(day.living)) == (True, 9)


@pytest.mark.parametrize("cards", [{}, {"Eve": "Hated"}, {"Ann": "Doublevoter"}])
def test_the_wait_does_not_show_whether_a_role_changes_the_threshold(harness, cards):
    deal = dict.fromkeys(NAMES[:9], "VT") | {"Bob": "Goon"} | cards
    day = harness(setup="normal", deal=deal).begin()
    day.say("Eve", "Just call me Sparky.")
    day.vote("Eve", "Ann", "Bob", "Dee")
    day.say("Cal", "[b]VOTE: Sparky[/b]")
    assert (day.locked, len(day.living)) == (False, 9)
    assert "Was it Eve?" in day.told("Cal")


def test_the_voters_next_post_can_explain_a_vote(day):
    day.say("Cal", "[b]VOTE: Rover[/b]")
    day.say("Cal", "I mean Fay, of course.")
    text = day.count()
    assert ("Fay (1): Cal" in text, "unclear" in text) == (True, False)


def test_a_ruling_teaches_the_word(day):
    day.mod(f"settle {day.say('Cal', '[b]VOTE: Rover[/b]')} as Fay")
    day.say("Ann", "[b]VOTE: Rover[/b]")
    assert "Fay (2): Cal, Ann" in day.count()
