"""Tests how synths claim, hear claims, chat and act in Normal games."""

import pytest

from modbot.engine import Draw, Order
from modbot.players.synth import PostParser, Turn
from modbot.setups import load_setup
from tests.players.synth.games import SynthGame
from tests.players.synth.test_synth import move_of, skip_to

NIGHT = Turn(0, 0, 0)
NEWBIES = "Goon, VT, VT, VT, VT, VT"


def at_day_1(cards, setup_id="normal", **options):
    listed = load_setup("normal", options, cards)
    setup = listed if setup_id == "normal" else load_setup(setup_id)
    played = SynthGame(setup, 1, [Draw(card) for card in listed.listed])
    skip_to(played, "day", 1)
    return played


def remarks(played, text):
    return [(r.kind, r.role or r.about) for r in played.parser.parse(0, text).remarks]


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("I'm a 2 shot loyal rolecop", "2-Shot Loyal Role Cop"),
        ("im the Odd-Night Cop and Bob is the Doctor", "Odd-Night Cop"),
        ("Claim: JoaT (Cop, Doctor), sorry", "Jack-of-all-Trades (Cop, Doctor)"),
        ("I'm the Doctor (sadly)", "Doctor"),
        ("I am a Neighbour Cop Finder", "Neighbor Cop Finder"),
        ("I'm just a VT", "Vanilla Townie"),
        ("I'm not the Macho Cop", None),
        ("I'm voting the claimed Cop", None),
        ("I'm hated by everyone", None),
        ("I'm the Hoarder Cop", None),
    ],
)
def test_claims_of_modified_roles_are_heard_and_never_show_the_list(text, role):
    setup = load_setup("normal", None, "3 VT, Hoarder Cop, Goon", {"Hoarder": "Keep things."})
    claims = [r.role for r in PostParser(setup, {"Bob": 1}).parse(0, text).remarks if r.role]
    assert claims == [role] * bool(role)


def test_a_loyal_cop_claims_in_full_with_its_guilty_and_the_town_follows():
    played = at_day_1("Odd-Night Loyal Cop, Godfather, Goon, 6 VT")
    skip_to(played, "night", 1)
    played.history += played.game.order(0, Order("CHECK", (1,))) + played.game.advance()
    move = move_of(played, 0)
    assert remarks(played, move.text)[:2] == [("claim", "Odd-Night Loyal Cop"), ("guilty", 1)]
    played.carry_out(0, move)
    assert [move_of(played, seat).vote for seat in range(3, 9)] == [1] * 6


def test_a_miller_claims_on_day_1_and_a_guilty_on_it_is_then_ignored():
    played = at_day_1("Miller, Cop, Goon, 6 VT")
    move = move_of(played, 0)
    assert ("claim", "Miller") in remarks(played, move.text)
    played.carry_out(0, move)
    played.say(1, "I'm the Cop. I checked Ann: scum.")
    played.say(3, "I checked Cal: scum.")
    assert move_of(played, 5).vote == 2


def test_a_mason_claims_only_when_a_partner_is_about_to_be_voted_out():
    played = at_day_1("3 Mason, 2 Goon, 4 VT")
    assert "Mason" not in move_of(played, 0).text
    for voter in (3, 4, 5):
        played.history += played.game.vote(voter, 1)
    move = move_of(played, 0)
    assert {("claim", "Mason"), ("clear", 1)} <= set(remarks(played, move.text))
    assert move.vote not in (1, 2)


def test_a_friendly_neighbor_is_vouched_for_without_a_claim():
    played = at_day_1("Doctor, Friendly Neighbor, Goon, 6 VT")
    skip_to(played, "night", 1)
    played.history += played.game.order(1, Order("VISIT", (0,))) + played.game.advance()
    assert remarks(played, move_of(played, 0).text)[0] == ("clear", 1)


def test_in_an_open_setup_a_false_claim_is_counterclaimed_or_ruled_out():
    played = at_day_1(f"Cop, Mafia Roleblocker, Doctor, {NEWBIES}", "newd3")
    played.say(1, "I'm the Jailkeeper.")
    move = move_of(played, 0)
    assert (remarks(played, move.text)[0], move.vote) == (("claim", "Cop"), 1)
    played.say(3, "I am the Vigilante.")
    assert move_of(played, 6).vote == 3


@pytest.mark.parametrize(("claim", "stays"), [("a Vanilla Townie", True), ("the Tracker", False)])
def test_a_wagon_leaves_an_undisputed_power_role_on_day_1(claim, stays):
    played = at_day_1(f"Tracker, Mafia Role Cop, Doctor, {NEWBIES}", "newd3")
    for voter in (4, 5, 6):
        played.history += played.game.vote(voter, 0)
    played.say(0, f"I'm {claim}.")
    assert [move_of(played, voter).vote is None for voter in (4, 5, 6)] == [stays] * 3


def test_neighbors_talk_at_night_and_only_they_hear_it():
    cards = "2 Neighbor, Mafia Neighbor, Goon, 5 VT"
    played = at_day_1(cards)
    skip_to(played, "night", 1)
    chats = {chat.name: text for chat, text in move_of(played, 2, NIGHT).chats}
    assert "KILL" in chats["Mafia"]
    assert "KILL" not in chats["Neighborhood"]
    assert remarks(played, chats["Neighborhood"])[0][0] == "accuse"

    quiet = at_day_1(cards)
    played.say(1, "I checked Ivy and she is scum.", readers=(0, 1, 2))
    for game in (played, quiet):
        skip_to(game, "day", 2)
    assert move_of(played, 0).vote == 8 != move_of(quiet, 0).vote
    assert move_of(played, 5) == move_of(quiet, 5)


def test_a_synth_sends_several_orders_or_leaves_the_kill_to_a_free_teammate():
    def night_orders(**options):
        played = at_day_1("Mafia Roleblocker Role Cop, Goon, 7 VT", **options)
        skip_to(played, "night", 1)
        played.carry_out(0, move_of(played, 0, NIGHT))
        return {one.order.verb: one.actor for one in played.game.orders.values()}

    assert night_orders() == {"BLOCK": 0, "CHECK": 0, "KILL": 0}
    one_each = night_orders(multitasking=False)
    assert (len(one_each), one_each["KILL"]) == (2, 1)
