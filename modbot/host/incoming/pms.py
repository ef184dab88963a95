"""Reads each PM that the game has received, acts on it, and replies."""

from collections.abc import Sequence
from datetime import timedelta

from modbot.forums.protocol import Member
from modbot.host.bugs import survive
from modbot.host.flow import absences, chats, mod_inbox, prods, replacements
from modbot.host.game import HostedGame
from modbot.host.mod_commands import run as mod_commands
from modbot.host.moves import orders
from modbot.host.moves.orders import Receipt
from modbot.host.outgoing import role_pms
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Priority
from modbot.host.state.seating import Player
from modbot.orders import forms_of
from modbot.store.inbox import IncomingPM
from parsers.errors import ParseError
from parsers.orders import Command, Form, Reading, read_orders

VOTE = "LYNCH"
REQUESTS = (
    Form("STATUS"),
    Form("HELP"),
    Form("CONFIRM", aliases=("CONFIRMED", "CONFIRMING")),
    Form("ACCEPT"),
    Form("DECLINE"),
    Form("REPLACE OUT"),
    Form("REPORT", "{text}"),
    Form("CHAT", "{text}"),
    Form("V/LA", "{text}", ("VLA",)),
    Form("BACK"),
    Form("END NIGHT"),
    Form(VOTE, "{player}", ("VOTE", "ELIMINATE")),
)
"""What any player may ask of the bot, beside the orders of the setup."""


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
        if _may_reply(game, pm):
            game.messenger.pm(sender, "unreadable", why=why)
            game.messenger.pm_mods("unreadable", author=sender.name, url=None, why=why)
    game.store.inbox.answered(pm.number)


def _answer(game: HostedGame, sender: Member, pm: IncomingPM) -> None:
    player = game.state.seating.player(sender.id)
    moderator = game.state.is_moderator(sender)
    if moderator and (player is None or pm.text.casefold().startswith("mod ")):
        with game.log.as_of(pm.time):
            mod_commands.run_pm(game, sender, pm.text, reply=_may_reply(game, pm))
    elif player is None:
        _answer_unseated(game, sender, pm)
    elif game.state.playing and game.state.may_act(player):
        _answer_player(game, player, pm)


def _answer_unseated(game: HostedGame, sender: Member, pm: IncomingPM) -> None:
    """Answer someone who has signed up, or is in the replacement queue."""
    verbs = {part.verb for part in read_orders(pm.text, REQUESTS, game.state.roster)}
    seating = game.state.seating
    offered, listed = seating.offered_to(sender.id), sender.id in seating.queue | seating.signed_up
    if offered and verbs & {"ACCEPT", "DECLINE"} in ({"ACCEPT"}, {"DECLINE"}):
        replacements.answer_offer(game, sender, accepts="ACCEPT" in verbs)
    elif listed and _may_reply(game, pm):
        game.messenger.pm(sender, "waiting", offered=bool(offered))


def _answer_player(game: HostedGame, player: Player, pm: IncomingPM) -> None:
    setup = game.state.setup
    forms, cards = (*forms_of(setup), *REQUESTS), [str(card) for card in setup.cards()]
    parts = read_orders(pm.text, forms, game.state.roster, cards, sender=player.seat)
    if not any(part.verb == "REPLACE OUT" for part in parts):
        replacements.welcome_back(game, player)
    over_limit = not _may_reply(game, pm)
    if collected := _may_be_manual_action(game.state, pm, parts):
        parts = [part for part in parts if part.verb != VOTE]
        game.log.append(ev.NightPMCollected(player.seat, pm.number), pm.time)
    receipts = [r for part in parts if (r := _act_on(game, player, part, pm, quiet=over_limit))]
    if over_limit:
        if game.log.first_time("hush", player.member.id, f"{pm.time:%F %H}"):
            game.messenger.pm(player.member, "hush", limit=game.settings.activity.replies_per_hour)
        return
    # Before the role PM is out, a bare greeting is only the consent that some forums need.
    not_understood = not parts and (player.briefed or not game.traits.needs_consent)
    if collected or not_understood:
        _forward(game, player, pm, collected=collected)
    if receipts:
        _send_receipts(game, player, receipts)


def _act_on(
    game: HostedGame, player: Player, part: Reading, pm: IncomingPM, *, quiet: bool
) -> Receipt | None:
    if part.verb == VOTE:
        return Receipt("A vote", refusal="votes count only in the thread, in bold")
    if not isinstance(part, Command) or all(part.verb != form.verb for form in REQUESTS):
        return orders.take_from_pm(game, player, part, pm.time)
    match part.verb:
        case "CONFIRM":
            return _confirm(game, player)
        case "REPLACE OUT":
            replacements.vacate(game, player, "asked")
        case "END NIGHT":
            return _ask_for_dawn(game, player)
        case "BACK":
            absences.end_absence(game, player, pm.time)
            return Receipt("BACK")
        case _ if not quiet:
            return _reply_to(game, player, part, pm)
    return None


def _reply_to(game: HostedGame, player: Player, part: Command, pm: IncomingPM) -> Receipt | None:
    """Act on the requests that make the bot send PMs, and so stop at the sender's limit."""
    match part.verb:
        case "STATUS":
            _send_status(game, player)
        case "HELP":
            game.messenger.pm(player.member, "help", rules=game.settings.rules)
        case "V/LA":
            absences.take_absence(game, player, f"V/LA {part.text}", pm.time)
        case "CHAT":
            return Receipt("CHAT", refusal=chats.relay(game, player, part.text))
        case "REPORT":
            mod_inbox.pass_on(game, player, part.text, report=True)
            read = game.state.non_playing_mods
            return Receipt("REPORT", refusal=None if read else "nobody reads reports")
        case _:
            return Receipt(part.verb, refusal="no seat is on offer to you")
    return None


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
        **role_pms.seat_values(state, player.seat),
    )


def _confirm(game: HostedGame, player: Player) -> Receipt:
    if not player.briefed:
        return Receipt("CONFIRM", refusal="your role is on its way; confirm once you have read it")
    if not player.confirmed:
        game.log.append(ev.Confirmed(player.seat))
    return Receipt("CONFIRM")


def _ask_for_dawn(game: HostedGame, player: Player) -> Receipt:
    if not game.settings.rules.early_night:
        return Receipt("END NIGHT", refusal="nights always run their full time in this game")
    if game.state.public.phase.kind != "night":
        return Receipt("END NIGHT", refusal="it is not night")
    game.log.append(ev.AskedForDawn(player.seat))
    return Receipt("END NIGHT")


def _may_be_manual_action(state: GameState, pm: IncomingPM, parts: Sequence[Reading]) -> bool:
    """Return whether a PM may be a manual game's night action, as all but a bare request may."""
    at_night = state.public.phase.kind == "night" and not state.stage.expired(pm.time)
    bare = [part.verb for part in parts] == [pm.text.strip(" /.!\n").upper()]
    return state.settings.manual and at_night and not bare


def _forward(game: HostedGame, player: Player, pm: IncomingPM, *, collected: bool) -> None:
    """Pass a PM that the bot does not act on to the moderator, and tell the sender so."""
    mod_inbox.pass_on(game, player, pm.text)
    game.messenger.pm(
        player.member,
        "no_order",
        collected=collected,
        forwarded=bool(game.state.non_playing_mods),
        orders=role_pms.standing_orders(game.state, player.seat),
    )


def _send_receipts(game: HostedGame, player: Player, receipts: Sequence[Receipt]) -> None:
    state, messenger = game.state, game.messenger
    if receipts == [Receipt("CONFIRM")]:
        # Everyone confirms at once, and these replies would hold up PMs that matter for minutes.
        text = messenger.render("messages/receipt", receipts=receipts, orders=None)
        messenger.pm_text(player.member, text, Priority.COURTESY, messenger.subject)
        return
    at_night = state.playing and state.public.phase.kind == "night"
    show_orders = at_night and any(receipt.of_an_order for receipt in receipts)
    standing = role_pms.standing_orders(state, player.seat) if show_orders else None
    messenger.pm(player.member, "receipt", receipts=receipts, orders=standing)


def _may_reply(game: HostedGame, pm: IncomingPM) -> bool:
    since = pm.time - timedelta(hours=1)
    recent = game.store.inbox.count_from(game.settings.login, pm.sender_id, since)
    return recent < game.settings.activity.replies_per_hour
