"""Killing the daemon at any point changes nothing in a game."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each life of the daemon is forked")
def test_games_end_as_their_undisturbed_twins_however_often_the_daemon_is_killed():
    command = [sys.executable, "-m", "tests.daemon.crashing", "--games", "1", "--kills", "24"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    totals = json.loads(run.stdout)
    assert totals["kills"] >= 20
    assert min(totals["topics"], totals["orders in topics"], totals["orders ahead"]) >= 1
    assert totals["5xx"] + totals["flood"] + totals["time-out, written"] >= 3
