"""Defines the Normal modifiers. Each is one definition, with its sentence for role messages."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from modbot.engine import Cause, Effect, Game, Seat
from modbot.setups.normal.model import (
    SERIAL_KILLER,
    TOWN,
    Modifier,
    NormalAction,
    Power,
    roles_of,
)
from modbot.setups.normal.night import NormalNight


@cache
def x_shot(shots: int) -> Modifier:
    """Return the modifier that limits a role to a number of uses."""

    def apply(power: Power) -> Power:
        if power.role == "Ascetic" and not power.verb:
            power = replace(_activated(power), text=f"{power.text} {ACTIVATED.text}")
        return replace(power, uses=power.uses or shots)

    def why_unusable(game: Game, seat: Seat, power: Power) -> str | None:
        """Count the uses of all of a Jack-of-all-Trades' roles together."""
        if power.role == power.part_role:
            return None
        trades = (other for other in roles_of(game)[seat].powers if other.part == power.part)
        used = sum(game.spent.get((seat, trade.name), 0) for trade in trades)
        return "it has no uses left" if used >= shots else None

    times = {1: "once", 2: "twice"}.get(shots, f"{shots} times")
    return Modifier(
        name=f"{shots}-Shot",
        text=f"It works {times} in the game.",
        also_fits=("Bulletproof", "Ascetic", SERIAL_KILLER),
        apply=apply,
        why_unusable=why_unusable,
    )


@cache
def on_night(first: int, onward: bool = False) -> Modifier:
    """Return the modifier that limits a role to one night, or to that night and all later ones."""
    if onward:
        return _on_nights(f"Night {first}+", f"from night {first} on", lambda n: n >= first)
    return _on_nights(f"Night {first}", f"on night {first}", lambda n: n == first)


def _on_nights(name: str, nights: str, allows: Callable[[int], bool], *spellings: str) -> Modifier:
    reason = f"it works only {nights}"
    return Modifier(
        name=name,
        text=f"It works only {nights}.",
        spellings=spellings,
        also_fits=("Bulletproof", "Ascetic", "Macho", SERIAL_KILLER),
        why_unusable=lambda game, _, __: None if allows(game.phase.number) else reason,
    )


def _targets_on(game: Game, seat: Seat, power: Power, ago: int) -> tuple[Seat, ...] | None:
    """Return the targets of the part's use some nights or days ago, or None if it had none."""
    return game.history.get((seat, power.part), {}).get(game.phase.number - ago)


def _targeted_before(game: Game, seat: Seat, power: Power, target: Seat) -> bool:
    return (target,) in game.history.get((seat, power.part), {}).values()


def _on_targets(
    name: str, wanted: str, fits: Callable[[Game, Seat, Seat], bool], otherwise: str
) -> Modifier:
    """Return a modifier that blocks an action unless `fits(game, actor, target)`."""
    return Modifier(
        name=name,
        text=f"It counts as blocked unless your target {wanted}.",
        blocks=lambda game, act: bool(act.targets) and not fits(game, act.actor, act.target),
        explanation=f"it is {name}, and $name {otherwise}",
    )


def _are_allies(game: Game, actor: Seat, target: Seat) -> bool:
    return game.roles[actor].side == game.roles[target].side != SERIAL_KILLER


def _one_scum_left(game: Game, _: NormalAction) -> bool:
    alive = game.living + (game.recent_deaths if game.phase.kind == "night" else [])
    return sum(game.roles[seat].side != TOWN for seat in alive) == 1


def _die_of_scum(night: NormalNight, action: NormalAction, _: Power) -> None:
    if night.roles[action.target].side != TOWN:
        night.doomed.append((action.actor, Cause(action.target, "Weak")))


def _tell_name(night: NormalNight, action: NormalAction, power: Power) -> None:
    loud = [one for one in action.ability.powers if "Loud" in one.modifiers]
    if power is loud[0]:
        night.tell(action.target, "targeted", action.actor)


def _resolve_at_once(game: Game, action: NormalAction) -> None:
    NormalNight(game, [action]).resolve("day")


def _by_day(power: Power) -> Power:
    return replace(power, when="day", at_once=True, on_use=_resolve_at_once)


def _activated(power: Power) -> Power:
    if power.role == "Innocent Child":
        text = "You are announced as Town."
        return replace(
            _by_day(power), verb="REVEAL", pattern="", effect=Effect.CHOOSE, uses=1, text=text
        )
    return replace(power, verb="ACTIVATE", pattern="", effect=Effect.EVADE, optional=True)


ACTIVATED = Modifier(
    name="Activated",
    text="It works only when you send its order, which nothing blocks.",
    only_fits=lambda role: role.name in ("Bulletproof", "Ascetic", "Innocent Child"),
    apply=_activated,
)

MODIFIERS: tuple[Modifier, ...] = (
    _on_nights("Odd-Night", "on odd-numbered nights", lambda night: night % 2 == 1, "Odd"),
    _on_nights("Even-Night", "on even-numbered nights", lambda night: night % 2 == 0, "Even"),
    _on_nights("Novice", "from night 2 on", lambda night: night >= 2),
    Modifier(
        name="Non-Consecutive",
        text="You cannot use it two nights running.",
        spellings=("Non-Consecutive Night",),
        also_fits=(SERIAL_KILLER,),
        needs_history=True,
        why_unusable=lambda game, seat, power: (
            None if _targets_on(game, seat, power, 1) is None else "you used it last night"
        ),
    ),
    Modifier(
        name="Indecisive",
        text="You cannot choose the same target two nights running.",
        also_fits=(SERIAL_KILLER,),
        needs_history=True,
        why_bad_target=lambda game, seat, power, target: (
            "that was your last target" if _targets_on(game, seat, power, 1) == (target,) else None
        ),
    ),
    Modifier(
        name="Roaming",
        text="You can never choose the same target twice.",
        also_fits=(SERIAL_KILLER,),
        needs_history=True,
        why_bad_target=lambda game, seat, power, target: (
            "you have chosen that target before"
            if _targeted_before(game, seat, power, target)
            else None
        ),
    ),
    _on_targets("Loyal", "is of your alignment", _are_allies, "is of another alignment"),
    _on_targets(
        "Disloyal",
        "is of another alignment than yours",
        lambda game, actor, target: not _are_allies(game, actor, target),
        "is of the same alignment",
    ),
    _on_targets(
        "Simple",
        "is vanilla",
        lambda game, _, target: not game.card(target).parts,
        "is not vanilla",
    ),
    _on_targets(
        "Complex",
        "is not vanilla",
        lambda game, _, target: bool(game.card(target).parts),
        "is vanilla",
    ),
    Modifier(
        name="Lazy",
        text="It counts as blocked if the night began with just one player alive who is not Town.",
        blocks=_one_scum_left,
        explanation="it is Lazy, and only one player who is not Town was alive",
    ),
    Modifier(
        name="Weak",
        text="If it succeeds on a player who is not Town, you die, and nothing prevents that.",
        also_fits=(SERIAL_KILLER,),
        on_success=_die_of_scum,
        explanation="they are Weak, and their action reached $name, who is not Town",
    ),
    Modifier(
        name="Personal",
        text="It does not block, stop, protect from, take or see a factional kill.",
        apply=lambda power: replace(power, personal=True),
    ),
    Modifier(
        name="Loud",
        text="If it succeeds, your target is told that you targeted them.",
        on_success=_tell_name,
    ),
    Modifier(
        name="Announcing",
        text="If it succeeds, your target is told which role targeted them, but not your name.",
        on_success=lambda night, action, power: night.tell(
            action.target, "announced", power.base.name
        ),
    ),
    Modifier(
        name="Compulsive",
        text="You must use it whenever you can. If you send no order, it takes the first legal "
        "name of your PREFER list, and then of the seats after yours.",
        spellings=("Compulsory",),
        also_fits=(SERIAL_KILLER,),
        apply=lambda power: replace(power, compulsive=True),
    ),
    Modifier(
        name="Combined",
        text="All of your roles that have a target take one order together, and each that can act "
        "on that target does.",
    ),
    ACTIVATED,
    Modifier(
        name="Day",
        text="You use it by day, by private message, once a day. It takes effect at once, and "
        "nothing protects from it.",
        only_fits=lambda role: role.name in ("Vigilante", "Cop"),
        apply=_by_day,
        needs_history=True,
        why_unusable=lambda game, seat, power: (
            None if _targets_on(game, seat, power, 0) is None else "you have used it today"
        ),
    ),
    Modifier(
        name="Multitasking",
        text="You can use all of your roles, and make a factional kill, on the same night.",
        only_fits=lambda role: True,
    ),
    Modifier(
        name="Backup",
        text="You have it only from the end of the phase in which another player who has it dies.",
        only_fits=lambda role: role.has_backup,
        apply=lambda power: replace(power, backup=True, inheritable=False),
        why_unusable=lambda game, seat, power: (
            None if power.is_held(game, seat) else "your Backup role is not awake yet"
        ),
    ),
)


def modifier_named(name: str) -> Modifier:
    """Return the modifier that a card spells this way."""
    if shots := re.fullmatch(r"(\d+)-Shot", name):
        return x_shot(int(shots[1]))
    if night := re.fullmatch(r"Night (\d+)(\+?)", name):
        return on_night(int(night[1]), bool(night[2]))
    return next(modifier for modifier in MODIFIERS if modifier.name == name)
