"""Games with private topics, on a board with MafiaScum's extensions, in the account's own style."""

import json
from collections import Counter
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from tests.forums.phpbb.crowd import Refused
from tests.live.test_crashes import DaemonKiller

GAME_FILE = """
name = "Mini 2401"
setup = "classic"
section = {cast.section}
private_section = {cast.private_section}
deal = {{ {deal} }}
replacements = {replacements}
spoilers = true
release_topics = true

[rules]
word = "eliminate"
day = "2 hours"
night = "{night} seconds"
missed_order = "ignore"
"""
PAGE = 25
PRIVATE_WRITES = ("private topic", "readers", "private reply", "private lock", "release")
CHALLENGE = "<html><title>Just a moment...</title></html>"

pytestmark = pytest.mark.usefixtures("private_forum")


def host(game, cards, replacements=(), night=150):
    deal = ", ".join(f"{json.dumps(player)} = {json.dumps(card)}" for player, card in cards.items())
    values = {"deal": deal, "replacements": json.dumps(replacements), "night": night}
    game.host(GAME_FILE.format(cast=game.cast, **values))


def challenge_the_next_reply_form(game):
    challenged = []

    def intercept(kind, forward):
        if kind != "reply form" or challenged:
            return forward()
        challenged.append(kind)
        return httpx.Response(403, html=CHALLENGE, headers={"cf-mitigated": "challenge"})

    game.proxy.intercept = intercept
    return challenged


def take_a_vla(game, player):
    """The bot looks at the profiles every ten minutes, and when it starts."""
    today = datetime.now(UTC).date()
    game.crowd.set_vla(player, today, today + timedelta(days=3))
    assert game.stop() == 0
    game.start()
    game.told(player, "You are V/LA until")


def test_thirteen_play_with_private_topics(game):
    *players, reserve = game.people[:14]
    goon, leaver, townie, victim, *others = players
    cards = dict.fromkeys(players, "Vanilla Townie") | {goon: "Goon", leaver: "Goon"}

    def check_outsiders(*more):
        assert game.private_topics()
        for outsider in (None, townie, *more):
            assert game.readable(outsider) == set()

    host(game, cards, [reserve])
    game.confirm_roles(players)
    [mafia], dead = game.linked_topics(goon), game.titled("Dead")
    assert game.readable(leaver) == {mafia}
    check_outsiders()

    game.day(1)
    game.vote(others[0], [goon, leaver])
    votes = game.vote(goon, others[:6])
    take_a_vla(game, others[0])
    for number in range(5):
        game.each(players, lambda player, n=number: game.say(player, f"Thought {n}."))
    count = game.announced("^Vote Count 1.1", after=max(votes.values(), key=int)).text
    assert f"{goon} (6)" in count
    assert "E-1" in count
    assert f"V/LA: {others[0]} until" in count
    game.send(game.moderator, f"replace {leaver} with {reserve}")
    assert f"Your team: {goon}" in game.told(reserve, f"You take over {leaver}'s seat")
    assert game.linked_topics(reserve) == [mafia]
    check_outsiders(leaver)
    with pytest.raises(Refused):
        game.crowd.post(leaver, mafia, "Still here?")

    game.until("a quiet outbox", lambda: game.status()["outbox"] == 0)
    challenged = challenge_the_next_reply_form(game)
    game.vote(goon, [victim])
    dusk = game.announced("^Night 1$", after=max(votes.values(), key=int))
    assert challenged
    assert f"{goon} (7)" in dusk.text
    assert "Mafia Goon" in dusk.text
    assert game.is_locked(game.thread)

    game.unlocked(mafia)
    game.crowd.post(reserve, mafia, f"We could kill {townie}, but no.\n[b]Kill: {victim}[/b]")
    game.until("the dead goon's move", lambda: game.readable(goon) == {dead})
    game.crowd.post(goon, dead, "Good luck!")
    check_outsiders(leaver)

    assert victim in game.day(2).text.partition("Alive")[0]
    assert game.linked_topics(victim) == [dead]
    game.until("the Mafia topic's lock", lambda: game.crowd.is_locked(reserve, mafia))
    check_outsiders(leaver)

    game.vote(reserve, others[:6])
    game.announced("^Game over$")
    game.finish()
    game.crowd.set_vla(others[0])
    assert {mafia, dead} <= game.readable(None)
    assert len(game.crowd.posts(game.moderator, game.thread)) > 3 * PAGE
    assert "stuck" not in game.log.read_text()


def test_kills_leave_no_private_topic_public_doubled_or_with_the_wrong_readers(game):
    goon, lynched, victim, townie, other = players = game.people[:5]
    public_too_soon = []

    def look_as_a_guest():
        if game.thread and not any(kind == "release" for kind, _ in killer.kills):
            public_too_soon.extend(game.readable(None))

    game.proxy.intercept = killer = DaemonKiller(game, PRIVATE_WRITES, look_as_a_guest)
    host(game, dict.fromkeys(players, "Vanilla Townie") | {goon: "Goon"}, night=90)
    game.confirm_roles(players)
    [mafia], dead = game.linked_topics(goon), game.titled("Dead")
    game.day(1)
    game.vote(lynched, [goon, victim, townie])
    game.announced("^Night 1$")
    game.send(goon, f"KILL {victim}")
    game.day(2)
    game.linked_topics(victim)
    assert {player: game.readable(player) for player in players} == {
        goon: {mafia},
        lynched: {dead},
        victim: {dead},
        townie: set(),
        other: set(),
    }
    game.vote(goon, [townie, other])
    game.announced("^Game over")
    game.finish()

    print(sum(killer.kills.values()), "kills:", dict(killer.kills))
    assert set(killer.kills) == {
        (kind, at) for kind in PRIVATE_WRITES for at in ("before", "after")
    }
    assert public_too_soon == []
    topics = game.private_topics()
    assert len(set(topics.values())) == len(topics) == game.proxy.forwarded.count("private topic")
    for topic in topics:
        texts = Counter(post.text for post in game.crowd.posts(game.cast.bot, topic))
        assert max(texts.values()) == 1
    assert {mafia, dead} <= game.readable(None)
