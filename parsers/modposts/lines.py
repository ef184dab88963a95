"""Turns a moderator's post into lines of text."""

import re

from parsers import styles
from parsers.markup import pieces

MAX_LINES = 400
MAX_LINE_LENGTH = 2_000

_LINE_BREAKS = re.compile(r"/?(?:br|hr|p|li|[uo]l|tr|d[td]|pre|blockquote|fieldset|legend|h\d)")
_INVISIBLE = re.compile("[\u200b-\u200d\u2060]")
_SPACE = re.compile(r"\s+")


def read_lines(html: str) -> list[str]:
    """Return the post's lines, without struck-out text and quotes of other posts.

    Moderators also use spoilers, code and nameless quotes as boxes, so their text is kept.
    """
    parts: list[str] = []
    quotes: list[int] = []  # where in `parts` each open quote begins
    cited_depth = 0
    for flags, text, element, source in pieces(html):
        if element == "blockquote":
            quotes.append(len(parts))
        elif element == "/blockquote" and quotes:
            start = quotes.pop()
            if cited_depth > len(quotes):
                del parts[start:]
                cited_depth = 0
        if quotes and not cited_depth and ("wrote:" in text or "said:" in text):
            cited_depth = len(quotes)
        if flags & (styles.STRUCK | styles.SIGNATURE):
            continue
        if text:
            parts.append(text if flags & styles.CODE else _SPACE.sub(" ", text))
        elif element in ("td", "th"):
            parts.append(" | ")
        elif _LINE_BREAKS.fullmatch(element) or (element == "div" and "inline" not in source):
            parts.append("\n")
    text = "".join(parts[: quotes[cited_depth - 1]] if cited_depth else parts)
    lines = (" ".join(line.split()).strip("| ") for line in _INVISIBLE.sub("", text).split("\n"))
    return [line[:MAX_LINE_LENGTH] for line in lines if line][:MAX_LINES]
