"""Normal role lists are read as people type them, and no word is dropped or guessed."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.errors import InputError
from modbot.setups import load_setup
from modbot.setups.normal.spelling import spell_in_full
from tests.setups.normal_lists import READER, random_list


def read(roles, **own_roles):
    return [str(card) for card in load_setup("normal", roles=roles, own_roles=own_roles).listed]


def refusal(roles, **own_roles):
    with pytest.raises(InputError) as raised:
        read(roles, **own_roles)
    return str(raised.value)


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("VT", "Town Vanilla Townie"),
        ("vanilla towne", "Town Vanilla Townie"),
        ("Mafia", "Mafia Goon"),
        ("Mafia Bulletproof Goon", "Mafia Bulletproof"),
        ("Mafia Goon Cop", "Mafia Goon Cop"),
        ("Ascetic Townie", "Town Ascetic"),
        ("Strongman", "Mafia Strongman"),
        ("Roleblocker Mafia B", "Mafia B Roleblocker"),
        ("Mafia RB", "Mafia Roleblocker"),
        ("Mafia BP", "Mafia Bulletproof"),
        ("Vig (1-shot)", "Town 1-Shot Vigilante"),
        ("Macho Cop (odd night)", "Town Macho Odd-Night Cop"),
        ("Role Cpo", "Town Role Cop"),
        ("one shot rolecop", "Town 1-Shot Role Cop"),
        ("3shot Jailkeeper", "Town 3-Shot Jailkeeper"),
        ("1-Shot Macho Cop", "Town Macho 1-Shot Cop"),
        ("Neighbour/Cop", "Town Neighbor Cop"),
        ("Neighbor (b)", "Town Neighbor"),
        ("Night One Strongman", "Mafia Night 1 Strongman"),
        ("Night 1 1-Shot Cop", "Town Night 1 1-Shot Cop"),
        ("Non-Consecutive Night Cop", "Town Non-Consecutive Cop"),
        ("Non-Consecutive Night 2+ Cop", "Town Non-Consecutive Night 2+ Cop"),
        ("Odd-Night 2-Shot Cop", "Town Odd-Night 2-Shot Cop"),
        ("JoaT (doc and 1-shot vig)", "Town Jack-of-all-Trades (Doctor, Vigilante)"),
        ("Loyal Deputy", "Town Loyal Backup Cop"),
        ("2-Shot Day Viglante", "Town 2-Shot Day Vigilante"),
        ("doc enabler", "Town Doctor Enabler"),
        ("Vanilla Cop Finder", "Town Vanilla Cop Finder"),
        ("3rd Party SK", "Neutral Serial Killer"),
        ("Serial Killer 1 Shot Bullet Proof", "Neutral 1-Shot Bulletproof Serial Killer"),
        ("Novice Ninja Weak Serial Killer", "Neutral Novice Ninja Weak Serial Killer"),
        ("Mafia Informed (a Cop, or two) Goon", "Mafia Informed"),
    ],
)
def test_a_card_is_read_as_people_spell_it(typed, card):
    assert read(f"{typed}, 2 VT")[0] == card


@pytest.mark.parametrize(
    "typed",
    [
        "2 VT, Cop, 2 Mafia Roleblockers",
        "\ufeff2x VT\r\n\r\nCop;\r\nMafia Roleblocker x2\r\n",
        "1. VT\n2. VT\n3) Cop\n4. Mafia Roleblocker\n5. Mafia Roleblocker",
        "• VT (x2)\n- “Cop”\n* 2\u00a0mafia roleblocker.",
        "Town (3):\n2 Vanilla\nCop\n\nMafia:\nRoleblocker\nRoleblocker",
        "[list][*]2 [b]VT[/b]\n[*][color=#00FF00]Cop[/color]\n[*]2 Mafia Roleblocker[/list]",
        "Town: 2 VT, Cop\nScum: 2 Roleblocker",
        "3 town: 2 vt, cop; 2 scum: rb, rb",
        "3 Town:\n2 VT\nCop\n2 Mafia:\nRoleblocker\nRoleblocker",
        "Town x3: 2 VT, Cop\nMafia (x2): RB, RB",
        "Town - 2 VT, Cop\nMafia - RB, RB",
        "Town:\n\n2 VT\nCop\n\nMafia:\n\nRB\nRB",
        "2 Town\nCop\n2 Mafia RB",
    ],
)
def test_a_list_gives_the_same_cards_however_it_is_laid_out(typed):
    assert read(typed) == ["Town Vanilla Townie"] * 2 + ["Town Cop"] + ["Mafia Roleblocker"] * 2


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("Town Killer", '"Killer" is not a known'),
        ("Farmer", '"Farmer" is not a known'),
        ("Gated Cop", '"Gated" is not a known'),
        ("Informer", '"Informer" is not a known role or modifier (the nearest is "Informed")'),
        ("Mafia C Goon", '"C" is not a known'),
        ("Mafia BT", '"BT" is not a known'),
        ("Town (8): Cop", 'the heading "Town (8)" has 4 listed under it'),
        ("Mafia\nGoon\nRB\nTown\nCop", '"Mafia" and "Town" may be headings or cards'),
        ("2 Mafia\nGoon\nRB\n\n4 Town\nCop", "end a heading with a colon"),
        ("50% Cop", '"50" is not a known'),
        ("Doctor and Goon", '"and" is unclear'),
        ("1-Shot Encryptor", 'no role after "1-Shot" can take'),
        ("Cop Loyal", 'no role after "Loyal" can take'),
        ("Loyal Serial Killer", 'no role after "Loyal" can take'),
        ("Backup Mason Cop", "there is no Backup of a Mason"),
        ("1-Shot 2-Shot Cop", "two modifiers of one kind"),
        ("Town Cop Mafia Goon", "two alignments"),
        ("Town Goon", "a Goon belongs to a team"),
        ("Mafia Mason", "Mason is a Town role only"),
        ("Neutral Cop", "no other third party"),
        ("Cop (sane)", '"(sane)" is not understood'),
        ("Neighbor (with Ann)", "write one letter"),
        ("JOAT (Cop, Miller)", 'only roles with a night order, not "Miller"'),
        ("Combined Cop Messenger", "cannot share one order"),
        ("0 Cop", "a count is 1 or more"),
        ("999999999 Cop", "100 players at most"),
        ("Cop " * 6000, "20,000 characters at most"),
    ],
    ids=lambda text: text[:30],
)
def test_what_cannot_be_read_is_refused_by_name(typed, problem):
    assert problem in refusal(f"{typed}, 3 VT")


def test_every_unknown_word_is_named_at_once_with_the_way_to_add_it():
    typed = "3 VT, Town Paranoid Gun Owner, Night 1 Angel, Day Neighborizer, Goon"
    names = ("Paranoid Gun Owner", "Angel", "Day Neighborizer")
    message = refusal(typed)
    assert "[own_roles]" in message
    assert all(f'"{name}" = "' in message for name in names)
    assert read(typed, **dict.fromkeys(names, "Ask me."))[3:6] == [
        "Town Paranoid Gun Owner",
        "Town Night 1 Angel",
        "Town Day Neighborizer",
    ]


@pytest.mark.parametrize("name", ["Cop", "rolecop", "Loyal", "Town", "1-Shot", "A, B", ""])
def test_a_role_of_the_moderators_own_cannot_take_a_name_that_means_something(name):
    assert refusal("3 VT, Goon", **{name: "Mine."}).startswith("own_roles:")


@settings(max_examples=25)
@given(st.integers())
def test_a_flip_reads_back_as_the_same_card(seed):
    for flip in random_list(Random(seed), 10):
        card = READER.card_named(flip)
        assert str(card) == flip
        assert READER.card_named(spell_in_full(card).lower()) == card


@settings(max_examples=100)
@given(st.text("Cop VT()1-,:/x\n+é’", max_size=30) | st.text(max_size=20))
def test_any_text_is_read_or_refused(typed):
    try:
        assert len(read(f"3 VT\n{typed}")) >= 3
    except InputError as error:
        assert str(error).startswith("roles: ")  # noqa: PT017


def test_a_full_stop_may_come_before_a_heading():
    assert read("Town: cop, 5 vt. Mafia: goon, rb") == read("Cop, 5 VT, Goon, Mafia Roleblocker")


@pytest.mark.parametrize(
    ("roles", "advice"),
    [("Night 1 and 3 Cop", "a role takes one night"), ("a cop and a doc", "put a comma")],
)
def test_a_conjunction_is_not_offered_as_a_role_of_ones_own(roles, advice):
    said = refusal(f"{roles}, 5 VT, 2 Goon")
    assert (advice in said, "own_roles" in said) == (True, False)
