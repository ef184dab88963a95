"""Two games that differ only in their secrets must show the same bytes to those not in on them."""

import re

import pytest

from modbot.store import Store
from modbot.web.cache import ViewCache
from modbot.web.export import export
from tests.host.harness import CAST, game_settings
from tests.web.site import GAME, KEY, MOD_PAGE, OWN_PAGE, PAGES_URL, Client, link_of, words

RECAST = CAST | {"Ann": "Goon", "Bob": "Jailor", "Cal": "Vigilante", "Fay": "Cop"}
PUBLIC = ("/", GAME, f"{GAME}days/1", f"{GAME}count", f"{GAME}count?post=9", "/mod/", MOD_PAGE)
PUBLIC += (OWN_PAGE, f"{GAME}players/2")


def seen_by_all(game, folder):
    client = Client(game.site.app).client
    paths = (*PUBLIC, *(guest.path for guest in game.site.guests.values()))
    answers = {path: client.get(path) for path in paths}
    pages = {p: (a.status, sorted(a.headers), a.text) for p, a in answers.items()}
    files = export(game.data, folder, game.clock)
    return pages | {path.relative_to(folder): path.read_text() for path in files}


def seen_by(game, name):
    """The opening post's hash of the seed, and the private link, are meant to differ."""
    return re.sub(
        r"[0-9a-f]{32,}", "", game.site.seat(name).client.get(game.site.guests[name].path).text
    )


def own_page(game, name):
    """Each link has its own CSRF token."""
    return re.sub(r"[0-9a-f]{32}", "", str(game.site.own(link_of(game, name)).page()))


def test_every_route_is_covered_here(day):
    routes = day.site.app.url_map.bind("localhost")
    covered = {routes.match(path.split("?")[0])[0] for path in (*PUBLIC, "/seat/1/")}
    assert covered | {"static", "mod.sign_out"} == set(day.site.app.view_functions)


def test_secrets_change_nothing_for_the_public_or_for_another_player(hosted, tmp_path):
    quiet, busy = (
        hosted(pages_url=PAGES_URL),
        hosted(pages_url=PAGES_URL, deal=RECAST, seed="1" * 64),
    )

    def same():
        quiet.clock.sleep((busy.clock.now() - quiet.clock.now()).total_seconds())
        assert seen_by_all(quiet, tmp_path / "quiet") == seen_by_all(busy, tmp_path / "busy")
        assert seen_by(quiet, "Gus") == seen_by(busy, "Gus")
        assert seen_by(quiet, "Ann") != seen_by(busy, "Ann")
        assert own_page(quiet, "Gus") == own_page(busy, "Gus")
        assert own_page(quiet, "Ann") != own_page(busy, "Ann")

    same()
    for game in (quiet, busy):
        game.lynch("Ivy")
    for name, text in [("Ann", "KILL Eve"), ("Bob", "JAIL Eve"), ("Fay", "CHECK Dee")]:
        assert "Understood" in busy.send(name, text)
    busy.send("Dee", "CHAT Gus is next")
    busy.mod("warn Hal: for a private reason\nwarn Eve: likewise\npardon Eve\nrevoke Fay")
    same()
    # The Vigilante and the Cop of the other game have sent nothing, and are warned for it.
    for game in (quiet, busy):
        game.deadline()
        assert game.phase == "day 2"
    assert any(occupant.warnings for occupant in quiet.state.seats)
    same()


def test_no_page_shows_that_a_private_topic_has_a_post(hosted, tmp_path):
    game = hosted(private_section="90")
    public = {post.id for post in game.board.posts(game.thread)}
    private = {one.post for one in game.state.topics.posts.values()} - public
    assert private
    for post in private:
        assert game.site.public.client.get(f"{GAME}count?post={post}").status_code == 404
    export(game.data, tmp_path, game.clock)
    listed = re.findall(r'data-post="(\w+)"', (tmp_path / "games/mini-1/count.html").read_text())
    assert set(listed) == public


def test_a_draft_is_not_public(hosted):
    game = hosted(trust="approve")
    game.lynch("Bob")
    assert "Goon" in words(game.site.moderator.page().select_one("#draft"))
    for page in (game.site.public.page(), game.site.public.page(f"{GAME}days/1")):
        assert "Goon" not in str(page)
    assert "Goon" not in str(game.site.seat("Gus").page().select("#players, #moves, #role"))


def test_a_secret_event_causes_no_replay_and_a_public_one_does(night):
    cache = ViewCache()

    def views():
        return cache.public(night.store, "mini-1"), cache.of_seat(night.store, "mini-1", 6)

    before = views()
    night.send("Bob", "KILL Eve")
    assert all(old is new for old, new in zip(before, views(), strict=True))
    night.deadline()
    assert not any(old is new for old, new in zip(before, views(), strict=True))


def test_a_restored_backup_is_not_shown_from_memory(day):
    cache, backup = ViewCache(), Store.scratch(day.data)
    day.vote("Bob", "Ann")
    assert cache.public(day.store, "mini-1").count.wagons
    assert not cache.public(backup, "mini-1").count.wagons
    backup.close()


def test_the_public_view_is_not_even_given_the_deal(day):
    state = ViewCache().public(day.store, "mini-1").state
    assert (state.settings.deal, state.engine.dealt, state.creation) == ({}, {}, None)


@pytest.mark.parametrize("path", ["/seat/2/", "/mod/", MOD_PAGE, f"{MOD_PAGE}?show=roles"])
def test_one_players_link_opens_no_other_page(day, path):
    ann, own = day.site.seat("Ann"), day.site.guests["Ann"].key
    assert ann.client.post(path, data={"token": own.token}).status_code == 403
    for key in (KEY, day.site.guests["Bob"].key):
        ann.client.set_cookie(key.cookie, own.derive("cookie"))
    refused = ann.client.get(path)
    assert refused.status_code == 403
    assert "Goon" not in refused.text


def test_a_players_link_opens_only_their_own_page_in_their_own_game(hosted):
    second = game_settings(id="mini-2", pages_url=PAGES_URL, account="OtherBot")
    game = hosted(game_settings(pages_url=PAGES_URL), second, begin=False)
    game.poll(4)
    links = re.findall(r"https://mafia[^]]+", str(game.board.received("Gus")))
    [link] = [link for link in links if "mini-1" in link]
    gus, token = game.site.own(link), link.partition("#")[2]
    cookie = gus.client.get_cookie("modbot-player", path=OWN_PAGE).value
    gus.client.set_cookie("modbot-player", cookie)
    gus.client.set_cookie(KEY.cookie, cookie)
    assert "Goon" not in str(gus.page(f"{OWN_PAGE}?seat=1"))
    for path in ("/games/mini-2/me/", "/mod/", MOD_PAGE, "/seat/2/"):
        assert gus.client.get(path).status_code == 403
        assert gus.client.post(path, data={"token": token}).status_code == 403
    assert gus.client.post(OWN_PAGE, data={"token": KEY.token}).status_code == 403


def test_a_replaced_player_learns_nothing_more(hosted):
    game = hosted(replacements=("Ned",))
    cal = game.site.seat("Cal")
    game.mod("replace Cal with Ned")
    game.lynch("Ivy")
    game.send("Ned", "CHECK Bob")
    game.deadline()
    assert "Bob is" in words(game.site.seat("Ned").page().select_one("#role"))
    assert "Bob is" not in words(cal.page())
    assert not cal.page().select("#moves form")


def test_the_moderator_is_sent_no_role_until_asking(night):
    night.send("Bob", "KILL Eve")
    moderator = night.site.moderator
    assert not re.search("Doctor|Cop|Goon|KILL Eve|Still owing", str(moderator.page()))
    owing = moderator.page(f"{MOD_PAGE}?show=owing")
    assert words(owing.select_one("#owing")) == "Still owing an order: Ann, Cal"
    assert not re.search("Doctor|Cop|Goon|KILL Eve", str(owing))
    assert "Bob Mafia Goon KILL Eve" in words(moderator.page(f"{MOD_PAGE}?show=roles"))
