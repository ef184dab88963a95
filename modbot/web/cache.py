"""Caches each game as the public, one seat or the moderator knows it."""

import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeVar

from msgspec.structs import replace

from modbot.gamefile.settings import Settings
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState, stored_settings
from modbot.host.state.journal import Entry, current_entries, entries
from modbot.host.state.outbox import PostItem, Priority, unpack
from modbot.host.state.seating import Seating
from modbot.store import Store
from modbot.web.public_view import PublicView, public_may_see
from modbot.web.seat_view import SeatView, seat_may_see

View = TypeVar("View")
_SEATING_EVENTS = (ev.SeatTaken, ev.LinkIssued, ev.SeatVacated, ev.PlayerReturned)


@dataclass(slots=True)
class _CachedView:
    settings: Settings
    length: int
    seal: str | None
    """A different seal at the same place means that a backup has been restored."""
    view: Any


class ViewCache:
    """Builds views of games, and keeps each until its reader has a new event to see.

    The server's threads share the cache, and only read the views that it returns.
    """

    def __init__(self) -> None:
        self._cached: dict[tuple[str, Hashable], _CachedView] = {}
        self._lock = threading.Lock()

    def public(self, store: Store, game: str) -> PublicView:
        """Return the game as anyone may know it."""

        def build(settings: Settings, journal: Iterable[Entry]) -> PublicView:
            return PublicView(replace(settings, deal={}, roles=None, options={}), journal)

        return self._view(store, game, "public", public_may_see, build, posted_only=True)

    def seat(self, store: Store, game: str, seat: int) -> SeatView:
        """Return the game as one seat knows it."""

        def build(settings: Settings, journal: Iterable[Entry]) -> SeatView:
            return SeatView(replace(settings, deal={}), journal, seat)

        def sees(entry: Entry) -> bool:
            return seat_may_see(entry, seat)

        return self._view(store, game, seat, sees, build, posted_only=True)

    def of_seat(self, store: Store, game: str, seat: int) -> GameState:
        return self.seat(store, game, seat).state

    def seating(self, store: Store, game: str) -> Seating:
        """Return who holds each seat, with the token of their link."""

        def build(settings: Settings, journal: Iterable[Entry]) -> Seating:
            seating = Seating()
            for entry in journal:
                seating.apply(entry)
            return seating

        def sees(entry: Entry) -> bool:
            return isinstance(entry.event, _SEATING_EVENTS)

        return self._view(store, game, "seating", sees, build)

    def full(self, store: Store, game: str) -> GameState:
        """Return the game with every secret."""
        return self._view(store, game, "moderator", lambda entry: True, GameState)

    def _view(
        self,
        store: Store,
        game: str,
        reader: Hashable,
        sees: Callable[[Entry], bool],
        build: Callable[[Settings, Iterable[Entry]], View],
        *,
        posted_only: bool = False,
    ) -> View:
        """Return a view. A hidden event causes no rebuild, as a slow page would reveal it."""
        with self._lock:
            settings, length = stored_settings(store, game), store.journal.length(game)
            # The outbox is read second, so that it holds the post of every event counted above.
            if posted_only and (unposted := first_unposted(store, game)):
                length = min(length, unposted - 1)

            def seen(journal: Iterable[Entry]) -> Iterable[Entry]:
                return filter(sees, takewhile(lambda entry: entry.seq <= length, journal))

            cached = self._cached.get((game, reader))
            if (
                cached is None
                or cached.settings != settings
                or cached.length > length
                or cached.seal != store.journal.seal(game, cached.length)
                or any(seen(entries(store, game, after=cached.length)))
            ):
                built = build(settings, seen(current_entries(store, game)))
                cached = self._cached[game, reader] = _CachedView(settings, length, None, built)
            cached.length, cached.seal = length, store.journal.seal(game, length)
            view: View = cached.view
            return view


def first_unposted(store: Store, game: str) -> int | None:
    """Return the number of the first event whose post, such as a flip, waits in the outbox."""
    items = (unpack(row) for row in store.outbox.unsent(game) if row.priority == Priority.PHASE)
    numbers = (item.announces for item in items if isinstance(item, PostItem))
    return min(filter(None, numbers), default=None)
