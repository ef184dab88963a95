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
# A doubt is open only until its voter votes again, so each needs a player of its own.
TWINS = [f"{a}{b}{a.lower()}{b}n" for a in "BDFGKLMPRT" for b in "aeiou"]
NAMES = tuple(f"{twin} {colour}" for twin in TWINS for colour in ("Red", "Blue"))


def day(votes: int, doubts: int) -> Harness:
    """Return a day on which each player votes for one of their two neighbours."""
    settings = game_settings(setup="manual", players=NAMES, rules=Rules(day=timedelta(days=30)))
    harness = Harness(settings).begin()
    targets = [NAMES[(n + 1 + n // len(NAMES) % 2) % len(NAMES)] for n in range(votes)]
    for number, target in enumerate([*targets, *(TWINS * 2)[:doubts]]):
        harness.board.post(NAMES[number % len(NAMES)], harness.thread, f"[b]LYNCH {target}[/b]")
        harness.clock.sleep(1)
        if number % 500 == 0 and number < votes:
            harness.poll(1)
    while harness.poll(1) or harness.store.outbox.unsent("mini-1"):
        pass
    stage = harness.state.stage
    assert len(stage.ballots) == votes + doubts
    assert len(stage.open_doubts(harness.state.public.living)) == doubts
    assert not stage.halt
    return harness


def poll_with_a_vote(harness: Harness) -> float:
    harness.board.post(NAMES[0], harness.thread, f"[b]LYNCH {NAMES[1]}[/b]")
    return seconds(lambda: harness.poll(1))


def main() -> None:
    missed = False
    with closing(day(0, 0)) as empty, closing(day(VOTES, DOUBTS)) as full:
        for measure in (quiet_poll, poll_with_a_vote):
            times = [(measure(empty), measure(full)) for _ in range(21)]
            none, many = map(statistics.median, zip(*times, strict=True))
            name = measure.__name__.replace("_", " ")
            print(f"{name:<18} {none * 1e3:8.3f} ms {many * 1e3:8.3f} ms  ×{many / none:.2f}")
            missed |= many / none > MAX_RATIO
    sys.exit(missed)


if __name__ == "__main__":
    main()
