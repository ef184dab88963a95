from pathlib import Path

import click

from modbot.cli._data import data_option
from modbot.errors import Failure


@click.command()
@data_option
def reload(data: Path) -> None:
    """Have the daemon pick up new and changed game files.

    The same as SIGHUP, and it works on Windows too.

    \b
    Example:
      modbot reload
    """
    from modbot.host.service import RELOAD_FILE
    from modbot.store.lock import daemon_running

    if not (data.is_dir() and daemon_running(data)):
        raise Failure(f"No daemon is running on {data}.")
    (data / RELOAD_FILE).touch(mode=0o600)
    click.echo("The daemon is reloading. Its log says whether each file was taken.")
