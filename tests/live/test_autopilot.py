"""The people's side of moderating, on a real board."""

import json
import time

GAME_FILE = """
name = "Newbie 2: The Harbour"
setup = "classic"
roles = "5 Vanilla Townie, Cop, Doctor, 2 Goon"
section = {section}
signups = 9

[team_threads]
Mafia = {den}

[rules]
day = "1 hour"
night = "90 seconds"

[counts]
request_gap = "1 second"

[activity]
prod_after = "1 minute"
newcomer_time = "2 hours"
"""

MANUAL_FILE = """
name = "Mini 3: The Lighthouse"
setup = "manual"
thread = {thread}
from_post = {first}
from_day = 2
players = {players}

[rules]
night = "1 minute"
"""


def test_a_game_runs_from_sign_ups_through_a_prod_and_a_replacement(venue):
    players, (waverer, reserve) = venue.people[:9], venue.people[9:11]
    den = venue.crowd.start(venue.moderator, venue.cast.section, "The den", "For the Mafia.")
    venue.host(GAME_FILE.format(section=venue.cast.section, den=den))
    sign_up(venue, players, waverer, reserve)
    cards = venue.confirm_roles(players)
    goons, (cop,), (doctor,), (lurker, lynched, victim, *_) = (
        [player for player in players if cards[player].endswith(role)]
        for role in ("Goon", "Cop", "Doctor", "Townie")
    )
    venue.told(venue.moderator, "stays locked until you confirm its readers")
    venue.send(venue.moderator, "readers Mafia")

    venue.day(1)
    prod(venue, lurker, [player for player in players if player != lurker])
    correct_a_vote(venue, cop, meant=lynched, written=doctor)
    assert venue.is_locked(den)
    venue.vote(lynched, [*goons, doctor, lurker])
    assert f"{lynched} (5)" in venue.announced("^Night 1$").text

    venue.until("the den's unlock", lambda: not venue.is_locked(den))
    venue.crowd.post(goons[1], den, "Who tonight?")
    venue.send(goons[0], f"KILL {victim}\nCHAT Don't kill {cop}; I have sent it.")
    venue.send(cop, f"check {goons[0]}")
    assert "I have sent it." in venue.told(goons[1], "to the Mafia chat")
    assert victim in venue.day(2).text.partition("Alive")[0]
    venue.until("the den's lock", lambda: venue.is_locked(den))
    assert goons[0] in venue.told(cop, "Night 1\n")

    replace(venue, doctor, reserve)
    for goon in goons:
        venue.modbot("mod", venue.status()["id"], "modkill", goon)
    assert (
        f"{reserve} (replacing {doctor}): Town Doctor · won" in venue.announced("^Game over").text
    )
    venue.finish()
    outsiders = [player for player in players if player not in goons]
    assert not any("I have sent it" in text for one in outsiders for text in venue.inbox(one))


def sign_up(venue, players, waverer, reserve):
    venue.say(waverer, "/in")
    venue.each(players[:-2], lambda player: venue.say(player, "/in"))
    venue.say(reserve, "/in as a replacement")
    venue.until("the queue", lambda: f"replace in: {reserve}" in venue.opening_post())
    assert f"1 · {waverer}" in venue.opening_post()
    venue.say(waverer, "Sorry, exams.\n/out")
    venue.each(players[-2:], lambda player: venue.say(player, "[b]/in[/b], gladly"))
    venue.until("the full table", lambda: "Alive (9)" in venue.opening_post())
    assert waverer not in venue.opening_post()


def prod(venue, lurker, talkers):
    time.sleep(30)  # So that the lurker's minute runs out well before theirs.
    venue.each(talkers, lambda player: venue.say(player, "Good morning."))
    venue.until("the prod", lambda: f"{lurker} · prodded ×1" in venue.opening_post())
    assert venue.opening_post().count("prodded") == 1
    venue.told(lurker, "Prod:")


def correct_a_vote(venue, voter, meant, written):
    venue.vote(written, [voter])
    venue.send(venue.moderator, f"Hi,\nvote {voter} for {meant}\nThanks")
    venue.told(venue.moderator, f"vote {voter} for {meant}")
    asked = venue.say(meant, "[b]VOTECOUNT[/b]")
    assert venue.announced("By the moderator's ruling")
    assert f"{meant} (1): {voter}" in venue.announced("^Vote count", after=asked).text


def replace(venue, old, new):
    assert "no order on night 1" in venue.told(old, "Replacement warning")
    venue.told(venue.moderator, f"I propose replacing {old}")
    venue.send(venue.moderator, f"replace {old}")
    venue.told(new, "A seat is free")
    venue.send(new, "Accept!")
    assert "order" not in venue.announced(f"replaces {old}").text
    assert "Town Doctor" in venue.told(new, f"You take over {old}'s seat")
    venue.announced("The newcomer needs time")
    venue.told(old, "You have been replaced")


def test_a_manual_game_is_adopted_in_mid_day(venue):
    ann, bob, cal, dee, eve = players = venue.people[:5]
    venue.thread = venue.crowd.start(venue.moderator, venue.cast.section, "Mini 3", "My rules.")
    venue.vote(ann, [cal, dee])
    first = venue.say(venue.moderator, "[b]Day 2 begins.[/b]")
    venue.each([ann, bob], lambda player: venue.say(player, f"[b]VOTE: {eve}[/b]"))
    for number in range(2):
        venue.each(players, lambda player, n=number: venue.say(player, f"Thought {n}."))
    venue.host(MANUAL_FILE.format(thread=venue.thread, first=first, players=json.dumps(players)))

    tally = venue.announced("^Vote count · Day 2").text
    assert f"{eve} (2)" in tally
    assert f"Not voting (3): {cal}, {dee}, {eve}" in tally
    venue.say(cal, f"[b]VOTE: {eve}[/b]")
    assert f"The votes fall on {eve}" in venue.told(venue.moderator, "Waiting for you: day 2")
    assert venue.is_locked(venue.thread)
    venue.send(venue.moderator, f"kill {eve} as Town Lamplighter\napprove")
    assert "Town Lamplighter" in venue.announced("^Night 2$").text

    venue.send(bob, f"I ring the fog bell at {dee}.")
    assert f"fog bell at {dee}" in venue.told(venue.moderator, "Waiting for you: night 2")
    venue.send(venue.moderator, f"kill {dee} as Mafia Wrecker\napprove")
    assert "Mafia Wrecker" in venue.day(3).text
    venue.send(venue.moderator, f"winners {ann}, {bob}, {cal}, {eve}")
    venue.announced("^Game over")
    venue.finish()
    assert venue.crowd.title(venue.moderator, venue.thread) == "Mini 3"
    assert venue.opening_post() == "My rules."
