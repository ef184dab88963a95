"""Tracks the costume: who holds it, how it moves, and whom it hides."""

from dataclasses import dataclass

from modbot.engine import Ability, Cause, Effect, Evidence, Game, Investigation, Seat
from modbot.engine.night import Action, Night

COSTUME = "costume"
COSTUMED_NAME = "Ghostface"

HOLDS_IT = Investigation(
    "costume",
    lambda night, _, target: holds(night.game, target),
    {True: Evidence(3.5, "scum"), False: Evidence(-0.7, "town")},
)


def holds(game: Game, seat: Seat) -> bool:
    return seat in game.marked(COSTUME)


def hand_to(game: Game, seat: Seat) -> None:
    """Move the costume to a seat. The Mafia are told, since only they can move it."""
    mafia = game.team("Mafia")
    for holder in list(game.marked(COSTUME)):
        game.mark(holder, COSTUME, None, to=mafia)
    game.mark(seat, COSTUME, to=mafia)


def seen_as(game: Game, attacker: Seat) -> Seat | str:
    """Return what a witness sees: the attacker's seat, or the costume."""
    return COSTUMED_NAME if holds(game, attacker) else attacker


@dataclass(frozen=True, kw_only=True, eq=False)
class Retrieve(Ability):
    """Takes the costume back from a dead player."""

    effect: Effect = Effect.DISGUISE

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        on_the_dead = any(holder not in game.living for holder in game.marked(COSTUME))
        return None if on_the_dead else "the costume is not on a dead player"

    def act(self, night: Night, action: Action) -> None:
        hand_to(night.game, action.actor)


@dataclass(frozen=True, kw_only=True, eq=False)
class Plant(Ability):
    """Puts the costume on the target."""

    effect: Effect = Effect.DISGUISE

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        retrieval = game.orders.get(("Mafia", "RETRIEVE"))
        if holds(game, actor) or (retrieval and retrieval.seat == actor):
            return None
        return "you neither hold the costume nor are retrieving it"

    def act(self, night: Night, action: Action) -> None:
        if not holds(night.game, action.actor):
            action.stopped_by = Cause(action.actor, "lack of the costume")
            return
        hand_to(night.game, action.target)
        if night.game.roles[action.target].side == "Mafia":
            night.tell(action.target, "costume", True)
