"""Splits a typed command into the blanks of its usage, such as `vote NAME for NAME`."""

import re
from collections.abc import Iterator, Sequence

MAX_ARGUMENT = 200
"""The longest argument, except for TEXT."""
_BLANK = re.compile(r"\b[A-Z]{2,}\b")


def blanks(usage: str) -> list[str]:
    """Return the words that the moderator fills in."""
    return _BLANK.findall(usage)


def fill(usage: str, arguments: Sequence[str]) -> str:
    """Return a usage with its blanks filled in."""
    words = _BLANK.split(usage)
    return "".join(a + b for a, b in zip(words, (*arguments, ""), strict=True))


def splits(usage: str, text: str) -> Iterator[list[str]]:
    """Yield every way in which a text fills the blanks, with the shortest first argument first.

    There are several if an argument holds one of the usage's own words, as "Fear for All" does.
    """
    opening, *separators = map(_pattern, _BLANK.split(usage))
    if found := re.match(opening, text, re.IGNORECASE):
        yield from _arguments(
            text[found.end() :], list(zip(blanks(usage), separators, strict=True))
        )


def _pattern(words: str) -> str:
    """Return the pattern of a usage's fixed words. A colon needs no space round it."""
    if words == ": ":
        return r"\s*:\s*"
    return r"\s+".join(map(re.escape, words.split(" ")))


def _arguments(text: str, blanks_left: list[tuple[str, str]]) -> Iterator[list[str]]:
    if not blanks_left:
        if not text.strip("!.?"):
            yield []
        return
    (blank, separator), *later = blanks_left
    longest = len(text) if blank == "TEXT" else MAX_ARGUMENT
    for found in re.finditer(f"(?=({separator or '$'}))", text, re.IGNORECASE):
        if 0 < found.start() <= longest:
            for rest in _arguments(text[found.end(1) :], later):
                yield [text[: found.start()].strip(), *rest]
