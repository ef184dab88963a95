"""Lists the setups, and loads one by its id or from a setup file."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from modbot.engine import Option, Setup, spell_range
from modbot.errors import InputError
from modbot.files import choose
from modbot.setups.classic import Classic
from modbot.setups.deals import read_deal
from modbot.setups.ghostface import Ghostface
from modbot.setups.jk9pp import JK9
from modbot.setups.manual import Manual
from modbot.setups.normal import Normal, NormalRules
from modbot.setups.normal.setup_file import Definition, FileSetup, read_definition
from modbot.setups.random_any import RandomAny
from modbot.setups.synthergy import Synthergy
from modbot.toml_file import read_toml

__all__ = [
    "SETUP_IDS",
    "check_role_list",
    "is_setup_file",
    "load_setup",
    "read_deal",
    "read_setup_file",
    "setup_id",
]

_HOSTED: tuple[type[Setup], ...] = (JK9, RandomAny, Ghostface, Synthergy, Classic, Normal)
_KINDS = {kind.id: kind for kind in _HOSTED} | {Manual.id: Manual}
_DATA_FILES = (
    *("newd3", "matrix6", "mountainous", "white-flag", "nightless"),
    *("friends-and-enemies", "lovers", "bird-7p", "c9pp"),
)

SETUP_IDS = (*(kind.id for kind in _HOSTED), *_DATA_FILES)


def is_setup_file(name: str) -> bool:
    return name.casefold().endswith(".toml")


def setup_id(name: str, place: str, among: Iterable[str] = (*SETUP_IDS, Manual.id)) -> str:
    """Return the id that a name means, or a setup file's path. People write JK9++ for jk9pp."""
    return name if is_setup_file(name) else choose(name.replace("++", "pp"), among, place)


def read_setup_file(path: Path) -> dict[str, Any]:
    """Return a setup file's contents, once they are known to make a setup."""
    tables = read_toml(path, Definition.__struct_fields__).tables
    try:
        _from_definition(path.name, tables, {}).check_deals()
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return tables


def load_setup(
    id: str,
    options: Mapping[str, object] | None = None,
    roles: str | None = None,
    own_roles: Mapping[str, str] | None = None,
    definition: Mapping[str, Any] | None = None,
) -> Setup:
    """Return a setup, by its id or by the path of a setup file.

    `roles` is a role list, as in "5 VT, Cop, 2 Goon", and `own_roles` the message of each role that
    the moderator defines. `definition` is a setup file's stored contents, to use in its place.
    """
    id, options, own_roles = setup_id(id, "setup"), options or {}, own_roles or {}
    kind = _KINDS.get(id)
    if roles is not None and not (kind and (kind.takes_role_list or kind is Manual)):
        raise InputError(
            f'roles: {id} has its own deal; only "normal" and "classic" take a role list'
        )
    if own_roles and kind not in (Normal, Manual):
        raise InputError(f'own_roles: {id} has no roles of your own; use setup = "normal"')
    if kind is None:
        if not definition:
            definition = read_setup_file(Path(id)) if is_setup_file(id) else _data_file(id)
        return _from_definition(Path(id).name, definition, options)
    chosen = _checked_options(id, kind.option_specs, options)
    if kind is Normal:
        return Normal(chosen, roles, own_roles)
    if kind is Manual:
        return Manual(chosen, roles, own_roles)
    return kind(chosen) if roles is None else Classic(chosen, roles)


def check_role_list(setup: Setup) -> None:
    """Refuse a newly typed role list that is probably a mistake, or that makes no game."""
    setup.check_cards(setup.possible_cards())
    if isinstance(setup, Normal):
        setup.check_playable(setup.listed)


@cache
def _data_file(id: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("data", f"{id}.toml").read_text("utf-8"))


def _from_definition(
    id: str, tables: Mapping[str, Any], options: Mapping[str, object]
) -> FileSetup:
    definition, specs = read_definition(tables), NormalRules.option_specs
    chosen = _checked_options(id, specs, definition.options) | _checked_options(id, specs, options)
    setup = FileSetup(id, definition, chosen)
    setup.definition = dict(tables) if is_setup_file(id) else {}
    return setup


def _checked_options(
    id: str, specs: Mapping[str, Option], options: Mapping[str, object]
) -> dict[str, Any]:
    names = {choose(key, specs, f"options of {id}"): value for key, value in options.items()}
    return {name: _checked(name, specs[name], value) for name, value in names.items()}


def _checked(name: str, option: Option, value: object) -> object:
    if isinstance(option.allowed, tuple):
        return choose(str(value), option.allowed, f"options.{name}")
    if isinstance(option.default, bool):
        if isinstance(value, int) and value in (0, 1):
            return bool(value)
        wanted = "true or false"
    elif type(value) is int and value in option.allowed:
        return value
    else:
        wanted = f"a whole number from {spell_range(option.allowed)}"
    raise InputError(f"options.{name}: write {wanted}, without quotes")
