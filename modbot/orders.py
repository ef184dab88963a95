"""Converts between what players write and the engine's orders."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from modbot.engine import PASS, Ability, Card, EngineEvent, Game, Order, Refused, Role, Seat, Setup
from modbot.engine.events import Ordered
from modbot.errors import InputError
from modbot.setups import SETUP_IDS, load_setup
from modbot.setups.slang import SLANG, slang_for
from parsers.names import Roster
from parsers.orders import Context, Form, ParsedOrder, Unclear

CHAT, REPORT = "CHAT", "REPORT"
TEXT_FORMS = (Form(CHAT, "{text}"), Form(REPORT, "{text}"))
"""The two requests that take the rest of a message as their text."""


def context_of(game: Game, seat: Seat, roster: Roster) -> Context:
    """Return what a seat's message is read against.

    It holds the setup's public list of abilities and what the seat knows, so no reply can leak.
    """
    role, phase = game.roles[seat], game.phase
    return Context(
        forms=_forms(game.setup, role, *_abilities_now(game, seat)),
        roster=roster,
        cards=tuple(map(str, game.setup.cards())),
        sender=seat,
        teammates=tuple(mate for mate in game.team(role.team) if role.team and mate != seat),
        night=max(phase.number, 1),
        is_night=phase.kind == "night",
        standing=_as_parsed(game, seat, [*game.orders.values()]),
        last_night=_as_parsed(game, seat, [*game.last_night.values()]),
    )


def to_order(parsed: ParsedOrder, game: Game) -> Order:
    """Return the engine's order. If its target is dead, the first living fallback is taken."""
    players = parsed.players
    if parsed.fallbacks and players[0] not in game.living:
        players = next(((seat,) for seat in parsed.fallbacks if seat in game.living), players)
    card = _card(parsed.card, game.setup)
    return Order(parsed.verb, players, parsed.keyword, parsed.by, card, parsed.text)


def to_parsed(order: Order, night: int | None = None) -> ParsedOrder:
    """Return an engine's order in the reader's terms."""
    card = None if order.card is None else str(order.card)
    return ParsedOrder(order.verb, order.targets, order.keyword, order.by, card, order.text, night)


def withdraw(game: Game, seat: Seat, parsed: ParsedOrder) -> list[EngineEvent]:
    """Withdraw one of a seat's orders. The rules have only PASS, so the others are sent again."""
    own = [sent.order for sent in game.orders.values() if sent.seat == seat]
    others = [order for order in own if order.verb != parsed.verb]
    if others == own:
        raise Refused("a teammate sent it; you can replace it, but only they can withdraw it")
    return [event for order in (PASS, *others) for event in game.order(seat, order)]


def spell(order: Order, names: Sequence[str]) -> str:
    """Return the order as a player would type it. A missing target is shown as "name"."""
    targets = [names[seat] for seat in order.targets]
    pattern = _patterns().get((order.verb, order.card is not None), "{players}")
    words = (
        order.verb,
        pattern.replace("{player}", "{}").format(
            *targets, "name", "name", players=", ".join(targets), card=order.card, text=order.text
        ),
        order.keyword,
        "" if order.by is None else f"BY {names[order.by]}",
    )
    return " ".join(word for word in words if word)


def word_question(unclear: Unclear, context: Context, game: Game, names: Sequence[str]) -> str:
    """Return the short question to ask about an unclear order."""
    problem = unclear.problem and f"{unclear.problem[0].upper()}{unclear.problem[1:]}. "
    spelled = [
        spell(to_order(option, game), names) + (f" on night {option.night}" if option.night else "")
        for option in unclear.options
    ]
    if not spelled:
        return problem.strip()
    first, form = unclear.options[0], context.form_of(unclear.options[0])
    if all(map(context.is_whole, unclear.options)):
        how = _how_to_choose(unclear.options)
        return f"{problem}Do you mean {' or '.join(spelled)}? Reply with {how}."
    if form and form.pattern == "{player}" and not spelled[1:]:
        return f"{problem}Whom do you want to {first.verb}? Reply with a name."
    usages = [f"{f.verb} {f.pattern}" for f in map(context.form_of, unclear.options) if f]
    usage = " or ".join(dict.fromkeys(usages)).replace("{player", "{name")
    return f"{problem}Write it as {re.sub('[{}]', '', usage)}."


def _how_to_choose(options: Sequence[ParsedOrder]) -> str:
    if len(options) == 1:
        return "yes or no"
    one_action = len({(option.verb, option.keyword) for option in options}) == 1
    return "the name" if one_action else "the one that you mean"


def is_public(order: Order, setup: Setup) -> bool:
    """Return whether the order is posted in the thread."""
    return any(ability.public and ability.verb == order.verb for ability in setup.all_abilities())


def _as_parsed(game: Game, seat: Seat, sent: Sequence[Ordered]) -> tuple[ParsedOrder, ...]:
    """Return the seat's own and its team's orders, naming any performer but the seat itself."""
    team = game.roles[seat].team
    return tuple(
        replace(to_parsed(one.order), by=None if one.actor == seat else one.actor)
        for one in sent
        if (one.team == team if one.team else one.seat == seat)
    )


def _abilities_now(game: Game, seat: Seat) -> tuple[tuple[Ability, ...], ...]:
    """Return the seat's abilities, those of them for this stage, and those that a name implies."""
    drawn = game.dealt[seat].ability if seat in game.dealt else None
    held = tuple(a for a in game.roles[seat].abilities if a.variant in ("", drawn))
    awake = [ability for ability in held if ability.is_held(game, seat)]
    current = tuple(ability for ability in awake if ability.when in ("", game.stage.name))
    when = "twilight" if game.stage.name == "twilight" and seat == game.accused else "night"
    plain = [
        a for a in awake if a.when == when and not _plain_verb(a) and "{text}" not in a.pattern
    ]
    if when == game.stage.name:
        usable = [ability for ability in plain if game.can_use(seat, ability)]
    else:
        usable = [ability for ability in plain if game.uses_left(seat).get(ability.name) != 0]
    # With nothing usable, the name still becomes an order, so that its refusal says why.
    return held, current, tuple(usable or plain)


@lru_cache(maxsize=512)
def _forms(
    setup: Setup,
    role: Role,
    held: tuple[Ability, ...],
    current: tuple[Ability, ...],
    implied: tuple[Ability, ...],
) -> tuple[Form, ...]:
    """Return a form for each of the sender's abilities, and for every other order of the setup."""
    forms: dict[tuple[str, ...], Form] = {}
    for ability in sorted(held, key=lambda one: (one not in implied, one not in current)):
        form = replace(
            _form(ability),
            slang=(*slang_for(ability), *_role_words(role, ability)),
            held=True,
            dormant=ability not in current,
            implied=ability in implied,
        )
        forms.setdefault((ability.verb, ability.keyword), form)
    for ability in setup.all_abilities():
        if (ability.verb, ability.keyword) not in forms:
            forms.setdefault((ability.verb, ability.keyword, ability.role), _form(ability))
    return (*forms.values(), *TEXT_FORMS)


@lru_cache(maxsize=512)
def _form(ability: Ability) -> Form:
    return Form(
        verb=ability.verb,
        pattern=ability.pattern,
        keyword=ability.keyword,
        plain_verb=_plain_verb(ability),
        other_verbs=ability.other_verbs,
        aliases=ability.aliases,
        delegable=ability.delegable,
        held=False,
    )


def _plain_verb(ability: Ability) -> str:
    """Return the verb of the plain action, for a variant of it such as a ninja kill."""
    if ability.keyword:
        return ability.verb
    is_boosted = ability.ninja or ability.strongman
    return ability.joined[0].verb if ability.joined and is_boosted else ""


def _role_words(role: Role, ability: Ability) -> Iterator[str]:
    """Yield a role's name and its slang, where they can only mean this ability: "cop Ann"."""
    own = {one.verb for one in role.abilities if one.when == "night" and not one.team}
    if not ability.role and own == {ability.verb} and not ability.team:
        name = re.sub(r"^\d+-Shot ", "", role.card.role)
        yield from (name, *SLANG.get(name.upper(), ()))


@cache
def _patterns() -> dict[tuple[str, bool], str]:
    """Return each verb's pattern. It is the same in every setup, but one may add a card."""
    abilities = (ability for id in SETUP_IDS for ability in load_setup(id).all_abilities())
    return {
        (v, "{card}" in a.pattern): a.pattern for a in abilities for v in (a.verb, *a.other_verbs)
    }


def _card(text: str | None, setup: Setup) -> Card | None:
    """Return the named card, or None, for which the engine refuses the order."""
    try:
        return None if text is None else setup.card_named(text)
    except InputError:
        return None
