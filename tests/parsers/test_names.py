import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.names import Match, Roster, Slot

NAMES = [
    "Alice",
    "Alan",
    "Ivan the Bold",
    "Zoë_99",
    "NightOwl",
    "paperlantern",
    "-L-",
    "The Quiet Heron",
    "ThreeOfCups",
    "Gr8Wyvern",
    "???",
    "Юлия",
]
ROSTER = Roster((Slot(seat, (name,)) for seat, name in enumerate(NAMES)), ["Marge"])


def roster(*names, **more):
    return Roster((Slot(seat, (name,)) for seat, name in enumerate(names)), **more)


def sure(seat):
    return Match((seat,), sure=True)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name, name) for name in NAMES),
        ("ALICE", "Alice"),
        ("@alice", "Alice"),
        ("u/Alice", "Alice"),
        ("/u/Zoë\\_99", "Zoë_99"),
        ("zoe 99", "Zoë_99"),
        ("night owl", "NightOwl"),
        ("L", "-L-"),
        ("юлия", "Юлия"),
        ("Ali", "Alice"),
        ("quiet", "The Quiet Heron"),
        ("ItB", "Ivan the Bold"),
        ("IB", "Ivan the Bold"),
        ("qh", "The Quiet Heron"),
        ("3oc", "ThreeOfCups"),
        ("PL", "paperlantern"),
        ("nowl", "NightOwl"),
        ("lantern", "paperlantern"),
        ("heron", "The Quiet Heron"),
        ("Alcie", "Alice"),
        ("papperlanturn", "paperlantern"),
        ("wyvren", "Gr8Wyvern"),
        ("Aliiiiice", "Alice"),
    ],
)
def test_a_name_as_players_type_it(typed, name):
    assert ROSTER.match(typed) == sure(NAMES.index(name))


@pytest.mark.parametrize(
    ("typed", "winner", "loser"),
    [
        ("bob", "bob", "Bob"),
        ("dan", "Dan", "Daniel"),
        ("ann", "Annabel", "Joanna"),
        ("rt", "Red Tulip", "Martin"),
        ("LL", "Lisa Lane", "Llama"),
        ("PL", "Pine Lodge", "paperlantern"),
        ("FF", "Firefly", "Fig Leaf"),
        ("rose", "Primrose", "Ross"),
    ],
)
def test_the_closer_tier_wins(typed, winner, loser):
    assert roster(loser, winner).match(typed) == sure(1)


def test_a_tie_gives_its_candidates():
    assert ROSTER.match("al") == Match((0, 1))


@pytest.mark.parametrize("typed", ["", "  ", "!", "the", "Xerxes", "a", "Albert", "x" * 100_000])
def test_a_weak_match_is_never_sure(typed):
    assert not ROSTER.match(typed).sure
    assert not ROSTER.find(typed).sure


def test_one_changed_letter_of_three_is_only_a_suggestion():
    assert roster("Bea", "Tom").find("Ben") == Match((0,))


def test_nicknames_and_earlier_holders_mean_the_seat():
    players = Roster([Slot(0, ("Dan", "Bob"), ("Chief",)), Slot(1, ("Chiefly",))])
    assert players.match("bob") == players.match("chief") == sure(0)
    assert players.match("chi") == sure(1)


def test_the_dead_and_bystanders_keep_their_names():
    players = Roster([Slot(0, ("Carl",), alive=False), Slot(1, ("Carla",)), Slot(2, ("Modest",))])
    assert players.match("Carl") == sure(0)
    assert players.match("Car") == sure(1)
    assert players.match("mod") == ROSTER.match("marg") == Match((), sure=True, bystander=True)


def test_a_short_form_of_the_dead_that_fits_the_living_too_is_unsure():
    players = Roster([Slot(0, ("Rosemary",), alive=False), Slot(1, ("Primrose",))])
    assert players.match("rose") == Match((1,))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Alice because she lied", "Alice"),
        ("Alice, not Alan", "Alice"),
        ("Ivan the Bold again", "Ivan the Bold"),
        ("lantern (L-1)", "paperlantern"),
        ("QH for now", "The Quiet Heron"),
        ("Alan's replacement", "Alan"),
        ("Princess Alice", "Alice"),
        ("papertiger", "paperlantern"),
        ("AliceScum", "Alice"),
        ("Ivam", "Ivan the Bold"),
    ],
)
def test_a_vote_may_play_on_the_name_or_go_on_after_it(typed, name):
    assert ROSTER.find(typed) == sure(NAMES.index(name))


def test_a_play_on_a_name_is_not_enough_for_an_order():
    assert ROSTER.match("papertiger") == Match((NAMES.index("paperlantern"),))


@pytest.mark.parametrize(
    ("typed", "seats"),
    [("Alice or Alan", (0, 1)), ("anyone but Alice", (0,)), ("NightLantern", (4, 5))],
)
def test_words_that_do_not_settle_on_one_player(typed, seats):
    assert ROSTER.find(typed) == Match(seats)


names = st.text(min_size=1, max_size=25).map(str.strip).filter(bool)


@given(st.lists(names, min_size=1, max_size=6, unique=True))
def test_an_exact_name_always_means_its_seat(players):
    table = roster(*players)
    for seat, name in enumerate(players):
        assert table.match(name) == table.find(name) == sure(seat)


@given(st.text(max_size=12))
def test_seat_order_changes_no_match(typed):
    backwards = Roster(reversed(ROSTER.slots.values()), ["Marge"])
    assert backwards.find(typed) == ROSTER.find(typed)
