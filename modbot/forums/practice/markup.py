"""Turns BBCode into the HTML that phpBB makes of it, so that the same parsers read both."""

import re
from html import escape

from modbot.forums.practice.tags import Render, translator

_ADDRESS = re.compile(r"(?:https?|practice)://[^\s<>\"']+", re.IGNORECASE)
_COLOUR = re.compile(r"#[0-9a-f]{3,8}|[a-z]{1,30}", re.IGNORECASE)
_SIZE = re.compile(r"[0-9]{1,3}")
_WRAPPERS = {
    "b": '<strong class="text-strong">{}</strong>',
    "i": '<em class="text-italics">{}</em>',
    "u": '<span style="text-decoration:underline">{}</span>',
    "list": "<ul>{}</ul>",
    "*": "<li>{}</li>",
    "s": '<span class="text-strike">{}</span>',
    "vote": '<span class="bbvote">VOTE: {}</span>',
    "unvote": '<span class="bbvote">UNVOTE: {}</span>',
    "code": '<div class="codebox"><pre><code>{}</code></pre></div>',
}


def _quote(inner: str, option: str) -> str:
    if not option:
        return f'<blockquote class="uncited"><div>{inner}</div></blockquote>'
    return f"<blockquote><div><cite>{escape(option)} wrote:</cite>{inner}</div></blockquote>"


def _spoiler(inner: str, option: str) -> str:
    title = f'<div class="quotetitle"><b>Spoiler:</b> {escape(option)}</div>'
    return f'<div>{title}<div class="quotecontent">{inner}</div></div>'


def _size(inner: str, option: str) -> str:
    style = f"font-size:{option}%;line-height:116%"
    return f'<span style="{style}">{inner}</span>' if _SIZE.fullmatch(option) else inner


def _colour(inner: str, option: str) -> str:
    return f'<span style="color:{option}">{inner}</span>' if _COLOUR.fullmatch(option) else inner


def _link(inner: str, option: str) -> str:
    address = escape(option) or inner
    if not _ADDRESS.fullmatch(address):
        return inner
    return f'<a href="{address}" class="postlink">{inner}</a>'


def _image(inner: str, option: str) -> str:
    if not _ADDRESS.fullmatch(inner.strip()):
        return f"[img]{inner}[/img]"
    return f'<img src="{inner.strip()}" class="postimage" alt="Image">'


TAGS: dict[str, Render] = {
    **{name: wrapper.format for name, wrapper in _WRAPPERS.items()},
    "quote": _quote,
    "spoiler": _spoiler,
    "size": _size,
    "color": _colour,
    "url": _link,
    "img": _image,
}
to_html = translator(TAGS, newline="<br>\n")
