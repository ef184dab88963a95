"""Makes and prunes backups of the database, which is safe while the daemon writes."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from modbot.errors import InputError, ModbotError
from modbot.store.database import existing
from modbot.store.failures import explain
from modbot.store.integrity import atomic_file, check_database, read_only

_DATED = re.compile(r"modbot-\d{8}-\d{6}\.db")


def dated_name(now: datetime) -> str:
    return f"modbot-{now:%Y%m%d-%H%M%S}.db"


def back_up(data: Path, copy: Path, now: datetime) -> None:
    """Copy the database. The copy is marked, so that its games pause if it is restored."""
    source = existing(data, thorough=True)
    if copy.exists() and not _DATED.fullmatch(copy.name):
        raise InputError(f"{copy} exists already. Choose another name, or give a folder.")
    copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with atomic_file(copy) as draft:
            with closing(read_only(source)) as db:
                db.execute("VACUUM INTO ?", [str(draft)])
            with closing(sqlite3.connect(draft)) as db, db:
                db.execute("UPDATE games SET copied = coalesce(copied, ?)", [now.timestamp()])
            check_database(draft, thorough=True)
    except sqlite3.Error as error:
        raise ModbotError(explain(error, f"The backup {copy}")) from error


def prune(newest: Path, keep: int) -> None:
    """Delete all but `keep` dated backups. The newest stays even if the clock has gone back."""
    others = [p for p in newest.parent.iterdir() if _DATED.fullmatch(p.name) and p != newest]
    for path in sorted(others, reverse=True)[keep - 1 :]:
        path.unlink()
