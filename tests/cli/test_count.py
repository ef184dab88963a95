import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from modbot.cli import main
from tests.parsers.pages.samples import phpbb, xenforo

ROOT = Path(__file__).parents[2]
PLAYERS = "Alice\nAlan\nDan | Bob | Danny\nErin\nFrank\n"


def vote(target):
    return f"<b>VOTE: {target}</b>"


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def players(tmp_path):
    (tmp_path / "players.txt").write_text(PLAYERS)
    return tmp_path / "players.txt"


@pytest.fixture
def count(tmp_path, players):
    """Count posts, each (author, html), whose ids are 10, 20 and so on unless given."""

    def count(posts, *options, ids=None):
        ids = ids or range(10, 10 * len(posts) + 1, 10)
        rows = [{"id": n, "author": a, "html": h} for n, (a, h) in zip(ids, posts, strict=True)]
        thread = tmp_path / "thread.jsonl"
        thread.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return run("count", thread, "--players", players, *options)

    return count


def report(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_the_count_stops_at_the_hammer(count):
    posts = [
        ("Erin", vote("Frank")),
        ("Alice", vote("Frank") + '<img src="owl.png">'),
        ("Erin", vote("frank")),
        ("Frank", vote("al")),
        ("Bob", vote("Frank")),
        ("Erin", "<b>UNVOTE</b>"),
    ]
    votes = [{"voter": v, "post": p} for v, p in [("Erin", 10), ("Alice", 20), ("Dan", 50)]]
    doubt = {"post": 40, "voter": "Frank", "text": "VOTE: al", "candidates": ["Alice", "Alan"]}
    assert report(count(posts, "--json")) == {
        "threshold": 3,
        "votes": {"Frank": votes},
        "not_voting": ["Alan", "Frank"],
        "hammer": {"target": "Frank", "post": 50},
        "assumed": [],
        "doubts": [doubt],
        "uncounted": [],
        "violations": [{"post": 20, "author": "Alice", "kind": "media"}],
        "skipped": [],
    }


def test_no_lynch_has_no_target(count):
    counted = report(count([(n, "<b>NO LYNCH</b>") for n in ("Alice", "Alan", "Dan")], "--json"))
    assert (counted["hammer"], list(counted["votes"])) == (
        {"target": None, "post": 30},
        ["No Lynch"],
    )


def test_a_doubt_leaves_the_earlier_vote_unless_it_was_taken_back(count):
    posts = [("Erin", vote("Bob")), ("Frank", vote("Danny"))]
    posts += [("Erin", vote("al")), ("Frank", "<b>Unvote</b> " + vote("al"))]
    counted = report(count(posts, "--json"))
    assert (counted["votes"], counted["hammer"]) == ({"Dan": [{"voter": "Erin", "post": 10}]}, None)


def test_those_without_a_slot_neither_vote_nor_pass_votes_to_a_stranger(count):
    posts = [("Fran", vote("Erin")), ("Marge", vote("Erin")), ("Alice", vote("Fran"))]
    counted = report(count(posts, "--json", "--moderator", "marge"))
    assert counted["votes"] == {}
    assert [(row["voter"], row["reason"]) for row in counted["uncounted"]] == [
        ("Fran", "not a player"),
        ("Alice", "bystander"),
    ]


def test_strict_style(count):
    posts = [("Erin", vote("Alan")), ("Frank", "<b>LYNCH alan</b>")]
    counted = report(count(posts, "--json", "--style", "strict"))
    assert counted["votes"] == {"Alan": [{"voter": "Frank", "post": 20}]}


THREE_VOTES = [("Erin", vote("Alan")), ("Frank", vote("Alan")), ("Alice", vote("Dan"))]


@pytest.mark.parametrize(
    ("options", "voting"),
    [
        (["--from", "20"], {"Frank", "Alice"}),
        (["--to", "20"], {"Erin", "Frank"}),
        (["--from", "15", "--to", "25"], {"Frank"}),
        (["--from", "#p30", "--to", "999"], {"Alice"}),
    ],
)
def test_from_and_to_need_not_be_posts_that_still_exist(count, options, voting):
    votes = report(count(THREE_VOTES, "--json", *options))["votes"]
    assert {cast["voter"] for wagon in votes.values() for cast in wagon} == voting


@pytest.mark.parametrize(("first", "warned"), [("2", True), ("10", False), ("15", False)])
def test_a_posts_number_on_the_page_is_not_taken_for_its_id_in_silence(count, first, warned):
    result = count(THREE_VOTES, "--from", first)
    assert (result.exit_code, "not its number on the page" in result.stderr) == (0, warned)


def test_ids_that_are_no_numbers_keep_their_order(count):
    counted = report(count(THREE_VOTES, "--json", "--from", "zz", ids=["99", "zz", "a10"]))
    assert [wagon[0]["post"] for wagon in counted["votes"].values()] == ["zz", "a10"]


@pytest.mark.parametrize(
    "options", [["--from", "31"], ["--from", "30", "--to", "10"], ["--to", "x"]]
)
def test_a_range_without_posts_is_an_error(count, options):
    result = count(THREE_VOTES, *options)
    assert result.exit_code == 2
    assert "ids run from 10 to 30" in result.stderr


def test_a_post_past_the_limits_is_skipped_and_the_count_goes_on(count):
    result = count([("Erin", "<b>" * 6000 + "VOTE: Alan"), ("Frank", vote("Alan"))], "--json")
    assert [row["post"] for row in report(result)["skipped"]] == [10]
    assert report(result)["votes"] == {"Alan": [{"voter": "Frank", "post": 20}]}
    assert "skipped" in result.stderr


def test_history(count):
    posts = [("Erin", vote("Alan")), ("Erin", "<b>UNVOTE</b>"), ("Erin", vote("no lynch"))]
    assert report(count(posts, "--json", "--history"))["history"]["Erin"] == [
        {"post": 10, "target": "Alan"},
        {"post": 20, "target": None},
        {"post": 30, "target": "No Lynch"},
    ]
    assert "Erin: Alan (10) → unvote (20) → no lynch (30)" in count(posts, "--history").stdout


def test_a_misspelt_player_draws_a_warning(count):
    assert "'Erin', 'Frank' (did you mean 'Frnak'?)" in count([("Frnak", "Hi")]).stderr


@pytest.mark.parametrize(
    ("form", "live"), [("bbcode", "[img]"), ("markdown", "[img]"), ("text", "\x1b")]
)
def test_a_players_text_stays_text(count, form, live):
    output = count([("Erin", vote("[img]xx\x1b[2J"))], "--format", form).stdout
    assert "xx" in output
    assert live not in output


def test_bbcode_links_each_vote(tmp_path, players):
    (tmp_path / "page.html").write_text(xenforo([(5, "Erin", vote("Alan"))]))
    result = run("count", tmp_path / "page.html", "--players", players, "--format", "bbcode")
    assert "[b]Alan (1)[/b]: [url=https://forum.example/posts/5/]Erin[/url]" in result.stdout


def test_pages_out_of_order_twice_or_exported_count_the_same(tmp_path, players):
    folder = tmp_path / "pages"
    (folder / "a_files").mkdir(parents=True)
    (folder / "a.html").write_text(phpbb([(10, "Erin", vote("Dan"))], start=1))
    (folder / "b.htm").write_text(phpbb([(9, "Erin", vote("Alan"))]))
    (folder / "notes.txt").write_text("not a page")
    (tmp_path / "thread.jsonl").write_text(run("export", folder).stdout)
    for sources in ([folder], [folder / "a.html", folder], [tmp_path / "thread.jsonl"]):
        counted = report(run("count", *sources, "--players", players, "--json"))
        assert counted["votes"] == {"Dan": [{"voter": "Erin", "post": 10}]}
        assert counted["violations"] == []


def test_two_copies_that_differ_prove_an_edit_and_the_first_stands(count):
    counted = report(count([("Erin", vote("Alan")), ("Erin", vote("Dan"))], "--json", ids=[1, 1]))
    assert list(counted["votes"]) == ["Alan"]
    assert counted["violations"] == [{"post": 1, "author": "Erin", "kind": "edit"}]


def test_a_missing_page_draws_a_warning(tmp_path, players):
    for start in (0, 2):
        (tmp_path / f"{start}.html").write_text(phpbb([(start + 1, "Erin", "Hi")], start=start))
    assert "lacks page 2," in run("count", tmp_path, "--players", players).stderr


def test_export(tmp_path):
    (tmp_path / "page.html").write_text(xenforo([(5, "Erin", '<img class="bbImage"/>')]))
    assert json.loads(run("export", tmp_path / "page.html").stdout) == {
        "id": 5,
        "author": "Erin",
        "time": "2027-01-03T17:00:05+00:00",
        "html": '<img class="bbImage"/>',
        "edited": False,
        "media": True,
    }


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("gone.html", None, "no such file"),
        ("thread.jsonl", "{", "line 1"),
        ("login.html", '<body id="phpbb"><form id="login">', "login page"),
        ("page.mhtml", "From: a browser", "HTML only"),
    ],
)
def test_a_bad_source_is_named(tmp_path, players, name, content, complaint):
    if content:
        (tmp_path / name).write_text(content)
    result = run("count", tmp_path / name, "--players", players)
    assert (result.exit_code, result.stdout) == (2, "")
    assert name in result.stderr
    assert complaint in result.stderr


@pytest.mark.parametrize("line", ["game.jsonl --audit", "day1.jsonl --players players.txt"])
def test_the_manual_shows_what_the_example_prints(line, monkeypatch):
    monkeypatch.chdir(ROOT / "examples" / "count")
    output, manual = run("count", *line.split()).stdout, ROOT / "docs" / "counting.md"
    assert "paperlantern (3)" in output
    assert all(part in manual.read_text("utf-8") for part in output.split("\n\n"))
