"""Lists the moderator's commands, and finds them in what a moderator types."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from rapidfuzz.distance import OSA

from modbot.engine.tally import NO_LYNCH
from modbot.errors import InputError
from modbot.host.mod_commands import by_hand, clock, inbox, outbox, players, undo, votes
from modbot.host.mod_commands.names import listed_name, word_for_nobody
from modbot.host.mod_commands.usage import blanks, fill, splits
from parsers.spelling import did_you_mean

MAX_COMMAND = 10_000
_SIGN_OFF = re.compile(r"(?:\w+ )?(?:thanks?|cheers|regards)(?:\W+\w+)?\W*", re.IGNORECASE)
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


MOD_COMMANDS = (
    ModCommand("status", "say what waits for you", inbox.status, any_time=True, personal=True),
    ModCommand("answer NAME: TEXT", "write to a player, and clear their messages", inbox.answer,
               any_time=True, personal=True),
    ModCommand("clear NUMBER", 'take a message or proposal off the list, or "all"', inbox.clear,
               any_time=True, personal=True),
    ModCommand("pause", "lock the thread and stop the clock", clock.pause, any_time=True),
    ModCommand("resume", "go on, giving back the time", clock.resume, any_time=True),
    ModCommand("resume anyway", "after a restore, void what the backup does not repeat",
               clock.resume_anyway, any_time=True),
    ModCommand("extend DURATION", "move the deadline", clock.extend),
    ModCommand("end", "bring the deadline forward to now", clock.end),
    ModCommand("approve", "post the draft, or dismiss the unclear votes", clock.approve),
    ModCommand("undo", "take back the last end of a phase or stage, and pause", undo.undo),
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
    ModCommand("revoke NAME", "replace the link to a player's own page", players.revoke,
               any_time=True),
    ModCommand("modkill NAME", "remove a player, with their flip", players.modkill),
    ModCommand("kill NAME as FLIP because TEXT", "enter a death, its flip and its cause",
               by_hand.kill),
    ModCommand("kill NAME as FLIP", "enter a death in a manual game", by_hand.kill),
    ModCommand("kill NAME because TEXT", "enter a death and its cause", by_hand.kill_because),
    ModCommand("kill NAME", "enter a death, flipping the role that the bot dealt", by_hand.kill),
    ModCommand("spare NAME", "keep a player from a death not yet posted", by_hand.spare),
    ModCommand("block NAME", "make a player's standard actions fail tonight", by_hand.block),
    ModCommand("result NAME: TEXT", "send a result: at dawn, or by day at once", by_hand.result),
    ModCommand("retract NAME", "take back all that you entered for a player tonight",
               by_hand.retract),
    ModCommand("weight NAME: NUMBER", "set how many votes a player holds, in public", votes.weight),
    ModCommand("threshold NUMBER", 'set the votes for a hammer today, or "majority"',
               votes.threshold),
    ModCommand("winners TEXT", 'end the game: names with commas, or "nobody"', players.winners),
    ModCommand("readers TEAM", "confirm who can read a team's thread", outbox.readers),
    ModCommand("announce TEXT", "post in the thread", outbox.announce, any_time=True),
    ModCommand("retry NUMBER", 'resend a stuck item, or "all"', outbox.retry, any_time=True),
    ModCommand("drop NUMBER", "give up on a stuck item", outbox.drop, any_time=True),
)  # fmt: skip


Reading = tuple[ModCommand, list[str]]
"""A command, and its arguments."""


def parse(text: str, names: Sequence[str] = ()) -> Reading:
    """Return the command that a text gives and its arguments, or raise `InputError`.

    Where the text can be split in several ways, the way that finds the most of `names` is taken.
    """
    if len(text) > MAX_COMMAND:
        raise InputError(f"A command holds at most {MAX_COMMAND:,} characters.")
    text = re.sub(r"[ \t\xa0]+", " ", text).strip()
    for line in text.splitlines()[1:]:
        if _looks_like_a_command(line.strip(), names):
            raise InputError(
                f'"{line.strip()}" looks like another command. Put it first, or reword it.'
            )
    if readings := list(_readings(text, names)):
        return _best(readings, names)
    verb = did_you_mean((text.split() or [""])[0], [c.verb for c in MOD_COMMANDS])
    usages = " or ".join(f"`{command.usage}`" for command in MOD_COMMANDS if command.verb == verb)
    fix = f"The nearest is {usages}." if usages else "`help` lists them."
    raise InputError(f"That is not a command. {fix}")


def fill_in(usage: str, values: Sequence[int | str], names: Sequence[str]) -> str:
    """Return the command that a form gives, or raise `InputError`. Each NAME's value is a seat."""
    seats = {**dict(enumerate(names)), NO_LYNCH: word_for_nobody(names)}
    plain, quoted = [], []
    for blank, value in zip(blanks(usage), values, strict=True):
        if blank != "NAME":
            plain.append(str(value).strip())
        elif isinstance(value, int) and value in seats:
            plain.append(seats[value])
        else:
            raise InputError("Choose a player.")
        quoted.append(f'"{plain[-1]}"' if blank == "NAME" else plain[-1])
    text = fill(usage, plain)
    ambiguous = len({_named(reading, names) for reading in _readings(text, names)} - {()}) > 1
    text = fill(usage, quoted) if ambiguous else text
    parse(text, names)
    return text


def _readings(text: str, names: Sequence[str]) -> Iterator[Reading]:
    """Yield each way to read a text, with every name that is one of `names` spelt as it is."""
    for command in MOD_COMMANDS:
        for arguments in splits(command.usage, text):
            typed = zip(blanks(command.usage), arguments, strict=True)
            yield command, [_tidy(blank, value, names) for blank, value in typed]


def _tidy(blank: str, value: str, names: Sequence[str]) -> str:
    """Return an argument without a full stop that only ends the command."""
    if blank == "NAME" and (name := listed_name(value, names)):
        return name
    return value if blank in ("TEXT", "ACCOUNT") else value.rstrip("!.")


def arguments_for(blank: str, reading: Reading) -> list[str]:
    """Return the arguments that fill one kind of blank, such as NAME."""
    command, arguments = reading
    return [a for kind, a in zip(blanks(command.usage), arguments, strict=True) if kind == blank]


def _named(reading: Reading, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in arguments_for("NAME", reading) if name in names)


def _best(readings: Sequence[Reading], names: Sequence[str]) -> Reading:
    """Return the first reading that names the most players, unless another names other players."""
    best = max(readings, key=lambda reading: len(_named(reading, names)))
    named = _named(best, names)
    for other in (_named(reading, names) for reading in readings):
        if len(other) == len(named) and other != named:
            raise InputError(
                f"That could be about {' and '.join(named)}, or about {' and '.join(other)}. "
                "Put quotation marks round each player's name."
            )
    return best


def _looks_like_a_command(line: str, names: Sequence[str]) -> bool:
    """Return whether a line is a command, even a mistyped one, and not "Drop me a line"."""
    verb, _, rest = line.casefold().partition(" ")
    takes_a_name = any(command.usage.startswith(f"{verb} NAME") for command in MOD_COMMANDS)
    if takes_a_name or verb == "winners":
        typed = re.findall(r"\w+", rest)
        # As many words are compared as the name has.
        starts = ((name, typed[: len(re.findall(r"\w+", name))]) for name in names)
        return any(did_you_mean(" ".join(words), [name]) for name, words in starts)
    short_or_numeric = len(rest.split()) <= 1 or re.search(r"\d", rest) is not None
    return short_or_numeric and any(_readings(line, names))


def commands_in(pm: str) -> list[str]:
    """Return a PM's commands, one a line, without a greeting or a signature.

    `announce` and `answer` take the lines that follow them, up to the next such command.
    """
    return list(dropwhile(_only_greets, _commands_and_rest(pm)[0]))


def lines_after_commands(pm: str) -> list[str]:
    """Return the lines that end a PM and are no commands, up to any that signs off."""
    return list(takewhile(lambda line: not _SIGN_OFF.fullmatch(line), _commands_and_rest(pm)[1]))


def _commands_and_rest(pm: str) -> tuple[list[str], list[str]]:
    text = re.sub(r"^mod\s+", "", pm.strip(), flags=re.IGNORECASE)
    head, *tail = re.split(r"(?im)^(?=announce\s|answer\s[^\n:]+:)", text)
    lines = [line.strip() for line in (*head.splitlines(), *tail) if line.strip()]
    end = max((n for n, line in enumerate(lines, 1) if _starts_a_command(line, typos=1)), default=0)
    return lines[:end], lines[end:]


def _only_greets(line: str) -> bool:
    found = _GREETING.fullmatch(line)
    return found is not None and not (found[1] and _starts_a_command(found[1], typos=0))


def _starts_a_command(line: str, *, typos: int) -> bool:
    word = line.split()[0].casefold().rstrip("!.?:")
    return any(OSA.distance(word, command.verb) <= typos for command in MOD_COMMANDS)
