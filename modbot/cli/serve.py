"""Defines `modbot serve`, which serves the games' web pages."""

import logging
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import click

from modbot.cli._data import FOLDER, data_option
from modbot.cli._web import host_option, port_option

TOKEN = "MODBOT_WEB_TOKEN"


@click.command()
@data_option
@port_option(8470)
@host_option
@click.option("--url", metavar="URL", help="The address that a proxy in front gives these pages.")
@click.option("--export", "folder", type=FOLDER, metavar="DIR", help="Only write the public pages.")
def serve(data: Path, port: int, host: str, url: str | None, folder: Path | None) -> None:
    """Show the games as web pages, beside `modbot run`.

    Each game has a public page, with its count, wagons and activity. The moderator's page
    needs a token, which is kept in the data folder or given as MODBOT_WEB_TOKEN.

    \b
    Example:
      modbot serve
      modbot serve --export public_html
    """
    from modbot.clock import WallClock
    from modbot.credentials import secret
    from modbot.store import Store
    from modbot.web import mod_pages
    from modbot.web.app import make_app
    from modbot.web.export import export
    from modbot.web.keys import TOKEN_FILE, Key
    from modbot.web.server import listening, serving

    logging.basicConfig(format="%(levelname)s %(message)s")
    Store.open(data).close()
    if folder:
        files = export(data, folder, WallClock())
        click.echo(f"Wrote {len(files)} files. Start at {folder / 'index.html'}")
        return
    given = secret(TOKEN)
    key = Key.given(given, TOKEN) if given else Key.of_folder(data)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), listening(host, port, url) as listener:
        app = make_app(data, WallClock(), listener.hosts)
        mod_pages.add_mod_pages(app, key)
        # Whatever is not a terminal may be a log.
        shown = sys.stdout.isatty() and not given
        token = (
            f"#{key.token}"
            if shown
            else f" (the token is in {TOKEN if given else data / TOKEN_FILE})"
        )
        with serving(app, listener):
            click.echo(f"Games:      {listener.url}/")
            click.echo(f"Moderator:  {listener.url}{mod_pages.PATH}{token}")
            while True:
                time.sleep(3600)
