"""Works out what became of each action in a phase, and why each victim died."""

from collections.abc import Callable, Sequence

from modbot.engine import Cause, Effect, Seat, Setup
from modbot.engine import events as ev
from modbot.render import phrases

# Defences that stopping an attack does not use up.
_LASTING = ("immunity", "hide")


class Outcomes:
    """Words the outcomes of one phase's actions and attacks."""

    def __init__(
        self, setup: Setup, names: Sequence[str], say: Callable[..., str], events: list[ev.Event]
    ) -> None:
        self._names = names
        self._say = say
        self._actions = {_cause(e): e for e in events if isinstance(e, ev.ActionResolved)}
        self._attacks = [e for e in events if isinstance(e, ev.Attacked)]
        self._dead = {e.seat for e in events if isinstance(e, ev.Died) and e.cause == "night"}
        self._blank = {
            e.seat for e in events if isinstance(e, ev.ResultGiven) and e.kind == "no-result"
        }
        self._cards = {
            e.actor: e.order.card for e in events if isinstance(e, ev.Ordered) and not e.at_once
        }
        self._unstoppable = {
            ability.action_name for ability in setup.all_abilities() if ability.strongman
        }
        self._own_text = setup.text
        self._failures = phrases.FAILURES | dict(setup.text.failures)
        self._fates = phrases.FATES | dict(setup.text.fates)

    def action(self, action: ev.ActionResolved) -> str:
        """Return an action's outcome as of dawn, so a kill that a later heal stops is stopped."""
        own, outcome = _cause(action), self._outcome(action)
        if action.moved is None or not _was_moved(action):
            return f"{self._subject(action)} {outcome}"
        meant = f", meant for {self._who(action.aimed)}," if action.aimed else ""
        sent = f"was sent to {self._who(action.reached)} by {self._owned(action.moved)}"
        ending = "" if outcome == "went ahead" else f", and {outcome}"
        return f"{self._owned(own)}{self._card(action)}{meant} {sent}{ending}"

    def unordered_attack(self, hit: ev.Attacked) -> str | None:
        """Return the line for a stopped attack that was nobody's order, such as a Veteran's."""
        if hit.stopped_by is None or hit.attack in self._actions:
            return None
        attack = f"the {hit.attack.action_name} from {self._names[hit.attack.seat]}"
        return f"{self._owned(hit.stopped_by)} saved {self._names[hit.seat]} from {attack}."

    def death(self, victim: Seat) -> str:
        """Return why a player died, or nothing if no attack was behind it."""
        attacks = [hit for hit in self._attacks if hit.seat == victim]
        fatal = [hit.attack for hit in attacks if hit.stopped_by is None]
        plain = [self._owned(attack) for attack in fatal if attack.action_name not in self._fates]
        ways = [f"{phrases.listed(plain)} landed"] if plain else []
        ways += [self._about(self._fates, a) for a in fatal if a.action_name in self._fates]
        unpreventable = all(attack.action_name in self._own_text.fates for attack in fatal)
        reasons = [] if unpreventable else self._reasons(victim, fatal, attacks)
        return "; ".join(ways) + (f", because {phrases.listed(reasons)}" if reasons else "")

    def _who(self, seats: Sequence[Seat]) -> str:
        return phrases.listed(self._names[seat] for seat in seats)

    def _owned(self, cause: Cause) -> str:
        if cause.action_name == "moderator":
            return "the moderator"
        return f"{self._names[cause.seat]}'s {cause.action_name}"

    def _about(self, table: dict[str, str], cause: Cause) -> str:
        return self._say(table[cause.action_name], name=self._names[cause.seat])

    def _subject(self, action: ev.ActionResolved) -> str:
        if template := phrases.TWO_PLAYER_ACTIONS.get(action.action_name):
            name, first, second = (self._names[seat] for seat in (action.seat, *action.aimed))
            return self._say(template, name=name, first=first, second=second)
        text = self._owned(_cause(action))
        if action.aimed:
            text += f" on {self._who(action.aimed)}"
        return text + self._card(action)

    def _card(self, action: ev.ActionResolved) -> str:
        card = self._cards.get(action.seat)
        return f" (as {card})" if action.aimed and card else ""

    def _outcome(self, action: ev.ActionResolved) -> str:
        if action.stopped_by:
            return self._stopped(action.stopped_by, action.action_name)
        attacks = [hit for hit in self._attacks if hit.attack == _cause(action)]
        if [hit.seat for hit in attacks] == [*action.reached] and attacks:
            return (
                self._stopped(attacks[0].stopped_by, action.action_name)
                if attacks[0].stopped_by
                else "landed"
            )
        if attacks:
            return f"struck {phrases.listed(map(self._victim, attacks))}"
        if action.effect == Effect.KILL:
            return "found nobody to strike"
        if action.effect == Effect.INVESTIGATE:
            return self._finding(action)
        return "went ahead"

    def _stopped(self, stopped_by: Cause, action_name: str) -> str:
        if stopped_by.action_name in self._failures:
            return f"failed, because {self._about(self._failures, stopped_by)}"
        other = self._actions.get(stopped_by)
        if other and other.action_name == action_name and other.effect != Effect.BLOCK:
            return f"gave way to that of {self._names[stopped_by.seat]}, who is seated earlier"
        return f"was stopped by {self._owned(stopped_by)}"

    def _victim(self, hit: ev.Attacked) -> str:
        saved = f" (saved by {self._owned(hit.stopped_by)})" if hit.stopped_by else ""
        return f"{self._names[hit.seat]}{saved}"

    def _finding(self, action: ev.ActionResolved) -> str:
        if action.seat in self._dead:
            return f"went ahead, but {self._names[action.seat]} died before being told"
        if action.seat in self._blank and action.action_name in phrases.BLANKS:
            subject = Cause((action.reached or action.aimed)[0], action.action_name)
            return f"gave no result, because {self._about(phrases.BLANKS, subject)}"
        return "went ahead"

    def _reasons(self, victim: Seat, fatal: list[Cause], attacks: list[ev.Attacked]) -> list[str]:
        kills = [self._actions[cause] for cause in fatal if cause in self._actions]
        reasons = [
            f"{self._owned(attack.moved)} moved {self._owned(_cause(attack))}"
            for attack in kills
            if attack.moved and _was_moved(attack)
        ]
        pierced = [attack for attack in kills if attack.action_name in self._unstoppable]
        if pierced:
            return reasons + self._overpowered(victim, pierced, attacks)
        if len(fatal) == len(kills) == 1:  # Against more, one protection may not have sufficed.
            lapses = (self._lapse(a, victim, fatal[0].seat) for a in self._actions.values())
            reasons += filter(None, lapses)
        return reasons + [
            f"{self._owned(hit.stopped_by)} was spent on {self._owned(hit.attack)}"
            for hit in attacks
            if hit.stopped_by and hit.stopped_by.action_name not in _LASTING
        ]

    def _overpowered(
        self, victim: Seat, kills: list[ev.ActionResolved], attacks: list[ev.Attacked]
    ) -> list[str]:
        """Return the protections and blocks that were in place, and that these kills ignore."""
        killers = {kill.seat for kill in kills}
        return [
            f"{self._owned(cause)} could not stop it"
            for cause, action in self._actions.items()
            if action.stopped_by is None
            and all(hit.stopped_by != cause for hit in attacks)
            and (
                (_protects(action) and victim in action.reached)
                or (action.effect == Effect.BLOCK and killers.intersection(action.reached))
            )
        ]

    def _lapse(self, action: ev.ActionResolved, victim: Seat, killer: Seat) -> str | None:
        """Return how a protection that was meant for the victim failed to arrive, if one did."""
        evades = action.effect == Effect.EVADE and action.seat == victim
        if not (evades or (_protects(action) and victim in action.aimed)):
            return None
        own, stopped_by = self._owned(_cause(action)), action.stopped_by
        if action.moved and _was_moved(action) and not evades:
            return f"{self._owned(action.moved)} moved {own}"
        if stopped_by is None:
            if evades and killer in action.reached:
                return f"{own} was with the attacker"
            return None
        if stopped_by.action_name in self._own_text.failures:
            return f"{own} failed"
        if stopped_by.action_name == "block":
            return f"{self._names[stopped_by.seat]} blocked {own}"
        return f"{self._owned(stopped_by)} stopped {own}"


def _cause(action: ev.ActionResolved) -> Cause:
    return Cause(action.seat, action.action_name)


def _was_moved(action: ev.ActionResolved) -> bool:
    return action.reached != action.aimed


def _protects(action: ev.ActionResolved) -> bool:
    return action.effect == Effect.PROTECT or action.action_name == "jail"
