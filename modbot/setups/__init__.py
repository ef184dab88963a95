"""Lists the setups, and loads one by its id."""

from collections.abc import Iterable, Mapping

from modbot.engine import Option, Setup, spell_range
from modbot.errors import InputError
from modbot.files import choose
from modbot.setups.classic import Classic
from modbot.setups.deals import read_deal
from modbot.setups.ghostface import Ghostface
from modbot.setups.jk9pp import JK9
from modbot.setups.manual import Manual
from modbot.setups.random_any import RandomAny
from modbot.setups.synthergy import Synthergy

__all__ = ["SETUP_IDS", "load_setup", "read_deal", "setup_id"]

_HOSTED: tuple[type[Setup], ...] = (JK9, RandomAny, Ghostface, Synthergy, Classic)
_KINDS = {kind.id: kind for kind in _HOSTED} | {Manual.id: Manual}

SETUP_IDS = tuple(kind.id for kind in _HOSTED)


def setup_id(name: str, place: str, among: Iterable[str] = _KINDS) -> str:
    """Return the id that a name means. People write JK9++ for jk9pp."""
    return choose(name.replace("++", "pp"), among, place)


def load_setup(
    id: str, options: Mapping[str, object] | None = None, roles: str | None = None
) -> Setup:
    """Return a setup. `roles` is a classic game's list, as in "5 VT, Cop, 2 Goon"."""
    kind = _KINDS[setup_id(id, "setup")]
    chosen = {}
    for key, value in (options or {}).items():
        name = choose(key, kind.option_specs, f"options of {kind.id}")
        chosen[name] = _checked(name, kind.option_specs[name], value)
    if roles is None:
        return kind(chosen)
    if kind is not Classic:
        raise InputError(f'roles: {kind.id} has its own deal; only "classic" takes a role list')
    return Classic(chosen, roles)


def _checked(name: str, option: Option, value: object) -> int:
    if isinstance(option.default, bool):
        if isinstance(value, int) and value in (0, 1):
            return bool(value)
        wanted = "true or false"
    elif type(value) is int and value in option.allowed:
        return value
    else:
        wanted = f"a whole number from {spell_range(option.allowed)}"
    raise InputError(f"options.{name}: write {wanted}, without quotes")
