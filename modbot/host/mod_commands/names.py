"""Finds the player that a moderator's command names, or raises `InputError`."""

from modbot.engine.tally import NO_LYNCH
from modbot.errors import InputError
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from parsers.spelling import account_key, did_you_mean

_NOBODY = ("no lynch", "no elimination", "nobody", "no one")


def any_player(state: GameState, name: str) -> Player:
    """Find a player by their full name only, since some commands cannot be taken back."""
    typed = {account_key(name), account_key(name.strip("@\"“”'"))}
    for player in state.seats:
        if typed & {key := account_key(player.name), key.rstrip("!.")}:
            return player
    match, names = state.roster.match(name), state.seating.names
    guess = names[match.seats[0]] if match.seats else did_you_mean(name, names)
    hint = f"Did you mean {guess}?" if guess else f"The players are {', '.join(names)}."
    raise InputError(f'Nobody playing is called "{name}". {hint}')


def living_player(state: GameState, name: str) -> Player:
    player = any_player(state, name)
    if player not in state.living:
        raise InputError(f"{player.name} is dead.")
    return player


def candidate(state: GameState, name: str) -> int:
    """Return the seat that a vote is for, or `NO_LYNCH`."""
    seated = account_key(name) in map(account_key, state.seating.names)
    if seated or account_key(name) not in _NOBODY:
        return living_player(state, name).seat
    if not state.setup.allows_no_lynch:
        raise InputError("In this setup a vote must name a player.")
    return NO_LYNCH
