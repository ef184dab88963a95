"""Hosts all the games of one data folder. One thread runs this, and only it touches a game."""

import asyncio
import logging
from collections.abc import Callable

import msgspec

from modbot.clock import Clock
from modbot.daemon import send_order
from modbot.daemon.account import Account
from modbot.daemon.alarms import AlarmQueue
from modbot.errors import InputError
from modbot.forums.protocol import Forum
from modbot.gamefile.settings import Settings
from modbot.host.flow.new_settings import take_new_settings
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.commitment import fresh_seed, terms_of
from modbot.host.state.game_state import stored_settings
from modbot.host.state.journal import entries
from modbot.render.renderer import check_overrides
from modbot.store import Store

log = logging.getLogger(__name__)


class Daemon:
    """The hosted games, grouped by the forum account that runs them."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        connect: Callable[[Settings], Forum],
        *,
        make_seed: Callable[[], str] = fresh_seed,
        raise_alarm: Callable[[str], None] | None = None,
        digest_credentials: Callable[[Settings], str] = lambda settings: "",
    ) -> None:
        self.store = store
        self.accounts: dict[str, Account] = {}
        self._clock = clock
        self._connect = connect
        self._make_seed = make_seed
        self._digest_credentials = digest_credentials
        self.alarms = AlarmQueue(store, clock, raise_alarm)

    @property
    def games(self) -> dict[str, HostedGame]:
        return {g.id: g for account in self.accounts.values() for g in account.games.values()}

    @property
    def finished(self) -> bool:
        return not any(account.running for account in self.accounts.values())

    def host(self, settings: Settings) -> HostedGame:
        """Start hosting a game, or give it new settings. Its account must not be at work."""
        if settings.templates:
            check_overrides(settings.templates)
        old = self.accounts.get(settings.login)
        # A `Forum` remembers being locked out, so another try needs a new one.
        account = old if old and not old.locked_out else self._new_account(settings)
        try:
            game = self._load(settings, account.forum)
        except BaseException:
            if account is not old:
                account.close()
            raise
        if earlier := self.games.get(settings.id):
            game.polling.unstored_error = earlier.polling.unstored_error
        self.dismiss(settings.id)
        if old and account is not old:
            account.games = old.games
            old.close()
        self.accounts[settings.login] = account
        account.games[settings.id] = game
        account.hurry()
        return game

    def dismiss(self, game: str) -> None:
        """Stop hosting a game. All that is stored of it stays."""
        for account in self.accounts.values():
            account.games.pop(game, None)

    def due(self) -> list[Account]:
        commanded = self.store.mod_commands.games_waiting()
        return [account for account in self.accounts.values() if account.is_due(commanded)]

    async def work(self, account: Account, *, sending: bool = True) -> None:
        """Do an account's work, and raise each of its games' alarms once."""
        await account.work(sending=sending)
        alarms: dict[str, list[str]] = {}
        for game in account.games.values():
            for alarm in game.polling.alarms:
                alarms.setdefault(alarm, []).append(game.settings.name)
            game.polling.alarms.clear()
        if sending:
            await self.alarms.send(
                [f"{', '.join(dict.fromkeys(names))}: {alarm}" for alarm, names in alarms.items()]
            )

    async def work_all(self, *, sending: bool = True) -> None:
        accounts = list(self.accounts.values())
        await asyncio.gather(*(self.work(account, sending=sending) for account in accounts))

    async def catch_up(self) -> None:
        """Poll, and wait out the flood interval until all that can be sent has been."""
        await self.work_all()
        while waits := [w for a in self.accounts.values() if (w := a.wait_to_send()) is not None]:
            self._clock.sleep(min(waits))
            await self.work_all()

    def close(self) -> None:
        for account in self.accounts.values():
            account.close()
        self.store.close()

    def _new_account(self, settings: Settings) -> Account:
        credentials = self._digest_credentials(settings)
        return Account(
            self.store, self._connect(settings), credentials, self._clock, self._make_seed
        )

    def _load(self, settings: Settings, forum: Forum) -> HostedGame:
        with self.store.transaction():
            begun = any(entries(self.store, settings.id, ev.GameCreated))
            old = stored_settings(self.store, settings.id) if begun else settings
            _refuse_new_deal(old, settings)
            self.store.games.save(settings.id, msgspec.json.encode(settings).decode())
            game = HostedGame(self.store, settings, forum.traits, forum.link, self._clock.now())
            _refuse_to_open(game, old)
            take_new_settings(game, old)
            copied = self.store.games.take_copied(settings.id)
            # The PMs that were read after the backup are gone from the forum, and leave no trace.
            if (
                copied
                and game.state.creation
                and (not game.state.over or send_order.has_unsent(game))
            ):
                game.log.append(ev.Restored(copied, self.store.games.health(settings.id).polled))
                log.warning("%s: restored from a backup, and paused", settings.id)
                game.polling.alarms.append(
                    "restored from a backup, and paused; see `modbot status`"
                )
        return game


def _refuse_new_deal(old: Settings, settings: Settings) -> None:
    """Refuse settings that would change the deal of a game under way, or move the game."""
    if terms_of(old) != terms_of(settings):
        keys = ["setup", "players", "synths", "signups", "roles", "options", "deal"]
        keys += ["own_roles", "setup_definition"]
        why = "that would alter the deal. Seats change hands by `modbot mod GAME replace`"
    else:
        keys = ["forum", "login", "thread", "from_post", "from_day", "from_deadline"]
        why = "a game cannot move"
    if changed := [key for key in keys if getattr(old, key) != getattr(settings, key)]:
        raise InputError(
            f"{settings.id} is under way, and its {', '.join(changed)} cannot change: {why}. "
            "Put the file back as it was, or give a new game a new id."
        )


def _refuse_to_open(game: HostedGame, old: Settings) -> None:
    """Refuse settings that would put a secret role list in the next rules post."""
    if old.closed and not game.settings.closed and game.state.playing:
        raise InputError(
            f"{game.id} is under way as a closed game, so it needs closed = true. "
            "To publish its role list, use `announce`."
        )
