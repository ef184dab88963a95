"""Sends the moderators at most one digest a day, of all that did not need them at once."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from modbot.host.game import HostedGame
from modbot.host.reports.status import open_items
from modbot.host.state import events as ev

DAY = timedelta(days=1)
NEWS_INTERVAL = timedelta(days=7)
"""News that needs nothing from the moderators makes a digest of its own at most this often."""


def send_if_due(game: HostedGame) -> None:
    """Send the held notes at the digest's hour, or at once if there will be no later digest."""
    state, inbox = game.state, game.state.mod_inbox
    if not inbox.held:
        return
    last_chance = state.over or not game.settings.digest
    hour = _latest_digest_hour(game)
    # A digest that went late, because the bot was down, is the only one on the day that it went.
    sent = inbox.last_digest and inbox.last_digest.astimezone(hour.tzinfo).date() >= hour.date()
    if not last_chance and (sent or inbox.held[0][0] >= hour):
        return
    notes, older = _unsettled(game)
    news_is_due = inbox.last_digest is None or hour - inbox.last_digest > NEWS_INTERVAL - DAY
    if notes and (last_chance or any(at < hour and (news_is_due or not n.news) for at, n in notes)):
        game.log.append(ev.DigestSent())
        game.messenger.pm_digest(notes, older)


def _unsettled(game: HostedGame) -> tuple[list[tuple[datetime, ev.HeldForDigest]], int]:
    """Return the held notes that still matter, and how many other inbox items are open."""
    state, held = game.state, game.state.mod_inbox.held
    items = list(open_items(game.store, state))
    numbered = {f"item {item.number}" for item in items if item.number}
    standing = numbered | {f"doubt {item.post}" for item in items if item.kind == "doubt"}
    standing |= {f"vacancy {player.vacancy.since}" for player in state.living if player.vacancy}
    latest = {note.about: note for _, note in held if note.about}
    # A player's return is news only if the moderators have been told of the vacancy.
    returns = {about for about in latest if about.startswith("return ")}
    standing |= {about for about in returns if about.replace("return", "vacancy") not in latest}
    notes = [
        (at, note)
        for at, note in held
        if note.about is None or (note.about in standing and latest[note.about] is note)
    ]
    return notes, len(numbered - latest.keys())


def _latest_digest_hour(game: HostedGame) -> datetime:
    now = game.now.astimezone(ZoneInfo(game.settings.timezone))
    today = datetime.combine(now.date(), time(game.settings.digest_hour), now.tzinfo)
    return today if today <= now else today - DAY
