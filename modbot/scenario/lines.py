"""One line of a scenario, read by the parsers of a live game and given to the engine."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from modbot.engine import NO_LYNCH, EngineEvent, Game, Refused, Seat
from modbot.orders import card_spellings, forms_of, to_order
from parsers.errors import ParseError
from parsers.names import Roster, Slot
from parsers.orders import Ambiguous, Malformed, read_orders
from parsers.votes import Doubt, NoLynch, Unvote, Void, Vote, read_vote

_VOTE = re.compile(r"\W*(?:un-?vote|vote|(?:no[ -]?)?(?:lynch|eliminat\w+))\b:?\s*", re.IGNORECASE)
_FOR_A_PLAYER = re.compile(r"(?:vote|lynch|eliminate):?\s+(.+)", re.IGNORECASE)


class Sender:
    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self._game = game
        self._names = names
        self._forms = forms_of(game.setup)
        self._cards = card_spellings(game.setup)
        self._rosters: dict[int, Roster] = {}

    def send(self, seat: Seat, text: str) -> Iterator[EngineEvent]:
        """Raises Refused for what the parser cannot read, as for what the rules forbid."""
        try:
            if _VOTE.match(text):
                yield from self._game.vote(seat, self._candidate(seat, text))
            else:
                yield from self._orders(seat, text)
        except ParseError as error:
            raise Refused(str(error)) from None

    def _roster(self) -> Roster:
        living = self._game.living
        if len(living) not in self._rosters:
            slots = (Slot(s, (name,), alive=s in living) for s, name in enumerate(self._names))
            self._rosters[len(living)] = Roster(slots)
        return self._rosters[len(living)]

    def _candidate(self, seat: Seat, text: str) -> Seat | None:
        if (found := _FOR_A_PLAYER.fullmatch(text)) and found[1] in self._names:
            return self._names.index(found[1])
        match read_vote(f"<b>{escape(text)}</b>", self._roster(), "relaxed", voter=seat):
            case Vote(seat=candidate):
                return candidate
            case Unvote():
                return None
            case NoLynch():
                return NO_LYNCH
            case Doubt(candidates=candidates) if candidates:
                raise Refused(self._unsure(candidates))
            case Void(reason="dead"):
                raise Refused("a vote must be for a living player")
        raise Refused("it names no player")

    def _orders(self, seat: Seat, text: str) -> Iterator[EngineEvent]:
        readings = read_orders(text, self._forms, self._roster(), self._cards)
        if not readings:
            raise Refused(f"that is not an order in {self._game.setup.title}")
        for reading in readings:
            if isinstance(reading, Malformed):
                raise Refused(reading.problem)
            if isinstance(reading, Ambiguous):
                raise Refused(self._unsure(reading.candidates))
            yield from self._game.order(seat, to_order(reading, self._game.setup))

    def _unsure(self, candidates: Sequence[Seat]) -> str:
        return f"it may mean {' or '.join(self._names[seat] for seat in candidates)}"
