"""Reads one line of a scenario with a live game's parsers, and gives it to the engine."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from msgspec.structs import replace

from modbot.engine import NO_LYNCH, EngineEvent, Game, Refused, Seat
from modbot.orders import card_spellings, forms_of, to_order
from parsers.errors import ParseError
from parsers.names import Roster, Slot
from parsers.orders import Ambiguous, Malformed, read_orders
from parsers.votes import Doubt, NoLynch, Unvote, Void, Vote, read_vote

_VOTE = re.compile(r"\W*(?:un-?vote|vote|(?:no[ -]?)?(?:lynch|eliminat\w+))\b:?\s*", re.IGNORECASE)
_FOR_A_PLAYER = re.compile(r"(?:vote|lynch|eliminate):?\s+(.+)", re.IGNORECASE)
_PREFER = re.compile(r"prefer\s+(.+)", re.IGNORECASE)
_MARKUP = re.compile(r"\[|\*\*|~~")


class Sender:
    """Sends players' votes and orders to a game, as text."""

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self._game = game
        self._names = names
        self._forms = forms_of(game.setup)
        self._cards = card_spellings(game.setup)
        # A name that the order parser would strip as markup goes through it under a stand-in.
        self._stand_ins = {
            name: f"Seat{seat}x" for seat, name in enumerate(names) if _MARKUP.search(name)
        }
        self._rosters: dict[int, Roster] = {}

    def send(self, seat: Seat, text: str) -> Iterator[EngineEvent]:
        """Yield a line's events. Raise Refused if it is unreadable or the rules forbid it."""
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
            slots = (
                Slot(seat, (name, self._stand_ins.get(name, name)), alive=seat in living)
                for seat, name in enumerate(self._names)
            )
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
        for name in sorted(self._stand_ins, key=len, reverse=True):
            text = text.replace(name, self._stand_ins[name])
        if listed := _PREFER.fullmatch(text):
            # The order parser ends a clause at a comma.
            text = f"PREFER {listed[1].replace(',', ' ')}"
        readings = read_orders(text, self._forms, self._roster(), self._cards, sender=seat)
        if not readings:
            raise Refused(f"that is not an order in {self._game.setup.title}")
        for reading in readings:
            if isinstance(reading, Malformed):
                raise Refused(reading.problem)
            if isinstance(reading, Ambiguous):
                raise Refused(self._unsure(reading.candidates))
            order = to_order(reading, self._game.setup)
            for name, stand_in in self._stand_ins.items():
                order = replace(order, text=order.text.replace(stand_in, name))
            yield from self._game.order(seat, order)

    def _unsure(self, candidates: Sequence[Seat]) -> str:
        return f"it may mean {' or '.join(self._names[seat] for seat in candidates)}"
