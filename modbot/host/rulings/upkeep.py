"""Orders about the thread and the outbox."""

from modbot.errors import InputError
from modbot.files import choose
from modbot.host import events as ev
from modbot.host import teams, timekeeping
from modbot.host.outgoing import Lock, Rank, Writing, unpack
from modbot.host.pending import waiting_for
from modbot.host.table import Table
from modbot.store.outbox import Parcel


def status(table: Table) -> str:
    record = table.record
    matters = [matter.text for matter in waiting_for(table.store, record)]
    return "\n".join(
        [f"{record.whereabouts.capitalize()}.", *(matters or ["Nothing waits for you."])]
    )


def readers(table: Table, team: str) -> str:
    if not table.settings.team_threads:
        raise InputError("The game file names no team_threads.")
    team = choose(team, table.settings.team_threads, "readers")
    table.note(ev.ReadersConfirmed(team, teams.readers_due(table, team)))
    return f"The {team} thread opens and closes with the team's chat."


def announce(table: Table, text: str) -> str:
    table.post("announcement", Rank.COUNT, text=text)
    return "It will be posted."


def retry(table: Table, number: str) -> str:
    parcels = _stuck(table) if number.casefold() == "all" else [_numbered(table, number)]
    for parcel in parcels:
        table.store.outbox.mark(parcel.number, "pending")
    table.note(ev.Retried(tuple(parcel.number for parcel in parcels)))
    return f"{len(parcels)} to be tried again."


def drop(table: Table, number: str) -> str:
    parcel = _numbered(table, number)
    item = unpack(parcel)
    if isinstance(item, Writing) and (item.lasts or not table.record.thread):
        raise InputError("The game cannot go on without that post. Mend the cause, and `retry`.")
    table.store.outbox.drop(parcel.number)
    timekeeping.make_up_for(table, parcel)
    return "Dropped. Lock or unlock the thread by hand." if isinstance(item, Lock) else "Dropped."


def _stuck(table: Table) -> list[Parcel]:
    return [parcel for parcel in table.store.outbox.owed(table.id) if parcel.stuck]


def _numbered(table: Table, number: str) -> Parcel:
    stuck = {str(parcel.number): parcel for parcel in _stuck(table)}
    if number.lstrip("#") not in stuck:
        raise InputError(
            f"Nothing numbered {number} is stuck. Stuck: {', '.join(stuck) or 'nothing'}."
        )
    return stuck[number.lstrip("#")]
