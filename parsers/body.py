"""Extracts the words and media from a post's HTML, whichever forum it comes from."""

import hashlib
import re
from functools import reduce
from html import unescape
from itertools import groupby
from operator import or_
from typing import NamedTuple

from parsers import styles
from parsers.markup import Piece, attributes, pieces, without_quotes

_NEVER_OWN = styles.QUOTED | styles.STRUCK | styles.INVISIBLE | styles.FORUM_TEXT | styles.SIGNATURE
_NOT_OWN = _NEVER_OWN | styles.CODE | styles.SPOILER
_BLOCKS = {"p", "li", "ul", "ol", "tr", "td", "th", "dt", "dd", "pre", "blockquote", "cite"}
_BLOCKS |= {"fieldset", "legend", "table", "details", "h1", "h2", "h3", "h4", "h5", "h6"}
_BREAKS = {"br", "hr", *_BLOCKS, *("/" + name for name in _BLOCKS)}
_MEDIA_ELEMENTS = {"video", "audio", "iframe", "embed", "object"}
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
_SESSION_PARAMETER = re.compile(r"(?<=[?&])(?:sid=\w*|s=[0-9a-f]{32}|hilit=[^&#]*)&?")
_HIGHLIGHT = re.compile(r'<span class="posthilit">([^<]*)</span>')
_QUOTE_PART = re.compile(
    r"(?P<tag><(?P<end>/)?blockquote\b)|>(?P<cited>[^<>]{1,80}?)(?:</a>)? (?:wrote|said):"
    r'|\sdata-(?:quote|username)="(?P<attribute>[^"]{1,80})"'
)


class Run(NamedTuple):
    """A stretch of the author's own visible words, all bold or all plain."""

    text: str
    flags: int


def runs(html: str) -> list[Run]:
    """Return the author's own words, without smilies. A quote or code block leaves a line break."""
    parts = []
    for flags, text, element, source in pieces(html):
        if flags & _NOT_OWN:
            if flags & (styles.QUOTED | styles.CODE):
                parts.append(Run("\n", 0))
        elif text:
            parts.append(Run(_SPACE.sub(" ", text), flags))
        elif element in _BREAKS:
            parts.append(Run("\n", flags))
        elif "bbvote" in source or source == ' class="vote"':
            parts.append(Run("", 0))  # keeps two tags in a row apart
    kind = styles.BOLD | styles.VOTE_TAG
    return [_join(list(group)) for _, group in groupby(parts, lambda part: part.flags & kind)]


def _join(parts: list[Run]) -> Run:
    text = "".join(part.text for part in parts)
    return Run(_UNSEEN.sub("", text), reduce(or_, (part.flags for part in parts)))


def bold_runs(html: str) -> list[str]:
    """Return the text of each of the author's own visible bold runs and vote tags."""
    tidied = (_tidy(run.text) for run in runs(html) if run.flags & styles.BOLD)
    return [text for text in tidied if text]


def own_text(html: str, *, private: bool = False) -> str:
    """Return the author's own words. In a PM (`private`), these include code and spoilers."""
    excluded = _NEVER_OWN if private else _NOT_OWN
    return _tidy("".join(_shown(piece, excluded) for piece in pieces(html)))


def full_text(html: str) -> str:
    """Return all of a post's text, hidden text too, with its quotes marked and its media named."""
    parts = []
    for piece in pieces(html):
        if _is_media(piece):
            parts.append(f" [media: {_address(piece)}] ")
        elif piece.element in ("blockquote", "/blockquote"):
            parts.append(f"\n[{piece.element.replace('block', '')}]\n")
        else:
            parts.append(_shown(piece, styles.FORUM_TEXT))
    return _tidy("".join(parts))


def quoted_authors(html: str, *, nested: bool = False) -> list[str]:
    """Return the names over the post's quotes and, with `nested`, over the quotes inside those."""
    names, depth = [], 0
    for found in _QUOTE_PART.finditer(html):
        if found["tag"]:
            depth = max(0, depth + (-1 if found["end"] else 1))
        elif nested or depth <= 1:
            names.append(unescape(found["cited"] or found["attribute"]).split(", ")[-1].strip())
    return names


def has_media(html: str) -> bool:
    """Return whether the author put an image or a video in the post, even in a spoiler."""
    html = without_quotes(html)
    lower = html.lower().replace('<img class="smilies"', "")
    if not any(sign in lower for sign in _SIGNS_OF_MEDIA):
        return False
    return any(_is_media(piece) for piece in pieces(html) if _is_own_content(piece.flags))


def fingerprint(html: str) -> str:
    """Return a hash that changes with any edit, but not with what the forum changes by itself."""
    parts = []
    heading = False  # a quote's heading is translated, and its date is relative
    for piece in pieces(_HIGHLIGHT.sub(r"\1", html)):
        if piece.element in ("cite", "/cite"):
            heading = piece.element == "cite"
        elif not heading and (not piece.flags & styles.FORUM_TEXT or _is_media(piece)):
            parts.append(_fingerprint_text(piece))
    text = " ".join("".join(parts).split())
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def _fingerprint_text(piece: Piece) -> str:
    """Return the part of a piece that an edit can change."""
    if not piece.element:
        return piece.text
    found = attributes(piece.source)
    if piece.element == "img" and not _is_media(piece):
        return found.get("alt", "")
    style = " ".join(found.get(key, "") for key in ("class", "style", "color", "size"))
    return f" <{piece.element} {style} {_address(piece)}> "


def _shown(piece: Piece, excluded: int) -> str:
    if piece.element in _BREAKS:
        return "\n"
    if piece.flags & excluded:
        return ""
    if piece.element == "img" and not _is_media(piece):
        return attributes(piece.source).get("alt", "")
    if piece.flags & styles.CODE:
        return piece.text
    return _UNSEEN.sub("", _SPACE.sub(" ", piece.text))


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return "\n".join(line for line in lines if line)


def _is_own_content(flags: int) -> bool:
    """Return whether a piece is the author's, and not quoted, a signature or the forum's."""
    if flags & (styles.QUOTED | styles.SIGNATURE):
        return False
    return bool(flags & styles.ATTACHMENT or not flags & styles.FORUM_TEXT)


def _is_media(piece: Piece) -> bool:
    if piece.element in _MEDIA_ELEMENTS:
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
            piece.flags & styles.ATTACHMENT and "upload_icons" in found.get("src", "")
        )
    return bool(_EMBED.search(" ".join([found.get("class", ""), *found])))


def _address(piece: Piece) -> str:
    found = attributes(piece.source)
    keys = ("data-url", "data-src", "src", "href", "data")
    address = next((found[key] for key in keys if key in found), "")
    return re.sub("[?&](?=#|$)", "", _SESSION_PARAMETER.sub("", address))
