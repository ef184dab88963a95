"""The bot's side of the practice board, which records what it does and fails on demand."""

from dataclasses import dataclass

from modbot.forums.practice import Practice
from modbot.forums.protocol import NeedsHumanError, RejectedError
from tests.stateful.record import BotEdit, BotMessage, BotPost, Bounced, Read, ReadersSet

WRITES = ("start_thread", "reply", "edit", "set_locked", "send", "start_private_topic")
WRITES += ("set_readers", "release_topic")


class Killed(BaseException):
    """Ends the daemon in the middle of its work, as a power cut does."""


@dataclass
class Fault:
    """Makes calls to the forum fail."""

    methods: tuple[str, ...]
    error: BaseException
    after: bool = False
    """Whether a call does its work before it fails."""
    spared: int = 0
    """How many calls succeed first."""
    times: int = 1

    def __str__(self):
        when = "after its work" if self.after else "at once"
        calls = f"{self.times} calls of {'/'.join(self.methods)}, after {self.spared} good ones"
        return f"{calls}, fail {when} with {type(self.error).__name__}"

    def strikes(self, method):
        if method not in self.methods:
            return False
        self.spared -= 1
        return -self.times <= self.spared < 0


class RecordedForum:
    """Wraps the practice forum. It lasts the whole game, across the daemon's restarts."""

    def __init__(self, board, account, record):
        self._forum, self._record = Practice(board, account), record
        self.traits, self.link, self.close = self._forum.traits, self._forum.link, self._forum.close
        self.fault = None
        self.writes = self.reads = self.failures = 0
        self.threads = []
        """The public threads that the bot has started."""
        self.thread = None
        """The one that the game is in."""
        self.readers = {}
        """The accounts that may read each private topic."""

    def __getattr__(self, method):
        def call(*arguments, **keywords):
            fault = self.fault if self.fault and self.fault.strikes(method) else None
            self.failures += bool(fault)
            if fault and not fault.after:
                if method == "send" and isinstance(fault.error, RejectedError | NeedsHumanError):
                    self._record.add(Bounced(arguments[0].name))
                raise fault.error
            result = getattr(self._forum, method)(*arguments, **keywords)
            if method in WRITES:
                self.writes += 1
                self._note_write(method, arguments, result)
            if fault:
                raise fault.error
            if method == "read":
                self._note_read(arguments[0])
            return result

        return call

    def _note_read(self, thread):
        if thread not in self.readers:
            self.reads += 1
            self._record.add(Read())

    def _note_write(self, method, arguments, result):
        add, readers = self._record.add, self.readers
        match method, arguments:
            case "start_thread", (_, _, text):
                self.threads.append(result.thread)
                self.thread = result.thread
                add(BotPost(text, result.post, None))
            case "start_private_topic", (_, title, text):
                readers[result.thread] = ()
                # A private topic's title and first post can be public for a moment.
                add(BotEdit(f"{title}\n{text}", None))
            case "reply", (thread, text):
                if thread in self.threads and "The game goes on in" not in text:
                    self.thread = thread
                add(BotPost(text, result.post, readers.get(thread)))
            case "edit", (thread, _, text):
                add(BotEdit(text, readers.get(thread)))
            case "send", (member, _, text):
                add(BotMessage(text, member.name))
            case "set_readers", (topic, members):
                readers[topic] = tuple(member.name for member in members)
                add(ReadersSet(self._forum.board.title(topic), readers[topic]))
            case "release_topic", (topic,):
                readers[topic] = None
                add(ReadersSet(self._forum.board.title(topic), None))
