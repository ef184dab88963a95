"""Defines `modbot backup`, which copies the database."""

from pathlib import Path

import click

from modbot.cli._data import data_option


@click.command()
@click.argument("destination", required=False, type=click.Path(path_type=Path))
@data_option
@click.option("--keep", type=click.IntRange(1), metavar="N", help="Keep only the newest N backups.")
def backup(destination: Path | None, data: Path, keep: int | None) -> None:
    """Copy the database, safely even while the daemon runs.

    DESTINATION is a new file, such as games.db, or a folder, in which the copy is named by the
    time. Without one it goes into "backups" in the data folder. The copy is checked, and its
    path is printed. It holds every role, so only its owner can read it.

    \b
    Example:
      modbot backup --keep 14
      modbot backup before-the-upgrade.db
    """
    from modbot.clock import WallClock
    from modbot.store.backups import back_up, dated_name, prune

    copy, now = destination or data / "backups", WallClock().now()
    if copy.is_dir() or not (copy.suffix or copy.exists()):
        copy /= dated_name(now)
    elif keep:
        raise click.UsageError("--keep needs a folder as the destination, not a file.")
    back_up(data, copy, now)
    if keep:
        prune(copy, keep)
    click.echo(copy)
