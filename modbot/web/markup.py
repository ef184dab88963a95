"""The practice board's BBCode as HTML. Only the tags named here are ever made."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

import bbcode
from markupsafe import Markup, escape

from modbot.forums.practice.markup import DEEPEST_TAG

_WEB = re.compile(r"https?://[^\s<>\"']+", re.IGNORECASE)
_ON_THE_BOARD = re.compile(r"practice://thread/[0-9]+(#p[0-9]+)")
_PLAIN_TAGS = {
    "b": "<strong>{}</strong>",
    "i": "<em>{}</em>",
    "u": "<u>{}</u>",
    "s": "<s>{}</s>",
    "strike": "<s>{}</s>",
    "color": "{}",
    "list": "<ul>{}</ul>",
    "v": "<strong>VOTE: {}</strong>",
    "vote": "<strong>VOTE: {}</strong>",
    "uv": "<strong>UNVOTE: {}</strong>",
    "unvote": "<strong>UNVOTE: {}</strong>",
}


def web_address(url: str | None) -> str | None:
    """The address, if a browser may safely be sent there."""
    return url if url and _WEB.fullmatch(url) else None


@lru_cache(maxsize=4096)
def displayed(text: str) -> Markup:
    return Markup(_parser.format(text))


def _quote(inner: Markup, author: str) -> Markup:
    cite = Markup("<cite>{}</cite>").format(author) if author else ""
    return Markup("<blockquote>{}{}</blockquote>").format(cite, inner)


def _spoiler(inner: Markup, title: str) -> Markup:
    return Markup("<details><summary>{}</summary>{}</details>").format(title or "Spoiler", inner)


def _sized(inner: Markup, size: str) -> Markup:
    large = re.fullmatch("[1-9][1-9][0-9]|[2-9]0[0-9]", size)
    return Markup('<span class="large">{}</span>').format(inner) if large else inner


def _link(inner: Markup, address: str) -> Markup:
    address = address or inner.unescape()
    if found := _ON_THE_BOARD.fullmatch(address):
        return Markup('<a href="{}">{}</a>').format(found[1], inner)
    if web_address(address):
        return Markup('<a href="{}" rel="nofollow noreferrer">{}</a>').format(address, inner)
    return inner


def _image(inner: Markup, option: str) -> Markup:
    """Never loaded, since that would tell another site who is reading."""
    return escape("Image: ") + _link(inner, "")


def _add(name: str, render: Callable[[Markup, str], Markup], **flags: bool) -> None:
    def formatter(tag: str, inner: str, options: Mapping[str, str], *_: object) -> str:
        # The library has escaped what is inside the tag, and has not escaped its option.
        return str(render(Markup(inner), options.get(tag, "")))

    _parser.add_formatter(name, formatter, **flags)


_parser = bbcode.Parser(
    newline="<br>",
    install_defaults=False,
    replace_links=False,
    replace_cosmetic=False,
    max_tag_depth=DEEPEST_TAG,
)
for _name, _html in _PLAIN_TAGS.items():
    _add(_name, Markup(_html).format)
_add("*", Markup("<li>{}</li>").format, same_tag_closes=True, strip=True)
_add("code", Markup("<pre>{}</pre>").format, render_embedded=False, transform_newlines=False)
_add("quote", _quote, strip=True, swallow_trailing_newline=True)
_add("spoiler", _spoiler)
_add("size", _sized)
_add("url", _link)
_add("img", _image, render_embedded=False)
