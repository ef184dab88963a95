"""What holds in every game of every setup, whatever the players do."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modbot.engine import (
    EVERYONE,
    PASS,
    ActionResolved,
    Became,
    Died,
    Drew,
    EngineEvent,
    KeyedRng,
    Marked,
    Order,
    Ordered,
    Refused,
    ResultGiven,
    StageBegan,
    State,
    Voted,
)
from modbot.render.narration import Narrator
from tests.engine.games import RandomGame, of, replayed
from tests.setup_ids import FIXED_CARD_IDS


def for_all_games(examples):
    def decorate(test):
        test = settings(max_examples=examples)(given(seed=st.integers(0, 10**9))(test))
        return pytest.mark.parametrize("setup_id", [*FIXED_CARD_IDS, "normal"])(test)

    return decorate


def state_of(game):
    fields = [name for name in vars(State(game.setup)) if not name.startswith("_")]
    return {name: getattr(game, name) for name in fields} | {"votes": game.tally.votes}


def answer(game, seat, order):
    try:
        game.order(seat, order)
    except Refused as refusal:
        return str(refusal)
    return "accepted"


@for_all_games(20)
def test_every_game_ends_and_can_be_told(setup_id, seed):
    played = RandomGame(setup_id, seed)
    for game in played:
        assert game.phase.index <= 6 * 3 * len(game.roles)
    assert played.events[-1] == played.game.outcome
    narrator = Narrator(played.game.setup, [f"P{n}" for n in range(30)], "eliminate")
    assert "lynch" not in " ".join(narrator.explain(played.events)).lower()


@for_all_games(15)
def test_replaying_the_stored_events_gives_the_same_state(setup_id, seed):
    played = RandomGame(setup_id, seed)
    for game in played:
        assert state_of(replayed(game, played.events)) == state_of(game)
    stored = msgspec.json.decode(msgspec.json.encode(played.events), type=list[EngineEvent])
    assert stored == played.events
    assert state_of(replayed(played.game, stored)) == state_of(played.game)


@for_all_games(15)
def test_the_dead_never_act(setup_id, seed):
    played = RandomGame(setup_id, seed).finished()
    dead, avenger = set(), None
    for event in played.events:
        match event:
            case StageBegan(stage=stage, accused=accused):
                avenger = accused if stage.name == "twilight" else None
            case Died(seat=seat):
                dead.add(seat)
            case (
                ActionResolved(seat=seat)
                | Voted(voter=seat)
                | ResultGiven(seat=seat)
                | Ordered(seat=seat)
            ):
                assert seat not in dead - {avenger}


@for_all_games(12)
def test_the_order_of_sending_does_not_matter(setup_id, seed):
    played = RandomGame(setup_id, seed)
    for game in played:
        if game.phase.kind == "night":
            dusk = played.events.index(StageBegan(game.phase, game.stage)) + 1
            if of(Died, played.events[dusk:]):
                continue
            standing = list(game.orders.values())
            dawns = []
            for _ in range(2):
                copy = replayed(game, played.events[:dusk])
                for sent in played.random.sample(standing, len(standing)):
                    copy.apply(sent)
                dawns.append(copy.advance())
            assert dawns[0] == dawns[1]


@for_all_games(15)
def test_a_night_without_a_death_or_recruit_looks_like_one_without_orders(setup_id, seed):
    played = RandomGame(setup_id, seed)
    for game in played:
        if game.phase.kind == "night":
            busy, idle = replayed(game, played.events), replayed(game, played.events)
            for seat in game.living:
                if not game.setup.why_no_pass(game, seat):
                    assert not any(event.visible_to(None) for event in idle.order(seat, PASS))
            # A Compulsive role can kill on a night when everyone else passes.
            events, quiet = busy.advance(), idle.advance()
            if not of(Died | Became, events + quiet):
                public = [event for event in events if event.visible_to(None)]
                assert public == [event for event in quiet if event.visible_to(None)]


@for_all_games(15)
def test_public_events_tell_the_table_and_no_card(setup_id, seed):
    played = RandomGame(setup_id, seed)
    for game in played:
        public = [event for event in played.events if event.audience == EVERYONE]
        view = replayed(game, public)
        assert (view.living, view.phase, view.stage) == (game.living, game.phase, game.stage)
        assert (view.tally.votes, view.weights) == (game.tally.votes, game.weights)
        assert view.tally.threshold == game.tally.threshold
        assert {str(role.card) for role in view.roles} == {""}
        assert not view.marks
        assert {sent.order.verb for sent in of(Ordered, public)} <= {"REVEAL", "GUILTY", "INNOCENT"}


@for_all_games(6)
def test_an_answer_holds_nothing_that_the_sender_did_not_know(setup_id, seed):
    """A game that has seen only the sender's events accepts and refuses in the same words."""
    played = RandomGame(setup_id, seed)
    pick = played.random.choice
    for game in played:
        seats = range(len(game.roles))
        seat = pick(game.living)
        known = [event for event in played.events if event.visible_to(seat)]
        assert replayed(game, known).legal_orders(seat) == game.legal_orders(seat)
        for ability in (*game.roles[seat].abilities, *pick(game.roles).abilities):
            if not ability.at_once:
                targets = tuple(pick(seats) for _ in range(ability.arity))
                order = Order(ability.verb, targets, ability.keyword, pick([None, pick(seats)]))
                truth = answer(replayed(game, played.events), seat, order)
                assert answer(replayed(game, known), seat, order) == truth


@for_all_games(8)
def test_a_refused_order_changes_nothing(setup_id, seed):
    played = RandomGame(setup_id, seed)
    for game in played:
        for seat, role in enumerate(game.roles):
            for ability in role.abilities:
                assert answer(game, seat, Order(ability.verb, (99, 99, 99))) != "accepted"
    assert played.events == RandomGame(setup_id, seed).finished().events


@for_all_games(10)
def test_each_draw_can_be_checked_from_the_seed(setup_id, seed):
    draws = of(Drew, RandomGame(setup_id, seed).finished().events)
    rng = KeyedRng(str(seed))
    assert [draw.chosen for draw in draws] == [rng.pick(d.among, d.purpose, d.phase) for d in draws]
    assert len({(draw.phase, draw.purpose) for draw in draws}) == len(draws)


@settings(max_examples=30)
@given(seed=st.integers(0, 10**9))
def test_in_a_normal_only_which_order_is_the_latest_matters(seed):
    """Sending just the orders that stood, in any order, gives the same dawn."""
    played = RandomGame("normal", seed)
    for game in played:
        dusk = played.events.index(StageBegan(game.phase, game.stage, game.accused)) + 1
        if game.phase.kind == "night" and not game.recent_deaths:
            copy = replayed(game, played.events[:dusk] + of(Marked, played.events[dusk:]))
            for sent in played.random.sample(list(game.orders.values()), len(game.orders)):
                copy.order(sent.seat, sent.order)
            assert copy.advance() == replayed(game, played.events).advance()
