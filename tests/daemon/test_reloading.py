"""A running game takes in changes to its settings."""

import pytest

from modbot.errors import InputError
from modbot.gamefile.settings import Rules
from tests.host.harness import CAST, game_settings


def test_changed_rules_are_announced(day):
    day.daemon.host(game_settings(rules=Rules(plurality=True)))
    day.poll()
    assert day.last_post().startswith("The moderator has changed the rules (plurality)")
    assert "heaviest wagon" in day.last_post()


def test_an_edit_made_while_allowed_is_never_flagged(harness):
    day = harness(rules=Rules(allow_edits=True)).begin()
    day.board.edit("Ann", day.say("Ann", "first"), "second")
    day.daemon.host(game_settings())
    day.poll(4)
    assert not day.state.violations


def test_a_change_to_the_deal_is_refused(day):
    with pytest.raises(InputError, match="its deal cannot change"):
        day.daemon.host(game_settings(deal=CAST | {"Ann": "Cop"}))


def test_other_changes_are_taken(day):
    day.daemon.host(game_settings(nicknames={"Eve": ("Apple",)}))
    day.say("Ann", "[b]VOTE: apple[/b]")
    assert "Eve (1): Ann" in day.count()
