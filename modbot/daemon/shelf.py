"""The game files. One that is refused stops no game, not even its own."""

import logging
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from modbot.daemon.account import Account
from modbot.daemon.daemon import Daemon
from modbot.errors import Failure, InputError
from modbot.gamefile import load_game
from modbot.gamefile.settings import Settings
from modbot.host.faults import log_fault
from modbot.host.record import stored_settings
from modbot.store.files import GameFile

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Entry:
    path: Path
    earlier: str | None
    """The game that the file stood for when it was last read."""
    settings: Settings | None = None
    problem: str | None = None
    game: str | None = None
    settled: bool = False


class Shelf:
    def __init__(self, daemon: Daemon, paths: Sequence[Path]) -> None:
        self._daemon = daemon
        self._paths = [path.absolute() for path in paths]
        self._entries: list[Entry] = []
        self.has_folder = any(path.is_dir() for path in paths)

    def start(self) -> None:
        """Files that were named one by one must all be right."""
        self.read(strict=not self.has_folder)
        self.take_in(strict=not self.has_folder)

    def read(self, *, strict: bool = False) -> None:
        known = {file.path: file.game for file in self._daemon.store.files.all()}
        entries = [Entry(file, known.get(_storable(file))) for file in self._files()]
        # Known files go first, so that a stray copy of one cannot take over its game.
        entries.sort(key=lambda entry: entry.earlier is None)
        owners: dict[str, Path] = {}
        for entry in entries:
            try:
                settings = _load(entry.path, discreet=not strict)
                if (owner := owners.setdefault(settings.id, entry.path)) != entry.path:
                    raise InputError(
                        f"{entry.path}: {owner.name} has the id {settings.id} too; change one"
                    )
                entry.settings = settings
            except Exception as error:
                if strict:
                    raise
                _refuse(entry, error)
        for entry in entries:
            if entry.settings is None and entry.earlier in owners:
                entry.earlier = None
        self._entries = entries

    def take_in(self, busy: Collection[Account] = (), *, strict: bool = False) -> bool:
        """Host what was read. A game on a busy account waits; returns whether none does."""
        accounts = self._daemon.accounts
        held = {game for account in busy for game in account.tables}
        for entry in self._entries:
            new = entry.settings
            waits = entry.earlier in held or (new and new.id in held)
            if not (entry.settled or waits or (new and accounts.get(new.login) in busy)):
                self._host(entry, strict=strict)
                entry.settled = True
        gone = self._daemon.tables.keys() - {entry.game for entry in self._entries}
        if gone & held or not all(entry.settled for entry in self._entries):
            return False
        for game in gone:
            self._daemon.dismiss(game)
            log.info("%s: no longer hosted, as its file is gone", game)
        with self._daemon.store.transaction():
            self._daemon.store.files.replace(
                GameFile(_storable(e.path), e.game or e.earlier, e.problem) for e in self._entries
            )
        return True

    def _files(self) -> list[Path]:
        files = []
        for path in self._paths:
            files += sorted(filter(_is_game_file, path.iterdir())) if path.is_dir() else [path]
        return list(dict.fromkeys(files))

    def _host(self, entry: Entry, *, strict: bool) -> None:
        store = self._daemon.store
        if entry.settings:
            try:
                entry.game = self._daemon.host(entry.settings).id
            except Exception as error:
                if strict:
                    raise
                _refuse(entry, error)
            else:
                log.info("%s: hosting from %s", entry.game, entry.path)
                return
        game = entry.settings.id if entry.settings else entry.earlier
        if game is None or store.games.settings(game) is None:
            return
        try:
            self._daemon.host(stored_settings(store, game))
        except Exception:
            if game not in self._daemon.tables:
                log.error("%s: it is not hosted", game)
                return
        entry.game = game
        log.warning("%s: it goes on with the settings that it had", game)


def _is_game_file(path: Path) -> bool:
    """Editors leave hidden files of their own beside the one being edited."""
    return path.suffix.casefold() == ".toml" and not path.name.startswith(".")


def _load(path: Path, *, discreet: bool) -> Settings:
    try:
        return load_game(path)
    except InputError as error:
        if discreet and re.search(r"\b(deal|roles)\b", str(error).removeprefix(str(path))):
            raise InputError(
                f"{path}: the mistake is not shown, as it may name a role; `modbot doctor` shows it"
            ) from error
        raise


def _refuse(entry: Entry, error: Exception) -> None:
    if isinstance(error, InputError | Failure | OSError):
        why = str(error)
    else:
        log_fault(str(entry.path), error)
        why = f"it could not be taken in ({type(error).__name__}); the log says where"
    entry.problem = _storable(why if why.startswith(str(entry.path)) else f"{entry.path}: {why}")
    log.error("%s", entry.problem)


def _storable(text: object) -> str:
    """A file's name need not be Unicode."""
    return str(text).encode(errors="replace").decode()
