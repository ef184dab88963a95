"""Sends the moderators one digest a day of all that did not need them at once."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from modbot.host.game import HostedGame
from modbot.host.reports.status import open_items
from modbot.host.state import events as ev


def send_if_due(game: HostedGame) -> None:
    """Send the held notes at the digest's hour, or at once if there will be no later digest."""
    state = game.state
    held = state.mod_inbox.held
    if not held or state.maybe_out_of_date:
        return
    if not (state.over or not game.settings.digest or _hour_has_come(game, held[0][0])):
        return
    items = list(open_items(game.store, state))
    numbers, posts = {item.number for item in items}, {item.post for item in items}
    # What has been settled meanwhile, or has settled itself, is left out.
    notes = [
        (at, note)
        for at, note in held
        if note.number in (None, *numbers) and note.doubt in (None, *posts)
    ]
    game.log.append(ev.DigestSent())
    if notes:
        older = numbers - {None, *(note.number for _, note in notes)}
        game.messenger.pm_digest(notes, len(older))


def _hour_has_come(game: HostedGame, oldest: datetime) -> bool:
    zone = ZoneInfo(game.settings.timezone)
    now, last = game.now.astimezone(zone), game.state.mod_inbox.last_digest
    due = datetime.combine(now.date(), time(game.settings.digest_hour), zone)
    if due > now:
        due -= timedelta(days=1)
    # A digest that went late, because the bot was down, is that day's only one.
    return oldest < due and not (last and last.astimezone(zone).date() == now.date())
