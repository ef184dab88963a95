"""Cuts the text of a period ("from Friday night to the 27th") into tokens."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, time, timedelta
from typing import Literal, NamedTuple

from dateutil.parser import parse, parserinfo
from rapidfuzz.distance import OSA

from parsers.absences.days import NamedDay

Link = Literal["from", "until", "through", "to", "and", "for", "in", "on", "back"]


class Token(NamedTuple):
    """Holds one piece of a period's text, and where it ends. An unknown word has no `value`."""

    value: "Link | NamedDay | timedelta | Stretch | None"
    end: int


class Stretch(NamedTuple):
    """Names a run of days by the calendar: "this weekend", "next week"."""

    unit: str
    following: bool


_NAMES = parserinfo()
_WEEKDAYS = {"tues": 1, "weds": 2, "thur": 3, "thurs": 3} | {
    name.lower(): number for number, names in enumerate(_NAMES.WEEKDAYS) for name in names
}
_OFFSETS = {"today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1, "tmr": 1}
_LINKS: dict[str, Link] = {
    **dict.fromkeys(("from", "between", "start", "starting", "starts", "started"), "from"),
    **dict.fromkeys(("beginning", "begins", "began"), "from"),
    **dict.fromkeys(("until", "till", "til", "untill", "tll", "ending", "ends"), "until"),
    **dict.fromkeys(("through", "thru", "thro"), "through"),
    **dict.fromkeys(("to", "-", "–", "—", "~", ">"), "to"),
    **dict.fromkeys(("and", "or", "&", "/", "+"), "and"),
    **dict.fromkeys(("for", "over", "during"), "for"),
    **dict.fromkeys(("back", "return", "returning"), "back"),
    "in": "in",
    "on": "on",
}
_PADDING = re.compile(
    r"the|this|an?|at|of|by|my|all|be|i|ll|will|should|next|coming|rest|end|most|much|least|up"
    r"|about|around|roughly|approx\w*|like|probably|prob|possibly|maybe|perhaps|likely|hopefully"
    r"|even|more|another|some ?time|very|late|early|morning|am|pm|ish|so|going|then|inclusive"
    r"|[ecmp][sd]?t|utc|gmt|bst|time|mod|every|effective"
)
_AMOUNTS = {
    "half a": 0.5,
    "half an": 0.5,
    "a": 1,
    "an": 1,
    "another": 1,
    "the next": 1,
    "couple": 2,
} | {
    word: number
    for number, word in enumerate(
        "one two three four five six seven eight nine ten eleven twelve".split(),  # noqa: SIM905
        1,
    )
}
_HOURS = {"mi": 1 / 60, "h": 1, "d": 24, "w": 168, "f": 336, "mo": 720}

_AMOUNT = rf"\d{{1,3}}(?:\.\d)?|(?:{'|'.join(map(re.escape, _AMOUNTS))})\b"
_MONTH = "(?:" + "|".join(name.lower() for names in _NAMES.MONTHS for name in names) + r")\b"
_TH = r"(?:st|nd|rd|th)"
_TOKEN = re.compile(
    rf"""(?P<iso>20\d\d[-/.]\d\d?[-/.]\d\d?)(?:t(?=\d))?
    |(?P<clock>noon|midnight|\d\d?(?::\d\d)?\ ?[ap]\.?m\b|\d\d?:\d\d)
        (?::\d\d)?(?P<zone>\ ?(?:[a-z]{{1,2}}[sd]t|[ecmp]t|cet|utc|gmt|z)\b)?
    |(?:a\ )?(?P<least>{_AMOUNT})(?:\ ?(?:-|–|/|to|or)\ ?(?P<most>{_AMOUNT}))?
        (?:\ of|\ more|\+|-?ish|\ or\ so)?[ -]{{0,2}}
        (?P<unit>h(?:ou)?rs?|h|days?|d|w(?:ee)?ks?|fortnight|months?|min(?:ute)?s?)\b
        (?:\ or\ (?P<other>two|three|\d)\b)?
    |(?P<one>\d\d?)[/.](?P<two>\d\d?)(?:[/.](?P<year>(?:20)?\d\d))?(?![\d/])
    |(?P<month_first>{_MONTH})\.?\ ?(?:the\ )?(?P<day_last>\d\d?){_TH}?(?!\d)(?:,?\ (?P<y1>20\d\d))?
    |(?P<day_first>\d\d?){_TH}?\.?\ ?(?:of\ )?(?P<month_last>{_MONTH})(?!\ \d\d?\b)
        (?:,?\ (?P<y2>20\d\d))?
    |(?P<day>\d\d?)(?P<ordinal>{_TH})?(?:ish)?\b
    |(?P<holiday>(?:christmas|xmas|new\ years?(?:['’]s)?)(?:\ eve)?|easter|thanksgiving)\b
        (?!\ weekend)
    |(?P<overmorrow>day\ after\ tomorrow)
    |(?P<today>this\ (?:morning|afternoon|evening)|rest\ of\ the\ day|the\ night(?!\ of))
    |(?P<since>as\ of)\b
    |(?P<next>next\ (?=mon|tue|we|thu|fri|sat|sun))?(?P<word>[^\W\d_]+|[-–—~>&/+])
    |\d+""",
    re.VERBOSE,
)


def tokens(text: str) -> Iterator[Token]:
    """Yield the tokens of a text, leaving out punctuation and padding such as "probably"."""
    for found in _TOKEN.finditer(text.lower()):
        word = found["word"]
        value = _read_word(word, bool(found["next"])) if word else _read_phrase(found)
        if value is not None or not (word and _PADDING.fullmatch(word)):
            yield Token(value, found.end())


def _read_word(word: str, following: bool) -> Link | NamedDay | Stretch | timedelta | None:
    word = _respell(word.removesuffix("ish"))
    if word in _WEEKDAYS:
        return NamedDay(weekday=_WEEKDAYS[word], following=following)
    if word in _OFFSETS:
        return NamedDay(offset=_OFFSETS[word])
    if word == "now":
        return timedelta()
    if word in ("afternoon", "evening", "night"):
        return NamedDay(late=True)
    if word in ("weekend", "week", "month"):
        return Stretch(word, following)
    return _LINKS.get(word)


def _respell(word: str) -> str:
    """Return the long day word that `word` misspells, or else `word` itself."""
    if len(word) < 5 or word in _WEEKDAYS or word in _OFFSETS or word in _LINKS:
        return word
    if re.fullmatch(r"tom+[aoeu]r+ow?", word):
        return "tomorrow"
    for right in (*_WEEKDAYS, "weekend", "until"):
        if len(right) > 4 and word[0] == right[0] and OSA.distance(word, right) <= len(right) // 4:
            return right
    return word


def _read_phrase(found: re.Match[str]) -> Link | NamedDay | timedelta | None:
    if found["unit"]:
        amount = found["other"] or found["most"] or found["least"]
        hours = next(hours for unit, hours in _HOURS.items() if found["unit"].startswith(unit))
        return timedelta(hours=float(_AMOUNTS.get(amount, amount)) * hours)
    if found["clock"]:
        return NamedDay(clock=_read_clock(found["clock"], (found["zone"] or "").strip()), late=True)
    if found["today"] or found["overmorrow"]:
        return NamedDay(offset=0 if found["today"] else 2)
    if found["holiday"]:
        return NamedDay(holiday=found["holiday"])
    return "from" if found["since"] else _read_date(found)


def _read_date(found: re.Match[str]) -> NamedDay | None:
    if found["iso"]:
        year, month, day = map(int, re.split(r"\D", found["iso"]))
        return NamedDay(day=day, month=month, year=year)
    if found["one"]:
        given = 2000 + int(found["year"][-2:]) if found["year"] else None
        return NamedDay(day=int(found["two"]), month=int(found["one"]), year=given, swappable=True)
    if name := found["month_first"] or found["month_last"]:
        day, given = (
            int(found["day_last"] or found["day_first"]),
            int(found["y1"] or found["y2"] or 0),
        )
        return NamedDay(day=day, month=_NAMES.month(name), year=given or None)
    return NamedDay(day=int(found["day"])) if found["day"] and 0 < int(found["day"]) < 32 else None


def _read_clock(text: str, zone: str) -> time | None:
    """Return a time of day. Zones such as CST are ambiguous, so they leave the whole day."""
    if zone not in ("", "utc", "gmt", "z"):
        return None
    with suppress(ValueError):
        clock = parse({"noon": "12:00", "midnight": "23:59"}.get(text, text)).time()
        return clock.replace(tzinfo=UTC if zone else None)
    return None
