"""Runs the real `modbot run` in a child process, and injects kills and forum faults."""

import os
import random
import signal
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from multiprocessing import RawArray, RawValue
from unittest.mock import patch

from modbot.cli import main
from modbot.daemon.daemon import Daemon
from modbot.forums.practice import Board
from modbot.forums.protocol import Throttled, Unreachable
from modbot.forums.registry import PRACTICE_FILE, connect
from modbot.store import Store
from tests.daemon.scripted_players import ScriptedPlayers
from tests.host.harness import START

POINTS = (
    *("before a send", "during a send", "after a send", "after a reading"),
    *("within a transaction", "before a commit", "during a commit", "after a commit"),
)
FAULTS = ("time-out, unwritten", "time-out, written", "5xx", "cut-off page", "flood")
WRITES = (
    *("start_thread", "reply", "edit", "set_locked", "send", "acknowledge"),
    *("start_private_topic", "set_readers", "release_topic"),
)


class SharedClock:
    """A fast clock that outlives the processes that move it."""

    def __init__(self):
        self._seconds = RawValue("d", START.timestamp())

    def now(self):
        return datetime.fromtimestamp(self._seconds.value, UTC)

    def sleep(self, seconds):
        self._seconds.value += seconds


class CrashPlan:
    """Counts the points that the daemon passes, across restarts, and kills it at chosen ones."""

    def __init__(self, seed, kill_points=(), fault_rate=0.0):
        self.seed, self.kill_points, self.fault_rate = seed, set(kill_points), fault_rate
        self._passed = RawArray("i", len(POINTS))
        self._faults = RawArray("i", len(FAULTS))
        self._calls = RawValue("i", 0)

    @property
    def passed(self):
        return Counter(dict(zip(POINTS, self._passed, strict=True)))

    @property
    def faults(self):
        return Counter(dict(zip(FAULTS, self._faults, strict=True)))

    def reach(self, point):
        self._passed[index := POINTS.index(point)] += 1
        if (here := (point, self._passed[index])) not in self.kill_points:
            return
        if point == "during a commit":
            # No Python runs while SQLite commits, but an unhandled alarm is as sudden as SIGKILL.
            signal.setitimer(signal.ITIMER_REAL, random.Random(str(here)).uniform(2e-5, 3e-4))
        else:
            os.kill(os.getpid(), signal.SIGKILL)

    def fault(self):
        self._calls.value += 1
        rng = random.Random(f"{self.seed} {self._calls.value}")
        if rng.random() >= self.fault_rate:
            return None
        self._faults[index := rng.randrange(len(FAULTS))] += 1
        return FAULTS[index]


class CrashingForum:
    """Wraps a forum, and raises the errors that a real adapter raises for each fault."""

    def __init__(self, forum, plan):
        self._forum, self._plan = forum, plan
        self.traits, self.link, self.close = forum.traits, forum.link, forum.close

    def __getattr__(self, name):
        def call(*arguments, **keywords):
            fault = self._plan.fault()
            if fault == "flood":
                raise Throttled(30)
            if fault in ("time-out, unwritten", "5xx"):
                raise Unreachable(fault)
            do = self._write if name in WRITES else self._read
            result = do(lambda: getattr(self._forum, name)(*arguments, **keywords))
            if fault == "cut-off page" and name == "read_mail":
                return replace(result, messages=result.messages[:1], complete=False)
            if fault:
                raise Unreachable(fault)
            return result

        return call

    def _write(self, call):
        self._plan.reach("before a send")
        with self._forum.board.transaction():
            result = call()
            self._plan.reach("during a send")
        self._plan.reach("after a send")
        return result

    def _read(self, call):
        result = call()
        self._plan.reach("after a reading")
        return result


def crashing_store(plan):
    class CrashingStore(Store):
        def __init__(self, connection):
            connection.set_trace_callback(self._before)
            super().__init__(connection)

        def _before(self, statement):
            if statement.startswith("COMMIT"):
                plan.reach("before a commit")
                plan.reach("during a commit")
            elif statement.startswith(("INSERT", "UPDATE", "REPLACE", "DELETE")):
                plan.reach("within a transaction")

        @contextmanager
        def transaction(self):
            with super().transaction():
                yield
            if not self.db.conn.in_transaction:
                plan.reach("after a commit")

    return CrashingStore


def played_daemon(players, clock):
    class PlayedDaemon(Daemon):
        """Lets the players act, and a minute pass, whenever the daemon is idle."""

        attending = False

        def __init__(self, *arguments, **keywords):
            super().__init__(*arguments, **keywords, make_seed=lambda: f"{players.seed:064x}")

        def due(self):
            if self.attending:
                return []
            (hosted,) = self.games.values()
            if not players.step(hosted) and not hosted.state.engine.decided:
                clock.sleep(max(0, (hosted.state.stage.deadline - clock.now()).total_seconds()))
            clock.sleep(60)
            assert (clock.now() - START).days < 365, "the game has stalled"
            return super().due()

        async def work(self, account, **keywords):
            self.attending = True
            await super().work(account, **keywords)
            self.attending = False

    return PlayedDaemon


def run_daemon(game_file, clock, plan):
    """Run the daemon in this process, until the game ends or the plan kills it."""
    data = game_file.parent
    os.dup2(os.open(data / "log", os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    players = ScriptedPlayers(Board(data / PRACTICE_FILE, clock), plan.seed)
    with (
        patch("modbot.clock.WallClock", lambda: clock),
        patch("modbot.forums.registry.connect", lambda *a: CrashingForum(connect(*a), plan)),
        patch("modbot.store.Store", crashing_store(plan)),
        patch("modbot.daemon.daemon.Daemon", played_daemon(players, clock)),
        patch("modbot.daemon.service.TICK", 0.002),
    ):
        main(["run", str(game_file), "--data", str(data), "--debug"])
