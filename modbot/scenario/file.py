"""Reads and checks a scenario file."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from modbot.engine import PREGAME, Draw, Phase, Seat, Setup
from modbot.errors import InputError
from modbot.files import choose
from modbot.setups import SETUP_IDS, is_setup_file, load_setup, read_deal
from modbot.toml_file import read_toml, respelled
from parsers.spelling import loose_key

KEYS = ("setup", "seed", "players", "options", "own_roles", "orders")
MAX_LINES = 5000

_PHASE = re.compile(r"(?:(d|day)|n|night)[\s_-]*0*([1-9]\d{0,5})")


class Line(NamedTuple):
    """Holds one line of a phase's orders."""

    written: str
    sender: Seat | None
    """None for TIME, which runs out the clock."""
    order: str


class Scenario(NamedTuple):
    """Holds a setup, its players and each phase's orders."""

    setup: Setup
    seed: str
    names: list[str]
    deal: list[Draw]
    orders: dict[Phase, list[Line]]


def load_scenario(path: Path) -> Scenario:
    tables = read_toml(path, KEYS).tables
    try:
        return read_scenario(tables, path.parent)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def read_scenario(tables: Mapping[str, Any], folder: Path = Path()) -> Scenario:
    """Return the scenario in a file's tables. A setup file is looked for in `folder`."""
    given = respelled(tables, KEYS)
    if not isinstance(given.get("setup"), str):
        raise InputError(f'setup: name one of {", ".join(SETUP_IDS)}, as in setup = "jk9pp"')
    id = str(folder / given["setup"]) if is_setup_file(given["setup"]) else given["setup"]
    own_roles = {name: str(message) for name, message in _table(given, "own_roles").items()}
    setup = load_setup(id, _table(given, "options"), own_roles=own_roles)
    seed = given.get("seed", 0)
    if type(seed) not in (int, str):
        raise InputError("seed: write a whole number, as in seed = 7")
    players = _table(given, "players")
    if len(players) < 2:
        raise InputError(f'players: seat two or more, each as Ann = "{setup.cards()[0]}"')
    deal = read_deal(setup, players, "players")
    setup.check_cards([draw.card for draw in deal])
    orders = _orders(_table(given, "orders"), [*players])
    for phase, lines in orders.items():
        if lines and phase.kind == "night" and not setup.has_nights:
            raise InputError(f'orders."{phase}": this game has no nights; remove the list')
    return Scenario(setup, str(seed), [*players], deal, orders)


def _table(given: Mapping[str, Any], key: str) -> dict[str, Any]:
    table = given.get(key, {})
    if not isinstance(table, dict):
        raise InputError(f"{key}: write it as a table, under a line that says [{key}]")
    return table


def _orders(table: Mapping[str, Any], names: list[str]) -> dict[Phase, list[Line]]:
    orders: dict[Phase, list[Line]] = {}
    for key, lines in table.items():
        place = f'orders."{key}"'
        phase = _phase(key, place)
        if phase in orders:
            raise InputError(f"{place}: {phase} is listed twice; join the two lists")
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise InputError(f'{place}: write a list, as in ["{names[0]}: PASS"]')
        if sum(map(len, orders.values())) + len(lines) > MAX_LINES:
            raise InputError(f"{place}: a scenario holds {MAX_LINES:,} orders at most")
        orders[phase] = [_line(line, names, place) for line in lines if line.strip()]
    return orders


def _phase(key: str, place: str) -> Phase:
    if loose_key(key) == "pregame":
        return PREGAME
    if found := _PHASE.fullmatch(unicodedata.normalize("NFKC", key).strip().casefold()):
        return Phase("day" if found[1] else "night", int(found[2]))
    number = re.search(r"[1-9]\d{0,5}", key)
    valid = ["pregame", *(f"{kind} {number[0] if number else 1}" for kind in ("day", "night"))]
    return _phase(choose(key, valid, place), place)


def _line(written: str, names: list[str], place: str) -> Line:
    if loose_key(written) == "time":
        return Line(written, None, "")
    place = f'{place}, "{written[:60]}"'
    if ":" not in written:
        raise InputError(f'{place}: put the sender first, as in "{names[0]}: {written[:60]}"')
    # A name may itself hold a colon.
    text = written.lstrip()
    name = max((name for name in names if text.startswith(f"{name}:")), key=len, default=None)
    typed, order = (name, text[len(name) + 1 :]) if name else text.split(":", 1)
    return Line(written, names.index(choose(typed, names, place)), order.strip())
