"""A game file that changes in mid-game takes effect, and blames nobody for the time before."""

from datetime import timedelta

import pytest

from modbot.errors import InputError
from modbot.gamefile.settings import Activity, Rules


def test_the_lock_follows_allow_night_posts_at_once(night):
    night.reload(rules=Rules(allow_night_posts=True))
    assert not night.locked
    night.board.post("Ann", night.thread, "Good evening")
    night.reload(rules=Rules())
    assert night.locked
    assert not night.state.violations


def test_an_image_from_before_the_ban_is_not_flagged(harness):
    day = harness(rules=Rules(allow_media=True)).begin()
    image = "[img]https://example.org/a.png[/img]"
    day.board.post("Ann", day.thread, image)
    day.reload(rules=Rules())
    day.wait(minutes=5)
    day.say("Bob", image)
    assert [entry.event.author for entry in day.state.violations] == ["Bob"]


@pytest.mark.parametrize(
    ("rules", "vote"),
    [
        (Rules(word="eliminate", vote_style="strict"), "[b]ELIMINATE Bob[/b]"),
        (Rules(vote_style="relaxed"), "[b]vote bob[/b]"),
    ],
)
def test_a_vote_from_before_a_stricter_rule_counts(harness, rules, vote):
    day = harness(rules=rules).begin()
    day.board.post("Ann", day.thread, vote)
    day.clock.sleep(5)
    day.reload(rules=Rules(vote_style="strict"))
    day.say("Cal", vote)
    assert day.state.public.tally.votes == {0: 1}


def test_without_thread_per_phase_the_game_goes_back_to_its_first_thread(day):
    first = day.thread
    day.reload(thread_per_phase=True)
    day.lynch("Ivy")
    night, title = day.thread, day.board.title(first)
    day.reload(thread_per_phase=False)
    assert (day.thread, day.board.title(first)) == (night, title)
    day.deadline()
    day.restart()
    assert (day.thread, day.locked, day.board.is_locked(night)) == (first, False, True)
    assert "Day 2" in day.board.title(first)
    assert "goes on in an earlier thread" in day.board.posts(night)[-1].text
    day.lynch("Hal")
    assert day.phase == "night 2"


def test_a_stricter_rule_on_missed_orders_starts_with_the_next_night(night):
    night.reload(rules=Rules(missed_order="replace"))
    night.deadline()
    assert not [player.name for player in night.state.seats if player.warnings or player.vacancy]


def test_silence_counts_from_a_change_to_the_time_allowed(harness):
    day = harness(rules=Rules(day=timedelta(days=9))).begin()
    day.wait(days=4)
    day.reload(activity=Activity())
    assert not [player.name for player in day.state.seats if player.chased]
    day.wait(hours=37)
    assert {player.chased for player in day.state.seats} == {1}


def test_the_queue_follows_the_list_of_replacements(day):
    for listed in (("Ned", "Olga"), ("Olga",), ("Olga", "Ned")):
        day.reload(replacements=listed)
        assert tuple(member.name for member in day.state.seating.queue.values()) == listed


def test_a_teams_new_thread_waits_for_its_readers(night):
    old, new = (night.board.start_thread("Mod", "Mafia", "Mafia only") for _ in range(2))
    night.reload(team_threads={"Mafia": old})
    night.mod("readers Mafia")
    night.reload(team_threads={"Mafia": new})
    assert [night.board.is_locked(thread) for thread in (old, new)] == [True, True]
    assert "until you confirm its readers" in night.inbox("Mod")[-1]
    night.mod("readers Mafia")
    assert [night.board.is_locked(thread) for thread in (old, new)] == [True, False]


def test_a_mistyped_moderator_is_reported(day):
    day.reload(moderators=("Mod", "Olgaa"))
    assert "names Olgaa, but I cannot find" in day.told("Mod")


def test_a_closed_game_cannot_be_opened_by_a_slip(harness):
    day = harness(closed=True).begin()
    with pytest.raises(InputError, match="needs closed = true"):
        day.reload(closed=False)
