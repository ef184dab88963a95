"""Decides which stoppers succeed next: step 2 of Natural Action Resolution."""

from modbot.setups.normal.model import NormalAction


def next_to_succeed(stoppers: list[NormalAction], by_priority: bool) -> list[NormalAction]:
    """Return the stoppers that no other threatens or, if there are none, the leading loops."""
    threats = {one: {other for other in stoppers if _threatens(other, one)} for one in stoppers}
    if free := [stopper for stopper in stoppers if not threats[stopper]]:
        return free
    upstream = {stopper: _upstream(stopper, threats) for stopper in stoppers}
    return [
        stopper
        for stopper, loop in upstream.items()
        # Nothing outside a loop threatens it if the stopper threatens all that threatens it.
        if all(stopper in upstream[other] for other in loop)
        and not (by_priority and any(_rank(other) > _rank(stopper) for other in loop))
    ]


def _threatens(one: NormalAction, other: NormalAction) -> bool:
    role = one.ability.base
    return one is not other and (
        (role.blocks and one.target == other.actor) or (role.stops and one.target == other.target)
    )


def _upstream(
    stopper: NormalAction, threats: dict[NormalAction, set[NormalAction]]
) -> set[NormalAction]:
    """Return every stopper that threatens this one, directly or through a chain."""
    found: set[NormalAction] = set()
    fresh = threats[stopper]
    while fresh:
        found |= fresh
        fresh = {threat for other in fresh for threat in threats[other]} - found
    return found


def _rank(stopper: NormalAction) -> int:
    return stopper.ability.base.loop_rank
