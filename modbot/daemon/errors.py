"""Records a failed poll for `modbot status`, and tells the moderator of it once."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from modbot.errors import ModbotError
from modbot.forums.protocol import LockedOut, Unreachable
from modbot.host.bugs import log_bug
from modbot.host.game import HostedGame
from modbot.store.failures import explain

log = logging.getLogger(__name__)

# Shorter outages are common, and are not worth a PM.
MIN_REPORTED_OUTAGE = timedelta(minutes=10)
_AFTER_A_LOCKOUT = (
    "it is not tried again by itself. After changing a password, restart modbot, since a reload "
    "keeps the environment's and systemd's old one. After any other fix, run `modbot reload`"
)


def report(game: HostedGame, error: Exception) -> None:
    """Record that a poll failed, and tell the log, the moderator and the webhook if it is news."""
    text, outage, games = _describe(error), isinstance(error, Unreachable), game.store.games
    already_told = game.polling.unstored_error == text
    try:
        before = games.health(game.id).error
        with game.log.transaction():
            games.poll_failed(game.id, game.now, text, outage=outage)
            stored = games.health(game.id).error
            assert stored
            brief = outage and game.now - stored.since < MIN_REPORTED_OUTAGE
            if telling := not (stored.reported or brief):
                games.reported(game.id)
                game.messenger.pm_mods("trouble", text=text, since=stored.since)
    except Exception:
        # With a full disk not even this can be stored, and only the webhook can tell.
        before, telling, game.polling.unstored_error = None, True, text
    if already_told:
        return
    if before is None or before.text != text:
        if isinstance(error, ModbotError | sqlite3.Error):
            log.warning("%s: %s", game.id, text)
        else:
            log_bug(game.id, error)
    if telling:
        game.polling.alarms.append(text)


def is_failing(game: HostedGame) -> bool:
    """Return whether the game's last poll failed."""
    return bool(game.polling.unstored_error or game.store.games.health(game.id).error)


@contextmanager
def good_poll(game: HostedGame) -> Iterator[None]:
    """Open the transaction of a poll that read everything. Its commit clears the last error."""
    was_failing = is_failing(game)
    with game.log.transaction():
        yield
        game.store.games.polled(game.id, game.now)
    game.polling.unstored_error = None
    if was_failing:
        log.info("%s: polling works again", game.id)


def _describe(error: Exception) -> str:
    if isinstance(error, LockedOut):
        return f"{error} ({_AFTER_A_LOCKOUT})"
    if isinstance(error, sqlite3.Error):
        return explain(error)
    if isinstance(error, ModbotError):
        return str(error)
    return f"a fault in modbot ({type(error).__name__}); the log says where"
