"""A game's state always matches its stored events."""

import pytest

from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState


def test_a_state_rebuilt_from_the_journal_matches_the_running_one(night):
    night.send("Bob", "kill Eve")
    night.mod("replace Cal with Ned\nwarn Ann: be kind\nextend 1 hour")
    stored, running = GameState.load(night.store, "mini-1"), night.state
    assert stored.history == running.history
    assert stored.seats == running.seats
    assert stored.stage == running.stage


def test_a_transaction_that_fails_leaves_nothing_in_memory(day):
    log = day.daemon.games["mini-1"].log

    def prod_and_fail():
        with log.transaction():
            log.append(ev.Prodded(0))
            assert day.state.seats[0].prods == 1
            raise OSError("the disk is full")

    with pytest.raises(OSError, match="full"):
        prod_and_fail()
    assert day.state.seats[0].prods == 0
