"""Reads a role list as people type it: a card on each line or between commas, with counts."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from modbot.engine import Card
from modbot.errors import InputError
from modbot.setups.normal.card_reader import CardReader, UnreadableCardError
from modbot.setups.normal.spelling import spell_in_full

MAX_PLAYERS = 100
MAX_LIST = 20_000
"""Characters. A list of a hundred different cards is a quarter of this."""

_ENTRY = re.compile(r"(?:[^,;()]|\([^()]*\)|[()])+")
_FORMATTING = re.compile(r"\ufeff|\[/?(?:b|i|u|color|size|list|\*)(?:=[^\]\n]{0,20})?\]", re.I)
_BULLET = re.compile(r"\s*(?:[-*•·–—]+|\d{1,3}[.):](?=\s))\s*")
_COUNT_FIRST = re.compile(r"(?:(\d{1,9})\s*[x×]?|[x×]\s*(\d{1,9}))\s+(?![\s-]*shots?\b)(.+)", re.I)
_COUNT_LAST = re.compile(r"(.+?)(?:\s+[x×]\s*|\s*\(\s*[x×]\s*)(\d{1,9})\s*\)?", re.I)
_HEADING = re.compile(r"\s*([^\W\d][\w ]{0,20}?)\s*(?:\(\d+\))?\s*:(.*)")


class Entry(NamedTuple):
    """One item of a role list, as typed and as read."""

    typed: str
    number: int
    card: Card

    @property
    def line(self) -> str:
        """The entry as a line that reads back the same, with no heading above it."""
        return f"{self.number} {spell_in_full(self.card)}".removeprefix("1 ")


def read_role_list(text: str, reader: CardReader) -> list[Entry]:
    """Return the list's entries. Raise one error that names every card that cannot be read."""
    entries, errors = [], {}
    for typed, heading in _items(text, reader.alignment_named):
        number, words = _counted(typed)
        try:
            if not number:
                raise UnreadableCardError(typed, ["a count is 1 or more"], [])
            entries.append(Entry(typed, number, reader.read(words, heading)))
        except UnreadableCardError as error:
            errors[words] = error
        if sum(entry.number for entry in entries) + len(errors) > MAX_PLAYERS:
            raise InputError(f"a game seats {MAX_PLAYERS} players at most; list fewer")
    if errors:
        raise InputError(describe_errors(list(errors.values())))
    return entries


def cards_of(entries: list[Entry]) -> list[Card]:
    return [entry.card for entry in entries for _ in range(entry.number)]


def counted_items(text: str) -> Iterator[tuple[int, str]]:
    """Yield the count and the words of each item of a list that has no headings."""
    return (_counted(typed) for typed, _ in _items(text, lambda heading: None))


def _items(text: str, alignment_named: Callable[[str], str | None]) -> Iterator[tuple[str, str]]:
    """Yield each item, with the alignment of the heading over it, as in "Mafia:"."""
    if len(text) > MAX_LIST:
        raise InputError(f"a role list may be {MAX_LIST:,} characters at most")
    heading = ""
    for line in _FORMATTING.sub("", unicodedata.normalize("NFKC", text)).splitlines():
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        alignment = heading = heading if line.strip() else ""
        if (found := _HEADING.fullmatch(line)) and (named := alignment_named(found[1])):
            line, alignment = found[2], named
            heading = "" if line.strip() else named
        for item in _ENTRY.findall(line):
            if item.strip():
                yield " ".join(item.split()), alignment


def _counted(typed: str) -> tuple[int, str]:
    if found := _COUNT_FIRST.fullmatch(typed):
        return int(found[1] or found[2]), found[3]
    if found := _COUNT_LAST.fullmatch(typed):
        return int(found[2]), found[1]
    return 1, typed


def describe_errors(errors: list[UnreadableCardError]) -> str:
    """Return each card's problems, and how to add the roles that the catalogue lacks."""
    count = "one card" if len(errors) == 1 else f"{len(errors)} cards"
    lines = [f"{count} cannot be read", *(f"  {error}" for error in errors)]
    if names := list(dict.fromkeys(name for error in errors for name in error.own_roles)):
        lines += [
            "Fix the spelling or, for a role of your own, add its role message to the game file:",
            "  [own_roles]",
            *(f'  "{name}" = "What its holder is told."' for name in names),
            f'With deal and simulate, name it instead: --own-role "{names[0]}"',
        ]
    return "\n".join(lines)
