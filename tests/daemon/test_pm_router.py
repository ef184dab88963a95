"""Each PM reaches the game that it is meant for."""

import pytest

from tests.host.harness import CAST, game_settings


def test_an_order_for_a_finished_game_never_lands_on_another(harness):
    games = harness(game_settings(), game_settings(id="mini-2", name="Mini 2")).begin()
    games.deadline()
    games.mod("mini-1: winners Ann")
    games.mod("mini-1: undo")
    assert games.daemon.games["mini-2"].state.phase_label == "night 1"


def test_an_order_waits_for_a_game_that_is_not_hosted(harness):
    games = harness(game_settings(), game_settings(id="mini-2", name="Mini 2")).begin()
    games.deadline()
    games.daemon.dismiss("mini-2")
    games.send("Bob", "kill Eve", "Re: mini-2: from the moderator")
    hosted = games.daemon.host(games.games[1])
    games.poll()
    assert (len(games.state.engine.standing(1)), len(hosted.state.engine.standing(1))) == (0, 1)


@pytest.mark.parametrize("names", [("Mini 2401: Fog", "Mini 24"), ("My Game", "My Game")])
def test_a_reply_reaches_the_game_of_the_pm_that_it_answers(harness, names):
    games = harness(
        *(game_settings(id=id, name=name) for id, name in zip("ab", names, strict=True))
    )
    games.poll(3)
    games.send("Ann", "confirm", f"Re: {games.board.received('Ann')[1].subject}")
    assert [game.state.seats[0].confirmed for game in games.daemon.games.values()] == [False, True]


class TestSeveralGames:
    @pytest.fixture
    def nights(self, harness):
        other = dict(zip(("Bob", "Ann", *list(CAST)[2:-1], "Ned"), CAST.values(), strict=True))
        games = harness(game_settings(), game_settings(id="mini-2", name="Mini 2", deal=other))
        games.begin().deadline()
        return games

    def standing(self, nights, game, seat):
        return [order.verb for order in nights.daemon.games[game].state.engine.standing(seat)]

    def test_a_player_in_two_games_is_asked_which(self, nights):
        assert "mini-2:" in nights.send("Cal", "check Eve")
        assert self.standing(nights, "mini-1", 2) == self.standing(nights, "mini-2", 2) == []

    @pytest.mark.parametrize(
        ("text", "subject"),
        [("Mini-2: check Eve", "Re: mini-1: from the moderator"), ("check Eve", "Re: mini-2: hi")],
    )
    def test_a_message_finds_its_game(self, nights, text, subject):
        nights.send("Cal", text, subject)
        assert self.standing(nights, "mini-1", 2) == []
        assert self.standing(nights, "mini-2", 2) == ["CHECK"]

    def test_a_player_in_one_game_need_not_say(self, nights):
        nights.send("Ned", "status")
        assert nights.board.received("Ned")[-1].subject.startswith("Mini 2: your status")
