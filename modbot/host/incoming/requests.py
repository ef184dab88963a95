"""Acts on what a player asks of the bot besides orders, and answers the questions that it can."""

from collections.abc import Collection
from datetime import datetime, timedelta

from modbot.engine import Order
from modbot.host.flow import absences, prods, replacements
from modbot.host.game import HostedGame
from modbot.host.moves import actions, questions
from modbot.host.moves.orders import Receipt
from modbot.host.outgoing import page_links, role_pms, vote_counts
from modbot.host.state import events as ev
from modbot.host.state.seating import Player
from parsers.orders import Comment, Part, Request, read_message

LEAVE = Order("REPLACE OUT")
"""The option of the question that asks a player to confirm that they are leaving."""
_QUESTIONS = (
    *(Request.STATUS, Request.ORDERS, Request.DEADLINE, Request.COUNT, Request.HELP),
    *(Request.MAYBE_REPLACE_OUT, Request.NEW_LINK),
)
BARE = (
    *(*_QUESTIONS, Request.CONFIRM, Request.REPLACE_OUT, Request.BACK),
    *(Request.END_NIGHT, Request.FULL_NIGHT),
)
"""The requests that cannot be a manual game's night action."""


def act_on(
    game: HostedGame, player: Player, parts: Collection[Part], at: datetime
) -> list[Receipt]:
    """Act on each request that changes something, and return their lines of the reply."""
    receipts = (_act_on(game, player, part, at) for part in parts if isinstance(part, Request))
    return [receipt for receipt in receipts if receipt]


def _act_on(game: HostedGame, player: Player, request: Request, at: datetime) -> Receipt | None:
    match request:
        case Request.CONFIRM:
            return confirm(game, player)
        case Request.REPLACE_OUT:
            replacements.vacate(game, player, "asked")
        case Request.END_NIGHT | Request.FULL_NIGHT:
            return _ask_for_dawn(game, player, withdrawn=request is Request.FULL_NIGHT)
        case Request.BACK:
            absences.end_absence(game, player, at)
            return Receipt("BACK")
        case Request.VOTE:
            return Receipt("A vote", refusal="votes count only in the thread, in bold")
        case Request.EVERY_NIGHT:
            advice = 'an order is for one night, so send one for each, as "N2:" and the order'
            return Receipt("Every night", refusal=advice)
    return None


def answer(game: HostedGame, player: Player, requests: Collection[Part]) -> bool:
    """Answer by PM each request that only asks for something, and return whether there were any."""
    state, messenger, member = game.state, game.messenger, player.member
    if Request.STATUS in requests:
        _send_status(game, player)
    elif Request.ORDERS in requests:
        at_night = state.public.phase.kind == "night"
        reply = actions.Reply(about_plans=not at_night)
        reply.receipts += [Receipt("no change", of_an_order=True)] * at_night
        actions.send_reply(game, player, reply)
    if Request.DEADLINE in requests:
        stage = state.stage
        values = {"phase": state.public.phase, "deadline": stage.deadline, "halted": stage.halt}
        messenger.pm(member, "deadline", **values)
    if Request.COUNT in requests:
        messenger.pm(member, "count", count=vote_counts.current(game))
    if Request.NEW_LINK in requests:
        page_links.send(game, player, renew=True)
    if Request.HELP in requests:
        messenger.pm(member, "help", rules=game.settings.rules)
    if Request.MAYBE_REPLACE_OUT in requests and not player.left:
        ask_to_confirm_leaving(game, player)
    return any(request in requests for request in _QUESTIONS)


def answer_questions(game: HostedGame, player: Player, text: str) -> bool:
    """Answer by PM the questions in a post to the moderator. Return whether that was all of it."""
    parts = read_message(text, actions.context_for(game.state, player))
    if Request.MAYBE_REPLACE_OUT in parts:
        # In the thread this is mostly about somebody else: "can we get a replacement for Bob?"
        return False
    rest = [part for part in parts if part not in (*_QUESTIONS, Request.THANKS)]
    unanswered = [part for part in rest if not isinstance(part, Comment) or part.for_moderator]
    return answer(game, player, parts) and not unanswered


def ask_to_confirm_leaving(game: HostedGame, player: Player) -> None:
    """Ask in private whether a player really wants to be replaced, since that is final."""
    question = questions.latest(game.state, player.seat)
    # A "yes" that is meant for an open question about an order must not cost the seat.
    takes_yes = question is None or question.options == (LEAVE,)
    if takes_yes:
        questions.record(game, player.seat, 0, [LEAVE], "", game.now)
    game.messenger.pm(player.member, "confirm_leaving", takes_yes=takes_yes)


def confirm(game: HostedGame, player: Player) -> Receipt:
    """Record that a player has read their role."""
    if not player.briefed:
        return Receipt("CONFIRM", refusal="your role is on its way; confirm once you have read it")
    if not player.confirmed:
        game.log.append(ev.Confirmed(player.seat))
    return Receipt("CONFIRM")


def _ask_for_dawn(game: HostedGame, player: Player, *, withdrawn: bool) -> Receipt:
    what = "FULL NIGHT" if withdrawn else "END NIGHT"
    if not game.settings.rules.early_night:
        return Receipt(what, refusal="nights always run their full time in this game")
    if game.state.public.phase.kind != "night":
        return Receipt(what, refusal="it is not night")
    game.log.append(ev.AskedForDawn(player.seat, withdrawn))
    return Receipt(what)


def _send_status(game: HostedGame, player: Player) -> None:
    state = game.state
    game.messenger.pm(
        player.member,
        "status",
        occupant=player,
        owes=player in prods.owing_orders(state),
        patience=max(prods.time_to_next_prod(state, player, game.now), timedelta()),
        next_step=prods.next_warning_level(state, player) if player.chased else "prod",
        away=player.away_until(game.now),
        page=page_links.link_for(game, player),
        **role_pms.seat_values(state, player.seat),
    )
