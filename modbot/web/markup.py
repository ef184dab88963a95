"""Turns the practice board's BBCode into HTML, using only the tags that are listed here."""

import hashlib
import re
from collections.abc import Callable
from functools import lru_cache

from markupsafe import Markup, escape

from modbot.forums.practice.tags import Render, translator
from modbot.render.colours import COLOURS

_WEB = re.compile(r"https?://[^\s<>\"']+", re.IGNORECASE)
_ON_THE_BOARD = re.compile(r"practice://thread/[0-9]+(#p[0-9]+)")
_PLAIN_TAGS = {
    "b": "<strong>{}</strong>",
    "i": "<em>{}</em>",
    "u": "<u>{}</u>",
    "s": "<s>{}</s>",
    "list": "<ul>{}</ul>",
    "*": "<li>{}</li>",
    "code": "<pre>{}</pre>",
    "vote": "<strong>VOTE: {}</strong>",
    "unvote": "<strong>UNVOTE: {}</strong>",
}


def web_address(url: str | None) -> str | None:
    """Return the address if a browser may safely be sent there, and None otherwise."""
    return url if url and _WEB.fullmatch(url) else None


@lru_cache(maxsize=4096)
def bbcode_to_html(text: str) -> Markup:
    """Return a post's text as HTML that is safe to put in a page."""
    return Markup(_to_html(text))


def code_spans(text: str) -> Markup:
    """Return one of the bot's sentences as HTML, with each `command` in it set as code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


def slug(text: str) -> str:
    """Return a short id for a text. Two texts have the same one only if they are the same."""
    words = "-".join(re.findall("[a-z0-9]+", text.lower()))
    exact = words == text.replace(" ", "-") and len(words) <= 40
    return (
        words if exact else f"{words[:30]}-{hashlib.sha256(ascii(text).encode()).hexdigest()[:8]}"
    )


def _quote(inner: Markup, author: str) -> Markup:
    cite = Markup("<cite>{}</cite>").format(author) if author else ""
    return Markup("<blockquote>{}{}</blockquote>").format(cite, inner)


def _spoiler(inner: Markup, title: str) -> Markup:
    return Markup("<details><summary>{}</summary>{}</details>").format(title or "Spoiler", inner)


def _sized(inner: Markup, size: str) -> Markup:
    large = re.fullmatch("[1-9][1-9][0-9]|[2-9]0[0-9]", size)
    return Markup('<span class="large">{}</span>').format(inner) if large else inner


def _coloured(inner: Markup, colour: str) -> Markup:
    """Show only the alignments' colours, so that nobody can hide text in the page's own."""
    name = next((name for name, value in COLOURS.items() if value == colour), None)
    return Markup('<span class="{}-colour">{}</span>').format(name, inner) if name else inner


def _link(inner: Markup, address: str) -> Markup:
    address = address or inner.unescape()
    if found := _ON_THE_BOARD.fullmatch(address):
        return Markup('<a href="{}">{}</a>').format(found[1], inner)
    if web_address(address):
        return Markup('<a href="{}" rel="nofollow noreferrer">{}</a>').format(address, inner)
    return inner


def _image(inner: Markup, option: str) -> Markup:
    """Show an image as a link. Loading it would tell another site who is reading."""
    return escape("Image: ") + _link(inner, "")


def _escaping(render: Callable[[Markup, str], Markup]) -> Render:
    return lambda inner, option: str(render(Markup(inner), option))


_TAGS: dict[str, Callable[[Markup, str], Markup]] = {
    **{name: Markup(html).format for name, html in _PLAIN_TAGS.items()},
    "quote": _quote,
    "spoiler": _spoiler,
    "color": _coloured,
    "size": _sized,
    "url": _link,
    "img": _image,
}
_to_html = translator({name: _escaping(render) for name, render in _TAGS.items()}, newline="<br>")
