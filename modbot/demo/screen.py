"""The demo's thread, scrolling by in a terminal."""

import re
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from modbot.demo.game import Summary
from modbot.demo.transcript import Line
from modbot.render.dialects import JOINER

BOT = "ModBot"
WIDEST = 100
WHOLE_DEMO_SECONDS = 24
COLOURS = ("cyan", "green", "magenta", "blue", "red", "dark_orange", "deep_pink3", "sea_green3")
MAX_OPENING = 9
"""In lines, for the posts that come before day 1."""
MAX_GIST = 100
ROUTINE = re.compile(r"Understood|\w+(?: has ordered|, to the \w+ chat)")
"""Receipts and relays, which would only repeat the line before."""

_TAG = re.compile(r"\[(/?)(b|i|size|url|quote)(?:=([^\]]*))?\]")
_STYLES = {("b", None): "bold", ("i", None): "italic", ("size", "130"): "yellow"}
_FURNITURE = re.compile(r"\[size=85\]ref \w+\[/size\]|\[url=[^\]]*\]Previous count\[/url\]")
_IMAGE = re.compile(r"\[img\].*?([^/]*)\[/img\]")


class Scene(NamedTuple):
    picture: RenderableType
    weight: float
    """How long it stays, against the others."""


def show(summary: Summary, lines: Sequence[Line], kept: Path | None, spent: float) -> None:
    """Only a terminal is paced. `spent` is the seconds that playing the game took."""
    console = Console(highlight=False)
    console.width = min(console.width, WIDEST)
    scenes = list(_scenes(lines))
    seconds = WHOLE_DEMO_SECONDS - spent if console.is_terminal else 0
    beat = seconds / sum(scene.weight for scene in scenes)
    due = time.monotonic()
    for scene in scenes:
        console.print(scene.picture)
        due += beat * scene.weight
        time.sleep(max(0, due - time.monotonic()))
    console.print(_epilogue(summary, kept))


def styled(bbcode: str) -> Text:
    bbcode = _IMAGE.sub(r"[i](image: \1)[/i]", _FURNITURE.sub("", bbcode))
    bbcode = re.sub(r"\n{3,}", "\n\n", bbcode).strip()
    text, opened, reached = Text(), [], 0
    for tag in _TAG.finditer(bbcode):
        text.append(bbcode[reached : tag.start()].replace(JOINER, ""))
        reached = tag.end()
        if not tag[1]:
            opened.append((_STYLES.get((tag[2], tag[3]), ""), len(text)))
        elif opened:
            text.stylize(*opened.pop())
    return text.append(bbcode[reached:].replace(JOINER, ""))


def _scenes(lines: Sequence[Line]) -> Iterator[Scene]:
    players = sorted({name for line in lines for name in (line.author, line.to)} - {BOT, ""})
    colours = dict(zip(players, cycle(COLOURS), strict=False))
    started = False
    for line in lines:
        started = started or (line.kind == "post" and "Day 1" in line.text.partition("\n")[0])
        if line.kind == "post" and line.author == BOT:
            yield Scene(_announcement(line, started=started), 5)
        elif line.kind == "post":
            author = Text(line.author, f"bold {colours[line.author]}")
            yield Scene(_row(line, author, styled(line.text.replace("\n\n", " "))), 1)
        elif line.kind == "edit":
            yield Scene(_aside(line, "edit", f"{line.author} changes that post."), 1)
        elif started and not ROUTINE.match(gist := _gist(line)):
            yield Scene(_aside(line, "private", f"{line.author} → {line.to}: {gist}"), 0.6)


def _announcement(line: Line, *, started: bool) -> Panel:
    """The rules are cut short, and so is the story of every night that follows the cast."""
    rows = list(styled(line.text).split("\n"))
    words = [row.plain for row in rows]
    shown = len(rows) if started else MAX_OPENING
    if "The cast" in words:
        shown = [*words, ""].index("", words.index("The cast"))
    more = [Text(f"… and {len(rows) - shown} more lines", "dim")] if len(rows) > shown else []
    text = Text("\n").join([*rows[:shown], *more])
    title = Text.assemble((BOT, "bold yellow"), (f" · {line.time:%a %H:%M}", "dim"))
    return Panel(text, title=title, title_align="left", border_style="yellow")


def _row(line: Line, author: Text, words: Text) -> Table:
    row = Table.grid(padding=(0, 1))
    row.add_column(width=9, style="dim")
    row.add_column(width=8, justify="right")
    row.add_column()
    row.add_row(f"{line.time:%a %H:%M}", author, words)
    return row


def _aside(line: Line, mark: str, words: str) -> Table:
    return _row(line, Text(mark, "dim"), Text(words, "dim"))


def _gist(message: Line) -> str:
    """A message in a line or two, without the bot's letterhead."""
    words = styled(message.text).plain
    if message.author == BOT:
        words = words.partition("\n")[2]
    return shorten(words, MAX_GIST, placeholder=" …")


def _epilogue(summary: Summary, kept: Path | None) -> Text:
    counts = {
        "day": summary.days,
        "post": summary.posts,
        "violation": summary.violations,
        "prod": summary.prods,
        "replacement": summary.replacements,
    }
    tally = ", ".join(f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())
    text = Text.assemble(
        (f"\nWinners: {', '.join(summary.winners) or 'nobody'}\n", "bold"),
        f"{tally}.\nThe same game again: modbot demo --setup {summary.setup} --seed {summary.seed}",
    )
    return text.append(f"\nCheck its deal: modbot verify --data {kept}" if kept else "")
