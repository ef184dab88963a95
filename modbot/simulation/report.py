"""Writes a run's figures for the terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from modbot.simulation.settings import Value
from modbot.simulation.summary import Outcomes, Rate, Summary

MAX_SIDES_ACROSS = 4
"""With more than these, a table of sides leaves out its intervals to stay readable."""


def as_text(summary: Summary) -> str:
    sections = [_heading(summary), _endings(summary), _length(summary)]
    if summary.dealt_by and len(summary.by_deal) > 1:
        rows = {str(kind): outcomes for kind, outcomes in summary.by_deal.items()}
        sections.append(_across(summary.dealt_by, rows))
    sections += [_survival(summary), _examples(summary)]
    return "\n\n".join(sections)


def sweep_as_text(name: str, points: Mapping[Value, Summary]) -> str:
    rows = {spell(value): summary for value, summary in points.items()}
    return f"{conditions(list(points.values()))}\n\n{_across(name, rows)}"


def spell(value: Value) -> str:
    return str(value).lower()


def conditions(summaries: Sequence[Summary]) -> str:
    """Describe the setup, roles and settings that all these runs share."""
    first = summaries[0]
    same_size = first.players and all(s.players == first.players for s in summaries)
    size = f", {first.players} players" if same_size else ""
    roles = _common([(s.roles or "").split(", ") for s in summaries])
    settings = _common([[f"{k}={spell(v)}" for k, v in s.settings.items()] for s in summaries])
    lines = (f"{first.setup}{size}, {first.mode.title()} mode, seed {first.seed}", roles, settings)
    return "\n".join(line for line in lines if line)


def _common(lists: list[list[str]]) -> str:
    return ", ".join(item for item in lists[0] if all(item in other for other in lists))


def _heading(summary: Summary) -> str:
    return f"{summary.games:,} game{'s' * (summary.games > 1)} of {conditions([summary])}"


def _endings(summary: Summary) -> str:
    def row(name: str, count: int, rate: Rate) -> tuple[str, ...]:
        return name, f"{count:,}", f"{rate.rate:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"

    rows = [row(side, count, summary.win_rates[side]) for side, count in summary.wins.items()]
    rows.append(row("Draw", summary.draws, summary.draw_rate))
    draws = {
        "  tie: all dead": summary.ties,
        "  six quiet phases": summary.stalemates,
        "  no side left": summary.draws - summary.ties - summary.stalemates,
    }
    rows += [(name, f"{n:,}", f"{n / summary.games:.1%}", "") for name, n in draws.items() if n]
    return _table(("Winner", "games", "rate", "95% interval"), rows)


def _length(summary: Summary) -> str:
    days = summary.days
    usual = max(days.games, key=days.games.__getitem__)
    return (
        f"Length: {days.mean:.1f} days on average, most often {usual}, "
        f"from {min(days.games)} to {max(days.games)}."
    )


def _across(name: str, rows: Mapping[str, Outcomes]) -> str:
    sides = list(dict.fromkeys(side for outcomes in rows.values() for side in outcomes.wins))

    def cell(rate: Rate | None) -> str:
        if rate is None:
            return "-"
        margin = 100 * max(rate.high - rate.rate, rate.rate - rate.low)
        return f"{rate.rate:.1%}" + (f" ±{margin:.1f}" if len(sides) <= MAX_SIDES_ACROSS else "")

    def cells(outcomes: Outcomes) -> Iterator[str]:
        yield f"{outcomes.games:,}"
        yield from (cell(outcomes.win_rates.get(side)) for side in sides)
        yield cell(outcomes.draw_rate)
        yield f"{outcomes.days.mean:.1f}"

    heads = (name, "games", *sides, "Draw", "days")
    return _table(heads, [(label, *cells(outcomes)) for label, outcomes in rows.items()])


def _survival(summary: Summary) -> str:
    rows = [
        (card, f"{f.dealt:,}", f"{f.survived / f.dealt:.1%}", f"{f.won / f.dealt:.1%}")
        for card, f in summary.survival.items()
    ]
    return _table(("Role", "dealt", "survived", "won"), rows)


def _examples(summary: Summary) -> str:
    examples = [*summary.examples.wins.items(), *summary.examples.draws.items()]
    listed = ", ".join(f"{name} {number}" for name, number in examples)
    return (
        f"To read a game, add --seed {summary.seed} --tell N. The first of each ending: {listed}."
    )


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, *rows]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for label, *cells in lines
    )
