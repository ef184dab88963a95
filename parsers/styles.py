"""Works out how an HTML element makes its text look (bold, quoted, hidden), on any forum."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

# Plain bits and not an enum.Flag, whose operators cost more than all the rest of reading a tag.
BOLD: Final = 1
VOTE_TAG: Final = 2
QUOTED: Final = 4
CODE: Final = 8
SPOILER: Final = 16
STRUCK: Final = 32
INVISIBLE: Final = 64
PALE: Final = 128
"""Close to white, so that the reader's theme decides whether it shows."""
FORUM_TEXT: Final = 256
"""Text that the forum adds. It changes with the viewer and the hour."""
ATTACHMENT: Final = 512
SIGNATURE: Final = 1024

TINY = 0.5
"""Text at this share of the usual size or less is taken to be hidden."""
_USUAL_SIZE = {"px": 18.0, "pt": 13.5, "rem": 1.0}  # puts XenForo's size 1, 9px, at TINY
_PARENT_SIZE = {"%": 100.0, "em": 1.0}
_NAMED_SIZES = {"0": 0.0, "xx-small": TINY, "x-small": TINY}

_BY_NAME = {
    **dict.fromkeys(("b", "strong"), BOLD),
    **dict.fromkeys(("s", "del", "strike"), STRUCK),
    **dict.fromkeys(("code", "pre"), CODE),
    **dict.fromkeys(("script", "style", "button", "noscript", "template"), FORUM_TEXT),
    "blockquote": QUOTED,
    "details": SPOILER,
}
_BY_CLASS = {
    "noboldsig": BOLD,
    "bbcode-b": BOLD,
    "bbvote": BOLD | VOTE_TAG,
    **dict.fromkeys(("bbcode_quote", "bbcodeblock--quote"), QUOTED),
    **dict.fromkeys(("codebox", "bbcode_code", "bbcodeblock--code", "bbcodeinline"), CODE),
    **dict.fromkeys(("text-strike", "strike", "bbcode-s"), STRUCK),
    **dict.fromkeys(("signature", "message-signature", "signaturecontainer"), SIGNATURE),
    "quotecontent": SPOILER,
    "quotetitle": SPOILER,
    "inline-attachment": ATTACHMENT | FORUM_TEXT,
    **dict.fromkeys(
        ("countdown", "responsive-hide", "bbcode_description", "bbcodeblock-expandlink"), FORUM_TEXT
    ),
    "bbcodeblock--unfurl": FORUM_TEXT,
}
_BY_NAME_AND_CLASS = {  # Discourse
    ("aside", "quote"): QUOTED,
    ("aside", "onebox"): FORUM_TEXT,
    ("span", "vote"): BOLD | VOTE_TAG,
}
_COLOUR_NAMES = {"black": "#000000", "white": "#ffffff"}
_PALE_NAMES = {"snow", "ivory", "azure", "ghostwhite", "whitesmoke", "aliceblue", "floralwhite"}
_CLEAR = re.compile(
    r"transparent|#[0-9a-f]{6}[0-2][0-9a-f]|#[0-9a-f]{3}[0-2]|(rgb|hsl)a\(.*,0?(\.[01]\d*)?\)"
)
_SIZE = re.compile(r"(\d{0,6}\.?\d{1,6})(%|px|pt|r?em)")


class TextStyle(NamedTuple):
    """How text looks at one point in a post."""

    flags: int = 0
    size: float = 1.0
    colour: str = ""
    background: str = ""


@lru_cache(maxsize=1024)
def style_inside(outer: TextStyle, name: str, classes: str, css: str) -> TextStyle:
    """Return the style inside an element, given the style outside. Arguments are in lower case."""
    flags = outer.flags | _BY_NAME.get(name, 0)
    for word in classes.split():
        flags |= _BY_CLASS.get(word, SPOILER if "spoil" in word else 0)
    flags |= _BY_NAME_AND_CLASS.get((name, classes.partition(" ")[0]), 0)
    rules = _rules(css)
    size = _size(rules.get("font-size", ""), outer.size)
    colour = _colour(rules.get("color", outer.colour))
    background = _colour(rules.get("background") or rules.get("background-color", outer.background))
    flags |= _css_flags(rules)
    if colour and colour == background:
        flags |= SPOILER
    if size <= TINY or _CLEAR.fullmatch(colour):
        flags |= INVISIBLE
    flags = flags | PALE if _is_pale(colour) and not background else flags & ~PALE
    return TextStyle(flags, size, colour, background)


def _rules(css: str) -> dict[str, str]:
    rules = "".join(css.replace("!important", "").split()).split(";")
    return {name: value for name, _, value in (rule.partition(":") for rule in rules)}


def _css_flags(rules: dict[str, str]) -> int:
    flags = 0
    if rules.get("font-weight") in ("bold", "bolder", "600", "700", "800", "900"):
        flags |= BOLD
    if "line-through" in rules.get("text-decoration", "") + rules.get("text-decoration-line", ""):
        flags |= STRUCK
    if rules.get("display") == "none":
        flags |= SPOILER  # home-made spoilers are a button and an undisplayed block
    if rules.get("visibility") == "hidden" or rules.get("opacity") in ("0", "0.0"):
        flags |= INVISIBLE
    return flags


def _size(value: str, outer: float) -> float:
    if not (size := _SIZE.fullmatch(value)):
        return _NAMED_SIZES.get(value, outer)
    number, unit = float(size[1]), size[2]
    if unit in _USUAL_SIZE:
        return number / _USUAL_SIZE[unit]
    return min(100.0, outer * number / _PARENT_SIZE[unit])


def _colour(value: str) -> str:
    if short := re.fullmatch(r"#([0-9a-f]{3})", value):
        return "#" + "".join(digit * 2 for digit in short[1])
    if rgb := re.fullmatch(r"rgb\((\d{1,3}),(\d{1,3}),(\d{1,3})\)", value):
        return "#" + "".join(f"{min(255, int(part)):02x}" for part in rgb.groups())
    return _COLOUR_NAMES.get(value, value)


def _is_pale(colour: str) -> bool:
    return colour in _PALE_NAMES or bool(re.fullmatch(r"#([ef][0-9a-f]){3}", colour))
