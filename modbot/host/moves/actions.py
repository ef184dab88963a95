"""Takes the orders in a player's message: gives them, keeps them for later, or asks about them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from modbot.engine import PASS, Game, Order, Refused
from modbot.host.game import HostedGame
from modbot.host.moves import orders, plans, questions
from modbot.host.moves.orders import Receipt
from modbot.host.outgoing import phase_posts, role_pms
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.orders import (
    context_of,
    is_public,
    spell,
    to_order,
    to_parsed,
    withdraw,
    word_question,
)
from parsers.orders import (
    Context,
    ParsedOrder,
    Part,
    Unchanged,
    Unclear,
    Withdrawal,
    read_message,
)
from parsers.posts import Post
from parsers.requests import read_requests


@dataclass(slots=True)
class Reply:
    """What a player is to be told about the orders in one message."""

    receipts: list[Receipt] = field(default_factory=list)
    about_plans: bool = False
    question: str = ""

    def __bool__(self) -> bool:
        return bool(self.receipts or self.about_plans or self.question)


def context_for(state: GameState, player: Player) -> Context:
    """Return what a player's message is read against. By day, their plans are what stands."""
    seat = player.seat
    context = context_of(state.engine, seat, state.roster)
    if not (context.is_night or context.standing):
        planned = state.pending.plans.get((seat, context.night), ())
        standing = tuple(to_parsed(plan.order) for plan in planned if plan.order != PASS)
        context = replace(context, standing=standing)
    if question := questions.latest(state, seat):
        night = question.night if question.night > context.night else None
        context = replace(context, asked=tuple(to_parsed(one, night) for one in question.options))
    if state.settings.deals_roles and not player.confirmed:
        context = replace(context, role_to_confirm=str(state.engine.card(seat)))
    # A name alone may be the target of the moderator's own role, and so is no order.
    return replace(context, addressed=not state.engine.roles[seat].own_roles)


def is_about_orders(part: Part) -> bool:
    return isinstance(part, ParsedOrder | Withdrawal | Unchanged | Unclear)


def without_unheld_orders(parts: Sequence[Part], context: Context) -> list[Part]:
    """Leave out the standard orders that the sender lacks. They may describe an own role."""

    def is_held(order: ParsedOrder) -> bool:
        form = context.form_of(order)
        return form is None or form.held

    return [
        part
        for part in parts
        if not (isinstance(part, ParsedOrder) and not is_held(part))
        and not (isinstance(part, Unclear) and not any(map(is_held, part.options)))
    ]


def take_parts(
    game: HostedGame, player: Player, parts: Sequence[Part], text: str, at: datetime
) -> Reply:
    """Act on the parts of a message that concern orders."""
    taker = _Taker(game, player, text, at)
    for part in parts:
        match part:
            case ParsedOrder():
                taker.take_order(part)
            case Withdrawal(order):
                taker.take_withdrawal(order)
            case Unclear():
                taker.ask(part)
            case Unchanged():
                taker.take_no_change()
    return taker.reply


def take_from_team_post(game: HostedGame, author: Player, post: Post) -> None:
    """Take the bold text of a post in a private topic as orders, and reply by PM.

    Bold text counts only if it names an action of the author's and stands as a statement of its
    own. Any other bold text is emphasis, and gets no reply.
    """
    state = game.state
    if not (state.playing and state.may_act(author)) or state.settings.manual:
        return
    context = replace(context_for(state, author), addressed=False, asked=())
    text = "\n".join(read_requests(post.html).declared)
    parts = [part for part in read_message(text, context) if _is_own_order(part, context)]
    send_reply(game, author, take_parts(game, author, parts, text, post.time or game.now))


def give_planned_orders(game: HostedGame) -> None:
    """Give the orders that were kept for a night that has just opened, and tell their senders."""
    state, receipts = game.state, dict[int, list[Receipt]]()
    due = plans.due(state)
    if not (due and game.log.first_time("planned orders", state.stage.number)):
        return
    for seat, plan in due:
        parsed = replace(to_parsed(plan.order), fallbacks=plan.fallbacks)
        receipt = orders.give(game, state.seats[seat], to_order(parsed, state.engine), at=None)
        receipts.setdefault(seat, []).append(receipt)
    for seat, own in receipts.items():
        standing = role_pms.standing_orders(state, seat)
        values = {"phase": state.public.phase, "receipts": own, "orders": standing}
        game.messenger.pm_seat(seat, "plans_given", **values)


def send_reply(game: HostedGame, player: Player, reply: Reply) -> None:
    """Tell a player what became of their orders, and what now stands."""
    state, messenger = game.state, game.messenger
    at_night = state.playing and state.public.phase.kind == "night"
    standing = role_pms.standing_orders(state, player.seat) if at_night else None
    if reply.receipts:
        of_orders = any(receipt.of_an_order for receipt in reply.receipts) and not reply.question
        shown = standing if of_orders else None
        messenger.pm(player.member, "receipt", receipts=reply.receipts, orders=shown)
    if reply.about_plans:
        messenger.pm(player.member, "plans", plans=role_pms.planned_orders(state, player.seat))
    if reply.question:
        messenger.pm(player.member, "question", question=reply.question, orders=standing)


def _is_own_order(part: Part, context: Context) -> bool:
    if isinstance(part, ParsedOrder):
        form = context.form_of(part)
        return form is None or (form.held and form.pattern != "{text}")
    return isinstance(part, Withdrawal) or (isinstance(part, Unclear) and bool(part.options))


class _Taker:
    """Acts on the parts of one message, and collects the reply."""

    def __init__(self, game: HostedGame, player: Player, text: str, at: datetime) -> None:
        self._game, self._player, self._text, self._at = game, player, text, at
        self._context = context_for(game.state, player)
        self.reply = Reply()

    def take_order(self, parsed: ParsedOrder) -> None:
        game, state, seat = self._game, self._game.state, self._player.seat
        order, night = to_order(parsed, state.engine), parsed.night or self._context.night
        if is_public(order, state.setup) and state.public.stage.name != "twilight":
            self._refuse(order, "that counts only in the thread, in bold")
            return
        if parsed.night or self._is_for_the_night(order):
            accepted = self._plan(order, parsed.fallbacks, night)
        else:
            receipt = orders.give(game, self._player, order, self._at)
            self.reply.receipts.append(receipt)
            accepted = not receipt.refusal
        if accepted:
            questions.close(game, seat, night, self._at, order.verb)
        elif self._context.is_night and not (parsed.night or state.stage.expired(self._at)):
            # The sender thinks that they have acted, so the order is as good as unanswered.
            questions.record(
                game, seat, night, [Order(order.verb, (), order.keyword)], self._text, self._at
            )

    def take_withdrawal(self, parsed: ParsedOrder) -> None:
        game, seat, state = self._game, self._player.seat, self._game.state
        if not self._context.is_night:
            plans.drop(game, seat, self._context.night, parsed.verb)
            self.reply.about_plans = True
            return
        what = f"withdraw {spell(to_order(parsed, state.engine), state.seating.names)}"
        try:
            orders.check_in_time(state, seat, self._at)
            events = game.log.run(lambda engine: withdraw(engine, seat, parsed), self._at)
        except Refused as refusal:
            self.reply.receipts.append(Receipt(what, str(refusal), of_an_order=True))
            return
        phase_posts.announce_mid_stage(game, events)
        self.reply.receipts.append(Receipt(what, of_an_order=True))

    def take_no_change(self) -> None:
        questions.close(self._game, self._player.seat, self._context.night, self._at)
        self.reply.receipts.append(Receipt("no change", of_an_order=True))
        self.reply.about_plans |= not self._context.is_night

    def ask(self, unclear: Unclear) -> None:
        game, state, context = self._game, self._game.state, self._context
        night = next((option.night for option in unclear.options if option.night), context.night)
        options = [to_order(option, state.engine) for option in unclear.options]
        if options and context.is_night and night == context.night:
            try:
                orders.check_in_time(state, self._player.seat, self._at)
            except Refused as refusal:
                self._refuse(options[0], str(refusal))
                return
        self.reply.question = word_question(unclear, context, state.engine, state.seating.names)
        if options:
            questions.record(game, self._player.seat, night, options, self._text, self._at)

    def _is_for_the_night(self, order: Order) -> bool:
        """Return whether an order that was sent by day is for the coming night."""
        engine, seat = self._game.state.engine, self._player.seat
        if self._context.is_night or (engine.stage.name == "twilight" and seat == engine.accused):
            return False
        return _waits_for_night(engine, seat, order)

    def _plan(self, order: Order, fallbacks: tuple[int, ...], night: int) -> bool:
        game, state, seat = self._game, self._game.state, self._player.seat
        try:
            if night == self._context.night > 1 and _is_before_dawn(state, self._at):
                raise Refused(f"it came after the deadline of night {night - 1}, before dawn")
            planned = state.pending.plans.get((seat, night), ())
            if order == PASS and any(plan.order != PASS for plan in planned):
                plans.drop(game, seat, night)
            else:
                plans.keep(game, seat, night, ev.Plan(order, fallbacks))
        except Refused as refusal:
            self._refuse(order, str(refusal), f" on night {night}")
            return False
        self.reply.about_plans = True
        return True

    def _refuse(self, order: Order, reason: str, when: str = "") -> None:
        what = spell(order, self._game.state.seating.names) + when
        self.reply.receipts.append(Receipt(what, reason, of_an_order=True))


def _is_before_dawn(state: GameState, at: datetime) -> bool:
    """Return whether a message was sent before this day's first post, and so for last night."""
    opened = state.stage.opened
    return len(state.public.stages) == 1 and (opened is None or at < opened)


def _waits_for_night(engine: Game, seat: int, order: Order) -> bool:
    abilities = engine.roles[seat].abilities
    if order == PASS:
        # In the pregame, PASS withdraws a role's choice.
        return not engine.standing(seat) and any(one.when == "night" for one in abilities)
    stages = {one.when for one in engine.roles[seat].by_verb.get(order.verb, ())}
    return "night" in stages and engine.stage.name not in stages
