"""Writes the game file that `modbot init` gives a new moderator to fill in."""

import os
import shlex
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib.resources import files
from pathlib import Path

import jinja2

from modbot.forums.registry import FORUM_KINDS
from modbot.gamefile.reference import entries
from modbot.gamefile.settings import TABLES
from modbot.setups import is_setup_file, load_setup
from modbot.setups.classic import DEFAULT_ROLES
from modbot.setups.classic.text import spell_roles
from modbot.setups.normal import Normal

MANUAL_SIZE = 9


@dataclass(frozen=True, kw_only=True)
class RunningGame:
    """A game that a person has been moderating, for the bot to take over in mid-day."""

    forum: str
    thread: str
    moderators: list[str]
    """The thread's starter first."""
    slots: list[tuple[str, ...]]
    day: int
    first_post: str
    deadline: datetime | None
    word: str


def starter(
    forum: str,
    setup: str,
    file: Path,
    roles: str | None = None,
    own_roles: Sequence[str] = (),
    running: RunningGame | None = None,
) -> str:
    """Return a commented game file for this forum and setup, to be saved as `file`."""
    loaded = load_setup(setup, roles=roles, own_roles=dict.fromkeys(own_roles, ""))
    loaded.check_cards(loaded.possible_cards())
    if isinstance(loaded, Normal):
        roles = "".join(f"\n{entry.line}" for entry in loaded.entries) + "\n"
    elif loaded.takes_role_list:
        roles = spell_roles(loaded.possible_cards()) if roles else DEFAULT_ROLES
    named = os.path.relpath(setup, file.parent) if is_setup_file(setup) else setup
    source = files(__package__).joinpath("starter.toml.j2").read_text(encoding="utf-8")
    template = jinja2.Template(source, trim_blocks=True, undefined=jinja2.StrictUndefined)
    size = MANUAL_SIZE if setup == "manual" else loaded.default_size
    game = {"forum": FORUM_KINDS[forum], "setup": loaded, "roles": roles, "size": size}
    helpers = {"setting": _setting, "quoted": _quoted}
    text = template.render(
        game | helpers, named=named, running=running, file=shlex.quote(file.name)
    )
    return f"{text}\n"


def _quoted(text: str) -> str:
    """Return the text as a TOML string, on several lines if it has several."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'"""{escaped}"""' if "\n" in text else f'"{escaped}"'


def _setting(name: str, value: object = None, *, on: bool = False) -> str:
    """Return a setting's explanation and its line, which is commented out unless `on`."""
    table, _, key = name.rpartition(".")
    entry = next(entry for entry in entries(TABLES[table]) if entry.key == key)
    comment = textwrap.wrap(entry.meaning.replace("`", ""), 96)
    line = f"{'' if on else '# '}{key} = {value or entry.default.strip('`')}"
    return "\n".join([*(f"## {part}" for part in comment), line])
