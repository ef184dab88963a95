"""Defines `modbot reload`, which makes the daemon read its game files again."""

import time
from pathlib import Path

import click

from modbot.cli._data import data_option
from modbot.errors import InputError, ModbotError

MAX_WAIT_SECONDS = 120


@click.command()
@data_option
def reload(data: Path) -> None:
    """Have the daemon pick up new and changed game files.

    It does what SIGHUP does, works on Windows too, and says which files were refused. An
    account whose login the forum refused gets one more try, even if no daemon is running.

    \b
    Example:
      modbot reload
    """
    from contextlib import closing

    from modbot.store import Store
    from modbot.store.database import FILE
    from modbot.store.lock import daemon_running
    from modbot.store.reloading import ReloadRequest

    if not daemon_running(data):
        if (data / FILE).exists():
            with closing(Store.open(data)) as store:
                if store.lockouts.lift():
                    click.echo("No daemon is running. The next run tries each refused login again.")
                    return
        raise ModbotError(f"No daemon is running on {data}.")
    request, give_up_at = ReloadRequest(data), time.monotonic() + MAX_WAIT_SECONDS
    request.make()
    while request.waiting:
        if time.monotonic() > give_up_at or not daemon_running(data):
            raise ModbotError("The daemon has not finished reloading. Its log says how far it got.")
        time.sleep(0.1)
    with closing(Store.open(data)) as store:
        files = store.files.all()
    for file in files:
        if not file.problem:
            click.echo(f"{file.game}: hosting from {file.path}")
    if problems := [file.problem for file in files if file.problem]:
        raise InputError("\n".join(problems))
