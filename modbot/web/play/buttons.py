"""Offers what a seat may do now as buttons. Each only writes what its player could have typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import Template

from msgspec.structs import replace

from modbot.engine import NO_LYNCH, Ability, Game, Order, Ordered
from modbot.host.state.game_state import GameState
from modbot.orders import spell
from modbot.render.dialects import DIALECTS
from modbot.render.phrases import WORDS
from modbot.setups.normal.model import NormalRole

_BBCODE = DIALECTS["bbcode"]


@dataclass(frozen=True, slots=True)
class Choice:
    """A button or a list's entry, and the text that it writes."""

    label: str
    text: str
    chosen: bool = False
    """It is the vote or order that stands."""


@dataclass(frozen=True, slots=True)
class Blank:
    """One piece of an order: fixed words, a list of choices, or else a box for free text."""

    label: str
    words: str = ""
    choices: Sequence[Choice] = ()
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Move:
    """One form. It sends the pressed button's text, if it has buttons, and then each blank's."""

    title: str
    in_thread: bool
    buttons: Sequence[Choice] = ()
    blanks: Sequence[Blank] = ()
    hint: str = ""
    performers: Sequence[Choice] = ()
    """Buttons that give a team's standing order to another of its members."""
    at_once: bool = False
    """The order takes effect when it is sent, so it never stands."""


def moves(state: GameState, seat: int) -> list[Move]:
    """Return the seat's forms. `state` holds only what the seat knows, so no button leaks."""
    stage, game = state.stage, state.engine
    if stage.halt or not state.playing:
        return []
    # Two parts with one role take one order.
    abilities: dict[tuple[str, str], Ability] = {}
    for ability in game.abilities(seat):
        abilities.setdefault((ability.verb, ability.keyword), ability)
    private = [ability for ability in abilities.values() if not ability.public]
    found = [
        _voting(state, seat),
        _declaring(state, seat, [ability for ability in abilities.values() if ability.public]),
        *(_ordering(state, seat, ability) for ability in private),
        _passing(state, seat, private),
        _confirming(state, seat),
    ]
    return [move for move in found if move.buttons or move.blanks]


def signing_up(state: GameState, member: str) -> list[Move]:
    """Return the form that joins or leaves the sign-ups, while they are open."""
    if state.dealt or not state.settings.signups:
        return []
    joined = member in state.seating.signed_up
    return [Move("Sign-ups", True, [Choice("Leave", "/out") if joined else Choice("Join", "/in")])]


def vote_text(state: GameState, candidate: int) -> str:
    """Return a vote that counts in every style."""
    word = state.settings.rules.word
    if candidate == NO_LYNCH:
        return _bold(WORDS[word]["NO_LYNCH"])
    return _bold(f"{word.upper()} {state.seating.names[candidate]}")


def _confirming(state: GameState, seat: int) -> Move:
    due = state.public.phase.kind == "pregame" and not state.seats[seat].confirmed
    buttons = [Choice("Confirm", "CONFIRM")] if due else []
    return Move("Ready?", False, buttons)


def _voting(state: GameState, seat: int) -> Move:
    word, names = state.settings.rules.word, state.seating.names
    standing = state.public.tally.votes.get(seat)
    nobody = WORDS[word]["NO_LYNCH"].capitalize()
    buttons = [
        Choice(nobody if one == NO_LYNCH else names[one], vote_text(state, one), one == standing)
        for one in state.engine.legal_votes(seat)
    ]
    if buttons and standing is not None:
        buttons.append(Choice("Unvote", _bold("UNVOTE")))
    return Move("Vote", True, buttons)


def _declaring(state: GameState, seat: int, abilities: Sequence[Ability]) -> Move:
    names, standing = state.seating.names, state.engine.standing(seat)
    verbs = {ability.verb for ability in abilities}
    orders = [order for order in state.engine.legal_orders(seat) if order.verb in verbs]
    buttons = []
    for order in orders:
        text = spell(order, names)
        buttons.append(
            Choice(text.replace(order.verb, order.verb.title()), _bold(text), order in standing)
        )
    accused = state.public.accused
    return Move("In the thread" if accused is None else f"Judge {names[accused]}", True, buttons)


def _ordering(state: GameState, seat: int, ability: Ability) -> Move:
    game, names = state.engine, state.seating.names
    title = f"{ability.verb} {ability.keyword}".strip().capitalize()
    hint = Template(ability.text).substitute(WORDS[state.settings.rules.word])
    if ability.role and len(game.roles[seat].abilities) > 2:
        # With several forms there is room only for the role's name, which its text begins with.
        hint = hint.partition(". ")[0]
    sent = _sent_with(game, seat, ability)
    standing = sent.order if sent else None
    if ability.pattern not in ("", "{player}"):
        return Move(
            title,
            False,
            blanks=list(_blanks(state, seat, ability, standing)),
            hint=hint,
            at_once=ability.at_once,
        )
    # Choosing another target does not change who goes.
    by = sent.actor if sent and ability.delegable and sent.actor != seat else None
    buttons = [
        Choice(
            names[order.targets[0]] if order.targets else title,
            _BBCODE.escape(spell(replace(order, by=by), names)),
            standing is not None and order.targets == standing.targets,
        )
        for order in _orders_with(game, seat, ability)
    ]
    performers = _performers(state, seat, ability, sent) if sent and ability.delegable else []
    return Move(title, False, buttons, hint=hint, performers=performers if performers[1:] else ())


def _blanks(state: GameState, seat: int, ability: Ability, sent: Order | None) -> Iterator[Blank]:
    names, orders = state.seating.names, _orders_with(state.engine, seat, ability)
    if not orders:
        return
    targets = iter(zip(*(order.targets for order in orders), strict=True))
    chosen = iter([names[target] for target in sent.targets] if sent else [])
    labels = iter(("First player", "Second player"))
    yield Blank("", ability.verb)
    for part in re.findall(r"\{\w+\}|[^\s{]+", ability.pattern):
        if part == "{player}":
            listed = [names[target] for target in sorted(set(next(targets)))]
            label = "Player" if ability.arity == 1 else next(labels)
            yield _one_of(label, listed, next(chosen, None))
        elif part == "{players}":
            listed = [names[order.targets[0]] for order in orders if seat not in order.targets]
            yield _one_of("First choice", listed, next(chosen, None))
            for label in ("Second choice", "Third choice"):
                yield _one_of(label, listed, next(chosen, None), lead="then ")
        elif part == "{card}":
            cards = [str(card) for card in state.setup.cards()]
            yield _one_of("Card", cards, str(sent.card) if sent else None)
        else:
            yield Blank("Text") if part == "{text}" else Blank(part.lower(), part)
    if ability.keyword:
        yield Blank("", ability.keyword)


def _performers(state: GameState, seat: int, ability: Ability, sent: Ordered) -> list[Choice]:
    game, names = state.engine, state.seating.names
    return [
        Choice(
            "by you" if mate == seat else f"by {names[mate]}",
            _BBCODE.escape(spell(replace(sent.order, by=None if mate == seat else mate), names)),
            mate == sent.actor,
        )
        for mate in game.team(game.roles[seat].team)
        if _orders_with(game, mate, ability)
    ]


def _sent_with(game: Game, seat: int, ability: Ability) -> Ordered | None:
    """Return the seat's or its team's standing order for an ability."""
    words, standing = (ability.verb, ability.keyword), game.standing(seat)
    mine = (sent for sent in game.orders.values() if sent.order in standing)
    return next((sent for sent in mine if (sent.order.verb, sent.order.keyword) == words), None)


def _passing(state: GameState, seat: int, abilities: Sequence[Ability]) -> Move:
    game, stage, buttons = state.engine, state.stage, []
    at_night = game.phase.kind == "night" and seat in game.living
    owes_anyway = at_night and state.settings.rules.missed_order == "replace"
    if owes_anyway or any(order.verb == "PASS" for order in game.legal_orders(seat)):
        buttons.append(Choice("Pass", "PASS", game.answered.get(seat) is False))
    if at_night and state.settings.rules.early_night:
        asked = seat in stage.asked_for_dawn
        buttons.append(Choice("End the night", "FULL NIGHT" if asked else "END NIGHT", asked))
    title = "Done for tonight" if at_night and state.settings.rules.early_night else "Or do nothing"
    return Move(title, False, buttons, hint=_how_orders_combine(game, seat, abilities))


def _how_orders_combine(game: Game, seat: int, abilities: Sequence[Ability]) -> str:
    """Return whether a Normal player's orders stand together, if they have several to give."""
    if len({ability.key for ability in abilities if ability.key and not ability.at_once}) < 2:
        return ""
    role = game.roles[seat]
    if isinstance(role, NormalRole) and not (
        game.setup.options["multitasking"] or role.multitasking
    ):
        return "You perform one action a night, so a new order replaces your last."
    return "You can use each of your roles tonight. Pass withdraws all of your orders."


def _orders_with(game: Game, seat: int, ability: Ability) -> list[Order]:
    words = (ability.verb, ability.keyword)
    return [order for order in game.legal_orders(seat) if (order.verb, order.keyword) == words]


def _one_of(label: str, texts: Sequence[str], standing: str | None, lead: str = "") -> Blank:
    """Return a list that starts at the standing choice. With a `lead`, it can be left empty."""
    empty = Choice(f"{lead}nobody" if lead else f"{label}…", "", standing not in texts)
    choices = [
        Choice(lead + text, (", " if lead else "") + _BBCODE.escape(text), text == standing)
        for text in texts
    ]
    return Blank(label, choices=[empty, *choices], optional=bool(lead))


def _bold(text: str) -> str:
    return _BBCODE.bold(_BBCODE.escape(text))
