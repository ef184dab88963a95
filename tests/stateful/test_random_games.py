"""A short run of the random games, and proof that each of their checks can fail."""

import os
import subprocess
import sys
from datetime import timedelta

import pytest

from tests.stateful.game_file import SETUPS
from tests.stateful.play import play, shorten
from tests.stateful.story import story


@pytest.mark.parametrize("seed", range(len(SETUPS)), ids=SETUPS)
def test_a_random_game_breaks_no_check(seed):
    outcome = play(seed)
    assert not outcome.broken, f"{story(outcome)}\npython -m tests.stateful --replay {seed}"


def test_a_seed_gives_the_same_game_in_another_process():
    command = [sys.executable, "-m", "tests.stateful", "--replay", "4", "--whole"]
    environment = os.environ | {"PYTHONHASHSEED": "1", "PYTHONUTF8": "1"}
    told = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8").stdout
    assert told == story(play(4), whole=True) + "\n"


def _first_vote_stands(tally, voter, candidate):
    if candidate is not None:
        tally.votes.setdefault(voter, candidate)


def _eliminate_the_last_seat(state):
    return lambda game: game.verdict(game.living[-1]) if game.stage.voting else game.advance()


def _tell_seat_0(messenger, seat, **values):
    messenger.pm_seat(0, "role", **values)


def _fail(*arguments):
    raise KeyError


# The check that must catch each bug, words from what it must say, and where the bug goes.
BUGS = [
    ("violations", "night", "incoming.violations._posted_out_of_turn", lambda *_: "night"),
    ("warnings", "prodded", "flow.prods.time_to_next_prod", lambda *_: timedelta()),
    ("warnings", "wrongly told", "flow.prods.unconfirmed", lambda state: state.living),
    ("counts", "the count shows", "moves.unclear_votes.Tally.cast", _first_vote_stands),
    ("counts", "the votes fall", "flow.phases._ending", _eliminate_the_last_seat),
    ("answers", "no answer", "incoming.pms._answer_player", lambda *_: None),
    ("locks", "is open", "state.game_state.GameState.stage_is_locked", False),
    ("secrets", "can read", "messenger.Messenger.pm_role", _tell_seat_0),
    ("topics", "a topic is", "flow.chats.members", lambda state, chat: state.living),
    ("progress", "outlasted", "state.stage.StageState.expired", lambda *_: False),
    ("exceptions", "KeyError", "moves.votes.take_vote", _fail),
]


def first_broken(check, words):
    outcomes = map(play, range(30))
    found = (o for o in outcomes if o.broken and o.broken.check == check and words in str(o.broken))
    return next(found, None)


@pytest.mark.parametrize(("check", "words", "place", "bug"), BUGS, ids=[bug[2] for bug in BUGS])
def test_each_check_catches_a_bug(monkeypatch, check, words, place, bug):
    monkeypatch.setattr(f"modbot.host.{place}", bug)
    assert first_broken(check, words)


def test_a_story_keeps_only_the_steps_that_matter(monkeypatch):
    monkeypatch.setattr("modbot.host.moves.votes.take_vote", _fail)
    outcome = first_broken("exceptions", "KeyError")
    shorter = shorten(outcome)
    assert len(shorter.steps) < len(outcome.steps)
    assert "breaks the check of exceptions" in story(shorter)
