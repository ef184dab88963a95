"""Writes and finds the random reference by which the bot tells whether a post or PM was sent.

A reference is ten hex digits. It is written as twenty zero-width characters, which readers do not
see. Release 1.0 wrote the digits themselves, and those are still found.
"""

import re

_DIGITS = "\u200b\u200c\u200d\u2060"
_HIDDEN = {f"{n:x}": _DIGITS[n // 4] + _DIGITS[n % 4] for n in range(16)}
_REFERENCE = re.compile(rf"([{_DIGITS}]{{20}})(?![{_DIGITS}])|\bref ([0-9a-f]{{10}})\b")
_AT_THE_END = re.compile(rf"(?: ?[{_DIGITS}]{{20}}|\s*\[size=85\]ref [0-9a-f]{{10}}\[/size\])$")


def hidden(reference: str) -> str:
    """Return a reference as it is written at the end of a post or a PM's subject."""
    return "".join(_HIDDEN[digit] for digit in reference)


def reference_in(text: str) -> str | None:
    """Return a text's reference. It is the last match, as a player's text may imitate one."""
    invisible, visible = [("", ""), *_REFERENCE.findall(text)][-1]
    if not invisible:
        return visible or None
    return f"{int(''.join(str(_DIGITS.index(digit)) for digit in invisible), 4):010x}"


def without_reference(text: str) -> str:
    """Return one of the bot's posts, or a PM's subject, without the reference at its end."""
    return _AT_THE_END.sub("", text)
