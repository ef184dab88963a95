"""Reads one line of a list of players: the slot's names, and whether it is marked as dead.

`-L-` and `1 Shot Vanilla Town` are names, so a line is trimmed only as far as it takes to find one
of the thread's authors. If no author is found, only what is surely decoration is removed.
"""

import re
from collections.abc import Iterable

from parsers.spelling import account_key

MAX_TRIMS = 6
MAX_WORDS = 12
"""The longest line that is searched for an author's name among other words."""

_STRUCK = re.compile(r"\[(?:s|strike)\]([^\[\]]+)\[/(?:s|strike)\]|~~([^~]+)~~", re.IGNORECASE)
_NUMBER = re.compile(r"[#(\[]?\d{1,3}(?:[.):\]]+(?!\d)|\s[-–—]\s|\t)\s*|#\d{1,3}\s+")
_BULLET = re.compile(r"[-*+>–—]\s+|[•·◦▪‣●○■□★☆►→]\s*")
_LOOSE_MARK = re.compile(r"\d{1,3}\s+|[-*+>–—]|\d{1,3}[.)-]")
_ROLE = r"(?:vanilla town(?:ie)?|town (?:\w+ )?\w{3,}|mafia (?:\w+ )?\w{3,}|serial killer)"
_STATUS = r"(?:alive|living|(?:un)?confirmed|prodded|survive[sd]|v/la\b.*)"
_SURELY_EXTRA = [
    _NUMBER,
    _BULLET,
    re.compile(r"@|/?u/"),
    re.compile(r"""(?:["“'‘]|\*\*)(.+?)(?:["”'’]|\*\*)$"""),
    re.compile(r"(.*\S)\s++[(\[][^()\[\]]*+[)\]]$"),
    re.compile(r"([^*]*[^*,;])[,;*]++$"),
    re.compile(r"([^+]*\w)\s?(?:\+|[✓✔†^]++)$"),
    re.compile(rf"(.*?\S)(?:\s++[-–—]\s*+|[,:]\s*+)(?:{_STATUS}|{_ROLE})\W*$", re.IGNORECASE),
    re.compile(r"(?!the |an? )(.*?\S)(?<!shot)\s++(?:vanilla townie|mafia goon)$", re.IGNORECASE),
    re.compile(r"(.*?\S)\s++\w{1,4}/(?:him|her|them|they|it|its|any)\b[\w/]*$", re.IGNORECASE),
]
_PERHAPS_EXTRA = [_LOOSE_MARK, re.compile(r"(.*?\S)(?:\s++[-–—]\s?|[,;:\t(]).*")]
_REPLACES = re.compile(
    r"[\s(\[,](?:who )?(?:(?P<by>replaced by)|replac(?:es|ing|ed|ement for)|repl?\.|formerly)[\s:]"
    r"|(?<=\S)\s*+(?:(?P<arrow>-{1,2}>|=>|→)|<-{1,2}|←)",
    re.IGNORECASE,
)
_KILLED = r"(?:dead|died|dies|deceased|lynched|(?:mod|night|day|end)?-?killed|eliminated|executed"
_KILLED += r"|murdered|endgamed|voted out|(?<![\d-])(?<!\d )(?<!one )shot)"
_DEATH = re.compile(
    rf"(?i:(?:[,:(\[\t]|\s[-–—]).*\b{_KILLED}\b|\s{_KILLED}\b.*\b(?:day |night |[dn])\w+)"
    r"|\s(?:DEAD|DIED|LYNCHED|KILLED)\b|[☠💀]"
)
_DEATH_WORD = re.compile(rf"\b{_KILLED}\b", re.IGNORECASE)
_REMARK = re.compile(
    rf"\b(?:{_STATUS}|town\w*|mafia|vanilla|goon|vt|cop|doctor)\b|/", re.IGNORECASE
)


class LineReader:
    """Reads the lines of one list. Give the authors in the order of their first posts."""

    def __init__(self, authors: Iterable[str], lines: list[str]) -> None:
        self._authors = {account_key(author): author for author in authors}
        self._arrival = {author: at for at, author in enumerate(self._authors.values())}
        marked = [line for line in lines if is_marked(line) and not self.is_author(line)]
        self.is_list = len(marked) > max(1, len(lines) // 2)
        """Most lines begin with a number or a dash, so these are no part of the names."""
        self._on_own_line = set(map(self.author_on, (line.split("|")[0].strip() for line in lines)))

    def is_author(self, text: str) -> bool:
        """Return whether the text is the name of an account that has posted."""
        return account_key(text) in self._authors

    def author_on(self, line: str) -> str | None:
        """Return the author whose name is the whole line, apart from a number or bullet."""
        bare = self._trim(line, [_NUMBER, _BULLET, _LOOSE_MARK], 1)
        return self._authors.get(account_key(bare))

    def slot(self, line: str) -> tuple[str, ...]:
        """Return the names on a line, the holder's first."""
        if author := self.author_on(line):
            return (author,)
        earlier = [a or b for a, b in _STRUCK.findall(line)]
        holder, *others = _STRUCK.sub("", line).strip("| \t").split("|")
        first, *replaced = self._succession(holder)
        held = [self.name(first)] if others else self._names_in(first)
        names = [*held, *map(self.name, [*replaced, *others, *earlier])]
        return tuple(dict.fromkeys(filter(None, names)))

    def dead_slot(self, line: str) -> tuple[str, ...]:
        """Return the names on a line that is struck out or tells of a death, or else nothing."""
        if self.author_on(line):
            return ()
        bare = self._trim(line, [_NUMBER, _BULLET], 1)
        if _STRUCK.search(bare) and not self.name(_STRUCK.sub("", bare).partition("(")[0]):
            return self.slot(bare)
        if "|" in bare:
            return ()
        author, rest = self._leading_author(bare)
        if author and not self.is_author(rest) and not _REPLACES.search(" " + rest):
            return (author,) if _DEATH_WORD.search(rest) or _DEATH.search(rest) else ()
        found = _DEATH.search(bare)
        return self.slot(bare[: found.start()]) if found else ()

    def name(self, text: str) -> str:
        """Return the one name in the text, spelt as its author spells it."""
        text = text.strip()
        sure = self._trim(text, _SURELY_EXTRA)
        if self.is_list and not _NUMBER.match(text) and not _BULLET.match(text):
            sure = self._trim(self._trim(text, [_LOOSE_MARK], 1), _SURELY_EXTRA)
        for attempt in (sure, self._trim(sure, _SURELY_EXTRA + _PERHAPS_EXTRA)):
            if self.is_author(attempt):
                return self._authors[account_key(attempt)]
        return " ".join(sure.split()) if sure.strip(",;") else ""

    def _names_in(self, text: str) -> list[str]:
        """Split `Cal Hal`, which is how a name and a struck-out one paste, or drop a remark."""
        name = self.name(text)
        if self.is_author(name) or not name:
            return [name]
        found, rest = [], name
        while (step := self._leading_author(rest))[0]:
            found.append(step[0])
            rest = step[1]
        if not found:
            words = name.split()[:MAX_WORDS]
            tails = ((words[:at], " ".join(words[at:])) for at in range(1, len(words)))
            head, tail = next(((h, t) for h, t in tails if self.is_author(t)), ([], ""))
            if not tail or len(head) > 2:
                return [name]
            found, rest = [self._authors[account_key(tail)]], " ".join(head)
        if self._on_own_line.intersection(found):
            return [name]  # "Ann Lee" has yet to post, and is not the Ann of another line
        found.sort(key=self._arrival.__getitem__, reverse=True)
        is_name = re.search(r"\w", rest) and len(rest.split()) <= 3 and not _REMARK.search(rest)
        return [*found, self.name(rest) if is_name else ""]

    def _leading_author(self, text: str) -> tuple[str, str]:
        """Return the author whose name the text starts with, if any, and the rest of the text."""
        ends = [word.end() for word in re.finditer(r"[^\s,/]+", text)][:MAX_WORDS]
        for end in reversed(ends):
            if author := self._authors.get(account_key(text[:end])):
                return author, text[end:].lstrip(" /,")
        return "", text

    def _trim(self, text: str, extras: list[re.Pattern[str]], times: int = MAX_TRIMS) -> str:
        for _ in range(times):
            found = next(filter(None, (extra.match(text) for extra in extras)), None)
            if found is None or self.is_author(text):
                break
            text = (found[1] if found.lastindex else text[found.end() :]).strip()
        return text

    def _succession(self, text: str) -> list[str]:
        """Return the names in "Dan (replaces Bob)" or "Bob -> Dan", the holder's first."""
        if self.is_author(text):
            return [text]
        first, *rest = _REPLACES.split(text)
        names = [first.rstrip(" -–—([,")] if rest else [first]
        for by, arrow, part in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            part = re.sub(r"(?i)\s(?:on |in )?(?:day |night |[dn])\d+$", "", part.strip(" ()[],"))
            found = [part] if self.is_author(part) else re.split(r",|\sand\s|[)\]].*", part)
            names = found + names if by or arrow else names + found
        return names


def is_marked(line: str) -> bool:
    """Return whether the line starts with a number or a bullet."""
    return any(mark.match(line) for mark in (_NUMBER, _BULLET, _LOOSE_MARK))
