"""Players on a real board, acting through its forms. Shares no code with the adapter."""

import re
import time

import httpx
from bs4 import BeautifulSoup

AGENT = "modbot-test-crowd"


class Refused(AssertionError):
    """The board would not let a player do that."""


def soup_of(response):
    return BeautifulSoup(response.text, "html.parser")


class Crowd:
    """All its players have the same password. A refusal for flooding is waited out."""

    def __init__(self, url, password):
        self._url = url.rstrip("/") + "/"
        self._password = password
        self._browsers = {}

    def start(self, player, section, title, text):
        """The new topic's id."""
        fields = {"subject": title, "message": text}
        done = self._write(player, f"posting.php?mode=post&f={section}", fields)
        return re.search(r"[?&]t=(\d+)", done.headers["Location"])[1]

    def post(self, player, thread, text):
        """The new post's id, or None if it went to the approval queue."""
        done = self._write(player, f"posting.php?mode=reply&t={thread}", {"message": text})
        if done.is_redirect:
            return re.search(r"[?&]p=(\d+)", done.headers["Location"])[1]
        self._expect(done, "meta[http-equiv=refresh]")
        return None

    def edit(self, player, thread, post, text):
        done = self._write(player, f"posting.php?mode=edit&p={post}", {"message": text})
        if not done.is_redirect:
            self._expect(done, "meta[http-equiv=refresh]")

    def delete(self, player, thread, post, *, for_good=False):
        question = self._open(player, f"posting.php?mode=delete&p={post}")
        self._confirm(player, question, {"delete_permanent": "1"} if for_good else {})

    def message(self, player, recipient, text, subject="Hello"):
        """The new message's id."""
        profile = self._open(player, f"memberlist.php?mode=viewprofile&un={recipient}")
        user = re.search(r"u=(\d+)", self._expect(profile, "link[rel=canonical]")["href"])[1]
        fields = {"subject": subject, "message": text}
        done = self._write(player, f"ucp.php?i=pm&mode=compose&u={user}", fields)
        return re.search(r"&p=(\d+)", self._expect(done, "#message a[href*='=view']")["href"])[1]

    def edit_message(self, player, message, text):
        form = f"ucp.php?i=pm&mode=compose&action=edit&f=-2&p={message}"
        self._expect(self._write(player, form, {"message": text}), "#message a[href*='=view']")

    def retract(self, player, message):
        question = self._open(player, f"ucp.php?i=pm&mode=compose&action=delete&f=-2&p={message}")
        self._confirm(player, question)

    def received(self, player):
        """The texts in the player's inbox, oldest first."""
        texts = []
        for message in self._inbox(player):
            page = self._open(player, f"ucp.php?i=pm&mode=view&p={message}")
            texts.append(self._expect(page, f"#post-{message} .content").get_text())
        return texts

    def empty_inbox(self, player):
        while messages := self._inbox(player):
            fields = {"marked_msg_id[]": messages, "mark_option": "delete_marked", "submit_mark": 1}
            inbox = self._open(player, "ucp.php?i=pm&folder=inbox")
            self._confirm(player, self._submit(player, inbox, "#viewfolder", fields))

    def approve(self, moderator, thread, author):
        """Approve the author's queued post among the topic's newest, and give its id."""
        page = self._open(moderator, f"viewtopic.php?t={thread}&sd=d")
        queued = [
            block["id"][1:]
            for block in soup_of(page).select("div.post:has(.unapproved)")
            if block.select_one("p.author strong").get_text() == author
        ]
        form = f"#p{queued[-1]} form.mcp_approve"
        self._confirm(moderator, self._submit(moderator, page, form, {"action[approve]": "1"}))
        return queued[-1]

    def set_vla(self, player, first=None, last=None):
        """Set the V/LA in a MafiaScum profile or, without dates, clear it."""
        fields = {"submit" if first else "clearVLA": "1"}
        for name, day in (("vlastart", first), ("vlatill", last)) if first else ():
            fields |= {f"{name}_{part}": getattr(day, part) for part in ("day", "month", "year")}
        form = self._open(player, "ucp.php?i=-mafiascum-authentication-ucp-vla_module")
        self._expect(self._submit(player, form, "#ucp", fields), "div#message")

    def can_read(self, player, thread):
        """Whether the board shows the topic's posts to a player or, for None, to a guest."""
        path = f"viewtopic.php?t={thread}"
        if player:
            return bool(soup_of(self._open(player, path)).select("div.post"))
        page = httpx.get(self._url + path, headers={"User-Agent": AGENT})
        return bool(soup_of(page).select("div.post"))

    def title(self, player, thread):
        page = self._open(player, f"viewtopic.php?t={thread}")
        return self._expect(page, ".topic-title").get_text()

    def close(self):
        for browser in self._browsers.values():
            browser.close()

    def _inbox(self, player):
        messages, path = set(), "ucp.php?i=pm&folder=inbox&release=1"
        while path:
            page = soup_of(self._open(player, path))
            messages |= {int(box["value"]) for box in page.select(".pmlist [type=checkbox]")}
            following = page.select_one(".pagination a[rel=next]")
            path = following and following["href"]
        return sorted(messages)

    def _open(self, player, path):
        if player not in self._browsers:
            self._browsers[player] = httpx.Client(headers={"User-Agent": AGENT}, timeout=30)
        browser, url = self._browsers[player], httpx.URL(self._url).join(path)
        page = browser.get(url)
        if 'id="username_logged_in"' in page.text:
            return page
        fields = {"username": player, "password": self._password, "login": "1", "autologin": "on"}
        form = browser.get(f"{self._url}ucp.php?mode=login")
        if not self._submit(player, form, "#login", fields).is_redirect:
            raise Refused(f"{player} cannot log in")
        return browser.get(url)

    def _submit(self, player, page, selector, fields):
        form = self._expect(page, selector)
        kept = form.select(
            "input[type=hidden], input[name=subject], input[name=lock_topic][checked]"
        )
        data = {field["name"]: field.get("value", "on") for field in kept}
        data.pop("topic_cur_post_id", None)
        if "form_token" in data:
            time.sleep(1.05)  # The board refuses a form within the second that issued it.
        return self._browsers[player].post(page.url.join(form["action"]), data=data | fields)

    def _write(self, player, path, fields):
        for _ in range(10):
            form = self._open(player, path)
            done = self._submit(player, form, "#postform", fields | {"post": "1"})
            error = soup_of(done).select_one("#postform p.error")
            if error is None:
                return done
            time.sleep(3)
        raise Refused(error.get_text())

    def _confirm(self, player, question, fields=None):
        yes = {"confirm": self._expect(question, "#confirm [name=confirm]")["value"]}
        self._expect(
            self._submit(player, question, "#confirm", yes | (fields or {})), "div#message"
        )

    def _expect(self, response, selector):
        page = soup_of(response)
        if (found := page.select_one(selector)) is None:
            said = page.select_one("div#message p, .error")
            raise Refused(said.get_text() if said else f"no {selector} on the page")
        return found
