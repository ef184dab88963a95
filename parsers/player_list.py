"""Reads a list of players, as pasted from an opening post, a table or a vote counter's settings."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from parsers.errors import ParseError, TooLarge
from parsers.list_layouts import Lines, as_list
from parsers.list_line import LineReader, is_marked
from parsers.spelling import account_key

MAX_LINES = 1_000
MAX_PLAYERS = 200
MAX_NAMES = 20
MAX_LINE_LENGTH = 2_000

_MARKUP = re.compile(
    r"\[/?(?:b|i|u|\*|list|color|size|url|user|mention|area|font|center|spoiler)(?:=[^\[\]]*)?\]"
    r"|[\r\u200b\u200e\u200f\ufeff]|\x1b\[[0-9;]*m",
    re.IGNORECASE,
)
_LIVING = re.compile(
    r"\b(?:player(?:s|\s?list)|roster|sign-?ups?)\b"
    r"|^\W*(?:still |the )?(?:alive|living)(?: (?:and|&) \w+)?[\W\d]*$",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"^(?:(?:user ?)?name|player)s?$|\b(?:day|game|mafia) #?\d|: |.{31}", re.IGNORECASE
)
_NOT_PLAYING = (
    r"(?:dead|deceased|departed|fallen|graveyard|eliminated|lynched|killed|replacements|"
    r"spectators|reserves|backups|substitutes|subs|waiting list)"
)
_OTHERS = re.compile(
    rf"\W*(?:the )?(?:{_NOT_PLAYING}|(?P<host>(?:co-?|backup )?(?:mod(?:erator)?|host)s?))"
    r"(?: players| list| ?(?:and|&|/) ?\w+)?(?:\W*\d+(?:/\d+)?)?(?:[^\w:]*:(?P<names>.*)|\W*$)",
    re.IGNORECASE,
)
_OTHERS_TITLE = re.compile(
    rf"\b(?:{_NOT_PLAYING}|reserve|replacement|backup|spectator|queue|potential)\b", re.IGNORECASE
)
_FOOTNOTE = re.compile(
    r"^\W{1,4}\s*=|(?:^\W+|\s)(?:denotes?|indicates?|means|signif(?:y|ies)|represents?)\s+\w",
    re.IGNORECASE,
)


@dataclass(slots=True)
class PlayerList:
    """The living slots, and the other people that a list names."""

    slots: list[tuple[str, ...]] = field(default_factory=list)
    """Each living slot's names, its holder's first."""
    others: list[str] = field(default_factory=list)
    """Those who are listed as dead, in reserve, or moderating."""
    titles: list[str] = field(default_factory=list)
    """The lines that were taken for headings or footnotes."""
    dead_lines: list[str] = field(default_factory=list)
    """The lines among the living that were taken to mark a death."""


def read_players(text: str, authors: Iterable[str] = ()) -> PlayerList:
    """Read a list with one slot on each line.

    `authors` are the accounts that have posted, in the order of their first posts.
    """
    lines = _lines(unicodedata.normalize("NFC", text))
    reader = LineReader(authors, [line for _, line in lines])
    gaps = [after - before > 1 for (before, _), (after, _) in pairwise(lines)]
    first_is_set_off = any(gaps[:1]) and not any(gaps[1:])
    starred = any(line.endswith("*") and not line.startswith("*") for _, line in lines)
    players, holders, living = PlayerList(), dict[str, int](), True
    for number, line in lines:
        heading = None if reader.author_on(line) else _OTHERS.match(line)
        if heading:
            players.others += filter(None, map(reader.name, (heading["names"] or "").split(",")))
            living = living and bool(heading["host"] or (heading["names"] or "").strip())
        elif _is_footnote(line, reader, starred):
            players.titles.append(line)
        elif _is_title(line, reader, not players.slots, first_is_set_off):
            players.titles.append(line)
            ends_the_living = players.slots and _OTHERS_TITLE.search(line)
            living = not ends_the_living and (living or bool(_LIVING.search(line)))
        elif not living:
            players.others += reader.dead_slot(line) or reader.slot(line)
        elif dead := reader.dead_slot(line):
            players.others += dead
            players.dead_lines.append(line)
        elif slot := reader.slot(line):
            _check_slot(slot, number, holders)
            players.slots.append(slot)
    if not players.slots:
        raise ParseError("no players found; write one living player on each line")
    return players


def _lines(text: str) -> Lines:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MAX_LINES:
        raise TooLarge(f"more than {MAX_LINES:,} lines; this should be a list of players")
    for number, line in lines:
        if len(line) > MAX_LINE_LENGTH:
            raise TooLarge(f"line {number} is longer than {MAX_LINE_LENGTH:,} characters")
        if line.count("|") >= MAX_NAMES:
            raise TooLarge(f"line {number}: a slot can have at most {MAX_NAMES} names")
    # A tab at the start of a line may stand for a table's empty cell.
    bare = [(n, _MARKUP.sub("", line).strip(" ")) for n, line in lines if "```" not in line]
    return [(number, line.strip()) for number, line in as_list(bare)]


def _is_footnote(line: str, reader: LineReader, starred: bool) -> bool:
    """Return whether a line explains a mark. `starred` says that some name has a star after it."""
    if "|" in line or any(map(reader.is_author, reader.slot(line))):
        return False
    explains_star = starred and line[:1] == "*" and line[-1] != "*" and not reader.is_list
    return explains_star or bool(_FOOTNOTE.search(line.partition(" (")[0]))


def _is_title(line: str, reader: LineReader, first: bool, first_is_set_off: bool) -> bool:
    if "|" in line or reader.is_author(reader.name(line)):
        return False
    if line.endswith(":") or re.match(r"#+\s|//|[-=_*~]{3}", line):
        return True
    names = reader.slot(line)
    if len(names) != 1 or reader.is_author(names[0]) or is_marked(line):
        return False
    if line.isupper() and " " in line and _OTHERS_TITLE.search(line) and not reader.dead_slot(line):
        return True
    stands_out = reader.is_list or (first_is_set_off and len(names[0].split()) > 2)
    looks_it = stands_out or (_TITLE.search(names[0]) and not reader.dead_slot(line))
    return bool(_LIVING.search(names[0]) or (first and looks_it))


def _check_slot(slot: tuple[str, ...], number: int, holders: dict[str, int]) -> None:
    key = account_key(slot[0])
    if key in holders:
        raise ParseError(f'line {number}: "{slot[0]}" is on line {holders[key]} too; remove one')
    if len(holders) >= MAX_PLAYERS:
        raise TooLarge(f"line {number}: a game can have at most {MAX_PLAYERS} players")
    holders[key] = number
