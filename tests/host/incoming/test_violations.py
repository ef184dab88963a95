"""Edits, deletions, images and posts out of turn are flagged."""

from dataclasses import replace

import pytest

from modbot.forums.practice import Practice
from modbot.gamefile.settings import Rules

IMAGE = "[img]https://example.org/cat.png[/img]"


def offences(harness):
    return [(entry.event.offence, entry.event.author) for entry in harness.state.violations]


class LikePhpBB(Practice):
    traits = replace(Practice.traits, staff_edit_silently=True)


def test_a_silent_edit_is_flagged_once_and_the_first_vote_stands(harness):
    day = harness(forum=LikePhpBB).begin()
    post = day.say("Ann", "[b]LYNCH Eve[/b]")
    day.board.edit("Ann", post, "[b]LYNCH Fay[/b]")
    day.poll(6)
    text = day.count()
    assert "Eve (1): Ann" in text
    assert "Ann's post changed after it was made, by its author or by a board moderator" in text
    assert day.told("Ann").count("your post changed") == 1
    evidence = day.told("Mod")
    assert evidence.index("LYNCH Eve") < evidence.index("LYNCH Fay")


def test_an_edit_far_back_is_found(day):
    post = day.say("Ann", "I am the Cop")
    for _ in range(300):
        day.board.post("Fay", day.thread, "filler")
    day.poll()
    day.board.edit("Ann", post, "I am the Doctor")
    day.poll(40)
    assert offences(day) == [("edit", "Ann")]


def test_an_edit_signed_by_staff_warns_nobody(day):
    post = day.say("Ann", "rude words")
    day.board.register("Admin", staff=True)
    day.board.edit("Admin", post, "(removed)", silent=False)
    day.poll(4)
    assert not offences(day)
    assert "edited by Admin" in day.told("Mod")


def test_a_second_edit_by_staff_warns_nobody(day):
    post = day.say("Ann", "rude words")
    day.board.register("Admin", staff=True)
    for text in ("(removed)", "(removed by the staff)"):
        day.board.edit("Admin", post, text, silent=False)
        day.wait(hours=1)
    assert (offences(day), day.told("Mod").count("edited by Admin")) == ([], 2)


def test_a_deleted_post_is_flagged_and_its_vote_stands(day):
    post = day.say("Ann", "[b]LYNCH Eve[/b]")
    day.board.delete("Ann", post)
    day.poll(4)
    assert offences(day) == [("deletion", "Ann")]
    assert "Eve (1): Ann" in day.count()


@pytest.mark.parametrize(
    ("text", "flagged"), [(IMAGE, True), (f"[quote]{IMAGE}[/quote]no", False), ("ha :) 🙂", False)]
)
def test_only_ones_own_images_are_flagged(day, text, flagged):
    day.say("Ann", text)
    assert offences(day) == [("media", "Ann")] * flagged


def test_the_dead_and_outsiders_are_flagged_and_staff_are_not(night):
    night.deadline()
    night.board.register("Admin", staff=True)
    for name in ("Ivy", "Ned", "Mod", "Admin"):
        night.say(name, "[b]LYNCH Bob[/b]")
    assert offences(night) == [("dead", "Ivy"), ("outsider", "Ned")]
    assert not night.state.public.tally.votes


def test_a_night_post_is_flagged_if_the_thread_was_left_open(night):
    night.daemon.accounts[night.games[0].login].forum.set_locked(night.thread, False)
    night.say("Ann", "psst")
    assert offences(night) == [("night", "Ann")]


def test_house_rules_can_allow_it_all(harness):
    allowed = ("edits", "media", "night_posts", "dead_posts", "outsider_posts")
    day = harness(rules=Rules(**{f"allow_{what}": True for what in allowed})).begin()
    day.board.edit("Ann", day.say("Ann", IMAGE), "other words")
    day.lynch("Ivy")
    day.wait(hours=1)
    for name in ("Ivy", "Ned", "Ann"):
        day.say(name, "good night")
    assert not offences(day)


def test_a_repeat_offender_is_proposed_for_a_modkill_and_never_killed(day):
    for _ in range(3):
        day.say("Ann", IMAGE)
    assert "modkill Ann" in day.told("Mod")
    assert "Ann" in day.living


def test_a_post_past_the_limits_is_set_aside_and_the_count_goes_on(harness, monkeypatch):
    day = harness().begin()
    monkeypatch.setattr("parsers.markup.MAX_DEPTH", 20)
    day.board.post("Ann", day.thread, "[quote]" * 30 + "x" + "[/quote]" * 30 + "[b]LYNCH Bob[/b]")
    day.vote("Eve", "Cal")
    assert "I could not read a post by Ann" in day.told("Mod")
    assert "Eve (1): Cal" in day.count()
