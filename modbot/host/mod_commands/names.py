"""Finds the player that a moderator's command names, or raises `InputError`."""

import re
from collections.abc import Sequence

from modbot.engine.tally import NO_LYNCH
from modbot.errors import InputError
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from parsers.spelling import account_key, did_you_mean

_NOBODY = ("no lynch", "no elimination", "nobody", "no one")
_QUOTES = ('""', "“”", "''", "‘’")


def spellings(typed: str) -> list[str]:
    """Return a name as typed, and then without a final stop, quotation marks round it or an @."""
    bare = typed.rstrip("!.")
    unquoted = bare[1:-1] if bare[:1] + bare[-1:] in _QUOTES else bare
    forms = (typed, bare, unquoted, typed.removeprefix("@"), unquoted.removeprefix("@"))
    return [form for form in dict.fromkeys(forms) if form]


def listed_name(typed: str, names: Sequence[str]) -> str | None:
    """Return the one of `names` that was typed in full. Its own final stop may be left out."""
    keys = {account_key(name).rstrip("!."): name for name in names}
    keys |= {account_key(name): name for name in names}
    return next((keys[key] for key in map(account_key, spellings(typed)) if key in keys), None)


def any_player(state: GameState, name: str) -> Player:
    """Find a player by their full name only, since some commands cannot be taken back."""
    names = state.seating.names
    if found := listed_name(name, names):
        return state.seats[names.index(found)]
    if not names:
        raise InputError("Nobody has a seat until the game starts.")
    match = state.roster.match(name)
    guess = names[match.seats[0]] if match.seats else did_you_mean(name, names)
    hint = f"Did you mean {guess}?" if guess else f"The players are {', '.join(names)}."
    raise InputError(f'Nobody playing is called "{name}". {hint}')


def listed_players(state: GameState, text: str) -> list[Player]:
    """Find the players in a list such as "Ann, Bob and Cal". A name may hold a comma or "and"."""
    players, parts = [], re.split(r"(,? and |,)", text)
    while parts:
        runs = (n for n in range(len(parts), 0, -2) if _is_seated(state, "".join(parts[:n])))
        length = next(runs, 1)
        players.append(any_player(state, "".join(parts[:length]).strip()))
        del parts[: length + 1]
    return players


def living_player(state: GameState, name: str) -> Player:
    player = any_player(state, name)
    if player not in state.living:
        raise InputError(f"{player.name} is dead.")
    return player


def candidate(state: GameState, name: str) -> int:
    """Return the seat that a vote is for, or `NO_LYNCH`."""
    if _is_seated(state, name) or not listed_name(name, _NOBODY):
        return living_player(state, name).seat
    if not state.setup.allows_no_lynch:
        raise InputError("In this setup a vote must name a player.")
    return NO_LYNCH


def word_for_nobody(names: Sequence[str]) -> str:
    """Return a way to write a vote for nobody that is no player's name."""
    return next(word for word in _NOBODY if not listed_name(word, names))


def means_synth(account: str) -> bool:
    return listed_name(account, ["synth"]) is not None


def _is_seated(state: GameState, name: str) -> bool:
    return listed_name(name.strip(), state.seating.names) is not None
