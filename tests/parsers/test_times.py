from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.errors import ParseError
from parsers.times import read_duration, spell_duration, time_outside

FRIDAY = datetime(2026, 12, 25, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        *(("48h", 48), ("2 days", 48), (" 2  DAYS ", 48), ("1d12h", 36), ("1.5 hrs", 1.5)),
        *(("1 day, 2 hours and 30 min", 26.5), ("a week", 168), ("half an hour", 0.5)),
        *(("three days", 72), ("90m", 1.5), ("1800s", 0.5), ("48-hour", 48), ("0h", 0)),
    ],
)
def test_durations(text, hours):
    assert read_duration(text) == timedelta(hours=hours)


@pytest.mark.parametrize(
    "text", ["", "48", "-2h", "2 months", "1,5h", "soon", "2h or so", "9" * 50 + "d", "1h " * 99]
)
def test_what_is_no_duration(text):
    with pytest.raises(ParseError):
        read_duration(text)


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(172_800, "2 days"), (129_660, "1 day 12 hours"), (86_460, "1 day"), (-5, "0 seconds")],
)
def test_spelling(seconds, text):
    assert spell_duration(timedelta(seconds=seconds)) == text


@given(st.integers(0, 10_000))
def test_whole_hours_read_back_as_spelled(hours):
    assert read_duration(spell_duration(timedelta(hours=hours))) == timedelta(hours=hours)


@given(st.lists(st.tuples(st.integers(-5, 30), st.integers(0, 10))))
def test_the_time_outside_periods_is_the_hours_that_none_of_them_covers(periods):
    free = [h for h in range(24) if not any(0 <= h - start < length for start, length in periods)]
    spans = [(FRIDAY + start * HOUR, FRIDAY + (start + length) * HOUR) for start, length in periods]
    assert time_outside(FRIDAY, FRIDAY + 24 * HOUR, spans) == len(free) * HOUR
