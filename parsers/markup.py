"""Splits a post's HTML into text and tags, in time linear in its length.

The standard library's HTMLParser is slower, and quadratic on unclosed tags and comments.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from parsers.errors import TooLarge
from parsers.styles import CODE, FORUM_TEXT, TextStyle, style_inside

MAX_LENGTH = 4_000_000
"""Characters of HTML. A post of 60,000 characters, all of them smilies, comes to 2.5 million."""
MAX_DEPTH = 5_000
"""Elements inside one another. A quote takes two or three."""
_MAX_CSS = 500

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

    flags: int
    text: str = ""
    element: str = ""
    """The element's name, after a slash where it ends."""
    source: str = ""
    """The attributes as written."""


def attributes(source: str) -> dict[str, str]:
    """Return a tag's attributes by lower-case name. Of two with one name, the first wins."""
    found = _ATTRIBUTE.findall(source)
    return {name.lower(): _unescape(a or b or c) for name, a, b, c in reversed(found)}


def _check_length(html: str) -> None:
    if len(html) > MAX_LENGTH:
        raise TooLarge(f"the post has more than {MAX_LENGTH:,} characters of HTML")


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise TooLarge(f"the post's markup is nested more than {MAX_DEPTH:,} deep")


def without_quotes(html: str) -> str:
    """Return the HTML with every quote emptied. This is quick, and quotes are most of a thread."""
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
    """Yield the post's text and tags in order, each with the style flags that apply to it."""
    _check_length(html)
    elements = _OpenElements()
    position = 0
    for tag in _TAG.finditer(html):
        if tag.start() > position:
            yield Piece(elements.style.flags, _unescape(html[position : tag.start()]))
        position = tag.end()
        slash, name, source = tag.groups()
        if name is None:
            continue
        name = name.lower()
        if name in _EMPTY:
            yield Piece(elements.style.flags, "", name, source)
        elif not slash:
            yield Piece(elements.enter(name, source), "", name, source)
        elif elements.counts[name]:
            yield Piece(elements.leave(name), "", "/" + name)
    if position < len(html):
        yield Piece(elements.style.flags, _unescape(html[position:]))


def _unescape(text: str) -> str:
    # html.unescape raises on a character number of thousands of digits.
    return unescape(_LONG_NUMBER.sub("&amp;#", text)) if "&" in text else text


class _OpenElements:
    """Tracks the elements that are open, and the text style inside them."""

    def __init__(self) -> None:
        self.style = TextStyle()
        self.counts: Counter[str] = Counter()
        self._stack: list[tuple[str, TextStyle]] = []

    def enter(self, name: str, source: str) -> int:
        self._stack.append((name, self.style))
        _check_depth(len(self._stack))
        self.counts[name] += 1
        self.style = _style_inside(self.style, name[:20], source)
        if name == "p" and self.style.flags & CODE:  # phpBB's "Code: Select all"
            self.style = self.style._replace(flags=self.style.flags | FORUM_TEXT)
        return self.style.flags

    def leave(self, name: str) -> int:
        """Close the innermost element of this name, and whatever was left open inside it."""
        flags, closed = self.style.flags, ""
        while closed != name:
            closed, self.style = self._stack.pop()
            self.counts[closed] -= 1
        return flags


def _style_inside(outer: TextStyle, name: str, source: str) -> TextStyle:
    # Tags repeat, but a long one, such as a link, seldom does and would only fill the cache.
    read = _classes_and_css if len(source) > 200 else _cached_classes_and_css
    return style_inside(outer, name, *read(name, source))


def _classes_and_css(name: str, source: str) -> tuple[str, str]:
    """Return an element's classes and inline CSS, with old `font` attributes turned into CSS."""
    found = attributes(source.lower())
    style = found.get("style", "")
    if name == "font":
        style += f";font-size:{_FONT_SIZES.get(found.get('size', ''), '')}"
        style += f";color:{found['color']}" if "color" in found else ""
    if "hidden" in found:
        style += ";visibility:hidden"
    return found.get("class", "")[:_MAX_CSS], style[:_MAX_CSS]


_cached_classes_and_css = lru_cache(maxsize=1024)(_classes_and_css)
