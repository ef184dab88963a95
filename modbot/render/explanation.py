"""Why a phase went as it did, from the events that only the moderator sees."""

from collections.abc import Callable, Sequence

from modbot.engine import (
    NO_LYNCH,
    Acted,
    Cause,
    Died,
    Drew,
    Effect,
    Event,
    Hammered,
    Lapsed,
    Ordered,
    Seat,
    Struck,
    TeamMet,
    Told,
)
from modbot.orders import spell
from modbot.render import phrases

_SAVING = (Effect.PROTECT, Effect.EVADE)


class Explainer:
    def __init__(
        self, names: Sequence[str], say: Callable[..., str], tell: Callable[[Event], str | None]
    ) -> None:
        self._names = names
        self._say = say
        self._tell = tell

    def explain(self, events: list[Event]) -> list[str]:
        if any(isinstance(event, Acted) for event in events):
            # Only the last of each night order matters, and its action tells it.
            events = [e for e in events if not isinstance(e, Ordered) or e.at_once]
        lines = (self._line(event, events) for event in events)
        return [line for line in lines if line]

    def _line(self, event: Event, events: list[Event]) -> str | None:
        match event:
            case Acted():
                return f"{event.step}: {self._action(event)}."
            case Struck(seat=seat, attack=attack, foil=Cause() as foil):
                return f"{self._owned(foil)} stopped {self._owned(attack)} on {self._names[seat]}."
            case Died(cause="night" | "day"):
                return self._death(event, events)
            case Told(seat=seat):
                return f"{self._names[seat]} is told: {self._tell(event)}"
            case Ordered(seat=seat, order=order):
                return f"{self._names[seat]} sent: {spell(order, self._names)}"
            case Hammered(candidate=seat):
                wagon = self._say("$NO_LYNCH") if seat == NO_LYNCH else self._names[seat]
                return f"The votes for {wagon} reached the threshold."
            case Drew(purpose=purpose, among=among, chosen=chosen):
                among_them = phrases.listed(map(self._drawn, among))
                return (
                    f"The draw for the {purpose}, among {among_them}, gave {self._drawn(chosen)}."
                )
            case TeamMet() | Lapsed():
                return None
        return self._tell(event)

    def _drawn(self, item: Seat | str) -> str:
        if isinstance(item, str):
            return item
        return self._say("$NO_LYNCH") if item == NO_LYNCH else self._names[item]

    def _who(self, seats: Sequence[Seat]) -> str:
        return phrases.listed(self._names[seat] for seat in seats)

    def _owned(self, cause: Cause) -> str:
        return f"{self._names[cause.seat]}'s {cause.deed}"

    def _action(self, action: Acted) -> str:
        text = self._owned(Cause(action.seat, action.deed))
        if action.moved:
            meant = f", meant for {self._who(action.aimed)}," if action.aimed else ""
            text += (
                f"{meant} was sent to {self._who(action.reached)} by {self._owned(action.moved)}"
            )
            return f"{text}, and was stopped by {self._owned(action.foil)}" if action.foil else text
        if action.aimed:
            text += f" on {self._who(action.reached or action.aimed)}"
        return (
            f"{text} was stopped by {self._owned(action.foil)}"
            if action.foil
            else f"{text} went ahead"
        )

    def _death(self, death: Died, events: list[Event]) -> str:
        blows = [e for e in events if isinstance(e, Struck) and e.seat == death.seat]
        how = phrases.listed(self._blow(blow.attack) for blow in blows if blow.foil is None)
        if not how:
            return self._tell(death) or ""
        why = [reason for e in events if isinstance(e, Acted) and (reason := self._lapse(e, blows))]
        why += [
            f"{self._owned(b.foil)} was spent on {self._owned(b.attack)}" for b in blows if b.foil
        ]
        because = f", because {phrases.listed(why)}" if why else ""
        flip = f"Flip: {death.flip}." if death.flip else "There is no flip."
        return f"{self._names[death.seat]} died: {how}{because}. {flip}"

    def _blow(self, attack: Cause) -> str:
        if fate := phrases.FATES.get(attack.deed):
            return self._say(fate, name=self._names[attack.seat])
        return f"{self._owned(attack)} landed"

    def _lapse(self, action: Acted, blows: list[Struck]) -> str | None:
        """How this action let the victim die: a protection that failed, or a kill that strayed."""
        victim, own = blows[0].seat, Cause(action.seat, action.deed)
        if any(blow.attack == own and blow.foil is None for blow in blows):
            return f"{self._owned(action.moved)} moved {self._owned(own)}" if action.moved else None
        sheltered = (action.seat,) if action.effect == Effect.EVADE else action.aimed
        if (action.effect not in _SAVING and action.deed != "jail") or victim not in sheltered:
            return None
        if action.foil and action.foil.deed == "block":
            return f"{self._names[action.foil.seat]} blocked {self._owned(own)}"
        if action.foil:
            return f"{self._owned(action.foil)} stopped {self._owned(own)}"
        if action.moved:
            return f"{self._owned(action.moved)} moved {self._owned(own)}"
        if action.effect == Effect.EVADE or any(blow.foil == own for blow in blows):
            return None
        return f"{self._owned(own)} could not stop it"
