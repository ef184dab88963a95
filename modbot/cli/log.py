"""Defines `modbot log`, which prints a game's history."""

from pathlib import Path

import click

from modbot.cli._data import data_option


@click.command()
@click.argument("game", required=False)
@data_option
@click.option("--secrets", is_flag=True, help="Also show roles, orders, results and explanations.")
def log(game: str | None, data: Path, secrets: bool) -> None:
    """Print the history of a game, or of every game.

    Without --secrets it shows only what is public in the thread.

    \b
    Example:
      modbot log mini-1 --secrets
    """
    from contextlib import closing

    from modbot.host.reports.history import history
    from modbot.render.dialects import DIALECTS
    from modbot.store import Store

    with closing(Store.open(data)) as store:
        for game_id in [game] if game else store.games.ids():
            lines = list(history(store, game_id, secrets=secrets))
            click.secho(game_id, bold=True)
            for at, text in lines:
                line = " ".join(DIALECTS["plain"].escape(text).split())
                click.echo(f"{click.style(f'{at:%Y-%m-%d %H:%M}', dim=True)}  {line}")
