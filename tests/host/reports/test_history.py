"""The history names whoever did a thing, and not whoever holds their seat now."""

from modbot.host.reports.history import history
from tests.host.harness import CAST


def log(game):
    return [text for _, text in history(game.store, "mini-1", secrets=True)]


def test_a_recount_leaves_a_vote_under_its_author(day):
    [post] = day.vote("Eve", "Bob")
    day.mod("replace Bob with Ned\nvote Ann for Eve")
    assert {line for line in log(day) if "votes for Eve (" in line} == {
        f"Bob votes for Eve (post {post}).",
        "Ann votes for Eve (set by the moderator).",
    }


def test_an_unclear_vote_stays_its_authors(day):
    day.say("Bob", "[b]LYNCH Zzyzx[/b]")
    assert "Bob's vote is unclear" in day.mod("replace Bob with Ned\nstatus")


def test_the_last_post_names_those_who_played_each_phase(day):
    day.vote("Ivy", "Bob")
    day.mod("replace Bob with Ned")
    day.vote("Ivy", "Ann", "Cal", "Dee", "Eve")
    day.send("Cal", "check Dee")
    day.send("Ann", "protect Eve")
    day.mod("replace Ann with Olga")
    day.deadline()
    day.mod("replace Cal with Pat\nwinners Pat")
    story = day.last_post().partition("Day 1")[2]
    assert "Ivy (Bob, Ann, Cal, Dee, Eve) reached" in story
    assert "Ann sent: PROTECT Eve" in story
    assert "Cal is told" in story
    assert "Pat is told" not in story


def test_a_manual_games_draft_names_who_sent_each_message(harness):
    game = harness(setup="manual", players=tuple(CAST)).begin()
    game.mod("end")
    game.mod("approve")
    game.send("Ann", "I shield Eve")
    game.mod("replace Ann with Ned")
    game.deadline()
    assert "Ann sent:" in game.inbox("Mod")[-1]


def test_a_leavers_post_can_still_be_counted_and_stays_theirs(day):
    post = day.say("Cal", "I vote Eve, but forgot the bold")
    day.mod(f"replace Cal with Ned\nsettle {post} as Eve")
    assert day.state.public.tally.votes == {2: 4}
    assert f"Cal votes for Eve (post {post})." in log(day)


def test_an_order_is_under_whoever_planned_or_entered_it(day):
    day.send("Cal", "N1: check Bob")
    day.mod("replace Cal with Ned")
    day.lynch("Ivy")
    day.mod("order Ann: protect Eve")
    day.send("Ned", "check Bob")
    assert [line for line in log(day) if " orders " in line] == [
        "Cal orders CHECK Bob.",
        "The moderator (for Ann) orders PROTECT Eve.",
        "Ned orders CHECK Bob.",
    ]
