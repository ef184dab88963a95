"""A folder of game files and a data folder, used as an operator uses them."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing

from click.testing import CliRunner

from modbot.cli import main
from modbot.clock import WallClock
from modbot.forums.practice import Board
from modbot.forums.registry import PRACTICE_FILE
from modbot.host.state.game_state import GameState
from modbot.store import Store

DEAL = {"Ann": "Doctor", "Bob": "Goon", "Cal": "Cop"} | dict.fromkeys(
    ("Dee", "Eve"), "Vanilla Townie"
)
TIMEOUT = 60


class Admin(ExitStack):
    """Writes game files and runs `modbot` commands on them."""

    def __init__(self, folder):
        super().__init__()
        self.games, self.data, self.log = folder / "games", folder / "data", folder / "log"
        self.games.mkdir()

    def write(self, game="mini-1", deal=DEAL, **keys):
        keys = {"forum": "practice", "setup": "classic", "moderators": ["Mod"]} | keys
        keys.setdefault("roles", ", ".join(deal.values()))
        lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
        lines += [f"players = {json.dumps(list(deal))}", "[deal]"]
        lines += [f'"{name}" = "{card}"' for name, card in deal.items()]
        (path := self.games / f"{game}.toml").write_text("\n".join(lines), encoding="utf-8")
        return path

    def modbot(self, *words):
        """Run a command in this process."""
        words = [*map(str, words), "--data", str(self.data)]
        return CliRunner().invoke(main, words, catch_exceptions=False)

    def once(self, *words):
        return self.modbot("run", self.games, "--once", *words)

    def start(self, *files, **environment):
        """Start the daemon as a process, with a socket in systemd's place, and wait for it."""
        self.systemd = self.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        # A socket's path must be short.
        self.systemd.bind(address := f"{self.enter_context(tempfile.TemporaryDirectory())}/notify")
        self.systemd.settimeout(TIMEOUT)
        daemon = subprocess.Popen(
            [sys.executable, "-m", "modbot", "run", *(files or [self.games]), "--data", self.data],
            env=os.environ | {"NOTIFY_SOCKET": address} | environment,
            stderr=self.enter_context(self.log.open("a")),
        )
        self.callback(daemon.wait)
        self.callback(daemon.kill)
        assert self.systemd.recv(64) == b"READY=1"
        return daemon

    def state(self, game="mini-1"):
        with closing(Store.open(self.data)) as store:
            return GameState.load(store, game)

    def board(self):
        return self.enter_context(closing(Board(self.data / PRACTICE_FILE, WallClock())))

    def posts(self):
        with closing(Board(self.data / PRACTICE_FILE, WallClock())) as board:
            return [post.text for thread in board.threads() for post in board.posts(thread.id)]

    def to_day_one(self):
        self.once()
        self.once()
        for name in DEAL:
            self.board().message(name, "ModBot", "mini-1: confirm")
        self.once()
        assert self.state().phase_label == "day 1"


def until(condition):
    """Wait for another process to make the condition true."""
    give_up = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)
