"""One game with all that is round it, and the ways in which people act on it."""

import re
from collections import defaultdict
from itertools import count

from modbot.clock import FastClock
from modbot.forums.practice import Board
from modbot.forums.protocol import NeedsHumanError
from tests.host.harness import START
from tests.stateful.forum import RecordedForum
from tests.stateful.game_file import BOT, GAME, MOD, STAFF
from tests.stateful.record import BotMessage, Command, Message, Post, Record, Remark, Secret
from tests.stateful.server import Server
from tests.stateful.spectator import Spectator

BLANK = re.compile(r"\b[A-Z]{2,}\b")
"""Matches a word of a command's usage that the moderator fills in."""


class Table:
    """Holds the board, the server and the record. Each act goes on the board and on the record."""

    def __init__(self, folder, seed, settings, outsiders):
        self.clock = FastClock(START)
        self.board = Board(None, self.clock)
        self.record = Record(self.clock)
        self.forum = RecordedForum(self.board, BOT, self.record)
        self.server = Server(folder, self.forum, self.record, self.clock, seed)
        self.spectator = Spectator()
        self.settings = settings
        self.people = [*settings["players"], *outsiders]
        """Everyone but the staff."""
        self.posts = []
        self.orders = defaultdict(list)
        """The seat and the words of each order that was sent, by phase."""
        self.may_vote = True
        """False for the rest of a step, once something has changed the vote unannounced."""
        self._numbers = count(1)
        self._unanswered = []
        for name in (*self.people, MOD):
            self.board.register(name)
        self.board.register(STAFF, staff=True)
        self.board.start_thread(STAFF, "Mafia", "The thread that a game file may supply.")
        self.server.start(settings)

    def close(self):
        self.server.store.close()
        self.board.close()

    @property
    def thread(self):
        return self.forum.thread

    @property
    def engine(self):
        """The engine, which is asked only what the deal holds and what a role may do."""
        return self.server.game.state.engine

    def remark(self, text):
        self.record.add(Remark(text))

    def wait(self, length):
        self.remark(f"{length} passes.")
        self.clock.sleep(length.total_seconds())

    def secret(self, seats=(), accounts=()):
        """Return a new word, which only these readers and the moderator may see."""
        return self.record.add(Secret(f"kumquat{next(self._numbers)}x", seats, accounts)).text

    def post(self, author, text, **meaning):
        """Post in the game's thread, unless it is locked."""
        self.clock.sleep(1)
        try:
            post = self.board.post(author, self.thread, text)
        except NeedsHumanError:
            return
        self.posts.append(self.record.add(Post(author, text, post, **meaning)))

    def message(self, sender, text, means="", **meaning):
        self.clock.sleep(1)
        self.board.message(sender, BOT, text)
        self.record.add(Message(sender, text, means, **meaning))

    def post_order(self, sender, topic, order, means):
        self.clock.sleep(1)
        self.board.post(sender, topic, f"[b]{order}[/b]")
        self.record.add(Message(sender, f"{order} (in the team's topic)", means))

    def command(self, sender, usage, *values):
        """Give a command by PM or, with no sender, as `modbot mod` does. Names go by seat."""
        self.clock.sleep(1)
        words = (self.spectator.names[v] if isinstance(v, int) else v for v in values)
        text = BLANK.sub(lambda _: next(words), usage)
        command, number = self.record.add(Command(sender, text, list(values))), None
        if sender:
            self.board.message(sender, BOT, f"mod {text}" if sender in self.people else text)
        else:
            number = self.server.store.mod_commands.add(GAME, text)
        self._unanswered.append((command, number))
        self.may_vote = False

    def collect_replies(self, entries):
        """Fill in each command's reply, from the queue or from the PMs among these entries."""
        lines = [
            (entry.to, line)
            for entry in entries
            if isinstance(entry, BotMessage)
            for line in entry.text.splitlines()
        ]
        for command, number in self._unanswered:
            start = f"{command.text[:80]}: "
            if number:
                reply = self.server.store.mod_commands.reply(number)
                command.reply, command.obeyed = reply or (None, False)
            elif found := [x for x in lines if x[0] == command.sender and x[1].startswith(start)]:
                lines.remove(found[0])
                command.reply = found[0][1].removeprefix(start)
                command.obeyed = not command.reply.startswith("not done")
        self._unanswered.clear()
