"""Defines `modbot run`, which starts the daemon."""

from __future__ import annotations

import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from modbot.cli._data import data_option
from modbot.errors import ModbotError

if TYPE_CHECKING:
    from modbot.daemon.daemon import Daemon

log = logging.getLogger(__name__)

_PRIORITIES = {"DEBUG": 7, "INFO": 6, "WARNING": 4}


@click.command()
@click.argument("games", nargs=-1, required=True, type=click.Path(path_type=Path))
@data_option
@click.option("--once", is_flag=True, help="Poll once, send what is owed, and stop.")
@click.option("--dry-run", is_flag=True, help="Poll once, and only show what would be posted.")
@click.option("--debug", is_flag=True, help="Log errors in full. These may quote roles and orders.")
def run(games: Sequence[Path], data: Path, once: bool, dry_run: bool, debug: bool) -> None:
    """Host games until they are over.

    GAMES are game files. Given a folder of them, modbot stays running for games that you add later.
    Stop and start it at any moment: it carries on where it was.

    \b
    Example:
      MODBOT_PASSWORD=... modbot run mini-1.toml
    """
    import asyncio
    from contextlib import closing, nullcontext

    from modbot.daemon.game_files import GameFiles
    from modbot.daemon.service import Service
    from modbot.files import missing
    from modbot.store.lock import sole_writer
    from modbot.store.reloading import ReloadRequest

    for path in games:
        if not path.exists():
            raise missing(path)
    _start_logging(debug=debug)
    with nullcontext() if dry_run else sole_writer(data), closing(_daemon(data, dry_run)) as daemon:
        files = GameFiles(daemon, games)
        files.start()
        if not daemon.games:
            log.info("no game to host yet; a game file's name ends in .toml")
        service = Service(daemon, files, ReloadRequest(data))
        if dry_run:
            asyncio.run(_dry_run(daemon))
        elif once:
            asyncio.run(daemon.catch_up())
        else:
            service.listen_for_signals()
            asyncio.run(service.run())
            # A restart is somebody's wish to try each login again, and a run from cron is not.
            daemon.store.lockouts.lift()
        if not service.interrupted and (errors := _errors(daemon)):
            raise ModbotError("\n".join(errors))


def _daemon(data: Path, dry_run: bool) -> Daemon:
    from functools import partial

    from modbot.clock import WallClock
    from modbot.credentials import secret
    from modbot.daemon import webhook
    from modbot.daemon.daemon import Daemon
    from modbot.forums.registry import connect, digest_credentials
    from modbot.store import Store

    clock, hook = WallClock(), secret("MODBOT_WEBHOOK")
    return Daemon(
        Store.scratch(data) if dry_run else Store.create(data),
        clock,
        lambda settings: connect(settings, data, clock),
        raise_alarm=partial(webhook.call, hook) if hook else None,
        digest_credentials=digest_credentials,
    )


def _errors(daemon: Daemon) -> list[str]:
    from modbot.host.reports.status import open_items

    errors = [file.problem for file in daemon.store.files.all() if file.problem]
    for game, hosted in daemon.games.items():
        items = open_items(daemon.store, hosted.state)
        errors += [f"{game}: {item.text}" for item in items if item.fault]
        if error := hosted.polling.unstored_error:
            errors.append(f"{game}: {error}")
    return errors


async def _dry_run(daemon: Daemon) -> None:
    """Poll every game once, and print what would be sent."""
    from modbot.host.state.outbox import Edit, PostItem, describe, unpack

    await daemon.work_all(sending=False)
    for game, hosted in daemon.games.items():
        messenger = hosted.messenger
        items = [unpack(row) for row in daemon.store.outbox.unsent(game)]
        click.echo(f"{game}: {len(items)} to send. Nothing was sent or stored.")
        for item in items:
            click.echo(f"\n--- {describe(item)}")
            if isinstance(item, PostItem | Edit):
                click.echo(messenger.fit(messenger.renderer.fill_deadline(item.text, None)))


class _JournaldFormatter(logging.Formatter):
    """Formats log lines for systemd, which adds the time and reads the priority from a prefix."""

    def format(self, record: logging.LogRecord) -> str:
        priority = _PRIORITIES.get(record.levelname, 3)
        return "\n".join(f"<{priority}>{line}" for line in super().format(record).splitlines())


def _start_logging(*, debug: bool) -> None:
    handler = logging.StreamHandler()
    # A desktop's terminals can inherit this variable without writing to the journal.
    if "JOURNAL_STREAM" in os.environ and not handler.stream.isatty():
        handler.setFormatter(_JournaldFormatter())
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        datefmt="%Y-%m-%d %H:%M:%S",
        handlers=[handler],
    )
    logging.getLogger("modbot").setLevel(logging.DEBUG if debug else logging.INFO)
