"""Runs practice games one after another, behind the same links."""

import asyncio
import shutil
import signal
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from modbot.clock import Clock
from modbot.gamefile.settings import Settings
from modbot.host.bugs import log_bug
from modbot.web.keys import TOKEN_FILE
from modbot.web.play.launcher import PlayServer, folder_for, launch

TICK = 0.25
POLLS_A_SKIPPED_STAGE = 150
"""Enough for every synth's turn, though each waits for the last one's post to be read back."""


class Table:
    """Polls the current game, skips to its end or starts the next, and serves its pages."""

    def __init__(
        self,
        data: Path,
        settings: Settings,
        people: Sequence[str],
        clock: Clock,
        hosts: list[str] | None,
    ) -> None:
        self._data, self._settings, self._people = data, settings, people
        self._clock, self._hosts = clock, hosts
        self._resources = ExitStack()
        self._stopping = False
        self.folder: Path
        self.current: PlayServer

    def open(self, folder: Path) -> None:
        """Serve the game in this folder, and only then close the one before it."""
        earlier, self._resources = self._resources, ExitStack()
        with earlier:
            opening = launch(folder, self._settings, self._people, self._clock, self._hosts)
            self.current, self.folder = self._resources.enter_context(opening), folder

    def close(self) -> None:
        self._resources.close()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self.current.app(environ, start_response)

    def stop_on_signals(self) -> None:
        """Make Ctrl-C stop `run`, once whatever is being sent has been recorded."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(self, "_stopping", True))

    async def run(self) -> None:
        while not self._stopping:
            await asyncio.sleep(0 if await self.step() else TICK)

    async def step(self) -> bool:
        """Do what is due, and return whether the game is being skipped."""
        if self.current.play.play_again:
            self._start_next()
        daemon, state = self.current.daemon, self.current.daemon.games[self._settings.id].state
        skipping = self.current.play.skipping and state.playing and not state.stage.halt
        if skipping:
            self.current.clock.skip(
                max(state.stage_length / POLLS_A_SKIPPED_STAGE, self._settings.poll)
            )
        try:
            for account in daemon.due():
                await daemon.work(account)
        except Exception as error:
            log_bug("the daemon", error)
        return skipping

    def _start_next(self) -> None:
        folder = folder_for(self._data, self._settings, new=True)
        folder.mkdir(mode=0o700)
        # With the same token, everyone's link and open page lead to the new game.
        shutil.copy(self.folder / TOKEN_FILE, folder)
        self.open(folder)
