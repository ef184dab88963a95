"""The game file that `modbot init` writes."""

from importlib.resources import files

import jinja2

from modbot.setups import load_setup
from modbot.setups.classic import DEFAULT_ROLES

MANUAL_SIZE = 9


def starter(forum: str, setup: str, file: str) -> str:
    roles = DEFAULT_ROLES if setup == "classic" else None
    loaded = load_setup(setup, roles=roles)
    source = files(__package__).joinpath("starter.toml.j2").read_text(encoding="utf-8")
    template = jinja2.Template(
        source, trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    size = MANUAL_SIZE if setup == "manual" else loaded.default_size
    text: str = template.render(forum=forum, setup=loaded, roles=roles, size=size, file=file)
    return text
