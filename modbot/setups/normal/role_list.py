"""Reads a role list as people type it: a card on each line or between commas, with counts."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from modbot.engine import Card
from modbot.errors import InputError
from modbot.setups.normal.card_reader import CardReader, UnreadableCardError
from modbot.setups.normal.spelling import spell_in_full

MAX_PLAYERS = 100
MAX_LIST = 20_000
"""Characters. A list of a hundred different cards is a quarter of this."""

_ENTRY = re.compile(r"(?:[^,;()]|\([^()]*\)|[()])+")
_STOP_BEFORE_HEADING = re.compile(r"\. +(?=\w[\w ]{0,24}(?:\(\d+\))?:[^()]*(?:\(|$))")
_FORMATTING = re.compile(r"\ufeff|\[/?(?:b|i|u|color|size|list|\*)(?:=[^\]\n]{0,20})?\]", re.I)
_BULLET = re.compile(r"\s*(?:[-*•·–—]+|\d{1,3}[.):](?=\s))\s*")
_COUNT_FIRST = re.compile(r"(?:(\d{1,9})\s*[x×]?|[x×]\s*(\d{1,9}))\s+(?![\s-]*shots?\b)(.+)", re.I)
_COUNT_LAST = re.compile(r"(.+?)(?:\s+[x×]\s*|\s*\(\s*[x×]\s*)(\d{1,9})\s*\)?", re.I)
_HEADING = re.compile(
    r"(?P<heading>(?:(?P<before>\d{1,3}) ?[x×]? )?(?P<side>\w[\w ]{0,20}?)"
    r"(?: ?[(x×]{1,2}(?P<after>\d{1,3})\)?)?)(?: ?:| [-–—]) ?(?P<rest>.*)",
    re.I,
)
_SIDE_ALONE = re.compile(r"(?:\d+ ?x? )?(?:town|mafia|scum)(?: ?\(?x?\d+\)?)?", re.I)


class Entry(NamedTuple):
    """One item of a role list, as typed and as read."""

    typed: str
    number: int
    card: Card

    @property
    def line(self) -> str:
        """The entry as a line that reads back the same, with no heading above it."""
        return f"{self.number} {spell_in_full(self.card)}".removeprefix("1 ")


@dataclass(slots=True)
class _Section:
    """The items under one heading, such as "Mafia (2):", or under none."""

    heading: str = ""
    alignment: str = ""
    size: int | None = None
    items: list[str] = field(default_factory=list)


def read_role_list(text: str, reader: CardReader) -> list[Entry]:
    """Return the list's entries. Raise one error that names every card that cannot be read."""
    lines = _lines(text)
    _check_for_unmarked_headings(lines)
    sections = _sections(lines, reader)
    entries, errors = [], {}
    for typed, heading in ((item, one.alignment) for one in sections for item in one.items):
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
    _check_sizes(sections)
    return entries


def cards_of(entries: list[Entry]) -> list[Card]:
    return [entry.card for entry in entries for _ in range(entry.number)]


def counted_items(text: str) -> Iterator[tuple[int, str]]:
    """Yield the count and the words of each item of a list that has no headings."""
    return (_counted(item) for line in _lines(text) for item in line)


def _lines(text: str) -> list[list[str]]:
    """Return the items of each line, without formatting or bullets."""
    if len(text) > MAX_LIST:
        raise InputError(f"a role list may be {MAX_LIST:,} characters at most")
    lines = []
    for line in _FORMATTING.sub("", unicodedata.normalize("NFKC", text)).splitlines():
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        line = _STOP_BEFORE_HEADING.sub(";", line)
        lines.append([" ".join(item.split()) for item in _ENTRY.findall(line) if item.strip()])
    return lines


def _sections(lines: list[list[str]], reader: CardReader) -> list[_Section]:
    """Group the items under their headings.

    A heading covers the rest of its line or, if it stands alone, the lines down to a blank one.
    """
    sections = [_Section()]
    for line in lines:
        ends_section = not line and bool(sections[-1].items)
        for item in line:
            found = _HEADING.fullmatch(item)
            if found and (alignment := reader.alignment_named(found["side"])):
                size = found["before"] or found["after"]
                sections.append(_Section(found["heading"], alignment, int(size) if size else None))
                item = found["rest"]
                ends_section = bool(item)
            sections[-1].items += [item] if item else []
        if ends_section:
            sections.append(_Section())
    return sections


def _check_sizes(sections: list[_Section]) -> None:
    for section in sections:
        listed = sum(_counted(item)[0] for item in section.items)
        if section.size not in (None, listed):
            raise InputError(f'the heading "{section.heading}" has {listed} listed under it')


def _check_for_unmarked_headings(lines: list[list[str]]) -> None:
    """Refuse a list whose headings lack colons, since "2 Mafia" alone is also two Goons."""
    filled = [", ".join(line) for line in lines if line]
    sides = [at for at, line in enumerate(filled) if _SIDE_ALONE.fullmatch(line)]
    each_has_cards = all(b - a > 1 for a, b in pairwise([*sides, len(filled)]))
    if len(sides) > 1 and sides[0] == 0 and each_has_cards:
        raise InputError(
            f'"{filled[0]}" and "{filled[sides[1]]}" may be headings or cards; '
            'end a heading with a colon, or name the card, as in "2 Mafia Goon"'
        )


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
