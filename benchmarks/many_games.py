"""Memory and idle time with 100 games on one daemon, and the requests of a quiet poll on phpBB.

    python -m benchmarks.many_games [GAMES]

It needs Linux, and exits with 1 if a figure misses its mark.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from modbot.clock import FastClock
from modbot.daemon.daemon import Daemon
from modbot.daemon.game_files import GameFiles
from modbot.forums.practice import Board
from modbot.forums.registry import PRACTICE_FILE, connect
from modbot.store import Store
from tests.daemon.fake_phpbb import quiet_requests
from tests.daemon.scripted_players import ScriptedPlayers
from tests.host.harness import NAMES

MAX_MEGABYTES = 150
MAX_IDLE_SHARE = 0.02
CHATTER = 250
"""Posts on each of a game's three days, beside its votes."""
TALK = "I have reread the thread, and that wagon still looks too easy to me. " * 6
WATCHED_SECONDS = 120


def write_games(folder: Path, games: int) -> None:
    for number in range(games):
        players = [f"{name}{number}" for name in NAMES]
        (folder / f"game-{number}.toml").write_text(f"""
            forum = "practice"
            account = "Bot{number % 10}"
            setup = "classic"
            roles = "8 Vanilla Townie, Cop, Doctor, 3 Goon"
            moderators = ["Mod"]
            players = {json.dumps(players)}
            [rules]
            missed_order = "ignore"
            [activity]
            prod_after = "365 days"
        """)


async def play_to_day_three(folder: Path, clock: FastClock) -> None:
    """The last day's talk is left unread, for the daemon under test to catch up on."""
    daemon = Daemon(Store.create(folder), clock, lambda game: connect(game, folder, clock))
    daemon.store.db.execute("PRAGMA synchronous = OFF")
    with closing(daemon), closing(Board(folder / PRACTICE_FILE, clock)) as board:
        GameFiles(daemon, [folder]).start()
        players, talked = ScriptedPlayers(board, 0), set()
        behind = list(daemon.games.values())
        while behind:
            clock.sleep(60)
            await daemon.catch_up()
            for hosted in list(behind):
                assert not daemon.store.games.health(hosted.id).error
                phase, stage = hosted.state.public.phase, hosted.state.stage
                if phase.kind == "day" and stage.opened and (hosted.id, phase) not in talked:
                    talked.add((hosted.id, phase))
                    if phase.number < 3:
                        talk(board, hosted)
                if phase.number == 3 or hosted.state.over:
                    behind.remove(hosted)
                elif not players.step(hosted) and not hosted.state.engine.decided:
                    daemon.store.mod_commands.add(hosted.id, "end")
        for hosted in daemon.games.values():
            talk(board, hosted)


def talk(board: Board, hosted) -> None:
    living = hosted.state.living
    with board.transaction():
        for number in range(CHATTER):
            board.post(living[number % len(living)].name, hosted.state.thread, TALK)


def totals(folder: Path) -> tuple[int, int]:
    with closing(Store.open(folder)) as store:
        return store.db["posts"].count, store.db["journal"].count


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def watch(folder: Path, began: datetime) -> tuple[float, float]:
    """The peak megabytes of a real `modbot run`, and its share of a core once it has caught up."""
    # The libraries of both real forums are loaded, though the games are on the practice board.
    program = "import modbot.forums.phpbb, modbot.forums.reddit, modbot.cli; modbot.cli.main()"
    command = [sys.executable, "-c", program, "run", str(folder), "--data", str(folder)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as daemon:
        try:
            while not caught_up(folder, began):
                assert daemon.poll() is None
                time.sleep(2)
            before = cpu_seconds(daemon.pid)
            time.sleep(WATCHED_SECONDS)
            share = (cpu_seconds(daemon.pid) - before) / WATCHED_SECONDS
            peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{daemon.pid}/status").read_text())
        finally:
            daemon.terminate()
    return int(peak[1]) * 1024 / 1e6, share


def caught_up(folder: Path, began: datetime) -> bool:
    with closing(Store.open(folder)) as store:
        healths = {game: store.games.health(game) for game in store.games.ids()}
        assert not (troubles := [one.error for one in healths.values() if one.error]), troubles
        return all(
            healths[game].polled > began and not store.outbox.unsent(game) for game in healths
        )


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    asked: Counter[str] = quiet_requests(games, accounts=5, polls=10)
    print(f"10 quiet polls of {games} phpBB games on 5 accounts: {dict(asked)}")
    thrifty = asked["thread"] == 10 * games and asked["inbox"] == 50 and asked["sweep"] <= 2 * games
    with tempfile.TemporaryDirectory() as name:
        folder, began = Path(name), datetime.now(UTC)
        write_games(folder, games)
        asyncio.run(play_to_day_three(folder, FastClock(began - timedelta(hours=12))))
        megabytes, share = watch(folder, began)
        print("{} games on day 3, with {:,} posts and {:,} events".format(games, *totals(folder)))
    print(f"peak memory {megabytes:.0f} MB; {share:.2%} of a core while nobody posts")
    sys.exit(not (thrifty and megabytes < MAX_MEGABYTES and share < MAX_IDLE_SHARE))


if __name__ == "__main__":
    main()
