from __future__ import annotations

import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from modbot.cli._data import data_option
from modbot.errors import Failure, InputError

if TYPE_CHECKING:
    from modbot.host.daemon import Daemon

log = logging.getLogger("modbot")


@click.command()
@click.argument("games", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@data_option
@click.option("--once", is_flag=True, help="Poll once, send what is owed, and stop.")
@click.option("--dry-run", is_flag=True, help="Poll once, and only show what would be posted.")
@click.option("--debug", is_flag=True, help="Log errors in full. These may quote roles and orders.")
def run(games: Sequence[Path], data: Path, once: bool, dry_run: bool, debug: bool) -> None:
    """Host games until they are over.

    GAMES are game files. Given a folder of them, modbot stays running for games yet to come.
    Stop and start it at any moment: it carries on where it was.

    \b
    Example:
      MODBOT_PASSWORD=... modbot run mini-1.toml
    """
    import asyncio
    from contextlib import closing, nullcontext

    from modbot.host.service import Service
    from modbot.store.lock import sole_writer

    _start_logging(debug=debug)
    stay = any(path.is_dir() for path in games)
    with nullcontext() if dry_run else sole_writer(data), closing(_daemon(data, dry_run)) as daemon:
        _load(daemon, games, strict=not stay)
        if dry_run:
            asyncio.run(_rehearse(daemon))
        elif once:
            asyncio.run(daemon.catch_up())
        else:
            service = Service(daemon, data, lambda: _load(daemon, games, strict=False), stay=stay)
            service.listen_for_signals()
            asyncio.run(service.run())
            if stay or not any(account.locked_out for account in daemon.accounts.values()):
                return
        for game in daemon.tables:
            if trouble := daemon.store.games.health(game).trouble:
                raise Failure(f"{game}: {trouble.text}")


def _daemon(data: Path, dry_run: bool) -> Daemon:
    from functools import partial

    from modbot.clock import WallClock
    from modbot.credentials import secret
    from modbot.forums.connect import connect
    from modbot.host import webhook
    from modbot.host.daemon import Daemon
    from modbot.store import Store

    clock, hook = WallClock(), secret("MODBOT_WEBHOOK")
    return Daemon(
        Store.scratch(data) if dry_run else Store.create(data),
        clock,
        lambda settings: connect(settings, data, clock),
        raise_alarm=partial(webhook.call, hook) if hook else None,
    )


def _load(daemon: Daemon, paths: Sequence[Path], *, strict: bool) -> None:
    """Unless `strict`, one bad file is passed over, so that it cannot stop the other games."""
    from modbot.gamefile import load_game
    from modbot.host.faults import log_fault

    files = [
        f for path in paths for f in (sorted(path.glob("*.toml")) if path.is_dir() else [path])
    ]
    loaded: dict[str, Path] = {}
    for file in dict.fromkeys(files):
        try:
            settings = load_game(file)
            if loaded.setdefault(settings.id, file) != file:
                raise InputError(f"{file}: {loaded[settings.id]} has the id {settings.id} too.")
            daemon.host(settings)
            log.info("%s: hosting from %s", settings.id, file)
        except Exception as error:
            if strict:
                raise
            if isinstance(error, InputError | Failure | OSError):
                log.error("%s is passed over: %s", file, error)
            else:
                log_fault(str(file), error)


async def _rehearse(daemon: Daemon) -> None:
    from modbot.host.outgoing import Edit, Writing, describe, unpack
    from modbot.render.voice import DEADLINE

    await daemon.attend_all(sending=False)
    for game in daemon.tables:
        items = [unpack(parcel) for parcel in daemon.store.outbox.owed(game)]
        click.echo(f"{game}: {len(items)} to send. Nothing was sent or stored.")
        for item in items:
            click.echo(f"\n--- {describe(item)}")
            if isinstance(item, Writing | Edit):
                click.echo(item.text.replace(DEADLINE, "(fixed as it is posted)"))


def _start_logging(*, debug: bool) -> None:
    # The journal adds its own times.
    stamp = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "
    logging.basicConfig(format=f"{stamp}%(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log.setLevel(logging.DEBUG if debug else logging.INFO)
