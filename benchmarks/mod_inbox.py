"""Counts the messages that a moderator gets when real games are replayed through a hosted game.

    python -m benchmarks.mod_inbox FOLDER [--no-digest] [--default-rules] [--games N]

FOLDER holds a game in each .json.xz file, and the whole ones are replayed. It exits with 1 if the
moderator gets more than three messages a game day, or if a regular day's hammer is not called.
"""

import argparse
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.accuracy import load_game
from modbot.clock import FastClock
from modbot.forums.practice import Board
from modbot.gamefile.settings import Activity, Rules
from modbot.host.moves.unclear_votes import pivotal_doubts
from tests.host.harness import Harness, game_settings

MAX_MESSAGES_A_DAY = 3
POLL = timedelta(hours=2)
# The commonest times in these games' own rules posts.
USUAL_PRODS = Activity(prod_after=timedelta(hours=48), answer_within=timedelta(hours=48))
NO_DEADLINE = timedelta(days=50)


def time_of(post: Any) -> datetime:
    return datetime.strptime(post["time"] + " +0000", "%a %b %d, %Y %I:%M %p %z").astimezone(UTC)


def slots_of(game: Any) -> list[list[str]]:
    """Return each slot's accounts over the whole game, in the order of their first posts."""
    slots: list[set[str]] = []
    for slot in (set(slot) for day in game["days"] for slot in day["players"]):
        known = next((known for known in slots if known & slot), None)
        known.update(slot) if known else slots.append(slot)
    first = {post["author"]: post["number"] for post in reversed(game["posts"])}
    return [sorted(slot, key=lambda name: (first.get(name, sys.maxsize), name)) for slot in slots]


class Replay:
    """Posts a real game's thread on the practice board, at its real times.

    It also does what the real moderator did: replacements, night deaths and deadlines. It gives
    those commands as `modbot mod` does, so that their replies are not counted as messages.
    """

    def __init__(self, game: Any, *, digest: bool, defaults: bool) -> None:
        self.game, self.slots = game, slots_of(game)
        self.seat_of = {name: seat for seat, slot in enumerate(self.slots) for name in slot}
        goon = self.seat_of[game["days"][-1]["players"][0][0]]
        settings = game_settings(
            deal={
                slot[0]: "Goon" if seat == goon else "Vanilla Townie"
                for seat, slot in enumerate(self.slots)
            },
            nicknames={slot[0]: tuple(slot[1:]) for slot in self.slots},
            digest=digest,
            poll=POLL,
            sweep=NO_DEADLINE,
            activity=Activity() if defaults else USUAL_PRODS,
            rules=Rules(
                day=NO_DEADLINE,
                night=NO_DEADLINE,
                missed_order="ignore",
                allow_media=not defaults,
            ),
        )
        self.host = Harness(settings, board=Board(None, FastClock(time_of(game["posts"][0]))))
        self.polled = self.host.clock.now()
        self.holds = 0

    def play_day(self, day: Any) -> bool:
        """Replay a day and the night before it, and return whether the bot called its hammer."""
        host = self.host
        posts = [
            p for p in self.game["posts"] if day["first_post"] <= p["number"] <= day["last_post"]
        ]
        self._wait_until(time_of(posts[0]))
        alive = {self.seat_of[slot[0]] for slot in day["players"]}
        for player in host.state.living:
            if player.seat not in alive:
                self.command(f"modkill {player.name}")
        if host.state.public.phase.kind == "night":
            self.command("end")
        phase, victim = host.phase, self.seat_of.get(day["eliminated"])
        for post in posts:
            self._wait_until(time_of(post), victim)
            if host.phase == phase and post["author"] not in self.game["moderators"]:
                self._post(post, victim)
        self._poll(victim)
        called = host.phase != phase and victim not in host.state.public.living
        if host.phase == phase:
            self.command("end")
            self._poll(None)
        return called

    def _post(self, post: Any, victim: int | None) -> None:
        host, author = self.host, post["author"]
        member = host.board.register(author)
        if (seat := self.seat_of.get(author)) is not None:
            if member.id not in host.state.seating.ever_seated:
                self._poll(victim)
                self.command(f"replace {host.state.seats[seat].name} with {author}")
            author = host.state.seats[seat].name
        if not host.locked:
            number = host.board.post(author, host.thread, "-")
            with host.board.transaction() as db:
                db.execute("UPDATE posts SET html = ? WHERE id = ?", (post["html"], number))

    def _wait_until(self, moment: datetime, victim: int | None = None) -> None:
        clock = self.host.clock
        while moment - self.polled > POLL:
            # The polls are far apart to save time, but none may make a digest late.
            digest = self.polled.replace(hour=18, minute=0, second=0, microsecond=0)
            digest += timedelta(days=digest <= self.polled)
            due = min(moment, self.polled + 4 * POLL, digest)
            clock.sleep(max(0, (due - clock.now()).total_seconds()))
            self._poll(victim)
        clock.sleep(max(1, (moment - clock.now()).total_seconds()))

    def _poll(self, victim: int | None) -> None:
        """Poll, and settle any unclear vote that holds the day as the real day turned out."""
        host = self.host
        host.poll(1)
        while host.state.stage.halt == "doubt":
            self.holds += 1
            doubts = pivotal_doubts(host.state, (), ending=False)
            fits = [doubt for doubt in doubts if victim in (doubt.doubt or ())]
            name = host.state.seats[victim or 0].name
            self.command(f"settle {fits[0].post} as {name}" if fits else "approve")
        self.polled = host.clock.now()

    def command(self, text: str) -> None:
        self.host.store.mod_commands.add("mini-1", text)
        self.host.poll(3)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--no-digest", action="store_true", help="send everything at once")
    parser.add_argument("--default-rules", action="store_true", help="flag images, prod after 36 h")
    parser.add_argument("--games", type=int, help="stop after this many")
    options = parser.parse_args()
    games = (load_game(path) for path in sorted(options.folder.glob("*.json.xz")))
    total = Counter[str]()
    for game in islice((game for game in games if game["whole"]), options.games):
        replay = Replay(game, digest=not options.no_digest, defaults=options.default_rules)
        host = replay.host.begin()
        began = host.clock.now()
        called = [replay.play_day(day) or bool(day.get("irregular")) for day in game["days"]]
        if not host.state.over:
            replay.command("winners nobody")
        messages = host.inbox("Mod")
        figures = {
            "game days": len(called),
            "calendar days": (host.clock.now() - began).days,
            "messages": len(messages),
            "digests": sum("Digest" in message[:100] for message in messages),
            "holds": replay.holds,
            "missed hammers": called.count(False),
        }
        print(game["game"], figures)
        total.update(figures)
        host.close()
    rate = total["messages"] / total["game days"]
    print(f"{dict(total)}\n{rate:.2f} messages a game day")
    return int(rate > MAX_MESSAGES_A_DAY or total["missed hammers"] > 0)


if __name__ == "__main__":
    sys.exit(main())
