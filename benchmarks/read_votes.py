"""Measures how fast votes are read, and whether the time stays linear in a post's size.

    python benchmarks/read_votes.py [FOLDER]

With a folder of games, the whole ones are counted against BeautifulSoup merely parsing them.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from accuracy import load_game, set_up
from bs4 import BeautifulSoup

from modbot.counting.day import Day
from parsers.body import fingerprint, full_text, has_media, own_text
from parsers.errors import TooLarge
from parsers.names import Roster, Slot
from parsers.votes import read_vote

MIN_RATIO = 4
MAX_GROWTH = 8
"""For four times the size: linear time grows 4 times, and quadratic time 16."""

NAMES = ["Alice", "Alan", "Bob", "Ivan the Bold", "Zoë_99", "NightOwl", "paperlantern", "-L-"]
HOSTILE: dict[str, Callable[[int], str]] = {
    "bold runs": lambda n: "".join(f"<b>VOTE: a{i}</b> x " for i in range(n // 20)),
    "one run of keywords": lambda n: "<b>" + "unvote vote: " * (n // 13),
    "bare keywords": lambda n: "<b>vote:</b> " * (n // 13),
    "prose": lambda n: "<b>" + "we vote and so " * (n // 15),
    "nested quotes": lambda n: "<b>" + "<blockquote><div>" * (n // 120) + "vote " * (n // 6),
    "unmatched end tags": lambda n: "<b>" + "<i>" * (n // 60) + "</u>" * (n // 4),
    "unclosed tags": lambda n: "<b>vote" + "<a x='" * (n // 6),
    "unclosed comments": lambda n: "<b>vote" + "<!--" * (n // 4),
    "one long attribute": lambda n: "<b>vote<img " + "a= " * (n // 3) + ">",
    "broken vote tags": lambda n: "[vote]" * (n // 6),
    "punctuation": lambda n: "<b>vote" + ". -" * (n // 3) + "vote",
    "entities": lambda n: "<b>vote " + "&#1" * (n // 6) + "1" * (n // 2),
    "one long word": lambda n: "<b>vote " + "a" * n,
}


def seconds(work: Callable[[], object]) -> float:
    """Return the best of three runs in processor time, which a busy machine changes little."""
    times = []
    for _ in range(3):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def real_games(folder: Path) -> bool:
    games = [
        game for path in sorted(folder.glob("*.json.xz")) if (game := load_game(path))["whole"]
    ]
    # Game by game and in turn, so that both meet the same load on the machine.
    times = [(seconds(partial(read, game)), seconds(partial(parse, game))) for game in games]
    ours, theirs = map(sum, zip(*times, strict=True))
    posts = sum(len(game["posts"]) for game in games)
    print(
        f"{posts:,} posts of {len(games)} games: {posts / ours:,.0f} a second,"
        f" {theirs / ours:.1f} times BeautifulSoup's {posts / theirs:,.0f}"
    )
    return bool(theirs / ours >= MIN_RATIO)


def read(game: Any) -> None:
    """Read every post, the moderator's too, against a new roster of day 1's players."""
    players, thread = set_up(game, game["days"][0])
    roster = Day(players, game["moderators"], thread.authors, "relaxed").roster
    for post in game["posts"]:
        read_vote(post["html"], roster, "relaxed")
        has_media(post["html"])


def parse(game: Any) -> None:
    for post in game["posts"]:
        BeautifulSoup(post["html"], "html.parser")


def read_in_every_way(html: str) -> None:
    roster = Roster(Slot(seat, (name,)) for seat, name in enumerate(NAMES))
    with suppress(TooLarge):
        read_vote(html, roster, "relaxed")
        for reader in (own_text, full_text, has_media, fingerprint):
            reader(html)


def hostile_post(kind: str) -> bool:
    small, large = HOSTILE[kind](60_000), HOSTILE[kind](240_000)
    first = seconds(lambda: read_in_every_way(small))
    growth = seconds(lambda: read_in_every_way(large)) / first
    print(f"{kind:20} {first * 1000:5.0f} ms at 60,000 characters; {growth:.1f} times that at 4x")
    return growth <= MAX_GROWTH


if __name__ == "__main__":
    passed = [hostile_post(kind) for kind in HOSTILE]
    passed += [real_games(Path(folder)) for folder in sys.argv[1:]]
    sys.exit(0 if all(passed) else 1)
