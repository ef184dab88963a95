"""Events to and from the store."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

import msgspec

from modbot.engine import EngineEvent, Event
from modbot.errors import Failure
from modbot.host.events import HostEvent, TookBack, Vacated, Warned
from modbot.store import Store

AnyEvent = Event | HostEvent

_decoder: msgspec.json.Decoder[AnyEvent] = msgspec.json.Decoder(EngineEvent | HostEvent)


@dataclass(frozen=True, slots=True)
class Entry:
    seq: int
    at: datetime
    event: AnyEvent
    post: str | None
    """The post that caused it."""

    @property
    def public(self) -> bool:
        event = self.event
        return event.visible_to(None) if isinstance(event, Event) else event.public


def append(store: Store, game: str, event: AnyEvent, at: datetime, post: str | None) -> Entry:
    text = msgspec.json.encode(event).decode()
    return Entry(store.journal.append(game, at, post, type(event).__name__, text), at, event, post)


def entries(store: Store, game: str, kind: type | None = None, after: int = 0) -> Iterator[Entry]:
    """All that was ever recorded, or all of one kind."""
    for seq, at, post, text in store.journal.read(game, kind.__name__ if kind else None, after):
        try:
            yield Entry(seq, at, _decoder.decode(text), post)
        except msgspec.DecodeError as error:
            raise Failure(f"event {seq} of {game} is damaged: {error}") from error


def standing_entries(store: Store, game: str) -> Iterator[Entry]:
    """The game's story, without the stage ends that the moderator took back."""
    struck = [
        range(entry.event.since, entry.seq)
        for entry in entries(store, game, TookBack)
        if isinstance(entry.event, TookBack)
    ]
    for entry in entries(store, game):
        if not (any(entry.seq in span for span in struck) and _undoable(entry.event)):
            yield entry


def _undoable(event: AnyEvent) -> bool:
    match event:
        case Event():
            return True
        case Warned(cause="missed order" | "no vote") | Vacated(why="missed order" | "unconfirmed"):
            return True
    return event.undoable
