"""Checks orders against the rules. No answer depends on what the sender may not know."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from modbot.engine.roles import Ability
from modbot.engine.types import Order, Refused, Seat

if TYPE_CHECKING:
    from modbot.engine.game import Game

MAX_TEXT = 2000
PLAYER_LIST = "{players}"
SAMPLE_TEXT = "Watch your back."


def check(game: Game, seat: Seat, order: Order) -> Ability:
    """Return the ability that the order uses, or raise Refused."""
    actor = seat
    if order.by is not None:
        actor = order.by
        _check_delegate(game, seat, order)
    ability = ability_for(game, actor, order)
    targets = order.targets
    if len(targets) == ability.arity:
        for target in targets:
            if target not in game.living:
                raise Refused("a target must be a living player")
    elif ability.pattern != PLAYER_LIST:
        raise Refused("that order takes another number of players")
    if why_bad_target := ability.why_bad_target(game, actor, targets):
        raise Refused(why_bad_target)
    if ability.pattern != "{player}":
        _check_extras(game, ability, order)
    return ability


def ability_for(game: Game, actor: Seat, order: Order) -> Ability:
    """Return the actor's ability that fits the order and is usable now, or raise Refused."""
    reason = None
    fitting = game.roles[actor].by_verb.get(order.verb, ())
    if len(fitting) > 1 and fitting[0].role:
        fitting = _of_one_role(game, actor, order, fitting)
    for ability in fitting:
        if ability.keyword == order.keyword:
            found = why_unusable(game, actor, ability)
            if found is None:
                return ability
            if reason is None or ability.when == game.stage.name:
                reason = found
    raise Refused(reason or "your role has no such order")


def _of_one_role(
    game: Game, actor: Seat, order: Order, fitting: tuple[Ability, ...]
) -> tuple[Ability, ...]:
    """Refuse a verb that fits two roles. Of several with one role, prefer a legal target."""
    held = (a for a in fitting if a.when == game.stage.name and a.is_held(game, actor))
    if len(verbs := {ability.role: ability.verb for ability in held}) > 1:
        choices = " or ".join(verbs.values())
        raise Refused(f"{order.verb} fits more than one of your roles; send {choices} instead")
    return tuple(sorted(fitting, key=lambda a: bool(a.why_bad_target(game, actor, order.targets))))


def why_unusable(game: Game, actor: Seat, ability: Ability) -> str | None:
    """Return why the actor cannot use the ability now on any target, if they cannot."""
    if ability.variant and (
        actor not in game.dealt or ability.variant != game.dealt[actor].ability
    ):
        return "your role has no such order"
    if ability.when != game.stage.name and ability.when:
        return f"that order belongs to the {ability.when}"
    if ability.uses is not None and game.spent.get((actor, ability.name), 0) >= ability.uses:
        return "it has no uses left"
    if ability.first_night > 1 and game.phase.number < ability.first_night:
        return f"it cannot be used before night {ability.first_night}"
    last = game.last_night.get(actor) if ability.non_consecutive else None
    if last is not None and last.order.verb == ability.verb:
        return "you did that last night"
    return ability.why_unusable(game, actor)


def _check_delegate(game: Game, seat: Seat, order: Order) -> None:
    """Check that the sender could perform the plain action, and the teammate this one."""
    team = game.team(game.roles[seat].team) if game.roles[seat].team else ()
    theirs = game.roles[order.by].by_verb.get(order.verb) if order.by in team else None
    plain = theirs[0].key if theirs and theirs[0].team else ""
    if not ability_for(game, seat, Order(plain or order.verb)).delegable:
        raise Refused("nobody else can be sent to do that")
    if order.by not in team:
        raise Refused("only a living teammate can be sent")
    try:
        ability_for(game, order.by, order)
    except Refused:
        raise Refused("that teammate cannot do it") from None


def _check_extras(game: Game, ability: Ability, order: Order) -> None:
    if "{card}" in ability.pattern and order.card not in game.setup.roles:
        raise Refused("it needs a card that this setup can deal")
    listed = range(len(game.roles)) if ability.pattern == PLAYER_LIST else None
    if listed and not (order.targets and all(seat in listed for seat in order.targets)):
        raise Refused("it needs one or more players' names")
    if "{text}" in ability.pattern and not order.text.strip():
        raise Refused("it needs some text")
    if len(order.text) > MAX_TEXT:
        raise Refused(f"the text may be {MAX_TEXT:,} characters at most")


def orders_with(game: Game, seat: Seat, ability: Ability) -> Iterator[Order]:
    """Yield an order for each legal choice of targets, with a sample card or text."""
    card = game.setup.cards()[0] if "{card}" in ability.pattern else None
    text = SAMPLE_TEXT if "{text}" in ability.pattern else ""
    for targets in product(game.living, repeat=ability.arity + (ability.pattern == PLAYER_LIST)):
        if ability.why_bad_target(game, seat, targets) is None:
            yield Order(ability.verb, targets, ability.keyword, None, card, text)
