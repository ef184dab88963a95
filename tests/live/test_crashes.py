"""The daemon is killed around each kind of write, and the board shows no sign of it."""

import json
from collections import Counter

import pytest

from tests.live.venue import GAME

GAME_FILE = """
setup = "classic"
roles = "Goon, Cop, 3 Vanilla Townie"
section = {section}
deal = {{ {deal} }}

[rules]
night = "1 minute"
"""
CARDS = ("Goon", "Cop", "Vanilla Townie", "Vanilla Townie", "Vanilla Townie")
WRITES = ("topic", "reply", "edit", "lock", "message", "acknowledgement")


class Saboteur:
    """Of each kind of write: kills once it has landed, then before it does, then lets one by."""

    def __init__(self, venue):
        self.kills = Counter()
        self._venue = venue
        self._seen = Counter()

    def __call__(self, kind, carry):
        turn = self._seen[kind] % 3
        self._seen[kind] += 1
        if kind not in WRITES or turn == 2:
            return carry()
        if turn == 0:
            carry()
        self.kills[kind, "before" if turn else "after"] += 1
        return self._venue.crash()


def test_nothing_is_doubled_or_lost(venue):
    if not venue.tap.in_use:
        pytest.skip("requests to an HTTPS board cannot be intercepted")
    goon, cop, lynched, victim, survivor = players = venue.people[:5]
    deal = ", ".join(
        f'{json.dumps(player)} = "{card}"' for player, card in zip(players, CARDS, strict=True)
    )
    venue.tap.intercept = saboteur = Saboteur(venue)
    venue.host(GAME_FILE.format(section=venue.cast.section, deal=deal))
    venue.confirm_roles(players)
    venue.day(1)
    venue.vote(lynched, [goon, victim, survivor])
    venue.announced("^Night 1$")
    venue.send(goon, f"KILL {victim}")
    venue.send(cop, f"CHECK {goon}")
    assert victim in venue.day(2).text.partition("Alive")[0]
    assert goon in venue.told(cop, "Night 1\n")
    venue.vote(goon, [cop, survivor])
    assert f"{cop}: Town Cop · won" in venue.announced("^Game over").text
    venue.finish()

    print(sum(saboteur.kills.values()), "kills:", dict(saboteur.kills))
    assert {kind for kind, when in saboteur.kills if when == "after"} == set(WRITES)
    assert venue.tap.carried.count("topic") == 1
    assert [post.text.partition("\n")[0] for post in venue.bot_posts()] == [
        *(GAME, "Rules", "Roles are out"),
        *("Day 1", "Final vote count · Day 1", "Day 2", "Final vote count · Day 2"),
    ]
    assert not venue.is_locked(venue.thread)
    assert "The game is over." in venue.opening_post()
    for reader in (*players, venue.moderator):
        texts = venue.inbox(reader)
        assert len(texts) == len(set(texts))
    for player in players:
        assert "".join(venue.inbox(player)).count("Understood: CONFIRM") == 1
