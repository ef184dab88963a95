"""What goes wrong around a game shows in its status, is told once, and stops nothing else."""

import asyncio
import threading
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest

from modbot.daemon import service
from modbot.forums.practice import Practice
from modbot.forums.protocol import LockedOut, NeedsHumanError, Unreachable
from modbot.host.reports.status import summarise
from tests.daemon import fake_phpbb
from tests.daemon.fake_phpbb import FakePhpbb, quiet_requests
from tests.host.faulty_forum import Faults
from tests.host.harness import Harness, game_settings

SECOND = game_settings(id="mini-2", name="Mini 2")


def healthy(store, clock, game="mini-1"):
    return summarise(store, game, clock.now()).healthy


def test_a_quiet_poll_on_phpbb_costs_a_request_a_game_and_one_an_account():
    assert quiet_requests(games=4, accounts=2, polls=5) == {"thread": 20, "inbox": 10, "sweep": 4}


@pytest.mark.parametrize(
    ("page", "answer", "words"),
    [
        ("thread", fake_phpbb.new_theme, "theme"),
        ("thread", fake_phpbb.no_right, "not authorised"),
        ("thread", fake_phpbb.cut_off, "cut off"),
        ("inbox", fake_phpbb.no_right, "not authorised"),
        ("inbox", fake_phpbb.server_error, "HTTP 503"),
    ],
)
def test_a_boards_error_is_shown_and_told_once_and_then_over(page, answer, words):
    with closing(FakePhpbb()) as board:
        store = board.daemon.store
        board.run(3)
        board.spoil[page] = answer
        board.add("1", "Ann", "<strong>VOTE: Bob</strong>")
        board.run(22)
        assert not healthy(store, board.clock)
        assert words in summarise(store, "mini-1", board.clock.now()).waiting[0]
        board.spoil.clear()
        board.run(11)
        assert healthy(store, board.clock)
        assert board.daemon.games["mini-1"].state.public.tally.votes == {0: 1}
    assert [words in alarm for alarm in board.alarms] == [True]
    assert [reader for reader, text in board.sent if words in text] == ["Mod"]


def test_an_accounts_error_raises_one_alarm_for_all_its_games(harness):
    faults = Faults()
    harness = harness(game_settings(), SECOND, forum=faults).begin()
    faults.before["read_mail"] = [LockedOut("a captcha")]
    harness.wait(hours=1)
    assert [alarm.partition(" (")[0] for alarm in harness.alarms] == ["Mini 1, Mini 2: a captcha"]


def test_an_account_that_was_turned_away_is_not_tried_again_after_a_crash(harness):
    faults = Faults()
    faults.before["sign_in"] = [LockedOut("wrong password")]
    harness = harness(forum=faults)
    harness.wait(hours=1)
    harness.restart()
    harness.wait(hours=1)
    assert (faults.calls, len(harness.alarms)) == ([], 1)
    harness.store.lockouts.lift()
    harness.daemon.host(game_settings())
    assert harness.begin().phase == "day 1"


def test_a_fault_in_one_game_stops_no_other_and_its_words_stay_out_of_the_log(caplog):
    class Faulty(Practice):
        broken = None

        def read(self, thread, cursor):
            if thread == Faulty.broken:
                raise RuntimeError("".join(("Bob is a ", "Goon")))
            return super().read(thread, cursor)

    with closing(Harness(SECOND, game_settings(), forum=Faulty).begin()) as harness:
        Faulty.broken, harness.games = harness.thread, harness.games[::-1]
        harness.lynch("Ivy")
        assert harness.phase == "night 1"
        assert healthy(harness.store, harness.clock)
        assert not healthy(harness.store, harness.clock, "mini-2")
    assert caplog.text.count("mini-2: unexpected RuntimeError") == 1
    assert "Bob is a Goon" not in caplog.text + "".join(harness.alarms)


def test_a_pm_that_causes_a_bug_is_set_aside_and_the_next_is_read():
    class Poisoned(Practice):
        def read_mail(self, since):
            mail = super().read_mail(since)
            spoilt = [replace(m, subject=None) if "poison" in m.html else m for m in mail.messages]
            return replace(mail, messages=spoilt)

    with closing(Harness(game_settings(), forum=Poisoned).begin()) as harness:
        harness.lynch("Ivy")
        harness.board.message("Ann", "ModBot", "poison")
        assert "KILL Eve" in harness.send("Bob", "kill Eve")
        assert harness.told("Mod").count("a message by Ann") == 1


def test_losing_the_right_to_delete_messages_does_not_stop_the_reading_of_votes(harness):
    faults = Faults()
    harness = harness(forum=faults).begin()
    faults.before["acknowledge"] = [NeedsHumanError("cannot delete private messages")] * 9
    harness.send("Ann", "status")
    harness.vote("Bob", "Ann")
    assert harness.state.public.tally.votes == {0: 1}
    assert not healthy(harness.store, harness.clock)


def test_an_error_during_the_last_post_does_not_outlive_the_game(harness):
    faults = Faults()
    harness = harness(forum=faults).begin()
    faults.before["reply"] = [Unreachable("timed out")]
    harness.mod("winners Ann")
    assert not harness.daemon.finished
    harness.wait(minutes=5)
    assert harness.daemon.finished
    assert healthy(harness.store, harness.clock)


def test_a_blocked_account_stalls_no_other_and_in_the_end_is_left_to_the_watchdog(
    harness, monkeypatch
):
    release, said = threading.Event(), []

    class Slow(Practice):
        def sign_in(self):
            member = super().sign_in()
            assert member.name != "Slow" or release.wait(60)
            return member

    harness = harness(game_settings(id="mini-2", account="Slow"), game_settings(), forum=Slow)
    for name, value in {"TICK": 0.001, "WATCHDOG_SECONDS": 0.001, "notify": said.append}.items():
        monkeypatch.setattr(service, name, value)

    async def watch():
        running = asyncio.create_task((daemon := service.Service(harness.daemon)).run())
        while not harness.daemon.games["mini-1"].state.thread or said.count("WATCHDOG=1") < 3:
            await asyncio.sleep(0.001)
        assert not harness.daemon.games["mini-2"].state.creation
        monkeypatch.setattr(service, "MAX_CALL_SECONDS", 0)
        said.clear()
        for _ in range(5):
            await asyncio.sleep(0.002)
        daemon.stop()
        release.set()
        await running

    asyncio.run(asyncio.wait_for(watch(), 60))
    assert said == ["STOPPING=1"]


def test_a_full_disk_loses_nothing_and_the_game_goes_on_once_there_is_room(harness, tmp_path):
    harness = harness(data=tmp_path).begin()
    harness.vote("Ivy", "Ann", "Bob")
    harness.store.db.execute("PRAGMA max_page_count = 1")  # No more pages than it has now.
    for voter in ("Cal", "Dee", "Eve"):
        harness.say(voter, "Well. " * 5000 + "[b]LYNCH Ivy[/b]")
        harness.wait(minutes=15)
    assert (harness.phase, len(harness.state.public.tally.votes)) == ("day 1", 2)
    assert ["disk is full. Make room" in alarm for alarm in harness.alarms] == [True]
    harness.store.db.execute("PRAGMA max_page_count = 100000")
    harness.wait(minutes=15)
    assert (harness.phase, "Ivy" in harness.living) == ("night 1", False)
    assert sum("Final vote count" in post for post in harness.posts()) == 1
    assert healthy(harness.store, harness.clock)


def test_a_read_only_database_names_its_fix_and_the_game_then_goes_on(day):
    day.store.db.execute("PRAGMA query_only = ON")
    day.vote("Bob", "Ann")
    assert ["is read-only. Let the user" in alarm for alarm in day.alarms] == [True]
    day.store.db.execute("PRAGMA query_only = OFF")
    day.wait(minutes=15)
    assert day.state.public.tally.votes == {0: 1}


def test_a_failed_webhook_is_called_again_though_the_account_is_locked_out(harness, faults):
    class Failing(list):
        failures = 2

        def append(self, text):
            self.failures -= 1
            if self.failures >= 0:
                raise Unreachable("HTTP 503")
            super().append(text)

    faults.before["sign_in"] = [LockedOut("a captcha")]
    game = harness(forum=faults)
    game.alarms = Failing()
    game.restart()
    game.poll(3)
    assert game.alarms.failures == 1
    for _ in range(3):
        game.wait(minutes=15)
    assert [("a captcha" in text, "4 Jan 12:00" in text) for text in game.alarms] == [(True, True)]


@pytest.mark.parametrize("minutes", [45, -45])
def test_a_wrong_machine_clock_neither_ignores_new_pms_nor_takes_old_ones(harness, minutes):
    game = harness()
    game.board.message("Mod", "ModBot", "pause")
    game.clock.sleep(20 * 60)
    forum_clock = game.clock
    game.clock = SimpleNamespace(
        now=lambda: forum_clock.now() + timedelta(minutes=minutes), sleep=forum_clock.sleep
    )
    game.restart()
    assert game.begin().phase == "day 1"
