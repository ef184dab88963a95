"""Looks up the board's members and its staff."""

from datetime import UTC, datetime, time, timedelta

import httpx

from modbot.forums.phpbb.session import Session
from parsers.pages.mafiascum import read_absences
from parsers.pages.phpbb import user_ids
from parsers.pages.phpbb_account import Profile, read_profile

STAFF_LIST_LASTS = timedelta(days=1)


class Members:
    """Reads profiles and V/LAs, and keeps the list of the board's staff."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._listed: datetime | None = None
        self.staff: frozenset[str] = frozenset()

    def profile(self, name: str) -> Profile | None:
        if not name.strip():
            return None
        page = self._session.get("memberlist.php", mode="viewprofile", un=name)
        if page.status == httpx.codes.NOT_FOUND:
            return None
        self._session.require_content(page, f"look up {name}")
        return page.read(read_profile)

    def absences(self, thread: str) -> dict[str, datetime]:
        """Return the end of each poster's V/LA, from MafiaScum's activity overview.

        The date beside a member's posts is no use, since it is always today's.
        """
        page = self._session.get(f"app.php/activity_overview/{thread}")
        last_days = read_absences(page.soup)
        return {user: datetime.combine(day, time(23, 59), UTC) for user, day in last_days.items()}

    def refresh_staff(self) -> None:
        """Read "The team". A post shows only a colour and a rank, which any group can have."""
        now = self._session.browser.clock.now()
        if self._session.is_guest or (self._listed and now - self._listed < STAFF_LIST_LASTS):
            return
        page = self._session.get("memberlist.php", mode="team")
        self.staff = user_ids(page.soup.select("table a[href*='viewprofile']"))
        self._listed = now
