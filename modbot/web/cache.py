"""Caches each game as the public, one seat or the moderator knows it."""

import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from modbot.engine import Event
from modbot.gamefile.settings import Settings
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState, stored_settings
from modbot.host.state.journal import Entry, current_entries, entries
from modbot.store import Store
from modbot.web.public_view import PublicView

View = TypeVar("View")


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

        return self._view(store, game, "public", lambda entry: entry.public, build)

    def of_seat(self, store: Store, game: str, seat: int) -> GameState:
        """Return the game as one seat knows it."""

        def build(settings: Settings, journal: Iterable[Entry]) -> GameState:
            return GameState(replace(settings, deal={}), journal)

        return self._view(store, game, seat, lambda entry: _seat_may_see(entry, seat), build)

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
    ) -> View:
        """Return a view. A hidden event causes no rebuild, as a slow page would reveal it."""
        with self._lock:
            settings, length = stored_settings(store, game), store.journal.length(game)
            cached = self._cached.get((game, reader))
            if (
                cached is None
                or cached.settings != settings
                or cached.seal != store.journal.seal(game, cached.length)
                or any(map(sees, entries(store, game, after=cached.length)))
            ):
                built = build(settings, filter(sees, current_entries(store, game)))
                cached = self._cached[game, reader] = _CachedView(settings, length, None, built)
            cached.length, cached.seal = length, store.journal.seal(game, length)
            view: View = cached.view
            return view


def _seat_may_see(entry: Entry, seat: int) -> bool:
    match entry.event:
        case Event() as event:
            return event.visible_to(seat)
        case ev.Confirmed(whose) | ev.AskedForDawn(whose):
            return whose == seat
    return entry.public
