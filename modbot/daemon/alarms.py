"""Sends alarms to the operator, and sends them again until they arrive."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta

from modbot.clock import Clock
from modbot.forums.protocol import Unreachable
from modbot.store import Store

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=2)
MAX_WAITING = 20


class AlarmQueue:
    """Holds the alarms that have not gone out, oldest first."""

    def __init__(self, store: Store, clock: Clock, send: Callable[[str], None] | None) -> None:
        """`send` may block, and raises `Unreachable` if another try can help."""
        self._store = store
        self._clock = clock
        self._send = send
        self._waiting = store.alarms.all() if send else []
        self._retry_at = clock.now()
        self._turn = asyncio.Lock()

    @property
    def is_due(self) -> bool:
        """Whether an alarm that failed is to be sent again."""
        return bool(self._waiting) and self._retry_at <= self._clock.now()

    async def send(self, new: Sequence[str] = ()) -> None:
        """Send the alarms that are due to be tried again, and then the new ones."""
        if not (self._send and (new or self.is_due)):
            return
        now = self._clock.now()
        self._retry_at = now + RETRY_AFTER
        async with self._turn:
            before, texts = self._waiting, [*self._waiting, *new]
            try:
                while texts:
                    await asyncio.to_thread(self._send, texts[0])
                    del texts[0]
            except Unreachable as error:
                log.warning("the webhook failed (%s), and will be called again", error)
            # An alarm that comes late must not pass for a new one.
            dated = (
                t if t in before else f"{t} (as of {now.day} {now:%b %H:%M} UTC)" for t in texts
            )
            self._waiting = list(dated)[-MAX_WAITING:]
            if self._waiting != before:
                # With a full disk they are kept in memory alone.
                with suppress(sqlite3.Error), self._store.transaction():
                    self._store.alarms.replace(self._waiting)
