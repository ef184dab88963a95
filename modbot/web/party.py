"""A practice table's folder, its daemon and its pages, put together."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from flask import Flask

from modbot.clock import Clock
from modbot.daemon.daemon import Daemon
from modbot.forums.connect import PRACTICE_FILE
from modbot.forums.practice import Board, Practice
from modbot.gamefile.settings import Settings
from modbot.host import fairness
from modbot.host.record import Record
from modbot.store import Store
from modbot.store.database import FILE
from modbot.store.lock import sole_writer
from modbot.web import desk
from modbot.web.app import make_app
from modbot.web.keys import Key
from modbot.web.table import lay_table

# A shorter stop is not worth a post.
_BLINK = timedelta(seconds=3)


@dataclass(frozen=True, slots=True)
class Venue:
    daemon: Daemon
    app: Flask
    links: dict[str, str]
    """Each person's path, with their token."""
    desk: str


def folder_for(data: Path, settings: Settings, *, new: bool) -> Path:
    """The newest unfinished table with these terms, or else a fresh folder.

    Each has a database of its own, so a practice game never meets a real one.
    """
    folders: list[Path] = []
    while (folder := data / "tables" / f"{settings.id}-{len(folders) + 1}").exists():
        folders.append(folder)
    unfinished = (one for one in reversed(folders) if _awaits(one, settings))
    return folder if new else next(unfinished, folder)


@contextmanager
def sit_down(
    folder: Path, settings: Settings, people: Sequence[str], clock: Clock, hosts: list[str] | None
) -> Iterator[Venue]:
    with sole_writer(folder), closing(Board(folder / PRACTICE_FILE, clock)) as board:
        daemon = Daemon(Store.create(folder), clock, lambda game: Practice(board, game.account))
        with closing(daemon):
            key, app = Key.of_folder(folder), make_app(folder, clock, hosts)
            desk.open_desk(app, key)
            guests = lay_table(app, settings.id, board, people, key)
            _give_back_time(daemon.store, daemon.host(settings).record, clock)
            links = {guest.member.name: f"{guest.path}#{guest.key.token}" for guest in guests}
            yield Venue(daemon, app, links, f"{desk.PATH}#{key.token}")


def _awaits(folder: Path, settings: Settings) -> bool:
    if not (folder / FILE).exists():
        return False
    with closing(Store.open(folder)) as store:
        if settings.id not in store.games.ids():
            return False
        record = Record.load(store, settings.id)
    return not record.over and fairness.terms_of(record.settings) == fairness.terms_of(settings)


def _give_back_time(store: Store, record: Record, clock: Clock) -> None:
    """The board stops with the bot, so the stage goes on with what was left of it."""
    game, sitting = record.settings.id, record.sitting
    stopped = store.games.health(game).polled
    if not (sitting and sitting.deadline and stopped) or sitting.halt or record.over:
        return
    lost = min(clock.now(), sitting.deadline) - stopped
    if lost >= _BLINK and not store.orders.waiting(game):
        store.orders.add(game, f"extend {lost.total_seconds():.0f}s")
