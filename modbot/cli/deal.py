"""Defines `modbot deal`, which prints random deals of a setup."""

import json
import secrets

import click


@click.command()
@click.argument("setup_id", metavar="SETUP")
@click.option("--players", type=int, help="How many seats. The setup's usual number if left out.")
@click.option("--roles", help='The role list of a normal or classic game, as "4 VT, Cop, Goon".')
@click.option(
    "--own-role",
    "own_roles",
    metavar="NAME",
    multiple=True,
    help="A role in a normal list that you will resolve yourself. Repeat it for each.",
)
@click.option("--seed", type=int, help="The same seed gives the same deals.")
@click.option("--times", type=click.IntRange(1, 1_000_000), default=1, help="How many deals.")
@click.option("--json", "as_json", is_flag=True, help="Print each deal as a list of cards.")
def deal(
    setup_id: str,
    players: int | None,
    roles: str | None,
    own_roles: tuple[str, ...],
    seed: int | None,
    times: int,
    as_json: bool,
) -> None:
    """Deal roles, in seat order.

    SETUP is an id or a setup file. For a normal list, it also shows how each card was read, with
    its role message.

    \b
    Example:
      modbot deal ghostface --players 12 --seed 7
      modbot deal normal --roles "6 VT, one shot rolecop, 2 Goon"
    """
    from modbot.engine import KeyedRng
    from modbot.render.role_list import describe_entries
    from modbot.setups import load_setup
    from modbot.setups.normal import Normal

    setup = load_setup(setup_id, roles=roles, own_roles=dict.fromkeys(own_roles, "(Your message.)"))
    setup.check_cards(setup.possible_cards())
    key = secrets.token_hex(16) if seed is None else seed
    for number in range(times):
        size = setup.default_size if players is None else players
        draws = setup.deal(size, KeyedRng(f"{key}/{number}"))
        if as_json:
            opening, closing = " " if number else "[", "]" if number == times - 1 else ","
            click.echo(opening + json.dumps([str(draw.card) for draw in draws]) + closing)
            continue
        if number:
            click.echo()
        for seat, draw in enumerate(draws, 1):
            extra = draw.ability if draw.target is None else f"target: seat {draw.target + 1}"
            click.echo(f"{seat:3}  {draw.card}" + (f" ({extra})" if extra else ""))
    if isinstance(setup, Normal) and not as_json:
        click.echo(f"\nHow the list was read:\n\n{describe_entries(setup, setup.entries)}")
