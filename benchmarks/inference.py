"""Measures what `modbot count` works out from real threads with nothing else given.

    python benchmarks/inference.py FOLDER REST [--part tuning|held-out|all] [--misses]

Each thread is cut in the middle of each day. The count is right if it equals the one that is given
the day's players, moderators and first post. FOLDER and the parts are as in `accuracy.py`. REST is
a .json.xz file with each game's cuts, and the posts that FOLDER leaves out.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

from accuracy import PARTS, game_files, load_game

from modbot.counting.count import Count, Options
from modbot.counting.findings import open_questions
from modbot.counting.thread import Thread
from parsers.player_list import PlayerList
from parsers.posts import Post


@dataclass(frozen=True)
class Verdict:
    """Compares one count with the count that is told everything."""

    cut: str
    right: bool
    sure: bool


def whole_thread(game: Any, rest: Any) -> list[Post]:
    """Return a game's posts. The opening posts are blank, since they were edited afterwards."""
    rows = sorted(game["posts"] + rest["posts"], key=lambda row: row["number"])
    opening = len(list(takewhile(lambda row: row["author"] in game["moderators"], rows)))
    return [
        Post(
            str(row["number"]),
            row["author"],
            row["html"] if at >= opening else "",
            time=datetime.strptime(row["time"], "%a %b %d, %Y %I:%M %p").replace(tzinfo=UTC),
        )
        for at, row in enumerate(rows)
    ]


def by_slot(count: Count, slots: list[list[str]]) -> tuple[int, dict[str, str]]:
    """Return the threshold and the votes, with each slot under its labelled name."""
    holder = {name.casefold(): slot[0] for slot in slots for name in slot}
    names = [*(holder.get(name.casefold(), name) for name in count.day.names), "No Lynch"]
    tally = count.day.tally
    return tally.threshold, {names[voter]: names[on] for voter, on in tally.votes.items()}


def judge(game: Any, rest: Any) -> Iterator[Verdict]:
    posts = whole_thread(game, rest)
    given = Options(players_file=Path(), moderators=game["moderators"])
    for day in game["days"]:
        if (cut := rest["cuts"].get(str(day["day"]))) is None:
            continue
        seen, slots = [post for post in posts if int(post.id) <= cut], day["players"]
        today = Thread([post for post in seen if int(post.id) >= day["first_post"]])
        bare = Count(Thread(seen), Options())
        told = Count(today, given, PlayerList([tuple(slot) for slot in slots]))
        right = by_slot(bare, slots) == by_slot(told, slots)
        yield Verdict(f"{game['game']} at post {cut}", right, sure=not open_questions(bare))


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rest", type=Path)
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    rest, games = load_game(options.rest), map(load_game, game_files(options.folder, options.part))
    counts = [verdict for game in games for verdict in judge(game, rest[game["game"]])]
    if options.misses:
        print(*(count for count in counts if not count.right), sep="\n")
    total, right = len(counts), sum(count.right for count in counts)
    silent = sum(count.sure and not count.right for count in counts)
    unsure = sum(not count.sure for count in counts)
    print(
        f"{right} of {total} counts right ({right / total:.1%});"
        f" {silent} wrong while sure ({silent / total:.1%}); {unsure} unsure ({unsure / total:.1%})"
    )
    return 0 if right >= 0.95 * total and silent <= 0.015 * total and unsure <= 0.12 * total else 1


if __name__ == "__main__":
    sys.exit(main())
