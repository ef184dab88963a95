"""How far a game whose database is behind the forum, as after a restore, has caught up."""

from dataclasses import dataclass
from datetime import datetime

from modbot.host.state import events as ev
from modbot.host.state.journal import Entry


@dataclass(slots=True)
class CatchUp:
    """The progress of a game that is catching up. It lasts until the moderator resumes."""

    number: int
    """The number of the event that began it."""
    began: datetime
    since: datetime | None
    """The last poll that the database knows of. None for a new game in a used thread."""
    stop: ev.CatchUpStopped | None = None
    """What the game cannot pass without the moderator."""
    approval: ev.CatchUpApproved | None = None


def catch_up_after(catch_up: CatchUp | None, entry: Entry) -> CatchUp | None:
    """Return a game's progress as an event leaves it."""
    match entry.event:
        case ev.Restored(copied, polled):
            return CatchUp(entry.seq, entry.at, (catch_up and catch_up.since) or polled or copied)
        case ev.UnknownPostsFound() if catch_up:
            # Unlike `Restored`, this is timed by the forum's clock, which may be the slower one.
            catch_up.began = min(catch_up.began, entry.at)
        case ev.UnknownPostsFound(polled=polled):
            return CatchUp(entry.seq, entry.at, polled)
        case ev.Paused(on=False):
            return None
        case ev.CatchUpStopped() as stop if catch_up:
            catch_up.stop, catch_up.approval = stop, None
        case ev.CatchUpWentOn() if catch_up:
            catch_up.stop = None
        case ev.CatchUpApproved() as approval if catch_up:
            catch_up.approval = approval
    return catch_up
