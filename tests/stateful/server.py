"""Runs the daemon one poll at a time, and does what its operator can do to it."""

import sqlite3
from contextlib import closing, suppress
from datetime import timedelta

from modbot.daemon import send_order
from modbot.daemon.daemon import Daemon
from modbot.daemon.game_files import GameFiles
from modbot.store import Store
from modbot.store.backups import back_up
from modbot.store.database import FILE
from tests.stateful.forum import Killed
from tests.stateful.game_file import GAME, write_game_file
from tests.stateful.record import BackedUp, Loaded, Remark, Restored

# Longer than the daemon ever waits before it tries again.
LONGEST_BACK_OFF = timedelta(minutes=11)
MAX_POLLS_TO_REST = 60


class InlineWorker:
    """Makes the forum's calls on the caller's thread, which is quicker and always in one order."""

    async def run(self, call):
        return call()

    def close(self):
        pass


class Server:
    """The machine that hosts one game. Its database is in memory."""

    def __init__(self, folder, forum, record, clock, seed):
        self._folder, self._forum, self._record, self._clock = folder, forum, record, clock
        self._seed = f"{seed:064x}"
        self.store = Store.scratch()
        self.daemon = self._files = self._settings = None
        self.running = self.has_backup = False

    @property
    def game(self):
        return self.daemon.games[GAME]

    def start(self, settings=None):
        """Start a new daemon, which knows only what was stored."""
        self.daemon = Daemon(
            self.store, self._clock, lambda _: self._forum, make_seed=lambda: self._seed
        )
        self._files = GameFiles(self.daemon, [self._save(settings or self._settings)])
        self._files.start()
        self.running = True

    def stop(self):
        self.running = False

    def reload(self, settings):
        self._save(settings)
        self._files.read(strict=True)
        self._files.apply(strict=True)

    def back_up(self):
        (self._folder / "backup" / FILE).unlink(missing_ok=True)
        (self._folder / FILE).unlink(missing_ok=True)
        with closing(sqlite3.connect(self._folder / FILE)) as file:
            file.execute("PRAGMA synchronous = OFF")
            self.store.db.conn.backup(file)
        back_up(self._folder, self._folder / "backup" / FILE, self._clock.now())
        self.has_backup = True
        self._record.add(BackedUp())

    def restore(self):
        self.store.close()
        self.store = Store.scratch(self._folder / "backup")
        self._record.add(Restored())
        self.start()

    def poll(self):
        """Let a second pass, and have the daemon do its work once if it is running."""
        self._clock.sleep(1)
        if not self.running:
            return
        [account] = self.daemon.accounts.values()
        account.worker = InlineWorker()
        account.hurry()
        try:
            # Nothing that it awaits ever waits, so one `send` runs it to its end.
            with suppress(StopIteration):
                self.daemon.work(account).send(None)
        except Killed:
            self._record.add(Remark("The daemon is killed, and starts again."))
            self.start()
        self._clock.sleep(1)

    def poll_until_at_rest(self):
        """Poll until the daemon has read everything, and has no more that it can send."""
        forum, has_waited = self._forum, False
        for _ in range(MAX_POLLS_TO_REST):
            writes, reads = forum.writes, forum.reads
            self.poll()
            if forum.writes > writes:
                has_waited = False
                continue
            has_read = forum.reads > reads or (self.game.state.over and not forum.failures)
            if has_waited or (has_read and not send_order.has_unsent(self.game)):
                forum.failures = 0
                return
            self._clock.sleep(LONGEST_BACK_OFF.total_seconds())
            has_waited = True
        raise AssertionError("the bot never stops writing")

    def _save(self, settings):
        if settings is not self._settings:
            self._settings = settings
            self._record.add(Loaded(settings))
        return write_game_file(self._folder, settings)
