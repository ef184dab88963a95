"""The posts that give the rules, open a day and end the game."""

import re

import pytest

from modbot.gamefile.settings import Rules
from tests.host.harness import CAST


def test_the_games_word_can_be_eliminate(harness):
    day = harness(rules=Rules(word="eliminate", vote_style="strict")).begin()
    for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
        day.say(voter, "[b]ELIMINATE Bob[/b]")
    assert "Bob was eliminated" in day.last_post()
    assert "lynch" not in "".join([*day.posts(), *map(day.told, CAST)]).lower()


def test_dawn_gives_deaths_the_living_the_threshold_and_results(night):
    night.send("Cal", "check Bob")
    night.send("Bob", "kill Eve")
    night.deadline()
    dawn = night.last_post()
    assert "They were: Town Vanilla Townie" in dawn
    assert "Alive (7): Ann, Bob, Cal, Dee, Fay, Gus, Hal" in dawn
    assert "it takes 4" in dawn
    assert not night.locked
    assert "Bob is Scum" in night.told("Cal")


def test_the_last_post_tells_all(day):
    day.lynch("Bob")
    day.send("Dee", "kill Ann")
    day.deadline()
    day.lynch("Dee")
    text = day.last_post()
    assert "The winning side is Town.\n" in text
    assert "Cal: Town Cop · won" in text
    assert "Dee's kill" in text
    assert (day.locked, day.daemon.finished) == (False, True)


def test_the_rules_post_holds_each_real_role_message(harness):
    game = harness(setup="jk9pp").begin()
    rules = game.posts()[1]
    for name in game.living:
        role = game.board.received(name)[0].text
        sheet = role[role.index("[quote]") : role.index("[/quote]")]
        assert sheet in game.board.posts(game.thread)[1].text
    assert "Serial Killer" in rules


@pytest.mark.parametrize("secret", [{"closed": True}, {"deal": CAST}])
def test_the_rules_post_keeps_a_closed_list_closed(harness, secret):
    def rules_post(roles, **changes):
        return (
            harness(setup="classic", roles=roles, players=tuple(CAST), **changes).begin().posts()[1]
        )

    one = rules_post("5 Vanilla Townie, Cop, Doctor, 2 Goon", **secret)
    other = {"deal": CAST | {"Bob": "Triad Godfather"}} if "deal" in secret else secret
    assert one == rules_post("5 Vanilla Townie, Cop, Doctor, Goon, Triad Godfather", **other)


def test_with_eight_alive_every_message_says_five(night):
    night.deadline()
    night.vote("Eve", "Ann")
    night.count()
    assert re.findall(r"With 8 alive, it takes (\d)", "\n".join(night.posts())) == ["5", "5"]
