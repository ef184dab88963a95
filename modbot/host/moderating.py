"""The moderator's orders, alike by private message, from `modbot mod` and from the web."""

import re
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from itertools import dropwhile

from rapidfuzz.distance import OSA

from modbot.engine import Refused
from modbot.errors import InputError
from modbot.files import nearest
from modbot.forums.protocol import Member
from modbot.host import events as ev
from modbot.host.faults import log_fault
from modbot.host.outgoing import Rank
from modbot.host.rulings import clock, players, upkeep, votes
from modbot.host.table import Table
from parsers.errors import ParseError

LONGEST_ORDER = 10_000
MOST_ORDERS = 30
NOT_TWICE = ("end", "undo")
ECHO = timedelta(minutes=5)
_GREETING = re.compile(r"(?:hi|hello|hey|dear|good \w+)(?:\W+(\w+))?\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Ruling:
    usage: str
    """Words in capitals are the moderator's to fill in."""
    does: str
    apply: Callable[..., str]
    needs_play: bool = True

    @property
    def verb(self) -> str:
        return self.usage.split()[0]

    def match(self, text: str) -> re.Match[str] | None:
        pattern = re.escape(self.usage).replace(r"\ ", " ").replace(": ", ": ?")
        pattern = re.sub(r"\b[A-Z]{2,}\b", "(.{1,200}?)", pattern.replace("TEXT", "(.+)"))
        return re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL)


RULINGS = (
    Ruling("status", "say what waits for you", upkeep.status, needs_play=False),
    Ruling("pause", "lock the thread and stop the clock", clock.pause, needs_play=False),
    Ruling("resume", "go on, giving back the time", clock.resume, needs_play=False),
    Ruling("extend DURATION", "move the deadline", clock.extend),
    Ruling("end", "bring the deadline forward to now", clock.end),
    Ruling("approve", "publish the draft, or dismiss the doubts that hold the day", clock.approve),
    Ruling("undo", "take back the last end of a phase or stage, and pause", clock.undo),
    Ruling("settle POST as NAME", "count a post as that vote, from its own time", votes.settle),
    Ruling("void POST", "strike out a post's vote", votes.void),
    Ruling("vote NAME for NAME", 'set a vote; "no lynch" is a name too', votes.vote),
    Ruling("unvote NAME", "clear a vote", votes.unvote),
    Ruling("nickname NAME as NICKNAME", "teach a nickname", votes.nickname),
    Ruling("order NAME: TEXT", "enter an order for a player", players.order),
    Ruling("replace NAME with ACCOUNT", 'hand a seat over, or to "synth"', players.replace_with),
    Ruling("replace NAME", "offer a seat to the queue", players.replace),
    Ruling("queue ACCOUNT", "add to the queue of replacements", players.queue, needs_play=False),
    Ruling("fill", "seat synths where sign-ups fall short", players.fill, needs_play=False),
    Ruling("warn NAME: TEXT", "send a private warning", players.warn),
    Ruling("pardon NAME", "clear prods and warnings, and call off a replacement", players.pardon),
    Ruling("modkill NAME", "remove a player, with their flip", players.modkill),
    Ruling("kill NAME as FLIP", "enter a death in a manual game", players.kill),
    Ruling("spare NAME", "take back a death that is entered and not yet posted", players.spare),
    Ruling("winners TEXT", 'end the game: names with commas, or "nobody"', players.winners),
    Ruling("readers TEAM", "confirm who can read a team's thread", upkeep.readers),
    Ruling("announce TEXT", "post in the thread", upkeep.announce, needs_play=False),
    Ruling("retry NUMBER", 'send a stuck item again, or "all"', upkeep.retry, needs_play=False),
    Ruling("drop NUMBER", "give up on a stuck item", upkeep.drop, needs_play=False),
)  # fmt: skip


def parse(text: str) -> tuple[Ruling, list[str]]:
    if len(text) > LONGEST_ORDER:
        raise InputError(f"An order holds at most {LONGEST_ORDER:,} characters.")
    text = re.sub(r"[ \t\xa0]+", " ", text).strip()
    if any(line.strip() and _opens_an_order(line, slips=0) for line in text.splitlines()[1:]):
        raise InputError(
            "A later line looks like another order. Put `announce` last, or reword it."
        )
    for ruling in RULINGS:
        if found := ruling.match(text if "TEXT" in ruling.usage else text.rstrip("!.")):
            return ruling, [part.strip() for part in found.groups()]
    verb = nearest((text.split() or [""])[0].casefold(), [ruling.verb for ruling in RULINGS])
    usages = " or ".join(f"`{ruling.usage}`" for ruling in RULINGS if ruling.verb == verb)
    mend = f"The nearest is {usages}." if usages else "`help` lists them."
    raise InputError(f"That is not an order. {mend}")


def obey(table: Table, by: str, text: str) -> tuple[str, bool]:
    """The reply, and whether the order was carried out. A refused one changes nothing."""
    try:
        with table.transaction():
            ruling, arguments = parse(text)
            if ruling.needs_play and not table.playing:
                raise InputError("That needs a game that is under way.")
            _refuse_an_echo(table, ruling.verb, by)
            table.note(ev.Instructed(by, text.strip()))
            return ruling.apply(table, *arguments), True
    except (InputError, ParseError) as error:
        return str(error), False
    except Refused as refusal:
        return f"The rules refuse that: {refusal}.", False
    except sqlite3.Error:
        raise
    except Exception as error:
        log_fault(f"{table.id}: a moderator's order", error)
        return "A fault in modbot stopped that order, and nothing changed.", False


def take_queued(table: Table, *, extensions_only: bool = False) -> None:
    for number, text in table.store.orders.waiting(table.id):
        if extensions_only and not text.casefold().startswith("extend "):
            return
        reply, obeyed = obey(table, "the operator", text)
        table.store.orders.answer(number, reply, obeyed=obeyed)


def take_letter(table: Table, sender: Member, text: str, *, reply: bool) -> None:
    """An order a line, until one fails: an `approve` must not follow a failed correction."""
    orders = _orders_in(re.sub(r"^mod\s+", "", text.strip(), flags=re.IGNORECASE))
    replies, obeyed = [], True
    for number, order in enumerate(orders):
        if not obeyed:
            answer = "An order before it failed."
        elif number == MOST_ORDERS:
            answer, obeyed = f"A message holds at most {MOST_ORDERS} orders.", False
        else:
            answer, obeyed = obey(table, sender.name, order)
        replies.append((order.splitlines()[0][:80], answer, obeyed))
    if reply:
        shown = replies[: MOST_ORDERS + 1]
        table.write(
            sender, table.say("moderator/replies", replies=shown, rulings=RULINGS), Rank.MODERATOR
        )


def _orders_in(text: str) -> list[str]:
    """The lines between a greeting and a signature. An announcement takes all that follow it."""
    head, *tail = re.split(r"(?im)^(?=announce\s)", text, maxsplit=1)
    lines = [line.strip() for line in (*head.splitlines(), *tail) if line.strip()]
    while lines and not _opens_an_order(lines[-1], slips=1):
        lines.pop()
    return list(dropwhile(_only_greets, lines))


def _only_greets(line: str) -> bool:
    found = _GREETING.fullmatch(line)
    return found is not None and not (found[1] and _opens_an_order(found[1], slips=0))


def _opens_an_order(line: str, *, slips: int) -> bool:
    word = line.split()[0].casefold().rstrip("!.:")
    return any(OSA.distance(word, ruling.verb) <= slips for ruling in RULINGS)


def _refuse_an_echo(table: Table, verb: str, by: str) -> None:
    """Two moderators who both end the day would end the night too."""
    last = table.record.instructed.get(verb)
    if verb in NOT_TWICE and last and last[0] != by and table.now - last[1] < ECHO:
        raise InputError(f"{last[0]} has just ordered that. To do it again, wait five minutes.")
