"""Reads each PM that the game has received, acts on it, and replies."""

from collections.abc import Sequence
from datetime import timedelta

from modbot.forums.protocol import Member
from modbot.host.bugs import survive
from modbot.host.flow import absences, chats, mod_inbox, replacements
from modbot.host.game import HostedGame
from modbot.host.incoming import requests
from modbot.host.mod_commands import run as mod_commands
from modbot.host.moves import actions, questions
from modbot.host.moves.orders import Receipt
from modbot.host.outgoing import page_links, role_pms
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Priority
from modbot.host.state.seating import Player
from modbot.orders import CHAT, REPORT
from modbot.store.inbox import IncomingPM
from parsers.errors import ParseError
from parsers.orders import (
    Comment,
    Context,
    ParsedOrder,
    Part,
    Request,
    Unchanged,
    Unclear,
    read_message,
)

_ACCEPTING = {Request.ACCEPT, Request.YES}
_DECLINING = {Request.DECLINE, Request.NO}
_ACKNOWLEDGING = {Request.THANKS, Request.YES}
_LEAVING = {Request.REPLACE_OUT, Request.MAYBE_REPLACE_OUT}


def take_pm(game: HostedGame, pm: IncomingPM) -> None:
    """Act on a PM. One that cannot be read changes nothing, and is reported."""
    sender = Member(pm.sender_id, pm.sender)
    try:
        with game.log.transaction():
            _answer(game, sender, pm)
    except Exception as error:
        if not isinstance(error, ParseError):
            survive(f"{game.id}: a private message", error)
        why = str(error) if isinstance(error, ParseError) else "a fault in modbot"
        game.messenger.pm(sender, "unreadable", why=why)
        game.messenger.pm_mods("unreadable", author=sender.name, url=None, why=why)
    game.store.inbox.answered(pm.number)


def pass_over(game: HostedGame, pm: IncomingPM) -> None:
    """Tell the sender of a PM that it was not acted on, since the game has been taken back."""
    game.messenger.pm(Member(pm.sender_id, pm.sender), "passed_over", phase=game.state.phase_label)
    game.store.inbox.answered(pm.number)


def _answer(game: HostedGame, sender: Member, pm: IncomingPM) -> None:
    player = game.state.seating.player(sender.id)
    moderator = game.state.is_moderator(sender)
    if moderator and (player is None or pm.text.casefold().startswith("mod ")):
        with game.log.as_of(pm.time):
            mod_commands.run_pm(game, sender, pm.text)
    elif player is None:
        _answer_unseated(game, sender, pm)
    elif game.state.playing and game.state.may_act(player):
        _answer_player(game, player, pm)
    else:
        _answer_the_dead(game, player, pm)


def _answer_unseated(game: HostedGame, sender: Member, pm: IncomingPM) -> None:
    """Answer someone who has signed up, or is in the replacement queue."""
    parts = set(read_message(pm.text, Context((), game.state.roster), pm.subject))
    seating = game.state.seating
    offered, listed = seating.offered_to(sender.id), sender.id in seating.queue | seating.signed_up
    accepts, declines = bool(parts & _ACCEPTING), bool(parts & _DECLINING)
    # "Sure, how long is the thread?" is no answer yet.
    asks = any(isinstance(part, Comment) and part.for_moderator for part in parts)
    if offered and accepts != declines and not (asks and Request.ACCEPT not in parts):
        replacements.answer_offer(game, sender, accepts=accepts)
    elif listed:
        game.messenger.pm(sender, "waiting", offered=bool(offered))
    else:
        # They signed out, or were replaced, after the PM was stored for this game.
        game.messenger.pm(sender, "stranger")
    if listed and asks:
        mod_inbox.pass_on_from_outsider(game, sender, pm.whole_text, urgent=bool(offered))
        game.messenger.pm(sender, "rest", asks=True, forwarded=bool(game.state.non_playing_mods))


def _answer_the_dead(game: HostedGame, player: Player, pm: IncomingPM) -> None:
    """Pass on a PM that cannot change the game, since its sender is out or the game is over."""
    if player.token and not player.left:
        # The dead keep their pages, and so may still need their links.
        parts = read_message(pm.text, Context((), game.state.roster), pm.subject)
        if parts in ([Request.NEW_LINK], [Request.STATUS]):
            page_links.send(game, player, renew=parts == [Request.NEW_LINK])
            return
    mod_inbox.pass_on(game, player, pm.whole_text)
    template = "game_over" if game.state.over else "out_of_game"
    game.messenger.pm(player.member, template, forwarded=bool(game.state.non_playing_mods))


def _answer_player(game: HostedGame, player: Player, pm: IncomingPM) -> None:
    """Act on every part of a PM, and say what became of each."""
    state = game.state
    _warn_of_batches(game, player, pm)
    parts = _read(game, player, pm)
    if not _LEAVING & {*parts}:
        replacements.welcome_back(game, player)
    if collected := _may_be_own_action(state, player, pm, parts):
        parts = [part for part in parts if part != Request.VOTE]
        game.log.append(ev.NightPMCollected(player.seat, pm.number), pm.time)
    text_order = next((part for part in parts if _is_text_request(part)), None)
    reply = actions.take_parts(
        game, player, [p for p in parts if p != text_order], pm.whole_text, pm.time
    )
    reply.receipts += requests.act_on(game, player, parts, pm.time)
    if isinstance(text_order, ParsedOrder):
        reply.receipts.append(_take_text_request(game, player, text_order))
    _send_receipts(game, player, reply, alone=not any(isinstance(p, Comment) for p in parts))
    comments, away = _take_absence(game, player, pm, parts)
    answered = requests.answer(game, player, parts) or bool(reply) or away or player.left
    if collected or not answered:
        _answer_unread(game, player, pm, parts, collected=collected)
    elif comments:
        _answer_the_rest(game, player, pm, comments)


def _read(game: HostedGame, player: Player, pm: IncomingPM) -> list[Part]:
    """Return the parts of a PM, with "yes", "no" and "thanks" taken for what they answer."""
    state, question = game.state, questions.latest(game.state, player.seat)
    context = actions.context_for(state, player)
    parts = read_message(pm.text, context, pm.subject)
    if state.engine.roles[player.seat].own_roles:
        parts = actions.without_unheld_orders(parts, context)
    if question and question.options == (requests.LEAVE,):
        # Only the very next PM can confirm it.
        questions.close(game, player.seat, question.night, pm.time)
        if ParsedOrder(requests.LEAVE.verb) in parts or Request.CONFIRM in parts:
            return [Request.REPLACE_OUT]
        return [*(part for part in parts if not isinstance(part, Unclear)), Unchanged()]
    if question and Request.NO in parts and not any(map(actions.is_about_orders, parts)):
        return [Unchanged(), *parts]
    if player.briefed and not player.confirmed and _ACKNOWLEDGING & {*parts}:
        return [*dict.fromkeys([*parts, Request.CONFIRM])]
    return parts


def _is_text_request(part: Part) -> bool:
    return isinstance(part, ParsedOrder) and part.verb in (CHAT, REPORT)


def _take_text_request(game: HostedGame, player: Player, part: ParsedOrder) -> Receipt:
    if part.verb == CHAT:
        return Receipt(CHAT, refusal=chats.relay(game, player, part.text))
    mod_inbox.pass_on(game, player, part.text, report=True)
    return Receipt(REPORT, refusal=None if game.state.non_playing_mods else "nobody reads reports")


def _take_absence(
    game: HostedGame, player: Player, pm: IncomingPM, parts: Sequence[Part]
) -> tuple[list[Comment], bool]:
    """Act on a notice of absence. Return the comments besides it, and whether there was one."""
    text, comments = pm.whole_text, [part for part in parts if isinstance(part, Comment)]
    for part in parts:
        if isinstance(part, ParsedOrder) and part.text:
            # What is said to a teammate, or in a will, is not said to the bot.
            text = text.partition(part.text.split()[0])[0]
    if player.left or Request.BACK in parts:
        return comments, False
    span = absences.take_absence(game, player, text, pm.time)
    if span is None:
        return comments, False
    before, after = text[: span[0]], text[span[1] :]
    return [one for one in comments if one.text in before or one.text in after], True


def _may_be_own_action(
    state: GameState, player: Player, pm: IncomingPM, parts: Sequence[Part]
) -> bool:
    """Return whether a PM may be a night action for the moderator, as all but a request may."""
    at_night = state.public.phase.kind == "night" and not state.stage.expired(pm.time)
    is_one_part = len(parts) == 1 and len(pm.text.split()) <= 2
    bare = is_one_part and (parts[0] in requests.BARE or parts[0] == ParsedOrder("PASS"))
    chat = any(isinstance(part, ParsedOrder) and part.verb == CHAT for part in parts[:1])
    return state.acts_by_hand(player) and at_night and not (bare or chat)


def _answer_unread(
    game: HostedGame, player: Player, pm: IncomingPM, parts: Sequence[Part], *, collected: bool
) -> None:
    """Say that a PM changed nothing, and pass it to the moderator unless it is only thanks."""
    # Before the role PM is out, a bare greeting is only the consent that some forums need.
    if game.traits.needs_consent and not (player.briefed or collected):
        return
    is_thanks = bool(parts) and set(parts) <= _ACKNOWLEDGING and not collected
    if not is_thanks:
        mod_inbox.pass_on(game, player, pm.whole_text)
    game.messenger.pm(
        player.member,
        "no_order",
        collected=collected,
        thanks=is_thanks,
        forwarded=bool(game.state.non_playing_mods) and not is_thanks,
        orders=role_pms.standing_orders(game.state, player.seat),
    )


def _answer_the_rest(
    game: HostedGame, player: Player, pm: IncomingPM, comments: Sequence[Comment]
) -> None:
    """Say what became of the sentences that were no order: passed on, or taken as comment."""
    if asks := any(comment.for_moderator for comment in comments):
        mod_inbox.pass_on(game, player, pm.whole_text)
    forwarded = asks and bool(game.state.non_playing_mods)
    game.messenger.pm(player.member, "rest", asks=asks, forwarded=forwarded)


def _send_receipts(game: HostedGame, player: Player, reply: actions.Reply, *, alone: bool) -> None:
    messenger = game.messenger
    if alone and reply == actions.Reply([Receipt("CONFIRM")]):
        # Everyone confirms at once, and these replies would hold up PMs that matter for minutes.
        text = messenger.render("messages/receipt", receipts=reply.receipts, orders=None)
        messenger.pm_text(player.member, text, Priority.COURTESY, messenger.subject)
    else:
        actions.send_reply(game, player, reply)


def _warn_of_batches(game: HostedGame, player: Player, pm: IncomingPM) -> None:
    """Tell a player who has reached the limit that the daemon now holds replies back."""
    limit, since = game.settings.activity.replies_per_hour, pm.time - timedelta(hours=1)
    recent = game.store.inbox.count_from(game.settings.login, pm.sender_id, since)
    if recent >= limit and game.log.first_time("hush", player.member.id, f"{pm.time:%F %H}"):
        game.messenger.pm(player.member, "hush", limit=limit)
