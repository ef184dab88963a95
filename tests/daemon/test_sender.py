"""The outbox is sent in order and once, whatever the forum does."""

from datetime import timedelta

import pytest

from modbot.forums.protocol import NeedsHumanError, NotSentError, Unreachable


def writes(faults):
    return [call for call in faults.calls if call[0] in ("reply", "send", "set_locked", "edit")]


def test_dawn_is_up_unlocked_and_retitled_before_any_message(night, faults):
    night.send("Cal", "check Bob")
    night.wait(hours=23)
    faults.calls.clear()
    night.deadline()
    kinds = [call[0] for call in writes(faults)]
    assert kinds[:4] == ["set_locked", "reply", "set_locked", "edit"]
    assert set(kinds[4:]) == {"send"}


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_post_lands_once_whatever_became_of_the_first_try(day, faults, when):
    getattr(faults, when)["reply"] = [Unreachable("timed out")]
    day.lynch("Bob")
    day.restart()
    day.wait(minutes=5)
    assert sum("Final vote count" in post for post in day.posts()) == 1
    assert day.state.stage.opened
    assert not day.state.unknown_posts


def test_the_flood_interval_delays_and_loses_nothing_and_a_lock_does_not_wait(day, faults):
    faults.flood = 15
    day.say("Ann", "[b]VOTECOUNT[/b]")
    day.lynch("Bob")
    assert day.locked
    assert "Final" not in day.last_post()
    day.wait(seconds=20)
    assert "Final" in day.last_post()


def test_a_hammers_post_goes_first_and_a_stale_count_is_dropped(day, faults):
    faults.flood = 60
    day.send("Ann", "status")
    day.board.message("Eve", "ModBot", "status")
    day.say("Ann", "[b]VOTECOUNT[/b]")
    day.lynch("Bob")
    faults.calls.clear()
    for _ in range(4):
        day.wait(minutes=1)
    assert "Final vote count" in writes(faults)[0][2]
    assert not any(post.startswith("Vote Count") for post in day.posts())


def test_a_lost_right_holds_back_the_phase_and_tells_the_moderator_once(day, faults):
    faults.before["set_locked"] = [NeedsHumanError("the bot may not lock this topic")] * 3
    day.lynch("Bob")
    day.wait(minutes=15)
    assert "Final" not in day.last_post()
    for _ in range(3):
        day.wait(minutes=15)
    assert "Final" in day.last_post()
    assert day.told("Mod").count("may not lock") == len(day.alarms) == 1


def test_a_stuck_item_can_be_dropped_but_not_a_phases_post(day, faults):
    faults.before["set_locked"] = [NeedsHumanError("no right")]
    faults.before["reply"] = [NeedsHumanError("the post was queued")]
    day.lynch("Bob")

    def stuck():
        return next(p.number for p in day.store.outbox.unsent("mini-1") if p.stuck)

    assert "Dropped" in day.mod(f"drop {stuck()}")
    assert "cannot go on without" in day.mod(f"drop {stuck()}")
    day.mod(f"retry {stuck()}")
    assert "Final" in day.last_post()


def test_a_game_is_not_finished_while_a_message_is_in_flight(day, faults):
    faults.before["send"] = [Unreachable("timed out")]
    day.board.message("Ann", "ModBot", "status")
    day.store.mod_commands.add("mini-1", "winners Ann")
    day.poll(1)
    day.restart()
    day.store.games.polled("mini-1", day.clock.now())
    assert (day.state.over, day.daemon.finished) == (True, False)
    day.wait(minutes=1)
    assert ("Prods: 0" in day.told("Ann"), day.daemon.finished) == (True, True)


def test_a_stuck_last_post_can_be_retried_by_message(day, faults):
    faults.before["reply"] = [NeedsHumanError("the post was queued")]
    day.mod("winners Ann")
    day.mod("retry all")
    assert "Game over" in day.last_post()


def test_a_pm_is_not_joined_to_one_that_may_have_been_sent(night, faults):
    faults.after["send"] = [Unreachable("timed out")]
    night.send("Ann", "protect Cal")
    night.send("Ann", "protect Eve")
    night.wait(minutes=1)
    receipts = [night.told("Ann").count(f"Understood: PROTECT {name}") for name in ("Cal", "Eve")]
    assert receipts == [1, 1]


def test_a_post_that_is_slow_to_appear_is_not_repeated_after_a_quick_restart(day, faults):
    appears = day.clock.now() + timedelta(seconds=8)
    faults.after["reply"] = [Unreachable("timed out")]
    faults.alter["find_reply"] = lambda found: found if day.clock.now() >= appears else None
    day.mod("announce Hello")
    day.restart()
    day.poll()
    day.wait(minutes=1)
    assert sum("Hello" in post for post in day.posts()) == 1


def test_a_post_that_may_be_in_the_boards_queue_is_not_repeated_unasked(day, faults):
    faults.before["reply"] = [NeedsHumanError("the post awaits approval")]
    day.mod("announce Hello")
    day.wait(hours=1)
    assert "Hello" not in day.last_post()


def test_a_dropped_post_that_is_approved_later_is_known_as_the_bots_own(day, faults):
    faults.after["reply"] = [NeedsHumanError("the post awaits approval")]
    day.board.post("Ann", day.thread, "[b]VOTECOUNT[/b]")
    day.poll(1)
    faults.queued.add(day.board.posts(day.thread)[-1].id)
    (stuck,) = (row for row in day.store.outbox.unsent("mini-1") if row.stuck)
    assert "Dropped" in day.mod(f"drop {stuck.number}")
    faults.queued.clear()
    day.poll()
    assert not day.state.unknown_posts


def test_a_challenge_at_the_hammer_is_tried_again_unasked(day, faults):
    faults.before["reply"] = [NotSentError("a CDN asks for proof of a person")]
    day.lynch("Ivy")
    day.wait(minutes=1)
    assert sum("Night 1" in post for post in day.posts()[1:]) == 1
    assert (day.alarms, "Stuck" in day.told("Mod")) == ([], False)


def test_a_lasting_challenge_is_reported_and_play_resumes_once_it_ends(day, faults):
    faults.before["reply"] = [NotSentError("a CDN asks for proof of a person")] * 11
    day.lynch("Ivy")
    for _ in range(8):
        day.wait(minutes=11)
    assert day.told("Mod").count("keeps trying by itself") == 1
    day.restart()
    for _ in range(12):
        day.wait(minutes=11)
    assert sum("Night 1" in post for post in day.posts()[1:]) == 1
