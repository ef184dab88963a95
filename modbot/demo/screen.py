"""Shows the demo's thread in a terminal, a post at a time."""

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
from modbot.host.state.references import without_reference
from modbot.render.dialects import JOINER

BOT = "ModBot"
MAX_WIDTH = 100
WHOLE_DEMO_SECONDS = 24
COLOURS = ("cyan", "green", "magenta", "blue", "red", "dark_orange", "deep_pink3", "sea_green3")
MAX_OPENING_LINES = 9
"""How many lines are shown of each post before day 1."""
MAX_EXCERPT = 100
ROUTINE = re.compile(r"Understood|\w+(?: has ordered|, to the \w+ chat)")
"""Matches receipts and relayed chat, which would only repeat the line before."""

_TAG = re.compile(r"\[(/?)(b|i|color|size|url|quote|spoiler)(?:=([^\]]*))?\]")
_STYLES = {("b", None): "bold", ("i", None): "italic", ("size", "130"): "yellow"}
_NOT_SHOWN = re.compile(r"\[url=[^\]]*\]Previous count\[/url\]")
_IMAGE = re.compile(r"\[img\].*?([^/]*)\[/img\]")


class Scene(NamedTuple):
    """Holds one thing to print, and how long to pause after it."""

    content: RenderableType
    weight: float
    """The length of the pause, relative to the other scenes' pauses."""


def show(
    summary: Summary, lines: Sequence[Line], again: str, kept: Path | None, spent: float
) -> None:
    """Print the game, with pauses if the output is a terminal.

    `again` is the command that repeats the game, `kept` the folder that holds it, if any, and
    `spent` the seconds that playing it took.
    """
    console = Console(highlight=False)
    console.width = min(console.width, MAX_WIDTH)
    scenes = list(_scenes(lines))
    seconds = WHOLE_DEMO_SECONDS - spent if console.is_terminal else 0
    unit_pause = seconds / sum(scene.weight for scene in scenes)
    due = time.monotonic()
    for scene in scenes:
        console.print(scene.content)
        due += unit_pause * scene.weight
        time.sleep(max(0, due - time.monotonic()))
    console.print(_closing_lines(summary, again, kept))


def styled(bbcode: str) -> Text:
    """Return BBCode as styled text for the terminal."""
    bbcode = _IMAGE.sub(r"[i](image: \1)[/i]", _NOT_SHOWN.sub("", without_reference(bbcode)))
    bbcode = re.sub(r"\n{3,}", "\n\n", bbcode).strip()
    text, opened, reached = Text(), [], 0
    for tag in _TAG.finditer(bbcode):
        text.append(bbcode[reached : tag.start()].replace(JOINER, ""))
        reached = tag.end()
        if not tag[1]:
            style = tag[3] if tag[2] == "color" else _STYLES.get((tag[2], tag[3]))
            opened.append((style or "", len(text)))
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
            yield Scene(_bot_post(line, started=started), 5)
        elif line.kind == "post":
            author = Text(line.author, f"bold {colours[line.author]}")
            yield Scene(_row(line, author, styled(line.text.replace("\n\n", " "))), 1)
        elif line.kind == "edit":
            yield Scene(_dim_row(line, "edit", f"{line.author} changes that post."), 1)
        elif started and not ROUTINE.match(excerpt := _excerpt(line)):
            yield Scene(_dim_row(line, "private", f"{line.author} → {line.to}: {excerpt}"), 0.6)


def _bot_post(line: Line, *, started: bool) -> Panel:
    """Return a panel for a post by the bot. The opening posts and the last post are shortened."""
    rows = list(styled(line.text).split("\n"))
    words = [row.plain for row in rows]
    shown = len(rows) if started else MAX_OPENING_LINES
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


def _dim_row(line: Line, mark: str, words: str) -> Table:
    return _row(line, Text(mark, "dim"), Text(words, "dim"))


def _excerpt(message: Line) -> str:
    """Return a PM shortened to a line or two."""
    return shorten(styled(message.text).plain, MAX_EXCERPT, placeholder=" …")


def _closing_lines(summary: Summary, again: str, kept: Path | None) -> Text:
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
        f"{tally}.\nThe same game again: {again}",
    )
    return text.append(f"\nCheck its deal: modbot verify --data {kept}" if kept else "")
