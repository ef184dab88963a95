"""All the games of one data folder. One thread runs this, and only it touches a game."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from modbot.clock import Clock
from modbot.daemon import courier
from modbot.daemon.account import Account
from modbot.errors import InputError
from modbot.forums.protocol import Forum
from modbot.gamefile.settings import Settings
from modbot.host import events as ev
from modbot.host import fairness, opening
from modbot.host.record import stored_settings
from modbot.host.table import Table
from modbot.render.voice import check_overrides
from modbot.store import Store

log = logging.getLogger(__name__)


class Daemon:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        connect: Callable[[Settings], Forum],
        *,
        make_seed: opening.SeedMaker = opening.fresh_seed,
        raise_alarm: Callable[[str], None] | None = None,
    ) -> None:
        """`raise_alarm` may block: it is called on the account's worker."""
        self.store = store
        self.accounts: dict[str, Account] = {}
        self._clock = clock
        self._connect = connect
        self._make_seed = make_seed
        self._raise_alarm = raise_alarm

    @property
    def tables(self) -> dict[str, Table]:
        return {game: t for account in self.accounts.values() for game, t in account.tables.items()}

    @property
    def finished(self) -> bool:
        return not any(account.running for account in self.accounts.values())

    def host(self, settings: Settings) -> Table:
        """Take a game on, or take in its changed settings. Never while its account is attended."""
        if settings.templates:
            check_overrides(settings.templates)
        old = self.accounts.get(settings.login)
        # A forum that has turned the account away remembers it, so another try needs a new one.
        account = old if old and not old.locked_out else self._new_account(settings)
        try:
            table = self._lay_table(settings, account.forum)
        except BaseException:
            if account is not old:
                account.close()
            raise
        if earlier := self.tables.get(settings.id):
            table.unstored = earlier.unstored
        self.dismiss(settings.id)
        if old and account is not old:
            account.tables = old.tables
            old.close()
        self.accounts[settings.login] = account
        account.tables[settings.id] = table
        account.hurry()
        return table

    def dismiss(self, game: str) -> None:
        """Stop hosting a game. All that is stored of it stays."""
        for account in self.accounts.values():
            account.tables.pop(game, None)

    def due(self) -> list[Account]:
        ordered = self.store.orders.games_waiting()
        return [account for account in self.accounts.values() if account.is_due(ordered)]

    async def attend(self, account: Account, *, sending: bool = True) -> None:
        await account.attend(sending=sending)
        # An account's trouble is every one of its games', and is worth one alarm.
        games: dict[str, list[str]] = {}
        for table in account.tables.values():
            for alarm in table.alarms:
                games.setdefault(alarm, []).append(table.settings.name)
            table.alarms.clear()
        for alarm, names in games.items():
            if self._raise_alarm and sending:
                text = f"{', '.join(dict.fromkeys(names))}: {alarm}"
                await account.worker.run(partial(self._raise_alarm, text))

    async def attend_all(self, *, sending: bool = True) -> None:
        accounts: Sequence[Account] = list(self.accounts.values())
        await asyncio.gather(*(self.attend(account, sending=sending) for account in accounts))

    async def catch_up(self) -> None:
        """Poll, and wait out the flood interval until all that can be sent has been."""
        await self.attend_all()
        while waits := [w for a in self.accounts.values() if (w := a.wait_to_send()) is not None]:
            self._clock.sleep(min(waits))
            await self.attend_all()

    def close(self) -> None:
        for account in self.accounts.values():
            account.close()
        self.store.close()

    def _new_account(self, settings: Settings) -> Account:
        return Account(self.store, self._connect(settings), self._clock, self._make_seed)

    def _lay_table(self, settings: Settings, forum: Forum) -> Table:
        with self.store.transaction():
            begun = any(self.store.journal.read(settings.id, "Founded"))
            old = stored_settings(self.store, settings.id) if begun else settings
            _refuse_new_deal(old, settings)
            self.store.games.save(settings.id, msgspec.json.encode(settings).decode())
            table = Table(self.store, settings, forum.traits, forum.link, self._clock.now())
            opening.amend(table, old)
            copied = self.store.games.take_copied(settings.id)
            # Orders that came after the backup are on the forum no longer, and leave no trace.
            if copied and table.record.founding and (not table.record.over or courier.owes(table)):
                table.note(ev.Restored(copied))
                log.warning("%s: restored from a backup, and paused", settings.id)
                table.alarms.append("restored from a backup, and paused; see `modbot status`")
        return table


def _refuse_new_deal(old: Settings, settings: Settings) -> None:
    if fairness.terms_of(old) != fairness.terms_of(settings):
        keys = ["setup", "players", "synths", "signups", "roles", "options", "deal"]
        why = "that would alter the deal. Seats change hands by `modbot mod GAME replace`"
    else:
        keys = ["forum", "login", "thread", "from_post", "from_day"]
        why = "a game cannot move"
    if changed := [key for key in keys if getattr(old, key) != getattr(settings, key)]:
        raise InputError(
            f"{settings.id} is under way, and its {', '.join(changed)} cannot change: {why}. "
            "Put the file back as it was, or give a new game a new id."
        )
