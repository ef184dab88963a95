from collections import Counter

import pytest

from modbot.engine import Announced, Died, Ordered, ResultGiven
from modbot.players.synth import ParsedPost, Synth, Turn
from modbot.setups import load_setup, read_deal
from tests.players.synth.games import NAMES, SynthGame
from tests.setup_ids import FIXED_CARD_IDS

LATE = Turn(0.8, 0, 5)
CLASSIC = ("Cop", "Goon", "Doctor", "Goon", *["Vanilla Townie"] * 5)


def at_day_1(setup_id, *cards, seed=1):
    setup = load_setup(setup_id)
    played = SynthGame(setup, seed, read_deal(setup, dict(zip(NAMES, cards, strict=False)), "deal"))
    played.history += played.game.advance()
    return played


def move_of(played, seat, turn=LATE):
    return played.ask(turn._replace(seat=seat))


def skip_to(played, stage, number):
    while (played.game.stage.name, played.game.phase.number) != (stage, number):
        played.history += played.game.advance()


@pytest.mark.parametrize("setup_id", FIXED_CARD_IDS)
def test_synths_finish_every_setup_with_legal_moves_and_use_its_abilities(setup_id):
    setup = load_setup(setup_id)
    games = [SynthGame(setup, seed).play() for seed in range(25)]
    used = {e.order.verb for played in games for e in played.history if isinstance(e, Ordered)}
    dealt = {played.setup.role(d.card) for played in games for d in played.game.dealt.values()}
    assert len({a.verb for role in dealt for a in role.abilities} - used) <= 1
    assert Counter(played.game.outcome.reason for played in games)["stalemate"] < 8
    assert len({played.game.outcome.side for played in games}) > 1


@pytest.mark.parametrize("setup_id", FIXED_CARD_IDS)
def test_a_synth_rebuilt_from_its_own_events_alone_moves_the_same(setup_id):
    played = SynthGame(load_setup(setup_id), 7).play()
    for length, turn, move in played.moves[::7]:
        synth = Synth(played.setup, turn.seat, played.seed)
        history = played.history[:length]
        synth.follow([e for e in history if isinstance(e, ParsedPost) or e.visible_to(turn.seat)])
        assert synth.move(turn, played.names, may_hammer=turn.at >= 0.35) == move


@pytest.mark.parametrize("seed", range(5))
def test_secrets_that_a_synth_cannot_see_change_nothing(seed):
    """Two deals differ in who is scum, and the synth in seat 0 is shown all of each."""
    other = (*CLASSIC[:1], *reversed(CLASSIC[1:]))
    moves = []
    for cards in (CLASSIC, other):
        played = at_day_1("classic", *cards, seed=seed)
        played.say(3, "I suspect Bob. Ann, who do you want?")
        played.history += played.game.vote(3, 1)
        day = [move_of(played, 0, Turn(n / 7, 0, n)) for n in range(6)]
        skip_to(played, "night", 1)
        moves.append((day, move_of(played, 0, Turn(0, 0, 0))))
    assert moves[0] == moves[1]
    assert moves[0][1].orders
    assert any(move.vote is not None for move in moves[0][0])


def test_a_cop_with_a_guilty_claims_and_the_town_follows():
    played = at_day_1("classic", *CLASSIC)
    skip_to(played, "day", 1)
    played.history += played.game.advance()
    played.history.append(ResultGiven(0, "alignment", "Scum", 3))
    played.history += played.game.advance()
    move = move_of(played, 0)
    remarks = played.parser.parse(0, move.text).remarks
    assert [(r.kind, r.role or r.about) for r in remarks] == [("claim", "Cop"), ("guilty", 3)]
    assert move.vote == 3
    played.carry_out(0, move)
    assert move_of(played, 5).vote == 3
    assert move_of(played, 3).vote == 0


def test_a_counterclaim_counts_for_less_than_the_result_that_forced_it():
    played = at_day_1("classic", *CLASSIC)
    played.say(0, "I'm the Cop and I have a guilty on Bob.")
    played.say(1, "No, I am the Cop. I checked Ann: scum.")
    assert [move_of(played, seat).vote for seat in range(4, 9)] == [1] * 5


def test_a_false_result_turns_the_town_on_the_liar():
    played = at_day_1("classic", *CLASSIC)
    played.say(1, "I'm the Cop. I checked Eve and she is scum.")
    played.history += played.game.verdict(4) + played.game.advance()
    move = move_of(played, 5)
    assert move.vote == 1
    assert "Eve" in move.text


def test_it_holds_back_the_hammer_until_it_may():
    played = at_day_1("classic", *CLASSIC)
    played.say(0, "I'm the Cop and I have a guilty on Bob.")
    for voter in (0, 2, 4, 5):
        played.history += played.game.vote(voter, 1)
    synth = played.players[6]
    synth.follow(played.history)
    assert synth.move(LATE, played.names, may_hammer=False).vote is None
    assert synth.move(LATE, played.names, may_hammer=True).vote == 1


def test_on_trial_scum_claim_a_town_role_and_their_partner_spares_them():
    cards = ("Assassin", "Spy", "Investigator", "Physician", "Lookout", "Hacker")
    played = at_day_1("synthergy", *cards)
    skip_to(played, "voting", 2)
    played.history += played.game.verdict(0)
    [claim] = [
        r for r in played.parser.parse(0, move_of(played, 0).text).remarks if r.kind == "claim"
    ]
    assert played.setup.card_named(claim.role).alignment == "Harmony"
    skip_to(played, "judgement", 2)
    assert move_of(played, 1).public_order.verb == "INNOCENT"


def test_two_assassins_take_different_victims_and_a_doctor_guards_the_claimed():
    cards = ("Assassin", "Assassin", "Investigator", "Physician", "Lookout", "Hacker", "Marshal")
    played = at_day_1("synthergy", *cards)
    played.say(2, "I am the Investigator.")
    skip_to(played, "night", 1)
    first, second, doctor = (move_of(played, seat, Turn(0, 0, 0)).orders[0] for seat in (0, 1, 3))
    assert first.targets == doctor.targets == (2,)
    assert second.targets not in [(0,), (1,), (2,)]


def test_wills_are_left_and_mayors_reveal():
    stories = [
        e for seed in range(12) for e in SynthGame(load_setup("random-any"), seed).play().history
    ]
    assert any(isinstance(e, Died) and e.will.startswith("I was the") for e in stories)
    assert any(isinstance(e, Announced) and e.kind == "reveal" for e in stories)


def test_talk_is_varied_and_keeps_to_the_games_word():
    played = SynthGame(load_setup("jk9pp"), 3, word="eliminate").play()
    posts = [move.text for *_, move in played.moves if move.text]
    assert len(set(posts)) > 0.9 * len(posts) > 20
    assert "lynch" not in " ".join(posts).lower()
