import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from modbot.clock import FastClock
from modbot.errors import ModbotError
from modbot.forums.practice import Board, Practice
from modbot.forums.protocol import Member, NeedsHumanError, RejectedError

START = datetime(2027, 1, 1, tzinfo=UTC)


@pytest.fixture
def board():
    with closing(Board(None, FastClock(START))) as board:
        board.register("Ann")
        board.register("Bob")
        yield board


@pytest.fixture
def bot(board):
    return Practice(board, "ModBot")


@pytest.fixture
def thread(bot):
    return bot.start_thread("games", "A game", "Welcome. ref-1").thread


def test_a_member_registers_once_in_any_case(board, bot):
    assert board.register("ANN") == bot.find_member("ann") == Member("1", "Ann")
    assert bot.find_member("Cy") is None


def test_a_post_keeps_its_source_and_the_clocks_time(board, bot, thread):
    cursor = bot.read(thread, None).cursor
    board.clock.sleep(60)
    post = board.post("ann", thread, "[b]hi[/b]")
    [shown] = board.posts(thread, after=cursor)
    [read] = bot.read(thread, cursor).posts
    assert (shown.id, shown.author, shown.text) == (post, "Ann", "[b]hi[/b]")
    assert (read.author_id, read.html) == ("1", '<strong class="text-strong">hi</strong>')
    assert shown.time == read.time == START + timedelta(minutes=1)


def test_only_staff_post_in_a_locked_thread(board, bot, thread):
    bot.set_locked(thread, True)
    with pytest.raises(NeedsHumanError, match="locked"):
        board.post("Ann", thread, "hi")
    bot.reply(thread, "Night.")
    assert [post.author for post in board.posts(thread)] == ["ModBot", "ModBot"]
    assert bot.read(thread, None).locked


def test_an_edit_is_silent_only_on_the_last_post_unless_told(board, bot, thread):
    posts = [board.post("Ann", thread, "old") for _ in range(3)]
    board.edit("Ann", posts[0], "new")
    board.edit("Ann", posts[1], "new", silent=True)
    board.edit("Ann", posts[2], "new")
    seen = [(post.html, post.edited, post.editor) for post in bot.reread(thread, posts).posts]
    assert seen == [("new", True, "Ann"), ("new", False, None), ("new", False, None)]


def test_a_deletion_says_whose_it_was(board, bot, thread):
    board.register("Zelda", staff=True)
    first, second = board.post("Ann", thread, "one"), board.post("Ann", thread, "two")
    with pytest.raises(NeedsHumanError, match="somebody else's"):
        board.delete("Bob", first)
    board.delete("Ann", first)
    board.delete("Zelda", second)
    assert bot.reread(thread, [first, second, "999"]).gone == {first: "author", second: "staff"}
    assert len(board.posts(thread)) == len(bot.read(thread, None).posts) == 1


def test_only_the_opening_post_retitles(board, bot, thread):
    bot.edit(thread, bot.reply(thread, "count").post, "count", title="Wrong")
    assert board.title(thread) == "A game"
    bot.edit(thread, board.posts(thread)[0].id, "Welcome.", title="Day 1")
    assert [each.title for each in board.threads()] == ["Day 1"]


def test_mail_waits_until_acknowledged_and_old_mail_is_left(board, bot):
    board.message("Ann", "ModBot", "old")
    board.clock.sleep(1)
    since = board.clock.now()
    board.message("Ann", "Bob", "not for the bot")
    new = board.message("Bob", "modbot", "a < b", "Re: role")
    [message] = bot.read_mail(since).messages
    assert (message.id, message.sender.name, message.html) == (new, "Bob", "a &lt; b")
    bot.acknowledge([new])
    assert [message.html for message in bot.read_mail(START).messages] == ["old"]


def test_the_bot_finds_its_own_sends_and_nobody_elses(board, bot, thread):
    reply = bot.reply(thread, "count ref-2")
    board.post("Ann", thread, "ref-2 ref-3")
    bot.send(bot.find_member("Ann"), "Role ref-4", "Doctor")
    board.message("Ann", "Bob", "hi", "ref-5")
    assert bot.find_thread("games", "ref-1").thread == thread
    assert bot.find_thread("games", "ref-2") is bot.find_thread("other", "ref-1") is None
    assert bot.find_reply(thread, "ref-2", START) == reply
    assert bot.find_reply(thread, "ref-2", START + timedelta(seconds=1)) is None
    assert bot.find_reply(thread, "ref-3", START) is None
    assert (bot.was_sent("ref-4"), bot.was_sent("ref-5")) == (True, False)
    [role] = board.received("Ann")
    assert (role.sender, role.subject, role.text) == ("ModBot", "Role ref-4", "Doctor")
    assert board.received("Ann", after=role.id) == []


@pytest.mark.parametrize("text", [" ", "x" * 60_001], ids=["empty", "long"])
def test_a_refused_opening_post_leaves_no_thread(board, bot, text):
    with pytest.raises(RejectedError):
        bot.start_thread("games", "A game", text)
    assert board.threads() == []


def test_examining_finds_a_missing_thread_and_player(bot):
    problems = [f.subject for f in bot.examine(None, "7", ["Ann", "Cy"]) if f.verdict == "problem"]
    assert problems == ["thread", "Cy"]


def test_a_quiet_poll_costs_the_same_however_long_the_game(board, bot, thread):
    def steps():
        counted = []
        cursor = bot.read(thread, None).cursor
        with board.transaction() as db:
            db.conn.set_progress_handler(lambda: counted.append(1), 1)
            bot.read(thread, cursor)
            bot.reread(thread, [cursor])
            bot.read_mail(START)
            db.conn.set_progress_handler(None, 1)
        return len(counted)

    short = steps()
    for _ in range(300):
        board.post("Ann", thread, "hi")
        bot.acknowledge([board.message("Ann", "ModBot", "hi")])
    assert steps() < short * 1.5


POSTER = """
import pathlib, sys
from modbot.clock import WallClock
from modbot.forums.practice import Board
board = Board(pathlib.Path(sys.argv[1]), WallClock())
for _ in range(100):
    board.post("Ann", "1", "from another process")
"""


def test_threads_and_processes_share_one_file(tmp_path):
    path = tmp_path / "practice.db"
    with closing(Board(path, FastClock(START))) as board:
        board.register("Ann")
        thread = board.start_thread("Ann", "A game", "Welcome.")
        with subprocess.Popen([sys.executable, "-c", POSTER, path]), ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: board.post("Ann", thread, "hi"), range(200)))
        assert len(board.posts(thread)) == 301


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_its_files_are_the_owners_alone(tmp_path):
    with closing(Board(tmp_path / "data" / "practice.db", FastClock(START))) as board:
        board.register("Ann")
        assert {path.stat().st_mode & 0o077 for path in tmp_path.rglob("*")} == {0}


def test_a_damaged_or_newer_file_is_refused_untouched(tmp_path):
    damaged, newer = tmp_path / "damaged.db", tmp_path / "newer.db"
    damaged.write_text("not a database" * 99)
    with closing(sqlite3.connect(newer)) as connection:
        connection.executescript("CREATE TABLE posts (id); PRAGMA user_version = 99")
    for path in (damaged, newer):
        before = path.read_bytes()
        with pytest.raises(ModbotError, match="cannot be opened"):
            Board(path, FastClock(START))
        assert path.read_bytes() == before
