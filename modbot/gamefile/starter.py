"""Writes the game file that `modbot init` gives a new moderator to fill in."""

import textwrap
from importlib.resources import files

import jinja2

from modbot.forums.registry import FORUM_KINDS
from modbot.gamefile.reference import entries
from modbot.gamefile.settings import TABLES
from modbot.setups import load_setup
from modbot.setups.classic import DEFAULT_ROLES

MANUAL_SIZE = 9


def starter(forum: str, setup: str, file: str) -> str:
    """Return a commented game file for this forum and setup, to be saved as `file`."""
    roles = DEFAULT_ROLES if setup == "classic" else None
    loaded = load_setup(setup, roles=roles)
    source = files(__package__).joinpath("starter.toml.j2").read_text(encoding="utf-8")
    template = jinja2.Template(source, trim_blocks=True, undefined=jinja2.StrictUndefined)
    size = MANUAL_SIZE if setup == "manual" else loaded.default_size
    game = {"forum": FORUM_KINDS[forum], "setup": loaded, "roles": roles, "size": size}
    return f"{template.render(game, file=file, setting=_setting)}\n"


def _setting(name: str, value: object = None, *, on: bool = False) -> str:
    """Return a setting's explanation and its line, which is commented out unless `on`."""
    table, _, key = name.rpartition(".")
    entry = next(entry for entry in entries(TABLES[table]) if entry.key == key)
    comment = textwrap.wrap(entry.meaning.replace("`", ""), 96)
    line = f"{'' if on else '# '}{key} = {value or entry.default.strip('`')}"
    return "\n".join([*(f"## {part}" for part in comment), line])
