"""Defines the options that `play` and `serve` share."""

from collections.abc import Callable
from typing import Any

import click

host_option = click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. 0.0.0.0 lets other machines in, over plain HTTP.",
)


def port_option(default: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Return the `--port` option with the given default."""
    ports, advice = click.IntRange(0, 65535), "The port; 0 takes any that is free."
    return click.option(
        "--port", type=ports, default=default, show_default=True, metavar="N", help=advice
    )
