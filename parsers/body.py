"""What a post's body says and shows, whichever forum's HTML it is."""

import hashlib
import re
from functools import reduce
from itertools import groupby
from operator import or_
from typing import NamedTuple

from parsers import looks
from parsers.markup import Piece, attributes, pieces, without_quotes

_NEVER_OWN = looks.QUOTED | looks.STRUCK | looks.INVISIBLE | looks.FURNITURE | looks.SIGNATURE
_NOT_OWN = _NEVER_OWN | looks.CODE | looks.SPOILER
_BLOCKS = {"p", "li", "ul", "ol", "tr", "td", "th", "dt", "dd", "pre", "blockquote", "cite"}
_BLOCKS |= {"fieldset", "legend", "table", "details", "h1", "h2", "h3", "h4", "h5", "h6"}
_BREAKS = {"br", "hr", *_BLOCKS, *("/" + name for name in _BLOCKS)}
_PLAYERS = {"video", "audio", "iframe", "embed", "object"}
_SMILEY = re.compile(r"smil(?:ie|ey)|emoji|emote|emoticon|inlineimg|avatar|reddit-econ-")
_EMBED = re.compile(r"bbmediawrapper|data-s9e-mediaembed")
# Reddit shows these links as the picture or video itself.
_MEDIA_LINK = re.compile(
    r"(?:https?:)?//(?:(?:i|v|preview|external-preview)\.redd\.it/|(?:\w+\.)?giphy\.com/"
    r"|(?:www\.)?reddit\.com/link/\w+/video/)|giphy(?:\||%7c)"
)
_SIGNS_OF_MEDIA = (
    "<img",
    "<video",
    "<audio",
    "<iframe",
    "embed",
    "<object",
    "bbmedia",
    "redd",
    "giphy",
)
_UNSEEN = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SPACE = re.compile(r"\s+")
_VIEWERS_OWN = re.compile(r"(?<=[?&])(?:sid=\w*|s=[0-9a-f]{32}|hilit=[^&#]*)&?")
_HIGHLIGHT = re.compile(r'<span class="posthilit">([^<]*)</span>')


class Run(NamedTuple):
    """A stretch of the author's own visible words, all bold or all plain."""

    text: str
    marks: int


def runs(html: str) -> list[Run]:
    """The author's own words without smilies. A quote or the like leaves a line break."""
    parts = []
    for marks, text, element, source in pieces(html):
        if marks & _NOT_OWN:
            if marks & (looks.QUOTED | looks.CODE):
                parts.append(Run("\n", 0))
        elif text:
            parts.append(Run(_SPACE.sub(" ", text), marks))
        elif element in _BREAKS:
            parts.append(Run("\n", marks))
        elif "bbvote" in source:
            parts.append(Run("", 0))  # keeps two tags in a row apart
    kind = looks.BOLD | looks.VOTE_TAG
    return [_join(list(group)) for _, group in groupby(parts, lambda part: part.marks & kind)]


def _join(parts: list[Run]) -> Run:
    text = "".join(part.text for part in parts)
    return Run(_UNSEEN.sub("", text), reduce(or_, (part.marks for part in parts)))


def bold_runs(html: str) -> list[str]:
    """The author's own visible bold runs and vote tags."""
    tidied = (_tidy(run.text) for run in runs(html) if run.marks & looks.BOLD)
    return [text for text in tidied if text]


def own_text(html: str, *, private: bool = False) -> str:
    """The author's own words. In a private message, code and spoilers are among them."""
    foreign = _NEVER_OWN if private else _NOT_OWN
    return _tidy("".join(_shown(piece, foreign) for piece in pieces(html)))


def full_text(html: str) -> str:
    """All that the post holds, hidden text too, with its quotes marked and its media named."""
    parts = []
    for piece in pieces(html):
        if _is_media(piece):
            parts.append(f" [media: {_address(piece)}] ")
        elif piece.element in ("blockquote", "/blockquote"):
            parts.append(f"\n[{piece.element.replace('block', '')}]\n")
        else:
            parts.append(_shown(piece, looks.FURNITURE))
    return _tidy("".join(parts))


def has_media(html: str) -> bool:
    """Whether the author put an image, video or player in the post, in a spoiler or not."""
    html = without_quotes(html)
    lower = html.lower().replace('<img class="smilies"', "")
    if not any(sign in lower for sign in _SIGNS_OF_MEDIA):
        return False
    return any(_is_media(piece) for piece in pieces(html) if _is_own_exhibit(piece.marks))


def fingerprint(html: str) -> str:
    """Changes with any edit, and with nothing that the forum changes by itself."""
    parts = []
    heading = False  # a quote's heading is translated, and its date is relative
    for piece in pieces(_HIGHLIGHT.sub(r"\1", html)):
        if piece.element in ("cite", "/cite"):
            heading = piece.element == "cite"
        elif not heading and (not piece.marks & looks.FURNITURE or _is_media(piece)):
            parts.append(_essence(piece))
    text = " ".join("".join(parts).split())
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def _essence(piece: Piece) -> str:
    if not piece.element:
        return piece.text
    found = attributes(piece.source)
    if piece.element == "img" and not _is_media(piece):
        return found.get("alt", "")
    dress = " ".join(found.get(key, "") for key in ("class", "style", "color", "size"))
    return f" <{piece.element} {dress} {_address(piece)}> "


def _shown(piece: Piece, foreign: int) -> str:
    if piece.element in _BREAKS:
        return "\n"
    if piece.marks & foreign:
        return ""
    if piece.element == "img" and not _is_media(piece):
        return attributes(piece.source).get("alt", "")
    if piece.marks & looks.CODE:
        return piece.text
    return _UNSEEN.sub("", _SPACE.sub(" ", piece.text))


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return "\n".join(line for line in lines if line)


def _is_own_exhibit(marks: int) -> bool:
    if marks & (looks.QUOTED | looks.SIGNATURE):
        return False
    return bool(marks & looks.ATTACHMENT or not marks & looks.FURNITURE)


def _is_media(piece: Piece) -> bool:
    if piece.element in _PLAYERS:
        return True
    if not piece.source:
        return False
    found = attributes(piece.source.lower())
    if piece.element == "a":
        return bool(_MEDIA_LINK.match(found.get("href", "")))
    if piece.element == "img":
        classes = found.get("class", "")
        if "postimage" in classes or "bbimage" in classes:
            return True
        return not _SMILEY.search(classes or found.get("src", "")) and not (
            piece.marks & looks.ATTACHMENT and "upload_icons" in found.get("src", "")
        )
    return bool(_EMBED.search(" ".join([found.get("class", ""), *found])))


def _address(piece: Piece) -> str:
    found = attributes(piece.source)
    keys = ("data-url", "data-src", "src", "href", "data")
    address = next((found[key] for key in keys if key in found), "")
    return re.sub("[?&](?=#|$)", "", _VIEWERS_OWN.sub("", address))
