"""The commands about players: their seats, warnings, orders and deaths."""

from itertools import count, islice

from modbot.engine.events import Died
from modbot.errors import InputError
from modbot.host.flow import prods, replacements, signups
from modbot.host.game import HostedGame
from modbot.host.mod_commands.names import any_player, living_player
from modbot.host.moves import orders, questions
from modbot.host.outgoing.phase_posts import announce_mid_stage
from modbot.host.state import events as ev
from modbot.host.state.seating import synth
from modbot.orders import context_of, to_order
from parsers.orders import ParsedOrder, Request, read_message
from parsers.spelling import account_key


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
    if account.casefold() == "synth":
        if game.settings.manual:
            raise InputError("A synth cannot play a manual game's roles.")
        replacements.seat_synth(game, player)
        return f"A synth holds {player.name}'s seat until a person is found."
    _invite(game, player.seat, account)
    return f"{account} takes over from {player.name} once the forum confirms the account."


def queue(game: HostedGame, account: str) -> str:
    if None in game.state.seating.invited:
        raise InputError("One account is still being looked up. Send this again in a minute.")
    _invite(game, None, account)
    return f"{account} joins the queue once the forum confirms the account."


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


def modkill(game: HostedGame, name: str) -> str:
    player = living_player(game.state, name)
    if game.settings.manual:
        raise InputError(f"In a manual game, send `kill {player.name} as FLIP`.")
    announce_mid_stage(game, game.log.run(lambda engine: engine.remove(player.seat)))
    return f"{player.name} is modkilled."


def kill(game: HostedGame, name: str, flip: str) -> str:
    """Enter a manual game's death: at once in mid-day, and otherwise for the phase's end."""
    player, public = living_player(game.state, name), game.state.public
    if not game.settings.manual:
        raise InputError(f"Only a manual game takes flips by hand. Did you mean `modkill {name}`?")
    if public.decided or game.state.stage.expired(game.now) or public.phase.kind == "night":
        game.log.append(ev.DeathEntered(player.seat, flip))
        return f"{player.name} dies as {flip} when you `approve` the end of this phase."
    announce_mid_stage(game, game.log.run(lambda engine: engine.remove(player.seat, flip)))
    return f"{player.name} is dead, as {flip}."


def spare(game: HostedGame, name: str) -> str:
    player = living_player(game.state, name)
    if not game.settings.manual:
        raise InputError("Only a manual game takes deaths by hand.")
    game.log.append(ev.DeathEntered(player.seat, None))
    return f"{player.name} lives."


def winners(game: HostedGame, names: str) -> str:
    """End the game with these winners, announcing first any deaths that have been entered."""
    listed = [] if names.casefold() == "nobody" else names.split(",")
    seats = [any_player(game.state, name.strip()).seat for name in listed]
    entered = game.state.entered_deaths
    events = game.log.run(lambda engine: engine.settle(entered)) if entered else []
    deaths = [event for event in events if isinstance(event, Died)]
    announce_mid_stage(game, [*deaths, *game.log.run(lambda engine: engine.end(seats))])
    return "The game is over."


def _invite(game: HostedGame, seat: int | None, account: str) -> None:
    game.polling.missing_accounts.discard(account_key(account))
    game.log.append(ev.Invited(seat, account))
