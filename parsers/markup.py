"""One pass over a post's HTML, in time linear in its length.

The standard library's HTMLParser is slower, and quadratic on unclosed tags and comments.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from parsers.errors import TooLarge
from parsers.looks import CODE, FURNITURE, Look, look_inside

LONGEST = 4_000_000
"""Characters of HTML. A post of 60,000 characters, all of them smilies, comes to 2.5 million."""
DEEPEST = 5_000
"""Elements inside one another. A quote takes two or three."""
_MAX_STYLE = 500

# Linear: a failed attempt ends at the next unquoted "<", and an open comment takes all the rest.
_TAG = re.compile(
    r"""<(/?)([a-zA-Z][^\s/<>"']*+)((?:[^<>"']++|"[^"]*+"|'[^']*+')*+)>|<!--.*?(?:-->|\Z)""",
    re.DOTALL,
)
_QUOTE = re.compile(r"<(/?)blockquote(?=[\s>])")
_ATTRIBUTE = re.compile(r"""([^\s="'/]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_LONG_NUMBER = re.compile(r"&#(?=\d{9})")
_EMPTY = {"br", "hr", "img", "input", "embed", "source", "track", "wbr", "meta", "link", "col"}
_FONT_SIZES = {"1": "x-small", "0": "0"}


class Piece(NamedTuple):
    """A stretch of text, or where an element begins or ends."""

    marks: int
    text: str = ""
    element: str = ""
    """The element's name, after a slash where it ends."""
    source: str = ""
    """The attributes as written."""


def attributes(source: str) -> dict[str, str]:
    found = _ATTRIBUTE.findall(source)
    return {name.lower(): _unescape(a or b or c) for name, a, b, c in reversed(found)}


def _check_length(html: str) -> None:
    if len(html) > LONGEST:
        raise TooLarge(f"the post has more than {LONGEST:,} characters of HTML")


def _check_depth(depth: int) -> None:
    if depth > DEEPEST:
        raise TooLarge(f"the post's markup is nested more than {DEEPEST:,} deep")


def without_quotes(html: str) -> str:
    """Each quote emptied, by a cheap first look. Quotes are most of a thread's markup."""
    _check_length(html)
    kept, depth, position = [], 0, 0
    for tag in _QUOTE.finditer(html):
        if not tag[1]:
            _check_depth(depth := depth + 1)
            if depth == 1:
                kept += [html[position : tag.start()], "<blockquote>"]
        elif depth:
            depth -= 1
            position = tag.start()
    return "".join(kept) + ("" if depth else html[position:])


def pieces(html: str) -> Iterator[Piece]:
    _check_length(html)
    elements = _OpenElements()
    position = 0
    for tag in _TAG.finditer(html):
        if tag.start() > position:
            yield Piece(elements.look.marks, _unescape(html[position : tag.start()]))
        position = tag.end()
        slash, name, source = tag.groups()
        if name is None:
            continue
        name = name.lower()
        if name in _EMPTY:
            yield Piece(elements.look.marks, "", name, source)
        elif not slash:
            yield Piece(elements.enter(name, source), "", name, source)
        elif elements.counts[name]:
            yield Piece(elements.leave(name), "", "/" + name)
    if position < len(html):
        yield Piece(elements.look.marks, _unescape(html[position:]))


def _unescape(text: str) -> str:
    # html.unescape raises on a character number of thousands of digits.
    return unescape(_LONG_NUMBER.sub("&amp;#", text)) if "&" in text else text


class _OpenElements:
    def __init__(self) -> None:
        self.look = Look()
        self.counts: Counter[str] = Counter()
        self._stack: list[tuple[str, Look]] = []

    def enter(self, name: str, source: str) -> int:
        self._stack.append((name, self.look))
        _check_depth(len(self._stack))
        self.counts[name] += 1
        self.look = _look_inside(self.look, name[:20], source)
        if name == "p" and self.look.marks & CODE:  # phpBB's "Code: Select all"
            self.look = self.look._replace(marks=self.look.marks | FURNITURE)
        return self.look.marks

    def leave(self, name: str) -> int:
        """Close the innermost element of this name, and whatever was left open inside it."""
        marks, closed = self.look.marks, ""
        while closed != name:
            closed, self.look = self._stack.pop()
            self.counts[closed] -= 1
        return marks


def _look_inside(outer: Look, name: str, source: str) -> Look:
    # Tags repeat, but a long one, such as a link, seldom does and would only fill the cache.
    dress = _dress if len(source) > 200 else _usual_dress
    return look_inside(outer, name, *dress(name, source))


def _dress(name: str, source: str) -> tuple[str, str]:
    """An element's classes and style."""
    found = attributes(source.lower())
    style = found.get("style", "")
    if name == "font":
        style += f";font-size:{_FONT_SIZES.get(found.get('size', ''), '')}"
        style += f";color:{found['color']}" if "color" in found else ""
    if "hidden" in found:
        style += ";visibility:hidden"
    return found.get("class", "")[:_MAX_STYLE], style[:_MAX_STYLE]


_usual_dress = lru_cache(maxsize=1024)(_dress)
