"""The seats that the bot plays. A synth's post counts once it is read back, as anyone's does."""

import hashlib
import sqlite3
from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from modbot.host import events as ev
from modbot.host import ordering, teams
from modbot.host.faults import log_fault
from modbot.host.outgoing import Rank, Reply
from modbot.host.seating import Occupant, is_synth
from modbot.host.table import Table
from modbot.players.synth import Ear, Move, Turn, may_hammer, timetable
from modbot.players.synth.consulting import Consultation
from modbot.players.synth.model import Thinking
from parsers.body import own_text
from parsers.posts import Post

SLOT = "synth"
# As shares of a stage: how long a turn waits for a language model, and when none does.
THINKING_TIME = 0.12
LAST_THOUGHT = 0.9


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
        if _take(table, turn) or not _is_open(table):
            return


def _due(table: Table) -> list[Turn]:
    """Each synth's latest turn whose time has come, unless it was taken. Overtaken ones lapse."""
    passed, turns = _passed(table), timetable(table.record.public, _seed(table))
    latest = {t.seat: t for t in turns if t.at <= passed and table.seats[t.seat].synth}
    return sorted(turn for turn in latest.values() if _key(table, turn) not in table.record.done)


def _seed(table: Table) -> str:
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
    in_time = record.public.phase.kind == "night" or not sitting.expired(table.now)
    return table.playing and not waiting and bool(sitting.opened) and in_time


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
    """Returns whether the next turn must wait. A fault costs a synth its turn and nothing more."""
    try:
        move = _decide(table, turn)
        with table.transaction():
            _carry_out(table, table.seats[turn.seat], move)
    except Thinking:
        return True
    except sqlite3.Error:
        raise
    except Exception as error:
        log_fault(f"{table.id}: a synth's turn", error)
        move = Move()
    table.note(ev.Did(_key(table, turn)))
    # A vote is cast knowing the one before, which counts only once it has been read back.
    return bool(move.text) and table.record.public.stage.voting


def _decide(table: Table, turn: Turn) -> Move:
    record, troupe, names = table.record, table.troupe, table.record.seating.names
    hammer = may_hammer(turn, all_have_spoken=_all_have_spoken(table))
    mind = troupe.mind(turn.seat, _seed(table), record.story)
    move = mind.move(turn, names, may_hammer=hammer)
    if troupe.adviser is None or not _has_time_to_think(table, turn):
        return move
    asking = Consultation(mind.memory, move, names, table.settings.rules.word, may_hammer=hammer)
    if not asking.menu:
        return move
    question = partial(asking.question, troupe.recent)
    return asking.move(troupe.adviser.answer(_key(table, turn), question))


def _all_have_spoken(table: Table) -> bool:
    began = table.sitting.began
    return all(one.synth or (one.posts and one.heard >= began) for one in table.living)


def _has_time_to_think(table: Table, turn: Turn) -> bool:
    """A night that the players can end early has no time to spare."""
    hurried = table.settings.rules.early_night and table.record.public.phase.kind == "night"
    return not hurried and _passed(table) < min(turn.at + THINKING_TIME, LAST_THOUGHT)


def _passed(table: Table) -> float:
    """The share of the stage that is gone."""
    opened, deadline = table.sitting.opened, table.sitting.deadline
    assert opened
    assert deadline
    return max(0, (table.now - opened) / max(deadline - opened, timedelta(seconds=1)))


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
