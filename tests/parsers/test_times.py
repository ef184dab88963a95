from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.errors import ParseError
from parsers.times import read_duration, read_moment, spell_duration

FRIDAY = datetime(2026, 12, 25, 12, tzinfo=UTC)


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
    ("text", "moment"),
    [
        ("Monday", "2026-12-28 23:59"),
        ("until next mon.", "2026-12-28 23:59"),
        ("friday", "2027-01-01 23:59"),
        ("tomorrow", "2026-12-26 23:59"),
        ("tomorrow at 6pm", "2026-12-26 18:00"),
        ("noon on Sunday", "2026-12-27 12:00"),
        ("2027-01-03 18:00", "2027-01-03 18:00"),
        ("2027-01-03T18:00:00Z", "2027-01-03 18:00"),
        ("3 Jan", "2027-01-03 23:59"),
        ("Sunday, January 3rd, 2027 12:30 am", "2027-01-03 00:30"),
        ("the 30th of December", "2026-12-30 23:59"),
        ("12/30", "2026-12-30 23:59"),
        ("30.12.2026", "2026-12-30 23:59"),
        ("for 3 days", "2026-12-28 12:00"),
        ("09:00", "2026-12-26 09:00"),
    ],
)
def test_moments(text, moment):
    assert read_moment(text, FRIDAY, UTC) == datetime.fromisoformat(moment + "Z")


def test_a_moment_is_in_the_games_zone_unless_it_says_utc():
    zone = ZoneInfo("Pacific/Auckland")
    assert read_moment("tomorrow 13:00", FRIDAY, zone) == datetime(2026, 12, 27, tzinfo=UTC)
    assert read_moment("27 Dec 13:00 UTC", FRIDAY, zone) == datetime(2026, 12, 27, 13, tzinfo=UTC)


def test_a_date_that_reads_both_ways_is_not_guessed():
    with pytest.raises(ParseError, match="name the month"):
        read_moment("1/3", FRIDAY, UTC)


@pytest.mark.parametrize("text", ["", "whenever", "31 Feb", "25:00", "13pm", "0000-01-01"])
def test_what_is_no_moment(text):
    with pytest.raises(ParseError, match="is not a time"):
        read_moment(text, FRIDAY, UTC)


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(172_800, "2 days"), (129_660, "1 day 12 hours"), (86_460, "1 day"), (-5, "0 seconds")],
)
def test_spelling(seconds, text):
    assert spell_duration(timedelta(seconds=seconds)) == text


@given(st.integers(0, 10_000))
def test_whole_hours_read_back_as_spelled(hours):
    assert read_duration(spell_duration(timedelta(hours=hours))) == timedelta(hours=hours)


@given(st.text("0123456789:-/. adhjmnpt", max_size=20))
def test_any_text_gives_a_moment_in_utc_or_a_parse_error(text):
    with suppress(ParseError):
        assert read_moment(text, FRIDAY, ZoneInfo("Asia/Tokyo")).tzinfo is UTC
