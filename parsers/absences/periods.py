"""Reads a period of time from running text: "until the 8th", "aug 19-22", "for 48 hours".

Tokens that stand together name one day, and the linking words say whether that day is the first or
the last. Reading stops where the text turns to something else.
"""

from dataclasses import dataclass, field, fields
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from dateutil.relativedelta import relativedelta

from parsers.absences.days import DAY, FRIDAY, SATURDAY, SUNDAY, WEEK, NamedDay
from parsers.absences.tokens import Link, Stretch, tokens

MAX_WORDS_BEFORE = 8
"""How many other words may come before the period: "V/LA for my sister's wedding until Monday"."""
MAX_WORDS_WITHIN = 3
END_OF_DAY = time(23, 59)

Point = NamedDay | Stretch | timedelta


@dataclass(frozen=True, slots=True)
class Period:
    """Holds a period in UTC that starts now or later."""

    start: datetime
    end: datetime | None
    length: int
    """How many characters of the text were read."""


@dataclass(slots=True)
class _Phrase:
    """Holds the points in time that a text names, by the part that each one plays."""

    start: Point | None = None
    ends: list[Point] = field(default_factory=list)
    """Alternatives, as in "until Sunday or Monday". The latest is taken."""
    bare: Point | None = None
    """A day that no linking word explains. It is the start if an end follows."""
    bare_link: Link | None = None
    inclusive: bool = False
    length: int = 0

    def add(self, link: Link | None, point: Point) -> bool:
        """Give the point its part, and return False if the phrase has none left for it."""
        last = self.ends[-1] if self.ends else None
        started = self.start is not None or self.bare is not None
        if link == "from" or point == timedelta() or (link == "in" and not self.ends):
            if self.start is not None:
                return False
            self.start = point
        elif (
            isinstance(point, timedelta) and isinstance(last, timedelta) and point < min(last, DAY)
        ):
            self.ends[-1] = last + point  # "1d 12h"
        elif link == "and" or (link is None and started and not isinstance(point, timedelta)):
            self.inclusive = self.inclusive or not self.ends
            self.ends.append(point)
        elif link in ("until", "through", "to", "back"):
            if link == "back" and self.ends:
                return False
            if started and self.ends[1:]:
                # "1/8-1/10 and 1/20-1/22" goes on to a second period.
                self.ends.pop()
                return False
            self.ends, self.inclusive = [point], link != "until"
        elif self.ends:
            return False
        elif isinstance(point, timedelta):
            self.ends = [point]
        elif not started:
            self.bare, self.bare_link = point, link
        return True


def read_period(text: str, now: datetime, zone: tzinfo, *, future: bool = False) -> Period | None:
    """Return the period that the text opens with, or None if it names none.

    A day with no time lasts to its end, in `zone`. A lone day is the last day ("V/LA Monday"),
    unless the sentence is in the `future` tense ("I'll be V/LA Monday"), when it is the only one.
    """
    phrase, local = _read_phrase(text), now.astimezone(zone)
    first, ends = phrase.start, phrase.ends
    if phrase.bare is not None and first is None:
        whole = future or phrase.bare_link is not None or isinstance(phrase.bare, Stretch)
        first = phrase.bare if ends or whole else None
    if phrase.bare is not None and not ends:
        ends, phrase.inclusive = [phrase.bare], first is not None
    elif isinstance(first, NamedDay) and ends == [NamedDay(weekday=first.weekday)]:
        phrase.inclusive = False  # "Monday to Monday" lasts a week.
    if first in (None, timedelta()) and not ends:
        return None
    start = _start(first, ends, local)
    found = [end for point in ends if (end := _end(point, start, local, phrase.inclusive))]
    end = max((end for end in found if end > max(start, local)), default=None)
    return Period(max(start, local).astimezone(UTC), end and end.astimezone(UTC), phrase.length)


def _read_phrase(text: str) -> _Phrase:
    phrase = _Phrase()
    link: Link | None = None
    day: NamedDay | None = None
    others = 0
    for value, end in tokens(text):
        if value is None:
            others += 1
            # "For personal reasons" and "to see my aunt" lead to no date.
            link, day = link if link in ("until", "through", "for") and others < 3 else None, None
            if others > (MAX_WORDS_WITHIN if phrase.length else MAX_WORDS_BEFORE):
                break
        elif isinstance(value, str):
            if others and value in ("and", "on", "in") and link is None:
                continue
            if value == "on" and day and not _names_a_day(day):
                continue  # "Noon on Sunday" is one day.
            # The second word of "back on Monday" or "starting in a week" adds nothing.
            weak = value in ("on", "in", "from", "to") and link in ("back", "from", "until")
            link, day = link if weak and (value, link) != ("to", "from") else value, None
        elif day is not None and isinstance(value, NamedDay) and _merge(day, value):
            phrase.length = end
        elif isinstance(value, NamedDay) and not _names_a_day(value):
            day = value if value.clock else None
            if value.clock and link and phrase.add(link, value):
                link, phrase.length = None, end
        elif _fits(value, link, others, phrase) and phrase.add(link, value):
            link, others, phrase.length = None, 0, end
            day = value if isinstance(value, NamedDay) else None
        elif phrase.length:
            break
    return phrase


def _fits(point: Point, link: Link | None, others: int, phrase: _Phrase) -> bool:
    """Return whether the point belongs to the period, and not to the talk around it."""
    last = phrase.ends[-1] if phrase.ends else None
    if isinstance(point, Stretch) and link is None and phrase.length:
        return False
    if isinstance(point, NamedDay) and point == NamedDay(day=point.day) and last:
        # A number after the end is a day only as in "until the 12th or 13th".
        return link is not None and isinstance(last, NamedDay) and last.day is not None
    if isinstance(point, NamedDay) and point == NamedDay(day=point.day) and others:
        return link in ("until", "through", "from")
    if last and others:
        return link == "from"
    if isinstance(point, NamedDay) and point.month and not phrase.length:
        return True
    if link == "for" and others:
        return not isinstance(point, NamedDay)
    return (link != "and" or phrase.length > 0) and (link is not None or not others)


def _names_a_day(day: NamedDay) -> bool:
    return any(part is not None for part in (day.offset, day.weekday, day.day, day.holiday))


def _merge(day: NamedDay, more: NamedDay) -> bool:
    """Add `more` to `day`, unless both name the same part, as in "Friday, Saturday"."""
    parts = {
        part.name: value
        for part in fields(more)
        if (value := getattr(more, part.name)) is not None and value is not False
    }
    if any(getattr(day, name) is not None for name in {"offset", "weekday", "day"} & set(parts)):
        return False
    for name, value in parts.items():
        setattr(day, name, value)
    return True


def _start(point: Point | None, ends: list[Point], now: datetime) -> datetime:
    """Return when the period starts, which may be in the past."""
    today = now.date()
    if point is None:
        return now
    if isinstance(point, timedelta):
        return now + point
    if isinstance(point, Stretch):
        return _at(_stretch(point, today)[0], time(), now)
    last = ends[-1] if ends and isinstance(ends[-1], NamedDay) else NamedDay()
    if point.day and not point.month and last.month and (until := last.resolve(today, today)):
        # "2-4 May": the month is given once.
        first = point.resolve(today, until + DAY - relativedelta(months=1))
    elif point.day:
        first = point.resolve(today, today - (WEEK if ends else DAY))
    else:
        # "Friday to Sunday" is under way on Saturday, and the writer's clock may be behind.
        under_way = last.weekday is not None and last.weekday != point.weekday
        first = _resolve(point, today, today - DAY * (under_way and not point.following))
    return _at(first or today, point.clock or time(), now)


def _end(point: Point, start: datetime, now: datetime, inclusive: bool) -> datetime | None:
    today, since = now.date(), max(start, now)
    if isinstance(point, timedelta):
        # "From Friday for three days" ends on Sunday night.
        return since + point - timedelta(minutes=since.time() == time())
    if isinstance(point, Stretch):
        first, final = _stretch(point, since.date() if point.unit == "weekend" else today)
        # "Until next week" ends as that week begins, but "until the weekend" may mean either.
        early = point.following and not inclusive and point.unit != "weekend"
        return _at(first if early else final, END_OF_DAY, now)
    if not _names_a_day(point):
        moment = _at(since.date(), point.clock or END_OF_DAY, now)
        return moment if moment > since else moment + DAY
    same_day = point.day or point.holiday or (not point.following and (inclusive or point.late))
    last = _resolve(point, today, since.date() + DAY * (not same_day))
    return _at(last, point.clock or END_OF_DAY, now) if last else None


def _resolve(day: NamedDay, today: date, earliest: date) -> date | None:
    """Resolve a day. "Next Sunday" skips a Sunday that is at hand in the same week."""
    found = day.resolve(today, earliest)
    if found and day.following and not day.day:
        before = earliest - DAY
        if (found - before).days <= 3 and found.weekday() > before.weekday():
            return found + WEEK
    return found


def _stretch(stretch: Stretch, today: date) -> tuple[date, date]:
    """Return the first and last day of a weekend, a week or a month."""
    if stretch.unit == "month":
        first = today + relativedelta(months=stretch.following, day=1)
        return first, first + relativedelta(day=31)
    sunday = today + relativedelta(weekday=SUNDAY)
    if stretch.unit == "week":
        sunday += WEEK * (stretch.following or today == sunday)
        return sunday - 6 * DAY, sunday
    if stretch.following and today.weekday() >= FRIDAY - 1:
        return sunday + WEEK - DAY, sunday + WEEK
    return today if today.weekday() == FRIDAY else sunday - (SUNDAY - SATURDAY) * DAY, sunday


def _at(day: date, clock: time, now: datetime) -> datetime:
    return datetime.combine(day, clock, clock.tzinfo or now.tzinfo)
