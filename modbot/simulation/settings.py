"""Reads `--set`: a setup's options, and the chances of simulated play."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from modbot.engine import Setup
from modbot.engine.setup import spell_range
from modbot.errors import InputError
from modbot.files import choose
from modbot.players.simulated import Chances

Mode = Literal["base", "smart"]
Value = bool | int | float | str

SMART: dict[str, Value] = {
    "lynch.scum": 10,
    "kill.power": 25,
    "doctor.self": 10,
    "doctor.power": 25,
    "vigilante.scum": 15,
    "cop.scum": 15,
    "jailor.scum": 15,
    "jailor.power": 15,
    "watcher.scum": 10,
    "watcher.power": 25,
    "roleblocker.power": 25,
    "prefer_self": True,
}
"""Smart mode's chances when none is given."""
WEIGHT = "known_town_weight"
MAX_WEIGHT = 1_000_000
CHANCES = (*SMART, WEIGHT)
"""The settings of the players. Any other setting is an option of the setup."""

_NUMBER = re.compile(r"\d{1,9}(\.\d*)?|\.\d+")
_ON = ("true", "yes", "on", "1", "100")
_OFF = ("false", "no", "off", "0")


def names(setup: Setup) -> list[str]:
    """Return every key that `--set` takes for the setup."""
    return [*setup.option_specs, *CHANCES]


def read_settings(setup: Setup, pairs: Iterable[str]) -> dict[str, Value]:
    """Parse KEY=VALUE pairs."""
    settings = {}
    for pair in pairs:
        key, equals, text = pair.partition("=")
        if not equals:
            raise InputError(f'--set: "{pair[:60]}" has no value; write it as in lynch.scum=20')
        name = choose(key.strip()[:60], names(setup), "--set")
        settings[name] = read_value(setup, name, text, "--set")
    return settings


def read_value(setup: Setup, name: str, text: str, flag: str) -> Value:
    """Parse one setting's value. An error names `flag` as its source."""
    word = text.strip().casefold()
    option = setup.option_specs.get(name)
    if isinstance(option.default if option else SMART.get(name), bool):
        if word in _ON + _OFF:
            return word in _ON
        wanted = "true or false"
    elif option and isinstance(option.allowed, tuple):
        if word in option.allowed:
            return word
        wanted = " or ".join(option.allowed)
    elif option and isinstance(option.allowed, range):
        number = read_number(word)
        if isinstance(number, int) and number in option.allowed:
            return number
        wanted = f"a whole number from {spell_range(option.allowed)}"
    elif name == WEIGHT:
        if (number := read_number(word)) is not None and number <= MAX_WEIGHT:
            return number
        wanted = f"a number from 0 to {MAX_WEIGHT:,}, such as 1.5"
    else:
        if (number := read_number(word.removesuffix("%"))) is not None and number <= 100:
            return number
        wanted = "a chance from 0 to 100"
    raise InputError(f'{flag} {name}: "{text[:60]}" is not valid; write {wanted}')


def read_number(text: str) -> int | float | None:
    if not _NUMBER.fullmatch(text.strip()):
        return None
    number = float(text)
    return int(number) if number.is_integer() else number


def in_force(mode: Mode, settings: Mapping[str, Value]) -> dict[str, Value]:
    """Return the settings that apply in a mode.

    Naming any Smart chance leaves the others at 0, so that its effect shows alone.
    """
    given = {name: value for name, value in settings.items() if name in SMART}
    rest = {name: value for name, value in settings.items() if name not in SMART}
    return rest | (given or SMART) if mode == "smart" else rest


def chances_of(settings: Mapping[str, Value]) -> Chances:
    fields: dict[str, Any] = {k.replace(".", "_"): v for k, v in settings.items() if k in CHANCES}
    return Chances(**fields)
