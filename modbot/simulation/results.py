"""Plays games and counts how they ended."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from modbot.engine import Card, Phase
from modbot.simulation.dealer import Dealer, Kind
from modbot.simulation.worst_case import town_lost


class Ending(NamedTuple):
    """Says which side won a game, if any, and why the game ended."""

    side: str | None
    reason: str


@dataclass
class Results:
    """Counts many games, in memory that does not grow with their number."""

    endings: Counter[tuple[Kind, Ending, int]] = field(default_factory=Counter)
    """Games by their kind of deal, their ending and their last day."""
    first: dict[Ending, int] = field(default_factory=dict)
    """The number of the first game that ended each way."""
    dealt: Counter[Card] = field(default_factory=Counter)
    survived: Counter[Card] = field(default_factory=Counter)
    won: Counter[Card] = field(default_factory=Counter)
    role_lists: Counter[tuple[frozenset[Card], bool]] = field(default_factory=Counter)
    """Normal games by the cards that they dealt, and by whether the Town won."""
    earliest_loss: Phase | None = None
    """The earliest phase in which the Town lost a Normal game."""

    @property
    def town_wins(self) -> int:
        return sum(n for (_, ending, _), n in self.endings.items() if ending.side == "Town")

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, later: "Results") -> None:
        """Add the counts of later games."""
        self.endings.update(later.endings)
        self.first = later.first | self.first
        self.dealt.update(later.dealt)
        self.survived.update(later.survived)
        self.won.update(later.won)
        self.role_lists.update(later.role_lists)
        if later.earliest_loss:
            self.note_loss(later.earliest_loss)

    def note_loss(self, phase: Phase) -> None:
        if self.earliest_loss is None or phase.index < self.earliest_loss.index:
            self.earliest_loss = phase


def play(dealer: Dealer, numbers: range) -> Results:
    """Play the numbered games. A seat counts under its dealt card, even if that changed."""
    results = Results()
    dealt: list[Card] = []
    survived: list[Card] = []
    won: list[Card] = []
    for number in numbers:
        kind, deal, players = dealer.start(number)
        game = players.game
        while game.outcome is None:
            players.play_stage()
        ending = Ending(game.outcome.side, game.outcome.reason)
        results.endings[kind, ending, game.phase.number] += 1
        results.first.setdefault(ending, number)
        cards = [draw.card for draw in deal]
        if dealer.is_normal:
            results.role_lists[frozenset(cards), ending.side == "Town"] += 1
            if town_lost(game):
                results.note_loss(game.phase)
        dealt += cards
        survived += [cards[seat] for seat in game.living]
        won += [cards[seat] for seat in game.outcome.winners]
    results.dealt.update(dealt)
    results.survived.update(survived)
    results.won.update(won)
    return results
