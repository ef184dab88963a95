"""Lists the moderator's commands, and finds them in what a moderator types."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import dropwhile

from rapidfuzz.distance import OSA

from modbot.errors import InputError
from modbot.host.mod_commands import clock, inbox, outbox, players, votes
from parsers.spelling import did_you_mean

MAX_COMMAND = 10_000
_GREETING = re.compile(r"(?:hi|hello|hey|dear|good \w+)(?:\W+(\w+))?\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ModCommand:
    """One of the moderator's commands: how it is typed, what it does, and its function."""

    usage: str
    """Words in capitals are for the moderator to fill in."""
    does: str
    run: Callable[..., str]
    any_time: bool = False
    """Whether the command also works before the deal and after the game's end."""
    personal: bool = False
    """Whether `run` is also given the sender's account, or None for the operator."""

    @property
    def verb(self) -> str:
        return self.usage.split()[0]

    def match(self, text: str) -> re.Match[str] | None:
        pattern = re.escape(self.usage).replace(r"\ ", " ").replace(": ", ": ?")
        pattern = re.sub(r"\b[A-Z]{2,}\b", "(.{1,200}?)", pattern.replace("TEXT", "(.+)"))
        return re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL)


MOD_COMMANDS = (
    ModCommand("status", "say what waits for you", inbox.status, any_time=True, personal=True),
    ModCommand("answer NAME: TEXT", "write to a player, and clear their messages", inbox.answer,
               any_time=True, personal=True),
    ModCommand("clear NUMBER", 'take a message or proposal off the list, or "all"', inbox.clear,
               any_time=True, personal=True),
    ModCommand("pause", "lock the thread and stop the clock", clock.pause, any_time=True),
    ModCommand("resume", "go on, giving back the time", clock.resume, any_time=True),
    ModCommand("extend DURATION", "move the deadline", clock.extend),
    ModCommand("end", "bring the deadline forward to now", clock.end),
    ModCommand("approve", "post the draft, or dismiss the doubts that block it", clock.approve),
    ModCommand("undo", "take back the last end of a phase or stage, and pause", clock.undo),
    ModCommand("settle POST as NAME", "count a post as that vote, from its own time", votes.settle),
    ModCommand("void POST", "strike out a post's vote", votes.void),
    ModCommand("vote NAME for NAME", 'set a vote; "no lynch" is a name too', votes.vote),
    ModCommand("unvote NAME", "clear a vote", votes.unvote),
    ModCommand("nickname NAME as NICKNAME", "teach a nickname", votes.nickname),
    ModCommand("order NAME: TEXT", "enter an order for a player", players.order),
    ModCommand("replace NAME with ACCOUNT", 'seat an account, or "synth"', players.replace_with),
    ModCommand("replace NAME", "offer a seat to the queue", players.replace),
    ModCommand("queue ACCOUNT", "queue a replacement", players.queue, any_time=True),
    ModCommand("fill", "give synths open seats", players.fill, any_time=True),
    ModCommand("warn NAME: TEXT", "send a private warning", players.warn),
    ModCommand("pardon NAME", "clear prods and warnings, and stop a replacement", players.pardon),
    ModCommand("modkill NAME", "remove a player, with their flip", players.modkill),
    ModCommand("kill NAME as FLIP", "enter a death in a manual game", players.kill),
    ModCommand("spare NAME", "take back a death not yet posted", players.spare),
    ModCommand("winners TEXT", 'end the game: names with commas, or "nobody"', players.winners),
    ModCommand("readers TEAM", "confirm who can read a team's thread", outbox.readers),
    ModCommand("announce TEXT", "post in the thread", outbox.announce, any_time=True),
    ModCommand("retry NUMBER", 'resend a stuck item, or "all"', outbox.retry, any_time=True),
    ModCommand("drop NUMBER", "give up on a stuck item", outbox.drop, any_time=True),
)  # fmt: skip


def parse(text: str) -> tuple[ModCommand, list[str]]:
    """Return the command that a text gives and its arguments, or raise `InputError`."""
    if len(text) > MAX_COMMAND:
        raise InputError(f"A command holds at most {MAX_COMMAND:,} characters.")
    text = re.sub(r"[ \t\xa0]+", " ", text).strip()
    if any(line.strip() and _starts_a_command(line, typos=0) for line in text.splitlines()[1:]):
        raise InputError(
            "A later line looks like another command. Put it before your text, or reword it."
        )
    for command in MOD_COMMANDS:
        if found := command.match(text if "TEXT" in command.usage else text.rstrip("!.")):
            return command, [part.strip() for part in found.groups()]
    verb = did_you_mean((text.split() or [""])[0], [c.verb for c in MOD_COMMANDS])
    usages = " or ".join(f"`{command.usage}`" for command in MOD_COMMANDS if command.verb == verb)
    fix = f"The nearest is {usages}." if usages else "`help` lists them."
    raise InputError(f"That is not a command. {fix}")


def commands_in(pm: str) -> list[str]:
    """Return a PM's commands, one a line, without a greeting or a signature.

    `announce` and `answer` take the lines that follow them, up to the next such command.
    """
    text = re.sub(r"^mod\s+", "", pm.strip(), flags=re.IGNORECASE)
    head, *tail = re.split(r"(?im)^(?=announce\s|answer\s[^\n:]+:)", text)
    lines = [line.strip() for line in (*head.splitlines(), *tail) if line.strip()]
    while lines and not _starts_a_command(lines[-1], typos=1):
        lines.pop()
    return list(dropwhile(_only_greets, lines))


def _only_greets(line: str) -> bool:
    found = _GREETING.fullmatch(line)
    return found is not None and not (found[1] and _starts_a_command(found[1], typos=0))


def _starts_a_command(line: str, *, typos: int) -> bool:
    word = line.split()[0].casefold().rstrip("!.:")
    return any(OSA.distance(word, command.verb) <= typos for command in MOD_COMMANDS)
