"""Measures how often the order reader takes talk for an order, and how its time grows.

    python benchmarks/read_orders.py GAMES_FOLDER [--show]

Nobody in these public threads is addressing a bot, so every order found in a post is a false one.
"""

import json
import lzma
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from modbot.orders import forms_of
from modbot.setups import SETUP_IDS, load_setup
from parsers.body import own_text
from parsers.names import Roster, Slot
from parsers.orders import MAX_MESSAGE, Command, Form, read_orders

ROLES = "Cop, Doctor, Jailor, Watcher, Vanilla Townie, Goon"
REPEATED = ("kill ", "don't kill Ann, ", "if x, ", 'x "', "so ", "kill Zed? ", "[quote ")


def every_form() -> list[Form]:
    setups = (load_setup(name, roles=ROLES if name == "classic" else None) for name in SETUP_IDS)
    return list(dict.fromkeys(form for setup in setups for form in forms_of(setup)))


def talk(folder: Path) -> Iterator[tuple[str, Roster]]:
    for path in sorted(folder.glob("*.json.xz")):
        game = json.loads(lzma.decompress(path.read_bytes()))
        if game["whole"]:
            slots = enumerate(game["days"][0]["players"])
            roster = Roster([Slot(seat, tuple(names)) for seat, names in slots], game["moderators"])
            yield from ((own_text(post["html"]), roster) for post in game["posts"])


def false_orders(folder: Path, forms: list[Form], show: bool) -> None:
    counts = Counter[str]()
    for text, roster in talk(folder):
        counts["posts"] += 1
        for order in read_orders(text, forms, roster):
            kind = type(order).__name__
            if isinstance(order, Command):
                kind += " with a target" if order.players else " without a target"
            counts[kind] += 1
            if show:
                print(order, repr(text))
    for kind, count in counts.most_common():
        print(f"{count:7,} {kind}")


def growth(forms: list[Form]) -> None:
    roster = Roster([Slot(0, ("Ann",)), Slot(1, ("Bob",))])

    def seconds(unit: str, length: int) -> float:
        start = time.process_time()
        read_orders((unit * length)[:length], forms, roster)
        return time.process_time() - start

    worst = max(seconds(u, MAX_MESSAGE) / seconds(u, MAX_MESSAGE // 4) for u in REPEATED)
    print(f"a message 4 times as long takes at most {worst:.1f} times as long")


if __name__ == "__main__":
    false_orders(Path(sys.argv[1]), every_form(), "--show" in sys.argv)
    growth(every_form())
