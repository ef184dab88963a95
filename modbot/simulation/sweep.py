"""Plans one run for each value of a setting, of the player count, or of a role's count."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from modbot.engine import Setup
from modbot.errors import InputError
from modbot.files import choose
from modbot.setups.classic import SIZES
from modbot.setups.normal.spelling import spell_in_full
from modbot.simulation import settings
from modbot.simulation.plan import Plan
from modbot.simulation.settings import Value
from parsers.spelling import did_you_mean, loose_key

MAX_POINTS = 101
PLAYERS = "players"

_SPAN = re.compile(r"(\d{1,9}) *(?:\.\.|-) *(\d{1,9})(?: *: *([1-9]\d{0,8}))?")
_HINT = "write it as in lynch.scum=0..100:10, Goon=1..4 or vests=0,1,3"


class Sweep(NamedTuple):
    """Holds the name of what varies, and the plan for each value."""

    name: str
    plans: dict[Value, Plan]


def read_sweep(plan: Plan, text: str) -> Sweep:
    """Parse `--sweep`, and check every plan that it makes."""
    key, _, values = text.partition("=")
    setup, key = plan.load(), key.strip()[:60]
    words = _words(values)
    if setup.takes_role_list and _is_role(setup, key):
        sweep = _over_role(plan, setup, key, words)
    elif (name := choose(key, [*settings.names(setup), PLAYERS], "--sweep")) == PLAYERS:
        sweep = Sweep(name, {n: replace(plan, players=n) for n in map(_count, words)})
    else:
        read = (settings.read_value(setup, name, word, "--sweep") for word in words)
        sweep = Sweep(name, {v: replace(plan, settings={**plan.settings, name: v}) for v in read})
    if sweep.name in settings.SMART and plan.mode != "smart":
        raise InputError(f"--sweep: {sweep.name} is a Smart chance; add --mode smart")
    for value, point in sweep.plans.items():
        try:
            point.check()
        except InputError as error:
            raise InputError(f"--sweep at {sweep.name}={value}: {error}") from None
    return sweep


def _words(values: str) -> list[str]:
    if span := _SPAN.fullmatch(values.strip()):
        numbers = range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
        words = [str(number) for number in numbers[: MAX_POINTS + 1]]
    else:
        words = [word for word in values.split(",") if word.strip()]
    if not words:
        raise InputError(f"--sweep: there are no values; {_HINT}")
    if len(words) > MAX_POINTS:
        raise InputError(f"--sweep: {MAX_POINTS} values at most; take a step, as in 0..1000:50")
    return words


def _is_role(setup: Setup, key: str) -> bool:
    """Return whether the key is nearer to a role than to a setting, even if misspelt."""
    names = [*settings.names(setup), PLAYERS]
    if "." in key or loose_key(key) in map(loose_key, names):
        return False
    roles = [card.role for card in (*setup.cards(), *setup.possible_cards())]
    return did_you_mean(key, [*roles, *names]) not in names


def _over_role(plan: Plan, setup: Setup, key: str, words: list[str]) -> Sweep:
    try:
        card = setup.card_named(key)
    except InputError as error:
        raise InputError(f"--sweep: {error}") from None
    listed = Counter(setup.possible_cards())
    plans: dict[Value, Plan] = {}
    for count in map(_count, words):
        listed[card] = count
        items = (f"{n} {spell_in_full(c) if c.parts else c}" for c, n in listed.items() if n)
        plans[count] = replace(plan, roles=", ".join(items))
    return Sweep(str(card), plans)


def _count(word: str) -> int:
    number = settings.read_number(word)
    if isinstance(number, int) and number <= SIZES[-1]:
        return number
    raise InputError(f'--sweep: "{word[:60]}" is not a count from 0 to {SIZES[-1]}; {_HINT}')
