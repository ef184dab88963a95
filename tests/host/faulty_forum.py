"""A practice forum that fails on demand, and keeps a list of what it did."""

from dataclasses import replace

from modbot.forums.practice import Practice
from modbot.forums.protocol import Throttled, Unreachable

WRITES = ("start_thread", "reply", "send")


class Faults:
    """Holds the faults to inject, across restarts. Pass it as a Harness's `forum`."""

    def __init__(self, **traits):
        self.traits = replace(Practice.traits, **traits)
        self.clock = None
        self.flood = 0
        self.down = False
        self.before, self.after = {}, {}
        """A method's name, and the errors that its next calls raise."""
        self.refuses = {}
        """A member's name, and the error that writing to them raises."""
        self.queued = set()
        """Posts that the board has yet to approve."""
        self.alter = {}
        """A method's name, and a function that changes what it returns."""
        self.limits = {}
        """The fields of the practice board's limits to change."""
        self.calls = []
        self._last_write = None

    def __call__(self, board, account):
        self.clock = board.clock
        return FaultyForum(Practice(board, account), self)

    def pace(self):
        """Refuse a write that comes within the flood interval."""
        now = self.clock.now() if self.flood else None
        if self.flood and self._last_write:
            left = self.flood - (now - self._last_write).total_seconds()
            if left > 0:
                raise Throttled(left)
        self._last_write = now


class FaultyForum:
    """Wraps a practice forum, and applies the faults to each call."""

    def __init__(self, forum, faults):
        self._forum, self._faults = forum, faults
        self.traits, self.link = faults.traits, forum.link

    def limits(self, section, thread):
        if self._faults.before.get("limits"):
            raise self._faults.before["limits"].pop(0)
        own = self._forum.limits(section, thread)
        return replace(own, **{"max_length": self.traits.longest_text} | self._faults.limits)

    def __getattr__(self, name):
        def call(*arguments, **keywords):
            faults = self._faults
            if faults.down:
                raise Unreachable("the forum is down")
            if faults.before.get(name):
                raise faults.before[name].pop(0)
            if name == "send" and arguments[0].name in faults.refuses:
                raise faults.refuses[arguments[0].name]
            if name in WRITES:
                faults.pace()
            result = getattr(self._forum, name)(*arguments, **keywords)
            faults.calls.append((name, *arguments))
            if faults.after.get(name):
                raise faults.after[name].pop(0)
            if name in ("read", "reread"):
                result = self._hold_back(result, *arguments)
            return faults.alter[name](result) if name in faults.alter else result

        return call

    def _hold_back(self, reading, thread, position):
        held = [post for post in reading.posts if post.id in self._faults.queued]
        reading = replace(reading, posts=[post for post in reading.posts if post not in held])
        if held and hasattr(reading, "queued"):
            return replace(reading, queued=held, cursor=position)
        return reading
