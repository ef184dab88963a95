"""Reading the TOML files that people write, and naming their mistakes."""

import glob
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from modbot.errors import InputError
from parsers.errors import ParseError
from parsers.text import decode

MAX_FILE = 1_000_000
MAX_MENDED_LINES = 500

_LINE = re.compile(r" \(at line (\d+), column \d+\)| \(at end of document\)")
# "spoilers: false" is a key written wrongly, and no title.
_TITLE = re.compile(r"\s*+(?![#\[]|[a-z_]+ *:)[^=]+")
_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)
_CURLY_TRIPLE = re.compile("[“”]{3}")
_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_CURLY_DOUBLE = str.maketrans("“”„\u00a0", '""" ')
_CAPITAL_TRUTH = re.compile(r"(?<==)\s*(?:true|false)\s*(?=#|$)", re.IGNORECASE)


def read_toml(path: Path) -> dict[str, Any]:
    """The file's tables, in spite of a title line and what a word processor does to quotes."""
    lines = _CURLY_TRIPLE.sub('"""', _FENCE.sub("", read_text(path))).split("\n")
    first = next((n for n, line in enumerate(lines) if line.strip()), 0)
    if _TITLE.fullmatch(lines[first]):
        lines[first] = ""
    for _ in range(MAX_MENDED_LINES):
        try:
            return tomllib.loads("\n".join(lines))
        except RecursionError:
            raise InputError(f"{path}: its lists or tables are nested too deeply") from None
        except ValueError as error:
            _mend(lines, str(error), path)
    raise InputError(
        f'{path}: too many lines have curly quotes; replace them with straight ones (")'
    )


def nearest(word: str, valid: Iterable[str]) -> str | None:
    found = process.extractOne(
        word, list(valid), scorer=fuzz.ratio, processor=fold, score_cutoff=60
    )
    return found[0] if found else None


def choose(word: str, valid: Iterable[str], place: str) -> str:
    """The valid word that was meant, whatever its case, and with dashes or spaces for "_"."""
    choices = list(valid)
    if word in choices:
        return word
    for choice in choices:
        if fold(choice) == fold(word):
            return choice
    if close := nearest(word, choices):
        mend = f'did you mean "{close}"?'
    else:
        mend = f"choose from {', '.join(choices)}" if choices else "nothing belongs here"
    raise InputError(f'{place}: "{word}" is unknown; {mend}')


def fold(word: str) -> str:
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFKC", word).casefold())


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE + 1)
        if len(data) > MAX_FILE:
            raise InputError(f"{path}: the file is larger than {MAX_FILE:,} bytes")
        return decode(data)
    except FileNotFoundError:
        raise missing(path) from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error
    except ParseError as error:
        raise InputError(f"{path}: {error}") from error


def missing(path: Path) -> InputError:
    """Notepad adds .txt to a name, and Windows hides it."""
    longer = min(path.parent.glob(f"{glob.escape(path.name)}.*"), default=None)
    return InputError(f"{path}: no such file" + (f"; did you mean {longer}?" if longer else ""))


def _mend(lines: list[str], complaint: str, path: Path) -> None:
    """Only a line that TOML refuses is touched, so curly quotes inside a string are kept."""
    place = _LINE.search(complaint)
    number = int(place[1]) if place and place[1] else len(lines)
    line = lines[number - 1]
    for mended in (
        line.translate(_CURLY_DOUBLE),
        line.translate(_STRAIGHT),
        _CAPITAL_TRUTH.sub(lambda truth: truth[0].lower(), line),
    ):
        if mended != line:
            lines[number - 1] = mended
            return
    # The line itself is not shown: it may hold a password, or a role.
    problem = _LINE.sub("", complaint)
    raise InputError(
        f"{path}, line {number}: {problem[:1].lower()}{problem[1:]}; {_advice(problem)}"
    )


def _advice(problem: str) -> str:
    if "overwrite" in problem or "twice" in problem or "Duplicate" in problem:
        return "give each key and each [table] once"
    if "Unescaped" in problem or "hex value" in problem:
        return "write a path with / in place of \\"
    if "array" in problem:
        return 'write a list as ["Ann", "Bob"]'
    if "key" in problem or "statement" in problem.partition("after")[0]:
        return 'write key = "value", with a key that holds a space in quotes too'
    return 'text goes between straight quotes, as in day = "48h"'
