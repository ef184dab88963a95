"""The game never stalls: its clock runs, or it says what it waits for."""

from datetime import timedelta

from modbot.host.reports.status import open_items
from tests.stateful.checks.check import Check

GRACE = timedelta(hours=2)
_WAITS = ("paused", "draft", "flip", "locked")


class Progress(Check):
    name = "progress"

    def at_rest(self):
        server, stage = self.table.server, self.spectator.stage
        items = list(open_items(server.store, server.game.state))
        faults = [item.text for item in items if item.fault]
        self.require(not faults, f"the forum is well, but status says: {faults}")
        if stage.name in ("sign-ups", "game over"):
            return
        if stage.halted:
            asks = any(item.kind in _WAITS and item.commands for item in items)
            self.require(asks, "the clock is stopped, and status does not say what for")
            return
        grace = GRACE if stage.name == "night" else timedelta()
        running = stage.deadline and self.spectator.last_read < stage.deadline + grace
        self.require(running, f"{stage.phase} has outlasted its deadline of {stage.deadline}")
        hammered = stage.voting and self.spectator.count().hammered is not None
        self.require(not hammered, "the thread has a hammer, and the day goes on")
        deadline = server.game.state.stage.deadline
        self.require(deadline == stage.deadline, f"the deadline {deadline} was never posted")
