"""Runs the daemon as a process: its main loop, its signals, and its notices to systemd."""

import asyncio
import logging
import os
import signal
import socket
import sqlite3
import sys
from types import FrameType

import schedule

from modbot.daemon.account import Account
from modbot.daemon.daemon import Daemon
from modbot.daemon.game_files import GameFiles
from modbot.host.bugs import log_bug
from modbot.store.failures import explain
from modbot.store.reloading import ReloadRequest

log = logging.getLogger(__name__)

TICK = 0.25
WATCHDOG_SECONDS = 10
# Longer than the first reading of any thread; past it the watchdog is left to restart the process.
MAX_CALL_SECONDS = 2 * 3600


class Service:
    """Runs a daemon until it is stopped, or until the games of its named files have ended."""

    def __init__(
        self, daemon: Daemon, files: GameFiles | None = None, request: ReloadRequest | None = None
    ) -> None:
        self._daemon = daemon
        self._files = files
        self._request = request
        self._reload_asked = self._reloading = self._stopping = self.interrupted = False
        self._busy: dict[Account, asyncio.Task[None]] = {}
        self._alarming: asyncio.Task[None] | None = None

    def listen_for_signals(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._interrupt)
        if sys.platform != "win32" and self._files:
            signal.signal(signal.SIGHUP, lambda *_: self.reload())

    def reload(self) -> None:
        self._reload_asked = True

    def stop(self) -> None:
        """Stop, once whatever is being sent has been sent and recorded."""
        self._stopping = True
        for account in list(self._daemon.accounts.values()):
            account.stopping = True

    async def run(self) -> None:
        ticker = schedule.Scheduler()
        ticker.every(WATCHDOG_SECONDS).seconds.do(self._notify_watchdog)
        notify("READY=1")
        ticker.run_all()
        while not self._stopping:
            # The ticker goes by local time, and would sleep through the hour that autumn repeats.
            if (ticker.idle_seconds or 0) > WATCHDOG_SECONDS:
                ticker.run_all()
            ticker.run_pending()
            self._tick()
            await asyncio.sleep(TICK)
        notify("STOPPING=1")
        log.info("stopping")
        await asyncio.gather(*self._busy.values(), *filter(None, [self._alarming]))

    def _interrupt(self, number: int, _: FrameType | None) -> None:
        # A second one ends the process at once, which loses nothing either.
        signal.signal(number, signal.SIG_DFL)
        self.interrupted = True
        self.stop()

    def _tick(self) -> None:
        self._busy = {account: task for account, task in self._busy.items() if not task.done()}
        if self._files:
            self._reload_if_asked(self._files)
            if not (self._files.has_folder or self._busy or self._has_work()):
                self.stop()
        if self._daemon.alarms.is_due and (self._alarming is None or self._alarming.done()):
            self._alarming = asyncio.create_task(self._daemon.alarms.send())
        for account in self._daemon.due():
            if account not in self._busy and not self._stopping:
                self._busy[account] = asyncio.create_task(self._work(account))

    def _has_work(self) -> bool:
        return any(a.running and not a.locked_out for a in self._daemon.accounts.values())

    async def _work(self, account: Account) -> None:
        try:
            await self._daemon.work(account)
        except Exception as error:
            log_bug("the daemon", error)

    def _reload_if_asked(self, files: GameFiles) -> None:
        """Start or continue a reload. It can take many ticks, as it waits for busy accounts."""
        try:
            if not self._reloading:
                if not ((self._request and self._request.take()) or self._reload_asked):
                    return
                log.info("reloading")
                self._reload_asked, self._reloading = False, True
                self._daemon.store.lockouts.lift()
                files.read()
            if not files.apply(self._busy):
                return
            if self._request:
                self._request.finish()
        except (sqlite3.Error, OSError) as error:
            log.error(
                "the reload failed: %s",
                explain(error) if isinstance(error, sqlite3.Error) else error,
            )
        self._reloading = False

    def _notify_watchdog(self) -> None:
        if all(account.worker.busy_for < MAX_CALL_SECONDS for account in self._busy):
            notify("WATCHDOG=1")


def notify(state: str) -> None:
    """Send systemd a notification, if it has offered a socket for them."""
    address = os.environ.get("NOTIFY_SOCKET")
    if sys.platform == "win32" or not address:
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sock:
            sock.setblocking(False)
            sock.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)
    except OSError as error:
        log.warning("systemd could not be notified: %s", error)
