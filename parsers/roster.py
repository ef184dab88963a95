"""Reads a list of players, as pasted from an opening post.

`-L-` and `1 Shot Vanilla Town` are names, so a line is trimmed only as far as it takes to find one
of the thread's authors. If no author is found, only what is surely decoration is removed.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from parsers.errors import ParseError, TooLarge
from parsers.spelling import account_key as account_key

MAX_LINES = 1_000
MAX_PLAYERS = 200
MAX_NAMES = 20
MAX_LINE = 2_000

_MARKUP = re.compile(
    r"\[/?(?:b|i|u|\*|list|color|size|url|user|mention|area|font|center)(?:=[^\[\]]*)?\]"
    r"|[\u200b\u200e\u200f\ufeff]|\x1b\[[0-9;]*m",
    re.IGNORECASE,
)
_STRUCK = re.compile(r"\[(?:s|strike)\]([^\[\]]+)\[/(?:s|strike)\]|~~([^~]+)~~", re.IGNORECASE)
_NUMBER = re.compile(r"[#(\[]?\d{1,3}(?:[.):\]]+(?!\d)|\s[-–—]\s|\t)\s*|#\d{1,3}\s+")
_BULLET = re.compile(r"[-*+>–—]\s+|[•·◦▪‣●○■□★☆►→]\s*")
_LOOSE_MARK = re.compile(r"\d{1,3}\s+|[-*+>–—]|\d{1,3}[.)-]")
_SURELY_EXTRA = [
    _NUMBER,
    _BULLET,
    re.compile(r"@|/?u/"),
    re.compile(r"""(?:["“'‘]|\*\*)(.+?)(?:["”'’]|\*\*)$"""),
    re.compile(r"(.*\S)\s++[(\[][^()\[\]]*+[)\]]$"),
    re.compile(r"([^*]*[^*,;])[,;*]++$"),
]
_PERHAPS_EXTRA = [_LOOSE_MARK, re.compile(r"(.*?\S)(?:\s++[-–—]\s|[,;:\t(]).*")]
_REPLACES = re.compile(
    r"[\s(\[,](?:who )?(?:(?P<by>replaced by)|replac(?:es|ing|ed|ement for)|repl?\.|formerly)[\s:]",
    re.IGNORECASE,
)
_LIVING = re.compile(
    r"\b(?:player(?:s|\s?list)|roster|sign-?ups?)\b|^\W*(?:still |the )?(?:alive|living)[\W\d]*$",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"^(?:(?:user ?)?name|player)s?$|\b(?:day|game|mafia) #?\d|: |.{31}", re.IGNORECASE
)
_OTHERS = re.compile(
    r"\W*(?:the )?(?:dead|graveyard|eliminated|lynched|replacements|spectators|"
    r"(?P<host>(?:co-?|backup )?(?:mod(?:erator)?|host)s?))(?: players)?(?:\W*\d+)?"
    r"(?:[^\w:]*:(?P<names>.*)|\W*$)",
    re.IGNORECASE,
)


@dataclass(slots=True)
class PlayerList:
    """The living slots, and the other people that a list names."""

    slots: list[tuple[str, ...]] = field(default_factory=list)
    """Each living slot's names, its holder's first."""
    others: list[str] = field(default_factory=list)
    """Whom the list names as dead, or as a moderator."""
    titles: list[str] = field(default_factory=list)
    """The lines that were taken for headings."""


def read_players(text: str, authors: Iterable[str] = ()) -> PlayerList:
    """Read a list with one slot on each line. `authors` are the accounts that have posted."""
    lines = _lines(unicodedata.normalize("NFC", text))
    trimmer = _Trimmer(authors, lines)
    players, holders, living = PlayerList(), dict[str, int](), True
    for number, line in lines:
        heading = None if trimmer.author_on(line) else _OTHERS.match(line)
        if heading:
            players.others += filter(None, map(trimmer.name, (heading["names"] or "").split(",")))
            living = living and bool(heading["host"] or (heading["names"] or "").strip())
        elif trimmer.is_title(line, first=not players.slots):
            players.titles.append(line)
            living = living or bool(_LIVING.search(line))
        elif not living:
            players.others += trimmer.slot(line)
        elif slot := trimmer.slot(line):
            _check_slot(slot, number, holders)
            players.slots.append(slot)
    if not players.slots:
        raise ParseError("no players found; write one living player on each line")
    return players


def _lines(text: str) -> list[tuple[int, str]]:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MAX_LINES:
        raise TooLarge(f"more than {MAX_LINES:,} lines; this should be a list of players")
    for number, line in lines:
        if len(line) > MAX_LINE:
            raise TooLarge(f"line {number} is longer than {MAX_LINE:,} characters")
        if line.count("|") >= MAX_NAMES:
            raise TooLarge(f"line {number}: a slot can have at most {MAX_NAMES} names")
    lines = [(number, _MARKUP.sub("", line).strip()) for number, line in lines]
    if len(lines) == 1 and lines[0][1].count(",") > 1:  # "Alive: Ann, Bob, Cy"
        number, line = lines[0]
        return [(number, name.strip()) for name in line.replace(":", ":,", 1).split(",")]
    return lines


def _check_slot(slot: tuple[str, ...], number: int, holders: dict[str, int]) -> None:
    key = account_key(slot[0])
    if key in holders:
        raise ParseError(f'line {number}: "{slot[0]}" is on line {holders[key]} too; remove one')
    if len(holders) >= MAX_PLAYERS:
        raise TooLarge(f"line {number}: a game can have at most {MAX_PLAYERS} players")
    holders[key] = number


class _Trimmer:
    """Removes the numbers, bullets and remarks around the names in one list."""

    def __init__(self, authors: Iterable[str], lines: list[tuple[int, str]]) -> None:
        self._authors = {account_key(author): author for author in authors}
        marked = [line for _, line in lines if _is_marked(line) and not self.is_author(line)]
        self._is_list = len(marked) > max(1, len(lines) // 2)
        """Most lines begin with a number or a dash, so these are no part of the names."""
        numbers = [number for number, _ in lines]
        gaps = [after - before > 1 for before, after in pairwise(numbers)]
        self._first_is_set_off = any(gaps[:1]) and not any(gaps[1:])

    def is_author(self, text: str) -> bool:
        return account_key(text) in self._authors

    def author_on(self, line: str) -> str | None:
        """Return the author whose name is the whole line, apart from a number or bullet."""
        bare = self._trimmed(line, [_NUMBER, _BULLET, _LOOSE_MARK], 1)
        return self._authors.get(account_key(bare))

    def is_title(self, line: str, first: bool) -> bool:
        names = self.slot(line)
        if len(names) != 1 or "|" in line or self.is_author(names[0]):
            return False
        if line.endswith(":") or re.match(r"#+\s|//|[-=_*~]{3}", line):
            return True
        if _is_marked(line):
            return False
        stands_out = self._is_list or (self._first_is_set_off and len(names[0].split()) > 2)
        return bool(_LIVING.search(names[0]) or (first and (stands_out or _TITLE.search(names[0]))))

    def slot(self, line: str) -> tuple[str, ...]:
        if author := self.author_on(line):
            return (author,)
        earlier = [a or b for a, b in _STRUCK.findall(line)]
        holder, *others = _STRUCK.sub("", line).strip("| \t").split("|")
        names = (self.name(part) for part in [*self._succession(holder), *others, *earlier])
        return tuple(dict.fromkeys(filter(None, names)))

    def name(self, text: str) -> str:
        text = text.strip()
        sure = self._trimmed(text, _SURELY_EXTRA)
        if self._is_list and not _NUMBER.match(text) and not _BULLET.match(text):
            sure = self._trimmed(self._trimmed(text, [_LOOSE_MARK], 1), _SURELY_EXTRA)
        for attempt in (sure, self._trimmed(sure, _SURELY_EXTRA + _PERHAPS_EXTRA)):
            if self.is_author(attempt):
                return self._authors[account_key(attempt)]
        return " ".join(sure.split()) if sure.strip(",;") else ""

    def _trimmed(self, text: str, extras: list[re.Pattern[str]], most: int = 6) -> str:
        for _ in range(most):
            found = next(filter(None, (extra.match(text) for extra in extras)), None)
            if found is None or self.is_author(text):
                break
            text = (found[1] if found.lastindex else text[found.end() :]).strip()
        return text

    def _succession(self, text: str) -> list[str]:
        """Return the names in "Dan (replaces Bob)" or "Bob (replaced by Dan)", holder first."""
        if self.is_author(text):
            return [text]
        first, *rest = _REPLACES.split(text)
        names = [first.rstrip(" -–—([,")] if rest else [first]
        for by, part in zip(rest[::2], rest[1::2], strict=True):
            part = re.sub(r"(?i)\s(?:on |in )?(?:day |night |[dn])\d+$", "", part.strip(" ()[],"))
            found = [part] if self.is_author(part) else re.split(r",|\sand\s|[)\]].*", part)
            names = found + names if by else names + found
        return names


def _is_marked(line: str) -> bool:
    return any(mark.match(line) for mark in (_NUMBER, _BULLET, _LOOSE_MARK))
