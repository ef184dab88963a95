from collections import Counter
from math import comb, sqrt
from random import Random

import pytest

from modbot.engine import Card, FastRng, Game, KeyedRng
from modbot.errors import InputError
from modbot.setups import load_setup


def deals(setup_id, players, times, rng=lambda n: FastRng(Random(n))):
    setup = load_setup(setup_id)
    return [setup.deal(players, rng(n)) for n in range(times)]


def counted(deal, field):
    return Counter(getattr(draw.card, field) for draw in deal)


def assert_share(hits, chance):
    hits = list(hits)
    assert abs(sum(hits) / len(hits) - chance) <= 4 * sqrt(chance * (1 - chance) / len(hits))


def letters(share, *counts):
    """The chance that a letter comes up any of these numbers of times in seven."""
    return sum(comb(7, n) * share**n * (1 - share) ** (7 - n) for n in counts)


@pytest.fixture(scope="module")
def jk9():
    return [counted(deal, "role") for deal in deals("jk9pp", 13, 6000, lambda n: KeyedRng(str(n)))]


@pytest.mark.parametrize(
    ("roles", "chance"),
    [
        ({"Serial Killer": 1}, letters(0.5, 1, 3, 5, 7)),
        ({"Goon": 1, "1-Shot Bus Driver": 1, "JOAT": 0}, letters(0.5, 5, 6, 7)),
        ({"Goon": 2, "1-Shot Bus Driver": 0, "JOAT": 1}, letters(0.5, 3, 4)),
        ({"Goon": 1, "1-Shot Bus Driver": 1, "JOAT": 1}, letters(0.5, 0, 1, 2)),
        ({"Tracker": 1, "1-Shot Tracker": 0}, letters(0.15, 1)),
        ({"Tracker": 1, "1-Shot Tracker": 1}, letters(0.15, 2)),
        ({"Tracker": 2, "1-Shot Tracker": 0}, letters(0.15, 3)),
        ({"Tracker": 2, "1-Shot Tracker": 1}, letters(0.15, 4)),
        ({"Tracker": 3, "1-Shot Tracker": 1}, letters(0.15, 5, 6, 7)),
        ({"Doctor": 1, "Jailkeeper": 0}, letters(0.1, 1) / 2),
        ({"Doctor": 0, "Jailkeeper": 1}, letters(0.1, 1) / 2),
        ({"Doctor": 1, "Jailkeeper": 1}, letters(0.1, 2)),
        ({"Doctor": 2, "Jailkeeper": 1}, letters(0.1, 3)),
        ({"Hider": 1, "1-Shot Commuter": 0}, letters(0.1, 1)),
        ({"Hider": 1, "1-Shot Commuter": 1}, letters(0.1, 2)),
        ({"Hider": 1, "1-Shot Commuter": 2}, letters(0.1, 3)),
        ({"Vengeful": 1, "Vigilante": 0}, letters(0.1, 1) / 2),
        ({"Vengeful": 1, "Vigilante": 1}, letters(0.1, 2)),
        ({"Vengeful": 1, "Vigilante": 2}, letters(0.1, 3)),
        ({"Role Cop": 1, "Gunsmith": 0}, letters(0.05, 1)),
        ({"Role Cop": 0, "Gunsmith": 1}, letters(0.05, 2)),
    ],
)
def test_jk9_follows_the_letter_odds(jk9, roles, chance):
    assert {deal.total() for deal in jk9} == {13}
    assert_share((all(deal[role] == n for role, n in roles.items()) for deal in jk9), chance)


def test_every_seat_is_as_likely_to_be_the_killer():
    dealt = deals("ghostface", 7, 2000, lambda n: KeyedRng(str(n)))
    for seat in range(7):
        assert_share((deal[seat].card.role == "Killer" for deal in dealt), 1 / 7)


@pytest.mark.parametrize("players", range(6, 17))
def test_synthergy_keeps_its_guarantees(players):
    discord = 2 + (players >= 9) + (players >= 13)
    neutral = (players >= 8) + (players >= 11) + (players >= 15)
    for deal in deals("synthergy", players, 200):
        roles, sides = counted(deal, "role"), counted(deal, "alignment")
        assert (sides["Discord"], sides["Neutral"], sides.total()) == (discord, neutral, players)
        assert roles["Investigator"]
        assert roles["Bodyguard"] + roles["Physician"] + roles["Hacker"]
        assert 0 < roles["Assassin"] < discord
        assert roles["Werewolf"] == min(neutral, 1)


@pytest.mark.parametrize("players", range(7, 17))
def test_ghostface_keeps_its_guarantees(players):
    for deal in deals("ghostface", players, 200):
        roles, cards = counted(deal, "role"), {draw.card for draw in deal}
        assert {Card("Mafia", "Killer"), Card("Town", "Final Girl")} <= cards
        assert roles.pop("Citizen", 0) == max(0, players - 12)
        assert set(roles.values()) == {1}
        assert roles["Sheriff"] >= roles["Deputy"]
        assert counted(deal, "alignment")["Mafia"] == (
            1 if players < 8 else 2 if players < 12 else 3
        )
        for draw in deal:
            assert (draw.ability in ("CHECK", "CALL")) == (draw.card.role == "Class Clown")


def test_random_any_draws_evenly_from_25_roles_and_three_families():
    cards = [draw.card for deal in deals("random-any", 30, 300) for draw in deal]
    assert len({card.role for card in cards}) == 25
    for role in ("Citizen", "Godfather", "Witch"):
        assert_share((card.role == role for card in cards), 1 / 25)
    assert_share((card.alignment == "Triad" for card in cards), 8 / 25 / 3)


def test_random_any_deals_a_game_worth_playing():
    setup = load_setup("random-any")
    for deal in deals("random-any", 5, 500):
        game = Game(setup, KeyedRng(""))
        game.start(deal)
        assert setup.victory(game) is None
        town = [seat for seat in game.living if game.card(seat).alignment == "Town"]
        for seat, draw in enumerate(deal):
            assert (draw.target is not None) == (draw.card.role == "Executioner")
            assert draw.target in (None, *(town or set(game.living) - {seat}))


def test_a_classic_list_is_read_as_people_write_it():
    setup = load_setup("classic", roles="2x vanilla townies; 1 Tracker,\n2 red hand goons, SK,")
    assert Counter(map(str, setup.listed)) == {
        "Town Vanilla Townie": 2,
        "Town Watcher": 1,
        "Red Hand Goon": 2,
        "Neutral Serial Killer": 1,
    }


@pytest.mark.parametrize(
    ("roles", "mend"),
    [
        ("5 Vanila Townie, Goon", 'nearest is "Town Vanilla Townie"'),
        ("3 Cop, Town Goon", 'no card "Town Goon"'),
        ("5 VT, Cop Doctor, 2 Goon", "put a comma"),
        ("5 VT, Doctor 2 Goon", "put a comma"),
        ("5 VT, Twon Doctor, Goon", 'did you mean "Town"'),
        ("Cop, Goon", "3 players or more"),
        ("999999999 Cop", "100 players at most"),
    ],
)
def test_a_wrong_classic_list_names_the_mend(roles, mend):
    with pytest.raises(InputError, match=mend):
        load_setup("classic", roles=roles)


def test_a_classic_table_is_as_large_as_its_list():
    with pytest.raises(InputError, match="seats 3 players, not 13; list 13 roles"):
        load_setup("classic", roles="2 Cop, Goon").deal(13, KeyedRng(""))


@pytest.mark.parametrize(
    "card",
    [
        "Town Macho Doctor",
        "Macho Doctor",
        "Odd-Night Doctor",
        "Backup Doctor",
        "Mafia Ascetic Goon",
        "Mafia Bookie Goon",
        "Sneaky Mafia Goon",
        "One-Shot Roleblocker",
    ],
)
def test_a_modifier_founds_no_faction_in_new_input_but_a_stored_list_still_loads(card):
    setup = load_setup("classic", roles=f"5 VT, Goon, {card}")
    with pytest.raises(InputError, match=f'"{card}" would found a scum faction'):
        setup.check_cards(setup.possible_cards())


@pytest.mark.parametrize(
    "scum", ["Goon, Triad Goon", "Mafia A Goon, Mafia B Goon", "Red Mafia Goon"]
)
def test_a_faction_may_have_any_other_name(scum):
    setup = load_setup("classic", roles=f"5 VT, {scum}")
    setup.check_cards(setup.possible_cards())
    assert ", ".join(map(str, setup.possible_cards())).endswith(scum)


def test_a_card_like_no_other_gets_no_suggestion():
    with pytest.raises(InputError, match='no card "Mason"; see: modbot setups classic'):
        load_setup("classic").card_named("Mason")
