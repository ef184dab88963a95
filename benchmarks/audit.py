"""Runs `modbot count --audit` over real threads, and prints the share of votes that agree.

    python benchmarks/audit.py FOLDER REST [--part tuning|held-out|all] [--sample N]

The arguments are as in `inference.py`. --sample prints so many of the differences, drawn at random.
"""

import argparse
import random
from pathlib import Path

from accuracy import PARTS, game_files, load_game
from inference import whole_thread

from modbot.counting.audit import CheckedCount, Difference, audit
from modbot.counting.count import Count, Options
from modbot.counting.thread import Thread


def describe(game: str, count: CheckedCount, difference: Difference) -> str:
    moves = filter(None, (difference.last_move, difference.matching_move))
    cited = "".join(f"; post {move.post.id}: {move.ballot.text!r}" for move in moves)
    return (
        f"{game}, count in post {count.post.id}: {difference.voter} is shown on"
        f" {difference.theirs}, and votes for {difference.ours}{cited}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rest", type=Path)
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--sample", type=int, default=0)
    options = parser.parse_args()
    rest, differences, counts, same, agreeing = load_game(options.rest), [], 0, 0, 0
    for game in map(load_game, game_files(options.folder, options.part)):
        thread = Thread(whole_thread(game, rest[game["game"]]))
        for count in audit(Count(thread, Options(audit=True))):
            counts += 1
            same += not count.differences
            agreeing += count.agreeing
            differences += [describe(game["game"], count, each) for each in count.differences]
    print(*random.Random(1).sample(differences, min(options.sample, len(differences))), sep="\n")
    votes = agreeing + len(differences)
    print(
        f"{agreeing:,} of {votes:,} votes agree ({agreeing / votes:.1%});"
        f" {same:,} of {counts:,} counts have no difference ({same / counts:.1%})"
    )


if __name__ == "__main__":
    main()
