"""Defines `modbot verify`, which checks finished games against their published hashes."""

from pathlib import Path

import click

from modbot.cli._data import data_option
from modbot.errors import InputError, ModbotError


@click.command()
@data_option
@click.option("--seed", help="For players: the seed from a game's last post.")
@click.option("--terms", help="For players: the terms from the same post.")
def verify(data: Path, seed: str | None, terms: str | None) -> None:
    """Check finished games' deals and draws against their hashes.

    Given --seed and --terms it needs no database: it prints the hash to compare with the
    opening post, and the cards to compare with the last.

    \b
    Example:
      modbot verify --data demo-data
    """
    if seed is None and terms is None:
        _verify_stored(data)
    elif seed and terms:
        _print_deal(seed, terms)
    else:
        raise InputError("--seed and --terms go together. The game's last post gives both.")


def _print_deal(seed: str, terms: str) -> None:
    from modbot.host.state.commitment import commitment, deal_of
    from modbot.host.state.events import GameCreated

    creation = GameCreated(seed.strip(), terms.strip())
    deal = deal_of(creation)
    click.echo(f"hash: {commitment(creation)}")
    for seat, draw in enumerate(deal, 1):
        click.echo(f"seat {seat}: {draw.card}")


def _verify_stored(data: Path) -> None:
    from contextlib import closing

    from modbot.host.reports.verify import discrepancies, draws
    from modbot.host.state.commitment import commitment
    from modbot.host.state.game_state import GameState
    from modbot.store import Store

    failed = []
    with closing(Store.open(data)) as store:
        for game in store.games.ids():
            if altered := store.journal.first_altered(game):
                click.echo(f"{game}: FAILED: the journal was altered at event {altered}")
                failed.append(game)
                continue
            state = GameState.load(store, game)
            if not (state.over and state.creation and state.settings.deals_roles):
                click.echo(f"{game}: skipped, as it has no finished deal to check")
            elif mismatches := list(discrepancies(store, state)):
                click.echo(f"{game}: FAILED: {'; '.join(mismatches)}")
                failed.append(game)
            else:
                how = "the deal fixed by hand" if state.settings.deal else "the deal"
                later = len(draws(state))
                checked = f"{how} and {later} later draw{'' if later == 1 else 's'}"
                click.echo(f"{game}: {checked} match the hash {commitment(state.creation)}")
    if failed:
        raise ModbotError(f"Not verified: {', '.join(failed)}")
