"""Every message and every command gets an answer, and a command is understood."""

from datetime import timedelta

from tests.stateful.checks.check import Check
from tests.stateful.record import BotMessage, Bounced, Command, Message

_NOT_UNDERSTOOD = ("That is not a command", "Nobody playing is called", "A fault in modbot")
# Someone with no part in the game gets one answer a day.
STRANGERS_WAIT = timedelta(days=1)


class Answers(Check):
    name = "answers"

    def __init__(self, table, tally):
        super().__init__(table, tally)
        self._unanswered = {}
        self._last_from_stranger = {}
        self._names = []
        """Who held the seats as this step began. Commands use these names."""
        self._commands = []

    def see(self, entry):
        match entry:
            case Message(sender) if not self.spectator.over and not self._is_repeat(entry):
                self._unanswered[sender] = entry
            case BotMessage(to=name) | Bounced(to=name):
                self._unanswered.pop(name, None)
            case Command():
                self.require(entry.reply is not None, f"{entry.text!r} has no reply")
                self._commands.append(entry)

    def at_rest(self):
        # With no game running, the bot does not answer strangers.
        owed = self.spectator.names if self.spectator.over else self._unanswered
        unanswered = [str(entry) for name, entry in self._unanswered.items() if name in owed]
        self.require(not unanswered, f"no answer: {unanswered}")
        for command in self._commands if self._names == self.spectator.names else ():
            misread = any(words in command.reply for words in _NOT_UNDERSTOOD)
            self.require(not misread, f"{command.text!r} is misread: {command.reply}")
        self._names, self._commands = list(self.spectator.names), []

    def _is_repeat(self, message):
        if message.sender in self.spectator.names:
            return False
        last = self._last_from_stranger.get(message.sender)
        self._last_from_stranger[message.sender] = message.time
        return last is not None and message.time - last <= STRANGERS_WAIT
