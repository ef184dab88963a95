"""Writes the public pages as files that link to each other, to be read with no server."""

import posixpath
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from flask import Flask, request, url_for

from modbot.clock import Clock
from modbot.errors import ModbotError
from modbot.store import Store
from modbot.web.app import CONTENT_POLICY, make_app


def export(data: Path, folder: Path, clock: Clock) -> list[Path]:
    """Write every game's public pages into the folder, and return the files written."""
    app = make_app(data, clock)
    # A page's own head cannot forbid framing.
    app.jinja_env.globals.update(
        url_for=_relative, exported=CONTENT_POLICY.partition("; frame-")[0]
    )
    client, files = app.test_client(), {}
    for address in _addresses(app, data):
        with client.get(address) as response:
            if response.status_code != 200:
                raise ModbotError(f"The page {address} could not be made, so nothing was written.")
            files[folder / _file(address)] = response.data
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    # The moderator may have taken a day back since the last export.
    for page in [path for path in files if path.name == "count.html"]:
        for stale in set(page.parent.glob("days/[0-9]*.html")) - set(files):
            stale.unlink()
    return list(files)


def _addresses(app: Flask, data: Path) -> Iterator[str]:
    yield "/"
    yield from (f"/static/{path.name}" for path in Path(app.root_path, "static").iterdir())
    with closing(Store.open(data)) as store:
        for game in store.games.ids():
            view = app.extensions["site"].views.public(store, game)
            days = (f"days/{day}" for day in view.days)
            players = (f"players/{player.seat + 1}" for player in view.state.seats)
            for page in ("", "count", *days, *players):
                yield f"/games/{game}/{page}"


def _file(address: str) -> str:
    if address.endswith("/"):
        return f"{address[1:]}index.html"
    return address[1:] if address.startswith("/static/") else f"{address[1:]}.html"


def _relative(endpoint: str, **values: Any) -> str:
    here = posixpath.dirname(f"/{_file(request.path)}")
    return posixpath.relpath(f"/{_file(url_for(endpoint, **values))}", here)
