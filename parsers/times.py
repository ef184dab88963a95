"""Reads durations and dates as people type them."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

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

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_PREAMBLE = re.compile(r"^(?:(?:until|till|til|through|thru|to|for|in|on|by|the|this) )+")
_CLOCK = re.compile(
    r"(?:^|,? (?:at )?|(?<=\d)t)(?:at )?(?:(?P<word>noon|midnight)"
    r"|(?P<hour>\d\d?)(?=:| ?[ap]\.?m)(?::(?P<minute>\d\d)(?::\d\d)?)? ?(?:(?P<half>[ap])\.?m\.?)?)"
    r"(?P<utc> ?(?:utc|gmt|z))?(?= |,|$)"
)
_ISO_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_SLASHED_DATE = re.compile(r"(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4}))?")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_NAMED_DATES = (
    re.compile(
        rf"(?:[a-z]+,? )?(?:the )?{_DAY} ?(?:of )?(?P<month>[a-z]+)\.?,? ?(?P<year>\d{{4}})?"
    ),
    re.compile(rf"(?:[a-z]+,? )?(?P<month>[a-z]+)\.? ?(?:the )?{_DAY}(?:,? (?P<year>\d{{4}}))?"),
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


def read_moment(text: str, now: datetime, zone: tzinfo) -> datetime:
    """Parse a date or time such as "Monday", "3 Jan 18:00" or "3 days", and return it in UTC.

    A day without a time means the end of that day. A date without a year means its next occurrence.
    """
    words = _PREAMBLE.sub("", _tidy(text).rstrip(".!"))
    if _seconds(words) is not None:
        return now.astimezone(UTC) + read_duration(words)
    clock = _CLOCK.search(words)
    if clock:
        words = f"{words[: clock.start()]} {words[clock.end() :]}".strip(" ,").removeprefix("on ")
        zone = UTC if clock["utc"] else zone
    today = now.astimezone(zone).date()
    try:
        day = today if clock and not words else _day(words, today)
        moment = datetime.combine(day, _time(clock), zone)
        if not words and moment <= now:
            moment += timedelta(days=1)
        return moment.astimezone(UTC)
    except ParseError:
        raise
    except (ValueError, OverflowError):
        raise ParseError(
            f'"{text}" is not a time; write one such as "Monday", "3 Jan", "2027-01-03 18:00"'
            ' or "3 days"'
        ) from None


def spell_duration(duration: timedelta) -> str:
    """Write a duration in its two largest units, rounded down, as in "1 day 12 hours"."""
    left = max(0, int(duration.total_seconds()))
    parts: list[str] = []
    for unit in ("day", "hour", "minute", "second"):
        count, left = divmod(left, _SECONDS[unit])
        if count or parts:
            parts.append(f"{count} {unit}{'s' * (count != 1)}" if count else "")
    return " ".join(parts[:2]).strip() or "0 seconds"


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


def _time(clock: re.Match[str] | None) -> time:
    if clock is None or clock["word"] == "midnight":
        return time(23, 59)
    if clock["word"]:
        return time(12)
    hour = int(clock["hour"])
    if clock["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + 12 * (clock["half"] == "p")
    return time(hour, int(clock["minute"] or 0))


def _day(words: str, today: date) -> date:
    if words in ("today", "tonight", "tomorrow"):
        return today + timedelta(days=words == "tomorrow")
    if found := _ISO_DATE.fullmatch(words):
        return date(*map(int, found.groups()))
    if found := _SLASHED_DATE.fullmatch(words):
        first, second = int(found[1]), int(found[2])
        if first != second and max(first, second) <= 12:
            raise ParseError(
                f'"{words}" could be either of two days; name the month, as in "3 Jan"'
            )
        return _next(min(first, second), max(first, second), found[3], today)
    for pattern in _NAMED_DATES:
        if (found := pattern.fullmatch(words)) and (month := _position(found["month"], _MONTHS)):
            return _next(month, int(found["day"]), found["year"], today)
    name = re.sub(r"^next | (?:morning|afternoon|evening|night)$", "", words)
    if weekday := _position(name, _WEEKDAYS):
        return today + timedelta(days=(weekday - today.isoweekday()) % 7 or 7)
    raise ValueError(words)


def _next(month: int, day: int, year: str | None, today: date) -> date:
    passed = (month, day) < (today.month, today.day)
    return date(int(year) if year else today.year + passed, month, day)


def _position(word: str, names: tuple[str, ...]) -> int | None:
    """Return the position, from 1, of the name that starts with three or more given letters."""
    return next((n for n, name in enumerate(names, 1) if word[2:] and name.startswith(word)), None)
