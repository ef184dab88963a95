"""The seats that the bot plays. A synth's post counts once it is read back, as anyone's does."""

import hashlib
import sqlite3
from collections.abc import Iterator

from modbot.host import events as ev
from modbot.host import ordering, teams
from modbot.host.faults import log_fault
from modbot.host.outgoing import Rank, Reply
from modbot.host.seating import Occupant, is_synth
from modbot.host.table import Table
from modbot.players.synth import Ear, Move, Turn, may_hammer, timetable
from parsers.body import own_text
from parsers.posts import Post

SLOT = "synth"


def overhear(table: Table, author: Occupant, post: Post) -> None:
    """Keep what a person's post says, where a synth may come to need it."""
    if table.settings.activity.synth_stand_ins or any(one.synth for one in table.seats):
        text = own_text(post.html)
        table.note(ev.Overheard(ear(table).hear(author.seat, text)), post.time, post.id)
        table.troupe.recent.append((author.name, text))


def take_turns(table: Table) -> None:
    """A turn is marked as taken in the transaction that queues its post, so it is taken once."""
    if not any(is_synth(member) for one in table.seats for member in (one.member, *one.earlier)):
        return
    if _withdraw_stale_posts(table) or not _is_open(table):
        return
    for turn in _due(table):
        if table.seats[turn.seat].synth:
            posted = _take(table, turn)
            # The next vote must wait until this one has been read back and counted.
            if (posted and table.record.public.stage.voting) or not _is_open(table):
                return


def _due(table: Table) -> list[Turn]:
    """Each seat's latest turn whose time has come, unless it was taken. Overtaken ones lapse."""
    sitting = table.sitting
    assert sitting.opened
    assert sitting.deadline
    passed = (table.now - sitting.opened) / (sitting.deadline - sitting.opened)
    turns = timetable(table.record.public, seed(table))
    latest = {turn.seat: turn for turn in turns if turn.at <= max(passed, 0)}
    return sorted(turn for turn in latest.values() if _key(table, turn) not in table.record.done)


def seed(table: Table) -> str:
    """Hashed, so that nothing a synth does can betray the game's own seed."""
    assert table.record.founding
    return hashlib.sha256(f"synths {table.record.founding.seed}".encode()).hexdigest()


def ear(table: Table) -> Ear:
    slots = table.roster.slots.values()
    names = {name: slot.seat for slot in slots for name in (*slot.nicknames, *slot.names)}
    return Ear(table.record.setup, names)


def _is_open(table: Table) -> bool:
    sitting, record = table.sitting, table.record
    waiting = record.paused or sitting.halt or sitting.deferred or record.game.decided
    return table.playing and not waiting and bool(sitting.opened) and not sitting.expired(table.now)


def _withdraw_stale_posts(table: Table) -> bool:
    """Drop what a slow forum has held past its moment. Returns whether any post still waits."""
    wanted = {_slot(table, one.seat) for one in _speakers(table)} if _is_open(table) else set()
    owed = table.store.outbox.owed(table.id)
    for parcel in owed:
        if parcel.slot and parcel.slot.startswith(SLOT) and parcel.slot not in wanted:
            table.store.outbox.drop(parcel.number)
    return any(parcel.slot in wanted and not parcel.stuck for parcel in owed)


def _speakers(table: Table) -> Iterator[Occupant]:
    public = table.record.public
    return (o for o in table.seats if o.synth and o.seat in (*public.living, public.accused))


def _take(table: Table, turn: Turn) -> bool:
    """Returns whether it led to a post. A synth's fault costs it the turn, and the game nothing."""
    try:
        with table.transaction():
            move = _decide(table, turn)
            _carry_out(table, table.seats[turn.seat], move)
    except sqlite3.Error:
        raise
    except Exception as error:
        log_fault(f"{table.id}: a synth's turn", error)
        move = Move()
    table.note(ev.Did(_key(table, turn)))
    return bool(move.text)


def _decide(table: Table, turn: Turn) -> Move:
    record, opened = table.record, table.sitting.opened
    assert opened
    spoken = all(one.synth or (one.posts and one.heard >= opened) for one in table.living)
    mind = table.troupe.mind(turn.seat, seed(table), record.story)
    return mind.move(
        turn, record.seating.names, may_hammer=may_hammer(turn, all_have_spoken=spoken)
    )


def _carry_out(table: Table, synth: Occupant, move: Move) -> None:
    if move.text:
        command = move.command(table.record.seating.names, table.settings.rules.word)
        text = table.say("posts/synth", name=synth.name, text=move.text, command=command)
        heard = ev.Overheard(ear(table).hear(synth.seat, move.text))
        reply = Reply(text=text, speaker=synth.seat, then=(heard,))
        table.send(reply, Rank.COUNT, _slot(table, synth.seat))
        table.troupe.recent.append((synth.name, f"{move.text} {command}"))
    for order in move.orders:
        ordering.give(table, synth, order, None)
    if move.chat:
        teams.relay(table, synth, move.chat)


def _key(table: Table, turn: Turn) -> str:
    return f"{_slot(table, turn.seat)} {turn.number}"


def _slot(table: Table, seat: int) -> str:
    return f"{SLOT} {table.sitting.number} {seat}"
