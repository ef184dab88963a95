"""Defines `modbot demo`, which plays a whole game on the practice board."""

from pathlib import Path

import click

from modbot.cli._data import FOLDER


@click.command()
@click.option("--setup", metavar="ID", help="A setup's id or file.  [default: jk9pp]")
@click.option("--roles", metavar="LIST", help='For normal or classic: "7 VT, Cop, 2 Goon".')
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same game.")
@click.option("--data", type=FOLDER, metavar="DIR", help="Keep the game in this new folder.")
@click.option("--json", "as_json", is_flag=True, help="Print only how the game went.")
def demo(
    setup: str | None, roles: str | None, seed: int | None, data: Path | None, as_json: bool
) -> None:
    """Watch a whole game on the practice board.

    The ordinary daemon hosts it on a fast clock, and computer players post, vote and send
    orders. It needs no account and no network.

    \b
    Example:
      modbot demo --setup synthergy --seed 7
    """
    import dataclasses
    import json
    import secrets
    import shlex
    import time

    began = time.monotonic()

    from modbot.demo.game import play

    if not as_json:
        click.echo("Setting up the game…", err=True)
    setup = setup or ("normal" if roles else "jk9pp")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    summary, lines = play(setup, seed, data, roles)
    if as_json:
        click.echo(json.dumps(dataclasses.asdict(summary)))
        return
    from modbot.demo.screen import show

    again = ["modbot", "demo", "--setup", setup, "--seed", str(seed)]
    again += ["--roles", roles] if roles else []
    show(summary, lines, shlex.join(again), data, time.monotonic() - began)
