"""The commands about players: their seats, warnings, orders and deaths."""

from itertools import count, islice

from modbot.engine.events import Died
from modbot.errors import InputError
from modbot.forums.protocol import Member
from modbot.host.flow import phases, prods, replacements, signups
from modbot.host.game import HostedGame
from modbot.host.mod_commands.names import (
    any_player,
    listed_players,
    living_player,
    means_synth,
    spellings,
)
from modbot.host.moves import orders, questions
from modbot.host.outgoing import page_links
from modbot.host.outgoing.phase_posts import announce_mid_stage
from modbot.host.state import events as ev
from modbot.host.state.seating import synth
from modbot.orders import context_of, to_order
from parsers.orders import ParsedOrder, Request, read_message


def order(game: HostedGame, name: str, text: str) -> str:
    state, player = game.state, any_player(game.state, name)
    parts = read_message(text, context_of(state.engine, player.seat, state.roster))
    if parts == [Request.CONFIRM]:
        game.log.append(ev.Confirmed(player.seat))
        return f"{player.name} counts as confirmed."
    if len(parts) != 1 or not isinstance(parts[0], ParsedOrder) or parts[0].night:
        raise InputError("Give one order for this phase, as the player would, with full names.")
    entered = to_order(parts[0], state.engine)
    receipt = orders.give(game, player, entered, at=None)
    if receipt.refusal:
        raise InputError(f"{receipt.what} is refused: {receipt.refusal}.")
    questions.close(game, player.seat, state.public.phase.number, game.now, entered.verb)
    game.messenger.pm(player.member, "entered", order=receipt.what)
    return f"Entered for {player.name}: {receipt.what}"


def replace(game: HostedGame, name: str) -> str:
    player = living_player(game.state, name)
    replacements.vacate(game, player, "moderator")
    return f"{player.name} is out, and the seat goes on offer."


def replace_with(game: HostedGame, name: str, account: str) -> str:
    player = living_player(game.state, name)
    if means_synth(account):
        if game.settings.manual:
            raise InputError("A synth cannot play a manual game's roles.")
        replacements.seat_synth(game, player)
        return f"A synth holds {player.name}'s seat until a person is found."
    newcomer = _newcomer(game, account)
    replacements.hand_over(game, player, newcomer)
    return f"{newcomer.name} takes over from {player.name}."


def queue(game: HostedGame, account: str) -> str:
    newcomer = _newcomer(game, account)
    replacements.enqueue(game, newcomer)
    return f"{newcomer.name} is in the queue."


def fill(game: HostedGame) -> str:
    wanted = signups.open_seats(game.state)
    if not wanted or game.settings.manual:
        raise InputError("There is no open seat that a synth could take.")
    seated = (member.name for member in game.state.seating.signed_up.values())
    taken = {*game.settings.synths, *seated}
    for name in islice((name for n in count(1) if (name := f"Synth {n}") not in taken), wanted):
        game.log.append(ev.SignedUp(synth(name)))
    return f"Synths take the {wanted} open seats."


def warn(game: HostedGame, name: str, reason: str) -> str:
    player = living_player(game.state, name)
    prods.warn(game, ev.Warned(player.seat, "warning", reason, "moderator"))
    return f"{player.name} is warned."


def pardon(game: HostedGame, name: str) -> str:
    player = any_player(game.state, name)
    game.log.append(ev.Pardoned(player.seat))
    if player.vacancy:
        replacements.call_off(game, player)
    game.messenger.pm(player.member, "pardoned")
    return f"{player.name}'s prods and warnings are cleared."


def revoke(game: HostedGame, name: str) -> str:
    player = any_player(game.state, name)
    if player.token is None:
        raise InputError(f"{player.name} has no link. Links need pages_url in the game file.")
    if player.left:
        raise InputError(f"{player.name} has left the game, so their link already opens nothing.")
    page_links.send(game, player, renew=True)
    return f"{player.name}'s link no longer works, and a new one will be sent."


def modkill(game: HostedGame, name: str) -> str:
    player = living_player(game.state, name)
    if not game.settings.deals_roles:
        raise InputError(f"In a manual game, send `kill {player.name} as FLIP`.")
    announce_mid_stage(game, game.log.run(lambda engine: engine.remove(player.seat)))
    return f"{player.name} is modkilled."


def winners(game: HostedGame, names: str) -> str:
    """End the game with these winners, announcing first any deaths that have been entered."""
    nobody = names.casefold().rstrip(".") == "nobody"
    seats = [] if nobody else [player.seat for player in listed_players(game.state, names)]
    state = game.state
    events = game.log.run(phases.with_entered_deaths(state)) if state.entered_deaths else []
    deaths = [event for event in events if isinstance(event, Died)]
    announce_mid_stage(game, [*deaths, *game.log.run(lambda engine: engine.end(seats))])
    return "The game is over."


def _newcomer(game: HostedGame, account: str) -> Member:
    """Return the account that may replace in. The daemon has asked the forum for it beforehand."""
    found = game.state.seating.accounts(spellings(account))
    if not found:
        if game.not_looked_up(spellings(account)):
            raise InputError(f'The forum could not be asked about "{account}". Send this again.')
        raise InputError(f'The forum has no account called "{account}".')
    if why := replacements.why_barred(game, found[0]):
        raise InputError(f"{found[0].name} cannot replace in: {why}.")
    return found[0]
