"""Defines JK9++'s steps, and the abilities that no other setup has."""

from dataclasses import dataclass, replace

from modbot.engine import (
    Ability,
    Attacked,
    Cause,
    Effect,
    Evidence,
    Game,
    Investigation,
    Order,
    Seat,
)
from modbot.engine.abilities import Evade, Kill
from modbot.engine.night import VESTS_USED, Action, Night, Step, unblocked_first

STEALTH = "stealth"
ARMED = {"Role Cop", "Gunsmith", "Vigilante", "Vengeful"}


def _resolve_kills(night: Night) -> None:
    night.resolve_attacks()
    for hide in night.performed(Hide):
        if night.game.card(hide.target).alignment != "Town":
            night.attack(hide.actor, Cause(hide.target, "guilt"))
        elif hide.target in night.dying:
            night.attack(hide.actor, Cause(hide.target, "death"))


STEPS = COMMUTING, HIDING, DRIVING, BLOCKING, PROTECTING, KILLING, INVESTIGATING = (
    Step("Commute"),
    Step("Hide"),
    Step("Bus drive"),
    Step("Jail and block", unblocked_first),
    Step("Protect"),
    Step("Kill", then=_resolve_kills),
    Step("Investigate"),
)


def _has_gun(night: Night, _: Action, target: Seat) -> bool:
    card = night.game.card(target)
    return card.alignment != "Town" or card.role in ARMED


GUN = Investigation("gun", _has_gun, {True: Evidence(3, "claim"), False: Evidence(-5, "town")})


@dataclass(frozen=True, kw_only=True, eq=False)
class Hide(Evade):
    """Hides behind a player. The Hider dies if that player is killed or is not Town."""

    pattern: str = "{player}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Swap(Ability):
    """Sends the later actions aimed at either of two players to the other."""

    effect: Effect = Effect.REDIRECT

    def why_bad_target(self, game: Game, actor: Seat, targets: tuple[Seat, ...]) -> str | None:
        if targets[0] == targets[1]:
            return "it takes two different players"
        return super().why_bad_target(game, actor, targets)

    def act(self, night: Night, action: Action) -> None:
        one, other = action.targets
        night.redirect({one: other, other: one}, action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class Avenge(Ability):
    """Kills a player in twilight, whatever protects them."""

    effect: Effect = Effect.KILL

    def use(self, game: Game, actor: Seat, order: Order) -> None:
        game.emit_info(Attacked(order.targets[0], Cause(actor, self.action_name)))
        game.kill(order.targets[0], "day")


@dataclass(frozen=True, kw_only=True, eq=False)
class Choose(Ability):
    """Takes the Serial Killer's pregame choice of a vest or stealth."""

    effect: Effect = Effect.CHOOSE
    verb: str = "CHOOSE"
    action_name: str = "choice"
    pattern: str = ""
    when: str = "pregame"

    def use(self, game: Game, actor: Seat, order: Order) -> None:
        if self.keyword == "STEALTH":
            game.mark(actor, STEALTH, to=(actor,))
            game.mark(actor, VESTS_USED, 1)


@dataclass(frozen=True, kw_only=True, eq=False)
class LoneKill(Kill):
    """Makes the Serial Killer's kill, in the form that the pregame choice allows."""

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        stealthy = actor in game.marked(STEALTH)
        return None if stealthy == self.ninja else "you chose otherwise before the game"

    def stealthy(self) -> Kill:
        return replace(self, action_name="stealthy kill", text="", ninja=True, strongman=True)
