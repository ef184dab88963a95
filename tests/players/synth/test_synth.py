from collections import Counter

import pytest

from modbot.engine import Announced, Died, Ordered, ResultGiven
from modbot.players.synth import Said, Synth, Turn
from modbot.setups import SETUP_IDS, load_setup, read_deal
from tests.players.synth.table import NAMES, Table

LATE = Turn(0.8, 0, 5)
CLASSIC = ("Cop", "Goon", "Doctor", "Goon", *["Vanilla Townie"] * 5)


def seated(setup_id, *cards, seed=1):
    """At day 1."""
    setup = load_setup(setup_id)
    table = Table(setup, seed, read_deal(setup, dict(zip(NAMES, cards, strict=False)), "deal"))
    table.story += table.game.advance()
    return table


def move_of(table, seat, turn=LATE):
    return table.ask(turn._replace(seat=seat))


def skip_to(table, stage, number):
    while (table.game.stage.name, table.game.phase.number) != (stage, number):
        table.story += table.game.advance()


@pytest.mark.parametrize("setup_id", SETUP_IDS)
def test_synths_finish_every_setup_with_legal_moves_and_use_its_abilities(setup_id):
    setup = load_setup(setup_id)
    tables = [Table(setup, seed).play() for seed in range(25)]
    used = {e.order.verb for table in tables for e in table.story if isinstance(e, Ordered)}
    dealt = {table.setup.role(d.card) for table in tables for d in table.game.dealt.values()}
    assert len({a.verb for role in dealt for a in role.abilities} - used) <= 1
    assert Counter(table.game.outcome.reason for table in tables)["stalemate"] < 8
    assert len({table.game.outcome.side for table in tables}) > 1


@pytest.mark.parametrize("setup_id", SETUP_IDS)
def test_a_synth_rebuilt_from_its_own_events_alone_moves_the_same(setup_id):
    table = Table(load_setup(setup_id), 7).play()
    for length, turn, move in table.moves[::7]:
        mind = Synth(table.setup, turn.seat, table.seed)
        story = table.story[:length]
        mind.follow([e for e in story if isinstance(e, Said) or e.visible_to(turn.seat)])
        assert mind.move(turn, table.names, may_hammer=turn.at >= 0.35) == move


@pytest.mark.parametrize("seed", range(5))
def test_secrets_that_a_synth_cannot_see_change_nothing(seed):
    """Two deals differ in who is scum, and the synth in seat 0 is shown all of each."""
    other = (*CLASSIC[:1], *reversed(CLASSIC[1:]))
    moves = []
    for cards in (CLASSIC, other):
        table = seated("classic", *cards, seed=seed)
        table.say(3, "I suspect Bob. Ann, who do you want?")
        table.story += table.game.vote(3, 1)
        day = [move_of(table, 0, Turn(n / 7, 0, n)) for n in range(6)]
        skip_to(table, "night", 1)
        moves.append((day, move_of(table, 0, Turn(0, 0, 0))))
    assert moves[0] == moves[1]
    assert moves[0][1].orders
    assert any(move.vote is not None for move in moves[0][0])


def test_a_cop_with_a_guilty_claims_and_the_town_follows():
    table = seated("classic", *CLASSIC)
    skip_to(table, "day", 1)
    table.story += table.game.advance()
    table.story.append(ResultGiven(0, "alignment", "Scum", 3))
    table.story += table.game.advance()
    move = move_of(table, 0)
    remarks = table.ear.hear(0, move.text).remarks
    assert [(r.kind, r.role or r.about) for r in remarks] == [("claim", "Cop"), ("guilty", 3)]
    assert move.vote == 3
    table.carry_out(0, move)
    assert move_of(table, 5).vote == 3
    assert move_of(table, 3).vote == 0


def test_a_counterclaim_counts_for_less_than_the_result_that_forced_it():
    table = seated("classic", *CLASSIC)
    table.say(0, "I'm the Cop and I have a guilty on Bob.")
    table.say(1, "No, I am the Cop. I checked Ann: scum.")
    assert [move_of(table, seat).vote for seat in range(4, 9)] == [1] * 5


def test_a_false_result_turns_the_town_on_the_liar():
    table = seated("classic", *CLASSIC)
    table.say(1, "I'm the Cop. I checked Eve and she is scum.")
    table.story += table.game.verdict(4) + table.game.advance()
    move = move_of(table, 5)
    assert move.vote == 1
    assert "Eve" in move.text


def test_it_holds_back_the_hammer_until_it_may():
    table = seated("classic", *CLASSIC)
    table.say(0, "I'm the Cop and I have a guilty on Bob.")
    for voter in (0, 2, 4, 5):
        table.story += table.game.vote(voter, 1)
    mind = table.players[6]
    mind.follow(table.story)
    assert mind.move(LATE, table.names, may_hammer=False).vote is None
    assert mind.move(LATE, table.names, may_hammer=True).vote == 1


def test_on_trial_scum_claim_a_town_role_and_their_partner_spares_them():
    cards = ("Assassin", "Spy", "Investigator", "Physician", "Lookout", "Hacker")
    table = seated("synthergy", *cards)
    skip_to(table, "voting", 2)
    table.story += table.game.verdict(0)
    [claim] = [r for r in table.ear.hear(0, move_of(table, 0).text).remarks if r.kind == "claim"]
    assert table.setup.card_named(claim.role).alignment == "Harmony"
    skip_to(table, "judgement", 2)
    assert move_of(table, 1).public_order.verb == "INNOCENT"


def test_two_assassins_take_different_victims_and_a_doctor_guards_the_claimed():
    cards = ("Assassin", "Assassin", "Investigator", "Physician", "Lookout", "Hacker", "Marshal")
    table = seated("synthergy", *cards)
    table.say(2, "I am the Investigator.")
    skip_to(table, "night", 1)
    first, second, doctor = (move_of(table, seat, Turn(0, 0, 0)).orders[0] for seat in (0, 1, 3))
    assert first.targets == doctor.targets == (2,)
    assert second.targets not in [(0,), (1,), (2,)]


def test_wills_are_left_and_mayors_reveal():
    stories = [e for seed in range(12) for e in Table(load_setup("random-any"), seed).play().story]
    assert any(isinstance(e, Died) and e.will.startswith("I was the") for e in stories)
    assert any(isinstance(e, Announced) and e.kind == "reveal" for e in stories)


def test_talk_is_varied_and_keeps_to_the_games_word():
    table = Table(load_setup("jk9pp"), 3, word="eliminate").play()
    posts = [move.text for *_, move in table.moves if move.text]
    assert len(set(posts)) > 0.9 * len(posts) > 20
    assert "lynch" not in " ".join(posts).lower()
