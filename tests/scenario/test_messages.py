"""Night actions as players word them, read as `modbot resolve` and a hosted game read them.

The messages in messages.txt are model-written. A line that starts with # gives the sender's card,
and then any orders that already stand. Each other line is a message and the orders that should
then stand. A ? there means that the bot must ask, and change nothing.
"""

from functools import cache
from pathlib import Path

import pytest

from modbot.engine import Phase
from modbot.scenario import Playthrough, read_scenario
from modbot.scenario.file import Line

TOWN = (
    *("Alice", "Alicorn", "Radiant Heron", "Tobias2", "Mx Marple", "xX_Lancer_Xx", "the best"),
    *("Nachodad9", "NotAWolf", "Will Power"),
)
OTHERS = dict.fromkeys(TOWN, "Town Vanilla Townie") | {"OtterPal": "Goon", "Gamma Wave": "Goon"}


def cases():
    for line in Path(__file__).with_name("messages.txt").read_text("utf-8").splitlines():
        if line.startswith("# "):
            setup, card, *before = line[2:].split(" | ")
        elif line:
            text, _, meant = line.rpartition(" =>")
            yield pytest.param(
                setup, card, before, text.replace("\\n", "\n"), meant.strip(), id=text[:50]
            )


@cache
def table(setup, card):
    return read_scenario({"setup": setup, "players": {"Quill": card} | OTHERS})


@cache
def night(setup, card, *messages):
    lines = [Line(f"Quill: {message}", 0, message) for message in messages]
    scenario = table(setup, card)._replace(orders={Phase("night", 1): lines})
    return Playthrough(scenario).summary()["phases"]["night 1"]


@pytest.mark.parametrize(("setup", "card", "before", "text", "meant"), list(cases()))
def test_a_message_leaves_standing_what_it_means(setup, card, before, text, meant):
    played = night(setup, card, *before, text)
    if meant == "?":
        assert played["standing"] == night(setup, card, *before)["standing"]
        assert "would ask" in played["refused"][-1]["reason"]
    else:
        plain = night(setup, card, *filter(None, meant.split("; ")))
        assert not plain["refused"]
        assert played["standing"] == plain["standing"]


@pytest.mark.parametrize(
    ("card", "messages", "standing"),
    [
        ("Cop", ["maybe Alice", "yes"], "Quill: CHECK Alice"),
        ("Cop", ["check Ali", "alicorn"], "Quill: CHECK Alicorn"),
        ("Mafia Roleblocker", ["Alice", "the block"], "Quill: BLOCK Alice"),
        ("Mafia Roleblocker", ["block Steve", "Nacho"], "Quill: BLOCK Nachodad9"),
        ("Cop", ["check Alice or Heron", "the second one"], "Quill: CHECK Radiant Heron"),
        ("Goon", ["Otter kills Steve", "Alice"], "OtterPal: KILL Alice"),
    ],
)
def test_the_next_line_answers_the_question_about_the_last(card, messages, standing):
    played = night("normal", card, *messages)
    assert played["standing"] == [standing]
    assert [refusal["order"] for refusal in played["refused"]] == [f"Quill: {messages[0]}"]


@pytest.mark.parametrize(
    ("card", "messages", "standing"),
    [
        ("Mafia Roleblocker", ["Block Alice and murderize Heron"], ["Quill: BLOCK Alice"]),
        ("Doctor", ["protect Alice", "Not Alice. Heron needs it more."], []),
        ("Goon", ["kill Alice", "I'm not doing the kill, Gamma is"], []),
    ],
)
def test_the_half_of_a_message_that_is_unread_is_asked_about(card, messages, standing):
    played = night("normal", card, *messages)
    assert played["standing"] == standing
    assert "Do you mean" in played["refused"][-1]["reason"]


def test_an_order_for_a_later_night_is_refused_and_the_rest_stands():
    players = {"Quill": "Arsonist", "Alice": "Citizen", "Bob": "Godfather", "Cy": "Citizen"}
    orders = {"night 1": ["Quill: Douse Alice tonight, then burn N2"]}
    scenario = read_scenario({"setup": "random-any", "players": players, "orders": orders})
    played = Playthrough(scenario).summary()["phases"]["night 1"]
    assert played["standing"] == ["Quill: DOUSE Alice"]
    assert "night 2" in played["refused"][0]["reason"]
