"""Synths read their chats, answer people in them, and follow a proposed kill."""

import pytest

from modbot.gamefile.settings import Rules
from modbot.host.state import events as ev
from modbot.host.state.journal import entries
from tests.host.harness import NAMES


@pytest.fixture
def with_synths(harness):
    """Makes a game of these cards at night 1. All but Ann and the last player are synths."""

    def make(cards, setup="normal", night=True, **changes):
        names = NAMES[: len(cards)]
        people, synths = (names[0], names[-1]), names[1:-1]
        cast = dict(zip(names, cards, strict=True))
        deal = {name: cast[name] for name in (*people, *synths)}
        roles = ", ".join(cards) if setup == "normal" else None
        game = harness(
            setup=setup, roles=roles, players=people, synths=synths, deal=deal, **changes
        ).begin()
        if night:
            game.mod("end")
            game.poll()
        return game

    return make


def dead_at_dawn(game):
    game.deadline()
    return [game.state.seats[d.seat].name for d, _ in game.state.deaths if d.cause == "night"]


@pytest.mark.parametrize(
    ("setup", "cards"),
    [
        ("normal", ["Goon", "Mafia Roleblocker", "Goon", *["VT"] * 5]),
        ("classic", ["Goon", "Goon", *["Vanilla Townie"] * 6]),
        ("synthergy", ["Framer", "Assassin", *["Marshal"] * 6]),
    ],
)
def test_a_teammate_answers_and_makes_the_last_kill_proposed(with_synths, setup, cards):
    game = with_synths(cards, setup, rules=Rules())
    assert "chat:" in game.send("Ann", "CHAT Hello partner")
    for victim in ("Eve", "Fay"):
        answers = game.send("Ann", f"CHAT Let's kill {victim}").split("chat:")[1:]
        assert [victim in answer for answer in answers] == [True]
    assert "can't go after Bob" in game.send("Ann", "CHAT Kill Bob")
    game.restart()
    told = game.told("Ann")
    game.poll()
    assert game.told("Ann") == told
    assert dead_at_dawn(game) == ["Fay"]


def test_a_kill_proposed_by_day_is_made_at_night_and_can_be_vetoed(with_synths):
    game = with_synths(["Goon", "Goon", *["VT"] * 5], night=False, options={"day_talk": True})
    assert "Gus" in game.send("Ann", "CHAT Gus has to go")
    game.mod("end")
    game.poll()
    assert "KILL Gus" in game.told("Ann")
    game.send("Ann", "CHAT Wait, don't kill Gus")
    assert dead_at_dawn(game) not in ([], ["Gus"])


def test_talk_never_changes_a_persons_own_order(with_synths):
    game = with_synths(["Goon", "Goon", *["VT"] * 5])
    game.send("Ann", "KILL Eve")
    assert "yourself" in game.send("Ann", "CHAT How about Fay?")
    assert dead_at_dawn(game) == ["Eve"]


def test_a_scum_neighbor_keeps_its_chats_apart_and_what_it_reads_is_secret(with_synths):
    game = with_synths(["Neighbor", "Mafia Neighbor", *["VT"] * 4, "Goon"])
    kill = game.state.engine.standing(game.state.seating.names.index("Gus"))
    spared = next(p.name for p in game.state.seats[3:] if p.seat not in kill[0].targets)
    assert "Bob, to the Neighborhood chat" in game.send("Ann", f"CHAT Kill {spared}")
    assert game.state.engine.standing(game.state.seating.names.index("Gus")) == kill
    assert "kill" not in game.told("Ann").partition("Neighborhood chat")[2].lower()
    assert "Neighborhood chat" not in game.told("Gus")
    stored = list(entries(game.store, "mini-1", ev.ChatParsed))
    assert [entry.public for entry in stored] == [False] * 4
