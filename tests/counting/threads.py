"""Builds small invented games. A post is (author, html), and its id is its position from 1."""

import json

from click.testing import CliRunner

from modbot.cli import main

NAMES = ["Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus"]


def vote(voter, target, words=""):
    return voter, f"{words} <b>VOTE: {target}</b>"


def mod(*lines):
    return "Marge", "<br>".join(lines)


def quote(author, words="I am town."):
    return f"<blockquote><div><cite>{author} wrote:</cite>{words}</div></blockquote>"


OPENING = [mod("Players:", *(f"{n}. {name}" for n, name in enumerate(NAMES, 1)), "Day 1 begins.")]
DAY_1 = [*OPENING, *(vote(name, "Gus") for name in NAMES[:4])]
NIGHT_1 = [
    mod("Gus, Mafia Goon, was lynched.", "Night 1 begins."),
    mod("Fay, Town Cop, was killed Night 1.", "Day 2 begins. The deadline is Friday, 6 pm EST."),
]
TO_DAY_2 = [*DAY_1, *NIGHT_1]
"""Day 2 starts at post 7, with Ann, Bob, Cal, Dee and Eve alive."""


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def save(folder, posts, time=None):
    rows = [{"id": n, "author": a, "html": h, "time": time} for n, (a, h) in enumerate(posts, 1)]
    path = folder / "thread.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def report(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def wagons(counted):
    return {target: [cast["voter"] for cast in on] for target, on in counted["votes"].items()}
