"""The game starts at noon on Monday 4 January, and a prod is due after 36 hours."""

from datetime import timedelta

import pytest

from modbot.gamefile.settings import Activity, Rules


@pytest.fixture
def game(harness):
    quick = Activity(ladder=(), replies_per_hour=5)
    return harness(activity=quick, rules=Rules(day=timedelta(days=30))).begin()


def prods(game, name):
    return game.state.seating.seats[game.state.seating.names.index(name)].prods


@pytest.mark.parametrize(
    "text", ["I need to go V/LA until Friday", "@Mod: will be V/LA until Friday"]
)
def test_a_notice_in_plain_words_stops_prods_until_its_end(game, text):
    told = len(game.inbox("Mod"))
    game.say("Eve", text)
    assert "You are V/LA until Fri 8 Jan, 23:59 UTC" in game.told("Eve")
    assert len(game.inbox("Mod")) == told
    game.wait(days=5)
    assert (prods(game, "Eve"), prods(game, "Fay")) == (0, 1)
    game.wait(days=2)
    assert prods(game, "Eve") == 1


def test_an_absence_that_lies_ahead_excuses_nothing_before_it(game):
    reply = game.send("Eve", "V/LA from Friday to Sunday")
    assert "from Fri 8 Jan, 00:00 UTC until Sun 10 Jan, 23:59 UTC" in reply
    assert "V/LA" not in game.count()
    game.wait(days=2)
    assert prods(game, "Eve") == 1
    game.restart()
    game.wait(days=1)
    game.say("Eve", "Here.")
    game.wait(days=3)
    assert prods(game, "Eve") == 1
    assert "V/LA" in game.count()


def test_new_dates_replace_a_planned_absence_and_say_so(game):
    game.send("Eve", "V/LA from Friday to Sunday")
    reply = game.send("Eve", "V/LA Jan 20-22")
    assert "replaces your V/LA from Fri 8 Jan" in reply
    assert [start.day for start, _ in game.state.seats[4].absences] == [20]


def test_coming_back_keeps_the_planned_absence(game):
    game.send("Eve", "V/LA Jan 20-22")
    game.send("Eve", "V/LA until Friday")
    game.say("Eve", "Back from V/LA.")
    eve, now = game.state.seats[4], game.clock.now()
    assert (eve.away_until(now), eve.planned_absence(now)[0].day) == (None, 20)


def test_absences_cannot_be_chained_past_the_limit(game):
    game.send("Eve", "V/LA until Sunday")
    reply = game.send("Eve", "V/LA Jan 11-17")
    assert "until Mon 11 Jan" in reply
    assert "at most 7 days" in reply


def test_a_notice_with_no_end_gets_three_days_and_repeating_it_changes_nothing(game):
    game.say("Eve", "V/LA for a few days")
    assert "until Thu 7 Jan" in game.told("Eve")
    assert "could not tell" in game.told("Eve")
    told = game.inbox("Eve")
    game.wait(days=1)
    game.say("Eve", "Still on V/LA, sorry.")
    assert game.inbox("Eve") == told


def test_an_absence_with_no_start_is_asked_about_and_excuses_nothing(game):
    assert "When will you be away?" in game.send("Eve", "V/LA soon")
    assert game.state.seats[4].absences == []


def test_talk_of_another_players_absence_is_none(game):
    game.say("Eve", "Fay is V/LA until Friday.")
    assert [player.absences for player in game.state.seats] == [[]] * 9


def test_a_question_beside_a_notice_still_reaches_the_moderator(game):
    game.say("Eve", "[b]@mod: V/LA until Friday. Can we have an extension?[/b]")
    assert "You are V/LA" in game.told("Eve")
    assert "Can we have an extension?" in game.told("Mod")


def test_the_bot_answers_a_request_for_a_prod_itself(game):
    game.say("Ann", "V/LA until Friday")
    game.wait(hours=20)
    game.say("Bob", "Hello.")
    game.wait(hours=20)
    game.say("Eve", "[b]@mod: can we get a prod on Bob?[/b]")
    assert "yet to post: Cal, Dee, Fay" in game.inbox("Eve")[-1]
    assert "unless they post: Bob in 15 hours" in game.inbox("Eve")[-1]
    assert "prod on Bob" not in game.told("Mod")
