"""What players have sent that is not in force yet: orders for later nights, and open questions."""

from dataclasses import dataclass
from datetime import datetime

from modbot.engine import Order
from modbot.host.state import events as ev
from modbot.host.state.journal import Entry


@dataclass(slots=True)
class Question:
    """The bot's question to a player about a message that was not clear."""

    seat: int
    night: int
    """The night that it is about, or 0 if it is about no order."""
    options: tuple[Order, ...]
    text: str
    """What the player wrote."""
    asked_at: datetime
    closed_at: datetime | None = None

    def is_open_at(self, at: datetime) -> bool:
        return self.asked_at < at and (self.closed_at is None or at <= self.closed_at)


class Pending:
    """Holds each seat's planned orders, and the questions that the bot has asked."""

    def __init__(self) -> None:
        self.plans: dict[tuple[int, int], tuple[ev.Plan, ...]] = {}
        """By seat and night, with the most recently changed last."""
        self.questions: list[Question] = []

    def open_questions(self, seat: int) -> list[Question]:
        return [one for one in self.questions if one.seat == seat and one.closed_at is None]

    def apply(self, entry: Entry) -> None:
        match entry.event:
            case ev.OrdersPlanned(seat, night, plans):
                self.plans.pop((seat, night), None)
                self.plans[seat, night] = plans
            case ev.QuestionAsked(seat, night, options, text):
                self._close(seat, entry.at, night)
                self.questions.append(Question(seat, night, options, text, entry.at))
            case ev.QuestionClosed(seat, night):
                self._close(seat, entry.at, night)
            case ev.SeatTaken(seat):
                self._close(seat, entry.at)

    def _close(self, seat: int, at: datetime, night: int | None = None) -> None:
        for question in self.open_questions(seat):
            if night in (None, question.night):
                question.closed_at = at
