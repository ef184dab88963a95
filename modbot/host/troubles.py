"""A poll that fails shows in `modbot status`, and reaches the moderator once."""

import logging
import sqlite3
from datetime import timedelta

from modbot.errors import Failure
from modbot.forums.protocol import LockedOut, Unreachable
from modbot.host.faults import log_fault
from modbot.host.table import Table

log = logging.getLogger(__name__)

# Forums hiccup. A shorter outage is not worth a message.
WORTH_TELLING = timedelta(minutes=10)


def report(table: Table, error: Exception) -> None:
    text, outage = _describe(error), isinstance(error, Unreachable)
    try:
        with table.transaction():
            before = table.store.games.health(table.id).trouble
            if before is None or before.text != text:
                _log(table, error, text)
            table.store.games.troubled(table.id, table.now, text, outage=outage)
            trouble = table.store.games.health(table.id).trouble
            assert trouble
            if trouble.reported or (outage and table.now - trouble.since < WORTH_TELLING):
                return
            table.store.games.reported(table.id)
            table.tell_moderators("trouble", text=text, since=trouble.since)
            table.alarms.append(text)
    except sqlite3.Error:
        # With a full disk not even this can be stored, and only the webhook can tell.
        if table.unstored != text:
            log.error("%s: %s", table.id, text)
            table.unstored = text
            table.alarms.append(text)


def clear(table: Table) -> None:
    if table.store.games.health(table.id).trouble or table.unstored:
        log.info("%s: polling works again", table.id)
    table.unstored = None
    table.store.games.polled(table.id, table.now)


def _describe(error: Exception) -> str:
    if isinstance(error, LockedOut):
        return f"{error} (nothing is tried again until modbot is reloaded or restarted)"
    if isinstance(error, sqlite3.Error):
        return f"the database cannot be written: {error}"
    if isinstance(error, Failure):
        return str(error)
    return f"a fault in modbot ({type(error).__name__}); the log says where"


def _log(table: Table, error: Exception, text: str) -> None:
    if isinstance(error, Failure | sqlite3.Error):
        log.warning("%s: %s", table.id, text)
    else:
        log_fault(table.id, error)
