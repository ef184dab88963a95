"""Compares a count with nothing given against only reading the votes, and at ten times the size.

    python benchmarks/bare_count.py

The threads are invented, of five days or of one, with a moderator's count on each page.
"""

import json
import random
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from read_votes import seconds

from modbot.counting.count import Options, make_count
from modbot.counting.json_output import count_as_json
from modbot.counting.sources import load_thread
from parsers.names import Roster, Slot
from parsers.votes import read_vote

POSTS, DAYS, PAGE = 5_000, 5, 25
MAX_RATIO, MAX_GROWTH = 2, 12
NAMES = [
    *("Alice", "Bartholomew", "Ivan the Bold", "Zoë_99", "NightOwl", "paperlantern", "Quill"),
    *("Marmalade", "Thistle", "Dr Gull", "Hobnail", "Ember", "Yarrow"),
]
PROSE = "I have read the last few pages again, and that wagon <i>still</i> looks wrong to me.<br>"


def game(size: int, days: int) -> Iterator[tuple[str, str]]:
    """Yield authors and posts. No wagon is filled, so that every post of a day is read."""
    chance, living = random.Random(1), list(NAMES)
    for day in range(1, days + 1):
        votes: dict[str, str] = {}
        flip = f"{living.pop()}, Vanilla Townie, was killed Night {day - 1}.<br>" * (day > 1)
        yield "Marge", f"{flip}Day {day} begins."
        for at in range(1, size // days):
            author, other = chance.sample(living, 2)
            quote = f"<blockquote><div><cite>{other} wrote:</cite>{PROSE}</div></blockquote>"
            html = quote * (chance.random() < 0.4) + PROSE * chance.randint(1, 4)
            if at % PAGE == 0:
                author, html = "Marge", tally(f"{day}.{at // PAGE}", living, votes)
            elif at % 500 == 1:
                html += '<span class="bbvote">VOTE: the quiet one</span>'
            elif chance.random() < 0.1 and list(votes.values()).count(other) < 3:
                votes[author] = other
                html += f'<span class="bbvote">VOTE: {other[: chance.randint(4, 12)]}</span>'
            elif chance.random() < 0.1:
                html += "<b>Read it again.</b>"
            yield author, html


def tally(number: str, living: list[str], votes: dict[str, str]) -> str:
    """Return a moderator's count."""
    wagons = {name: [voter for voter in votes if votes[voter] == name] for name in living}
    wagons["Not voting"] = [name for name in living if name not in votes]
    rows = [f"<b>{name} ({len(on)})</b>: {', '.join(on)}" for name, on in wagons.items() if on]
    last = f"With {len(living)} alive, it takes {len(living) // 2 + 1} to lynch."
    return "<br>".join([f"<b>Vote Count {number}</b>", *rows, last])


def save(path: Path, size: int, days: int) -> str:
    """Write a game as JSON Lines, and return the file's name."""
    rows = ({"id": n, "author": a, "html": h} for n, (a, h) in enumerate(game(size, days), 1))
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def read_votes(source: str) -> None:
    """Load a saved thread, and read the vote in each post."""
    roster = Roster(Slot(seat, (name,)) for seat, name in enumerate(NAMES))
    for post in load_thread([source]).posts:
        read_vote(post.html, roster, "relaxed")


def count(source: str) -> None:
    """Do what `modbot count --json` does."""
    report = count_as_json(make_count([source], Options()), history=False)
    assert report["inferred"]["sure"]
    assert report["votes"]


def measure(folder: Path, days: int) -> bool:
    """Print and check the two ratios for a game of so many days."""
    small, large = (save(folder / f"{n}.jsonl", n, days) for n in (POSTS, 10 * POSTS))
    counting = seconds(partial(count, small))
    ratio = counting / seconds(partial(read_votes, small))
    growth = seconds(partial(count, large)) / counting
    print(
        f"{POSTS:,} posts in {days} day(s): {ratio:.2f} times the reading of their votes;"
        f" ten times the posts take {growth:.1f} times as long"
    )
    return ratio <= MAX_RATIO and growth <= MAX_GROWTH


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        passed = [measure(Path(name), days) for days in (DAYS, 1)]
    sys.exit(0 if all(passed) else 1)
