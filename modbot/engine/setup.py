"""Defines what a setup supplies, and the default rules that it can override."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from modbot.engine.events import Announced, Ordered
from modbot.engine.night import Night, Step
from modbot.engine.rng import Rng
from modbot.engine.roles import Ability, Role
from modbot.engine.tally import NO_LYNCH, Majority
from modbot.engine.types import STAGES, Card, Draw, Phase, Seat
from modbot.errors import InputError

if TYPE_CHECKING:
    from modbot.engine.game import Game
    from modbot.engine.state import State

Moment = Literal["opening", "dawn", "quiet dawn", "dusk", "ending"]


class Option(NamedTuple):
    """Describes one of a setup's options."""

    default: bool | int | str
    text: str
    allowed: range | tuple[str, ...] = range(101)
    """The numbers or the words that it can be."""


class SetupText(NamedTuple):
    """Holds what the rules post and the phase posts say about a setup."""

    summary: str
    deal: tuple[str, ...]
    rules: tuple[str, ...]
    flavour: Mapping[Moment, tuple[str, ...]]
    night_rules: tuple[str, ...] | None = None
    """Replaces the rules for orders and nights that setups share."""
    catalogue: tuple[str, ...] = ()
    """A line for each role, for a rules post that has no sample of each."""
    modifiers: tuple[str, ...] = ()
    results: Mapping[str, str] = {}
    """The setup's own sentences for results, by kind."""
    failures: Mapping[str, str] = {}
    """Why an action failed, by the name in its cause. $name is the cause's seat."""
    fates: Mapping[str, str] = {}
    """Why a player died when no kill simply landed, in the same way."""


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

    id: str
    title: str
    option_specs: ClassVar[Mapping[str, Option]] = {}
    majority = Majority.FIFTY_ONE_PERCENT
    vote_style: Literal["strict", "relaxed"] = "relaxed"
    must_vote = False
    allows_no_lynch = True
    tells_of_blocks = False
    has_stalemate = True
    own_clock = False
    takes_role_list = False
    has_nights = True
    own_roles: Mapping[str, str] = {}
    """The role message of each role that the moderator defines, by the role's name."""
    definition: dict[str, Any] = {}  # noqa: RUF012
    """The contents of the moderator's setup file, if the setup comes from one."""
    pace: Mapping[str, str] = {}
    """The setup's usual lengths of time, by the game file's key."""

    sizes: range
    default_size: int
    steps: tuple[Step, ...] = ()
    text: SetupText

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options: dict[str, Any] = {
            name: option.default for name, option in self.option_specs.items()
        } | {**options}

    # The cards

    @abstractmethod
    def all_roles(self) -> Iterable[Role]:
        """Return every role. Where several cards share a role's name, the usual one is first."""

    @cached_property
    def roles(self) -> dict[Card, Role]:
        """The roles that players are told can exist."""
        return {role.card: role for role in self.all_roles()}

    def all_abilities(self) -> Iterable[Ability]:
        """Return an ability for every order that the setup has. They are no secret."""
        return (ability for role in self.roles.values() for ability in role.abilities)

    def cards(self) -> list[Card]:
        return list(self.roles)

    def possible_cards(self) -> list[Card]:
        """Return the cards that this game can deal. Unlike `cards`, they may be a secret."""
        return self.cards()

    def sample_cards(self, closed: bool) -> list[Card]:
        """Return the cards whose role messages the rules post shows."""
        return self.cards()

    def chat_ids(self) -> list[str]:
        """Return the id of each chat that this game could have."""
        roles = map(self.role, (*self.possible_cards(), *self.cards()))
        return list(dict.fromkeys(id for role in roles for id in (role.team, *role.chats) if id))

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

    def why_no_pass(self, game: Game, seat: Seat) -> str | None:
        """Return why the seat may not send PASS now, if it may not."""
        return None

    def has_day_talk(self, game: State, members: Sequence[Seat]) -> bool:
        """Return whether the setup opens a chat with these living members by day."""
        return False

    def resolve_night(self, game: Game) -> None:
        Night(game, game.commit_orders()).resolve()

    def decided(self, game: Game) -> bool:
        """Return whether a stage without voting has nothing left to wait for."""
        accused = game.accused
        return accused is not None and (
            game.answered.get(accused) is False
            or any(sent.seat == accused for sent in game.orders.values())
        )

    def close_day_stage(self, game: Game, candidate: Seat) -> None:
        """Begin the day's next stage, or end the phase."""
        if not game.stage.voting:
            game.use_orders()
        elif candidate == NO_LYNCH:
            game.emit(Announced("no lynch"))
        elif candidate in game.living:
            self.lynch(game, candidate)
            for ability in game.roles[candidate].abilities:
                if ability.when == "twilight" and ability.is_held(game, candidate):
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

    def before_phase_ends(self, game: Game) -> None:
        """Run when a day's or a night's deaths are all in, before victory is tested."""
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
