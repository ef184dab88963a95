import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner

from modbot.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "activity" / "thread.jsonl"
MONDAY = datetime(2021, 3, 1, 12, tzinfo=UTC)


def run(*words):
    return CliRunner().invoke(main, ["activity", *map(str, words)], catch_exceptions=False)


@pytest.fixture
def activity(tmp_path):
    """Return a function that reports on posts, each given as (hours, author, html)."""

    def report(posts, *options, players="Ann\nDan | Bob\nCal\n", start=MONDAY):
        rows = [
            {"id": number, "author": author, "html": html}
            | ({} if hours is None else {"time": (start + timedelta(hours=hours)).isoformat()})
            for number, (hours, author, html) in enumerate(posts, 1)
        ]
        (tmp_path / "thread.jsonl").write_text("\n".join(map(json.dumps, rows)))
        (tmp_path / "players.txt").write_text(players)
        return run(tmp_path / "thread.jsonl", "--players", tmp_path / "players.txt", *options)

    return report


def by_name(result):
    return {player.pop("name"): player for player in json.loads(result.stdout)["players"]}


def test_the_players_are_found_in_the_thread_with_their_absences():
    players = by_name(run(EXAMPLE, "--json"))
    assert list(players) == ["Alice", "Bob", "Cal", "Dee", "Erin"]
    assert [name for name in players if players[name]["prod_due"]] == ["Cal"]
    assert (players["Erin"]["posts"], players["Erin"]["last_post"]) == (
        2,
        "2026-03-04T20:15:00+00:00",
    )
    assert players["Erin"]["absences"] == [
        {"post": 8, "from": "2026-03-07T00:00:00+00:00", "until": "2026-03-09T23:59:00+00:00"}
    ]


def test_the_manual_shows_what_the_example_prints():
    assert run(EXAMPLE).stdout in (ROOT / "docs" / "activity.md").read_text("utf-8")


def test_silence_leaves_out_an_absence_and_stops_at_a_return(activity):
    posts = [(0, "Ann", "V/LA for 48 hours"), (0, "Cal", "V/LA for a week")]
    players = by_name(
        activity([*posts, (10, "Cal", "Back from V/LA"), (60, "Dan", "Hi")], "--json")
    )
    assert [players[name]["silent_hours"] for name in ("Ann", "Cal")] == [12, 50]
    assert players["Cal"]["absences"][0]["until"] == "2021-03-01T22:00:00+00:00"


def test_a_replacement_has_the_slots_posts_but_not_its_absence(activity):
    dan = by_name(activity([(0, "Bob", "V/LA for a week"), (1, "Dan", "Hello")], "--json"))["Dan"]
    assert (dan["posts"], dan["absences"]) == (2, [])


def test_nobody_owes_a_post_for_the_night(activity):
    posts = [
        (0, "Marge", "Day 1 begins. With 4 alive, it takes 3 to lynch."),
        *((1, name, "<b>VOTE: Eve</b>") for name in ("Ann", "Dan", "Cal")),
        (2, "Marge", "Eve was lynched. She was a Vanilla Townie. It is now Night 1."),
        (50, "Marge", "Day 2 begins. With 3 alive, it takes 2 to lynch."),
        (55, "Ann", "Morning"),
    ]
    assert by_name(activity(posts, "--json"))["Cal"]["silent_hours"] == 5


def test_a_live_thread_is_measured_up_to_now(activity):
    start, posts = datetime.now(UTC) - timedelta(hours=40), [(0, "Ann", "Hi"), (10, "Dan", "Hi")]
    assert "silence: Ann, Cal." in activity(posts, start=start).stdout
    assert "silence: nobody." in activity(posts, "--prod-after", "48h", start=start).stdout


def test_posts_with_no_time_are_counted_with_a_warning(activity):
    result = activity([(None, "Ann", "V/LA until Friday")], "--json")
    ann = by_name(result)["Ann"]
    assert (ann["posts"], ann["last_post"], ann["absences"], ann["prod_due"]) == (
        1,
        None,
        [],
        False,
    )
    assert "no time" in result.stderr


@pytest.mark.parametrize(("form", "live"), [("bbcode", "x[code]y"), ("markdown", "y*z*w")])
def test_a_name_stays_text(activity, form, live):
    text = activity([(0, "x[code]y*z*w", "Hi")], "--format", form, players="x[code]y*z*w\n").stdout
    assert ("1 post" in text, live in text) == (True, False)


def test_a_wrong_time_names_the_option():
    result = run(EXAMPLE, "--prod-after", "48")
    assert (result.exit_code, "--prod-after" in result.stderr) == (2, True)
