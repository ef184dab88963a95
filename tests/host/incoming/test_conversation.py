"""A player's PMs as a conversation: several parts in one, questions, plans and requests."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from modbot.gamefile.settings import Rules
from modbot.host.moves.actions import take_from_team_post
from modbot.host.outgoing.role_pms import standing_orders
from modbot.store import Store
from parsers.posts import Post
from tests.host.harness import CAST

GRACE = Rules().grace


def standing(game, name):
    return standing_orders(game.state, game.state.seating.names.index(name))


def to_next_night(game, lynched):
    game.deadline()
    game.lynch(lynched)


# Every part of a message


def test_an_absence_and_two_nights_of_orders_are_all_dealt_with(night):
    reply = night.send("Cal", "I'm V/LA soon, so:\nN1: check Bob\nN2: check Dee")
    assert "Understood: CHECK Bob" in reply
    assert "Kept for night 2: CHECK Dee" in reply
    assert "V/LA" in reply


def test_an_order_an_absence_and_a_question_each_get_their_answer(night):
    reply = night.send("Cal", "Check Bob. I'm away until Friday. When is the deadline?")
    assert standing(night, "Cal") == ["CHECK Bob"]
    assert night.state.seats[2].away_until(night.clock.now())
    assert "its deadline is" in reply
    assert "rest of your message" not in reply


@pytest.mark.parametrize(
    ("text", "passed_on"),
    [
        ("I'm V/LA until Friday, can you extend the night?", True),
        ("Check Bob. Is Dee V/LA?", True),
        ("Can I go V/LA until Friday?", False),
        ("Mod: V/LA until Friday please, for a wedding", False),
    ],
)
def test_a_question_is_not_lost_in_a_sentence_about_an_absence(night, text, passed_on):
    night.send("Cal", text)
    assert (text in night.told("Mod")) == passed_on


def test_a_question_beside_a_confirmation_is_passed_on(harness):
    game = harness()
    game.poll(3)
    reply = game.send("Bob", "I confirm. Do we have daytalk?")
    assert game.state.seats[1].confirmed
    assert "passed your message to the moderator" in reply
    assert "Do we have daytalk?" in game.told("Mod")


def test_reasoning_is_not_passed_on_and_the_sender_is_told_so(night):
    assert "as comment" in night.send("Cal", "Check Bob. He has been far too smooth.")
    assert "smooth" not in night.told("Mod")


def test_the_subject_can_hold_the_order_but_not_that_of_a_reply(night):
    night.send("Ann", "(see subject)", subject="mini-1: Protect Cal")
    night.send("Ann", "hello again", subject="Re: Protect Eve")
    assert standing(night, "Ann") == ["PROTECT Cal"]


def test_a_nightkill_and_a_roleblock_in_slang_both_happen(harness):
    game = harness(deal=CAST | {"Dee": "Mafia Roleblocker"}).begin()
    game.lynch("Ivy")
    for name, text in {"Bob": "Nightkill Ann", "Dee": "RB Cal", "Cal": "Bob"}.items():
        game.send(name, text)
    game.deadline()
    assert "Ann" not in game.living
    assert "Bob is" not in game.told("Cal")


def test_the_first_format_gains_subjects_and_keeps_its_pms(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "store" / "format-1" / "modbot.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "modbot.db")) as old:
        texts = dict(old.execute("SELECT number, text FROM letters"))
    with closing(Store.create(tmp_path)) as store:
        assert texts
        assert {number: store.inbox.text(number) for number in texts} == texts


def test_one_of_two_orders_can_be_withdrawn(harness):
    game = harness(deal=CAST | {"Bob": "Mafia Roleblocker"}).begin()
    game.lynch("Ivy")
    game.send("Bob", "RB Cal and nightkill Ann")
    assert "only they can withdraw it" not in game.send("Bob", "cancel the block")
    assert standing(game, "Bob") == ["KILL Ann"]
    game.send("Dee", "kill Eve")
    game.send("Bob", "block Cal")
    assert "only they can withdraw it" in game.send("Bob", "call off the kill")


# Orders ahead of time


def test_an_order_sent_by_day_is_kept_shown_and_given_at_night(day):
    assert "Kept for night 1: CHECK Bob" in day.send("Cal", "check Bob")
    assert "Kept for night 1: CHECK Dee" in day.send("Cal", "switch to Dee")
    day.restart()
    assert "Kept for night 1: CHECK Dee" in day.send("Cal", "status")
    day.lynch("Ivy")
    assert standing(day, "Cal") == ["CHECK Dee"]
    assert "Understood: CHECK Dee" in day.inbox("Cal")[-1]
    assert "Kept for" not in day.send("Cal", "status")


def test_a_fallback_is_used_if_the_target_is_dead_and_otherwise_the_order_is_refused(day):
    day.send("Cal", "Check Ivy, or Bob if Ivy gets lynched")
    day.send("Ann", "protect Ivy")
    day.lynch("Ivy")
    assert (standing(day, "Cal"), standing(day, "Ann")) == (["CHECK Bob"], [])
    assert "Refused: PROTECT Ivy" in day.inbox("Ann")[-1]


def test_an_order_for_night_2_waits_for_night_2(night):
    night.send("Cal", "Check Bob tonight, then check Dee")
    assert standing(night, "Cal") == ["CHECK Bob"]
    to_next_night(night, "Hal")
    assert standing(night, "Cal") == ["CHECK Dee"]


@pytest.mark.parametrize("before", ["status", "check Dee"])
def test_last_nights_order_can_be_repeated(night, before):
    night.send("Cal", "check Bob")
    to_next_night(night, "Hal")
    night.send("Cal", before)
    night.send("Cal", "Same as last night")
    assert standing(night, "Cal") == ["CHECK Bob"]


def test_a_kept_order_can_be_cancelled_and_an_illegal_one_is_not_kept(day):
    day.send("Cal", "check Bob")
    assert "No order is kept" in day.send("Cal", "cancel my check")
    assert "Refused" in day.send("Cal", "N2: check myself")
    assert "Refused" in day.send("Eve", "check Bob")
    assert "Refused" in day.send("Cal", "N99: check Bob")
    day.lynch("Ivy")
    assert not day.state.engine.orders


def test_a_kept_order_is_given_again_after_an_undo(day):
    day.send("Cal", "check Bob")
    day.deadline()
    day.mod("undo")
    assert day.phase == "day 1"
    day.mod("resume")
    assert (day.phase, standing(day, "Cal")) == ("night 1", ["CHECK Bob"])


# Questions, and the grace at dawn


@pytest.mark.parametrize(("answer", "orders"), [("yes", ["CHECK Bob"]), ("Dee", ["CHECK Dee"])])
def test_yes_or_a_name_answers_a_question(night, answer, orders):
    assert "Do you mean CHECK Bob?" in night.send("Cal", "I'm leaning towards Bob")
    night.restart()
    night.send("Cal", answer)
    assert standing(night, "Cal") == orders
    night.deadline()
    assert night.phase == "day 2"


def test_no_closes_a_question(night):
    night.send("Cal", "maybe Bob")
    assert "no change" in night.send("Cal", "no")
    night.send("Cal", "yes")
    night.deadline()
    assert night.phase == "day 2"
    assert "Bob is" not in night.told("Cal")


def test_dawn_waits_the_whole_grace_for_an_answer_and_only_from_who_was_asked(night):
    night.send("Bob", "Ann or Eve, can't decide")
    deadline, posts = night.state.stage.deadline, night.posts()
    night.deadline()
    assert "Ann or Eve, can't decide" in night.inbox("Mod")[-1]
    assert "after the deadline" in night.send("Ann", "protect Eve")
    assert "Understood: KILL Eve" in night.send("Bob", "Eve")
    night.wait_until(deadline + GRACE - timedelta(minutes=1))
    assert (night.phase, night.posts()) == ("night 1", posts)
    night.wait(minutes=1)
    assert night.phase == "day 2"
    assert "Eve" not in night.living


def test_status_lists_an_open_question_and_the_rules_state_the_grace(night):
    night.send("Bob", "Nightkill Steve")
    assert "Bob has not answered my question" in night.mod("status")
    assert any("dawn comes up to 2 hours after" in post for post in night.posts())


def test_any_role_delays_dawn_alike(harness):
    def dawn(sender):
        game = harness().begin()
        game.lynch("Ivy")
        game.send(sender, "check Ivy")
        game.deadline()
        assert game.phase == "night 1"
        game.wait(seconds=GRACE.total_seconds())
        return game.state.stage.opened, game.posts()[2:]

    assert dawn("Cal") == dawn("Eve")


def test_dawn_can_wait_every_night(harness):
    game = harness(rules=Rules(grace_every_night=True)).begin()
    game.lynch("Ivy")
    game.deadline()
    assert game.phase == "night 1"
    game.wait(seconds=GRACE.total_seconds())
    assert game.phase == "day 2"


def test_the_moderator_can_answer_for_a_player_and_end_the_wait(night):
    night.send("Bob", "maybe Eve")
    night.deadline()
    night.mod("order Bob: kill Eve")
    night.mod("end")
    assert night.phase == "day 2"
    assert "Eve" not in night.living


# The rest of what players say


@pytest.mark.parametrize(
    "text", ["Confirming as Town Cop!", "Town Cop", "Got it, thanks", "/confrim"]
)
def test_a_role_is_confirmed_in_a_players_own_words(harness, text):
    game = harness()
    game.poll(3)
    game.send("Cal", text)
    assert game.state.seats[2].confirmed


def test_leaving_is_confirmed_and_the_seat_accepted_in_plain_words(harness):
    game = harness(replacements=("Ned",)).begin()
    assert "Reply yes to leave" in game.send("Eve", "Can you replace me please?")
    assert not game.state.seats[4].vacancy
    game.send("Eve", "Yes please")
    game.send("Ned", "Sure, I'll take it!")
    assert game.state.seats[4].name == "Ned"


def test_a_question_about_an_offered_seat_reaches_the_moderator(harness):
    game = harness(replacements=("Ned",)).begin()
    game.mod("replace Eve")
    assert "passed your message" in game.send("Ned", "Sure, how long is the thread?")
    assert game.state.seats[4].name == "Eve"
    assert "how long is the thread?" in game.told("Mod")


def test_a_yes_to_an_order_never_gives_up_the_seat(night):
    reply = night.send("Cal", "Maybe check Bob. I need to be replaced")
    assert "Reply REPLACE OUT to leave" in reply
    assert "Understood: CHECK Bob" in night.send("Cal", "yes")
    assert not night.state.seats[2].vacancy


def test_an_order_for_every_night_is_said_to_be_for_one(night):
    reply = night.send("Cal", "Check Bob every night")
    assert "Understood: CHECK Bob" in reply
    assert "an order is for one night" in reply


def test_only_the_next_pm_confirms_leaving(day):
    day.send("Eve", "I need to be replaced")
    day.send("Eve", "No, things have calmed down")
    day.send("Eve", "yes")
    assert not day.state.seats[4].vacancy


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what is the deadline?", "It is day 1, and its deadline is"),
        ("how long until deadline?", "its deadline is"),
        ("what have I got submitted?", "No order is kept"),
        ("resend my role PM", "Town Cop"),
        ("how many prods do I have?", "Prods: 0"),
        ("What's the vote count?", "Vote count"),
    ],
)
def test_the_bot_answers_what_it_knows(day, question, answer):
    assert answer in day.send("Cal", question)
    assert question not in day.told("Mod")


def test_a_dead_players_pm_reaches_the_moderator_and_changes_nothing(night):
    assert "out of this game" in night.send("Ivy", "kill Bob. May I spectate?")
    assert "May I spectate?" in night.told("Mod")
    assert not night.state.engine.orders


# Bold text in a private topic


@pytest.mark.parametrize(
    ("html", "orders", "replies"),
    [
        ("Agreed.<br><b>NK: Eve</b>", ["KILL Eve"], 1),
        ("<b>Kill: Eve</b><br><b>Performed by: Dee</b>", ["KILL Eve BY Dee"], 1),
        ("<b>Dee: kill Eve</b>", ["KILL Eve BY Dee"], 1),
        ("@mod <b>kill Eve</b> please", ["KILL Eve"], 1),
        ("<b>Kill: Steve</b>", [], 1),
        ("<b>Eve</b>", [], 0),
        ("<b>No.</b><br><b>Nothing</b>", [], 0),
        ("We should <b>not</b> kill Eve", [], 0),
        ("Should we <b>kill Eve</b>?", [], 0),
        ("<b>Protect Eve</b>", [], 0),
        ("kill Eve", [], 0),
    ],
)
def test_bold_in_a_private_topic_is_an_order_unless_it_is_emphasis(night, html, orders, replies):
    game, before = night.daemon.games["mini-1"], len(night.inbox("Bob"))
    bob = game.state.seats[1]
    post = Post("900", "Bob", html, time=night.clock.now(), author_id=bob.member.id)
    with game.log.transaction():
        take_from_team_post(game, bob, post)
    night.poll()
    assert (standing(night, "Bob"), len(night.inbox("Bob")) - before) == (orders, replies)
