"""Measures a poll and a load at 20,000 posts, as multiples of their cost at 2,000.

    python -m benchmarks.long_thread

The worst case is taken: every post is in one day, and one in ten is a vote. It exits with 1 if a
ratio misses its mark.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import timedelta
from pathlib import Path

from modbot.gamefile.settings import Rules
from modbot.host.state.game_state import GameState
from tests.host.harness import CAST, Harness, game_settings

SIZES = (2_000, 20_000)
MAX_FOR_A_POLL = 1.5
MAX_FOR_AN_EVENT = 1.25
"""Loading is linear if an event costs the same in both; the rest is room for noise."""
NAMES = list(CAST)
TALK = "I have reread the thread, and that wagon still looks too easy to me. " * 6


def talk(harness: Harness, posts: int, start: int = 0) -> None:
    """Post in turn. Each player votes for one of their two neighbours, so no wagon grows."""
    with harness.board.transaction():
        for number in range(start, start + posts):
            seat, target = number % 9, (number + 1 + number // 90 % 2) % 9
            vote = f"[b]LYNCH {NAMES[target]}[/b]" * (number % 10 == 0)
            harness.board.post(NAMES[seat], harness.thread, TALK + vote)
            harness.clock.sleep(1)


def long_day(posts: int, data: Path) -> Harness:
    harness = Harness(game_settings(rules=Rules(day=timedelta(days=30))), data=data).begin()
    harness.store.db.execute("PRAGMA synchronous = OFF")
    for start in range(0, posts, 25):
        talk(harness, 25, start)
        harness.poll(1)
    assert harness.phase == "day 1"
    return harness


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def quiet_poll(harness: Harness) -> float:
    return seconds(lambda: harness.poll(2)) / 2


def busy_poll(harness: Harness) -> float:
    talk(harness, 10, len(harness.state.history) * 10)
    return seconds(lambda: harness.poll(1))


def poll_with_a_count(harness: Harness) -> float:
    talk(harness, 30, len(harness.state.history) * 10)
    harness.store.mod_commands.add("mini-1", "status")
    harness.board.post("Ann", harness.thread, "[b]VOTECOUNT[/b]")
    harness.clock.sleep(20 * 60)
    return seconds(lambda: harness.poll(1))


def load_an_event(harness: Harness) -> float:
    return seconds(lambda: GameState.load(harness.store, "mini-1")) / harness.store.journal.length(
        "mini-1"
    )


def main() -> None:
    missed = False
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        harnesses = [stack.enter_context(closing(long_day(n, Path(folder, str(n))))) for n in SIZES]
        for measure, rounds, mark in (
            (load_an_event, 7, MAX_FOR_AN_EVENT),
            (quiet_poll, 31, MAX_FOR_A_POLL),
            (busy_poll, 15, MAX_FOR_A_POLL),
            (poll_with_a_count, 7, MAX_FOR_A_POLL),
        ):
            # In turns, so that whatever else the machine does falls on both alike.
            times = [[measure(harness) for harness in harnesses] for _ in range(rounds)]
            short, long = map(statistics.median, zip(*times, strict=True))
            name = measure.__name__.replace("_", " ")
            print(f"{name:<18} {short * 1e3:8.3f} ms {long * 1e3:8.3f} ms  ×{long / short:.2f}")
            missed |= long / short > mark
    sys.exit(missed)


if __name__ == "__main__":
    main()
