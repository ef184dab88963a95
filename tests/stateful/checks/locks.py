"""The thread is locked exactly when the rules say, and stops only for a reason."""

from tests.stateful.checks.check import Check
from tests.stateful.game_file import is_by_hand
from tests.stateful.record import UNCLEAR, BotPost, Command, LockedByHand, Restored


class Locks(Check):
    name = "locks"

    def __init__(self, table, tally):
        super().__init__(table, tally)
        self._paused = False

    def see(self, entry):
        match entry:
            case Command(obeyed=True, verb="pause" | "undo") | LockedByHand() | Restored():
                self._paused = True
            case Command(obeyed=True, verb="resume"):
                self._paused = False
            case BotPost(readers=None) if entry.text.startswith("An unclear vote could"):
                unclear = any(ballot.vote == UNCLEAR for ballot in self.spectator.stage.ballots)
                self.require(unclear, "the day waits for a ruling, and no vote is unclear")

    def at_rest(self):
        board, stage = self.table.board, self.spectator.stage
        thread = self.table.thread
        earlier = [other for other in self.table.forum.threads if other != thread]
        state = "locked" if board.is_locked(thread) else "open"
        self.require(
            board.is_locked(thread) == self._should_be_locked(), f"{stage.name} is {state}"
        )
        self.require(all(map(board.is_locked, earlier)), "an earlier phase's thread is open")
        if stage.halted and not self._paused:
            settings = self.spectator.settings
            needs_approval = settings["trust"] == "approve" or is_by_hand(settings)
            unclear = any(ballot.vote == UNCLEAR for ballot in stage.ballots)
            self.require(needs_approval or unclear, "the clock is stopped for no reason")

    def _should_be_locked(self):
        stage = self.spectator.stage
        if stage.name in ("sign-ups", "game over"):
            return False
        if stage.name == "night" and not self.spectator.settings["rules.allow_night_posts"]:
            return True
        return stage.name == "pregame" or bool(stage.halted) or self._paused
