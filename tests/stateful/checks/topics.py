"""Each private topic has the readers that it should, and is open exactly when they may talk."""

from tests.stateful.checks.check import Check
from tests.stateful.game_file import MOD, SPECTATOR, TEAM_THREAD
from tests.stateful.record import Command, ReadersSet


class Topics(Check):
    name = "topics"

    def __init__(self, table, tally):
        super().__init__(table, tally)
        self._were_dead = set()
        """Whose death has been announced, even if it was taken back."""
        self._read_dead_topic = set()
        self._readers_confirmed = False

    def see(self, entry):
        spectator = self.spectator
        living = {spectator.names[seat] for seat in spectator.weights}
        self._were_dead |= set(spectator.names) - living
        match entry:
            case ReadersSet(title, None):
                self.require(spectator.over, f"{title} is made public in mid-game")
            case ReadersSet(title, readers) if "Dead" in title:
                strangers = set(readers) - self._were_dead - {MOD, SPECTATOR}
                self.require(not strangers, f"{sorted(strangers)} can read the dead topic")
                self._read_dead_topic.update(readers)
            case ReadersSet(title, readers) if "Moderator" in title:
                self.require(set(readers) <= {MOD}, f"{readers} can read the moderator's topic")
            case Command(verb="readers", obeyed=True):
                self._readers_confirmed = True

    def at_rest(self):
        spectator, board = self.spectator, self.table.board
        seated = self._read_dead_topic.intersection(spectator.names) - self._were_dead
        self.require(not seated, f"{sorted(seated)} has read the dead topic, and has a seat")
        if spectator.over or not spectator.names:
            return
        chats = {chat.id: self._people_and_lock(chat) for chat in self.table.engine.chats()}
        for topic, readers in self.table.forum.readers.items():
            people = sorted(set(readers) - {MOD})
            if people and "Private topic" in board.title(topic):
                found = people, "locked" if board.is_locked(topic) else "open"
                self.require(found in chats.values(), f"a topic is {found}, and chats are {chats}")
        if "team_threads.Mafia" in spectator.settings and not board.is_locked(TEAM_THREAD):
            _, lock = chats.get("Mafia", (None, self._lock(day_talk=False)))
            # Where the moderator dealt the roles, the bot has no readers to confirm.
            confirmed = self._readers_confirmed or not chats
            self.require(confirmed and lock == "open", "the supplied thread is open")

    def _people_and_lock(self, chat):
        names = {self.spectator.names[seat] for seat in chat.members} - self.spectator.left
        return sorted(names.intersection(self.table.people)), self._lock(day_talk=chat.day_talk)

    def _lock(self, *, day_talk):
        rule, stage = self.spectator.settings["rules.team_chat"], self.spectator.stage
        at_night = stage.name == "night" and not self.spectator.is_past_deadline()
        return (
            "open" if rule != "never" and (rule == "always" or day_talk or at_night) else "locked"
        )
