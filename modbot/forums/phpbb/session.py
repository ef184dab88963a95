"""Stays signed in, and explains refusals, most of which phpBB sends as HTTP 200."""

from collections.abc import Mapping

import httpx
from bs4 import Tag

from modbot.forums.phpbb.browser import Browser, Page
from modbot.forums.phpbb.forms import pressing
from modbot.forums.protocol import (
    ForumError,
    LockedOut,
    Member,
    NeedsHumanError,
    NotSentError,
    Throttled,
    Unreachable,
)
from parsers.pages.phpbb import asks_forum_password, board_message
from parsers.pages.phpbb_paging import number_in

_ACCOUNT = "#username_logged_in"
_CLOSED = "div#information.rules, div.board-disabled"
_CAPTCHA = "[name$=confirm_id], [name*=captcha], .g-recaptcha, .h-captcha, .cf-turnstile"


class Session:
    """Fetches pages as one account, and signs in again whenever the session lapses."""

    def __init__(self, browser: Browser, username: str | None, password: str | None) -> None:
        self.browser = browser
        self.is_guest = not username
        self._username = username or ""
        self._password = password or ""
        self._logged_in = False
        self._member: Member | None = None
        self._locked_out: str | None = None

    def member(self) -> Member:
        if self.is_guest:
            raise NeedsHumanError("this needs an account on the board, and none was given")
        return self._member or _account_on(self.get("index.php"))

    def get(self, script: str, **query: str | int) -> Page:
        return self.visit(self.browser.address(script, **query))

    def visit(self, url: httpx.URL) -> Page:
        """Fetch a page as the account, signing in first if the session has lapsed."""
        if self._locked_out:
            raise LockedOut(self._locked_out)
        if self.is_guest:
            return self.browser.get(url)
        page = self.browser.get(url) if self._logged_in else None
        if page is None or not page.soup.select_one(_ACCOUNT):
            self._log_in()
            page = self.browser.get(url)
        self._member = _account_on(page)
        # The board sends every request to this form until the password is changed.
        if page.url.params.get("mode") == "reg_details":
            self._locked_out = (
                f"the password of {self._username} has expired: change it in a browser, then "
                "restart modbot with the new one"
            )
            raise LockedOut(self._locked_out)
        # A closed board lets its moderators in, with a banner over each page.
        if page.soup.select_one(_CLOSED):
            raise Unreachable("the board is closed to its members")
        return page

    def submit(self, page: Page, form: Tag, changes: Mapping[str, list[str]]) -> Page:
        answer = self.browser.submit(page, form, changes)
        if answer.redirect is None and answer.soup.select_one("form#login"):
            raise Throttled(1)  # The session lapsed under the form. The next try signs in.
        return answer

    def confirm(self, page: Page, action: str) -> None:
        """Answer yes to the board's "are you sure?"."""
        form = page.soup.select_one("form#confirm")
        if form is None:
            raise self.refusal(page, action)
        answer = self.submit(page, form, pressing(form, "confirm"))
        if answer.status != httpx.codes.OK or board_message(answer.soup) is None:
            raise Unreachable(f"the board did not confirm that the bot could {action}")

    def refusal(self, page: Page, action: str) -> ForumError:
        """Return the error that explains why this page does not allow `action`."""
        said = board_message(page.soup)
        try:
            # A closed board gives its notice in place of every page, the index too.
            if said and page.status == httpx.codes.OK and board_message(self.get("index.php").soup):
                return Unreachable(f"the board is closed: {said}")
        except (NotSentError, Throttled) as error:
            # These say that nothing was written, which is true only of this last request.
            return Unreachable(str(error))
        if asks_forum_password(page.soup):
            said = "the forum has a password of its own, which modbot cannot give"
        if page.soup.select_one("form#login"):
            said = "the board asks for a login"
        return NeedsHumanError(
            f"cannot {action}: {said or 'the board does not offer it to this account'}"
        )

    def require_content(self, page: Page, action: str) -> None:
        """Raise if the board shows a notice or asks for a password in place of the page."""
        if board_message(page.soup) is not None or page.soup.select_one(
            "form#login, form#login_forum"
        ):
            raise self.refusal(page, action)

    def _log_in(self) -> None:
        try:
            self._send_password()
        except LockedOut as error:
            self._locked_out = str(error)
            raise
        self._logged_in = True

    def _send_password(self) -> None:
        page = self.browser.get(self.browser.address("ucp.php", mode="login"))
        form = page.soup.select_one("form#login")
        if form is None and board_message(page.soup) is None:
            raise NeedsHumanError("unknown phpBB theme: found no login form")
        if form is None or form.select_one(_CAPTCHA):
            raise self._login_refusal(page)
        fields = {"username": [self._username], "password": [self._password], "autologin": ["on"]}
        answer = self.browser.submit(page, form, fields | pressing(form, "login"))
        if answer.redirect is None:
            raise self._login_refusal(answer)

    def _login_refusal(self, page: Page) -> LockedOut:
        if page.soup.select_one(f"form#login :is({_CAPTCHA})"):
            why = "the board asks for a captcha; sign in once in a browser to clear it"
        elif page.soup.select_one("form#login"):
            why = "the board refuses the name or password; try them in a browser"
        else:
            why = f'the board says "{board_message(page.soup) or ""}"; ask its administrators'
        return LockedOut(f"{self._username} cannot sign in: {why}, then restart modbot")


def _account_on(page: Page) -> Member:
    name = page.soup.select_one(f"{_ACCOUNT} :is(.username, .username-coloured)")
    if name is None:
        raise NeedsHumanError(
            "the board takes the password but does not show the bot as signed in: check that "
            "its address is the one a browser shows, and set the account's style to prosilver"
        )
    user = number_in(page.soup.select_one(f"{_ACCOUNT} a[href*='viewprofile']"), "u")
    if user is None:
        raise NeedsHumanError(
            'the account needs the permission "Can view profiles" to tell who posts'
        )
    return Member(user, name.get_text().strip())
