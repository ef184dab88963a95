"""The daemon as a process: its ticker, its signals, and its word to systemd."""

import asyncio
import logging
import os
import signal
import socket
import time
from collections.abc import Callable
from pathlib import Path

import schedule

from modbot.host.account import Account
from modbot.host.daemon import Daemon

log = logging.getLogger(__name__)

TICK = 0.25
# Longer than any poll of a slow forum; past it the watchdog is left to restart the process.
HUNG = 30 * 60
RELOAD_FILE = "reload"


class Service:
    def __init__(
        self, daemon: Daemon, data: Path, reload: Callable[[], None], *, stay: bool
    ) -> None:
        """With `stay` it waits for new games when the last one ends."""
        self._daemon = daemon
        self._reload_file = data / RELOAD_FILE
        self._reload = reload
        self._stay = stay
        self._stopping = self._reloading = False
        self._busy: dict[Account, tuple[asyncio.Task[None], float]] = {}

    def listen_for_signals(self) -> None:
        signal.signal(signal.SIGINT, lambda *_: self.stop())
        signal.signal(signal.SIGTERM, lambda *_: self.stop())
        if hasattr(signal, "SIGHUP"):
            signal.signal(signal.SIGHUP, lambda *_: setattr(self, "_reloading", True))

    def stop(self) -> None:
        """Whatever is being sent is finished and recorded first."""
        self._stopping = True
        for account in list(self._daemon.accounts.values()):
            account.stopping = True

    async def run(self) -> None:
        ticker = schedule.Scheduler()
        ticker.every(TICK).seconds.do(self._tick)  # type: ignore[arg-type]
        ticker.every(10).seconds.do(self._reassure)
        notify("READY=1")
        while not self._stopping:
            # The ticker goes by local time, and would sleep through the hour that autumn repeats.
            if (ticker.idle_seconds or 0) > 2 * TICK:
                ticker.run_all()
            ticker.run_pending()
            await asyncio.sleep(TICK / 2)
        notify("STOPPING=1")
        await asyncio.gather(*(task for task, _ in self._busy.values()))

    def _tick(self) -> None:
        self._busy = {account: job for account, job in self._busy.items() if not job[0].done()}
        if self._reload_file.exists():
            self._reload_file.unlink()
            self._reloading = True
        if self._reloading:
            if not self._busy:
                self._reloading = False
                self._reload()
            return
        accounts = self._daemon.accounts.values()
        if not (self._stay or self._busy or any(a.running and not a.locked_out for a in accounts)):
            self.stop()
            return
        for account in accounts:
            if account not in self._busy:
                task = asyncio.create_task(self._daemon.attend(account))
                self._busy[account] = task, time.monotonic()

    def _reassure(self) -> None:
        if all(time.monotonic() - since < HUNG for _, since in self._busy.values()):
            notify("WATCHDOG=1")


def notify(state: str) -> None:
    """systemd's notification protocol: one datagram, where a socket is offered."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sock:
            sock.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)
    except OSError as error:
        log.warning("systemd could not be notified: %s", error)
