"""Tracks what the simulated players have found out."""

from collections.abc import Sequence
from functools import lru_cache

from modbot.engine import Ability, Effect, Event, Evidence, Game, Role, Seat, Setup
from modbot.engine.events import ActionResolved, Announced, Died, ResultGiven
from modbot.players import evidence
from modbot.players.abilities import powers_of, tells_its_target
from modbot.players.alignment import is_town
from modbot.setups.jk9pp.abilities import Hide

_RESULTS = frozenset((ResultGiven, Announced))
_TELLING = _RESULTS | {ActionResolved}


class Knowledge:
    """Holds the known town and the known scum, which all simulated players share.

    It is always right in a classic game. Elsewhere a frame, a Miller, a block or a conversion can
    make it wrong.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self.town: set[Seat] = set()
        self.scum: set[Seat] = set()
        self.power: dict[str, set[Seat]] = {}
        """The power roles that each scum side has found, and keeps to itself."""
        self.true_scum: set[Seat] = set()
        self.testers: set[Seat] = set()
        """The seats whose actions can show an alignment. The caller updates both."""

    def learn_chats(self) -> None:
        """Clear the Masons, who would claim before either was voted out."""
        for chat in self._game.group_chats.values():
            for finding in evidence.from_chat(chat):
                self._settle(finding.about, finding.evidence)

    def learn(self, events: Sequence[Event]) -> None:
        """Take in the results among the events. Players who died that night have none."""
        telling = _TELLING if self.testers else _RESULTS
        for event in events:
            if type(event) not in telling:
                continue
            if type(event) is ActionResolved:
                if event.seat in self.testers:
                    self._learn_action(event, [e.seat for e in events if type(e) is Died])
            elif type(event) is ResultGiven:
                self._learn_result(event)
            elif type(event) is Announced and event.seat is not None:
                self._settle(event.seat, evidence.ANNOUNCED.get(event.kind, evidence.NOTHING))

    def _learn_result(self, result: ResultGiven) -> None:
        game = self._game
        role = game.roles[result.seat]
        town, found = _findings(result, role, game.setup)
        if town:
            for finding in found:
                self._settle(finding.about, finding.evidence)
        elif result.source:
            self.power.setdefault(role.side, set()).update(f.about for f in found if f.shows_power)

    def _learn_action(self, action: ActionResolved, dead: list[Seat]) -> None:
        game = self._game
        ability = telling_actions(game.roles[action.seat]).get(action.action_name)
        if ability is None:
            return
        target, outcome = action.reached[0], _outcome(ability, action, dead)
        finding = outcome and evidence.from_action(ability, target, outcome)
        if not finding and ability.role and action.stopped_by is None and action.seat not in dead:
            one_scum = len(self.true_scum.intersection(game.living + dead)) == 1
            finding = evidence.from_dawn(ability, target, deaths=len(dead), one_scum=one_scum)
        if finding:
            self._settle(finding.about, finding.evidence)

    def _settle(self, seat: Seat, shown: Evidence) -> None:
        """Mark the seat as known. Scum who only look innocent stay unknown."""
        if shown.settles is None:
            return
        scum = seat in self.true_scum
        if shown.settles == "scum" or (scum and shown.settles == "claim"):
            self.scum.add(seat)
            self.town.discard(seat)
        elif not scum:
            self.town.add(seat)
            self.scum.discard(seat)


@lru_cache(maxsize=4096)
def _findings(result: ResultGiven, role: Role, setup: Setup) -> tuple[bool, list[evidence.Finding]]:
    """Return whether the role is Town, and the result's evidence. The same results keep coming."""
    # Who died changes only the odds, which these players do not weigh.
    return is_town(role), evidence.from_result(result, role, setup, dead=())


@lru_cache(maxsize=1024)
def telling_actions(role: Role) -> dict[str, Ability]:
    """Return the Town role's abilities whose outcome may be evidence, by their action's name."""
    powers = powers_of(role) if is_town(role) else ()
    return {
        ability.action_name: ability
        for ability in powers
        if ability.arity
        if ability.modifiers
        or isinstance(ability, Hide)
        or (ability.role and ability.effect in evidence.QUIET_NIGHT)
    }


def _outcome(ability: Ability, action: ActionResolved, dead: list[Seat]) -> evidence.Outcome | None:
    """Return what the Town can tell of an action, where no result tells them."""
    worked = action.stopped_by is None
    if action.seat in dead:
        # A Weak player has hinted at their target. A lone death looks like the night kill.
        return "died" if dead[1:] else None
    if ability.investigations:
        return None
    if ability.effect is Effect.KILL:
        return None if action.reached[0] in dead else "failed"
    if tells_its_target(ability) or isinstance(ability, Hide):
        return "worked" if worked else "failed"
    return "unknown" if worked else None
