"""Encodes a game's events into the store's journal, and decodes them again."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

import msgspec

from modbot.engine import EngineEvent, Event
from modbot.errors import ModbotError
from modbot.host.state.events import AnyHostEvent, SeatVacated, StageEndUndone, Warned
from modbot.store import Store

AnyEvent = Event | AnyHostEvent

_decoder: msgspec.json.Decoder[AnyEvent] = msgspec.json.Decoder(EngineEvent | AnyHostEvent)


@dataclass(frozen=True, slots=True)
class Entry:
    """An event with its number in the journal, its time, and the post that caused it."""

    seq: int
    at: datetime
    event: AnyEvent
    post: str | None

    @property
    def public(self) -> bool:
        event = self.event
        return event.visible_to(None) if isinstance(event, Event) else event.public


def append(store: Store, game: str, event: AnyEvent, at: datetime, post: str | None) -> Entry:
    text = msgspec.json.encode(event).decode()
    return Entry(store.journal.append(game, at, post, _tag(type(event)), text), at, event, post)


def entries(
    store: Store, game: str, kind: type[AnyEvent] | None = None, after: int = 0
) -> Iterator[Entry]:
    """Yield every entry that was ever recorded, or those of one kind of event."""
    for seq, at, post, text in store.journal.read(game, _tag(kind) if kind else None, after):
        try:
            yield Entry(seq, at, _decoder.decode(text), post)
        except msgspec.DecodeError as error:
            raise ModbotError(f"event {seq} of {game} is damaged: {error}") from error


def current_entries(store: Store, game: str, after: int = 0) -> Iterator[Entry]:
    """Yield the game's entries, leaving out those that the moderator has undone."""
    undone = [
        range(entry.event.since, entry.seq)
        for entry in entries(store, game, StageEndUndone)
        if isinstance(entry.event, StageEndUndone)
    ]
    for entry in entries(store, game, after=after):
        if not (any(entry.seq in span for span in undone) and _undoable(entry.event)):
            yield entry


def _tag(kind: type[AnyEvent]) -> str:
    return str(kind.__struct_config__.tag)


def _undoable(event: AnyEvent) -> bool:
    match event:
        case Event() | Warned(cause="missed order" | "no vote"):
            return True
        case SeatVacated(why="missed order" | "unconfirmed"):
            return True
    return event.undoable
