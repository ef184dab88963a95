"""Gives a player's order to the engine, from a PM or from the thread. Every refusal is private."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from modbot.engine import Order, Refused
from modbot.engine.events import Died
from modbot.host.game import HostedGame
from modbot.host.moves import questions
from modbot.host.outgoing import phase_posts
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.host.state.stage import Ballot
from modbot.orders import context_of, is_public, spell, to_order
from parsers.errors import ParseError
from parsers.orders import ParsedOrder, read_message
from parsers.posts import Post
from parsers.requests import Requests, read_requests


@dataclass(frozen=True, slots=True)
class Receipt:
    """One line of the reply to a player: what they asked for, and why it was refused if it was."""

    what: str
    refusal: str | None = None
    of_an_order: bool = False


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
        if at:
            check_in_time(game.state, sender.seat, at)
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


def check_in_time(state: GameState, seat: int, at: datetime) -> None:
    """Raise `Refused` if an order that was sent at this time is not for the current stage."""
    phase, stage = state.public.phase, state.stage
    if stage.expired(at):
        if not questions.may_answer_late(state, seat, at):
            raise Refused(f"it came after the deadline of {phase}")
    # A night takes what was sent by day, and a role's choice may come before all roles are out.
    elif stage.undone or not (phase.kind != "day" or stage.runs_at(at)):
        raise Refused(f"it came before {phase} opened; if you mean it for {phase}, send it again")


def _public_orders(state: GameState, author: Player, runs: Sequence[str]) -> list[Order]:
    setup, public = state.setup, state.public
    in_twilight = public.stage.name == "twilight" and author.seat == public.accused
    if not runs or not (in_twilight or any(one.public for one in setup.all_abilities())):
        return []
    context = replace(context_of(state.engine, author.seat, state.roster), addressed=False)
    orders = (
        to_order(part, state.engine)
        for run in runs
        for part in read_message(run, context)
        if isinstance(part, ParsedOrder) and not (part.night or part.text)
    )
    return [order for order in orders if in_twilight or is_public(order, setup)]


def _needs_approval(state: GameState, sender: Player, order: Order) -> bool:
    if state.settings.trust != "approve" or state.public.phase.kind != "day":
        return False
    flips = any(isinstance(event, Died) for event in state.copy_engine().order(sender.seat, order))
    if flips and state.stage.deferred:
        raise Refused("an order of this kind already waits for the moderator")
    return flips
