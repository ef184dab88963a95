import re
from pathlib import Path

import pytest

import modbot.engine
from modbot.engine import (
    NO_LYNCH,
    PASS,
    Announced,
    Died,
    Drew,
    GameEnded,
    Hammered,
    KeyedRng,
    Lapsed,
    Majority,
    Phase,
    Refused,
    ResultGiven,
    StageBegan,
    TeamMet,
    threshold,
)
from modbot.setups import SETUP_IDS, load_setup
from tests.engine.games import DAY_2, NIGHT_1, of, order, seated

TOWN = ["Vanilla Townie"] * 5


def test_the_engine_names_no_role_or_setup():
    source = "".join(p.read_text("utf-8") for p in Path(modbot.engine.__file__).parent.glob("*.py"))
    for setup in map(load_setup, SETUP_IDS):
        names = {word for card in setup.cards() for word in (card.role, card.alignment)}
        for name in (*names, setup.id, setup.title):
            assert not re.search(rf"\b{re.escape(name)}\b", source), name


def test_keyed_dice_never_change():
    """A published commitment must stay checkable: HMAC-SHA256("seed", "night 1/promotion")."""
    assert KeyedRng("seed").below(1000, "promotion", NIGHT_1) == 753


def test_the_two_thresholds_first_differ_at_51_votes():
    pairs = {w: [threshold(w, majority) for majority in Majority] for w in range(1, 52)}
    assert {w: pair for w, pair in pairs.items() if pair[0] != pair[1]} == {51: [27, 26]}


def test_eight_alive_take_five_votes_as_announced():
    game = seated("jk9pp", "Goon", "Goon", "Doctor", *TOWN)
    assert game.tally.threshold == 5
    hammers = [bool(of(Hammered, game.vote(seat, 7))) for seat in range(5)]
    assert hammers == [False, False, False, False, True]


def test_nothing_flips_at_the_hammer_and_a_recount_undoes_it():
    game = seated("jk9pp", "Goon", *TOWN)
    for seat in range(4):
        game.vote(seat, 5)
    assert game.decided
    assert 5 in game.living
    game.clear_votes()
    assert not game.decided
    assert of(Announced, game.advance()) == [Announced("no lynch")]


def test_a_hammer_at_the_deadline_ends_the_day_once():
    game = seated("jk9pp", "Goon", *TOWN)
    for seat in range(4):
        game.vote(seat, 5)
    events = game.plurality()
    assert of(Died, events) == [Died(5, "Town Vanilla Townie", "lynch")]
    assert [began.phase for began in of(StageBegan, events)] == [NIGHT_1]


def test_plurality_draws_among_tied_wagons_only():
    game = seated("jk9pp", "Goon", *TOWN, "Doctor")
    for seat, candidate in enumerate([1, 1, 2, 2, 3]):
        game.vote(seat, candidate)
    events = game.plurality()
    [draw] = of(Drew, events)
    assert draw.among == (1, 2)
    assert of(Died, events)[0].seat == draw.chosen


def test_plurality_without_votes_lynches_nobody():
    assert Announced("no lynch") in seated("jk9pp", "Goon", *TOWN).plurality()


def test_a_verdict_needs_a_voting_stage_and_a_living_player():
    game = seated("jk9pp", "Goon", *TOWN)
    with pytest.raises(Refused, match="living"):
        game.verdict(9)
    game.verdict(NO_LYNCH)
    with pytest.raises(Refused, match="not open"):
        game.verdict(1)


def test_removal_takes_orders_by_and_at_the_player_and_the_night_goes_on():
    game = seated("jk9pp", "Goon", "Vigilante", "Doctor", *TOWN, at=NIGHT_1)
    game.order(0, order("KILL", 1))
    game.order(1, order("KILL", 3))
    game.order(2, order("PROTECT", 4))
    assert [lapsed.seat for lapsed in of(Lapsed, game.remove(1))] == [0, 1]
    assert (game.phase, game.decided) == (NIGHT_1, False)
    assert game.standing(2) == [order("PROTECT", 4)]
    assert not of(Died, game.advance())


def test_removal_by_day_can_be_the_hammer():
    game = seated("jk9pp", "Goon", *TOWN)
    for seat in range(3):
        game.vote(seat, 5)
    assert game.remove(4)[-1] == Hammered(5)


def test_removing_the_hammered_player_ends_the_day_without_a_second_death():
    game = seated("jk9pp", "Goon", *TOWN)
    for seat in range(4):
        game.vote(seat, 5)
    game.remove(5)
    assert not of(Died, game.advance())
    assert game.phase == NIGHT_1


@pytest.mark.parametrize("phase", [NIGHT_1, DAY_2])
def test_the_game_ends_when_the_last_scum_quits(phase):
    game = seated("jk9pp", "Goon", *TOWN, at=phase)
    assert game.remove(0)[-1] == GameEnded((1, 2, 3, 4, 5), "Town", "victory")
    with pytest.raises(Refused, match="over"):
        game.advance()


def test_a_recruit_who_brings_the_majority_wins_and_meets_the_team():
    game = seated("random-any", "Cultist", "Citizen", "Citizen", at=NIGHT_1)
    game.order(0, order("RECRUIT", 1))
    events = game.advance()
    assert of(TeamMet, events)[0].audience == (0, 1)
    assert events[-1] == GameEnded((0, 1), "Cult", "victory")


def test_twilight_waits_again_if_its_target_is_removed():
    game = seated("jk9pp", "Vengeful", "Goon", "Goon", *TOWN)
    game.verdict(0)
    game.order(0, order("AVENGE", 1))
    assert game.decided
    game.remove(1)
    assert not game.decided


def test_a_trial_ends_when_the_accused_is_removed():
    game = seated("synthergy", "Assassin", *["Lookout"] * 5, at=DAY_2)
    game.advance()
    game.verdict(1)
    assert (game.stage.floor, game.accused) == ("accused", 1)
    game.remove(1)
    assert game.decided
    game.advance()
    assert game.stage.voting


def test_notice_comes_after_four_quiet_phases_even_in_an_adopted_game():
    game = seated("jk9pp", "Goon", *TOWN, at=Phase("day", 5))
    assert [Announced("quiet") in game.advance() for _ in range(5)] == [0, 0, 0, 1, 0]
    assert game.advance()[-1] == GameEnded((), None, "stalemate")


def test_full_moons_are_announced():
    game = seated("synthergy", "Assassin", *["Lookout"] * 12, at=NIGHT_1)
    moons = []
    while game.phase.number < 8:
        if game.phase.kind == "night":
            game.order(0, order("KILL", game.living[-1]))
        moons += [game.phase.number for event in game.advance() if event == Announced("full moon")]
    assert moons == [3, 5, 7]


def test_who_owes_an_order():
    cast = ["Goon", "Goon", "Doctor", "1-Shot Tracker", "Vengeful", "Vanilla Townie"]
    game = seated("jk9pp", *cast, at=NIGHT_1)
    assert [seat for seat in game.living if game.owes(seat)] == [0, 1, 2]
    game.order(0, order("KILL", 5))
    game.order(2, PASS)
    assert not any(map(game.owes, game.living))
    assert game.standing(1) == [order("KILL", 5)]


def test_a_pass_reaches_the_team_only_if_it_takes_their_action():
    game = seated("jk9pp", "Goon", "Goon", *TOWN, at=NIGHT_1)
    assert game.order(0, order("KILL", 5))[0].audience == (0, 1)
    assert game.order(1, PASS)[0].audience == (1,)
    assert game.order(0, PASS)[0].audience == (0, 1)


def test_uses_left_counts_shots_and_keeps_the_vest_secret():
    game = seated("random-any", "Survivor", "Veteran", "Member", "Citizen", at=NIGHT_1)
    game.order(1, order("ALERT"))
    game.order(2, order("KILL", 0))
    assert not [event for event in game.advance() if event.audience == (0,)]
    assert (game.uses_left(0), game.uses_left(1)) == ({"VEST": 1}, {"ALERT": 2})


@pytest.mark.parametrize(("cleaned", "shown"), [(2, ("Town Citizen", "Bye.")), (3, (None, ""))])
def test_a_will_outlasts_a_pass_and_is_shown_unless_cleaned(cleaned, shown):
    game = seated("random-any", "Member", "Janitor", *["Citizen"] * 5, at=NIGHT_1)
    game.order(3, order("WILL", text="Bye."))
    assert not game.acted(3)
    game.order(3, PASS)
    game.order(0, order("KILL", 3))
    game.order(1, order("CLEAN", cleaned))
    assert [(died.flip, died.will) for died in of(Died, game.advance())] == [shown]


def test_text_has_a_limit():
    game = seated("random-any", "Member", "Citizen", "Citizen")
    with pytest.raises(Refused, match="2,000 characters"):
        game.order(1, order("WILL", text="x" * 2001))


def test_calls_arrive_in_an_order_that_hides_the_callers_seats():
    game = seated("ghostface", "Gossip", "Gossip", "Killer", "Citizen", at=NIGHT_1)
    game.order(0, order("CALL", 3, text="b"))
    game.order(1, order("CALL", 3, text="a"))
    assert [told.value for told in of(ResultGiven, game.advance())] == ["a", "b"]


def test_a_frame_shows_one_drawn_role_to_everyone_and_true_visits():
    game = seated("synthergy", "Framer", "Spy", "Marshal", *["Lookout"] * 3, at=NIGHT_1)
    for seat, verb in enumerate(["FRAME", "CHECK", "CHECK"]):
        game.order(seat, order(verb, 3))
    game.order(3, order("WATCH", 4))
    events = game.advance()
    role = of(Drew, events)[0].chosen
    types = {"Assassin": "Killing", "Nullifier": "Offensive", "Spy": "Investigative"}
    told = {told.kind: told.value for told in of(ResultGiven, events) if told.about == 3}
    assert told == {"role": role, "visited": (4,), "type": types.get(role, "Support")}


def test_a_manual_game_ends_only_when_it_is_called():
    game = seated("manual", *["Player"] * 4)
    assert of(Died, game.settle({1: "Cop"})) == [Died(1, "Cop", "lynch")]
    assert of(Died, game.settle({2: "Goon"})) == [Died(2, "Goon", "night")]
    with pytest.raises(Refused, match="living"):
        game.settle({2: "Goon"})
    for _ in range(10):
        game.settle({})
    assert game.end([3, 0]) == [GameEnded((0, 3), None, "called")]
