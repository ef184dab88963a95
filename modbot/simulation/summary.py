"""Turns a run's counts into figures. The structs' fields are the JSON keys of `simulate`."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import asdict

from modbot.engine import Role, Setup
from modbot.players.alignment import is_town, wins_as_a_side
from modbot.setups.classic.text import spell_roles
from modbot.setups.normal import NormalRules
from modbot.simulation.dealer import BREAKDOWNS, Kind
from modbot.simulation.plan import Plan
from modbot.simulation.rates import Rate, wilson
from modbot.simulation.results import Ending, Results
from modbot.simulation.review import Review
from modbot.simulation.settings import Value

DRAWS = {"all dead": "tie", "stalemate": "stalemate", "no side": "no side"}


class Length(Struct):
    """Counts the games by the day on which, or on whose night, they ended."""

    mean: float
    games: dict[int, int]


class Outcomes(Struct):
    """Says how a set of games ended."""

    games: int
    wins: dict[str, int]
    draws: int
    ties: int
    """The draws in which everyone died."""
    stalemates: int
    win_rates: dict[str, Rate]
    draw_rate: Rate
    days: Length


class Survival(Struct):
    """Counts how often a card was dealt, survived and won."""

    dealt: int
    survived: int
    won: int


class Examples(Struct):
    """Holds the number of the first game that ended each way."""

    wins: dict[str, int]
    draws: dict[str, int]


class Summary(Outcomes, omit_defaults=True):
    """Holds all the figures of one run, and what was run."""

    survival: dict[str, Survival]
    dealt_by: str | None
    by_deal: dict[str, Outcomes]
    examples: Examples
    setup: str
    roles: str | None
    players: int | None
    mode: str
    settings: dict[str, Value]
    seed: int
    interrupted: bool
    review: Review | None = None


def summarise(plan: Plan, results: Results, asked: int) -> Summary:
    """Return a run's figures. `asked` is how many games it was meant to play."""
    setup = plan.load()
    roles = sorted(map(setup.role, results.dealt), key=_town_first)
    sides = list(dict.fromkeys(role.side for role in roles if wins_as_a_side(role)))
    dealt_by, kinds = _breakdown(setup, {kind for kind, _, _ in results.endings})
    first = sorted(results.first.items(), key=lambda item: item[1])
    return Summary(
        **asdict(_outcomes(results, sides)),
        survival=_survival_by_card(roles, results),
        dealt_by=dealt_by,
        by_deal={str(kind): _outcomes(results, sides, kind) for kind in kinds},
        examples=Examples(
            {ending.side: number for ending, number in first if ending.side},
            {DRAWS[ending.reason]: number for ending, number in first if not ending.side},
        ),
        setup=setup.id,
        roles=spell_roles(setup.possible_cards()) if setup.takes_role_list else None,
        players=plan.players or (None if dealt_by == "players" else setup.default_size),
        mode=plan.mode,
        settings=plan.in_force,
        seed=plan.seed,
        interrupted=results.games < asked,
    )


def _breakdown(setup: Setup, kinds: set[Kind]) -> tuple[str | None, list[Kind]]:
    """Return what tells the setup's deals apart, if anything does, and the kinds in order."""
    if isinstance(setup, NormalRules):
        in_order: list[Kind] = [label for label in setup.rows if label in kinds]
        # A deal by letters is labelled with a count: "3 T".
        by_count = sorted(kinds - {""}, key=lambda label: (len(str(label)), label))
        return "row" if in_order or by_count else None, in_order or by_count
    dealt_by = BREAKDOWNS.get(setup.id)
    return dealt_by, sorted(kinds) if dealt_by else []


def _town_first(role: Role) -> tuple[bool, str, str]:
    return not is_town(role), role.side, role.card.role


def _survival_by_card(roles: list[Role], results: Results) -> dict[str, Survival]:
    """Count by each card's flip, which two groups of Masons or Neighbors share."""
    by_flip = {str(role.card): Survival(0, 0, 0) for role in roles}
    for card, dealt in results.dealt.items():
        counts = by_flip[str(card)]
        counts.dealt += dealt
        counts.survived += results.survived[card]
        counts.won += results.won[card]
    return by_flip


def _outcomes(results: Results, sides: list[str], only: Kind | None = None) -> Outcomes:
    endings: Counter[Ending] = Counter()
    days: Counter[int] = Counter()
    for (kind, ending, day), count in results.endings.items():
        if only in (None, kind):
            endings[ending] += count
            days[day] += count
    games = endings.total()
    wins = {side: endings[Ending(side, "victory")] for side in sides}
    draws = games - sum(wins.values())
    mean = sum(day * count for day, count in days.items()) / games
    return Outcomes(
        games,
        wins,
        draws,
        ties=endings[Ending(None, "all dead")],
        stalemates=endings[Ending(None, "stalemate")],
        win_rates={side: wilson(count, games) for side, count in wins.items()},
        draw_rate=wilson(draws, games),
        days=Length(round(mean, 4), dict(sorted(days.items()))),
    )
