"""Brings a game under way into line with its changed game file.

Most settings are read afresh at each poll. These are the ones that need something done once.
"""

from modbot.gamefile.settings import Settings
from modbot.host.flow import replacements
from modbot.host.game import HostedGame
from modbot.host.outgoing import opening_post
from modbot.host.state import events as ev
from modbot.host.state.outbox import Lock, Priority


def take_new_settings(game: HostedGame, old: Settings) -> None:
    if not game.state.creation or game.state.over:
        return
    opening_post.announce_rule_changes(game, old)
    _update_night_lock(game, old)
    _close_old_team_threads(game, old)
    _update_queue(game, old)


def _update_night_lock(game: HostedGame, old: Settings) -> None:
    state = game.state
    changed = old.rules.allow_night_posts != game.settings.rules.allow_night_posts
    if changed and state.dealt and state.public.phase.kind == "night" and not state.stage.halt:
        game.messenger.queue(Lock(locked=state.stage_is_locked))


def _close_old_team_threads(game: HostedGame, old: Settings) -> None:
    """Lock each thread that a team no longer has. The readers of a new one need confirming."""
    for team, thread in old.team_threads.items():
        if game.state.dealt and game.settings.team_threads.get(team) != thread:
            game.log.append(ev.ReadersConfirmed(team, ()))
            game.log.append(ev.TeamThreadSet(team, locked=True))
            game.messenger.withdraw(f"lock {team}")
            for one in filter(None, (thread, game.settings.team_threads.get(team))):
                game.messenger.queue(Lock(locked=True, thread=one), Priority.UPKEEP)


def _update_queue(game: HostedGame, old: Settings) -> None:
    """Take accounts that the file no longer lists out of the queue, and put back any it relists."""
    seating = game.state.seating
    before, after = seating.accounts(old.replacements), seating.accounts(game.settings.replacements)
    for member in before:
        if member not in after and member.id in seating.queue:
            if seating.offered_to(member.id):
                game.messenger.pm(member, "offer_closed", stays_queued=False)
            game.log.append(ev.SignedOut(member.id))
    for member in after:
        relisted = member not in before and game.state.has_done("enlist", member.id)
        if relisted and not replacements.why_barred(game, member):
            game.log.append(ev.SignedUp(member, reserve=True))
