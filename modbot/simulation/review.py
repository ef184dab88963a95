"""Makes the reviewer's report on a Normal list or setup file. Its structs' fields are JSON keys."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import hypot

from msgspec import Struct

from modbot.setups.classic.text import spell_roles
from modbot.setups.normal import NormalRules
from modbot.simulation.dealer import Dealer
from modbot.simulation.plan import Plan
from modbot.simulation.rates import Rate, wilson
from modbot.simulation.results import Results
from modbot.simulation.settings import CHANCES
from modbot.simulation.worst_case import earliest_loss

CAUTION = (
    "These figures come from simulated players, who do not talk, vote or read each other. "
    "Use them to compare setups, not to predict a real game."
)
REAL_MATRIX6_RATE, REAL_MATRIX6_GAMES = 0.45, 449
"""The Town's wins in games that people played on MafiaScum."""
MAX_TRIES = 2000
MIN_SHARE = 0.01
"""A card in fewer of the games than this is not valued: finding its deals would take too long."""


class Loss(Struct):
    """Names the phase in which the Town lost. A night counts under the day before it."""

    day: int
    phase: str


class Worth(Struct):
    """Compares the Town's win rate in the games that dealt a card, with and without its role."""

    games: int
    town: Rate
    town_if_vanilla: Rate
    change: float
    margin: float
    """The change is within this much of the true one, 95 times in 100."""


class Matrix6(Struct):
    """Sets the Town's rate in Matrix6 with these simulated players beside its rate with people."""

    simulated: Rate
    real: float
    real_games: int


class Review(Struct):
    """Holds what a setup's reviewer asks, beyond the win rates and the games' length."""

    caution: str
    rows: dict[str, str]
    """The role list of each row of the setup's table."""
    earliest_loss: Loss | None
    worth: dict[str, Worth]
    matrix6: Matrix6


def review(
    plan: Plan, results: Results, each: int, run: Callable[[Sequence[Plan]], list[Results]]
) -> Review | None:
    """Return the report on a run. `run` plays `each` games of more plans; None if cut short."""
    dealer = Dealer(plan)
    assert isinstance(dealer.setup, NormalRules)
    games, wins = _games_and_wins_by_card(results)
    cards = [card for card in games if games[card] >= MIN_SHARE * results.games]
    cards.sort(key=lambda card: (not card.startswith("Town "), card))
    chances = {name: value for name, value in plan.settings.items() if name in CHANCES}
    matrix6 = Plan("matrix6", plan.seed, mode=plan.mode, settings=chances)
    others = [replace(plan, vanilla=card) for card in cards] + [matrix6] * (plan != matrix6)
    played = run(others) if others else []
    if any(one.games < each for one in played):
        return None
    rates = [wilson(one.town_wins, one.games) for one in played]
    worth = {
        card: _worth(games[card], wilson(wins[card], games[card]), rate)
        for card, rate in zip(cards, rates, strict=False)
    }
    simulated = wilson(results.town_wins, results.games) if plan == matrix6 else rates[-1]
    phase = earliest_loss(dealer, results.earliest_loss, tries=min(each, MAX_TRIES))
    return Review(
        CAUTION,
        {label: spell_roles(row) for label, row in dealer.setup.rows.items()},
        Loss(phase.number, str(phase)) if phase else None,
        worth,
        Matrix6(simulated, REAL_MATRIX6_RATE, REAL_MATRIX6_GAMES),
    )


def _games_and_wins_by_card(results: Results) -> tuple[Counter[str], Counter[str]]:
    """Count the games that dealt each card with a role, and the Town's wins among them."""
    games: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for (cards, town_won), count in results.role_lists.items():
        for name in {str(card) for card in cards if card.parts}:
            games[name] += count
            wins[name] += count * town_won
    return games, wins


def _worth(games: int, town: Rate, vanilla: Rate) -> Worth:
    margin = hypot(town.margin, vanilla.margin)
    return Worth(games, town, vanilla, round(vanilla.rate - town.rate, 6), round(margin, 6))
