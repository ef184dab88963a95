"""The Newbie and Open setups deal their tables, and a moderator can write such a file."""

import tomllib
from collections import Counter
from datetime import timedelta
from importlib.resources import files
from random import Random

import pytest

from modbot.engine import FastRng, KeyedRng
from modbot.errors import InputError
from modbot.gamefile import load_game
from modbot.host.state.commitment import deal_of, terms_of
from modbot.host.state.events import GameCreated
from modbot.setups import load_setup
from modbot.setups.normal.setup_file import read_definition

OWN = """
title = "Two Ways"
roles = "Goon, 3 VT"
[rows]
cop = "Cop"
doc = "Macho Doctor"
[options]
day_talk = true
[pace]
first_day = "3 days"
day = "2 days"
prod_after = "12h"
"""
LETTERS = files("modbot.setups").joinpath("data", "c9pp.toml").read_text("utf-8")
GAME = 'forum = "practice"\nsignups = {size}\nsetup = "{setup}"\n'


def game_file(folder, setup, size, more=""):
    (folder / "game.toml").write_text(GAME.format(setup=setup, size=size) + more, "utf-8")
    return load_game(folder / "game.toml")


@pytest.mark.parametrize(("id", "rows"), [("newd3", 9), ("matrix6", 6)])
def test_a_newbie_table_is_dealt_evenly(id, rows):
    setup, deals = load_setup(id), 300 * rows
    drawn = Counter(setup.draw_row(9, KeyedRng(str(n)))[0] for n in range(deals))
    assert len(drawn) == rows
    assert sum((count - 300) ** 2 / 300 for count in drawn.values()) < 26  # chi-squared, p = 0.001
    for cards in setup.rows.values():
        assert Counter(card.alignment for card in cards) == {"Town": 7, "Mafia": 2}


def test_c9pp_deals_its_scum_by_the_number_of_ts():
    setup, rng, labels = load_setup("c9pp"), FastRng(Random(1)), Counter()
    for _ in range(3000):
        label, cards = setup.draw_row(13, rng)
        ts, sides = int(label.split()[0]), Counter(card.alignment for card in cards)
        assert (len(cards), sides["Mafia"], sides["Neutral"]) == (13, 3 if ts < 5 else 2, ts % 2)
        labels[ts] += 1
    assert labels[3] / 3000 == pytest.approx(35 / 128, abs=0.03)


def test_mountainous_takes_any_size():
    cards = Counter(str(draw.card) for draw in load_setup("mountainous").deal(7, KeyedRng("")))
    assert cards == {"Mafia Goon": 2, "Town Vanilla Townie": 5}


def test_a_setup_brings_its_pace_unless_the_game_file_sets_its_own(tmp_path):
    usual = game_file(tmp_path, "newd3", 9)
    lengths = usual.rules.first_day, usual.rules.day, usual.rules.night, usual.activity.prod_after
    assert lengths == tuple(timedelta(hours=hours) for hours in (240, 168, 48, 36))
    rules = game_file(tmp_path, "newd3", 9, '[Rules]\nDay = "3 days"').rules
    assert (rules.first_day, rules.day, rules.night) == (None, timedelta(3), timedelta(2))


def test_a_game_keeps_its_setup_file_and_needs_it_no_more(tmp_path):
    (tmp_path / "two.toml").write_text(OWN, "utf-16")
    settings = game_file(tmp_path, "two.toml", 5)
    (tmp_path / "two.toml").unlink()
    setup = settings.load_setup()
    assert (setup.title, setup.options["day_talk"]) == ("Two Ways", True)
    assert settings.activity.prod_after == timedelta(hours=12)
    assert deal_of(GameCreated("seed", terms_of(settings))) == setup.deal(5, KeyedRng("seed"))


@pytest.mark.parametrize(
    ("file", "clean", "typed"),
    [
        (OWN, '"Macho Doctor"', '["Macho Doctor"]'),
        (f'rules = ["Be kind."]\n{OWN}', '["Be kind."]', '"Be kind."'),
        (f"town_wins_at = 1\n{OWN}", "at = 1", 'at = "1"'),
        (LETTERS, "chance = 50", 'Chance = "50"'),
        (LETTERS, '"Goon, Godfather"', '["Goon", "Godfather"]'),
    ],
    ids=["row as a list", "one rule", "quoted number", "a letter's key", "letter as a list"],
)
def test_a_setup_file_as_people_type_it_reads_as_the_clean_one(file, clean, typed):
    assert clean in file
    assert read_definition(tomllib.loads(file.replace(clean, typed))) == read_definition(
        tomllib.loads(file)
    )


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('title = "Two Ways"', "", "title is missing; add it"),
        ('"Two Ways"', '""', "title: expected text between quotes of length >= 1"),
        ("[rows]", 'Roles = "Cop"\n[rows]', "roles is given twice"),
        ("[rows]", "[row]", 'did you mean "rows"'),
        ('"Cop"', '"Cop, VT"', "the cards listed seat 5, 6"),
        ('"Cop"', '"Bus Driver"', 'rows.cop: one card cannot be read\n  "Bus Driver"'),
        ("Goon, 3 VT", "4 VT", "Town would have won before day 1"),
        ("day_talk", "daytime", 'options of two.toml: "daytime" is unknown'),
        ('"12h"', '"soon"', "pace.prod_after:"),
        ("[rows]", 'fill = "VT"\n[rows]', "fill needs players"),
        ("[rows]", 'players = "five"\n[rows]', "players: expected a whole number"),
    ],
)
def test_a_mistake_in_a_setup_file_is_named(tmp_path, old, new, problem):
    (tmp_path / "two.toml").write_text(OWN.replace(old, new), "utf-8")
    with pytest.raises(InputError) as raised:
        load_setup(str(tmp_path / "two.toml"))
    assert str(raised.value).startswith(str(tmp_path / "two.toml"))
    assert problem in str(raised.value)


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ("", "roles is missing"),
        ('roles = "5 VT"', "Town would have won"),
        ('roles = "3 VT, Traitor, Werewolf"', "the Mafia Traitor has no team"),
        ('roles = "4 VT, Goon"\nown_roles.Angel = "Fly."', 'no card has "Angel"'),
        ('roles = "3 VT, Angel, Goon"\nown_roles.Angel = ""', 'write the role message of "Angel"'),
    ],
)
def test_a_normal_game_that_could_not_be_played_is_refused(tmp_path, more, problem):
    with pytest.raises(InputError, match=problem):
        game_file(tmp_path, "normal", 5, more)


def test_a_normal_game_is_closed_unless_its_file_says_otherwise(tmp_path):
    assert game_file(tmp_path, "normal", 5, 'roles = "4 VT, Goon"').closed
    assert not game_file(tmp_path, "normal", 5, 'roles = "4 VT, Goon"\nclosed = false').closed
