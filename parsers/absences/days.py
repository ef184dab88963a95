"""Turns a day as people name it ("Monday", "the 8th", "3/9", "Christmas") into a date."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import TH, relativedelta

DAY = timedelta(days=1)
WEEK = timedelta(days=7)
FRIDAY, SATURDAY, SUNDAY = 4, 5, 6
MAX_DAYS_AHEAD = 150
"""A date further ahead than this is more likely one that has just passed, or a slip."""


@dataclass(slots=True)
class NamedDay:
    """Holds all that a phrase such as "next Sunday night the 23rd" says about one day."""

    offset: int | None = None
    """Days from today: 1 for "tomorrow"."""
    weekday: int | None = None
    following: bool = False
    """The phrase says "next"."""
    day: int | None = None
    month: int | None = None
    year: int | None = None
    swappable: bool = False
    """The day and the month were both written in digits, so either may have come first."""
    holiday: str | None = None
    clock: time | None = None
    late: bool = False
    """The phrase names a late part of the day, so "Sunday night" on a Sunday means today."""

    def resolve(self, today: date, earliest: date) -> date | None:
        """Return the first date from `earliest` on that fits, or None if none is near."""
        if self.offset is not None:
            return today + self.offset * DAY
        dates = sorted(
            found
            for found in self._candidates(earliest)
            if found >= earliest and (self.year or (found - today).days <= MAX_DAYS_AHEAD)
        )
        if not dates and self.swappable and self.month and self.day == self.month + 1:
            # "July 1-5/6" ends on the 5th or the 6th.
            return NamedDay(day=self.day).resolve(today, earliest)
        on_the_weekday = (found for found in dates[:2] if found.weekday() == self.weekday)
        if self.swappable and (found := next(on_the_weekday, None)):
            return found
        return dates[0] if dates else None

    def _candidates(self, earliest: date) -> Iterator[date]:
        years = [self.year] if self.year else [earliest.year, earliest.year + 1]
        if self.day and self.month:
            orders = [(self.month, self.day), (self.day, self.month)][: 1 + self.swappable]
            yield from _valid([(year, *order) for year in years for order in orders])
        elif self.day:
            months = [earliest + relativedelta(months=ahead) for ahead in range(3)]
            yield from _valid([(month.year, month.month, self.day) for month in months])
        elif self.holiday:
            yield from (_holiday(self.holiday, year) for year in years)
        elif self.weekday is not None:
            yield earliest + relativedelta(weekday=self.weekday)


def _valid(triples: list[tuple[int, int, int]]) -> Iterator[date]:
    for triple in triples:
        with suppress(ValueError):
            yield date(*triple)


def _holiday(name: str, year: int) -> date:
    if name == "easter":
        return easter(year)
    if name == "thanksgiving":
        return date(year, 11, 1) + relativedelta(weekday=TH(4))
    eve = DAY * name.endswith("eve")
    return (date(year + bool(eve), 1, 1) if "year" in name else date(year, 12, 25)) - eve
