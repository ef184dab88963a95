"""Parses BBCode, in the same way for the practice board and the web pages that show it."""

from collections.abc import Callable, Mapping

import bbcode

MAX_DEPTH = 20

Render = Callable[[str, str], str]
"""Is given what is inside a tag, already escaped, and the tag's option, which is not."""

_ALIASES = {"strike": "s", "v": "vote", "uv": "unvote"}
_PARSER_OPTIONS = {
    "*": {"same_tag_closes": True, "strip": True},
    "quote": {"strip": True, "swallow_trailing_newline": True},
    "code": {"render_embedded": False, "transform_newlines": False},
    "img": {"render_embedded": False},
}


def translator(tags: Mapping[str, Render], newline: str) -> Callable[[str], str]:
    """Return a function from BBCode to HTML. A tag that is not in `tags` stays text."""
    parser = bbcode.Parser(
        newline=newline,
        install_defaults=False,
        replace_links=False,
        replace_cosmetic=False,
        max_tag_depth=MAX_DEPTH,
    )

    def formatter(tag: str, inner: str, options: Mapping[str, str], *_: object) -> str:
        return tags[_ALIASES.get(tag, tag)](inner, options.get(tag, ""))

    for name in (*tags, *_ALIASES):
        parser.add_formatter(name, formatter, **_PARSER_OPTIONS.get(name, {}))
    translate: Callable[[str], str] = parser.format
    return translate
