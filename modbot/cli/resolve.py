"""Defines `modbot resolve`, which plays out a scenario file."""

import json
from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print deaths, results and winners as JSON.")
def resolve(file: Path, as_json: bool) -> None:
    """Play out a scenario file, and explain each outcome.

    FILE names a setup, seats the players and lists each phase's orders.

    \b
    Example:
      modbot resolve examples/scenarios/blocked-doctor.toml
    """
    from modbot.scenario import Playthrough, load_scenario

    played = Playthrough(load_scenario(file))
    if as_json:
        click.echo(json.dumps(played.summary(), indent=2, ensure_ascii=False))
    else:
        click.echo(played.account())
