"""Tracks what the simulated players have found out."""

from collections.abc import Iterable

from modbot.engine import ActionResolved, Announced, Event, Game, ResultGiven, Seat
from modbot.players.simulated.alignment import is_scum, is_town


class Knowledge:
    """Holds the known town and the known scum, which all simulated players share.

    It is always right in a classic game. Elsewhere a frame or a conversion can make it wrong.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self.town: set[Seat] = set()
        self.scum: set[Seat] = set()

    def learn(self, events: Iterable[Event]) -> None:
        """Take in the results among the events. Players who died that night have none."""
        game = self._game
        for event in events:
            if type(event) is ActionResolved:
                hid = event.action_name == "hide" and event.stopped_by is None
                if hid and event.seat in game.living:
                    self._clear(event.reached[0])
            elif type(event) is ResultGiven:
                if is_town(game.roles[event.seat]):
                    self._learn_result(event)
            elif type(event) is Announced and event.kind in ("collar", "reveal"):
                self._expose(event.seat)

    def _learn_result(self, result: ResultGiven) -> None:
        about = result.about
        match result.kind, result.value:
            case ("alignment", "Town" | "not Discord") | ("gun" | "costume", False):
                self._clear(about)
            case ("alignment", "Neutral") | ("gun", True) | ("visited", (_, *_)):
                self._expose(about)
            case ("alignment", _) | ("costume", True):
                self._accuse(about)
            case ("visitors", (int(seen),)) | ("attacker", int(seen)):
                self._expose(seen)
            case "role", str(name):
                self._learn_role(about, name)

    def _learn_role(self, seat: Seat | None, name: str) -> None:
        """Clear or accuse the seat, if only scum, or no scum, can show as the named role."""
        roles = self._game.setup.roles.values()
        are_scum = {is_scum(role) for role in roles if (role.appears_as or role.card).role == name}
        if are_scum == {True}:
            self._accuse(seat)
        elif are_scum == {False}:
            self._clear(seat)

    def _expose(self, seat: Seat | None) -> None:
        if seat is not None and is_scum(self._game.roles[seat]):
            self._accuse(seat)
        else:
            self._clear(seat)

    def _clear(self, seat: Seat | None) -> None:
        """Mark the seat as known town. Scum who only look innocent stay unknown."""
        if seat is not None and not is_scum(self._game.roles[seat]):
            self.town.add(seat)
            self.scum.discard(seat)

    def _accuse(self, seat: Seat | None) -> None:
        if seat is not None:
            self.scum.add(seat)
            self.town.discard(seat)
