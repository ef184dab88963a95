"""Draws a sweep as a chart."""

import textwrap
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from modbot.errors import InputError, ModbotError
from modbot.simulation.rates import Rate
from modbot.simulation.report import conditions, spell
from modbot.simulation.settings import Value
from modbot.simulation.summary import Summary

FORMATS = (".png", ".svg", ".pdf")
MAX_TICKS = 17
MARKERS = "osD^vP<>X*h"


def check_plot(path: Path) -> None:
    """Refuse a chart that could not be written, before any game is played."""
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"--plot {path}: end the name with one of {', '.join(FORMATS)}")
    if not path.parent.is_dir():
        raise InputError(f"--plot {path}: there is no folder {path.parent}; make it first")
    if find_spec("matplotlib") is None:
        raise ModbotError("--plot needs matplotlib; install it with: pip install matplotlib")


def plot(name: str, points: Mapping[Value, Summary], path: Path) -> None:
    """Save a chart of each side's win rate at each value of the sweep."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(8, 5), dpi=150, layout="constrained")
    axes = figure.subplots()
    for index, (label, rates) in enumerate(_lines(points)):
        values, shares = list(rates), list(rates.values())
        colour = "grey" if label == "Draw" else f"C{index}"
        marker = MARKERS[index % len(MARKERS)]
        axes.plot(values, [r.rate for r in shares], marker=marker, ms=4, color=colour, label=label)
        lows, highs = [r.low for r in shares], [r.high for r in shares]
        axes.fill_between(values, lows, highs, color=colour, alpha=0.2, linewidth=0)
    if len(points) <= MAX_TICKS:
        axes.set_xticks(list(points), [spell(value) for value in points])
    axes.set(xlabel=name, ylabel="share of games, with its 95% interval", ylim=(-0.02, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    lines = conditions(list(points.values())).splitlines()
    axes.set_title("\n".join(textwrap.fill(line, 100) for line in lines), loc="left", size=9)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path)


def _lines(points: Mapping[Value, Summary]) -> list[tuple[str, dict[Value, Rate]]]:
    ordered = {value: points[value] for value in sorted(points)}
    sides: dict[str, dict[Value, Rate]] = {}
    for value, summary in ordered.items():
        for side, rate in summary.win_rates.items():
            sides.setdefault(side, {})[value] = rate
    return [*sides.items(), ("Draw", {value: s.draw_rate for value, s in ordered.items()})]
