"""The commands with which a moderator resolves roles of their own: deaths, blocks and results."""

from modbot.engine import Amendment
from modbot.errors import InputError
from modbot.host.game import HostedGame
from modbot.host.mod_commands.names import living_player
from modbot.host.outgoing.phase_posts import announce_mid_stage
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player


def kill(game: HostedGame, name: str, flip: str = "", cause: str = "") -> str:
    """Enter a death: at once in mid-day, and otherwise for the phase's end."""
    state, player = game.state, living_player(game.state, name)
    if not state.settings.by_hand:
        raise InputError(f"The bot resolves this game's deaths. Did you mean `modkill {name}`?")
    if not state.settings.manual:
        return _kill_in_normal_game(game, player, flip, cause)
    if not (flip or state.settings.deals_roles):
        raise InputError(f"The bot does not know the roles. Send `kill {player.name} as FLIP`.")
    flip = flip or str(state.engine.card(player.seat))
    if _is_night(state) or state.public.decided or state.stage.expired(game.now):
        game.log.append(ev.DeathEntered(player.seat, flip, cause))
        return f"{player.name} dies as {flip} when you `approve` the end of this phase."
    announce_mid_stage(game, game.log.run(lambda engine: engine.remove(player.seat, flip, cause)))
    return f"{player.name} is dead, as {flip}."


def kill_because(game: HostedGame, name: str, cause: str) -> str:
    return kill(game, name, cause=cause)


def spare(game: HostedGame, name: str) -> str:
    player = _player(game.state, name)
    if not game.settings.manual:
        _amend_night(game, "save", player)
        return f"{player.name} survives every kill tonight."
    game.log.append(ev.DeathEntered(player.seat, None))
    return f"{player.name} lives."


def block(game: HostedGame, name: str) -> str:
    player = _player(game.state, name)
    if game.settings.manual:
        raise InputError("You resolve a manual game's actions, so the bot has none to block.")
    _amend_night(game, "block", player)
    return f"{player.name}'s actions fail tonight."


def result(game: HostedGame, name: str, text: str) -> str:
    """Give a result in the moderator's words: at dawn if it is night, and otherwise at once."""
    player = _player(game.state, name)
    if _is_night(game.state):
        _amend_night(game, "result", player, text)
        return f"{player.name} is sent that at dawn, if they are alive."
    announce_mid_stage(game, game.log.run(lambda engine: engine.give_result(player.seat, text)))
    return f"{player.name} is sent that now."


def retract(game: HostedGame, name: str) -> str:
    player = _player(game.state, name)
    _amend_night(game, "clear", player)
    if player.seat in game.state.stage.deaths:
        game.log.append(ev.DeathEntered(player.seat, None))
    return f"Nothing is entered for {player.name} tonight."


def require_own_roles(state: GameState) -> None:
    if not state.settings.by_hand:
        raise InputError("That is for a manual game, or one with a role of your own.")


def _kill_in_normal_game(game: HostedGame, player: Player, flip: str, cause: str) -> str:
    if flip:
        raise InputError("The bot flips the card that it dealt, so leave out `as FLIP`.")
    if _is_night(game.state):
        if cause:
            raise InputError(
                "Leave out the cause, which would set this death apart from the others."
            )
        _amend_night(game, "kill", player)
        return f"{player.name} dies at dawn, unless you `spare` them."
    if not cause:
        raise InputError(f"A death by day needs a cause. Send `kill {player.name} because TEXT`.")
    announce_mid_stage(game, game.log.run(lambda engine: engine.remove(player.seat, cause=cause)))
    return f"{player.name} is dead."


def _amend_night(game: HostedGame, kind: Amendment, player: Player, text: str = "") -> None:
    game.log.run(lambda engine: engine.amend_night(kind, player.seat, text))


def _player(state: GameState, name: str) -> Player:
    require_own_roles(state)
    return living_player(state, name)


def _is_night(state: GameState) -> bool:
    return state.public.phase.kind == "night"
