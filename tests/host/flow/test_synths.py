"""Synths post, vote and send orders in a hosted game."""

from datetime import timedelta

import pytest

from modbot.engine import Ordered, Voted
from modbot.forums.practice import Practice
from modbot.forums.protocol import Throttled
from modbot.gamefile.settings import Activity, Rules
from modbot.setups import load_setup
from tests.host.harness import CAST, NAMES, game_settings

MARK = " (computer player) says:"


def mixed(*people, **changes):
    """The usual nine, of whom all but these are synths."""
    synths = tuple(name for name in CAST if name not in people)
    deal = {name: CAST[name] for name in (*people, *synths)}
    return game_settings(players=people, synths=synths, deal=deal, **changes)


def all_synths(setup, **changes):
    names = NAMES[: load_setup(setup).default_size]
    return game_settings(setup=setup, players=(), synths=names, **changes)


def run(harness, until, step=timedelta(minutes=45), each=lambda: None):
    for _ in range(3000):
        if until():
            return
        harness.clock.sleep(step.total_seconds())
        harness.poll(1)
        each()
    pytest.fail(f"still in {harness.phase}")


def synth_posts(harness):
    return [post for post in harness.posts() if MARK in post]


def test_synths_act_in_a_night_that_the_bot_slept_through(harness):
    roles = dict.fromkeys(NAMES[:6], "Vanilla Townie") | {"Zed": "Goon"}
    game = harness(deal=roles, players=NAMES[:6], synths=("Zed",)).begin()
    game.mod("end")
    game.clock.sleep(25 * 3600)
    game.poll()
    assert (game.phase, len(game.living)) == ("day 2", 6)


def test_synths_speak_under_their_names_and_their_votes_are_read_back(harness):
    game = harness(mixed("Ann")).begin()
    run(game, lambda: game.state.public.tally.votes)
    [(voter, candidate)] = game.state.public.tally.votes.items()
    names = game.state.seating.names
    post = next(
        p for p in game.board.posts(game.thread) if p.id == game.state.stage.vote_posts[voter]
    )
    assert post.author == "ModBot"
    assert post.text.startswith(f"[i]{names[voter]}{MARK}[/i]\n[quote]")
    assert post.text.count("[b]") == 1
    assert f"[b]LYNCH {names[candidate]}[/b]" in post.text


@pytest.mark.parametrize("setup", ["ghostface", "random-any"])
def test_a_game_of_synths_finishes_without_a_miscast_vote(harness, setup):
    game = harness(all_synths(setup, rules=Rules(word="eliminate")))
    run(game, lambda: game.state.over, timedelta(hours=1))
    assert any(death.cause == "lynch" for death, _ in game.state.deaths)
    assert not list(game.store.journal.read("mini-1", "Miscast"))
    assert "lynch" not in " ".join(synth_posts(game)).lower()


def test_a_live_game_holds_trials_and_nobody_speaks_out_of_turn(harness):
    game = harness(all_synths("synthergy", rules=Rules(pace=1), poll=timedelta(seconds=1)))
    spoken = {}

    def check():
        public, posts = game.state.public, synth_posts(game)
        for post in posts[sum(map(len, spoken.values())) :]:
            seat = game.state.seating.names.index(post.partition(MARK)[0])
            assert seat in public.living
            assert public.stage.floor == "living" or seat == public.accused
            spoken.setdefault(public.stage.name, []).append(seat)

    run(game, lambda: any(d.cause == "lynch" for d, _ in game.state.deaths), timedelta(), check)
    assert set(spoken) == {"greetings", "discussion", "voting", "defense", "judgement"}
    assert sorted(spoken["greetings"]) == list(range(10))


def test_a_restart_at_every_poll_changes_nothing(harness):
    steady, shaky = harness(mixed("Eve")).begin(), harness(mixed("Eve")).begin()
    for game, each in ((steady, lambda: None), (shaky, shaky.restart)):
        game.say("Eve", "I'm the Cop. I checked Bob and he is scum.")
        run(game, lambda game=game: game.phase == "day 2", timedelta(hours=1), each)
    assert len(synth_posts(steady)) > 8
    assert shaky.posts() == steady.posts()
    assert shaky.state.history == steady.state.history


def test_synths_follow_a_persons_result_but_leave_the_silent_time_to_speak(harness):
    game = harness(mixed("Cal", "Eve")).begin()
    opened = game.state.stage.opened
    game.say("Cal", "I am the cop, and I checked Bob. He's mafia.\n[b]VOTE: Bob[/b]")
    run(game, lambda: game.phase != "day 1")
    assert "Bob" not in game.living
    assert game.clock.now() - opened > timedelta(hours=33)


def test_a_synth_answers_whoever_accuses_it(harness):
    game = harness(mixed("Ann")).begin()
    game.say("Ann", "Honestly, Fay looks really suspicious to me.")
    run(game, lambda: any(post.startswith("Fay") for post in synth_posts(game)))
    assert "Ann" in next(post for post in synth_posts(game) if post.startswith("Fay"))


def test_a_synth_offers_a_kill_and_never_overrides_its_partner(harness):
    game = harness(mixed("Bob", "Ann")).begin()
    game.mod("end")
    run(game, lambda: game.state.engine.standing(0))
    assert "Dee, to the Mafia chat" in game.told("Bob")
    game.send("Bob", "KILL Ivy")
    game.send("Bob", "PASS")
    run(game, lambda: game.phase == "day 2")
    kills = [e.seat for e in game.state.history if isinstance(e, Ordered) and e.team]
    assert [game.state.seating.names[seat] for seat in kills] == ["Dee", "Bob"]
    assert not any(death.cause == "night" for death, _ in game.state.deaths)


def test_a_post_held_up_by_the_forum_is_dropped_when_its_day_ends(harness):
    class Slow(Practice):
        jammed = True

        def reply(self, thread, text, **options):
            if MARK in text and Slow.jammed:
                raise Throttled(1)
            return super().reply(thread, text, **options)

    game = harness(mixed("Ann"), forum=Slow).begin()
    game.wait(hours=10)
    assert any(MARK in row.item for row in game.store.outbox.unsent("mini-1"))
    game.deadline()
    Slow.jammed = False
    game.wait(hours=1)
    assert game.phase == "night 1"
    assert not synth_posts(game)


def test_synths_keep_quiet_while_the_game_is_paused(harness):
    game = harness(mixed("Ann")).begin()
    game.mod("pause")
    game.wait(hours=30)
    assert not synth_posts(game)


def test_a_stand_in_plays_an_abandoned_seat(harness):
    game = harness(activity=Activity(prod_after=timedelta(days=365), synth_stand_ins=True)).begin()
    game.say("Cal", "I'm the Cop and I checked Bob: guilty.")
    game.send("Eve", "REPLACE OUT")
    run(game, lambda: game.state.public.tally.votes)
    assert game.state.history[-1] == Voted(4, 1)
    assert synth_posts(game)[0].startswith("Stand-in 1")


def test_synths_fill_the_open_seats_and_tell_like_names_apart(harness):
    game = harness(game_settings(setup="jk9pp", players=("Ann",), signups=13))
    game.poll(3)
    game.mod("fill")
    game.begin()
    run(game, lambda: game.phase == "night 1")
    assert game.state.seating.names[-1] == "Synth 12"
    assert sum(isinstance(event, Voted) for event in game.state.history) > 6
    assert not any(game.store.journal.read("mini-1", "Doubted"))
