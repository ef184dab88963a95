"""The one pool of knowledge that a simulated table shares."""

from collections.abc import Iterable

from modbot.engine import ActionResolved, Announced, Event, Game, ResultGiven, Seat
from modbot.players.simulated.alignment import is_scum, is_town


class Knowledge:
    """Always true in a classic game. Elsewhere a frame or a recruit can make it wrong."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.town: set[Seat] = set()
        self.scum: set[Seat] = set()

    def learn(self, events: Iterable[Event]) -> None:
        """The engine tells the dead nothing, so their last results never reach the pool."""
        game = self._game
        for event in events:
            if type(event) is ActionResolved:
                if (
                    event.action_name == "hide"
                    and event.stopped_by is None
                    and event.seat in game.living
                ):
                    self._clear(event.reached[0])
            elif type(event) is ResultGiven:
                if is_town(game.roles[event.seat]):
                    self._hear(event)
            elif type(event) is Announced and event.kind in ("collar", "reveal"):
                self._expose(event.seat)

    def _hear(self, told: ResultGiven) -> None:
        about = told.about
        match told.kind, told.value:
            case ("alignment", "Town" | "not Discord") | ("gun" | "costume", False):
                self._clear(about)
            case ("alignment", "Neutral") | ("gun", True) | ("visited", (_, *_)):
                self._expose(about)
            case ("alignment", _) | ("costume", True):
                self._accuse(about)
            case ("visitors", (int(seen),)) | ("attacker", int(seen)):
                self._expose(seen)
            case "role", str(name):
                self._weigh_role(about, name)

    def _weigh_role(self, seat: Seat | None, name: str) -> None:
        """A role's name settles the matter only if one camp alone can show it."""
        roles = self._game.setup.roles.values()
        camps = {is_scum(role) for role in roles if (role.appears_as or role.card).role == name}
        if camps == {True}:
            self._accuse(seat)
        elif camps == {False}:
            self._clear(seat)

    def _expose(self, seat: Seat | None) -> None:
        if seat is not None and is_scum(self._game.roles[seat]):
            self._accuse(seat)
        else:
            self._clear(seat)

    def _clear(self, seat: Seat | None) -> None:
        """Scum who merely look innocent, as a Godfather does, stay unknown."""
        if seat is not None and not is_scum(self._game.roles[seat]):
            self.town.add(seat)
            self.scum.discard(seat)

    def _accuse(self, seat: Seat | None) -> None:
        if seat is not None:
            self.scum.add(seat)
            self.town.discard(seat)
