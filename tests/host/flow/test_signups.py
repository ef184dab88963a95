"""Sign-ups, the deal and confirmations."""

import pytest

from tests.host.harness import CAST, NAMES


class TestSignUps:
    @pytest.fixture
    def game(self, harness):
        game = harness(setup="classic", roles="2 Vanilla Townie, Goon", players=(), signups=3)
        game.board.register("Ann")
        game.poll()
        return game

    def test_in_out_and_the_queue(self, game):
        game.say("Ned", "/in")
        game.say("Olga", "/in as a replacement")
        game.say("Pat", "[quote]/in[/quote]Looks fun")
        game.say("Ann", "/in")
        game.say("Ann", "/out sorry")
        opening = game.posts()[0]
        assert "1 · Ned" in opening
        assert "Waiting to replace in: Olga" in opening
        assert "Pat" not in opening
        assert "Ann" not in opening

    def test_a_full_game_is_dealt_and_the_rest_are_queued(self, game):
        for name in ("Ned", "Olga", "Pat", "Ann"):
            game.board.post(name, game.thread, "/in")
        game.poll()
        assert (game.phase, game.living) == ("pregame", ["Ned", "Olga", "Pat"])
        assert "queue of replacements" in game.told("Ann")


def test_the_unconfirmed_are_chased_and_then_replaced(harness):
    game = harness(replacements=("Ned",))
    game.poll(3)
    for name in list(CAST)[1:]:
        game.send(name, "confirm")
    game.wait(hours=25)
    assert "You have not confirmed" in game.told("Ann")
    assert "You have not confirmed" not in game.told("Bob")
    game.deadline()
    assert game.phase == "day 1"
    game.send("Ned", "accept")
    assert game.living[0] == "Ned"


def test_a_name_that_the_forum_lacks_stops_the_game_before_any_post(harness):
    game = harness(moderators=("Nobody",))
    game.poll()
    assert not game.board.threads()
    assert "no account called Nobody" in game.store.games.health("mini-1").error.text


def test_two_sign_ups_in_one_second_are_both_kept(harness):
    game = harness(setup="jk9pp", players=(), signups=13)
    game.poll()
    game.board.post("Ned", game.thread, "/in")
    game.say("Olga", "/in")
    assert "1 · Ned\n2 · Olga" in game.posts()[0]


def test_a_seat_that_comes_free_goes_to_the_first_who_was_too_late_for_one(harness):
    game = harness(setup="classic", roles="4 Vanilla Townie, Goon", players=(), signups=5)
    game.poll()
    posts = [("Ned", "/in as a replacement"), *((name, "/in") for name in NAMES[:7])]
    for name, text in [*posts, ("Bob", "/out")]:
        game.board.register(name)
        game.board.post(name, game.thread, text)
    game.poll()
    assert game.state.seating.names == ["Ann", "Cal", "Dee", "Eve", "Fay"]
    assert [member.name for member in game.state.seating.queue.values()] == ["Ned", "Gus"]
    assert "queue of replacements" not in game.told("Fay")


def test_a_message_from_someone_who_has_just_signed_out_is_answered(harness):
    game = harness(setup="classic", players=("Ann",), signups=9)
    game.poll()
    game.board.post("Ann", game.thread, "/out")
    game.clock.sleep(1)
    assert "I am a bot" in game.send("Ann", "Sorry, I have no time.")
