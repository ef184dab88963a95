"""Gives each request the store, the cached views and the clock."""

from dataclasses import dataclass, field
from pathlib import Path

from flask import abort, current_app, g, request

from modbot.clock import Clock
from modbot.store import Store
from modbot.web.cache import ViewCache


@dataclass(frozen=True, slots=True)
class Site:
    """What all requests to one application share."""

    data: Path
    clock: Clock
    views: ViewCache = field(default_factory=ViewCache)


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def store() -> Store:
    """Return this request's own Store, since a Store belongs to the thread that opened it."""
    if "store" not in g:
        g.store = Store.open(site().data)
    opened: Store = g.store
    return opened


def close_store(error: BaseException | None) -> None:
    if "store" in g:
        g.pop("store").close()


def require_game(game: str) -> None:
    if store().games.settings(game) is None:
        abort(404, "There is no such game.")


def typed() -> str:
    """Return the form's fields, joined into what a person would have typed."""
    parts = (part.replace("\r\n", "\n").strip() for part in request.form.getlist("part"))
    return " ".join(filter(None, parts))
