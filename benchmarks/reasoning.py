"""Measures how much the Town gains when computer players reason from their results.

    python -m benchmarks.reasoning [SIMULATED_GAMES] [SYNTH_GAMES]

Each seed is played twice: as usual, and by players who use the same roles but draw nothing from
any result, action or Mason chat. It exits with 1 unless every gain is above its 95% margin.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import hypot
from unittest.mock import patch

from benchmarks.normal import NORMAL_ROLES
from modbot.players import evidence
from modbot.players.simulated import knowledge
from modbot.simulation.plan import Plan
from modbot.simulation.rates import wilson
from modbot.simulation.runner import run
from tests.players.synth.games import SynthGame

PLANS = (Plan("newd3", 1), Plan("normal", 1, NORMAL_ROLES))
NOTHING_FOUND = {"from_result": [], "from_chat": [], "from_action": None, "from_dawn": None}


@contextmanager
def uninformed() -> Iterator[None]:
    with ExitStack() as stack:
        for name, nothing in NOTHING_FOUND.items():
            stack.enter_context(patch.object(evidence, name, lambda *_, n=nothing, **__: n))
        stack.enter_context(patch.object(knowledge, "_findings", knowledge._findings.__wrapped__))
        yield


def simulated_wins(plan: Plan, games: int) -> int:
    return run([plan], games, jobs=1)[0].town_wins


def synth_wins(plan: Plan, games: int) -> int:
    setup = plan.load()
    return sum(SynthGame(setup, seed).play().game.outcome.side == "Town" for seed in range(games))


def gains(name: str, town_wins: Callable[[Plan, int], int], plan: Plan, games: int) -> bool:
    informed = wilson(town_wins(plan, games), games)
    with uninformed():
        blind = wilson(town_wins(plan, games), games)
    gain, margin = informed.rate - blind.rate, hypot(informed.margin, blind.margin)
    print(
        f"{name}, {games:,} games of {plan.setup}: the Town wins {informed.rate:.1%} informed and "
        f"{blind.rate:.1%} uninformed, a gain of {100 * gain:.1f} ± {100 * margin:.1f} points",
        flush=True,
    )
    return gain > margin


def main(simulated_games: int = 5000, synth_games: int = 1000) -> int:
    passed = [gains("simulated players", simulated_wins, plan, simulated_games) for plan in PLANS]
    passed += [gains("synths", synth_wins, plan, synth_games) for plan in PLANS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:3])))
