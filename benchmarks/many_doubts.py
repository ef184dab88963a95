"""Measures a poll on a day of 5,000 votes and 100 open doubts, against a day that has none.

    python -m benchmarks.many_doubts

It exits with 1 if a ratio misses its mark.
"""

import statistics
import sys
from contextlib import closing
from datetime import timedelta

from benchmarks.long_thread import quiet_poll, seconds
from modbot.gamefile.settings import Rules
from tests.host.harness import Harness, game_settings

VOTES, DOUBTS = 5_000, 100
MAX_RATIO = 2
# A doubt is open only until its voter votes again, so only the larger table has them all open.
TABLES = (12, 100)
TWINS = [f"{a}{b}{a.lower()}{b}n" for a in "BDFGKLMPRT" for b in "aeiou"]
NAMES = tuple(f"{twin} {colour}" for twin in TWINS for colour in ("Red", "Blue"))


def day(size: int, votes: int, doubts: int) -> Harness:
    """Return a day of votes for a neighbour, followed by votes that could mean either twin."""
    rules, sweep = Rules(day=timedelta(days=30)), timedelta(days=1)
    settings = game_settings(setup="manual", players=NAMES[:size], rules=rules, sweep=sweep)
    harness = Harness(settings).begin()
    targets = [NAMES[(n + 1 + n // size % 2) % size] for n in range(votes)]
    targets += [TWINS[n % (size // 2)] for n in range(doubts)]
    for number, target in enumerate(targets):
        harness.board.post(NAMES[number % size], harness.thread, f"[b]LYNCH {target}[/b]")
        harness.clock.sleep(1)
        if number % 25 == 0 and number < votes:
            harness.poll(1)
    harness.wait(hours=1)
    while harness.store.outbox.unsent("mini-1"):
        harness.poll(1)
    stage = harness.state.stage
    assert len(stage.ballots) == votes + doubts
    assert len(stage.open_doubts(harness.state.public.living)) == min(size, doubts)
    assert not stage.halt
    return harness


def poll_with_a_vote(harness: Harness) -> float:
    harness.board.post(NAMES[0], harness.thread, f"[b]LYNCH {NAMES[1]}[/b]")
    return seconds(lambda: harness.poll(1))


def main() -> None:
    missed = False
    for size in TABLES:
        with closing(day(size, 0, 0)) as empty, closing(day(size, VOTES, DOUBTS)) as full:
            for measure in (quiet_poll, poll_with_a_vote):
                times = [(measure(empty), measure(full)) for _ in range(21)]
                none, many = map(statistics.median, zip(*times, strict=True))
                name = f"{size} players, {measure.__name__.replace('_', ' ')}"
                print(f"{name:<30} {none * 1e3:8.3f} ms {many * 1e3:8.3f} ms  ×{many / none:.2f}")
                missed |= many / none > MAX_RATIO
    sys.exit(missed)


if __name__ == "__main__":
    main()
