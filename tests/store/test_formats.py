"""Every release must open and finish the games that an earlier one left. Never remake these files.

In format-1 it is night 1. Dee, a Goon, was lynched, and Ned has replaced Hal. Bob kills Eve, Ann
protects Cal, and Cal checks Bob; the receipt for that check has landed, and the bot does not know.
"""

import asyncio
import shutil
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from modbot.clock import FastClock
from modbot.daemon.daemon import Daemon
from modbot.forums.practice import Board, Practice
from modbot.host.state.game_state import stored_settings
from modbot.store import Store
from tests.host.harness import START


def test_a_game_stored_in_format_1_is_opened_and_finished(admin):
    shutil.copytree(Path(__file__).with_name("format-1"), admin.data)
    clock = FastClock(START + timedelta(days=2))
    board = Board(admin.data / "practice.db", clock)
    daemon = Daemon(Store.create(admin.data), clock, lambda game: Practice(board, game.account))

    def poll():
        for _ in range(2):
            clock.sleep(3600)
            asyncio.run(daemon.catch_up())

    with closing(board), closing(daemon):
        hosted = daemon.host(stored_settings(daemon.store, "mini-1"))
        assert hosted.state.phase_label == "night 1"
        poll()
        assert " ".join(one.name for one in hosted.state.living) == "Ann Bob Cal Fay Gus Ned Ivy"
        told = "\n".join(message.text for message in board.received("Cal"))
        assert (told.count("Understood: [b]CHECK"), told.count("Bob is Scum")) == (1, 1)
        for voter in ("Ann", "Cal", "Fay", "Ned"):
            board.post(voter, hosted.state.thread, "[b]LYNCH Bob[/b]")
        poll()
        assert (daemon.finished, hosted.state.public.outcome.side) == (True, "Town")
    assert admin.modbot("verify").exit_code == 0
