"""What players say to the moderator in the thread."""

import pytest

from modbot.gamefile.settings import Activity


def test_a_bold_request_to_replace_out_is_confirmed_in_private(day):
    day.say("Eve", "No time for this.\n[b]Replace out[/b]")
    assert (day.state.seats[4].vacancy, len(day.inbox("Eve"))) == (None, 3)
    day.send("Eve", "yes")
    assert day.state.seats[4].left


def test_the_bot_answers_what_it_can_and_passes_on_the_rest(day):
    told = day.inbox("Mod")
    day.say("Eve", "[b]@mod[/b] when is the deadline?")
    assert "Wed 6 Jan" in day.inbox("Eve")[-1]
    assert day.inbox("Mod") == told
    day.say("Fay", "@mod when is the deadline? And is there daytalk?")
    assert "Wed 6 Jan" in day.inbox("Fay")[-1]
    assert "daytalk" in day.told("Mod")


@pytest.mark.parametrize(
    "text", ["@mod the vote count is wrong, I voted Bob", "@mod can we extend the deadline?"]
)
def test_a_complaint_or_a_request_is_not_taken_for_a_question(day, text):
    day.say("Eve", text)
    assert text in day.told("Mod")


def test_asking_for_another_players_replacement_is_no_request_to_leave(day):
    told = day.inbox("Eve")
    day.say("Eve", "@mod can we get a replacement for Bob?")
    assert (day.inbox("Eve"), "replacement for Bob" in day.told("Mod")) == (told, True)


def test_the_usual_words_take_a_seat(harness):
    game = harness(setup="classic", roles="4 Vanilla Townie, Goon", players=(), signups=5)
    game.poll(3)
    for name, text in {"Ned": "/join", "Olga": "\\in", "Pat": "in"}.items():
        game.say(name, text)
    assert "Ned" in game.posts()[0]
    assert [one.name for one in game.state.seating.signed_up.values()] == ["Ned", "Olga", "Pat"]


def test_a_notice_of_absence_counts_past_the_reply_limit(harness):
    game = harness(activity=Activity(replies_per_hour=3)).begin()
    for _ in range(4):
        game.send("Eve", "STATUS")
    game.send("Eve", "V/LA until Friday")
    assert game.state.seats[4].away_until(game.clock.now()).day == 8


def test_a_dead_players_message_is_listed_for_the_moderator(night):
    night.send("Ivy", "May I have the dead thread's link?")
    assert "from Ivy by PM" in night.mod("status")


def test_the_moderator_can_confirm_for_a_player(harness):
    game = harness()
    game.poll(3)
    assert "`order Ann: CONFIRM`" in game.mod("status")
    game.mod("order Ann: CONFIRM")
    assert "Ann" not in game.mod("status")
