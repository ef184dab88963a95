"""What goes wrong around a game shows in its status, is told once, and stops nothing else."""

import asyncio
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from modbot.daemon import service
from modbot.forums.practice import Practice
from modbot.forums.protocol import LockedOut, NeedsHumanError, Unreachable
from modbot.host.reports.status import summarise
from tests.daemon import quiet_board
from tests.daemon.quiet_board import QuietBoard, quiet_requests
from tests.host.fickle import Weather
from tests.host.table import Club, game_settings

SECOND = game_settings(id="mini-2", name="Mini 2")


def healthy(store, clock, game="mini-1"):
    return summarise(store, game, clock.now()).healthy


def test_a_quiet_poll_on_phpbb_costs_a_request_a_game_and_one_an_account():
    assert quiet_requests(games=4, accounts=2, polls=5) == {"thread": 20, "inbox": 10, "sweep": 4}


@pytest.mark.parametrize(
    ("page", "answer", "words"),
    [
        ("thread", quiet_board.new_theme, "theme"),
        ("thread", quiet_board.no_right, "not authorised"),
        ("thread", quiet_board.cut_off, "cut off"),
        ("inbox", quiet_board.no_right, "not authorised"),
        ("inbox", quiet_board.server_error, "HTTP 503"),
    ],
)
def test_a_boards_trouble_is_shown_and_told_once_and_then_over(page, answer, words):
    with closing(QuietBoard()) as board:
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


def test_an_accounts_trouble_raises_one_alarm_for_all_its_games(club):
    weather = Weather()
    club = club(game_settings(), SECOND, forum=weather).begin()
    weather.before["read_mail"] = [LockedOut("a captcha")]
    club.wait(hours=1)
    assert [alarm.partition(" (")[0] for alarm in club.alarms] == ["Mini 1, Mini 2: a captcha"]


def test_an_account_that_was_turned_away_is_not_tried_again_after_a_crash(club):
    weather = Weather()
    weather.before["sign_in"] = [LockedOut("wrong password")]
    club = club(forum=weather)
    club.wait(hours=1)
    club.restart()
    club.wait(hours=1)
    assert (weather.calls, len(club.alarms)) == ([], 1)
    club.store.lockouts.lift()
    club.daemon.host(game_settings())
    assert club.begin().phase == "day 1"


def test_a_fault_in_one_game_stops_no_other_and_its_words_stay_out_of_the_log(caplog):
    class Faulty(Practice):
        broken = None

        def read(self, thread, cursor):
            if thread == Faulty.broken:
                raise RuntimeError("".join(("Bob is a ", "Goon")))
            return super().read(thread, cursor)

    with closing(Club(SECOND, game_settings(), forum=Faulty).begin()) as club:
        Faulty.broken, club.games = club.thread, club.games[::-1]
        club.lynch("Ivy")
        assert club.phase == "night 1"
        assert healthy(club.store, club.clock)
        assert not healthy(club.store, club.clock, "mini-2")
    assert caplog.text.count("mini-2: unexpected RuntimeError") == 1
    assert "Bob is a Goon" not in caplog.text + "".join(club.alarms)


def test_a_poisonous_message_is_set_aside_and_the_next_is_read():
    class Poisoned(Practice):
        def read_mail(self, since):
            mail = super().read_mail(since)
            spoilt = [replace(m, subject=None) if "poison" in m.html else m for m in mail.messages]
            return replace(mail, messages=spoilt)

    with closing(Club(game_settings(), forum=Poisoned).begin()) as club:
        club.lynch("Ivy")
        club.board.message("Ann", "ModBot", "poison")
        assert "KILL Eve" in club.send("Bob", "kill Eve")
        assert club.told("Mod").count("a message by Ann") == 1


def test_losing_the_right_to_delete_messages_does_not_stop_the_reading_of_votes(club):
    weather = Weather()
    club = club(forum=weather).begin()
    weather.before["acknowledge"] = [NeedsHumanError("cannot delete private messages")] * 9
    club.send("Ann", "status")
    club.vote("Bob", "Ann")
    assert club.state.public.tally.votes == {0: 1}
    assert not healthy(club.store, club.clock)


def test_a_trouble_during_the_last_post_does_not_outlive_the_game(club):
    weather = Weather()
    club = club(forum=weather).begin()
    weather.before["reply"] = [Unreachable("timed out")]
    club.mod("winners Ann")
    assert not club.daemon.finished
    club.wait(minutes=5)
    assert club.daemon.finished
    assert healthy(club.store, club.clock)


def test_a_blocked_account_stalls_no_other_and_in_the_end_is_left_to_the_watchdog(
    club, monkeypatch
):
    release, said = threading.Event(), []

    class Slow(Practice):
        def sign_in(self):
            member = super().sign_in()
            assert member.name != "Slow" or release.wait(60)
            return member

    club = club(game_settings(id="mini-2", account="Slow"), game_settings(), forum=Slow)
    for name, value in {"TICK": 0.001, "WATCHDOG_SECONDS": 0.001, "notify": said.append}.items():
        monkeypatch.setattr(service, name, value)

    async def watch():
        running = asyncio.create_task((daemon := service.Service(club.daemon)).run())
        while not club.daemon.games["mini-1"].state.thread or said.count("WATCHDOG=1") < 3:
            await asyncio.sleep(0.001)
        assert not club.daemon.games["mini-2"].state.creation
        monkeypatch.setattr(service, "MAX_CALL_SECONDS", 0)
        said.clear()
        for _ in range(5):
            await asyncio.sleep(0.002)
        daemon.stop()
        release.set()
        await running

    asyncio.run(asyncio.wait_for(watch(), 60))
    assert said == ["STOPPING=1"]


def test_a_full_disk_loses_nothing_and_the_game_goes_on_once_there_is_room(club, tmp_path):
    club = club(data=tmp_path).begin()
    club.vote("Ivy", "Ann", "Bob")
    club.store.db.execute("PRAGMA max_page_count = 1")  # No more pages than it has now.
    for voter in ("Cal", "Dee", "Eve"):
        club.say(voter, "Well. " * 5000 + "[b]LYNCH Ivy[/b]")
        club.wait(minutes=15)
    assert (club.phase, len(club.state.public.tally.votes)) == ("day 1", 2)
    assert ["disk is full" in alarm for alarm in club.alarms] == [True]
    club.store.db.execute("PRAGMA max_page_count = 100000")
    club.wait(minutes=15)
    assert (club.phase, "Ivy" in club.living) == ("night 1", False)
    assert sum("Final vote count" in post for post in club.posts()) == 1
    assert healthy(club.store, club.clock)
