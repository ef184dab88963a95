"""Checks the simulator on Normal games: exact win rates, even tables, and speed.

    python -m benchmarks.normal [rates] [tables] [speed] [--against CHECKOUT]

With no argument the three are measured. CHECKOUT is another copy of the project's source: classic
is then timed there too. It exits with 1 if a figure misses its mark.
"""

import argparse
import statistics
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path

from benchmarks.simulate import ROLES, check_ratio
from modbot.engine import KeyedRng
from modbot.setups import load_setup
from modbot.simulation.plan import Plan
from modbot.simulation.runner import run

EXACT = {
    "mountainous": Fraction(1186, 3003),
    "white-flag": Fraction(1436, 3003),
    "nightless": Fraction(1, 3),
    "lovers": Fraction(3, 5),
}
GAMES = 20_000
DEALS = 18_000
MAX_CHI_SQUARED = {6: 20.52, 9: 26.12}
"""By the number of rows. An even deal goes past it once in a thousand runs."""

NORMAL_ROLES = (
    "4 Vanilla Townie, 2 Neighbor, Odd-Night Loyal Cop, Macho Doctor, 2-Shot Vigilante, "
    "Jailkeeper, Mafia Role Cop, Mafia Even-Night Roleblocker, Mafia 1-Shot Strongman"
)
MIN_NORMAL_SPEED = 0.5
MIN_CLASSIC_SPEED = 1
LAUNCHES, ROUNDS = 6, 16
"""A process can be a few percent faster or slower than its twin, so each is started anew."""
TIMER = """
import sys, time
from modbot.simulation.plan import Plan
from modbot.simulation.dealer import Dealer
from modbot.simulation.results import play
dealer = Dealer(Plan(sys.argv[1], 1, sys.argv[2]))
for line in sys.stdin:
    began = time.process_time()
    play(dealer, range(int(line), int(line) + 100))
    print(time.process_time() - began, flush=True)
"""


def exact_rates() -> bool:
    passed = True
    for setup, exact in EXACT.items():
        [results] = run([Plan(setup, 1)], GAMES, jobs=1)
        rate = results.town_wins / GAMES
        print(f"{setup}: the Town wins {rate:.2%} of {GAMES:,} games; exactly {float(exact):.2%}")
        passed &= abs(rate - exact) < 0.01
    return passed


def even_tables() -> bool:
    """Deal as a hosted game does, and test the rows' counts."""
    passed = True
    for name in ("newd3", "matrix6"):
        setup = load_setup(name)
        rows = Counter(setup.draw_row(9, KeyedRng(str(seed)))[0] for seed in range(DEALS))
        even = DEALS / len(setup.rows)
        chi_squared = sum((rows[label] - even) ** 2 / even for label in setup.rows)
        print(
            f"{name}: {min(rows.values()):,} to {max(rows.values()):,} of {DEALS:,} deals a row; "
            f"chi-squared {chi_squared:.1f}"
        )
        passed &= chi_squared < MAX_CHI_SQUARED[len(setup.rows)]
    return passed


def speed(against: Path | None) -> bool:
    """Time each list in a process of its own. They take turns, so load falls on all alike."""
    here = Path(__file__).parents[1]
    timed = [(here, "classic", ROLES), (here, "normal", NORMAL_ROLES)]
    timed += [(against, "classic", ROLES)] if against else []
    rounds = []
    for _ in range(LAUNCHES):
        with ExitStack() as stack:
            timers = [stack.enter_context(start_timer(*one)) for one in timed]
            rounds += [[seconds(timer, 100 * n + 1) for timer in timers] for n in range(ROUNDS)]
    ratios = [statistics.median(times[n] / times[0] for times in rounds) for n in range(len(timed))]
    passed = check_ratio("Normal's speed against classic's", 1 / ratios[1], least=MIN_NORMAL_SPEED)
    if against:
        passed &= check_ratio(f"classic's against {against}", ratios[2], least=MIN_CLASSIC_SPEED)
    return passed


def start_timer(folder: Path, setup: str, roles: str) -> subprocess.Popen[str]:
    """Start a process that imports the project from the folder."""
    command = [sys.executable, "-B", "-c", TIMER, setup, roles]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True)


def seconds(timer: subprocess.Popen[str], first_game: int) -> float:
    print(first_game, file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measures", nargs="*")
    parser.add_argument("--against", type=Path)
    options = parser.parse_args()
    measures = {
        "rates": exact_rates,
        "tables": even_tables,
        "speed": lambda: speed(options.against),
    }
    passes = [measures[name]() for name in options.measures or measures]
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
