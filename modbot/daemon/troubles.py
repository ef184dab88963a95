"""A poll that fails shows in `modbot status`, and reaches the moderator once."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from modbot.errors import Failure
from modbot.forums.protocol import LockedOut, Message, Unreachable
from modbot.host.faults import log_fault
from modbot.host.table import Table

log = logging.getLogger(__name__)

# Forums hiccup. A shorter outage is not worth a message.
WORTH_TELLING = timedelta(minutes=10)


def report(table: Table, error: Exception) -> None:
    text, outage = _describe(error), isinstance(error, Unreachable)
    told = table.unstored == text
    try:
        before = table.store.games.health(table.id).trouble
        with table.transaction():
            table.store.games.troubled(table.id, table.now, text, outage=outage)
            if isinstance(error, LockedOut):
                table.store.lockouts.add(table.settings.login, str(error))
            trouble = table.store.games.health(table.id).trouble
            assert trouble
            brief = outage and table.now - trouble.since < WORTH_TELLING
            if telling := not (trouble.reported or brief):
                table.store.games.reported(table.id)
                table.tell_moderators("trouble", text=text, since=trouble.since)
    except Exception:
        # With a full disk not even this can be stored, and only the webhook can tell.
        before, telling, table.unstored = None, True, text
    if told:
        return
    if before is None or before.text != text:
        _log(table, error, text)
    if telling:
        table.alarms.append(text)


def has(table: Table) -> bool:
    return bool(table.unstored or table.store.games.health(table.id).trouble)


def set_aside(tables: Sequence[Table], message: Message) -> None:
    """It may have been an order, so the moderators of the sender's games are told."""
    store, login, sender = tables[0].store, tables[0].settings.login, message.sender
    store.letters.add(login, message.id, None, (sender.id, sender.name), message.time, "")
    for table in tables:
        if table.playing and sender.id in table.record.seating.insiders:
            why = "a fault in modbot"
            table.tell_moderators("unreadable", author=sender.name, url=None, why=why)


@contextmanager
def clearing(table: Table) -> Iterator[None]:
    """The transaction of a good poll. The trouble is over only once it has been committed."""
    troubled = has(table)
    with table.transaction():
        yield
        table.store.games.polled(table.id, table.now)
    table.unstored = None
    if troubled:
        log.info("%s: polling works again", table.id)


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
