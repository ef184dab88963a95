"""A game of each setup, stopped in night 1 by the first release, plays on to its end.

Never remake the archives in format-1. In each game Bob is the last of the Mafia. The last order
listed had been sent when the bot stopped, but not read.

classic     Bob kills Eve, Ann protects Eve, Cal checks Bob.
jk9pp       Bob kills Eve, Ann jails Dee, Cal tracks Bob, Dee (a Serial Killer) kills Fay.
random-any  Eve leaves a will, Bob kills Eve, Ann checks Bob, Cal blocks Fay, Dee wears a vest.
ghostface   Bob kills Eve, Ann calls Dee, Cal watches Eve.
synthergy   Bob kills Eve, Ann checks Bob, Cal protects Fay, Dee watches Eve.
manual      Bob and Cal each send a message for the moderator.
"""

import tarfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from modbot.clock import FastClock
from modbot.forums.practice import Board
from modbot.host.state.game_state import stored_settings
from modbot.store import Store
from tests.host.harness import Harness


@pytest.fixture
def resume(admin):
    """Return a function that starts a daemon on a setup's stored game, in mid-night."""

    def start(setup):
        with tarfile.open(Path(__file__).with_name("format-1") / f"{setup}.tar.xz") as archive:
            archive.extractall(admin.data, filter="data")
        with closing(Store.create(admin.data)) as store:
            settings = stored_settings(store, "mini-1")
            stopped = store.games.health("mini-1").polled
        board = Board(admin.data / "practice.db", FastClock(stopped + timedelta(minutes=1)))
        game = admin.enter_context(closing(Harness(settings, data=admin.data, board=board)))
        game.poll()
        assert game.phase == "night 1"
        return game

    return start


def eliminate(game, name):
    while not game.state.public.stage.voting:
        game.deadline()
    game.lynch(name)
    if game.state.public.accused is not None:
        game.deadline()
        game.say("Ann", "[b]GUILTY[/b]")
        game.deadline()


@pytest.mark.parametrize(
    ("setup", "killed", "results", "scum", "side"),
    [
        ("classic", [], {"Cal": "Bob is Scum"}, ["Bob"], "Town"),
        (
            "jk9pp",
            ["Eve"],
            {"Cal": "Bob visited Eve", "Mod": "kill on Fay was stopped by Ann's jail"},
            ["Bob", "Dee"],
            "Town",
        ),
        (
            "random-any",
            ["Eve"],
            {"Ann": "Bob is Mafia", "Fay": "You were blocked", "Mod": "Dee's manual vest"},
            ["Bob"],
            "Town",
        ),
        (
            "ghostface",
            ["Eve"],
            {"Cal": "Eve was visited by Ghostface", "Dee": "lock the door"},
            ["Bob"],
            "Town",
        ),
        (
            "synthergy",
            ["Eve"],
            {"Ann": "Bob is Discord", "Dee": "Eve was visited by Bob"},
            ["Bob"],
            "Harmony",
        ),
    ],
)
def test_a_stored_game_plays_on_and_verifies(resume, admin, setup, killed, results, scum, side):
    game = resume(setup)
    living, seen = game.living, {name: len(game.inbox(name)) for name in results}
    game.deadline()
    assert game.phase == "day 2"
    assert [name for name in living if name not in game.living] == killed
    assert ("Trust Ann." in game.last_post()) == (setup == "random-any")
    game.wait(days=1)  # The moderator's account of the night comes in the digest.
    for name, result in results.items():
        assert "\n".join(game.inbox(name)[seen[name] :]).count(result) == 1
    for name in scum:
        eliminate(game, name)
    assert game.state.public.outcome.side == side
    assert game.daemon.finished
    assert admin.modbot("verify").exit_code == 0


def test_a_stored_manual_game_plays_on_and_verifies(resume, admin):
    game = resume("manual")
    game.deadline()
    assert "I fire my moon laser at Eve" in game.inbox("Mod")[-1]
    assert "I inspect Bob" in game.inbox("Mod")[-1]
    game.mod("kill Eve as Town Astronaut\napprove")
    assert (game.phase, "Town Astronaut" in game.last_post()) == ("day 2", True)
    game.mod("winners Ann, Cal")
    assert "Winners: Ann and Cal" in game.last_post()
    assert game.daemon.finished
    assert admin.modbot("verify").exit_code == 0
