"""The daemon as a process: its ticker, its signals, and its word to systemd."""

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
from modbot.daemon.shelf import Shelf
from modbot.host.faults import log_fault
from modbot.store.reloading import ReloadRequest

log = logging.getLogger(__name__)

TICK = 0.25
REASSURE = 10
# Longer than the first reading of any thread; past it the watchdog is left to restart the process.
HUNG = 2 * 3600


class Service:
    def __init__(
        self, daemon: Daemon, shelf: Shelf | None = None, request: ReloadRequest | None = None
    ) -> None:
        """It stops by itself only when it has named files, and their games can go no further."""
        self._daemon = daemon
        self._shelf = shelf
        self._request = request
        self._hung_up = self._reloading = self._stopping = self.interrupted = False
        self._busy: dict[Account, asyncio.Task[None]] = {}

    def listen_for_signals(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._interrupt)
        if sys.platform != "win32" and self._shelf:
            signal.signal(signal.SIGHUP, lambda *_: self.reload())

    def reload(self) -> None:
        self._hung_up = True

    def stop(self) -> None:
        """Whatever is being sent is finished and recorded first."""
        self._stopping = True
        for account in list(self._daemon.accounts.values()):
            account.stopping = True

    async def run(self) -> None:
        ticker = schedule.Scheduler()
        ticker.every(REASSURE).seconds.do(self._reassure)
        notify("READY=1")
        ticker.run_all()
        while not self._stopping:
            # The ticker goes by local time, and would sleep through the hour that autumn repeats.
            if (ticker.idle_seconds or 0) > REASSURE:
                ticker.run_all()
            ticker.run_pending()
            self._tick()
            await asyncio.sleep(TICK)
        notify("STOPPING=1")
        log.info("stopping")
        await asyncio.gather(*self._busy.values())

    def _interrupt(self, number: int, _: FrameType | None) -> None:
        # A second one ends the process at once, which loses nothing either.
        signal.signal(number, signal.SIG_DFL)
        self.interrupted = True
        self.stop()

    def _tick(self) -> None:
        self._busy = {account: task for account, task in self._busy.items() if not task.done()}
        if self._shelf:
            self._keep_shelf(self._shelf)
            if not (self._shelf.has_folder or self._busy or self._has_work()):
                self.stop()
        for account in self._daemon.due():
            if account not in self._busy and not self._stopping:
                self._busy[account] = asyncio.create_task(self._attend(account))

    def _has_work(self) -> bool:
        return any(a.running and not a.locked_out for a in self._daemon.accounts.values())

    async def _attend(self, account: Account) -> None:
        try:
            await self._daemon.attend(account)
        except Exception as error:
            log_fault("the daemon", error)

    def _keep_shelf(self, shelf: Shelf) -> None:
        """A reload can take many ticks, since it waits for each account and holds up none."""
        try:
            if not self._reloading:
                if not ((self._request and self._request.take()) or self._hung_up):
                    return
                log.info("reloading")
                self._hung_up, self._reloading = False, True
                self._daemon.store.lockouts.lift()
                shelf.read()
            if not shelf.take_in(self._busy):
                return
            if self._request:
                self._request.finish()
        except (sqlite3.Error, OSError) as error:
            log.error("the reload failed: %s", error)
        self._reloading = False

    def _reassure(self) -> None:
        if all(account.worker.busy_for < HUNG for account in self._busy):
            notify("WATCHDOG=1")


def notify(state: str) -> None:
    """systemd's notification protocol: one datagram, where a socket is offered."""
    address = os.environ.get("NOTIFY_SOCKET")
    if sys.platform == "win32" or not address:
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sock:
            sock.setblocking(False)
            sock.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)
    except OSError as error:
        log.warning("systemd could not be notified: %s", error)
