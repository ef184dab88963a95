"""Defines a role as data: a card, its abilities, its passive traits and its text.

Text may hold $lynch, $lynched and $a_lynch, which follow the game's choice of word.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from modbot.engine.events import Result
from modbot.engine.types import UNKNOWN, Card, Order, Seat

if TYPE_CHECKING:
    from modbot.engine.game import Game
    from modbot.engine.night import Action, Night, Step


class Effect(StrEnum):
    """Says what an ability is for, so that a computer player can choose its target."""

    KILL = auto()
    PROTECT = auto()
    EVADE = auto()
    """Keeps its own user safe."""
    BLOCK = auto()
    REDIRECT = auto()
    INVESTIGATE = auto()
    CONVERT = auto()
    DISGUISE = auto()
    PRIME = auto()
    """Readies its target for a later kill."""
    VISIT = auto()
    SPEAK = auto()
    CHOOSE = auto()


class Targets(Enum):
    """Says which living players an ability may target."""

    OTHERS = auto()
    ANYONE = auto()
    TEAM = auto()


# Every order is tested against these, and Python 3.11 looks an enum's member up slowly.
_OTHERS, _TEAM = Targets.OTHERS, Targets.TEAM


class Evidence(NamedTuple):
    """Says what one result implies about its target, for computer players."""

    odds: float
    """The log odds that the target is scum."""
    settles: Literal["town", "scum", "claim"] | None = None
    """What simulated players conclude. With "claim", a forced claim shows the true side."""


class Investigation(NamedTuple):
    """Names one kind of result, which `read(night, action, target)` works out."""

    kind: str
    read: Callable[..., Result]
    implies: Mapping[Result, Evidence] = {}


@dataclass(frozen=True, kw_only=True, eq=False)
class Ability:
    """Defines one order that a role can send.

    The order parser, role messages, docs and computer players all read this one definition.
    """

    effect: Effect
    verb: str
    action_name: str
    """Its noun in an explanation: "heal"."""
    text: str
    """What it does, said to its owner. Empty where other wording covers it."""
    keyword: str = ""
    other_verbs: tuple[str, ...] = ()
    """Verbs that the rules allow in place of `verb`. Another of the role's abilities may share one.
    """
    aliases: tuple[str, ...] = ()
    pattern: str = "{player}"
    """What follows the verb: {player}, {players}, {card}, {text} and literal words."""

    when: str = "night"
    """The stage that takes the order; empty for any."""
    step: Step | None = None
    at_once: bool = False
    public: bool = False
    """The order is posted in the thread."""
    team: bool = False
    delegable: bool = False
    """Takes `BY teammate`."""
    variant: str = ""
    """Only for a seat whose deal drew this ability."""
    uses: int | None = None
    first_night: int = 1
    non_consecutive: bool = False
    """Not two nights running."""
    optional: bool = False
    """Leaving it unused is no missed action, though its uses are not limited."""

    legal_targets: Targets = Targets.OTHERS
    no_repeat_target: bool = False
    """Not at last night's target."""
    visits: int = 1
    """How many of its targets, from the first, it goes to. Only those can be redirected."""
    ninja: bool = False
    strongman: bool = False
    """Ignores blocks, and protection that stops one kill."""
    reaches_untargetable: bool = False

    investigations: tuple[Investigation, ...] = ()

    # For the setups whose cards can hold several roles
    role: str = ""
    """The role that gives the ability."""
    modifiers: tuple[str, ...] = ()
    key: str = ""
    """A seat's orders stand together if their keys differ."""
    joined: tuple[Ability, ...] = ()
    """The abilities that this one order uses together."""

    arity: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "arity", self.pattern.count("{player}"))

    @property
    def name(self) -> str:
        """The name that the ability's uses are counted under."""
        return self.keyword or self.verb

    def is_held(self, game: Game, seat: Seat) -> bool:
        """Return False while the seat has the ability on its card but has yet to receive it."""
        return True

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        """Return why a rule of the ability's own keeps the actor from using it now, if one does."""
        return None

    def why_bad_target(self, game: Game, actor: Seat, targets: tuple[Seat, ...]) -> str | None:
        """Return why these living players are not legal targets, if they are not."""
        if self.legal_targets is _OTHERS:
            if actor in targets:
                return "nobody may aim that at themselves"
        elif self.legal_targets is _TEAM and game.roles[targets[0]].team != game.roles[actor].team:
            return "that works only on your own team"
        if self.no_repeat_target:
            last = game.last_night.get(actor)
            if last is not None and last.order.targets == targets:
                return "that was last night's target"
        return None

    def act(self, night: Night, action: Action) -> None:
        """Take effect in its step of the night."""

    def use(self, game: Game, actor: Seat, order: Order) -> None:
        """Take effect outside the night: at once, or as its stage ends."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Role:
    """Holds all that a card gives its player."""

    card: Card
    side: str
    """The side that the role wins with."""
    goal: str
    flavour: str
    abilities: tuple[Ability, ...] = ()
    passives: tuple[str, ...] = ()
    """The role message's sentences about its passive traits."""
    team: str = ""
    """Its team, whose members know each other and share a chat."""
    chats: tuple[str, ...] = ()
    """The ids of the other chats that it starts in. An id is a name, and any group in brackets."""
    own_roles: tuple[str, ...] = ()
    """The roles on the card that the moderator defines, and resolves by hand."""
    aliases: tuple[str, ...] = ()
    unique: bool = False
    """A game may have only one, since the rules do not say what two would do."""
    needs_target: bool = False

    appears_as: Card | None = None
    """What investigations see in place of its card."""
    bulletproof: bool = False
    unblockable: bool = False
    vests: int = 0
    hated: int = 0
    """How many votes fewer than the threshold secretly lynch it."""
    votes: int = 1
    """How many times its vote secretly counts."""

    by_verb: dict[str, tuple[Ability, ...]] = field(init=False)

    def __post_init__(self) -> None:
        by_verb: dict[str, tuple[Ability, ...]] = {}
        for ability in self.abilities:
            for verb in (ability.verb, *ability.other_verbs):
                by_verb[verb] = (*by_verb.get(verb, ()), ability)
        object.__setattr__(self, "by_verb", by_verb)

    @property
    def variants(self) -> list[str]:
        """The abilities of which the deal gives the role one."""
        return list(dict.fromkeys(a.variant for a in self.abilities if a.variant))


UNSEEN_ROLE = Role(card=UNKNOWN, side="", goal="", flavour="")
