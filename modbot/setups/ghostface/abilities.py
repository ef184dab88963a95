"""Defines Ghostface's steps, and the abilities that no other setup has."""

from dataclasses import dataclass

from modbot.engine import Ability, Cause, Effect, Game, Investigation, Order, Result, Seat
from modbot.engine.abilities import Block, Kill, Protect
from modbot.engine.night import Action, Night, Step, unblocked_first
from modbot.setups.ghostface.costume import COSTUMED_NAME, holds, seen_as

LOST_IMMUNITY = "lost immunity"
# These two hold the number of the day on which a Class Clown last did it.
DAY_ACTION = "day action"
DAY_KILL = "day kill"


def _block_the_jock(night: Night) -> None:
    for action in night.actions:
        if isinstance(action.ability, Block) and night.game.card(action.target).role == "Jock":
            night.perform(action, BLOCKING_THE_JOCK)


RETRIEVING = Step("Retrieve")
PLANTING = Step("Plant")
BLOCKING_THE_JOCK = Step("A block aimed at the Jock", then=_block_the_jock)
PROTECTING = Step("Protect")
BLOCKING = Step("Other blocks", unblocked_first)
STAYING = Step("Stay")
CHECKING = Step("Check, learn and call")
KILLING = Step("Gun and team kill", then=Night.resolve_attacks)
WATCHING = Step("Watch and predict")
STEPS = (
    RETRIEVING,
    PLANTING,
    BLOCKING_THE_JOCK,
    PROTECTING,
    BLOCKING,
    STAYING,
    CHECKING,
    KILLING,
    WATCHING,
)


def _role_if_foreseen(night: Night, prediction: Action, subject: Seat) -> Result:
    victim = prediction.order.targets[0]
    return night.game.card(subject).role if victim in night.dying else None


FORESEEN_ROLE = Investigation("role", _role_if_foreseen)


def _today(game: Game, mark: str) -> list[Seat]:
    return [seat for seat, day in game.marked(mark).items() if day == game.phase.number]


@dataclass(frozen=True, kw_only=True, eq=False)
class TeamKill(Kill):
    """Makes the Mafia's kill, in the costume if the killer holds it."""

    team: bool = True

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        return "the team has made its kill by day" if _today(game, DAY_KILL) else None

    def act(self, night: Night, action: Action) -> None:
        game, victim = night.game, action.target
        if holds(game, action.actor):
            action.seen_as = COSTUMED_NAME
        if game.card(victim).role == "Virgin" and victim not in game.marked(LOST_IMMUNITY):
            night.attack(victim, action.cause, Cause(victim, "immunity"))
            night.tell(victim, "attacker", seen_as(game, action.actor))
        else:
            super().act(night, action)


@dataclass(frozen=True, kw_only=True, eq=False)
class Stay(Ability):
    """Stays with a player, who takes a team kill aimed at the actor."""

    effect: Effect = Effect.EVADE

    def act(self, night: Night, action: Action) -> None:
        for kill in night.visits_to(action.actor):
            if isinstance(kill.ability, TeamKill):
                night.tell(action.actor, "attacker", seen_as(night.game, kill.actor))
                if kill.actor != action.target:
                    kill.targets, kill.moved = action.targets, action.cause


@dataclass(frozen=True, kw_only=True, eq=False)
class StandIn(Protect):
    """Sends the later actions aimed at the target to the actor."""

    def act(self, night: Night, action: Action) -> None:
        night.redirect({action.target: action.actor}, action.cause)
        if night.game.card(action.target).role == "Virgin":
            night.game.mark(action.target, LOST_IMMUNITY)


@dataclass(frozen=True, kw_only=True, eq=False)
class Call(Ability):
    """Sends the target an anonymous message."""

    effect: Effect = Effect.SPEAK

    def act(self, night: Night, action: Action) -> None:
        night.tell(action.target, "message", action.order.text)


@dataclass(frozen=True, kw_only=True, eq=False)
class Prank(Ability):
    """Lets a Class Clown use another ability, `borrowed`, either by day or at night."""

    borrowed: Ability

    @classmethod
    def of(cls, borrowed: Ability, when: str, text: str, variant: str = "") -> "Prank":
        return cls(
            borrowed=borrowed,
            verb=borrowed.verb,
            action_name=borrowed.action_name,
            effect=borrowed.effect,
            aliases=borrowed.aliases,
            pattern=borrowed.pattern,
            step=borrowed.step,
            team=borrowed.team,
            when=when,
            at_once=when == "day",
            text=text,
            variant=variant,
        )

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        kept_the_night = self.when == "night" and actor in _today(game, DAY_KILL)
        if actor in _today(game, DAY_ACTION) and not kept_the_night:
            return "you have had today's action"
        return self.borrowed.why_unusable(game, actor)

    def act(self, night: Night, action: Action) -> None:
        self.borrowed.act(night, action)

    def use(self, game: Game, actor: Seat, order: Order) -> None:
        """Resolve the action as a night of its own, with nothing to block or move it."""
        game.mark(actor, DAY_ACTION, game.phase.number, to=(actor,))
        if self.team:
            game.mark(actor, DAY_KILL, game.phase.number, to=game.team("Mafia"))
        Night(game, [Action(actor, self, order)]).resolve("day")
