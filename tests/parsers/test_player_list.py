from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.errors import ParseError
from parsers.player_list import read_players

THREE = [("Ann",), ("Bob",), ("Cy Young",)]


@pytest.mark.parametrize("authors", [[], ["Ann", "Bob", "Cy Young"]], ids=["silent", "posting"])
@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBob\nCy Young",
        "\n  Ann \n\n\nBob\t\nCy\u00a0Young\n\n",
        "1. Ann\n2) Bob\n3 - Cy Young",
        "1.Ann\n02.Bob\n#3 Cy Young",
        "1 Ann\n2 Bob\n3 Cy Young",
        "1\tAnn\n2\tBob\n3\tCy Young",
        "- Ann\n* Bob\n•Cy Young",
        "-Ann\n-Bob\n-Cy Young",
        "@Ann\nu/Bob\n1. @Cy Young",
        "Ann (she/her)\nBob*\nCy Young [confirmed]",
        '"Ann",\n“Bob”\n**Cy Young**',
        "[list=1]\n[*][b]Ann[/b]\n[*][color=red]Bob[/color]\n[*]Cy Young\n[/list]",
        "Living players (3)\nAnn\nBob\nCy Young",
        "Alive:\n-----\nAnn\nBob\nCy Young",
        "Murder at the Manor\n\n1. Ann\n2. Bob\n3. Cy Young",
        "Murder at the Manor\n\nAnn\nBob\nCy Young",
        "# day 2\nAnn\nBob\nCy Young",
        "Name\nAnn\nBob\nCy Young",
        "Ann\n\x1b[32m2. Bob\x1b[0m\nCy Young",
        "Ann (away until Monday: one of our new players)\nBob\nCy Young",
        "Alive: Ann, Bob, Cy Young",
        "Moderator: Marge\nAnn\nBob\nCy Young\nDead (1):\nDan",
    ],
)
def test_a_list_as_people_paste_it(text, authors):
    assert read_players(text, authors).slots == THREE


@pytest.mark.parametrize(
    ("line", "slot"),
    [
        ("Dan | Bob | Danny", ("Dan", "Bob", "Danny")),
        ("|Dan|Bob|", ("Dan", "Bob")),
        ("3. Dan (replaces Bob)", ("Dan", "Bob")),
        ("Dan (replacing @Bob on day 2) | Danny", ("Dan", "Bob", "Danny")),
        ("Dan - replaced Bob, who replaced Cy", ("Dan", "Bob", "Cy")),
        ("Dan (rep. Bob and Cy)", ("Dan", "Bob", "Cy")),
        ("Bob (replaced by Dan)", ("Dan", "Bob")),
        ("[s]Bob[/s] Dan", ("Dan", "Bob")),
        ("~~Bob~~ Dan", ("Dan", "Bob")),
    ],
)
def test_a_slot_with_more_names(line, slot):
    assert read_players(f"Ann\n{line}").slots == [("Ann",), slot]


ODD = ["-L-", "1 Shot Vanilla Town", "2.0", "Living Legend", "*Star*", "007"]
ODDER = ["1. Prize", "@home", "Ann (alt)", "A|B", "Dead", "Players", "+ plus", "Re: Bob:"]


def test_odd_names_need_no_post_to_stay_whole():
    names = ["Ann", "Bob", "Cy", *ODD]
    assert read_players("\n".join(names)).slots == [(name,) for name in names]


@pytest.mark.parametrize("mark", ["", "{}. ", "- ", "{} "])
def test_a_line_is_tried_against_the_authors_before_it_is_trimmed(mark):
    names = ODD + ODDER
    text = "\n".join(mark.format(at) + name for at, name in enumerate(names, 1))
    assert read_players(text, names).slots == [(name,) for name in names]


def test_a_name_takes_its_authors_spelling_and_loses_a_remark():
    assert read_players("ann\nBob - away until Monday", ["Ann", "Bob"]).slots == THREE[:2]


def test_accents_saved_apart_are_put_together():
    assert read_players("Zoe\u0308").slots == [("Zoë",)]


def test_the_dead_and_the_moderator_are_set_aside():
    players = read_players("Mod: Marge\nAnn\nDead:\n1. Bob (Cop)\nAlive:\nCy")
    assert (players.slots, players.others) == ([("Ann",), ("Cy",)], ["Marge", "Bob"])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no players"),
        ("\n\nPlayers:\n", "no players"),
        ("Ann\nBob\n\nann", 'line 4: "ann" is on line 1 too'),
        ("\n".join(f"p{n}" for n in range(201)), "line 201: .* at most 200 players"),
        ("x\n" * 1001, "more than 1,000 lines"),
        ("Ann\n" + "x" * 2001, "line 2 is longer"),
        ("|".join(f"p{n}" for n in range(21)), "at most 20 names"),
    ],
    ids=range(7),
)
def test_a_list_that_cannot_be_right(text, complaint):
    with pytest.raises(ParseError, match=complaint):
        read_players(text)


@given(st.lists(st.from_regex(r"[!-~]{1,12}", fullmatch=True), min_size=2, unique_by=str.lower))
def test_authors_are_always_read_as_themselves(names):
    assert read_players("\n".join(names), names).slots == [(name,) for name in names]


@given(st.lists(st.sampled_from(["Name", "Status", "Ann", "1", *'\t\n\r,;|"', "\n---|---\n"])))
def test_any_table_gives_players_or_a_message(pieces):
    with suppress(ParseError):
        assert all(name.strip() for slot in read_players("".join(pieces)).slots for name in slot)


ABC = [("Ann",), ("Bob",), ("Cal",)]


@pytest.mark.parametrize("authors", [[], ["Ann", "Cal"], ["Ann", "Bob", "Cal", "Dee"]], ids=len)
@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBob\nCal\nDee - DIED (Cop)",
        "Ann\nBob\nCal\nDee, Vanilla Townie, lynched Day 1",
        "1. Ann\n2. Dee (Town Doctor, killed N1)\n3. Bob\n4. Cal",
        "Dee eliminated Day 1\nAnn\nBob\nCal",
        "Ann\nBob\n[s]Dee[/s]\nCal",
        "Ann\nBob\nCal\n~~Dee~~ (Cop)",
        "Ann\nBob\nCal+",
        "Ann\nBob\nCal Vanilla townie",
        "Ann\nBob\nCal -ALIVE",
        "Ann\nBob\nCal (1-shot Cop)",
        "Ann she/her\nBob he/they\nCal",
        "Ann\nBob\nCal\nDEAD & GONE\nDee",
        "Ann\nBob\nCal\nReserve/potential player:\nFay",
        "Ann\nBob\nCal\nBackups (1)\nFay",
        "Ann\nBob*\nCal\n* denotes a prod",
        "Ann\nBob*\nCal\n*prodded",
        "1. Ann\n2. Bob*\n3. Cal\n* = prodded",
        "Username\tPronouns\nAnn\tshe/her\nBob\the\nCal\t",
        "#\tPlayer\tStatus\n1\tAnn\tAlive\n2\tDee\tDead\n3\tBob\tAlive\n4\tCal\tAlive",
        "| Player | Pronouns |\n|---|:--|\n| Ann | she/her |\n| Bob | he |\n| Cal | |",
        "Who | Where\n--- | ---\nAnn | UK\nBob | UK\nCal | US",
        "Status\tPlayer\nAlive\tAnn\nDead\tDee\n\tBob\nAlive\tCal\nOpen\t",
        'Username,Notes\nAnn,"late, again"\nBob,\nDee,killed Night 1\nCal,',
        "Murder at the Manor;\nSign-up sheet;\nName;Pronouns\nAnn;she\nBob;he\nCal;",
        "#\tPlayer\n1\tAnn\n\tBob\n3\tCal\n4\t\nDead\t\n5\tDee",
        "```\nAnn\nBob\nCal\n```",
        "playerList=Ann,Bob,Cal",
        "playerList=Ann,Bob,Dee,Cal\nmoderatorNames=Marge\ndeadList=Dee-1\ndayStartNumbers=3",
    ],
)
def test_the_dead_footnotes_and_tables_add_no_player(text, authors):
    assert read_players(text, authors).slots == ABC


@pytest.mark.parametrize("authors", [["Ann", "Cal"], ["Hal", "Ann", "Cal"]], ids=len)
@pytest.mark.parametrize("line", ["Cal Hal", "Hal Cal", "Cal ← Hal", "Hal -> Cal", "Cal/Hal"])
def test_a_replaced_name_on_the_line_joins_the_slot(line, authors):
    assert read_players(f"1. Ann\n2. Bob\n3. {line}", authors).slots[2] == ("Cal", "Hal")


@pytest.mark.parametrize(
    "name", ["Walking Dead", "Dead Rabbit", "The Mafia Goon", "Big Shot", "C++"]
)
def test_a_name_that_sounds_like_a_remark_stays(name):
    assert read_players(f"Ann\n{name}\nBob").slots[1] == (name,)


def test_a_silent_player_is_not_taken_for_the_author_whose_name_starts_theirs():
    assert read_players("Ann\nAnn Lee\nBob", ["Ann"]).slots == [("Ann",), ("Ann Lee",), ("Bob",)]


def test_a_row_without_the_names_column_is_named():
    with pytest.raises(ParseError, match='line 3: this row has no "Player"'):
        read_players("Slot\tRole\tPlayer\n1\tCop\tAnn\n2\tBob")
