"""Reads a TOML file, repairing what word processors and chat windows do to one."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from modbot.errors import InputError
from modbot.files import choose, read_text
from parsers.spelling import loose_key

_ADVICE = (
    'Write each key once, as in key = "text" or key = ["Ann", "Bob"], and a path with / for \\. '
    "Put # before a title or a comment."
)
_TITLE = re.compile(r"(?![#\[]|[a-z_]+ *:)[^=]+")
_STRING_ENDS = r"(?=[^\S\n]*(?:[,\]}\#=.]|$))"
# Sound strings and comments are matched too, so that nothing inside them is changed.
_TOKEN = re.compile(
    rf"""
    (?P<kept>\#[^\n]*|'''.*?'{{3,5}}|"{{3}}(?:\\.|[^\\])*?"{{3,5}})
    | (?P<sound>"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'){_STRING_ENDS}
    | (?P<block>["“”]{{3}}.*?["“”]{{3}})
    | (?P<double>["“”„][^"“”„\n]*+["“”„])
    | (?P<single>['‘’][^\n]{{0,2000}}?['‘’]){_STRING_ENDS}
    | (?P<fence>^```[a-z]*\ *$)
    | (?P<boolean>=[^\S\n]*+(?i:true|false)\b)
    | (?P<space>\xa0)
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_QUOTES = {"block": '"""', "double": '"', "single": "'"}
_REPAIRS = {
    "fence": "a ``` line was ignored",
    "boolean": "true or false was put in lower case",
    "space": "a no-break space was read as a space",
}
_TYPE_NAMES = {
    "str": "text between quotes",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "array": "a list",
    "object": "a [table]",
}

T = TypeVar("T")


class TomlFile(NamedTuple):
    """A parsed file, and what had to be changed to parse it."""

    tables: dict[str, Any]
    repairs: list[str]
    """Each names its line by number. The line is not quoted, as it may hold a role or password."""


def read_toml(path: Path, keys: Iterable[str]) -> TomlFile:
    """Parse a file as it stands or, if it is not valid TOML, after one pass of repairs.

    A first line that opens with one of `keys` is a mistyped setting, and never a title.
    """
    text = read_text(path)
    try:
        try:
            return TomlFile(tomllib.loads(text), [])
        except tomllib.TOMLDecodeError:
            text, repairs = _repair(text, keys)
            return TomlFile(tomllib.loads(text), repairs)
    except RecursionError:
        raise InputError(f"{path}: its lists or tables are nested too deeply") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}. {_ADVICE}") from None


def respelled(table: Mapping[str, Any], keys: Sequence[str], place: str = "") -> dict[str, Any]:
    """Return a table with each key spelled as in `keys`. `place` is its name, unless at the top."""
    result: dict[str, Any] = {}
    for typed, value in table.items():
        key = choose(typed, keys, f"[{place}]" if place else "at the top")
        if key in result:
            raise InputError(f"{place}.{key} is given twice; keep one".removeprefix("."))
        result[key] = value
    return result


def convert(table: Mapping[str, Any], struct: type[T]) -> T:
    """Convert a parsed file, taking "7" for 7. Raises `InputError`, naming a wrong value's key."""
    try:
        return msgspec.convert(table, struct, strict=False, str_keys=True)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at ")
        key = place.replace("`key` in ", "").strip("`$.")
        if missing := re.search(r"required field `(\w+)`", problem):
            raise InputError(f"{key}.{missing[1]} is missing; add it".removeprefix(".")) from None
        expected = problem.split(",")[0]
        wanted = re.sub(r"`(\w+)[^`]*`", lambda name: _TYPE_NAMES.get(name[1], name[1]), expected)
        raise InputError(f"{key}: {wanted.lower()}") from None


def _repair(text: str, keys: Iterable[str]) -> tuple[str, list[str]]:
    """Return the repaired text, with every line at its old number, and a list of the changes."""
    repairs = []
    lines = text.split("\n")
    first = next((n for n, line in enumerate(lines) if line.strip() and line[:3] != "```"), 0)
    if _is_title(lines[first], keys):
        lines[first] = ""
        repairs.append((first + 1, "taken for a title, and ignored"))
    line, position = 1, 0

    def replace(token: re.Match[str]) -> str:
        nonlocal line, position
        line, position = line + token.string.count("\n", position, token.start()), token.start()
        if (repaired := _repaired(token)) != token[0]:
            what = _REPAIRS.get(token.lastgroup or "", "curly quotes were read as straight ones")
            repairs.append((line, what))
        return repaired

    text = _TOKEN.sub(replace, "\n".join(lines))
    return text, [f"line {number}: {what}" for number, what in sorted(set(repairs))]


def _is_title(line: str, keys: Iterable[str]) -> bool:
    # A key may be typed as several words, as in "Allow edits: yes".
    openings = accumulate(map(loose_key, re.findall(r"[\w-]+", line)[:3]))
    return bool(_TITLE.fullmatch(line.strip())) and set(map(loose_key, keys)).isdisjoint(openings)


def _repaired(token: re.Match[str]) -> str:
    text, kind = token[0], token.lastgroup or ""
    if quote := _QUOTES.get(kind):
        return quote + text[len(quote) : -len(quote)] + quote
    if kind in ("boolean", "space"):
        return text.lower().replace("\xa0", " ")
    return "" if kind == "fence" else text
