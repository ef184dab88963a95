"""Each game as one kind of reader knows it, kept until that reader has something new to see."""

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
class _Kept:
    settings: Settings
    length: int
    seal: str | None
    """Another at the same place means that a backup has been restored."""
    view: Any


class ViewCache:
    """Shared by the server's threads, which only read the views that it gives them."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, Hashable], _Kept] = {}
        self._lock = threading.Lock()

    def public(self, store: Store, game: str) -> PublicView:
        def build(settings: Settings, story: Iterable[Entry]) -> PublicView:
            return PublicView(replace(settings, deal={}, roles=None, options={}), story)

        return self._view(store, game, "public", lambda entry: entry.public, build)

    def of_seat(self, store: Store, game: str, seat: int) -> GameState:
        def build(settings: Settings, story: Iterable[Entry]) -> GameState:
            return GameState(replace(settings, deal={}), story)

        return self._view(store, game, seat, lambda entry: _concerns(entry, seat), build)

    def whole(self, store: Store, game: str) -> GameState:
        """With every secret."""
        return self._view(store, game, "moderator", lambda entry: True, GameState)

    def _view(
        self,
        store: Store,
        game: str,
        reader: Hashable,
        sees: Callable[[Entry], bool],
        build: Callable[[Settings, Iterable[Entry]], View],
    ) -> View:
        """What the reader may not see causes no replay, or a slow page would give it away."""
        with self._lock:
            settings, length = stored_settings(store, game), store.journal.length(game)
            kept = self._kept.get((game, reader))
            if (
                kept is None
                or kept.settings != settings
                or kept.seal != store.journal.seal(game, kept.length)
                or any(map(sees, entries(store, game, after=kept.length)))
            ):
                built = build(settings, filter(sees, current_entries(store, game)))
                kept = self._kept[game, reader] = _Kept(settings, length, None, built)
            kept.length, kept.seal = length, store.journal.seal(game, length)
            view: View = kept.view
            return view


def _concerns(entry: Entry, seat: int) -> bool:
    match entry.event:
        case Event() as event:
            return event.visible_to(seat)
        case ev.Confirmed(whose) | ev.AskedForDawn(whose):
            return whose == seat
    return entry.public
