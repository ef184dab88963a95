import json
from pathlib import Path

import click

from modbot.cli._data import data_option


@click.command()
@click.argument("games", nargs=-1)
@data_option
@click.option("--json", "as_json", is_flag=True, help="Print a list with an object per game.")
def status(games: tuple[str, ...], data: Path, as_json: bool) -> None:
    """Show where each game stands, and what waits for you.

    It shows no secret. The exit status is 1 if something is broken, or if a game under way is
    not being polled.

    \b
    Example:
      modbot status
    """
    from contextlib import closing
    from dataclasses import asdict

    from modbot.clock import WallClock
    from modbot.host.pending import summarise
    from modbot.render.dialects import DIALECTS
    from modbot.store import Store

    with closing(Store.open(data)) as store:
        summaries = [
            summarise(store, game, WallClock().now()) for game in games or store.games.ids()
        ]
    if as_json:
        click.echo(json.dumps([asdict(summary) for summary in summaries], indent=2))
    for summary in () if as_json else summaries:
        colour = "green" if summary.healthy else "red"
        click.echo(f"{click.style(summary.id, bold=True)}  {click.style(summary.phase, fg=colour)}")
        facts = {
            "thread": summary.thread,
            "alive": f"{summary.alive} of {summary.players}",
            "deadline": summary.deadline,
            "last poll": summary.polled or "never",
            "outbox": summary.outbox,
        }
        for label, value in facts.items():
            if value is not None:
                click.echo(f"  {label:<10} {value}")
        for matter in summary.waiting:
            click.echo(f"  {click.style('!', fg='yellow')} {DIALECTS['plain'].inert(matter)}")
    if not all(summary.healthy for summary in summaries):
        raise SystemExit(1)
