"""Synths speak only of what happened, and give a person time in a live game."""

import pytest

from modbot.engine import Died, Draw, Voted
from modbot.players.synth import Move, Turn
from modbot.players.synth.lines import LINES
from modbot.setups import load_setup
from tests.players.synth.games import SynthGame
from tests.players.synth.test_synth import move_of, skip_to

CARDS = ("Physician", "Assassin", "Investigator", "Lookout", "Hacker", "Marshal")


class Silent:
    def follow(self, history):
        pass

    def move(self, turn, names, **pace):
        return Move()


def with_silent_ann(setup_id, seed, cards=None, **pace):
    setup = load_setup(setup_id)
    deal = cards and [Draw(setup.card_named(card)) for card in cards]
    return SynthGame(
        setup, seed, deal, make_player=lambda g, seat: g.synth(seat) if seat else Silent(), **pace
    )


def has_any(text, *kinds):
    lines = (line for kind in kinds for line in LINES[kind] if "{day}" not in line)
    return any(line.format(name="Ann") in text for line in lines)


@pytest.mark.parametrize(("setup", "day"), [("synthergy", 2), ("newd3", 1)])
def test_in_a_live_game_a_person_is_left_alone_until_the_first_vote_is_over(setup, day):
    def harmed(seed, people):
        played = with_silent_ann(setup, seed, people=people)
        while played.game.phase.number < day or played.game.phase.kind == "day":
            played.play_stage()
        voted = any(isinstance(e, Voted) and e.candidate == 0 for e in played.history)
        return voted or any(isinstance(e, Died) and e.seat == 0 for e in played.history)

    assert not any(harmed(seed, [0]) for seed in range(6))
    assert any(harmed(seed, []) for seed in range(6))


def test_a_result_counts_even_against_a_newcomer():
    played = with_silent_ann("newd3", 1, ["Goon", "Goon", "Cop", *["VT"] * 6], people=[0])
    skip_to(played, "day", 1)
    played.say(2, "I'm the Cop. I checked Ann: scum.")
    assert move_of(played, 5).vote == 0


@pytest.mark.parametrize(
    ("people", "day", "blamed"), [([], 2, False), ([], 3, True), ([0], 3, False)]
)
def test_silence_counts_only_after_a_slow_day_with_a_vote(people, day, blamed):
    played = with_silent_ann("synthergy", 1, CARDS, people=people)
    for number in range(1, day):
        skip_to(played, "discussion" if number > 1 else "greetings", number)
        for seat in range(1, 6):
            played.say(seat, "Hello.")
    skip_to(played, "voting", day)
    turns = ((seat, Turn(0.4, seat, n, n)) for seat in range(1, 6) for n in range(6))
    said = " ".join(move_of(played, seat, turn).text for seat, turn in turns)
    assert ("Ann sat out" in said or "Not one post from Ann" in said) == blamed


@pytest.mark.parametrize("defends", [False, True])
def test_the_jury_speaks_of_a_defense_only_if_there_was_one(defends):
    played = with_silent_ann("synthergy", 1, CARDS)
    skip_to(played, "voting", 2)
    played.say(0, "Hello.")
    played.history += played.game.verdict(0)
    if defends:
        played.say(0, "Please don't.")
    skip_to(played, "judgement", 2)
    turns = ((seat, Turn(0.5, seat, n, n)) for seat in range(1, 6) for n in range(8))
    said = " ".join(move_of(played, seat, turn).text for seat, turn in turns)
    assert has_any(said, "guilty after a defense", "innocent after a defense") == defends
    assert has_any(said, "guilty with no defense", "innocent with no defense") != defends
    assert ("That defense" in said) == defends
