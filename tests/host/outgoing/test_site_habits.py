"""Posts and PMs read as a MafiaScum moderator's do."""

import re

import pytest

from modbot.gamefile.settings import Rules
from modbot.host.state.references import without_reference
from modbot.render.colours import COLOURS
from tests.host.faulty_forum import Faults
from tests.host.harness import CAST, NAMES, plain

SITE_TAGS = frozenset({"b", "i", "color", "size", "quote", "url", "area", "spoiler", "countdown"})


def source(game, index=-1):
    return game.board.posts(game.thread)[index].text


def subjects(game, name):
    return [without_reference(message.subject) for message in game.board.received(name)]


def test_a_board_with_the_sites_tags_gets_areas_spoilers_and_a_countdown(harness):
    faults = Faults()
    faults.limits["tags"] = SITE_TAGS
    day = harness(forum=faults, timezone="America/New_York").begin()
    deadline = f"[countdown]{day.state.stage.deadline:%Y-%m-%d %H:%M:%S} 0.00[/countdown]"
    assert f"EST ({deadline})" in source(day)
    assert source(day, 1).startswith("[area=Rules]")
    assert "[spoiler=Sample role PMs]" in source(day, 1)
    day.count()
    assert source(day).startswith("[area=Vote Count 1.1]")
    assert deadline in source(day)


def test_a_board_without_them_is_shown_none(night):
    texts = [post.text for post in night.board.posts(night.thread)]
    texts += [message.text for message in night.board.received("Ann")]
    assert not re.search(r"\[/?(area|countdown|post)", "".join(texts))


def test_a_days_first_post_has_the_days_subject(night, monkeypatch):
    given = []
    reply = type(night.daemon.accounts["modbot on practice"].forum._forum).reply
    monkeypatch.setattr(
        "modbot.forums.practice.Practice.reply",
        lambda *arguments, **options: given.append(options) or reply(*arguments, **options),
    )
    night.deadline()
    assert [options["subject"] for options in given] == ["Mini 1 | Day 2"]


def test_a_flip_has_its_alignments_colour_and_no_role_pm_unless_asked(day):
    day.lynch("Bob")
    assert f"[color={COLOURS['mafia']}]Mafia Goon[/color]" in source(day)
    assert "Goal:" not in source(day)


def test_the_role_pm_in_a_flip_names_no_teammate(harness):
    day = harness(rules=Rules(flip_role_pm=True)).begin()
    day.lynch("Bob")
    sheet = re.search(r"\[spoiler=Role PM\](.*?)\[/spoiler\]", source(day), re.DOTALL)[1]
    assert plain(sheet) in day.inbox("Bob")[0]
    assert "Dee" not in sheet


@pytest.mark.parametrize("order", ["clean Ann", "tailor Ann as Mafia Framer"])
def test_a_hidden_flip_shows_neither_the_true_role_pm_nor_its_colour(harness, order):
    helper = "Mafia Janitor" if order.startswith("clean") else "Mafia Tailor"
    deal = dict.fromkeys(NAMES[:9], "Citizen") | {"Bob": "Mafia Godfather", "Cal": helper}
    game = harness(setup="random-any", deal=deal, rules=Rules(flip_role_pm=True)).begin()
    game.deadline()
    game.send("Bob", "kill Ann")
    game.send("Cal", order)
    game.deadline()
    assert "Ann died" in game.last_post()
    assert "Citizen" not in source(game)
    assert COLOURS["town"] not in source(game)


def test_the_opening_post_links_each_days_start_its_counts_and_the_flips(day):
    def last_link():
        return f"[url=practice://thread/{day.thread}#p{day.board.posts(day.thread)[-1].id}]"

    links = [f"{last_link()}Day 1"]
    day.count()
    links.append(f"{last_link()}1.1")
    day.lynch("Ivy")
    links.append(f"{last_link()}lynched on day 1")
    day.send("Bob", "kill Eve")
    day.deadline()
    links += [f"{last_link()}died on night 1", f"{last_link()}Day 2"]
    day.mod("modkill Fay")
    links.append(f"{last_link()}removed on day 2")
    assert [link for link in links if link not in source(day, 0)] == []


def test_subjects_say_what_a_pm_is_and_not_who_has_a_role(harness):
    game = harness(name="Mini 2401: Fog on the Moor").begin()
    game.deadline()
    for name, order in (("Cal", "check Bob"), ("Bob", "kill Eve"), ("Bob", "chat hello")):
        game.send(name, order)
    game.deadline()
    assert "Bob is" in game.inbox("Cal")[-1]
    for name in CAST:
        first, *later = subjects(game, name)
        assert (first, set(later)) == ("Mini 2401: your role", {"Mini 2401: from the moderator"})


@pytest.mark.parametrize(
    ("day_talk", "rule", "hours"),
    [(True, "by day and by night", "day and night"), (False, "at night only", "at night")],
)
def test_the_rules_and_the_role_pm_say_when_a_topic_is_open(harness, day_talk, rule, hours):
    options = {"day_talk": day_talk}
    game = harness(setup="normal", deal=CAST, options=options, private_section="90").begin()
    assert f"Teams may chat {rule}" in game.posts()[1]
    assert f"Private topic: Mafia, open {hours}" in game.told("Bob")
