"""Learns the flood interval, which posts and PMs share and which no page states."""

from datetime import datetime, timedelta

from modbot.clock import Clock
from modbot.forums.phpbb.browser import FORM_AGE
from modbot.forums.protocol import Throttled

USUAL_INTERVALS = (15, 20, 30, 45, 60, 90, 120, 180, 300, 600)
"""In seconds, from phpBB's default up."""


class Flood:
    """Starts by assuming no interval, and tries the next longer one after each refusal."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._interval = 0
        self._written: datetime | None = None
        self._first_refusal: datetime | None = None

    def check(self) -> None:
        """Raise `Throttled` if the board would refuse a write now."""
        if self._written is None:
            return
        # The form has to age anyway, and may as well do so within the interval.
        pause = self._interval - int(FORM_AGE) - self._since(self._written)
        if pause > 0:
            raise Throttled(pause)

    def wrote(self) -> None:
        self._written = self._clock.now()
        self._first_refusal = None

    def refused(self, at: datetime) -> float | None:
        """Record a refusal, and return the seconds to pause. None if no interval explains it."""
        self._first_refusal = self._first_refusal or at
        if at - self._first_refusal > timedelta(seconds=USUAL_INTERVALS[-1]):
            return None
        longer = next((usual for usual in USUAL_INTERVALS if usual > self._interval), None)
        # After a longer silence, the cause may be a write that we did not see.
        if self._written is None or longer is None or (at - self._written).total_seconds() > longer:
            return USUAL_INTERVALS[0]
        self._interval = longer
        return max(1.0, longer - self._since(self._written))

    def _since(self, moment: datetime) -> float:
        return abs((self._clock.now() - moment).total_seconds())
