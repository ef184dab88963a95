"""Who sent each vote and order. The engine knows only seats, and a seat can change hands."""

from modbot.engine import Order
from modbot.engine.events import Event, Ordered, StageBegan, Voted, Withdrew
from modbot.host.state import events as ev
from modbot.host.state.journal import Entry
from modbot.host.state.seating import Seating


class Senders:
    """Follows the journal, and keeps the sender's name beside each of the engine's events."""

    def __init__(self, seating: Seating) -> None:
        self.of_events: list[str | None] = []
        """In step with `GameState.history`. None where the event is no vote or order."""
        self._seating = seating
        self._voters: dict[str | None, str] = {}
        self._planners: dict[tuple[int, int, Order], str] = {}
        self._night = 0
        self._last_command: Entry | None = None

    def voter(self, seat: int, post: str | None) -> str:
        """Return who cast a seat's vote in a post of this stage."""
        return self._voters.get(post) or self._name(seat)

    def apply(self, entry: Entry) -> None:
        match entry.event:
            case Event():
                self.of_events.append(self._sender(entry))
            case ev.VoteCast(by=str(name)):
                self._voters[entry.post] = name
            case ev.VoteCast(seat) | ev.VoteUnclear(seat) | ev.VoteAssumed(seat) if entry.post:
                self._voters.setdefault(entry.post, self._name(seat))
            case ev.OrdersPlanned(seat, night, plans):
                for plan in plans:
                    self._planners.setdefault((seat, night, plan.order), self._name(seat))
            case ev.ModCommandGiven(text=text) if text.casefold().startswith("order"):
                self._last_command = entry
        if isinstance(entry.event, StageBegan):
            self._voters, self._night = {}, entry.event.phase.number

    def _sender(self, entry: Entry) -> str | None:
        entered = self._last_command is not None and entry.seq == self._last_command.seq + 1
        match entry.event:
            case Voted(voter=seat):
                return self.voter(seat, entry.post)
            case Ordered(seat=seat) | Withdrew(seat=seat) if entered:
                return f"The moderator (for {self._name(seat)})"
            case Ordered(seat=seat, order=order):
                return self._planners.pop((seat, self._night, order), self._name(seat))
            case Withdrew(seat=seat):
                return self._name(seat)
        return None

    def _name(self, seat: int) -> str:
        return self._seating.seats[seat].name
