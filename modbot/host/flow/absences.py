"""Records players' absences (V/LA), and repeats to each player the dates that were taken."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.seating import Player
from parsers.absences import OPEN_ENDED, Return, read_absence

MIN_GAP = timedelta(days=1)
"""An absence that starts sooner than this after the current one continues it."""


def take_absence(
    game: HostedGame, player: Player, text: str, at: datetime, *, private: bool = True
) -> tuple[int, int] | None:
    """Act on a notice of absence or of return in a PM or a post, and return its place in the text.

    A PM always gets an answer. A post gets one only if it changes something.
    """
    notice = read_absence(text, at, ZoneInfo(game.settings.timezone), private=private)
    if notice is None:
        return None
    away = player.away_until(at)
    if isinstance(notice, Return):
        if away:
            end_absence(game, player, at)
        if away or private:
            game.messenger.pm(player.member, "absence_over")
    elif notice.soon:
        if private or game.log.first_time("ask dates", player.member.id, at.date()):
            _tell(game, player, None, None)
    else:
        # "I'm still V/LA" gives no new end.
        known = away if notice.start <= at else None
        until = notice.end or known or notice.start + OPEN_ENDED
        guessed = not (notice.end or known)
        changed = record_absence(game, player, at, until, notice.start, guessed)
        if private and not changed:
            _tell(game, player, *_granted(game, player, at, notice.start, until), at)
    return notice.span


def record_absence(
    game: HostedGame,
    player: Player,
    at: datetime,
    until: datetime,
    start: datetime | None = None,
    guessed: bool = False,
) -> bool:
    """Excuse a player from `start`, or at once, and tell them. Return False if nothing changed."""
    start, granted = _granted(game, player, at, start or at, until)
    if (start, granted) in player.absences:
        return False
    planned = player.planned_absence(at)
    game.log.append(ev.AbsenceDeclared(player.seat, granted, start), at)
    dropped = planned if planned not in player.absences else None
    _tell(game, player, start, granted, at, cut=granted < until, guessed=guessed, old=dropped)
    return True


def end_absence(game: HostedGame, player: Player, at: datetime) -> None:
    """End the player's current absence. If there is none, cancel the one that they have planned."""
    current = player.absence_at(at)
    game.log.append(ev.AbsenceDeclared(player.seat, at, current[0] if current else None), at)


def _granted(
    game: HostedGame, player: Player, at: datetime, start: datetime, until: datetime
) -> tuple[datetime, datetime]:
    """Return the dates that the rules allow. Extending an absence does not restart its limit."""
    current = player.absence_at(at)
    if current and start < current[1] + MIN_GAP:
        start = current[0]
    return start, min(until, start + game.settings.activity.longest_absence)


def _tell(
    game: HostedGame,
    player: Player,
    start: datetime | None,
    until: datetime | None,
    at: datetime | None = None,
    *,
    cut: bool = False,
    guessed: bool = False,
    old: tuple[datetime, datetime] | None = None,
) -> None:
    game.messenger.pm(
        player.member,
        "absence",
        start=start if start and at and start > at else None,
        until=until,
        longest=cut and game.settings.activity.longest_absence,
        guessed=guessed,
        replaces=old,
    )
