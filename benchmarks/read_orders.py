"""Measures how often the message reader takes talk for an order, and how its time grows.

    python benchmarks/read_orders.py GAMES_FOLDER [--show]

Nobody in these public threads is addressing a bot, so every order found in a post is a false one.
Each post is read as a night's PM from a player who holds every ability of the five fixed setups,
with all of their slang. A name with no verb is read too, as if the player had one action.
"""

import json
import lzma
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from modbot.setups import load_setup
from modbot.setups.slang import SLANG, slang_for
from parsers.body import own_text
from parsers.names import Roster, Slot
from parsers.orders import MAX_MESSAGE, Context, Form, ParsedOrder, Unclear, read_message

SETUPS = ("jk9pp", "random-any", "ghostface", "synthergy", "classic")
ROLE_OF_VERB = {"CHECK": "COP", "PROTECT": "DOCTOR", "KILL": "VIGILANTE"}
# No word means this form, so only a name with no verb can give it.
IMPLIED = Form("IMPLIEDACTION", implied=True)
REPEATED = (
    *("kill ", "don't kill Ann, ", "if x, ", 'x "', "so ", "kill Zed? ", "[quote ", "Ann "),
    *("Ann, ", "maybe Ann. ", "no wait ", "or Bob, ", "will ", "!", "a/", "keep Ann\n"),
    "doc Ann. doc Bob. ",
)


def every_form() -> tuple[Form, ...]:
    forms = {}
    for ability in (one for name in SETUPS for one in load_setup(name).all_abilities()):
        role = ROLE_OF_VERB.get(ability.verb)
        forms[ability.verb, ability.keyword] = Form(
            ability.verb,
            ability.pattern,
            ability.keyword,
            plain_verb=ability.verb if ability.keyword else "",
            aliases=ability.aliases,
            slang=(*slang_for(ability), *((role, *SLANG[role]) if role else ())),
            delegable=ability.verb == "KILL",
        )
    return (*forms.values(), IMPLIED)


def talk(folder: Path) -> Iterator[tuple[str, Roster]]:
    for path in sorted(folder.glob("*.json.xz")):
        game = json.loads(lzma.decompress(path.read_bytes()))
        if game["whole"]:
            slots = enumerate(game["days"][0]["players"])
            roster = Roster([Slot(seat, tuple(names)) for seat, names in slots], game["moderators"])
            yield from ((own_text(post["html"]), roster) for post in game["posts"])


def kind_of(order: ParsedOrder) -> str:
    if order.verb == IMPLIED.verb:
        return "orders from a name with no verb"
    if order.verb == "PASS":
        return "passes"
    return f"orders with a verb and {'a' if order.players else 'no'} target"


def false_orders(folder: Path, forms: tuple[Form, ...], show: bool) -> None:
    counts = Counter[str]()
    for text, roster in talk(folder):
        counts["posts"] += 1
        for part in read_message(text, Context(forms, roster)):
            counts["questions"] += isinstance(part, Unclear)
            if isinstance(part, ParsedOrder):
                counts[kind_of(part)] += 1
                if show:
                    print(part.verb, *(roster.slots[s].names[0] for s in part.players), repr(text))
    for kind, count in counts.most_common():
        print(f"{count:7,} {kind}")


def growth(forms: tuple[Form, ...]) -> None:
    context = Context(forms, Roster([Slot(0, ("Ann",)), Slot(1, ("Bob",))]))

    def seconds(unit: str, length: int) -> float:
        start = time.process_time()
        read_message((unit * length)[:length], context)
        return time.process_time() - start

    worst = max(seconds(u, MAX_MESSAGE) / seconds(u, MAX_MESSAGE // 4) for u in REPEATED)
    print(f"a message 4 times as long takes at most {worst:.1f} times as long")


if __name__ == "__main__":
    false_orders(Path(sys.argv[1]), every_form(), "--show" in sys.argv)
    growth(every_form())
