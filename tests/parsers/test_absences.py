from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.absences import Notice, Return, read_absence

MONDAY = datetime(2027, 1, 4, 12, tzinfo=UTC)


def dates(text, now=MONDAY, zone=UTC, **options):
    """Return a notice's days as "start..end", with no start if it is at once."""
    notice = read_absence(text, now, zone, **options)
    assert isinstance(notice, Notice)
    start = "" if notice.start == now else f"{notice.start:%m-%d}"
    return f"{start}..{notice.end:%m-%d}" if notice.end else f"{start}.."


@pytest.mark.parametrize(
    ("period", "expected"),
    [
        ("until Friday", "..01-08"),
        ("till thurs.", "..01-07"),
        ("until Wendesday night", "..01-06"),
        ("until Monday", "..01-11"),
        ("until Monday night", "..01-04"),
        ("until next Tuesday", "..01-12"),
        ("until Saturday or maybe Sunday", "..01-10"),
        ("until the 8th", "..01-08"),
        ("until the 2nd", "..02-02"),
        ("through Sunday 1/10", "..01-10"),
        ("until 10/1", "..01-10"),
        ("until Jan. 9", "..01-09"),
        ("until the 9th of January", "..01-09"),
        ("until 2027-01-09", "..01-09"),
        ("until the end of the week", "..01-10"),
        ("until Easter", "..03-28"),
        ("Friday", "..01-08"),
        ("for the weekend", "01-09..01-10"),
        ("1/8-1/10", "01-08..01-10"),
        ("jan 19-22", "01-19..01-22"),
        ("30 - 2 Feb", "01-30..02-02"),
        ("Jan 20-25/26", "01-20..01-26"),
        ("Jan 30 - 2", "01-30..02-02"),
        ("from Friday to Sunday", "01-08..01-10"),
        ("Sunday-Tuesday", "..01-05"),
        ("from Saturday until next Sunday", "01-09..01-17"),
        ("Friday, Saturday and Sunday", "01-08..01-10"),
        ("until the 9th, starting tomorrow", "01-05..01-09"),
        ("starting Friday for three days", "01-08..01-10"),
        ("from now till Thursday", "..01-07"),
        ("tomorrow", "..01-05"),
        ("48 hours", "..01-06"),
        ("1-2 days", "..01-06"),
        ("for a day or two", "..01-06"),
        ("for the next couple of days", "..01-06"),
        ("for my sister's wedding until Friday", "..01-08"),
        ("until Friday. Bob, answer me by Sunday", "..01-08"),
        ("until Friday at noon (UTC-7)", "..01-08"),
        ("Monday", "..01-11"),
        ("Monday to Monday", "..01-11"),
        ("1/8-1/10 and 1/20-1/22", "01-08..01-10"),
        ("as of tomorrow", "01-05.."),
        ("for a few days", ".."),
        ("few days", ".."),
        ("until further notice", ".."),
        ("until 31 Feb", ".."),
    ],
)
def test_periods(period, expected):
    assert dates(f"V/LA {period}") == expected


@pytest.mark.parametrize(
    "text",
    [
        "I need to go V/LA until Friday",
        "@Mod: will be V/LA until Friday",
        "Work is awful, so semi-vla til friday",
        "VOTE: Bob\nAlso, I’m probably going to be on V/LA until Friday.",
        "Consider me LA until Friday",
        "I'll have limited access until Friday",
        "Emergency V/LA. Back on Friday.",
        "My V/LA has been extended until Friday",
        "I'll be back from V/LA on Friday",
        "Until Friday I'll be V/LA",
        "@mod can I go V/LA until Friday?",
        "@mod: I'm out of town until Friday",
        "Bob is V/LA until Sunday, and I'm V/LA until Friday",
        "I'm V/LA. To be exact, V/LA until Friday",
        "Should have said it V/LA until Friday",
        "VOTE: Bob V/LA until Friday",
        "Bad news: V/LA until Friday",
        "I need a 4-day V/LA",
        "3-4 days vla",
        "My V/LA starts today and ends Friday",
        "I'm out of town until Friday, so treat that as my V/LA",
    ],
)
def test_ways_to_announce_it(text):
    assert dates(text) == "..01-08"


@pytest.mark.parametrize(
    "text",
    [
        "Bob is V/LA until Monday",
        "Bob's on V/LA until Monday",
        "Bob will be V/LA until Monday",
        "Bob: V/LA until Monday",
        "I think Bob is V/LA until Monday",
        "He was prodded, and went V/LA for 3 days",
        "V/LA again, Bob?",
        "V/LA is no excuse for lurking",
        "Going V/LA twice doesn't make him scum",
        "Bob took a 4-day V/LA",
        "VOTE: Bob is V/LA until Monday",
        "I was V/LA over the weekend",
        "I'm not V/LA",
        "I should have declared V/LA",
        "I'll call a V/LA once I know the dates",
        "I won't be V/LA this weekend after all",
        "If I go V/LA until Friday, do not wait",
        'He said "I\'m V/LA until Friday"',
        "I don't like voting someone on V/LA",
        "Bob is back from V/LA",
        "I'm away until Friday",
        "la la la",
    ],
)
def test_other_talk_is_no_notice(text):
    assert read_absence(text, MONDAY, UTC) is None


@pytest.mark.parametrize("text", ["Back from V/LA!", "@mod: my V/LA is over", "I'm off V/LA"])
def test_a_return(text):
    assert isinstance(read_absence(text, MONDAY, UTC), Return)


def test_a_pm_needs_no_keyword_but_an_order_is_no_notice():
    assert dates("I'm away until Friday", private=True) == "..01-08"
    assert dates("until Friday", private=True) == "..01-08"
    assert read_absence("Put Bob away until tomorrow", MONDAY, UTC, private=True) is None


@pytest.mark.parametrize("text", ["My V/LA began today", "Going on holiday. It is a V/LA of sorts"])
def test_a_notice_may_give_no_end(text):
    assert dates(text) == ".."


def test_the_future_tense_makes_a_lone_day_the_only_one():
    assert dates("I'll be V/LA Friday") == "01-08..01-08"


def test_the_span_leaves_the_rest_of_the_message():
    text = "Hi! I'm V/LA until Friday, so check Bob"
    assert text[slice(*read_absence(text, MONDAY, UTC).span)] == "I'm V/LA until Friday"


def test_an_absence_with_no_start_date_is_marked():
    assert read_absence("I'm V/LA soon, so:\nN1: check Bob", MONDAY, UTC).soon


def test_days_and_times_are_in_the_games_zone():
    zone = ZoneInfo("Pacific/Auckland")
    notice = read_absence("V/LA from Friday until Sunday at 6pm", MONDAY, zone)
    assert notice.start == datetime(2027, 1, 8, tzinfo=zone)
    assert notice.end == datetime(2027, 1, 10, 18, tzinfo=zone)


@pytest.mark.parametrize(
    ("period", "end"),
    [
        ("for 1d 12h", "01-06 00:00"),
        ("for a day and 2 hours", "01-05 14:00"),
        ("for half a day", "01-05 00:00"),
        ("for 90 minutes", "01-04 13:30"),
        ("until 09:00", "01-05 08:00"),
        ("until midnight", "01-04 22:59"),
        ("until noon on Sunday", "01-10 11:00"),
        ("until Friday 18:00 UTC", "01-08 18:00"),
        ("until 2027-01-06T18:00:00Z", "01-06 18:00"),
        ("until Friday at 6pm CST", "01-08 22:59"),
    ],
)
def test_times_of_day(period, end):
    notice = read_absence(f"V/LA {period}", MONDAY, ZoneInfo("Europe/Berlin"))
    assert f"{notice.end:%m-%d %H:%M}" == end


def test_a_range_can_cross_the_new_year():
    assert dates("V/LA Dec 30 - Jan 2", MONDAY - timedelta(days=7)) == "12-30..01-02"


WORDS = "from until to - and for in back next the 0 8 31st 999 2/30 feb weekend month days 25:61"
WORDS += " 6pm friday tomorrow now christmas 2027-13-01 0001-01-01 2000-01-01 1/1/99 . , İ"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8), st.integers(0, 365))
def test_any_notice_lies_ahead_and_within_its_text(words, days):
    text, now = " ".join(["I'm V/LA", *words]), MONDAY + timedelta(days=days)
    notice = read_absence(text, now, ZoneInfo("America/New_York"))
    assert notice.start >= now
    assert notice.end is None or notice.end > notice.start
    assert 0 <= notice.span[0] < notice.span[1] <= len(text)
