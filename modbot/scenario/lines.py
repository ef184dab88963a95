"""Reads one line of a scenario with a live game's parsers, and gives it to the engine."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape

from modbot.engine import NO_LYNCH, EngineEvent, Game, Phase, Refused, Seat
from modbot.orders import context_of, to_order, withdraw, word_question
from parsers.errors import ParseError
from parsers.names import Roster, Slot
from parsers.orders import ParsedOrder, Part, Unchanged, Unclear, Withdrawal, read_message
from parsers.votes import Doubt, NoLynch, Unvote, Void, Vote, read_vote

_VOTE = re.compile(r"\W*(?:un-?vote|vote|(?:no[ -]?)?(?:lynch|eliminat\w+))\b:?\s*", re.IGNORECASE)
_FOR_A_PLAYER = re.compile(r"(?:vote|lynch|eliminate):?\s+(.+)", re.IGNORECASE)


class Sender:
    """Sends players' votes and orders to a game, as text."""

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self._game = game
        self._names = names
        self._asked: dict[tuple[Seat, Phase], tuple[ParsedOrder, ...]] = {}
        """The options of the question that each seat's next line may answer."""
        self._rosters: dict[int, Roster] = {}

    def send(self, seat: Seat, text: str) -> Iterator[EngineEvent]:
        """Yield a line's events. Raise Refused if it is unreadable or the rules forbid it."""
        try:
            if _VOTE.match(text) and self._game.phase.kind != "night":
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
        """Give every order in a message that can be given, and then refuse it for any other."""
        game, reasons = self._game, []
        asked = self._asked.pop((seat, game.phase), ())
        context = replace(context_of(game, seat, self._roster()), asked=asked)
        parts = [
            part
            for part in read_message(text, context)
            if isinstance(part, ParsedOrder | Withdrawal | Unchanged | Unclear)
        ]
        for part in parts:
            if isinstance(part, Unclear):
                self._asked[seat, game.phase] = part.options
                question = word_question(part, context, game, self._names)
                reasons.append(f'it is unclear, so a hosted game would ask: "{question}"')
                continue
            try:
                yield from self._give(seat, part)
            except Refused as refusal:
                reasons.append(str(refusal))
        if reasons or not parts:
            raise Refused("; ".join(reasons) or f"that is not an order in {game.setup.title}")

    def _give(self, seat: Seat, part: Part) -> list[EngineEvent]:
        match part:
            case ParsedOrder(night=int(night)):
                raise Refused(f"an order for night {night} must be listed under that night")
            case ParsedOrder():
                return self._game.order(seat, to_order(part, self._game))
            case Withdrawal(order):
                return withdraw(self._game, seat, order)
        return []

    def _unsure(self, candidates: Sequence[Seat]) -> str:
        return f"it may mean {' or '.join(self._names[seat] for seat in candidates)}"
