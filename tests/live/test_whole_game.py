"""Thirteen people play JK9++ on a real board, with whatever deal the bot draws."""

import json
import re
import warnings
from itertools import count

import pytest

GAME_FILE = """
name = "Mini 1: Fog on the Moor"
setup = "jk9pp"
section = {section}
players = {players}

[rules]
day = "1 hour"
night = "75 seconds"
missed_order = "ignore"

[counts]
request_gap = "1 second"
"""


def test_a_game_runs_from_role_messages_to_the_winners_post(venue):
    players = venue.people[:13]
    venue.host(GAME_FILE.format(section=venue.cast.section, players=json.dumps(players)))
    cards = venue.confirm_roles(players)
    town = [player for player in players if cards[player].startswith("Town")]
    mafia = [player for player in players if cards[player].startswith("Mafia")]
    scum = mafia + [player for player in players if player not in town + mafia]
    spared, victim = [player for player in town if "Vanilla" in cards[player]][:2]

    assert "With 13 alive, a majority is 7." in venue.day(1).text
    misbehave(venue, town, scum)
    lose_the_login(venue)
    living = [player for player in players if player != scum[0]]
    venue.vote(scum[0], living[:7])
    dusk = venue.announced("^Night 1$")
    assert f"{scum[0]} (7)" in dusk.text
    assert cards[scum[0]] in dusk.text
    assert venue.is_locked(venue.thread)

    venue.send(mafia[1], f"Hello!\n\n[b]kill {spared}[/b]\n\nThanks")
    assert venue.stop() == 0
    venue.send(mafia[1], f"Sorry, make that:\nKILL {victim}\n[quote]kill {spared}[/quote]")
    venue.start()
    dawn = venue.day(2)
    assert re.search(f"{re.escape(victim)}.*{cards[victim]}", dawn.text)
    living.remove(victim)
    assert f"Alive (11): {', '.join(living)}" in dawn.text
    venue.told(mafia[1], f"Standing tonight: KILL {victim}")

    for number, target in zip(count(2), scum[1:]):
        venue.day(number)
        living.remove(target)
        venue.vote(target, living[: (len(living) + 1) // 2 + 1])
    check_the_last_post(venue, cards, town)
    venue.finish()
    assert not venue.is_locked(venue.thread)
    assert "The game is over." in venue.opening_post()


def misbehave(venue, town, scum):
    """Three wagons, a vote changed by an edit that the board does not show, and an image."""
    editor, artist, quoter, *others = town
    venue.vote(scum[0], others[:3])
    venue.vote(others[0], scum[:2])
    venue.say(artist, f"[img]{venue.cast.url}/images/spacer.gif[/img]\n[b]LYNCH {scum[0]}[/b]")
    venue.say(quoter, f"[quote][b]LYNCH {others[0]}[/b][/quote] Why? :roll:")
    vote = venue.say(editor, f"[b]LYNCH {scum[1]}[/b]")
    venue.told(artist, "holds an image or video")
    # Still the topic's last post, so the board adds no notice.
    venue.crowd.edit(editor, venue.thread, vote, f"[b]LYNCH {scum[0]}[/b]")
    venue.told(editor, "changed after it was made")
    evidence = venue.told(venue.moderator, f"{editor}'s post changed")
    assert re.search(r"First seen as:\s*LYNCH (.+?)\s*Now:", evidence)[1] == scum[1]

    asked = venue.say(quoter, "[b]VOTECOUNT[/b]")
    tally = venue.announced("^Vote count", after=asked)
    assert f"{scum[0]} (4)" in tally.text
    assert f"{others[0]} (2)" in tally.text
    assert f"{scum[1]} (1): {editor}" in tally.text
    assert f"{artist}'s post holds an image" in tally.text
    assert f"{editor}'s post changed" in tally.text
    assert f"{quoter}'s post" not in tally.text
    assert any(link.endswith(f"#p{vote}") for link in tally.links)


def lose_the_login(venue):
    if not venue.tap.in_use:
        warnings.warn("the bot's login cannot be ended on an HTTPS board", stacklevel=1)
        return
    logins = venue.tap.carried.count("login")
    venue.tap.end_session()
    venue.until("a new login", lambda: venue.tap.carried.count("login") == logins + 1)


def check_the_last_post(venue, cards, town):
    last = venue.announced("^Game over$").text
    for player, card in cards.items():
        assert f"• {player}: {card}{' · won' if player in town else ''}\n" in last
    command = re.search(r'modbot verify --seed (\S+) --terms "(.+)"', last) or pytest.fail(last)
    hash_line, *seats = venue.modbot(
        "verify", "--seed", command[1], "--terms", command[2]
    ).splitlines()
    assert hash_line.removeprefix("hash: ") in venue.opening_post()
    assert [seat.partition(": ")[2] for seat in seats] == list(cards.values())
