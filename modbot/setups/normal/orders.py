"""Works out which orders a card takes, which of them stand together, and what acts at night."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter

from modbot.engine import Attacked, Cause, Effect, Game, Order, Ordered, Seat
from modbot.setups.normal.model import (
    BaseRole,
    Modifier,
    NormalAction,
    NormalRole,
    Power,
    roles_of,
)
from modbot.setups.normal.night import NormalNight

PREFERRED = "preferred"
CHOICE = "choice"
_BY_SEAT = attrgetter("actor", "ability.label")


@dataclass(frozen=True, kw_only=True, eq=False)
class Combined(Power):
    """The one order of a Combined card. Each joined power that is usable on the target acts."""

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        reasons = [power.why_unusable(game, actor) for power in self.joined]
        return reasons[0] if all(reasons) else None

    def why_bad_target(self, game: Game, actor: Seat, targets: tuple[Seat, ...]) -> str | None:
        if actor in targets:
            return "nobody may aim that at themselves"
        return None if self.acting(game, actor, targets) else "none of your roles can target them"

    def acting(self, game: Game, actor: Seat, targets: tuple[Seat, ...]) -> list[Power]:
        return [
            power
            for power in self.joined
            if not (power.why_unusable(game, actor) or power.why_bad_target(game, actor, targets))
        ]


def _own_order(verb: str, pattern: str, when: str, text: str) -> Power:
    """Return an order that is no role's, and that resolves outside the night."""
    base = BaseRole(name="", text=text, verb=verb, pattern=pattern, when=when, effect=Effect.CHOOSE)
    return replace(Power.of(base, verb), optional=True)


def _prefer(game: Game, action: NormalAction) -> None:
    game.mark(action.actor, PREFERRED, action.order.targets, to=(action.actor,))


def _choose(game: Game, action: NormalAction) -> None:
    game.mark(action.actor, CHOICE, action.order.keyword, to=(action.actor,))


def _avenge(game: Game, action: NormalAction) -> None:
    game.emit_info(Attacked(action.target, Cause(action.actor, action.ability.action_name)))
    game.kill(action.target, "day")


PREFER = replace(
    _own_order("PREFER", "{players}", "", "Set whom a Compulsive role takes if you send no order."),
    at_once=True,
    on_use=_prefer,
)
CHOICES = [
    replace(_own_order("CHOOSE", "", "pregame", text), keyword=keyword, on_use=_choose)
    for keyword, text in {
        "VEST": "Survive one night kill. You have this unless you choose otherwise.",
        "IMMUNITY": "Read as Town to Cops, in place of the vest.",
    }.items()
]
_TARGET = BaseRole(name="", text="", verb="TARGET")


def chosen_powers(bases: Mapping[str, BaseRole]) -> Iterator[Power]:
    """Yield the two passive roles of a Serial Killer who chooses, of which one works."""
    for keyword, role, uses in (("VEST", "Bulletproof", 1), ("IMMUNITY", "Godfather", None)):

        def unless_chosen(game: Game, seat: Seat, _: Power, keyword: str = keyword) -> str | None:
            return None if game.marked(CHOICE).get(seat, "VEST") == keyword else "not chosen"

        rule = Modifier(name="", text="", why_unusable=unless_chosen)
        yield replace(Power.of(bases[role], role), text="", uses=uses, rules=(rule,))


def abilities_of(powers: list[Power], factional: Power | None) -> list[Power]:
    """Return the orders that a card's powers and its factional kill give it."""
    active = [_named(power, factional) for power in powers if power.verb]
    boosts = [power for power in active if power.base.boost]
    abilities = [power for power in active if not power.base.boost]
    shots = [power for power in abilities if power.role == "Vigilante" and power.when == "night"]
    targeted = [power for power in abilities if power.arity and power.when == "night"]
    if targeted and any("Combined" in power.modifiers for power in powers):
        abilities = [_combined(targeted), *(p for p in abilities if p not in targeted)]
        shots = []
    kills = [factional] if factional else shots
    abilities = [*kills[: bool(factional)], *_unambiguous(abilities)]
    abilities += [_boosted(kill, boost) for boost in boosts for kill in kills]
    return abilities + [PREFER] * any(power.compulsive for power in (*powers, *kills))


def _named(power: Power, factional: Power | None) -> Power:
    """Add the role's name to its verbs. KILL is a Vigilante's only without a factional kill."""
    taken = "KILL" if factional and power.role == "Vigilante" else ""
    verbs = (*power.other_verbs, power.base.name.upper())
    others = tuple(verb for verb in verbs if verb not in (taken, power.verb))
    return replace(
        power, other_verbs=others, on_use=_avenge if power.when == "twilight" else power.on_use
    )


def _unambiguous(abilities: list[Power]) -> Iterator[Power]:
    """Make a role's name its usual verb, where another role on the card has the same verb."""
    for ability in abilities:
        rivals = (a for a in abilities if (a.verb, a.when) == (ability.verb, ability.when))
        if any(rival.role != ability.role for rival in rivals):
            name = ability.base.name.upper()
            others = tuple(ability.verb if verb == name else verb for verb in ability.other_verbs)
            yield replace(ability, verb=name, other_verbs=others)
        else:
            yield ability


def _combined(powers: list[Power]) -> Power:
    return replace(
        Combined.of(_TARGET, "TARGET"),
        joined=tuple(powers),
        text=" ".join(power.text for power in powers),
        effect=powers[0].effect if powers else Effect.VISIT,
        compulsive=any(power.compulsive for power in powers),
        optional=all(power.uses for power in powers),
    )


def is_unlimited_boost(power: Power) -> bool:
    """Return whether the power is a Strongman, Juggernaut or Ninja that needs no order."""
    plain = {*power.modifiers} <= {"Multitasking", "Backup"} and power.role == power.part_role
    return power.base.boost is not None and plain


def _boosted(kill: Power, boost: Power) -> Power:
    """Return the order that makes a kill with a Strongman, Juggernaut or Ninja added to it."""
    strong = boost.base.boost == "strong"
    return replace(
        kill,
        joined=(kill, replace(boost, team=kill.team)),
        verb=boost.verb,
        other_verbs=(),
        aliases=(),
        role=boost.role,
        label=boost.label,
        text=""
        if is_unlimited_boost(boost)
        else f"{boost.text} Send this in place of {kill.verb}.",
        action_name=f"{'strong' if strong else 'ninja'} {kill.action_name}",
        modifiers=kill.modifiers + boost.modifiers,
        uses=boost.uses,
        optional=True,
        compulsive=boost.compulsive,
        strongman=strong,
        ninja=not strong,
    )


def replaced_orders(game: Game, sent: Ordered) -> list[Ordered]:
    """Return the standing orders that a new one replaces, besides the one with the same key."""
    others = [o for o in game.orders.values() if o is not sent and o.actor == sent.actor]
    if not others or not _multitasks(game, roles_of(game)[sent.actor]):
        return others
    parts = _parts(game, sent)
    return [other for other in others if parts & _parts(game, other)]


def _multitasks(game: Game, role: NormalRole) -> bool:
    return game.setup.options["multitasking"] or role.multitasking


def _ability(game: Game, sent: Ordered) -> Power:
    return game.ability_of(sent.actor, sent.order)  # type: ignore[return-value]


def _parts(game: Game, sent: Ordered) -> set[str]:
    return {power.part for power in _ability(game, sent).powers}


def compelled(game: Game, seat: Seat) -> Iterator[tuple[Power, Order]]:
    """Yield each Compulsive ability that the seat can use now, with its first legal order."""
    preferred = game.marked(PREFERRED).get(seat)
    following = [*range(seat + 1, len(game.roles)), *range(seat)]
    seats = [*(preferred if isinstance(preferred, tuple) else ()), *following]
    for ability in roles_of(game)[seat].compulsive:
        if ability.when == "night" and game.can_use(seat, ability):
            choices = [(s,) for s in seats if s in game.living] if ability.arity else [()]
            legal = (one for one in choices if not ability.why_bad_target(game, seat, one))
            if (targets := next(legal, None)) is not None:
                yield ability, Order(ability.verb, targets)


def resolve_night(game: Game) -> None:
    """Turn the standing and the compelled orders into actions, and resolve them."""
    ordered = [
        NormalAction(sent.actor, _ability(game, sent), sent.order) for sent in game.orders.values()
    ]
    added: list[NormalAction] = []
    for seat, role in enumerate(roles_of(game)):
        for ability, order in compelled(game, seat) if role.compulsive else ():
            if _is_free(game, seat, ability, ordered + added):
                added.append(NormalAction(seat, ability, order))
    actions = [single for action in ordered + added for single in _split(game, action)]
    actions.sort(key=_BY_SEAT)
    for action in actions:
        for power in action.ability.powers:
            if power.uses is not None:
                game.spend(action.actor, power)
    night = NormalNight(game, actions)
    for action in added:
        night.tell(action.actor, "compelled", action.targets, source=action.ability.verb)
    night.resolve()


def _is_free(game: Game, seat: Seat, ability: Power, actions: list[NormalAction]) -> bool:
    """Return whether the seat could use the ability without replacing one of the actions."""
    role = roles_of(game)[seat]
    own = [action.ability for action in actions if action.actor == seat]
    if own and not _multitasks(game, role):
        return False
    if ability.team and any(
        a.ability.team and game.roles[a.actor].team == role.team for a in actions
    ):
        return False
    used = {power.part for other in own for power in other.powers}
    return not any(power.part in used for power in ability.powers)


def _split(game: Game, action: NormalAction) -> list[NormalAction]:
    if not isinstance(action.ability, Combined):
        return [action]
    acting = action.ability.acting(game, action.actor, action.targets)
    return [NormalAction(action.actor, power, action.order) for power in acting]
