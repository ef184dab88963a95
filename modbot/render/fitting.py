"""Rewrites finished markup to fit a forum's limits.

Templates always write MafiaScum's tags, and as many links as they like. A text is fitted only as
it goes out, so one that was queued before a limit was known fits too. Players' text holds no tags,
as it was escaped, so every tag found here is the bot's own.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from modbot.forums.protocol import Limits

MAX_ADDRESSES = 3
"""A text with up to this many links shows the address of each one that it loses."""

_TAG = re.compile(r"\[(/?)([a-z]+)(?:=([^\]]*))?\]")
_LINK = re.compile(r"\[url=([^\]]*)\](.*?)\[/url\]")
_COUNTDOWN = re.compile(r" ?\(\[countdown\][^\[]*\[/countdown\]\)")
_STYLES = ("b", "i", "color", "size", "quote")
_UNBREAKABLE = {
    "bbcode": re.compile(rf"\[(url|post|countdown)\b[^\]]*\].*?\[/\1\]|{_TAG.pattern}|\[\u200b"),
    "markdown": re.compile(r"\\.|&#\d+;|\[(?:\\.|[^\]\\])*\]\([^)]*\)|\*\*.*?\*\*|\*.*?\*"),
}
# phpBB counts a text's length after escaping it for HTML.
_EXTRA_LENGTH = {'"': 5, "&": 4, "<": 3, ">": 3}


class _Pair(NamedTuple):
    """An opening tag and the tag that closes it."""

    opening: re.Match[str]
    closing: re.Match[str]


def fit(markup: str, dialect: str, limits: Limits, board: str = "") -> str:
    """Return the markup with only the tags, links and font sizes that the forum allows.

    `board` is the forum's address. Links to its posts become `[post]` tags where it has those,
    since they do not count against its limit on links.
    """
    if dialect != "bbcode":
        return markup
    if "countdown" not in limits.tags:
        markup = _COUNTDOWN.sub("", markup)
    if board and "post" in limits.tags:
        own_post = rf"\[url={re.escape(board)}/viewtopic\.php\?p=(\d+)#p\1\](.*?)\[/url\]"
        markup = re.sub(own_post, r"[post=#\1]\2[/post]", markup)
    markup = _limit_links(markup, limits.max_links if "url" in limits.tags else 0)
    replacements = {}
    for opening, closing in _pairs(markup):
        if tags := _replacement(opening[2], opening[3], limits):
            replacements[opening.start()], replacements[closing.start()] = tags
    markup = _TAG.sub(lambda tag: replacements.get(tag.start(), tag[0]), markup)
    # A box ends its own line, so a blank line after one would show as two.
    return re.sub(r"(\[/(?:area|spoiler)\]\n)\n", r"\1", markup)


def length(markup: str, dialect: str) -> int:
    """Return a text's length as the forum counts it."""
    extra = _EXTRA_LENGTH if dialect == "bbcode" else {}
    return len(markup) + sum(markup.count(symbol) * more for symbol, more in extra.items())


def split(markup: str, dialect: str, limit: int) -> list[str]:
    """Split a long text into parts of at most `limit`, each of which is sound markup.

    A cut is made at a blank line if there is one, else at a line's end, else at a space. A quote
    or a spoiler that spans the cut is closed, and opened again in the next part.
    """
    parts: list[str] = []
    while length(markup, dialect) > limit:
        room = limit
        first, rest = _cut(markup, dialect, room)
        while (size := length(first, dialect)) > limit:
            room = room * limit // size
            first, rest = _cut(markup, dialect, room)
        parts.append(first)
        markup = rest
    return [part for part in (*parts, markup) if part.strip()] or [markup]


def _pairs(markup: str) -> Iterator[_Pair]:
    """Yield the tags that are closed, innermost first. A tag such as [hr] is left out."""
    unclosed: dict[str, list[re.Match[str]]] = {}
    for tag in _TAG.finditer(markup):
        if not tag[1]:
            unclosed.setdefault(tag[2], []).append(tag)
        elif unclosed.get(tag[2]):
            yield _Pair(unclosed[tag[2]].pop(), tag)


def _replacement(name: str, option: str | None, limits: Limits) -> tuple[str, str] | None:
    """Return what to write in place of a tag and its end, or None if the forum allows the tag."""

    def tag(name: str, option: str | None = None) -> tuple[str, str]:
        plain = f"[{name}={option}]" if option else f"[{name}]", f"[/{name}]"
        return _replacement(name, option, limits) or plain

    if name == "area" and name not in limits.tags and not option:
        return tag("quote")
    if name in ("area", "spoiler") and option:
        if name in limits.tags:
            return None
        large, bold = tag("size", "130") if name == "area" else ("", ""), tag("b")
        return f"{large[0]}{bold[0]}{option}{bold[1]}{large[1]}\n", ""
    if name in _STYLES and name not in limits.tags:
        # Without its box, a quoted player's text would pass for the bot's own.
        return ("“", "”") if name == "quote" else ("", "")
    largest = limits.max_font_size
    if name == "size" and largest and option and option.isdecimal() and int(option) > largest:
        return f"[size={largest}]", "[/size]"
    return None


def _limit_links(markup: str, allowed: int | None) -> str:
    """Unlink paragraphs from the top, so that a count does not link some votes and not others."""
    starts = [link.start() for link in _LINK.finditer(markup)]
    if allowed is None or len(starts) <= allowed:
        return markup
    last_lost = starts[-allowed - 1]
    paragraph_end = markup.find("\n\n", last_lost)
    keep_from = paragraph_end if 0 <= paragraph_end < starts[-1] else last_lost + 1

    def unlink(link: re.Match[str]) -> str:
        if link.start() >= keep_from:
            return link[0]
        return f"{link[2]} ({link[1]})" if len(starts) <= MAX_ADDRESSES else link[2]

    return _LINK.sub(unlink, markup)


def _cut(markup: str, dialect: str, room: int) -> tuple[str, str]:
    """Return the text's first part, of about `room` characters at most, and the rest."""
    spans = [found.span() for found in _UNBREAKABLE[dialect].finditer(markup)]
    gaps = (markup.rfind(gap, room // 2, room) for gap in ("\n\n", "\n", " "))
    at = next((gap for gap in gaps if gap > 0), room)
    at = next((start for start, end in spans if room // 4 < start < at < end), at)
    first, rest = markup[:at].rstrip(), markup[at:].lstrip()
    if dialect == "markdown":
        in_quote = markup[at] != "\n" and first.rpartition("\n")[2].startswith("> ")
        return first, f"> {rest}" if in_quote else rest
    opened = ""
    for opening, closing in _pairs(markup):
        # Reopening more than was cut off would never end.
        if opening.end() <= at <= closing.start() and len(opening[0] + opened) < at // 2:
            first, opened = first + closing[0], opening[0] + opened
    return first, opened + rest
