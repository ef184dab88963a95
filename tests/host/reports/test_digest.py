"""The game starts at noon, and the digest goes at 18:00."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Activity, Rules
from tests.host.harness import CAST

IMAGE = "[img]https://example.org/cat.gif[/img]"


@pytest.fixture
def start(harness):
    """Return a function that starts a game with the digest on, and a long day."""

    def begin(**changes):
        game = harness(digest=True, rules=Rules(day=timedelta(days=9)), **changes).begin()
        game.before = len(game.inbox("Mod"))
        return game

    return begin


def news(game):
    return game.inbox("Mod")[game.before :]


def test_what_can_wait_comes_in_one_digest_and_a_quiet_day_has_none(start):
    game = start()
    game.say("Eve", IMAGE)
    game.say("Fay", "[b]@mod: the title has a typo[/b]")
    game.send("Gus", "Lovely flavour text.")
    game.wait(hours=5)
    assert news(game) == []
    game.wait(hours=2)
    [digest] = news(game)
    assert all(words in digest for words in ("image", "has a typo", "Lovely flavour", "clear 2"))
    game.wait(days=2)
    assert news(game) == [digest]


def test_the_digest_goes_at_its_hour_in_the_games_zone(start):
    game = start(timezone="Asia/Tokyo", digest_hour=23)
    game.say("Eve", IMAGE)
    game.wait(hours=1)
    assert news(game) == []
    game.wait(hours=1, minutes=5)
    assert len(news(game)) == 1


def test_held_notes_survive_a_restart_and_a_late_digest_is_the_days_only_one(start):
    game = start()
    game.say("Eve", IMAGE)
    game.clock.sleep(24 * 3600)
    game.restart()
    game.poll()
    assert "Eve" in news(game)[0]
    game.say("Fay", IMAGE)
    game.restart()
    game.wait(hours=26)
    assert len(news(game)) == 1
    game.wait(hours=6)
    assert len(news(game)) == 2


def test_a_settled_doubt_and_a_cleared_message_are_left_out(start):
    game = start()
    game.say("Eve", "[b]VOTE: Zorblax[/b]")
    game.vote("Bob", "Eve")
    game.say("Fay", "@mod the title has a typo")
    game.mod("clear 1")
    game.wait(days=1)
    assert len(news(game)) == 1


def test_an_open_doubt_is_in_the_digest_but_one_that_may_be_the_hammer_goes_at_once(start):
    names = ("Alan", "Alice", *list(CAST)[2:])
    game = start(deal=dict(zip(names, CAST.values(), strict=True)))
    game.say("Eve", "[b]VOTE: al[/b]")
    game.wait(hours=7)
    assert "is unclear" in news(game)[0]
    game.vote("Alan", "Cal", "Dee", "Fay", "Gus")
    assert "The day is locked" in news(game)[1]


def test_news_alone_makes_a_digest_once_a_week_and_otherwise_joins_the_next(start):
    game = start()
    game.mod("replace Eve with Ned")
    game.wait(hours=7)
    assert "Ned has replaced Eve" in news(game)[1]
    game.mod("replace Fay with Olga")
    game.wait(days=2)
    assert len(news(game)) == 3
    game.say("Gus", IMAGE)
    game.wait(days=1)
    assert "Olga has replaced Fay" in news(game)[3]
    game.mod("extend 9 days\nreplace Gus with Pat")
    game.wait(days=5)
    assert "Pat has replaced" not in game.told("Mod")
    game.wait(days=2)
    assert "Pat has replaced" in game.told("Mod")


def test_an_idle_player_who_is_back_before_the_digest_is_not_mentioned(start):
    hour = timedelta(hours=1)
    game = start(activity=Activity(prod_after=hour, answer_within=hour, ladder=("replacement",)))
    game.wait(hours=1)
    game.wait(hours=1)
    assert game.state.seats[4].vacancy
    game.say("Eve", "Sorry, here now.")
    game.send("Eve", "V/LA for 2 days")
    game.wait(hours=5)
    [digest] = news(game)
    assert (digest.count("Fay's seat"), "Eve" in digest) == (1, False)


def test_a_report_and_a_question_at_night_go_at_once(start):
    game = start()
    game.send("Eve", "REPORT Bob wrote to me on Discord")
    assert "Discord" in news(game)[0]
    game.lynch("Ivy")
    game.send("Fay", "Would a strongman beat a rolestopper here?")
    assert "rolestopper" in news(game)[1]


def test_the_end_of_the_game_sends_what_was_held(start):
    game = start()
    game.send("Gus", "Lovely flavour text.")
    game.store.mod_commands.add("mini-1", "winners nobody")
    game.poll()
    assert game.daemon.finished
    assert "Lovely flavour" in news(game)[0]


def test_a_moderator_who_plays_gets_no_secret(start):
    game = start(moderators=("Mod", "Hal"), spoilers=False)
    game.send("Cal", "Being the Cop is such fun.")
    game.wait(hours=7)
    assert "such fun" in news(game)[0]
    assert "Digest" not in game.told("Hal")
    game.say("Eve", IMAGE)
    game.send("Cal", "Really, such fun.")
    game.wait(days=1)
    assert "holds an image" in game.told("Hal")
    assert "Nothing waits" in game.send("Hal", "mod status")
    assert "not done" in game.send("Hal", "mod clear 1")
    game.send("Hal", "mod answer Cal: hello")
    assert not any(words in game.told("Hal") for words in ("such fun", "older"))
    assert "such fun" in game.mod("status")
