"""Counts the real days again with names changed at random, so that the thread must explain them.

    python benchmarks/changed_names.py FOLDER [--part tuning|held-out|all]

FOLDER and the parts are as in `accuracy.py`. Each day is counted with and without assumed votes.
"""

import argparse
import random
import re
import string
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from accuracy import PARTS, game_files, load_game, set_up

from modbot.counting.count import Count, Options
from modbot.counting.day import Day
from modbot.counting.thread import Thread
from parsers.votes import Vote

SHARE_OF_VOTES = 0.05


def nonsense(chance: random.Random) -> str:
    return "".join(chance.choices(string.ascii_lowercase, k=8))


def respell(day: Day, thread: Thread, chance: random.Random, *, kept: int) -> Thread:
    """Replace the name in some votes by its first `kept` letters and nonsense."""
    changed = {}
    for move in day.moves:
        if isinstance(move.ballot, Vote) and chance.random() < SHARE_OF_VOTES:
            typed = move.ballot.text.partition(" ")[2]
            name = day.names[move.ballot.seat][:kept] + nonsense(chance)
            html = name.join(move.post.html.rsplit(typed, 1)) if typed else move.post.html
            changed[move.post.id] = replace(move.post, html=html)
    return Thread([changed.get(post.id, post) for post in thread.posts])


def nickname(day: Day, thread: Thread, chance: random.Random) -> Thread:
    """Replace one way of naming a player by nonsense, wherever the day's posts use it."""
    votes = (move.ballot for move in day.moves if isinstance(move.ballot, Vote))
    typed = {vote.text.partition(" ")[2].lower() for vote in votes} - {*map(str.lower, day.names)}
    if not (words := sorted(word for word in typed if word.isalpha() and len(word) > 2)):
        return thread
    word, new = re.compile(rf"(?i)(?<![\w<\"/-]){chance.choice(words)}\b(?!=)"), nonsense(chance)
    return Thread([replace(post, html=word.sub(new, post.html)) for post in thread.posts])


CHANGES = {
    "one vote in 20 keeps three letters of its name": partial(respell, kept=3),
    "one vote in 20 keeps none": partial(respell, kept=0),
    "one short form a day becomes a nickname": nickname,
}


def verdict(day: Day, eliminated: str | None) -> str:
    ballot = day.hammer and day.hammer.ballot
    named = day.names[ballot.seat] if isinstance(ballot, Vote) else None
    return "right" if named == eliminated else "wrong player" if named else "no hammer"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=PARTS, default="all")
    options = parser.parse_args()
    results = {(title, way): Counter[str]() for title in CHANGES for way in ("without", "with")}
    for game in map(load_game, game_files(options.folder, options.part)):
        given = Options(players_file=Path(), moderators=game["moderators"])
        for label in (day for day in game["days"] if "irregular" not in day):
            players, thread = set_up(game, label)
            original = Count(thread, given, players).day
            for title, change in CHANGES.items():
                changed = change(original, thread, random.Random(thread.posts[0].html))
                plain = Day(players, game["moderators"], changed.authors, "relaxed")
                plain.read(changed.posts)
                count = Count(changed, given, players)
                results[title, "without"][verdict(plain, label["eliminated"])] += 1
                outcome = verdict(count.day, label["eliminated"])
                unmarked = outcome == "wrong player" and not count.hammer_doubts
                results[title, "with"].update([outcome, *["of those unmarked"] * unmarked])
    for (title, way), days in results.items():
        print(f"{title}, {way} assumed votes:", dict(days.most_common()))


if __name__ == "__main__":
    main()
