"""Looks up the board's members and its staff."""

from datetime import datetime, timedelta

import httpx

from modbot.forums.phpbb.session import Session
from parsers.pages.phpbb import board_message, user_ids
from parsers.pages.phpbb_account import Profile, read_profile

STAFF_LIST_LASTS = timedelta(days=1)


class Members:
    """Reads profiles, and keeps the list of the board's staff."""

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
        if board_message(page.soup) is not None or page.soup.select_one("form#login"):
            raise self._session.refusal(page, f"look up {name}")
        return page.read(read_profile)

    def refresh_staff(self) -> None:
        """Read "The team". A post shows only a colour and a rank, which any group can have."""
        now = self._session.browser.clock.now()
        if self._session.is_guest or (self._listed and now - self._listed < STAFF_LIST_LASTS):
            return
        page = self._session.get("memberlist.php", mode="team")
        self.staff = user_ids(page.soup.select("table a[href*='viewprofile']"))
        self._listed = now
