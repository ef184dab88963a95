"""Changes a hosted game, by storing events and applying them to its state."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime

from modbot.engine import Event, Game
from modbot.gamefile.settings import Settings
from modbot.host.state import events as ev
from modbot.host.state import journal
from modbot.host.state.game_state import GameState, once_key
from modbot.host.state.journal import AnyEvent
from modbot.store import Store


class EventLog:
    """Keeps one game's journal and its `GameState` in step. Nothing else changes either."""

    def __init__(self, store: Store, settings: Settings, now: datetime) -> None:
        self.store = store
        self.settings = settings
        self.now = now
        """The time by the forum's clock, which new events get. The daemon keeps it current."""
        self.reload()

    def reload(self) -> None:
        """Rebuild the state from the journal."""
        self.state = GameState(self.settings, journal.current_entries(self.store, self.settings.id))
        self._stale = False

    def append(self, event: AnyEvent, at: datetime | None = None, post: str | None = None) -> None:
        """Store an event and apply it. `post` is the post that caused it."""
        self.state.apply(journal.append(self.store, self.settings.id, event, at or self.now, post))

    def run(
        self,
        command: Callable[[Game], Sequence[Event]],
        at: datetime | None = None,
        post: str | None = None,
    ) -> Sequence[Event]:
        """Run a command on the engine, store the events that it gives, and return them."""
        events = command(self.state.engine)
        for event in events:
            self.append(event, at, post)
        return events

    def first_time(self, *what: object) -> bool:
        """Return True only once for the same arguments, however often the daemon restarts."""
        if first := not self.state.has_done(*what):
            self.append(ev.DoneOnce(once_key(*what)))
        return first

    def text_changed(self, label: str, *texts: str) -> bool:
        """Record the text that a labelled post should have, and return whether it is new."""
        digest = hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
        if changed := self.state.post_digests.get(label) != digest:
            self.append(ev.PostTextSet(label, digest))
        return changed

    def transaction(self) -> AbstractContextManager[None]:
        return self.joint_transaction([self])

    @staticmethod
    @contextmanager
    def joint_transaction(logs: Sequence["EventLog"]) -> Iterator[None]:
        """Open one transaction for several games. If it rolls back, so do their states."""
        EventLog._refresh(logs)
        try:
            with logs[0].store.transaction():
                yield
        except BaseException:
            # The flag stays set if the store cannot be read, so nothing acts on a false state.
            for log in logs:
                log._stale = True
            EventLog._refresh(logs)
            raise

    @contextmanager
    def as_of(self, moment: datetime) -> Iterator[None]:
        """Set `now` back to when a command was sent, but not to before the current stage."""
        now, stage = self.now, self.state.stage
        self.now = min(now, max(moment, stage.opened or stage.began))
        try:
            yield
        finally:
            self.now = now

    @staticmethod
    def _refresh(logs: Sequence["EventLog"]) -> None:
        for log in logs:
            if log._stale:
                log.reload()
