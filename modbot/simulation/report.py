"""Writes a run's figures for the terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence

from modbot.simulation.rates import Rate
from modbot.simulation.review import Review, Worth
from modbot.simulation.settings import Value
from modbot.simulation.summary import Outcomes, Summary

WIDTH = 80
MAX_SIDES_ACROSS = 4
"""With more than these, a table of sides leaves out its intervals to stay readable."""
WORTH = (
    "The change is in the Town's rate, in points, when that role alone is made vanilla. "
    "One that is smaller than its ± may be chance: raise --games and --review to narrow it."
)


def as_text(summary: Summary) -> str:
    sections = [_heading(summary), _endings(summary), _length(summary)]
    if summary.dealt_by and len(summary.by_deal) > 1:
        rows = {_row_name(summary, kind): outcomes for kind, outcomes in summary.by_deal.items()}
        sections.append(_across(summary.dealt_by, rows))
    sections.append(_survival(summary))
    if summary.review:
        sections += _review(summary.review)
    sections.append(_examples(summary))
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
        margin = 100 * rate.margin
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


def _row_name(summary: Summary, label: str) -> str:
    """Return a row's label, with the cards that not every row has."""
    rows = summary.review.rows if summary.review else {}
    if label not in rows:
        return label
    lists = [row.split(", ") for row in rows.values()]
    own = (item for item in rows[label].split(", ") if any(item not in other for other in lists))
    named = [item for item in own if not item.endswith(("Vanilla Townie", "Goon"))]
    short = ", ".join(item.removeprefix("1 ").replace("Town ", "") for item in named)
    return f"{label}: {short}" if short else label


def _review(review: Review) -> Iterator[str]:
    def row(card: str, worth: Worth) -> tuple[str, ...]:
        rates = (f"{rate.rate:.1%}" for rate in (worth.town, worth.town_if_vanilla))
        change = f"{100 * worth.change:+.1f} ±{100 * worth.margin:.1f}"
        return card, f"{worth.games:,}", *rates, change

    if review.worth:
        heads = ("Power role", "games", "Town wins", "if vanilla", "change")
        yield _table(heads, [row(card, worth) for card, worth in review.worth.items()])
        yield textwrap.fill(WORTH, WIDTH)
    loss, matrix6 = review.earliest_loss, review.matrix6
    yield f"Earliest Town loss: {f'{loss.phase}, if all goes wrong' if loss else 'none was found'}."
    simulated = f"{matrix6.simulated.rate:.1%} ±{100 * matrix6.simulated.margin:.1f}"
    yield textwrap.fill(
        f"{review.caution} In Matrix6 they win {simulated} of games as the Town; "
        f"people won {matrix6.real:.0%} of {matrix6.real_games} real games.",
        WIDTH,
    )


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
