"""Counts the real days on which the vote count names the player who was eliminated.

    python benchmarks/accuracy.py FOLDER [--part tuning|held-out|all] [--misses]

FOLDER holds a game in each .json.xz file. Every third file, in sorted order, is held out: no rule
is written with those games in view, so leave --misses off for them.
"""

import argparse
import json
import lzma
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from modbot.counting.count import Count, Options
from modbot.counting.json_output import count_as_json
from modbot.counting.thread import Thread
from parsers.player_list import PlayerList, read_players
from parsers.posts import Post

PARTS = "tuning", "held-out", "all"


@dataclass(frozen=True)
class Verdict:
    """Compares one day's count with its true result."""

    day: str
    truth: str | None
    named: str | None
    doubts: int
    warned: bool
    """A doubt had the eliminated player among its candidates, or had none."""


def game_files(folder: Path, part: str) -> list[Path]:
    """Return the files of one part of the games."""
    files = sorted(folder.glob("*.json.xz"))
    if not files:
        sys.exit(f"{folder} holds no games")
    return {"all": files, "held-out": files[2::3], "tuning": files[0::3] + files[1::3]}[part]


def load_game(path: Path) -> Any:
    return json.loads(lzma.decompress(path.read_bytes()))


def set_up(game: Any, day: Any) -> tuple[PlayerList, Thread]:
    """Return one day's living players, and its posts without the moderators'."""
    posts = [
        Post(str(post["number"]), post["author"], post["html"])
        for post in game["posts"]
        if day["first_post"] <= post["number"] <= day["last_post"]
        and post["author"] not in game["moderators"]
    ]
    thread = Thread(posts)
    listed = "\n".join(" | ".join(slot) for slot in day["players"])
    return read_players(listed, thread.authors), thread


def judge(game: Any) -> Iterator[Verdict]:
    options = Options(players_file=Path(), moderators=game["moderators"])
    for label in (day for day in game["days"] if "irregular" not in day):
        players, thread = set_up(game, label)
        report = count_as_json(Count(thread, options, players), history=False)
        candidates = [doubt["candidates"] for doubt in report["doubts"]]
        yield Verdict(
            day=f"{game['game']} day {label['day']}",
            truth=label["eliminated"],
            named=report["hammer"] and report["hammer"]["target"],
            doubts=len(candidates),
            warned=any(not names or label["eliminated"] in names for names in candidates),
        )


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    games = map(load_game, game_files(options.folder, options.part))
    days = [verdict for game in games for verdict in judge(game)]
    misses = [day for day in days if day.named != day.truth]
    if options.misses:
        print(*misses, sep="\n")
    right = 1 - len(misses) / len(days)
    wrong = sum(miss.named is not None for miss in misses)
    silent = sum(not miss.warned for miss in misses)
    doubts = sum(day.doubts for day in days) / len(days)
    print(
        f"{len(days) - len(misses)} of {len(days)} days right ({right:.1%}); {wrong} wrong players,"
        f" {silent} silent misses; {doubts:.2f} doubts a day"
    )
    return 0 if right >= 0.988 and not wrong and silent <= 3 and doubts <= 1 else 1


if __name__ == "__main__":
    sys.exit(main())
