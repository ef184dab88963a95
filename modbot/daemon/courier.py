"""Getting the outbox onto the forum: each post once, each message at least once."""

import logging
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from modbot.daemon.worker import Worker
from modbot.forums.protocol import (
    Forum,
    Member,
    Obstructed,
    Posted,
    Throttled,
    Undeliverable,
)
from modbot.host import events as ev
from modbot.host import opening, timekeeping
from modbot.host.outgoing import (
    Edit,
    Item,
    Lock,
    NewThread,
    Note,
    Rank,
    Reply,
    Writing,
    describe,
    pack,
    stuck_words,
    unpack,
)
from modbot.host.references import signed
from modbot.host.table import Table
from modbot.render.voice import DEADLINE
from modbot.store.outbox import Parcel, State

log = logging.getLogger(__name__)

MOST_TRIES = 8
# A write that timed out may still be landing, so nobody looks for it at once.
SETTLING = timedelta(seconds=10)
RETRY_OBSTRUCTED = timedelta(minutes=10)
HOUR = timedelta(hours=1)
BATCH_EVERY = timedelta(minutes=10)
LOOK_BACK = timedelta(minutes=10)


def next_parcel(tables: Sequence[Table], *, throttled: bool) -> tuple[Table, Parcel] | None:
    """The most urgent thing that can go. A flood interval holds up no lock or edit."""
    heads = []
    for table in tables:
        for parcel in deliverable(table):
            if not throttled or isinstance(unpack(parcel), Lock | Edit):
                heads.append((table, parcel))
            break
    return min(heads, key=lambda head: (head[1].rank, head[1].number), default=None)


def owes(table: Table) -> bool:
    """Whether anything waits that could yet go without the moderator's help."""
    return any(
        parcel.state != "refused"
        if parcel.rank <= Rank.MODERATOR
        else not parcel.stuck and _reachable(table, unpack(parcel))
        for parcel in table.store.outbox.owed(table.id)
    )


def deliverable(table: Table) -> Iterator[Parcel]:
    if table.record.suspect:
        return
    # A game is silent until its thread has been read, in case this database is an old one.
    blocked = table.read_to is None and not table.record.over
    for parcel in table.store.outbox.owed(table.id):
        if blocked and parcel.rank != Rank.MODERATOR:
            continue
        if _ready(table, parcel):
            yield parcel
        blocked = blocked or parcel.rank == Rank.PHASE


async def deliver(table: Table, parcel: Parcel, forum: Forum, worker: Worker) -> None:
    """Raises what concerns the whole account: Throttled, Unreachable and LockedOut."""
    item = unpack(parcel)
    try:
        if parcel.tries and (found := await worker.run(_search(table, parcel, item, forum))):
            _landed(table, parcel, item, found if isinstance(found, Posted) else None)
            return
        if parcel.tries >= MOST_TRIES and parcel.state == "in flight":
            stick(table, parcel, "obstructed", "the forum fails each time that it is sent")
            return
        with table.transaction():
            item = _dated(table, item)
            table.store.outbox.rewrite(parcel.number, pack(item))
            table.store.outbox.launch(parcel.number, table.now)
        try:
            posted = await worker.run(_errand(table, parcel, item, forum))
        except Throttled:
            table.store.outbox.recall(parcel.number)
            raise
        _landed(table, parcel, item, posted)
    except Obstructed as error:
        stick(table, parcel, "obstructed", str(error))
    except Undeliverable as error:
        if isinstance(item, Edit) and parcel.rank == Rank.COUNT:
            # Someone has deleted the pinned count.
            with table.transaction():
                table.store.outbox.drop(parcel.number)
                table.send(
                    Reply(text=item.text, mark=item.mark, pin=True, then=item.then),
                    Rank.COUNT,
                    parcel.slot,
                )
            return
        stick(table, parcel, "refused", str(error))


def _ready(table: Table, parcel: Parcel) -> bool:
    item, waited = unpack(parcel), table.now - (parcel.tried or table.now)
    if parcel.state == "refused" or (parcel.state == "in flight" and waited < SETTLING):
        return False
    # A post that is obstructed may sit unseen in the board's queue, so only a person retries it.
    if parcel.state == "obstructed" and (isinstance(item, Writing) or waited < RETRY_OBSTRUCTED):
        return False
    return _reachable(table, item) and not _deluged(table, parcel)


def _reachable(table: Table, item: Item) -> bool:
    if not isinstance(item, Note):
        return True
    if isinstance(item.to, int) and (table.seats[item.to].left or table.seats[item.to].synth):
        return False
    reader = _reader(table, item)
    consented = reader.id in table.record.seating.consented or reader in table.moderators
    return consented or not table.traits.needs_consent


def _deluged(table: Table, parcel: Parcel) -> bool:
    """Whoever is behind it, a reader past the limit gets their messages in batches."""
    times = table.written.get(parcel.slot, [])
    busy = len(times) > table.settings.activity.replies_per_hour and table.now - times[0] < HOUR
    return busy and table.now - times[-1] < BATCH_EVERY


def _reader(table: Table, note: Note) -> Member:
    return table.seats[note.to].member if isinstance(note.to, int) else note.to


def _thread(table: Table, item: Reply | Lock) -> str:
    thread = item.thread or table.record.thread
    if thread is None:
        raise Obstructed("the game has no thread, since its opening post was dropped")
    return thread


def _dated(table: Table, item: Item) -> Item:
    """A stage's time runs from when its opening post goes out."""
    if not isinstance(item, Writing) or item.lasts is None:
        return item
    clock = ev.ClockStarted(timekeeping.deadline_after(table.now, item.lasts))
    others = (event for event in item.then if not isinstance(event, ev.ClockStarted))
    return replace(item, then=(*others, clock))


def _text(table: Table, item: Writing | Edit, reference: str) -> str:
    text = item.text
    for event in item.then:
        if isinstance(event, ev.ClockStarted):
            text = text.replace(DEADLINE, table.voice.when(event.deadline))
    return signed(text, reference, table.voice.dialect)


def _errand(table: Table, parcel: Parcel, item: Item, forum: Forum) -> Callable[[], Posted | None]:
    """All that the worker needs is gathered here, as only this thread may touch the table."""
    match item:
        case NewThread():
            text = _text(table, item, parcel.reference)
            return partial(forum.start_thread, table.settings.section or "", item.title, text)
        case Reply():
            text = _text(table, item, parcel.reference)
            return partial(forum.reply, _thread(table, item), text, pin=item.pin)
        case Edit():
            post = table.record.marks[item.mark]
            text = _text(table, item, post.reference)
            return partial(forum.edit, post.thread, post.post, text, title=item.title)
        case Lock():
            return partial(forum.set_locked, _thread(table, item), item.locked)
        case Note():
            subject = f"{item.subject} ({parcel.reference})"
            # Some forums show no subject, and the reader may be in several games.
            game = table.say("parts/letterhead") if item.subject == table.subject else ""
            text = f"{game}\n\n{item.text}".strip()
            return partial(forum.send, _reader(table, item), subject, text)


def _search(
    table: Table, parcel: Parcel, item: Item, forum: Forum
) -> Callable[[], Posted | bool | None]:
    match item:
        case NewThread():
            return partial(forum.find_thread, table.settings.section or "", parcel.reference)
        case Reply():
            since = parcel.queued - LOOK_BACK
            return partial(forum.find_reply, _thread(table, item), parcel.reference, since)
        case Note():
            return partial(forum.was_sent, parcel.reference)
    # Locks and edits can be made twice.
    return lambda: None


def _landed(table: Table, parcel: Parcel, item: Item, posted: Posted | None) -> None:
    with table.transaction():
        table.store.outbox.mark(parcel.number, "sent")
        if isinstance(item, Writing) and item.lasts:
            log.info("%s: %s is open", table.id, table.record.public.phase)
        if posted and isinstance(item, NewThread):
            _move_in(table, posted)
        if posted and isinstance(item, Writing) and item.mark:
            url = table.link(posted.thread, posted.post)
            table.note(ev.Bookmarked(item.mark, posted.thread, posted.post, url, parcel.reference))
        for event in item.then:
            table.note(event, posted.time if posted else None)
        if isinstance(item, Writing) and item.mark:
            opening.keep_current(table)
        timekeeping.make_up_for(table, parcel)
    if isinstance(item, Note):
        recent = table.written.get(parcel.slot, [])[-table.settings.activity.replies_per_hour :]
        table.written[parcel.slot] = [*recent, table.now]


def _move_in(table: Table, posted: Posted) -> None:
    old, url = table.record.thread, table.link(posted.thread, None)
    table.note(ev.ThreadBegan(posted.thread, url, own=True))
    if old:
        table.send(Reply(text=table.say("posts/onward", url=url), thread=old), Rank.UPKEEP)


def stick(table: Table, parcel: Parcel, state: State, why: str) -> None:
    item = unpack(parcel)
    with table.transaction():
        table.store.outbox.stick(parcel.number, state, why, table.now)
        if not table.first_time("stuck", parcel.number):
            return
        log.warning("%s: stuck: %s", table.id, stuck_words(item, why))
        reader = _reader(table, item) if isinstance(item, Note) else None
        if parcel.rank == Rank.COURTESY:
            table.store.outbox.drop(parcel.number)
            return
        table.alarms.append(f"{describe(item)} is stuck; see `modbot status`")
        if parcel.rank != Rank.MODERATOR:
            facts = {"what": describe(item), "reader": reader and reader.name, "why": why}
            table.tell_moderators("stuck", number=parcel.number, **facts)
        # Everyone is sent a role, so this notice alone gives nothing away.
        if reader and state == "refused" and any(isinstance(e, ev.Briefed) for e in item.then):
            table.post("unreachable", Rank.COUNT, name=reader.name)
