"""Defines what a Normal card is made of: base roles, modifiers, and the powers that they give."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from modbot.engine import Ability, Effect, Game, Investigation, Order, Part, Role, Seat, State
from modbot.engine.night import Action

if TYPE_CHECKING:
    from modbot.setups.normal.night import NormalNight

TOWN = "Town"
SERIAL_KILLER = "Serial Killer"
FACTIONAL = "KILL"
"""The key of a factional kill's order, whatever power is added to the kill."""

ActionKind = Literal["blocking", "protective", "killing", "investigative", "miscellaneous"]


@dataclass(frozen=True, kw_only=True, eq=False)
class BaseRole:
    """One role of the catalogue, before any modifier. A role with no `verb` is passive."""

    name: str
    text: str
    """What the role does, said to its holder."""
    spellings: tuple[str, ...] = ()
    """Other names for it in a role list."""

    verb: str = ""
    other_verbs: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    pattern: str = "{player}"
    when: str = "night"
    effect: Effect = Effect.VISIT
    action_name: str = ""
    kind: ActionKind = "miscellaneous"
    """What a Follower or a Voyeur sees."""
    act: Callable[[NormalNight, NormalAction], None] | None = None
    """Runs when the role's action succeeds."""
    investigation: Investigation | None = None
    blocks: bool = False
    stops: bool = False
    """Makes the other actions at its target fail."""
    loop_rank: int = 0
    """With `loops = "priority"`, the highest rank in a loop of stoppers succeeds."""
    boost: Literal["strong", "ninja"] | None = None
    """What it adds to its holder's kill."""

    usually_mafia: bool = False
    town_only: bool = False
    has_gun: bool = False
    inheritable: bool = True
    has_backup: bool = True
    """Whether a card can be a Backup of it."""
    bracket: Literal["group", "text", "roles"] | None = None
    """What a bracket after its name holds."""
    chat: str = ""
    same_as: str = ""
    """The role that this is another name for."""
    enables: str = ""
    votes: int = 1
    hated: int = 0
    is_own: bool = False
    """The moderator defined it, and resolves it."""

    @property
    def has_night_order(self) -> bool:
        """Whether the role is used at night. A factional kill is not a role."""
        active = bool(self.verb) and self.when == "night" and self.name != SERIAL_KILLER
        return active or self.bracket == "roles"


@dataclass(frozen=True, kw_only=True, eq=False)
class Modifier:
    """One word that changes a role. It sets only the hooks that it needs."""

    name: str
    text: str
    """Its sentence in role messages and in the rules."""
    spellings: tuple[str, ...] = ()
    also_fits: tuple[str, ...] = ()
    """The roles that take it, besides those with a night order."""
    only_fits: Callable[[BaseRole], bool] | None = None
    apply: Callable[[Power], Power] | None = None
    why_unusable: Callable[[Game, Seat, Power], str | None] | None = None
    """Refuses the order, or switches a passive role off."""
    why_bad_target: Callable[[Game, Seat, Power, Seat], str | None] | None = None
    needs_history: bool = False
    """Its hooks read `game.history`, so each use of the role is recorded."""
    blocks: Callable[[Game, NormalAction], bool] | None = None
    """Whether the action counts as blocked."""
    on_success: Callable[[NormalNight, NormalAction, Power], None] | None = None
    explanation: str = ""
    """Why it blocked an action, or killed its holder. $name is the action's target."""

    def fits(self, role: BaseRole) -> bool:
        """Return whether the role can take this modifier. The moderator's own roles take any."""
        if role.is_own:
            return True
        if self.only_fits:
            return self.only_fits(role)
        return role.has_night_order or role.name in self.also_fits


@dataclass(frozen=True, kw_only=True, eq=False)
class Power(Ability):
    """A base role as one card holds it, with its modifiers. Those with a verb are abilities."""

    base: BaseRole
    label: str
    """The name that its uses are counted under, which is unique within the card."""
    part: str
    """The label of the card's part. A Jack-of-all-Trades' powers share one."""
    part_role: str
    """The role that its part is written as: its own, or Jack-of-all-Trades."""
    rules: tuple[Modifier, ...] = ()
    joined: tuple[Power, ...] = ()
    on_use: Callable[[Game, NormalAction], None] | None = None
    """Carries out an order that is not resolved with the night."""
    inheritable: bool = False
    inherited: bool = False
    backup: bool = False
    personal: bool = False
    compulsive: bool = False

    powers: tuple[Power, ...] = field(init=False, repr=False)
    """The powers that its order uses: itself, or a kill and what is added to that kill."""

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "powers", self.joined or (self,))

    @classmethod
    def of(cls, base: BaseRole, label: str) -> Power:
        """Return a base role's power, with no modifier."""
        return cls(
            base=base,
            label=label,
            part=label,
            part_role=base.same_as or base.name,
            key=label,
            role=base.same_as or base.name,
            text=base.text,
            verb=base.verb,
            other_verbs=base.other_verbs,
            aliases=base.aliases,
            pattern=base.pattern,
            when=base.when,
            effect=base.effect,
            action_name=base.action_name,
            investigations=(base.investigation,) if base.investigation else (),
        )

    def modified(self, modifier: Modifier) -> Power:
        """Return this power with one more modifier."""
        power = modifier.apply(self) if modifier.apply and not self.base.is_own else self
        return replace(
            power, rules=(*power.rules, modifier), modifiers=(*power.modifiers, modifier.name)
        )

    @property
    def name(self) -> str:
        return self.label

    def is_held(self, game: State, seat: Seat) -> bool:
        return not self.backup or seat in game.marked(awake_mark(self.part_role))

    def has_uses(self, game: Game, seat: Seat) -> bool:
        return self.uses is None or game.spent.get((seat, self.label), 0) < self.uses

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        for power in self.powers:
            if not power.has_uses(game, actor):
                return "it has no uses left"
            for rule in power.rules:
                if rule.why_unusable and (reason := rule.why_unusable(game, actor, power)):
                    return reason
        return None

    def why_bad_target(self, game: Game, actor: Seat, targets: tuple[Seat, ...]) -> str | None:
        if actor in targets and self.arity:
            return "nobody may aim that at themselves"
        for power in self.powers if targets else ():
            for rule in power.rules:
                check = rule.why_bad_target
                if check and (reason := check(game, actor, power, targets[0])):
                    return reason
        return None

    def use(self, game: Game, actor: Seat, order: Order) -> None:
        if self.on_use:
            self.on_use(game, NormalAction(actor, self, order))


class NormalAction(Action):
    """An action whose ability is known to be a `Power`."""

    __slots__ = ()
    ability: Power

    def affects(self, other: NormalAction) -> bool:
        """Return False if this action is Personal and the other is a factional kill."""
        return not (self.ability.personal and other.ability.key == FACTIONAL)


@dataclass(frozen=True, kw_only=True, eq=False)
class NormalRole(Role):
    """All that one card gives its holder."""

    powers: tuple[Power, ...]
    """Each role on the card, active or passive, in the order written."""
    by_role: Mapping[str, tuple[Power, ...]]
    legacy: tuple[Part, ...]
    """The parts that a Universal Backup would inherit."""
    has_factional_kill: bool
    multitasking: bool
    compulsive: tuple[Power, ...]
    """The abilities that act with no order."""
    boosts: tuple[Power, ...]
    """The unlimited Strongman, Juggernaut and Ninja, which need no order."""
    enables: tuple[str, ...]
    is_backup: bool
    """A death can wake a Backup on the card, or give its Universal Backup a role."""
    follows_deaths: bool
    """It is a Lover or a Traitor."""

    def holds(self, game: State, seat: Seat, role: str) -> bool:
        """Return whether the seat has the role, even spent or disabled, but not asleep."""
        return any(power.is_held(game, seat) for power in self.by_role.get(role, ()))


def roles_of(game: Game) -> list[NormalRole]:
    """Return each seat's role, in a game that knows every card."""
    return game.roles  # type: ignore[return-value]


def awake_mark(role: str) -> str:
    return f"awake {role}"


def disabled_roles(game: State) -> dict[str, Seat]:
    """Return each role whose Enabler died before this phase, and that Enabler's seat."""
    return {
        name: seat
        for seat, role in enumerate(game.roles)
        if isinstance(role, NormalRole) and role.enables
        if seat not in game.living and seat not in game.recent_deaths
        for name in role.enables
    }
