"""Reads what players see of a game from the board's own pages."""

import re
from collections import defaultdict
from dataclasses import dataclass

from tests.forums.phpbb.crowd import Crowd, soup_of


@dataclass(frozen=True)
class ShownPost:
    id: str
    author: str
    text: str
    links: tuple[str, ...]


def text_of(content):
    for line_end in content.select("br"):
        line_end.replace_with("\n")
    return re.sub(r"\n+", "\n", content.get_text())


class BoardReader(Crowd):
    """Reads posts and PMs. Full pages and PMs are cached, since a test looks many times."""

    def __init__(self, url, password):
        super().__init__(url, password)
        self._earlier = defaultdict(list)
        self._pms = defaultdict(dict)
        self._links = defaultdict(set)

    def posts(self, reader, thread):
        earlier = self._earlier[thread]
        while True:
            page = self._page(reader, thread, len(earlier))
            posts = [_shown(block) for block in page.select("div.post[id^=p]")]
            if not page.select_one(".pagination a[rel=next]"):
                return earlier + posts
            earlier += posts

    def opening_post(self, reader, thread):
        return _shown(self._page(reader, thread).select_one("div.post[id^=p]"))

    def is_locked(self, reader, thread):
        button = self._page(reader, thread).select_one("a[href*='mode=reply']")
        return bool(button.select(".fa-lock, [data-icon*=lock]"))

    def topics(self, reader, section):
        """Return the title of each topic on a forum's first page, by id."""
        titles = soup_of(self._open(reader, f"viewforum.php?f={section}")).select("a.topictitle")
        return {re.search(r"[?&]t=(\d+)", link["href"])[1]: link.get_text() for link in titles}

    def pm_links(self, player):
        """Return the address of each link in the player's PMs."""
        self.pms(player)
        return self._links[player]

    def pms(self, player):
        """Return each PM's subject and text, oldest first."""
        read = self._pms[player]
        for message in self._inbox(player):
            if message not in read:
                page = self._open(player, f"ucp.php?i=pm&mode=view&p={message}")
                block = self._expect(page, f"#post-{message}")
                subject = block.select_one("h3").get_text()
                self._links[player] |= {link["href"] for link in block.select(".content a[href]")}
                read[message] = subject, text_of(block.select_one(".content"))
        return list(read.values())

    def _page(self, reader, thread, start=0):
        return soup_of(self._open(reader, f"viewtopic.php?t={thread}&start={start}"))


def _shown(block):
    content = block.select_one(".content")
    links = tuple(link["href"] for link in content.select("a[href]"))
    author = block.select_one("p.author strong, .profile-author").get_text().strip()
    return ShownPost(block["id"][1:], author, text_of(content), links)
