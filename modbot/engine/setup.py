"""Defines what a setup supplies, and the default rules that it can override."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from modbot.engine.events import Announced, Ordered
from modbot.engine.night import Step
from modbot.engine.rng import Rng
from modbot.engine.roles import Role
from modbot.engine.tally import NO_LYNCH, Majority
from modbot.engine.types import STAGES, Card, Draw, Phase, Seat
from modbot.errors import InputError

if TYPE_CHECKING:
    from modbot.engine.game import Game

Moment = Literal["opening", "dawn", "quiet dawn", "dusk", "ending"]


class Option(NamedTuple):
    """Describes one of a setup's options."""

    default: bool | int
    text: str
    allowed: range = range(101)
    """For a number."""


class SetupText(NamedTuple):
    """Holds what the rules post and the phase posts say about a setup."""

    summary: str
    deal: tuple[str, ...]
    rules: tuple[str, ...]
    flavour: Mapping[Moment, tuple[str, ...]]


class Disguise(NamedTuple):
    """Names the false card that a seat flips as, and the reason."""

    reason: str
    card: Card


class Victory(NamedTuple):
    """Names the side and the seats that have won."""

    side: str | None
    """None when the game is over and no side has won."""
    winners: Sequence[Seat] = ()


class Setup(ABC):
    """Supplies one kind of game: its roles, its deal, its night steps and its victory rule."""

    id: ClassVar[str]
    title: ClassVar[str]
    option_specs: ClassVar[Mapping[str, Option]] = {}
    majority = Majority.FIFTY_ONE_PERCENT
    vote_style: Literal["strict", "relaxed"] = "relaxed"
    must_vote = False
    allows_no_lynch = True
    tells_of_blocks = False
    has_stalemate = True
    own_clock = False
    takes_role_list = False

    sizes: range
    default_size: int
    steps: tuple[Step, ...] = ()
    text: SetupText

    def __init__(self, options: Mapping[str, int]) -> None:
        self.options = {name: option.default for name, option in self.option_specs.items()} | {
            **options
        }
        self.roles = {role.card: role for role in self.all_roles()}

    # The cards

    @abstractmethod
    def all_roles(self) -> Iterable[Role]:
        """Return every role. Where several cards share a role's name, the usual one is first."""

    def cards(self) -> list[Card]:
        return list(self.roles)

    def possible_cards(self) -> list[Card]:
        """Return the cards that this game can deal. Unlike `cards`, they may be a secret."""
        return self.cards()

    def check_cards(self, cards: Sequence[Card]) -> None:
        """Refuse cards that are probably a mistake. Call it on new input, never a stored game."""
        return

    def role(self, card: Card) -> Role:
        return self.roles[card]

    @abstractmethod
    def card_named(self, text: str) -> Card:
        """Return the card that a person's words name, or raise InputError."""

    # The deal

    def deal(self, players: int, rng: Rng) -> list[Draw]:
        """Return a shuffled deal, one draw for each seat."""
        if players not in self.sizes:
            span = spell_range(self.sizes)
            nearest = min(max(players, self.sizes[0]), self.sizes[-1])
            raise InputError(
                f"{self.title} takes {span} players, not {players}; the nearest is {nearest}"
            )
        cards = rng.shuffled(self.draw_cards(players, rng), "seat")
        return self.complete([Draw(card) for card in cards], rng)

    @abstractmethod
    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        """Return the cards of one game, in any order."""

    def complete(self, deal: Sequence[Draw], rng: Rng) -> list[Draw]:
        """Draw any target or ability that a card needs and the deal does not yet give."""
        return list(deal)

    # The course of the game

    def after_deal(self, game: Game) -> None:
        return

    def begin(self, game: Game, phase: Phase) -> None:
        """Begin a phase's first stage."""
        game.begin_stage(phase, STAGES[phase.kind])

    def after_order(self, game: Game, sent: Ordered) -> None:
        return

    def decided(self, game: Game) -> bool:
        """Return whether a stage without voting has nothing left to wait for."""
        accused = game.accused
        return accused is not None and (
            accused in game.orders or game.answered.get(accused) is False
        )

    def close_day_stage(self, game: Game, candidate: Seat) -> None:
        """Begin the day's next stage, or end the phase."""
        if not game.stage.voting:
            game.use_orders()
        elif candidate == NO_LYNCH:
            game.emit(Announced("no lynch"))
        elif candidate in game.living:
            self.lynch(game, candidate)
            if any(ability.when == "twilight" for ability in game.roles[candidate].abilities):
                game.begin_stage(game.phase, STAGES["twilight"], candidate)
                return
        game.end_phase()

    def lynch(self, game: Game, seat: Seat) -> None:
        game.kill(seat, "lynch")

    def flip(self, game: Game, seat: Seat) -> str | None:
        """Return the card that is shown when the seat dies."""
        disguise = self.disguise(game, seat)
        return str(disguise.card if disguise else game.card(seat))

    def disguise(self, game: Game, seat: Seat) -> Disguise | None:
        """Return what the seat would flip as in place of its true card, if anything."""
        return None

    def after_deaths(self, game: Game, dead: Sequence[Seat]) -> None:
        return

    def after_phase(self, game: Game) -> None:
        """Run when a day or night is over and the game is not."""
        return

    # The end

    @abstractmethod
    def victory(self, game: Game) -> Victory | None:
        """Return who has won, if the game is over. It is called only while somebody lives."""

    def personal_winners(self, game: Game, side: str | None, stalemate: bool) -> Iterable[Seat]:
        """Return the players who win whichever side does, by a goal of their own."""
        return ()


def spell_range(numbers: range) -> str:
    """Return a range in words, as in "5 to 30"."""
    return f"{numbers[0]} to {numbers[-1]}" if numbers[1:] else f"{numbers[0]}"
