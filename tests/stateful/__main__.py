"""Play random hosted games, and check after each step what must always hold."""

import argparse
import json
import sys
import time
from collections import Counter

from tests.stateful.play import play, shorten
from tests.stateful.story import story, verdict


def search(seeds):
    """Print each game that breaks a check, and then the totals. Return whether none did."""
    totals = Counter(games=len(seeds), broken=0)
    for seed in seeds:
        outcome = play(seed)
        totals.update(outcome.tally, broken=bool(outcome.broken))
        if outcome.broken:
            print(verdict(outcome), flush=True)
    totals["seconds of CPU"] = round(time.process_time())
    print(json.dumps(totals, sort_keys=True))
    return not totals["broken"]


def replay(seed, *, whole):
    outcome = play(seed)
    print(story(shorten(outcome) if outcome.broken and not whole else outcome, whole=whole))
    return not outcome.broken


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.stateful", description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--replay", type=int, metavar="SEED", help="tell one game's story")
    parser.add_argument("--whole", action="store_true", help="do not shorten the story")
    options = parser.parse_args()
    if options.replay is not None:
        return replay(options.replay, whole=options.whole)
    return search(range(options.first, options.first + options.games))


if __name__ == "__main__":
    sys.exit(not main())
