"""BBCode to the HTML that phpBB makes of it, so that the same parsers read both."""

import re
from collections.abc import Callable, Mapping
from html import escape

import bbcode

DEEPEST_TAG = 20

_ADDRESS = re.compile(r"(?:https?|practice)://[^\s<>\"']+", re.IGNORECASE)
_COLOUR = re.compile(r"#[0-9a-f]{3,8}|[a-z]{1,30}", re.IGNORECASE)
_SIZE = re.compile(r"[0-9]{1,3}")
_WRAPPERS = {
    "b": '<strong class="text-strong">{}</strong>',
    "i": '<em class="text-italics">{}</em>',
    "u": '<span style="text-decoration:underline">{}</span>',
    "list": "<ul>{}</ul>",
    **dict.fromkeys(("s", "strike"), '<span class="text-strike">{}</span>'),
    **dict.fromkeys(("v", "vote"), '<span class="bbvote">VOTE: {}</span>'),
    **dict.fromkeys(("uv", "unvote"), '<span class="bbvote">UNVOTE: {}</span>'),
}


def to_html(text: str) -> str:
    html: str = _PARSER.format(text)
    return html


# In each of these the library has escaped `inner`, and has not escaped `option`.
def _quote(inner: str, option: str) -> str:
    if not option:
        return f'<blockquote class="uncited"><div>{inner}</div></blockquote>'
    return f"<blockquote><div><cite>{escape(option)} wrote:</cite>{inner}</div></blockquote>"


def _code(inner: str, option: str) -> str:
    return f'<div class="codebox"><pre><code>{inner}</code></pre></div>'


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


def _parser() -> bbcode.Parser:
    parser = bbcode.Parser(
        newline="<br>\n",
        install_defaults=False,
        replace_links=False,
        replace_cosmetic=False,
        max_tag_depth=DEEPEST_TAG,
    )

    def add(name: str, render: Callable[[str, str], str], **flags: bool) -> None:
        def formatter(tag: str, inner: str, options: Mapping[str, str], *_: object) -> str:
            return render(inner, options.get(tag, ""))

        parser.add_formatter(name, formatter, **flags)

    for name, wrapper in _WRAPPERS.items():
        add(name, wrapper.format)
    add("*", "<li>{}</li>".format, same_tag_closes=True, strip=True)
    add("quote", _quote, strip=True, swallow_trailing_newline=True)
    add("code", _code, render_embedded=False, transform_newlines=False)
    add("spoiler", _spoiler)
    add("size", _size)
    add("color", _colour)
    add("url", _link)
    add("img", _image, render_embedded=False)
    return parser


_PARSER = _parser()
