"""Writes a run's figures as JSON and CSV."""

import csv
import io
from collections.abc import Iterator, Mapping

import msgspec

from modbot.simulation.rates import wilson
from modbot.simulation.report import spell
from modbot.simulation.settings import Value
from modbot.simulation.summary import Outcomes, Summary

COLUMNS = ("sweep", "value", "deal", "measure", "name", "count", "of", "rate", "low", "high")

Row = tuple[str | int | float, ...]


def as_json(figures: object) -> str:
    return msgspec.json.format(msgspec.json.encode(figures).decode())


def sweep_as_json(name: str, points: Mapping[Value, Summary]) -> str:
    listed = [{"value": value, **msgspec.to_builtins(s)} for value, s in points.items()]
    return as_json({"sweep": name, "points": listed})


def as_csv(summary: Summary) -> str:
    return _csv(("", "", *row) for row in _rows(summary))


def sweep_as_csv(name: str, points: Mapping[Value, Summary]) -> str:
    return _csv((name, spell(value), *row) for value, s in points.items() for row in _rows(s))


def _csv(rows: Iterator[Row]) -> str:
    """Join rows as CSV. No cell starts with typed text that a spreadsheet takes for a formula."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([COLUMNS, *rows])
    return text.getvalue().rstrip("\n")


def _rows(summary: Summary) -> Iterator[Row]:
    yield from _outcome_rows("all", summary)
    for card, counts in summary.survival.items():
        # Seats of one game share a fate, so an interval over seats would be too narrow.
        for measure, count in (("survived", counts.survived), ("won", counts.won)):
            yield "all", measure, card, count, counts.dealt, round(count / counts.dealt, 6), "", ""
    for kind, outcomes in summary.by_deal.items():
        deal = f"row {kind}" if summary.dealt_by == "row" else f"{kind} {summary.dealt_by}"
        yield from _outcome_rows(deal, outcomes)
    for card, worth in summary.review.worth.items() if summary.review else ():
        for measure, rate in (("town with", worth.town), ("town without", worth.town_if_vanilla)):
            yield "all", measure, card, "", "", rate.rate, rate.low, rate.high


def _outcome_rows(deal: str, outcomes: Outcomes) -> Iterator[Row]:
    counts = [
        *(("wins", side, count) for side, count in outcomes.wins.items()),
        ("draws", "", outcomes.draws),
        ("ties", "", outcomes.ties),
        ("stalemates", "", outcomes.stalemates),
        *(("days", str(day), count) for day, count in outcomes.days.games.items()),
    ]
    for measure, name, count in counts:
        rate = wilson(count, outcomes.games)
        yield deal, measure, name, count, outcomes.games, rate.rate, rate.low, rate.high
