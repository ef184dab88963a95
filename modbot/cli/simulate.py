"""Defines `modbot simulate`, which estimates a setup's win rates."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

if TYPE_CHECKING:
    from modbot.simulation.plan import Plan
    from modbot.simulation.results import Results

MAX_GAMES = 10**12
REVIEW_GAMES = 2000
INTERRUPTED = 130

Format = Literal["text", "json", "csv"]


@click.command()
@click.argument("setup")
@click.option("--roles", metavar="LIST", help='For normal or classic: "7 VT, Cop, 2 Goon".')
@click.option(
    "--own-role",
    "own_roles",
    metavar="NAME",
    multiple=True,
    help="A role of your own in the list. It does nothing here.",
)
@click.option("--players", type=int, metavar="N", help="How many players.")
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    default=10_000,
    metavar="N",
    show_default=True,
    help="How many to play.",
)
@click.option(
    "--mode",
    type=click.Choice(["base", "smart"], case_sensitive=False),
    default="base",
    show_default=True,
    help="Smart players find scum and power roles more often than luck would.",
)
@click.option(
    "--set",
    "pairs",
    metavar="KEY=VALUE",
    multiple=True,
    help="An option of the setup (vests=1) or a Smart chance (lynch.scum=20). Repeat it for each.",
)
@click.option(
    "--review",
    type=click.IntRange(0, MAX_GAMES),
    metavar="N",
    help=f"Games to value each power role; 0 skips the report.  [default: {REVIEW_GAMES} at most]",
)
@click.option("--seed", type=int, metavar="N", help="Repeat an earlier run.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="How many processes to use.")
@click.option(
    "--sweep",
    metavar="KEY=VALUES",
    help="A run for each value of a setting or a role's count: lynch.scum=0..100:10, Goon=1,2,3.",
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Draw the sweep into a .png, .svg or .pdf file.",
)
@click.option(
    "--tell",
    type=click.IntRange(1, MAX_GAMES),
    is_flag=False,
    flag_value=1,
    metavar="[N]",
    help="Print game N of the run with this seed in full. N is 1 unless given.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def simulate(
    setup: str,
    roles: str | None,
    own_roles: tuple[str, ...],
    players: int | None,
    games: int,
    mode: Literal["base", "smart"],
    pairs: tuple[str, ...],
    review: int | None,
    seed: int | None,
    jobs: int | None,
    sweep: str | None,
    plot: Path | None,
    tell: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Play many games with computer players, and print who wins how often.

    SETUP is one of `modbot setups`, or a setup file. For normal and the setups built on it, a
    reviewer's report follows: each power role's worth, and how early the Town can lose. Without
    --players, Synthergy and Ghostface play every size. There is one job for each core by default.
    Ctrl-C prints the games so far.

    \b
    Example:
      modbot simulate normal --roles "5 Vanilla Townie, Odd-Night Cop, Doctor, 2 Goon"
    """
    from modbot.simulation.plan import read_plan
    from modbot.simulation.settings import SMART

    if as_json and as_csv:
        raise click.UsageError("choose one of --json and --csv")
    if plot and sweep is None:
        raise click.UsageError("--plot draws a sweep; add one, as in --sweep Goon=1..4")
    if tell and (sweep is not None or as_csv):
        raise click.UsageError("--tell prints one game in full; leave out --sweep and --csv")
    plan = read_plan(setup, seed, roles, players, mode, pairs, own_roles)
    if mode == "base" and (ignored := [name for name in plan.settings if name in SMART]):
        click.echo(f"Warning: Base mode ignores {', '.join(ignored)}; add --mode smart.", err=True)
    form: Format = "json" if as_json else "csv" if as_csv else "text"
    if sweep is not None:
        _sweep(plan, sweep, games, jobs, form, plot)
    elif tell:
        _tell(plan, tell, form)
    else:
        review = min(games, REVIEW_GAMES) if review is None else review
        _print_win_rates(plan, games, review, jobs, form)


def _tell(plan: Plan, number: int, form: Format) -> None:
    from modbot.simulation.export import as_json
    from modbot.simulation.story import story_as_text, tell

    plan.check()
    story = tell(plan, number)
    click.echo(as_json(story) if form == "json" else story_as_text(story))


def _print_win_rates(plan: Plan, games: int, each: int, jobs: int | None, form: Format) -> None:
    """Print a run's figures. The reviewer's report plays `each` more games for each comparison."""
    from modbot.simulation.export import as_csv, as_json
    from modbot.simulation.report import as_text
    from modbot.simulation.review import review
    from modbot.simulation.summary import summarise

    plan.check()
    [results] = _run([plan], games, jobs)
    summary = summarise(plan, results, games)
    if each and results.role_lists and not summary.interrupted:
        summary.review = review(plan, results, each, lambda plans: _run(plans, each, jobs))
        summary.interrupted = summary.review is None
    click.echo({"text": as_text, "json": as_json, "csv": as_csv}[form](summary))
    _exit_if_interrupted(summary.games, games)
    if summary.interrupted:
        click.echo("Interrupted before the reviewer's report was complete.", err=True)
        raise SystemExit(INTERRUPTED)


def _sweep(
    plan: Plan, text: str, games: int, jobs: int | None, form: Format, plot_file: Path | None
) -> None:
    from modbot.simulation.export import sweep_as_csv, sweep_as_json
    from modbot.simulation.plot import check_plot, plot
    from modbot.simulation.report import sweep_as_text
    from modbot.simulation.summary import summarise
    from modbot.simulation.sweep import read_sweep

    name, plans = read_sweep(plan, text)
    if plot_file:
        check_plot(plot_file)
    totals = zip(plans, _run(list(plans.values()), games, jobs), strict=True)
    points = {v: summarise(plans[v], total, games) for v, total in totals if total.games}
    write = {"text": sweep_as_text, "json": sweep_as_json, "csv": sweep_as_csv}[form]
    click.echo(write(name, points))
    if plot_file:
        plot(name, points, plot_file)
    _exit_if_interrupted(sum(summary.games for summary in points.values()), games * len(plans))


def _run(plans: Sequence[Plan], games: int, jobs: int | None) -> list[Results]:
    """Play the plans behind a progress bar. After Ctrl-C some have fewer games, or none."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from modbot.simulation.runner import cores, run

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = not console.is_terminal
    with Progress(*columns, console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task("Playing", total=games * len(plans))
        return run(plans, games, jobs or cores(), lambda played: bar.advance(task, played))


def _exit_if_interrupted(played: int, asked: int) -> None:
    if played < asked:
        click.echo(f"Interrupted after {played:,} of {asked:,} games.", err=True)
        raise SystemExit(INTERRUPTED)
