"""Honours a V/LA that a player has set in their forum profile, as one announced in the game."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from modbot.host.flow import absences, prods
from modbot.host.game import HostedGame

CHECK_EVERY = timedelta(minutes=10)


def check_is_due(game: HostedGame) -> bool:
    """Return whether to read the profiles now: regularly, and before any prod or warning."""
    state, checked = game.state, game.polling.profiles_checked
    if not state.playing or state.paused:
        return False
    if checked is None or game.now - checked >= CHECK_EVERY:
        return True
    deadline = state.stage.deadline
    return bool((deadline and checked < deadline <= game.now) or prods.overdue(game))


def take_absences(game: HostedGame, ends: Mapping[str, datetime]) -> None:
    """Record each new V/LA, and end one that its player has cleared. `ends` is by account id."""
    game.polling.profiles_checked, from_profile = game.now, game.polling.profile_absences
    for player in game.state.living:
        account = player.member.id
        until, away = ends.get(account), player.away_until(game.now)
        if until is None or until <= game.now:
            if away and from_profile.pop(account, None) == away:
                absences.end_absence(game, player, game.now)
            continue
        # Each is taken once, or one that outlasts `longest_absence` would be granted afresh.
        longer = away is None or away < until or from_profile.get(account) == away
        if longer and game.log.first_time("profile V/LA", account, until.isoformat()):
            absences.record_absence(game, player, game.now, until)
        if (away := player.away_until(game.now)) and away <= until:
            from_profile[account] = away
