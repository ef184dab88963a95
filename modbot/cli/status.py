"""Defines `modbot status`, which shows each game's state and what waits for the moderator."""

from __future__ import annotations

import json
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from modbot.cli._data import data_option
from modbot.errors import ModbotError

if TYPE_CHECKING:
    from modbot.host.reports.status import Summary
    from modbot.store import Store


@click.command()
@click.argument("games", nargs=-1)
@data_option
@click.option("--secrets", is_flag=True, help="Also show players' PMs and missed night orders.")
@click.option("--json", "as_json", is_flag=True, help="Print a list with an object per game.")
def status(games: tuple[str, ...], data: Path, secrets: bool, as_json: bool) -> None:
    """Show where each game stands, and what waits for you.

    It shows no secret unless you add --secrets. The exit status is 1 if something is broken, if a
    game file was refused, or if a game under way is not being polled.

    \b
    Example:
      modbot status
    """
    from contextlib import closing
    from dataclasses import asdict

    from modbot.store import Store

    with closing(Store.open(data)) as store:
        files = [file for file in store.files.all() if not games or file.game in games]
        problems = [file.problem for file in files if file.problem]
        summaries = []
        for game in games or store.games.ids():
            try:
                summaries.append(_summarise(store, game, {file.game for file in files}, secrets))
            except ModbotError as error:
                problems.append(str(error))
    if as_json:
        click.echo(json.dumps([asdict(summary) for summary in summaries], indent=2))
    elif not (summaries or problems):
        click.echo("There are no games yet.")
    for summary in () if as_json else summaries:
        _show(summary)
    if problems:
        raise ModbotError("\n".join(problems))
    if not all(summary.healthy for summary in summaries):
        raise SystemExit(1)


def _summarise(
    store: Store, game: str, with_files: Collection[str | None], secrets: bool
) -> Summary:
    from dataclasses import replace

    from modbot.clock import WallClock
    from modbot.host.reports.status import summarise

    summary = summarise(store, game, WallClock().now(), secrets=secrets)
    # Before the deal, removing a game's file is the way to cancel it, so that is no error.
    if summary.healthy or game in with_files or any(store.journal.read(game, "StageBegan")):
        return summary
    return replace(summary, healthy=True, waiting=["It is not hosted, as its file is gone."])


def _show(summary: Summary) -> None:
    from modbot.render.dialects import DIALECTS

    colour = "green" if summary.healthy else "red"
    click.echo(f"{click.style(summary.id, bold=True)}  {click.style(summary.phase, fg=colour)}")
    seats = f"{summary.alive} of {summary.players}"
    facts = {
        "thread": summary.thread,
        "signed up" if summary.phase == "sign-ups" else "alive": seats,
        "deadline": _when(summary.deadline),
        "last poll": _when(summary.polled) or "never",
        "outbox": summary.outbox,
    }
    for label, value in facts.items():
        if value is not None:
            click.echo(f"  {label:<10} {value}")
    for item in summary.waiting:
        click.echo(f"  {click.style('!', fg='yellow')} {DIALECTS['plain'].escape(item)}")


def _when(moment: str | None) -> str | None:
    return moment and f"{datetime.fromisoformat(moment):%a %Y-%m-%d %H:%M} UTC"
