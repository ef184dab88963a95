"""Defines `modbot play`, which starts a game in the browser."""

import logging
import math
import sys
from pathlib import Path

import click

from modbot.cli._data import data_option
from modbot.cli._web import host_option, port_option


@click.command()
@click.argument(
    "game", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--setup", metavar="ID", help="The setup to play.  [default: synthergy]")
@click.option("--roles", metavar="LIST", help='For normal or classic: "7 VT, Cop, 2 Goon".')
@click.option("--name", "names", multiple=True, metavar="NAME", help="A person; give one for each.")
@click.option("--players", type=click.IntRange(1), metavar="N", help="Seats, synths included.")
@click.option(
    "--pace",
    type=click.FloatRange(0.1, 1000),
    default=1.0,
    metavar="X",
    help="Multiplies every clock: 2 gives twice the time.",
)
@click.option("--new", is_flag=True, help="Deal a new game, even if one is unfinished.")
@click.option("--no-browser", is_flag=True, help="Only print the links.")
@port_option(8471)
@host_option
@data_option
def play(
    game: Path | None,
    setup: str | None,
    roles: str | None,
    names: tuple[str, ...],
    players: int | None,
    pace: float,
    new: bool,
    no_browser: bool,
    port: int,
    host: str,
    data: Path,
) -> None:
    """Play in the browser, with synths in the other seats.

    Each person gets a private link. GAME is a game file to rehearse: it is played on the
    practice board, with days of five minutes. Stop at any moment: the same command carries on.

    \b
    Example:
      modbot play
      modbot play --setup newd3      # the simplest game to learn on
      modbot play --setup jk9pp --name Ann --name Bob
      modbot play --roles "5 VT, Odd-Night Cop, Doctor, 2 Goon"
      modbot play mini-1.toml
    """
    import asyncio
    import threading
    import webbrowser
    from contextlib import closing

    from modbot.clock import WallClock
    from modbot.gamefile import load_game
    from modbot.web.play.launcher import folder_for
    from modbot.web.play.settings import people, quick_game, rehearsal
    from modbot.web.play.table import Table
    from modbot.web.server import listening, serving

    if game and (setup or roles or players):
        raise click.UsageError(
            "A game file has its own setup and size; drop --setup, --roles and --players."
        )
    if math.isnan(pace):
        raise click.UsageError("--pace is a number, such as 2.")
    logging.basicConfig(format="%(levelname)s %(message)s")
    names = tuple(" ".join(name.split()) for name in names)
    if game:
        settings = rehearsal(load_game(game), names, pace)
    else:
        settings = quick_game(
            setup or ("normal" if roles else "synthergy"), names, players, pace, roles
        )
    with listening(host, port) as listener:
        folder = folder_for(data, settings, new=new)
        verb = "Carrying on with" if folder.exists() else "Starting"
        table = Table(data, settings, people(settings, names), WallClock(), listener.hosts)
        table.open(folder)
        with closing(table), serving(table, listener):
            table.stop_on_signals()
            venue = table.current
            click.echo(f"{verb} {settings.name}, kept in {folder}. Ctrl-C stops it.", err=True)
            others = {"(onlookers)": f"/games/{settings.id}/", "(moderator)": venue.mod_link}
            links = {name: listener.url + path for name, path in (venue.links | others).items()}
            for name, link in links.items():
                click.echo(f"{name:<{max(map(len, links))}}  {link}")
            if sys.stdout.isatty() and not no_browser:
                # Opening some browsers lasts until they are closed.
                first = next(iter(links.values()))
                threading.Thread(target=webbrowser.open, args=[first], daemon=True).start()
            asyncio.run(table.run())
