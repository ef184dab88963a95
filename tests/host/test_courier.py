from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modbot.forums.protocol import NeedsHumanError, RejectedError, Unreachable
from modbot.gamefile.settings import Activity
from modbot.host.messenger import split
from tests.host.faulty_forum import Faults
from tests.host.harness import CAST


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def day(harness, faults):
    day = harness(forum=faults).begin()
    faults.clock = day.clock
    return day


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
    assert not any(post.startswith("Vote count") for post in day.posts())


def test_a_result_goes_to_whoever_holds_the_seat_by_then(night, faults):
    night.send("Cal", "check Bob")
    faults.refuses["Cal"] = RejectedError("messages are switched off")
    before = len(night.posts())
    night.deadline()
    assert len(night.posts()) == before + 1
    assert "Stuck: a private message to Cal" in night.told("Mod")
    night.mod("replace Cal with Ned")
    night.mod("retry all")
    assert "Bob is Scum" in night.told("Ned")
    assert "Bob is Scum" not in night.told("Cal")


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


def test_a_day_kept_locked_gets_its_time_back(night, faults):
    night.wait(hours=23)
    faults.after["reply"] = [Unreachable("timed out")]
    night.deadline()
    night.clock.sleep(10 * 3600)
    night.poll(3)
    assert not night.locked
    assert night.state.stage.deadline - night.clock.now() > timedelta(hours=47, minutes=58)


def test_long_texts_are_split_and_nothing_is_lost(harness):
    whole, cut = harness().begin(), harness(forum=Faults(longest_text=2000)).begin()
    assert max(len(post.text) for post in cut.board.posts(cut.thread)) <= 2000
    letters = ["".join(filter(str.isalpha, "".join(game.posts()))) for game in (whole, cut)]
    assert letters[0] == letters[1]


@given(st.text(" \n\\ab", max_size=300), st.integers(10, 50))
def test_splitting_keeps_every_word_within_the_limit(text, limit):
    parts = split(text, limit)
    assert all(len(part) <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_where_consent_is_needed_roles_wait_for_it(harness):
    game = harness(forum=Faults(needs_consent=True))
    game.poll(3)
    assert not any(game.inbox(name) for name in CAST)
    assert "Town Doctor" in game.send("Ann", "hello")
    assert "hello" not in game.told("Mod")


class TestAbsences:
    def test_a_hammer_that_fell_meanwhile_is_found(self, day):
        day.clock.sleep(3600)
        for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
            day.board.post(voter, day.thread, "[b]LYNCH Bob[/b]")
        for voter in ("Ann", "Cal", "Eve", "Fay", "Gus"):
            day.board.post(voter, day.thread, "[b]LYNCH Dee[/b]")
        day.clock.sleep(5 * 86400)
        day.restart()
        day.poll()
        assert ("Bob" in day.living, "Dee" in day.living, day.phase) == (False, True, "night 1")
        assert day.state.stage.deadline - day.clock.now() > timedelta(hours=23)

    def test_nobody_is_prodded_for_the_bots_absence(self, harness):
        day = harness(activity=Activity(prod_after=timedelta(hours=10))).begin()
        day.clock.sleep(30 * 3600)
        day.poll()
        day.wait(hours=8)
        assert "Prod:" not in day.told("Ann")
        day.wait(hours=4)
        assert "Prod:" in day.told("Ann")

    def test_nobody_is_charged_a_missed_order_for_it(self, night):
        night.clock.sleep(30 * 3600)
        night.poll()
        assert night.phase == "day 2"
        assert "Replacement warning" not in night.told("Ann")

    @pytest.mark.parametrize(("starts", "extended"), [(46, True), (2, False)])
    def test_an_outage_near_the_deadline_extends_the_phase(self, day, faults, starts, extended):
        day.wait(hours=starts)
        deadline, faults.down = day.state.stage.deadline, True
        for _ in range(4):
            day.wait(hours=1)
        faults.down = False
        day.wait(minutes=11)
        hours = round((day.state.stage.deadline - deadline) / timedelta(hours=1))
        assert (day.phase, hours in (3, 4)) == ("day 1", extended)
        assert day.told("Mod").count("Trouble") == 1


class TestQueuedPosts:
    def test_a_vote_approved_late_counts_from_its_own_place(self, day, faults):
        post = day.board.post("Ann", day.thread, "[b]LYNCH Eve[/b]")
        faults.queued.add(post)
        day.poll()
        day.vote("Eve", "Bob")
        faults.queued.clear()
        assert "Eve (2): Ann, Bob" in day.count()

    def test_a_days_end_waits_for_a_queued_vote_that_could_change_it(self, day, faults):
        day.vote("Eve", "Bob", "Cal", "Dee", "Fay")
        faults.queued.add(day.board.post("Ann", day.thread, "[b]LYNCH Eve[/b]"))
        day.wait(days=3)
        assert (day.phase, day.locked) == ("day 1", True)
        assert "in the board's queue" in day.told("Mod")
        faults.queued.clear()
        day.poll()
        assert "Eve" not in day.living


def test_a_message_edited_after_the_deadline_is_late(harness):
    class Editing(Faults):
        def __call__(self, board, account):
            forum = super().__call__(board, account)
            read = forum.read_mail

            def read_mail(since):
                mail = read(since)
                marked = [replace(m, edited="Eve" in m.html) for m in mail.messages]
                return replace(mail, messages=marked)

            forum.read_mail = read_mail
            return forum

    night = harness(forum=Editing()).begin()
    night.lynch("Ivy")
    night.board.message("Bob", "ModBot", "kill Eve")
    night.clock.sleep(25 * 3600)
    night.poll()
    assert "Eve" in night.living


def test_a_day_does_not_run_while_it_cannot_be_unlocked(night, faults):
    night.wait(hours=23)
    faults.after["reply"] = [Unreachable("timed out")]
    night.deadline()
    faults.before["set_locked"] = [NeedsHumanError("no right")] * 20
    night.wait(hours=70)
    assert (night.phase, night.locked) == ("day 2", True)
    faults.before.clear()
    night.wait(minutes=11)
    assert night.state.stage.deadline - night.clock.now() > timedelta(hours=47)


def test_status_does_not_say_who_could_not_be_written_to(night, faults, caplog):
    faults.refuses["Cal"] = RejectedError("Cal does not accept messages")
    night.send("Cal", "check Bob")
    reply = night.mod("status")
    assert "Stuck: a private message" in reply
    assert "Cal" not in reply + caplog.text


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
