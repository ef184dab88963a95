"""Loads and reloads game files. If one is invalid, its game goes on with its last settings."""

import logging
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from modbot.daemon.account import Account
from modbot.daemon.daemon import Daemon
from modbot.errors import InputError, ModbotError
from modbot.gamefile.loader import holds_a_setup, load_game
from modbot.gamefile.settings import Settings
from modbot.host.bugs import log_bug
from modbot.host.state.game_state import stored_settings
from modbot.store.files import GameFile

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _File:
    """One game file, and what came of reading it."""

    path: Path
    earlier: str | None
    """The game that the file stood for when it was last read."""
    settings: Settings | None = None
    problem: str | None = None
    game: str | None = None
    applied: bool = False


class GameFiles:
    """The files and folders that `modbot run` was given."""

    def __init__(self, daemon: Daemon, paths: Sequence[Path]) -> None:
        self._daemon = daemon
        self._paths = [path.absolute() for path in paths]
        self._loaded: list[_File] = []
        self.has_folder = any(path.is_dir() for path in paths)

    def start(self) -> None:
        """Host the games. Files that were named one by one must all be valid."""
        self.read(strict=not self.has_folder)
        self.apply(strict=not self.has_folder)

    def read(self, *, strict: bool = False) -> None:
        """Read every file, without hosting any yet. With `strict`, an invalid one raises."""
        known = {file.path: file.game for file in self._daemon.store.files.all()}
        files = [_File(path, known.get(_storable(path))) for path in self._files()]
        # Known files go first, so that a copy of one cannot take over its game.
        files.sort(key=lambda file: file.earlier is None)
        owners: dict[str, Path] = {}
        for file in files:
            try:
                settings = _load(file.path, self._stored(file.earlier), hide_roles=not strict)
                if (owner := owners.setdefault(settings.id, file.path)) != file.path:
                    raise InputError(
                        f"{file.path}: {owner.name} has the id {settings.id} too; change one"
                    )
                file.settings = settings
            except Exception as error:
                if strict:
                    raise
                _refuse(file, error)
        for file in files:
            if file.settings is None and file.earlier in owners:
                file.earlier = None
        self._loaded = files

    def apply(self, busy: Collection[Account] = (), *, strict: bool = False) -> bool:
        """Host what was read, except on `busy` accounts. Return whether all of it is done."""
        accounts = self._daemon.accounts
        held = {game for account in busy for game in account.games}
        for file in self._loaded:
            new = file.settings
            waits = file.earlier in held or (new and new.id in held)
            if not (file.applied or waits or (new and accounts.get(new.login) in busy)):
                self._host(file, strict=strict)
                file.applied = True
        gone = self._daemon.games.keys() - {file.game for file in self._loaded}
        if gone & held or not all(file.applied for file in self._loaded):
            return False
        for game in gone:
            self._daemon.dismiss(game)
            log.info("%s: no longer hosted, as its file is gone", game)
        with self._daemon.store.transaction():
            self._daemon.store.files.replace(
                GameFile(_storable(e.path), e.game or e.earlier, e.problem) for e in self._loaded
            )
        return True

    def _stored(self, game: str | None) -> Settings | None:
        store = self._daemon.store
        return stored_settings(store, game) if game and store.games.settings(game) else None

    def _files(self) -> list[Path]:
        files = []
        for path in self._paths:
            files += sorted(filter(_is_game_file, path.iterdir())) if path.is_dir() else [path]
        return list(dict.fromkeys(files))

    def _host(self, file: _File, *, strict: bool) -> None:
        store = self._daemon.store
        if file.settings:
            try:
                file.game = self._daemon.host(file.settings).id
            except Exception as error:
                if strict:
                    raise
                _refuse(file, error)
            else:
                log.info("%s: hosting from %s", file.game, file.path)
                return
        game = file.settings.id if file.settings else file.earlier
        if game is None or store.games.settings(game) is None:
            return
        try:
            self._daemon.host(stored_settings(store, game))
        except Exception:
            if game not in self._daemon.games:
                log.error("%s: it is not hosted", game)
                return
        file.game = game
        log.warning("%s: it goes on with the settings that it had", game)


def _is_game_file(path: Path) -> bool:
    # Editors leave hidden files of their own beside the one being edited.
    visible = path.suffix.casefold() == ".toml" and not path.name.startswith(".")
    return visible and not holds_a_setup(path)


def _load(path: Path, stored: Settings | None, *, hide_roles: bool) -> Settings:
    try:
        return load_game(path, stored)
    except InputError as error:
        if hide_roles and re.search(
            r"\b(deal|roles|own_roles|team_threads)\b", str(error).removeprefix(str(path))
        ):
            raise InputError(
                f"{path}: the mistake is not shown, as it may name a role; `modbot doctor` shows it"
            ) from error
        raise


def _refuse(file: _File, error: Exception) -> None:
    if isinstance(error, InputError | ModbotError | OSError):
        why = str(error)
    else:
        log_bug(str(file.path), error)
        why = f"it could not be loaded ({type(error).__name__}); the log says where"
    file.problem = _storable(why if why.startswith(str(file.path)) else f"{file.path}: {why}")
    log.error("%s", file.problem)


def _storable(text: object) -> str:
    """Return text that SQLite can store, since a file's name need not be valid Unicode."""
    return str(text).encode(errors="replace").decode()
