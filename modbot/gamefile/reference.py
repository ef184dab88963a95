"""Writes the settings reference from the docstrings in settings.py.

After changing a setting, run: python -m modbot.gamefile.reference docs/game-file.md
"""

import ast
import inspect
import json
import sys
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import fields

from modbot.gamefile.settings import TABLES
from parsers.times import spell_duration

MARKER = "<!-- The rest is made by: python -m modbot.gamefile.reference docs/game-file.md -->"


class Entry(NamedTuple):
    """One setting as the manual explains it."""

    key: str
    default: str
    """As TOML in backticks, or else in words."""
    meaning: str


def entries(table: type) -> Iterator[Entry]:
    """Yield the table's settings in the order of their definition."""
    [definition] = ast.parse(inspect.getsource(table)).body
    docstrings = {}
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                docstrings[key] = " ".join(text.split())
    for field in fields(table):
        if field.name in docstrings:
            meaning, _, default = docstrings[field.name].partition(" Default: ")
            plain = "needed" if field.required else "none"
            if isinstance(field.default, str | int | float | timedelta | tuple):
                plain = f"`{json.dumps(field.default, default=spell_duration)}`"
            yield Entry(field.name, default.rstrip(".") or plain, meaning)


def with_reference(page: str) -> str:
    """Return the manual's page with everything below its marker written afresh."""
    lines = [page.partition(MARKER)[0] + MARKER]
    for name, table in TABLES.items():
        lines += ["", f"## `[{name}]`" if name else "## Settings", "", f"{table.__doc__}", ""]
        lines += ["| key | default | meaning |", "|---|---|---|"]
        lines += [f"| `{key}` | {default} | {text} |" for key, default, text in entries(table)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(with_reference(path.read_text("utf-8")), "utf-8")
