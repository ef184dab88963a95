"""A poll works from what is new, and gets what a count of the whole day would."""

import random
from datetime import timedelta

import pytest

from modbot.host.moves import unclear_votes
from modbot.host.outgoing import opening_post
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry, current_entries
from tests.host.harness import START

SEATS = range(9)


def hammered(votes):
    """Return who is hammered by these pairs of voter and candidate."""
    standing = {}
    for voter, candidate in votes:
        standing[voter] = candidate
        if candidate is not None and list(standing.values()).count(candidate) == 5:
            return candidate
    return None


def outcome(ballots, supposed=(), candidate=None):
    counted = (b for b in ballots if b.doubt is None or b in supposed)
    return hammered((b.seat, candidate if b in supposed else b.candidate) for b in counted)


def random_event(rng, posts):
    seat, roll = rng.choice(SEATS), rng.random()
    if roll < 0.1 and posts:
        return rng.choice([ev.VoteVoided(post := rng.choice(posts)), ev.VoteSettled(post, 0)])
    if roll < 0.3:
        return ev.VoteUnclear(seat, tuple(rng.sample(range(4), 2)))
    return ev.VoteCast(seat, rng.choice([0, 1, 2, 3, None]))


def test_the_doubts_that_could_be_a_hammer_are_those_that_a_full_recount_finds(day):
    opening, found = list(current_entries(day.store, "mini-1")), 0
    for seed in range(60):
        rng, state = random.Random(seed), GameState(day.state.settings, opening)
        stage = state.stage
        for number in range(40):
            event = random_event(rng, [ballot.post for ballot in stage.ballots])
            state.apply(Entry(0, START + timedelta(hours=1, seconds=number), event, str(number)))
            ballots = [ballot for ballot in stage.ballots if ballot.post not in stage.voided]
            doubts, as_it_stands = [ballot for ballot in ballots if ballot.doubt], outcome(ballots)
            alone = [
                doubt
                for doubt in doubts
                if any(outcome(ballots, [doubt], seat) != as_it_stands for seat in doubt.doubt)
            ]
            together = any(
                outcome(ballots, [d for d in doubts if seat in d.doubt], seat) != as_it_stands
                for seat in SEATS
            )
            pivotal = unclear_votes.pivotal_doubts(state, (), ending=False)
            assert all(doubt in pivotal for doubt in alone)
            assert bool(pivotal) == bool(
                alone or together or outcome(ballots, doubts) != as_it_stands
            )
            latest = {ballot.seat: ballot for ballot in ballots}.values()
            assert {b.post for b in stage.open_doubts(SEATS)} == {b.post for b in latest if b.doubt}
            found += bool(pivotal)
    assert found > 100


def test_a_quiet_poll_does_not_count_the_day_again(harness, monkeypatch):
    day = harness(setup="manual", players=("Ann", "Bob", "Cal", "Sam Red", "Sam Blue")).begin()
    day.vote("Sam", "Ann")
    assert day.state.stage.open_doubts(day.state.public.living)
    monkeypatch.setattr(unclear_votes, "cast_until_hammer", lambda *_: pytest.fail("counted again"))
    day.poll()
    day.vote("Ann", "Bob")


def test_a_correction_stores_only_the_votes_that_stand(day):
    for target in ("Bob", "Cal", "Dee"):
        day.vote(target, "Ann", "Eve")
    before = len(day.state.history)
    day.mod("unvote Eve")
    assert len(day.state.history) - before == 2
    assert "Dee (1): Ann" in day.last_post()


def test_a_vote_does_not_have_the_opening_post_written_again(day, monkeypatch):
    monkeypatch.setattr(opening_post, "title", lambda _: pytest.fail("written again"))
    day.vote("Ann", "Bob")
