"""A list of players as real threads paste it seats the same table in `count` and in a game file."""

import pytest

from modbot.gamefile import load_game
from tests.counting.threads import vote, wagons
from tests.host.harness import Harness

POSTS = [vote("Ann", "Bob"), vote("Cal", "Bob")]
LISTS = [
    "Ann\nBob\nCal\nDee - DIED (Cop)",
    "Ann\nBob\nCal\nDee, Vanilla Townie, lynched Day 1",
    *(f"1. Ann\n2. Bob\n3. {line}" for line in ("Cal ← Hal", "Hal -> Cal", "Cal+", "Cal -ALIVE")),
    "1. Ann\n2. Bob\n3. Cal Vanilla townie",
    "Ann\nBob\nCal\nDEAD & GONE\nDee",
    "Ann\nBob\nCal\nReserve/potential player:\nFay",
    "Ann\nBob*\nCal\n* denotes a prod",
    "Username\tPronouns\nAnn\tshe/her\nBob\the/him\nCal\tthey/them",
    "| Username | Pronouns |\n|---|---|\n| Ann | she/her |\n| Bob | he/him |\n| Cal | any |",
    "playerList=Ann,Bob,Cal",
]
STRUCK_OUT = "1. Ann\n2. Bob\n3. Cal Hal"


@pytest.fixture
def load(tmp_path):
    def load(players):
        path = tmp_path / "game.toml"
        text = f'setup = "manual"\nforum = "practice"\nplayers = """\n{players}\n"""\n'
        path.write_text(text, encoding="utf-8")
        return load_game(path)

    return load


@pytest.mark.parametrize("players", [*LISTS, STRUCK_OUT])
def test_in_a_count(counted, players):
    result = counted(POSTS, players=players)
    assert (wagons(result), result["not_voting"]) == ({"Bob": ["Ann", "Cal"]}, ["Bob"])
    assert (result["threshold"], result["hammer"]) == (2, {"target": "Bob", "post": 2})


@pytest.mark.parametrize("players", LISTS)
def test_in_a_game_file(load, players):
    assert load(players).players == ("Ann", "Bob", "Cal")


def test_a_game_file_has_no_posts_to_tell_two_names_from_one_so_the_line_is_named(load):
    settings = load(STRUCK_OUT)
    game = Harness()
    for name in ("Ann", "Bob", "Cal", "Hal"):
        game.board.register(name)
    game.games.append(settings)
    game.restart()
    game.poll()
    assert "no account called Cal Hal" in game.store.games.health(settings.id).error.text
    game.close()
