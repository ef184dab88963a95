"""Starts a practice game: its folder, its board, its daemon and its pages."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from flask import Flask

from modbot.clock import Clock
from modbot.daemon.daemon import Daemon
from modbot.forums.practice import Board, Practice
from modbot.forums.registry import PRACTICE_FILE
from modbot.gamefile.settings import Settings
from modbot.host.flow import deadlines
from modbot.host.state import commitment
from modbot.host.state.game_state import GameState
from modbot.store import Store
from modbot.store.database import FILE
from modbot.store.lock import sole_writer
from modbot.web import mod_pages
from modbot.web.app import make_app
from modbot.web.keys import Key
from modbot.web.play.pages import PlayGame, add_play_pages


class SkippingClock:
    """Follows another clock, ahead of it by all the time that has been skipped."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ahead = timedelta()

    def now(self) -> datetime:
        return self._clock.now() + self._ahead

    def sleep(self, seconds: float) -> None:
        self._clock.sleep(seconds)

    def skip(self, length: timedelta) -> None:
        self._ahead += max(length, timedelta())


@dataclass(frozen=True, slots=True)
class PlayServer:
    """A practice game that is ready to be polled and served."""

    daemon: Daemon
    clock: SkippingClock
    app: Flask
    play: PlayGame
    links: dict[str, str]
    """Each person's path, with their token."""
    mod_link: str


def folder_for(data: Path, settings: Settings, *, new: bool) -> Path:
    """Return the folder of the newest unfinished game with these terms, or else a new one.

    Each has a database of its own, so a practice game never meets a real one.
    """
    folders: list[Path] = []
    while (folder := data / "tables" / f"{settings.id}-{len(folders) + 1}").exists():
        folders.append(folder)
    unfinished = (one for one in reversed(folders) if _holds_unfinished_game(one, settings))
    return folder if new else next(unfinished, folder)


@contextmanager
def launch(
    folder: Path, settings: Settings, people: Sequence[str], clock: Clock, hosts: list[str] | None
) -> Iterator[PlayServer]:
    """Open the practice game in the folder, or begin it, with a private page for each person."""
    clock = SkippingClock(clock)
    with sole_writer(folder), closing(Board(folder / PRACTICE_FILE, clock)) as board:
        daemon = Daemon(Store.create(folder), clock, lambda game: Practice(board, game.account))
        with closing(daemon):
            key, app = Key.of_folder(folder), make_app(folder, clock, hosts)
            mod_pages.add_mod_pages(app, key)
            play = add_play_pages(app, settings.id, board, people, key)
            game = daemon.host(settings)
            if stopped := daemon.store.games.health(settings.id).polled:
                # A game that was stopped while it was being skipped is ahead of the clock.
                clock.skip(stopped - clock.now())
                with game.log.transaction():
                    deadlines.make_up_for_stop(game, stopped)
            links = {one.member.name: f"{one.path}#{one.key.token}" for one in play.guests}
            yield PlayServer(daemon, clock, app, play, links, f"{mod_pages.PATH}#{key.token}")


def _holds_unfinished_game(folder: Path, settings: Settings) -> bool:
    if not (folder / FILE).exists():
        return False
    with closing(Store.open(folder)) as store:
        if settings.id not in store.games.ids():
            return False
        state = GameState.load(store, settings.id)
    return not state.over and commitment.terms_of(state.settings) == commitment.terms_of(settings)
