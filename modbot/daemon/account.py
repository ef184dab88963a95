"""Polls the games of one forum account, and sends what they have queued."""

import sqlite3
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from modbot.clock import Clock
from modbot.daemon import errors, pm_router, send_order, sender
from modbot.daemon.edit_checker import EditChecker
from modbot.daemon.worker import Worker
from modbot.errors import ModbotError
from modbot.forums import protocol
from modbot.forums.protocol import Forum, LockedOut, NeedsHumanError, Throttled, Unreachable
from modbot.host.bugs import survive
from modbot.host.flow import profile_absences, signups
from modbot.host.game import HostedGame
from modbot.host.incoming.arrivals import Poll
from modbot.host.mod_commands.run import accounts_to_look_up
from modbot.host.poll import process_poll
from modbot.host.state import events as ev
from modbot.host.state.log import EventLog
from modbot.store import Store
from parsers.spelling import account_key

FIRST_BACK_OFF = timedelta(seconds=15)
MAX_BACK_OFF = timedelta(minutes=10)
# So that a long outbox never keeps the bot from seeing a hammer.
SENDS_BETWEEN_POLLS = 25
INBOX_AFTER_END = timedelta(days=7)
"""How long the inbox is still read for a finished game."""
FIRST_PMS = timedelta(minutes=10)
"""How long before the bot's first start a PM may have been sent, and still be read."""
FAR_FUTURE = datetime(2100, 1, 1, tzinfo=UTC)


class Account:
    """One forum account and its games, which share an inbox and a flood interval."""

    def __init__(
        self,
        store: Store,
        forum: Forum,
        credentials: str,
        clock: Clock,
        make_seed: Callable[[], str],
    ) -> None:
        """`credentials` is a digest of what the forum signs in with."""
        self.store = store
        self.forum = forum
        self.games: dict[str, HostedGame] = {}
        self.locked_out = False
        self.stopping = False
        self.worker = Worker()
        self._credentials = credentials
        self._clock = clock
        self._make_seed = make_seed
        self._bot: protocol.Member | None = None
        self._skew = timedelta()
        self._next_poll: dict[str, datetime] = {}
        self._edit_checkers: dict[str, EditChecker] = {}
        self._began = self._wait_until = self._throttled_until = self._next_send = clock.now()
        self._back_off = FIRST_BACK_OFF

    @property
    def running(self) -> list[HostedGame]:
        """The games that are not over, or still have something to send or an error to clear."""
        return [
            game
            for game in self.games.values()
            if send_order.needs_polling(game)
            or send_order.has_unsent(game)
            or errors.is_failing(game)
        ]

    @property
    def _login(self) -> str:
        return next(iter(self.games.values())).settings.login

    def is_due(self, commanded: Collection[str]) -> bool:
        """Return whether there may be work. `commanded` are the games with a command queued."""
        now = self._clock.now()
        if self.locked_out or now < self._wait_until:
            return False
        return self._next_send <= now or any(
            game in commanded or self._next_poll.get(game, now) <= now for game in self.games
        )

    async def work(self, *, sending: bool = True) -> None:
        """Poll the games that are due and send what is queued. Errors are reported, not raised."""
        if self.locked_out or self._clock.now() < self._wait_until:
            return
        try:
            await self._poll(acknowledge=sending)
            if sending:
                await self._send()
            self._back_off = FIRST_BACK_OFF
        except Throttled as error:
            self._wait_until = self._clock.now() + timedelta(seconds=error.seconds)
        except Exception as error:
            if isinstance(error, LockedOut):
                self.locked_out = True
                with suppress(sqlite3.Error):
                    self.store.lockouts.add(self._login, str(error), self._credentials)
            self._wait_until = self._clock.now() + self._back_off
            self._back_off = min(2 * self._back_off, MAX_BACK_OFF)
            for game in self.running:
                self._report(game, error)

    def hurry(self) -> None:
        """Poll every game at the next chance."""
        self._next_poll.clear()

    def wait_to_send(self) -> float | None:
        """Return the seconds until more can be sent, or None if nothing waits or sends fail."""
        now = self._clock.now()
        if self.locked_out or self._back_off > FIRST_BACK_OFF:
            return None
        if not send_order.next_row(list(self.games.values()), throttled=False):
            return None
        return max(0, (max(self._throttled_until, self._wait_until) - now).total_seconds())

    def close(self) -> None:
        self.worker.close()
        self.forum.close()

    async def _poll(self, *, acknowledge: bool) -> None:
        now = self._clock.now()
        due = [game for game in self.games.values() if self._is_due(game, now)]
        if not due:
            return
        if why := self.store.lockouts.why(self._login, self._credentials):
            raise LockedOut(why)
        self._bot = self._bot or await self.worker.run(self.forum.sign_in)
        for game in due:
            game.messenger.bot = self._bot
        # An inbox that cannot be read is reported below.
        with suppress(NeedsHumanError):
            await self._inbox_start()
        due = [game for game in due if await self._guarded(game, self._set_up)]
        read_to, error = await self._read_inbox(acknowledge=acknowledge)
        for game in due:
            if self.stopping:
                return
            poll = partial(self._poll_game, inbox_read_to=read_to, error=error)
            polled = self._has_work(game) and await self._guarded(game, poll)
            if polled and game.polling.needs_whole_thread:
                await self._guarded(game, poll)
            self._schedule(game, now)

    def _is_due(self, game: HostedGame, now: datetime) -> bool:
        # A queued command is not kept waiting for the next poll, unless polls are failing.
        commanded = bool(self.store.mod_commands.waiting(game.id))
        if self._next_poll.get(game.id, now) > now:
            return commanded and not errors.is_failing(game)
        ended = game.state.ended
        if self._has_work(game) or (ended and now - ended < INBOX_AFTER_END):
            return True
        self._schedule(game, now)
        return False

    def _has_work(self, game: HostedGame) -> bool:
        """Return whether the game needs a poll, as a finished one does only to answer."""
        if send_order.needs_polling(game) or errors.is_failing(game):
            return True
        return bool(self.store.mod_commands.waiting(game.id) or self.store.inbox.waiting(game.id))

    def _schedule(self, game: HostedGame, now: datetime) -> None:
        """Set the game's next poll, in step with the others, so one inbox read serves them all."""
        poll = game.settings.poll
        self._next_poll[game.id] = now + poll - (now - self._began) % poll

    async def _guarded(
        self, game: HostedGame, work: Callable[[HostedGame], Awaitable[None]]
    ) -> bool:
        """Do one game's work and return whether it succeeded. Only account-wide errors escape."""
        try:
            await work(game)
        except (Throttled, LockedOut, sqlite3.Error):
            raise
        except Exception as error:
            self._report(game, error)
            self._schedule(game, self._clock.now())
            return False
        return True

    async def _set_up(self, game: HostedGame) -> None:
        """Look up the accounts that the game names, and create the game if it is new."""
        await self._look_up(game, signups.names_to_look_up(game))
        if not game.state.creation:
            await sender.learn_limits(game, self.forum, self.worker)
            game.log.now = self._now()
            with game.log.transaction():
                signups.create_game(game, self._make_seed())

    async def _look_up(self, game: HostedGame, names: list[str]) -> None:
        for name in names:
            try:
                member = await self.worker.run(partial(self.forum.find_member, name))
            except NeedsHumanError:
                # Once a game is under way, no one name is worth stopping it for.
                if not game.state.creation:
                    raise
                member = None
            if member is None:
                game.polling.missing_accounts.add(account_key(name))
                continue
            with game.log.transaction():
                game.log.append(ev.AccountFound(name, member), self._now())

    async def _inbox_start(self) -> datetime:
        """Return the time of the oldest PM to read. The first call asks the forum for its time."""
        if since := self.store.inbox.since(self._login):
            return since
        asked = self._clock.now()
        nothing = await self.worker.run(partial(self.forum.read_mail, FAR_FUTURE))
        self._skew, since = nothing.at - asked, nothing.at - FIRST_PMS
        self.store.inbox.begin(self._login, since)
        return since

    async def _read_inbox(
        self, *, acknowledge: bool
    ) -> tuple[datetime | None, NeedsHumanError | None]:
        """Store the new PMs. Return how far the inbox has been read, and any error."""
        games = list(self.games.values())
        try:
            since, asked = await self._inbox_start(), self._clock.now()
            mail = await self.worker.run(partial(self.forum.read_mail, since))
            if mail.complete:
                self._skew = mail.at - asked
            for message in mail.messages:
                self._receive(games, message)
            if acknowledge and (stored := [message.id for message in mail.messages]):
                await self.worker.run(partial(self.forum.acknowledge, stored))
        except NeedsHumanError as error:
            return None, error
        return mail.at if mail.complete else None, None

    def _receive(self, games: list[HostedGame], message: protocol.Message) -> None:
        """Store one PM. If that fails it is set aside, or it would block the inbox for good."""
        logs = [game.log for game in games]
        for log in logs:
            log.now = self._now()
        try:
            with EventLog.joint_transaction(logs):
                pm_router.route(games, message, self._now())
        except Exception as error:
            survive("a private message", error)
            with EventLog.joint_transaction(logs):
                pm_router.set_aside(games, message)

    async def _poll_game(
        self, game: HostedGame, *, inbox_read_to: datetime | None, error: Exception | None
    ) -> None:
        await sender.find_lost_threads(game, self.forum, self.worker)
        thread, new, topics = game.state.thread, None, {}
        # A command that needs the answer waits for it, or says that it was not given.
        with suppress(Unreachable):
            await self._look_up(game, accounts_to_look_up(game))
        if thread:
            try:
                topics = {t: await self._read_thread(game, t) for t in game.state.team_topics()}
                new = await self._read_thread(game, thread)
                await sender.learn_limits(game, self.forum, self.worker)
            except (NeedsHumanError, Unreachable) as read_error:
                # The poll goes on, so that the moderator's commands still run.
                error, new, topics = read_error, None, {}
        game.log.now = max(self._now(), new.at) if new else self._now()
        absences = None
        if thread and new and profile_absences.check_is_due(game):
            # A page of V/LAs that will not load is no reason to hold the game up.
            with suppress(NeedsHumanError, Unreachable):
                absences = await self.worker.run(partial(self.forum.absences, thread))
        with game.log.transaction() if error else errors.good_poll(game):
            process_poll(game, Poll(thread, new, inbox_read_to, topics, absences))
        if new or not thread:
            game.polling.read_to = new.at if new else game.now
        if error:
            raise error
        if new and game.state.playing and not game.state.catch_up:
            checker = self._edit_checkers.setdefault(game.id, EditChecker())
            await checker.check_if_due(game, self.forum, self.worker)

    async def _read_thread(self, game: HostedGame, thread: str) -> protocol.NewPosts:
        whole = game.polling.needs_whole_thread and thread == game.state.thread
        cursor = None if whole else self.store.posts.cursor(game.id, thread)
        new = await self.worker.run(partial(self.forum.read, thread, cursor))
        first = game.settings.from_post
        if first and not game.state.seats and all(post.id != first for post in new.posts):
            raise ModbotError(f"the thread has no post {first}; fix from_post in the game file")
        return new

    async def _send(self) -> None:
        games, self._next_send = list(self.games.values()), self._clock.now()
        for _ in range(SENDS_BETWEEN_POLLS):
            for game in games:
                game.log.now = self._now()
            throttled = self._clock.now() < self._throttled_until
            if self.stopping or not (head := send_order.next_row(games, throttled=throttled)):
                idle_until = self._clock.now() + send_order.WAIT_BEFORE_SEARCH
                self._next_send = self._throttled_until if throttled else idle_until
                return
            game, row = head
            try:
                await sender.send(game, row, self.forum, self.worker)
            except Throttled as error:
                self._throttled_until = self._clock.now() + timedelta(seconds=error.seconds)
                return
            except (Unreachable, LockedOut):
                raise
            except Exception as error:
                survive(f"{game.id}: sending", error)
                sender.mark_stuck(game, row, "obstructed", "a fault in modbot")

    def _report(self, game: HostedGame, error: Exception) -> None:
        game.log.now = self._now()
        errors.report(game, error)

    def _now(self) -> datetime:
        """Return the time by the forum's clock."""
        return self._clock.now() + self._skew
