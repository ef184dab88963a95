import re
import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from modbot.cli import main
from modbot.gamefile.settings import Rules
from tests.host.harness import Harness, game_settings


def modbot(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


@pytest.fixture
def night(tmp_path):
    with closing(Harness(game_settings(), data=tmp_path)) as harness:
        harness.begin().lynch("Ivy")
        harness.send("Bob", "kill Eve")
        yield harness


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A dealt game with a draw in it: a tie under plurality."""
    data = tmp_path_factory.mktemp("finished")
    settings = game_settings(setup="jk9pp", rules=Rules(plurality=True))
    with closing(Harness(settings, data=data, seed="5eed" * 16)) as harness:
        harness.begin().vote("Ann", "Bob")
        harness.vote("Bob", "Ann")
        harness.deadline()
        harness.mod("winners Cal")
        return data, harness.posts()


def test_the_log_hides_secrets_unless_asked(night):
    night.deadline()
    public, secret = (
        modbot("log", "--data", night.data, *flag).output for flag in ([], ["--secrets"])
    )
    assert "Ann votes for Ivy" in public
    assert "They were: Town Vanilla Townie" in public
    for words in ("Mafia Goon", "KILL Eve", "Bob's kill", "replacement warning"):
        assert (words in public, words in secret) == (False, True)


def test_a_command_is_queued_for_the_daemon(night):
    result = modbot("mod", "mini-1", "modkill", "Hal", "--data", night.data)
    assert "Queued. The daemon carries it out once you start it" in result.output
    night.poll()
    assert "Hal" not in night.living


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["mini1", "pause"], "Did you mean mini-1?"),
        (["mini-1", "puase"], "`pause`"),
        (["mini-1", "xyzzy"], "`help` lists them"),
        (["extend", "24h"], "The games are: mini-1."),
        (["pause"], "a game and then a command"),
    ],
)
def test_a_mistyped_game_or_command_names_the_nearest(night, arguments, fix):
    result = modbot("mod", *arguments, "--data", night.data)
    assert (result.exit_code, fix in result.output) == (2, True)


@pytest.mark.parametrize("arguments", [["help"], ["mini-1", "HELP"]])
def test_the_commands_are_listed_without_a_database(tmp_path, arguments):
    result = modbot("mod", *arguments, "--data", tmp_path)
    assert (result.exit_code, "extend DURATION" in result.stdout) == (0, True)
    assert len({line.rindex("  ") for line in result.stdout.splitlines()}) == 1


def test_verify_passes_on_a_finished_game(finished):
    result = modbot("verify", "--data", finished[0])
    assert (result.exit_code, "1 later draw" in result.output) == (0, True)


def test_a_player_can_check_the_deal_from_the_posts_alone(finished):
    opening, *_, last = finished[1]
    command = shlex.split(re.search(r"^modbot (verify .*)", last, re.MULTILINE)[1])
    hashed, *seats = modbot(*command).output.splitlines()
    assert hashed.removeprefix("hash: ") in opening
    assert [seat.split(": ")[1] for seat in seats] == re.findall(
        r"^• \w+: ([^·\n]+?)(?: · won)?$", last.split("The cast")[1], re.MULTILINE
    )[:13]


TAMPERINGS = {
    "seed": "UPDATE journal SET event = replace(event, '5eed', '5eee') WHERE kind = 'Founded'",
    "deal": "UPDATE journal SET event = replace(event, 'Vanilla Townie', 'Doctor')",
    "draw": "UPDATE journal"
    " SET event = json_set(event, '$.chosen', 1 - json_extract(event, '$.chosen'))"
    " WHERE kind = 'Drew'",
    "hash": "UPDATE outbox SET item = json_set(item, '$.text', 'hello') WHERE number = 1",
}


@pytest.mark.parametrize("resealed", [False, True])
@pytest.mark.parametrize("what", TAMPERINGS)
def test_verify_fails_on_a_tampered_copy(finished, tmp_path, monkeypatch, what, resealed):
    copy = shutil.copytree(finished[0], tmp_path / "copy")
    with closing(sqlite3.connect(copy / "modbot.db")) as db, db:
        assert db.execute(TAMPERINGS[what]).rowcount
    if resealed:
        monkeypatch.setattr("modbot.store.journal.Journal.first_altered", lambda *_: None)
    result = modbot("verify", "--data", copy)
    assert (result.exit_code, "FAILED" in result.output) == (1, True)


def test_the_deal_for_a_seed_never_changes():
    output = modbot("verify", "--seed", "5eed", "--terms", "setup=synthergy&size=6").output
    assert output.splitlines() == [
        "hash: 7e626c8fa90b4f3d55ab0d05d45ad4bb4897bf30efe0230f6b90b456d40aa847",
        "seat 1: Harmony Lookout",
        "seat 2: Harmony Investigator",
        "seat 3: Discord Assassin",
        "seat 4: Discord Framer",
        "seat 5: Harmony Bodyguard",
        "seat 6: Harmony Marshal",
    ]
