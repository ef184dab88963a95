"""A hosted game with all its pages in front of it, and a client that fills in their forms."""

import re
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from jinja2 import BytecodeCache

from modbot.forums.practice import Practice
from modbot.web.app import make_app
from modbot.web.keys import Key
from modbot.web.mod_pages import add_mod_pages
from modbot.web.play.pages import add_play_pages

KEY = Key("the-moderators-own-secret-token")
GAME = "/games/mini-1/"
OWN_PAGE = f"{GAME}me/"
PAGES_URL = "https://mafia.example"
MOD_PAGE = "/mod/games/mini-1/"


class TemplateCache(BytecodeCache):
    """Spares each test's application the compiling of every template."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self._code[bucket.key] = bucket.code


_compiled = TemplateCache()


class LinkedForum(Practice):
    """Its posts have web addresses, as a real forum's do."""

    def link(self, thread, post=None):
        return "https://forum.example/viewtopic.php?" + (f"p={post}#p{post}" if post else "t=1")


def words(node):
    return " ".join(node.get_text(" ").split()).replace(" ,", ",").replace(" :", ":")


def link_of(game, name):
    """The latest private link that a player was sent."""
    told = "\n".join(message.text for message in game.board.received(name))
    return re.findall(r"\[url=([^\]]+/me/#\w+)\]", told)[-1]


def wagons(page):
    """A count on the page: each candidate's voters."""
    return {
        wagon.select_one(".who").text: [who.text for who in wagon.select(".voters .who")]
        for wagon in page.select(".wagon")
    }


class Client:
    def __init__(self, app, path=None, token=None):
        self.client, self.path = app.test_client(), path
        if token:
            assert self.client.post(path, data={"token": token}).status_code == 303

    def page(self, path=None):
        response = self.client.get(path or self.path)
        assert response.status_code == 200
        return BeautifulSoup(response.text, "html.parser")

    def press(self, form, *filled):
        """Press a moderator's button, and return the question that the page asks, if any."""
        page = BeautifulSoup(self.submit(form, *filled, press="form").text, "html.parser")
        self.question = page.select_one("#question form[method=post]")
        return words(page.select_one("#question h2")) if self.question else None

    def agree(self):
        assert self.submit(self.question).status_code == 303

    def outcome(self, form):
        return words(self.page().select_one(f"{form} .outcome"))

    def submit(self, form, *filled, press=None):
        """Send a form as a browser would: `filled` go into its boxes and lists, in order."""
        form = self.page().select_one(form) if isinstance(form, str) else form
        filled, data = list(filled), {}
        for field in form.select("[name]"):
            if field.name == "button" and press not in (field, field.text, field["name"]):
                continue
            fixed = field.name == "button" or field.get("type") == "hidden"
            data.setdefault(field["name"], []).append(field["value"] if fixed else filled.pop(0))
        assert not filled
        return self.client.post(self.path, data=data)


class Site:
    def __init__(self, harness, hosts=None):
        game = harness.games[0]
        self.app = make_app(harness.data, harness.clock, hosts)
        self.app.jinja_env.bytecode_cache = _compiled
        add_mod_pages(self.app, KEY)
        names = (*game.players, *game.replacements, *game.moderators)
        self.play = add_play_pages(self.app, game.id, harness.board, names, KEY)
        self.guests = {guest.member.name: guest for guest in self.play.guests}
        self.public = Client(self.app, f"/games/{game.id}/")
        self.moderator = Client(self.app, f"/mod/games/{game.id}/", KEY.token)

    def own(self, link):
        """Open a player's private link."""
        address = urlsplit(link)
        return Client(self.app, address.path, address.fragment)

    def seat(self, name):
        return Client(self.app, self.guests[name].path, self.guests[name].key.token)
