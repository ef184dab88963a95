"""Reads, writes and measures lengths of time."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from parsers.errors import ParseError

MAX_TEXT = 100
MAX_DURATION = timedelta(days=3650)

_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_UNITS = {
    spelling: seconds
    for (unit, seconds), short in zip(
        _SECONDS.items(), ("wk", "d", "hr", "min", "sec"), strict=True
    )
    for spelling in (unit, unit + "s", unit[0], short, short + "s")
}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_AMOUNTS = {"a": 1, "an": 1, "half a": 0.5, "half an": 0.5} | {
    word: number for number, word in enumerate(_NUMBERS, 1)
}
_SPAN = re.compile(
    rf"(?:(\d+(?:\.\d+)?|\.\d+)[ -]?|({'|'.join(_AMOUNTS)})[ -])([a-z]+)\.?(?:,? and |,? ?)"
)


def read_duration(text: str) -> timedelta:
    """Parse a duration such as "48h", "2 days", "1d 12h" or "an hour and 30 minutes"."""
    seconds = _seconds(_tidy(text))
    if seconds is None:
        raise ParseError(
            f'"{text}" is not a length of time; write one with its unit, such as "48h" or "2 days"'
        )
    if seconds > MAX_DURATION.total_seconds():
        raise ParseError(f'"{text}" is longer than {spell_duration(MAX_DURATION)}')
    return timedelta(seconds=seconds)


def spell_duration(duration: timedelta) -> str:
    """Write a duration in its two largest units, rounded down, as in "1 day 12 hours"."""
    left = max(0, int(duration.total_seconds()))
    parts: list[str] = []
    for unit in ("day", "hour", "minute", "second"):
        count, left = divmod(left, _SECONDS[unit])
        if count or parts:
            parts.append(f"{count} {unit}{'s' * (count != 1)}" if count else "")
    return " ".join(parts[:2]).strip() or "0 seconds"


def time_outside(
    start: datetime, end: datetime, periods: Iterable[tuple[datetime, datetime]]
) -> timedelta:
    """Return how much of the time from `start` to `end` lies in none of the periods."""
    outside, reached = timedelta(), start
    for first, last in sorted([*periods, (end, end)]):
        outside += max(timedelta(), min(first, end) - reached)
        reached = max(reached, last)
    return outside


def _tidy(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise ParseError(f"a time is at most {MAX_TEXT} characters long")
    return " ".join(text.casefold().split())


def _seconds(words: str) -> float | None:
    total, at = 0.0, 0
    while span := _SPAN.match(words, at):
        digits, word, unit = span.groups()
        if unit not in _UNITS:
            return None
        total += (float(digits) if digits else _AMOUNTS[word]) * _UNITS[unit]
        at = span.end()
    return total if words and at == len(words) else None
