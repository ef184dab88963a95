"""Defines the `--data` option, which several commands share."""

from pathlib import Path

import click

FOLDER = click.Path(file_okay=False, path_type=Path)


def _default_data() -> Path:
    import platformdirs

    return platformdirs.user_data_path("modbot", appauthor=False)


data_option = click.option(
    "--data",
    type=FOLDER,
    default=_default_data,
    envvar="MODBOT_DATA",
    metavar="DIR",
    help="The folder that holds the games.  [default: $MODBOT_DATA, or modbot's user data folder]",
)
