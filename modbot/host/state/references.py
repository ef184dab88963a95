"""Writes and finds the invisible marks at the end of the bot's posts and PM subjects.

A reference is ten random hex digits, by which the bot tells whether an item was sent. Some posts
have a stamp of sixteen more before it. Each digit is written as two zero-width characters. Release
1.0 wrote a reference's digits themselves, and those are still found.
"""

import re
from datetime import UTC, datetime
from typing import Literal, NamedTuple

_DIGITS = "\u200b\u200c\u200d\u2060"
_HIDDEN = {f"{n:x}": _DIGITS[n // 4] + _DIGITS[n % 4] for n in range(16)}
_MARKS = rf"([{_DIGITS}]{{32}})?([{_DIGITS}]{{20}})(?![{_DIGITS}])"
_FOUND = re.compile(rf"{_MARKS}|\bref ([0-9a-f]{{10}})\b")
_AT_THE_END = re.compile(rf"(?: ?{_MARKS}|\s*\[size=85\]ref [0-9a-f]{{10}}\[/size\])$")

Move = Literal["new", "back"]
# Written in the place of the deadline.
_MOVES: tuple[Move | None, ...] = (None, "new", "back")


class Stamp(NamedTuple):
    """What a post did to the game. See `stamps`."""

    digest: str
    deadline: datetime | None
    """None while no clock runs, and with a move."""
    move: Move | None = None
    """Set on a post that sends its readers to a new thread, or back to an earlier one."""

    @property
    def digits(self) -> str:
        seconds = int(self.deadline.timestamp()) if self.deadline else _MOVES.index(self.move)
        return f"{self.digest}{seconds:08x}"


def hidden(digits: str) -> str:
    """Return hex digits as they are written at the end of a post or a PM's subject."""
    return "".join(_HIDDEN[digit] for digit in digits)


def reference_in(text: str) -> str | None:
    """Return a text's reference."""
    _, invisible, visible = _last_marks(text)
    return _revealed(invisible) if invisible else visible or None


def stamp_in(text: str) -> Stamp | None:
    """Return a post's stamp."""
    if not (stamp := _last_marks(text)[0]):
        return None
    digits = _revealed(stamp)
    seconds = int(digits[8:], 16)
    if seconds < len(_MOVES):
        return Stamp(digits[:8], None, _MOVES[seconds])
    return Stamp(digits[:8], datetime.fromtimestamp(seconds, UTC))


def without_reference(text: str) -> str:
    """Return one of the bot's posts, or a PM's subject, without the marks at its end."""
    return _AT_THE_END.sub("", text)


def without_marks(html: str) -> str:
    """Return a post as the forum shows it, without any invisible marks."""
    return re.sub(_MARKS, "", html)


def _last_marks(text: str) -> tuple[str, str, str]:
    # A player's text, which the bot may quote, could imitate them.
    return [("", "", ""), *_FOUND.findall(text)][-1]


def _revealed(invisible: str) -> str:
    number = int("".join(str(_DIGITS.index(digit)) for digit in invisible), 4)
    return f"{number:0{len(invisible) // 2}x}"
