"""How BBCode's tags nest, which the board and its pages must agree on."""

from collections.abc import Callable, Mapping

import bbcode

DEEPEST_TAG = 20

Render = Callable[[str, str], str]
"""Is given what is inside a tag, already escaped, and the tag's option, which is not."""

_ALIASES = {"strike": "s", "v": "vote", "uv": "unvote"}
_MANNERS = {
    "*": {"same_tag_closes": True, "strip": True},
    "quote": {"strip": True, "swallow_trailing_newline": True},
    "code": {"render_embedded": False, "transform_newlines": False},
    "img": {"render_embedded": False},
}


def translator(tags: Mapping[str, Render], newline: str) -> Callable[[str], str]:
    """From BBCode to HTML. Any other tag stays text."""
    parser = bbcode.Parser(
        newline=newline,
        install_defaults=False,
        replace_links=False,
        replace_cosmetic=False,
        max_tag_depth=DEEPEST_TAG,
    )

    def formatter(tag: str, inner: str, options: Mapping[str, str], *_: object) -> str:
        return tags[_ALIASES.get(tag, tag)](inner, options.get(tag, ""))

    for name in (*tags, *_ALIASES):
        parser.add_formatter(name, formatter, **_MANNERS.get(name, {}))
    translate: Callable[[str], str] = parser.format
    return translate
