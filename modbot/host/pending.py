"""Everything that waits for the moderator, with the order that settles it. It names no role."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from modbot.host.outgoing import stuck_words, unpack
from modbot.host.record import Record
from modbot.host.timekeeping import longest_gap
from modbot.host.voting import open_doubts
from modbot.store import Store


@dataclass(frozen=True, slots=True)
class Matter:
    text: str
    fault: bool = False
    """Something is broken, and not merely undecided."""


@dataclass(frozen=True, slots=True)
class Summary:
    """Its fields are the keys of `modbot status --json`."""

    id: str
    phase: str
    thread: str | None
    players: int
    alive: int
    deadline: str | None
    polled: str | None
    outbox: int
    healthy: bool
    waiting: list[str]


def summarise(store: Store, game: str, now: datetime) -> Summary:
    record, health = Record.load(store, game), store.games.health(game)
    matters, sitting = list(waiting_for(store, record)), record.sitting
    polled = health.polled
    forsaken = polled is None or now - polled > longest_gap(record.settings)
    if forsaken and not (record.over or health.trouble):
        matters.append(Matter("It is not being polled. Is `modbot run` running?", fault=True))
    deadline = sitting.deadline if sitting and not (record.over or sitting.halt) else None
    return Summary(
        id=game,
        phase=record.whereabouts,
        thread=record.threads[-1].url if record.threads else None,
        players=record.settings.size,
        alive=len(record.public.living) if sitting else len(record.seating.signed_up),
        deadline=deadline.isoformat(timespec="seconds") if deadline else None,
        polled=polled.isoformat(timespec="seconds") if polled else None,
        outbox=len(store.outbox.owed(game)),
        healthy=not any(matter.fault for matter in matters),
        waiting=[matter.text for matter in matters],
    )


def waiting_for(store: Store, record: Record) -> Iterator[Matter]:
    game = record.settings.id
    if trouble := store.games.health(game).trouble:
        yield Matter(f"Trouble since {trouble.since:%d %b %H:%M} UTC: {trouble.text}", fault=True)
    if record.restored:
        yield Matter(
            f"Restored from the backup of {record.restored:%d %b %H:%M} UTC. Private messages "
            "that the bot read after that are lost. Nothing is sent until you order `resume`.",
            fault=True,
        )
    if record.strays:
        yield Matter(
            "The thread has posts of the bot's that this database lacks, as after restoring a "
            "backup. Nothing is sent until you check them and order `resume`: "
            + " ".join(record.strays),
            fault=True,
        )
    elif record.paused and not record.restored:
        yield Matter("Paused. Order `resume` to go on.")
    for parcel in store.outbox.owed(game):
        if parcel.stuck:
            yield Matter(
                f"Stuck: {stuck_words(unpack(parcel), parcel.error)}. "
                f"Order `retry {parcel.number}` or `drop {parcel.number}`.",
                fault=True,
            )
    if record.sitting and not record.over:
        yield from _decisions(record)


def _decisions(record: Record) -> Iterator[Matter]:
    sitting, seats = record.sitting, record.seating.seats
    assert sitting
    if sitting.halt == "approval":
        yield Matter(f"The end of {record.public.phase} is drafted. Order `approve` to post it.")
    if sitting.halt == "doubt":
        yield Matter(
            "The day is locked over unclear votes. Settle them, or `approve` to dismiss them."
        )
    for doubt in open_doubts(record):
        yield Matter(
            f"{seats[doubt.seat].name}'s vote is unclear. "
            f"Order `settle {doubt.post} as NAME` or `void {doubt.post}`."
        )
    for seat in record.public.living:
        name, vacancy = seats[seat].name, seats[seat].vacancy
        if vacancy and not vacancy.offered:
            yield Matter(f"{name}'s seat needs a newcomer. Order `replace {name} with ACCOUNT`.")
