"""Defines the command line.

Each command is a module of this package. A command imports heavy libraries only when it runs, so
that `--help` is quick.
"""

import difflib
import errno
import importlib
import io
import pkgutil
import sqlite3
import sys
from typing import Any

import click

from modbot.errors import InputError, ModbotError
from parsers.errors import ParseError

_FIXES = {
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM), "Run modbot as the folder's owner, or choose another folder."
    ),
    errno.ENOSPC: "Make room on the disk.",
    errno.EROFS: "Mount the disk for writing, or choose another folder.",
}


class WrongInput(click.ClickException):
    """Reports a user's mistake, and exits with status 2."""

    exit_code = 2


class Commands(click.Group):
    """Loads each command from its module, and turns errors into messages with no traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            close = difflib.get_close_matches(cmd_name.lower(), names, 1)
            if close and not ctx.resilient_parsing:
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {close[0]!r}?")
            return None
        command: click.Command = getattr(
            importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name
        )
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (InputError, ParseError) as error:
            raise WrongInput(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(_describe(error)) from error
        except sqlite3.Error as error:
            from modbot.store.failures import explain

            raise click.ClickException(explain(error, "The database")) from error
        except ModbotError as error:
            raise click.ClickException(str(error)) from error


def _describe(error: OSError) -> str:
    message = f"{error.filename}: {error.strerror}." if error.filename else str(error)
    return f"{message} {_FIXES.get(error.errno or 0, '')}".rstrip()


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="modbot")
def main() -> None:
    """Moderate forum Mafia games on phpBB and Reddit.

    \b
    Example:
      modbot demo
    """
    # Players' names can hold any character, and a redirected stream on Windows is not UTF-8.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
