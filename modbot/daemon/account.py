"""One forum account and its games: polling them, and sending what they owe."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Collection
from datetime import datetime, timedelta
from functools import partial

from modbot.clock import Clock
from modbot.daemon import courier, postroom, troubles
from modbot.daemon.sweep import Sweep
from modbot.daemon.worker import Worker
from modbot.errors import Failure
from modbot.forums.protocol import (
    Forum,
    LockedOut,
    Member,
    Message,
    Obstructed,
    Reading,
    Throttled,
    Unreachable,
)
from modbot.host import events as ev
from modbot.host import opening
from modbot.host.faults import log_fault
from modbot.host.table import Table
from modbot.host.turn import Poll, take_turn
from modbot.store import Store

log = logging.getLogger(__name__)

FIRST_BACK_OFF = timedelta(seconds=15)
LONGEST_BACK_OFF = timedelta(minutes=10)
# So that a long outbox never keeps the bot from seeing a hammer.
SENDS_BETWEEN_POLLS = 25


class Account:
    def __init__(
        self, store: Store, forum: Forum, clock: Clock, make_seed: opening.SeedMaker
    ) -> None:
        self.store = store
        self.forum = forum
        self.tables: dict[str, Table] = {}
        self.locked_out = False
        self.stopping = False
        self.worker = Worker()
        self._clock = clock
        self._make_seed = make_seed
        self._bot: Member | None = None
        self._skew = timedelta()
        self._next_poll: dict[str, datetime] = {}
        self._sweeps: dict[str, Sweep] = {}
        self._began = self._rest_until = self._throttled_until = self._next_send = clock.now()
        self._back_off = FIRST_BACK_OFF

    @property
    def running(self) -> list[Table]:
        """The games that are not over, or still have something to send or a trouble to clear."""
        return [
            table
            for table in self.tables.values()
            if not table.record.over or courier.owes(table) or troubles.has(table)
        ]

    def is_due(self, ordered: Collection[str]) -> bool:
        """Whether there may be work, told without a query. `ordered` are games with orders."""
        now = self._clock.now()
        if self.locked_out or now < self._rest_until:
            return False
        return self._next_send <= now or any(
            game in ordered or self._next_poll.get(game, now) <= now for game in self.tables
        )

    async def attend(self, *, sending: bool = True) -> None:
        """Do whatever is due. No fault gets out of here."""
        if self.locked_out or self._clock.now() < self._rest_until:
            return
        try:
            await self._poll(acknowledge=sending)
            if sending:
                await self._send()
            self._back_off = FIRST_BACK_OFF
        except Throttled as error:
            self._rest_until = self._clock.now() + timedelta(seconds=error.seconds)
        except Exception as error:
            self.locked_out = isinstance(error, LockedOut)
            self._rest_until = self._clock.now() + self._back_off
            self._back_off = min(2 * self._back_off, LONGEST_BACK_OFF)
            for table in self.running:
                self._report(table, error)

    def hurry(self) -> None:
        """Poll every game at the next chance."""
        self._next_poll.clear()

    def wait_to_send(self) -> float | None:
        """The seconds until more can go. None if nothing waits, or the forum is in trouble."""
        now = self._clock.now()
        if self.locked_out or self._back_off > FIRST_BACK_OFF:
            return None
        if not courier.next_parcel(list(self.tables.values()), throttled=False):
            return None
        return max(0, (max(self._throttled_until, self._rest_until) - now).total_seconds())

    def close(self) -> None:
        self.worker.close()
        self.forum.close()

    async def _poll(self, *, acknowledge: bool) -> None:
        now = self._clock.now()
        due = [table for table in self.tables.values() if self._is_due(table, now)]
        if not due:
            return
        if why := self.store.lockouts.why(due[0].settings.login):
            raise LockedOut(why)
        self._bot = self._bot or await self.worker.run(self.forum.sign_in)
        for table in due:
            table.bot = self._bot
        due = [table for table in due if await self._guarded(table, self._set_up)]
        mail_to, obstacle = await self._collect_mail(acknowledge=acknowledge)
        for table in due:
            if self.stopping:
                return
            await self._guarded(table, partial(self._take_turn, mail_to=mail_to, obstacle=obstacle))
            self._schedule(table, now)

    def _is_due(self, table: Table, now: datetime) -> bool:
        """An order from the command line is not kept waiting, unless polls are failing."""
        ordered = bool(self.store.orders.waiting(table.id))
        if self._next_poll.get(table.id, now) > now:
            return ordered and not troubles.has(table)
        if ordered or table.attended or troubles.has(table):
            return True
        self._schedule(table, now)
        return False

    def _schedule(self, table: Table, now: datetime) -> None:
        """All games keep to one beat, so that one reading of the inbox serves them all."""
        poll = table.settings.poll
        self._next_poll[table.id] = now + poll - (now - self._began) % poll

    async def _guarded(self, table: Table, work: Callable[[Table], Awaitable[None]]) -> bool:
        """One game's trouble is its own. The account's is raised."""
        try:
            await work(table)
        except (Throttled, LockedOut, sqlite3.Error):
            raise
        except Exception as error:
            self._report(table, error)
            self._schedule(table, self._clock.now())
            return False
        return True

    async def _set_up(self, table: Table) -> None:
        for name in opening.unknown_names(table):
            try:
                member = await self.worker.run(partial(self.forum.find_member, name))
            except Obstructed:
                # Once a game is under way, no one name is worth stopping it for.
                if not table.record.founding:
                    raise
                member = None
            if member is None:
                table.missing.add(name.casefold())
                continue
            with table.transaction():
                table.note(ev.Identified(name, member), self._now())
        if not table.record.founding:
            table.now = self._now()
            with table.transaction():
                opening.found(table, self._make_seed)

    async def _collect_mail(
        self, *, acknowledge: bool
    ) -> tuple[datetime | None, Obstructed | None]:
        tables = list(self.tables.values())
        since = self.store.letters.since(
            tables[0].settings.login, self._now() - timedelta(minutes=10)
        )
        asked = self._clock.now()
        try:
            mail = await self.worker.run(partial(self.forum.read_mail, since))
            if mail.complete:
                self._skew = mail.at - asked
            for message in mail.messages:
                self._receive(tables, message)
            if acknowledge and (stored := [message.id for message in mail.messages]):
                await self.worker.run(partial(self.forum.acknowledge, stored))
        except Obstructed as error:
            return None, error
        return mail.at if mail.complete else None, None

    def _receive(self, tables: list[Table], message: Message) -> None:
        """A message that cannot be taken in is set aside, or it would block the inbox for good."""
        for table in tables:
            table.now = self._now()
        try:
            with Table.joint_transaction(tables):
                postroom.receive(tables, message, self._now())
        except sqlite3.Error:
            raise
        except Exception as error:
            log_fault("a private message", error)
            with Table.joint_transaction(tables):
                troubles.set_aside(tables, message)

    async def _take_turn(
        self, table: Table, *, mail_to: datetime | None, obstacle: Exception | None
    ) -> None:
        thread, reading = table.record.thread, None
        if thread:
            try:
                reading = await self._read(table, thread)
            except (Obstructed, Unreachable) as error:
                # The moderator's orders are still heard.
                obstacle = error
        table.now = max(self._now(), reading.at) if reading else self._now()
        with table.transaction() if obstacle else troubles.clearing(table):
            take_turn(table, Poll(thread, reading, mail_to))
        if reading or not thread:
            table.read_to = reading.at if reading else table.now
        if obstacle:
            raise obstacle
        if reading and table.playing:
            await self._sweeps.setdefault(table.id, Sweep()).go_on(table, self.forum, self.worker)

    async def _read(self, table: Table, thread: str) -> Reading:
        cursor = self.store.posts.cursor(table.id, thread)
        reading = await self.worker.run(partial(self.forum.read, thread, cursor))
        first = table.settings.from_post
        if first and not table.seats and all(post.id != first for post in reading.posts):
            raise Failure(f"the thread has no post {first}; mend from_post in the game file")
        return reading

    async def _send(self) -> None:
        tables, self._next_send = list(self.tables.values()), self._clock.now()
        for _ in range(SENDS_BETWEEN_POLLS):
            for table in tables:
                table.now = self._now()
            throttled = self._clock.now() < self._throttled_until
            if self.stopping or not (head := courier.next_parcel(tables, throttled=throttled)):
                idle_until = self._clock.now() + courier.SETTLING
                self._next_send = self._throttled_until if throttled else idle_until
                return
            table, parcel = head
            try:
                await courier.deliver(table, parcel, self.forum, self.worker)
            except Throttled as error:
                self._throttled_until = self._clock.now() + timedelta(seconds=error.seconds)
                return
            except (Unreachable, LockedOut, sqlite3.Error):
                raise
            except Exception as error:
                log_fault(f"{table.id}: sending", error)
                courier.stick(table, parcel, "obstructed", "a fault in modbot")

    def _report(self, table: Table, error: Exception) -> None:
        table.now = self._now()
        troubles.report(table, error)

    def _now(self) -> datetime:
        return self._clock.now() + self._skew
