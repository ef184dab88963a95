"""Gives a player's order to the engine, from a PM or from the thread. Every refusal is private."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from modbot.engine import Order, Refused
from modbot.engine.events import Died
from modbot.host.game import HostedGame
from modbot.host.outgoing import phase_posts
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.host.state.stage import Ballot
from modbot.orders import forms_of, is_public, spell, to_order
from parsers.errors import ParseError
from parsers.orders import Ambiguous, Command, Malformed, Reading, read_orders
from parsers.posts import Post
from parsers.requests import Requests, read_requests


@dataclass(frozen=True, slots=True)
class Receipt:
    """One line of the reply to a player: what they asked for, and why it was refused if it was."""

    what: str
    refusal: str | None = None
    of_an_order: bool = False


def take_from_pm(game: HostedGame, sender: Player, parsed: Reading, at: datetime) -> Receipt:
    """Give the order that was read from a PM, or say what is wrong with it."""
    state = game.state
    match parsed:
        case Malformed(verb, problem):
            return Receipt(verb, problem, of_an_order=True)
        case Ambiguous(verb, text, candidates):
            names = " or ".join(state.seats[seat].name for seat in candidates)
            problem = f'"{text}" could be {names}; send it again with the full name'
            return Receipt(verb, problem, of_an_order=True)
    order = to_order(parsed, state.setup)
    if is_public(order, state.setup) and state.public.stage.name != "twilight":
        return Receipt(order.verb, "that counts only in the thread, in bold", of_an_order=True)
    return give(game, sender, order, at)


def take_from_post(game: HostedGame, author: Player, post: Post, requests: Requests) -> None:
    """Give a post's reveals, verdicts and twilight orders. Anything else in bold is just talk."""
    state = game.state
    if not (state.playing and state.may_act(author)):
        return
    orders = _public_orders(state, author, requests.declared)
    receipts = [give(game, author, order, post.time, post.id) for order in orders]
    if not orders:
        why = "it was inside a sentence; give it a line of its own"
        receipts = [
            Receipt(spell(order, state.seating.names), why)
            for order in _public_orders(state, author, requests.stressed)[-1:]
            if order in state.engine.legal_orders(author.seat)
        ]
    if refused := [receipt for receipt in receipts if receipt.refusal]:
        game.messenger.pm(author.member, "receipt", receipts=refused, orders=None)


def give(
    game: HostedGame, sender: Player, order: Order, at: datetime | None, post: str | None = None
) -> Receipt:
    """Give an order to the engine. With no time it is the moderator's or a synth's, never late."""
    spelled = spell(order, game.state.seating.names)
    try:
        if not game.state.playing:
            raise Refused("the game is over")
        if at and (reason := _why_untimely(game.state, at)):
            raise Refused(reason)
        if _needs_approval(game.state, sender, order):
            game.log.append(ev.OrderDeferred(sender.seat, order), at, post)
        else:
            events = game.log.run(lambda engine: engine.order(sender.seat, order), at, post)
            phase_posts.announce_mid_stage(game, events)
    except Refused as refusal:
        return Receipt(spelled, str(refusal), of_an_order=True)
    return Receipt(spelled, of_an_order=True)


def queued_orders(state: GameState, queued: Sequence[Post]) -> list[Ballot]:
    """Return, as doubts, the verdicts and reveals that were in time but await board approval."""
    held = []
    for post in queued:
        author = state.seating.player(post.author_id)
        if not (author and state.may_act(author) and post.time and state.stage.runs_at(post.time)):
            continue
        with suppress(ParseError):
            if _public_orders(state, author, read_requests(post.html).declared):
                held.append(Ballot(author.seat, post.time, post.id, doubt=()))
    return [ballot for ballot in held if ballot.post not in state.stage.voided]


def _public_orders(state: GameState, author: Player, runs: Sequence[str]) -> list[Order]:
    setup, public = state.setup, state.public
    in_twilight = public.stage.name == "twilight" and author.seat == public.accused
    orders = (
        to_order(parsed, setup)
        for run in runs
        for parsed in read_orders(run, forms_of(setup), state.roster, sender=author.seat)
        if isinstance(parsed, Command)
    )
    return [order for order in orders if in_twilight or is_public(order, setup)]


def _why_untimely(state: GameState, at: datetime) -> str | None:
    phase = state.public.phase
    if state.stage.expired(at):
        return f"it came after the deadline of {phase}"
    # A role's choice may be made while the other role PMs are still going out.
    if phase.kind != "pregame" and not state.stage.runs_at(at):
        return f"it came before {phase} opened; if you mean it for {phase}, send it again"
    return None


def _needs_approval(state: GameState, sender: Player, order: Order) -> bool:
    if state.settings.trust != "approve" or state.public.phase.kind != "day":
        return False
    flips = any(isinstance(event, Died) for event in state.copy_engine().order(sender.seat, order))
    if flips and state.stage.deferred:
        raise Refused("an order of this kind already waits for the moderator")
    return flips
