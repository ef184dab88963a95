"""Explains why a phase went as it did, from the events that only the moderator sees."""

from collections.abc import Callable, Sequence

from modbot.engine import NO_LYNCH, Seat, Setup, order_key
from modbot.engine import events as ev
from modbot.orders import spell
from modbot.render import phrases
from modbot.render.outcomes import Outcomes


class Explainer:
    """Turns one phase's events into a line each."""

    def __init__(
        self,
        setup: Setup,
        names: Sequence[str],
        say: Callable[..., str],
        tell: Callable[[ev.Event], str | None],
        events: list[ev.Event],
    ) -> None:
        self._names = names
        self._say = say
        self._tell = tell
        self._events = events
        self._outcomes = Outcomes(setup, names, say, events)
        self._resolved = any(isinstance(event, ev.ActionResolved) for event in events)
        self._by_day = False
        self._votes: dict[Seat, Seat] = {}
        self._voters: dict[Seat, str] = {}
        self._mod_notes: set[ev.ModNote] = set()

    def lines(self, senders: Sequence[str | None]) -> list[str]:
        lines = []
        for position, event in enumerate(self._events):
            sender = senders[position] if position < len(senders) else None
            line: str | None
            match event:
                case ev.Ordered(seat=seat):
                    line = self._order(event, position, sender or self._names[seat])
                case ev.Withdrew(seat=seat):
                    line = f"{sender or self._names[seat]} passed."
                case ev.Voted(voter=seat):
                    line, self._voters[seat] = None, sender or self._names[seat]
                case _:
                    line = self._line(event)
            if line:
                lines.append(line)
            self._follow(event)
        return lines

    def _follow(self, event: ev.Event) -> None:
        match event:
            case ev.Voted(voter=voter, candidate=candidate):
                self._votes.pop(voter, None)
                if candidate is not None:
                    self._votes[voter] = candidate
            case ev.Died(seat=seat):
                self._votes = {v: c for v, c in self._votes.items() if seat not in (v, c)}
            case ev.VotesCleared() | ev.Hammered():
                self._votes = {}
            case ev.StageBegan(phase=phase):
                self._votes, self._by_day = {}, phase.kind == "day"
            case ev.ModNote():
                self._mod_notes.add(event)

    def _line(self, event: ev.Event) -> str | None:
        match event:
            case ev.ActionResolved():
                step = "" if self._by_day else f"{event.step}: "
                return f"{step}{self._outcomes.action(event)}."
            case ev.Attacked():
                return self._outcomes.unordered_attack(event)
            case ev.Died():
                return self._death(event)
            case ev.ModNote(seat=seat, reason=reason, card=card, shown=shown):
                words = {"name": self._names[seat], "card": str(card), "shown": str(shown)}
                return (
                    None
                    if event in self._mod_notes
                    else self._say(phrases.MOD_NOTES[reason], **words)
                )
            case ev.Marked(seat=seat, mark=mark) if mark in phrases.MARKS:
                return self._say(phrases.MARKS[mark], name=self._names[seat])
            case ev.ResultGiven(seat=seat):
                return f"{self._names[seat]} is told: {self._tell(event)}"
            case ev.Drew(purpose=purpose, among=among, chosen=chosen) if isinstance(chosen, Seat):
                among_them = phrases.listed(map(self._name, among))
                return f"The draw for the {purpose}, among {among_them}, gave {self._name(chosen)}."
            case ev.NightAmended(seat=seat, kind=kind):
                return self._say(phrases.AMENDMENTS[kind], name=self._names[seat])
            case ev.Drew() | ev.TeamMet() | ev.ChatJoined() | ev.Lapsed():
                return None
        return self._day(event)

    def _day(self, event: ev.Event) -> str | None:
        match event:
            case ev.Hammered(candidate=candidate):
                return f"The votes for {self._wagon(candidate)} reached the threshold."
            case ev.Announced(kind="no lynch") if self._votes:
                wagons = phrases.listed(map(self._wagon, dict.fromkeys(self._votes.values())))
                return f"Voting ended with votes for {wagons}. {self._tell(event)}"
            case ev.StageBegan(stage=stage, accused=int(accused)) if stage.floor == "accused":
                return f"{self._names[accused]} went on trial."
            case ev.StageBegan(stage=stage) if stage.name != "greetings":
                return None
        return self._tell(event)

    def _name(self, item: Seat | str) -> str:
        if isinstance(item, str):
            return item
        return self._say("$NO_LYNCH") if item == NO_LYNCH else self._names[item]

    def _wagon(self, candidate: Seat) -> str:
        voters = [self._voters[v] for v, chosen in self._votes.items() if chosen == candidate]
        return f"{self._name(candidate)} ({', '.join(voters)})" if voters else self._name(candidate)

    def _order(self, sent: ev.Ordered, position: int, sender: str) -> str | None:
        """Return an order's line. A night order that stood has none, if its action tells it all."""
        fate = None if sent.at_once else self._fate(sent, position)
        by_another = sent.order.by is not None or sender != self._names[sent.seat]
        if self._resolved and not (fate or sent.at_once or by_another):
            return None
        aside = f" ({fate})" if fate else ""
        return f"{sender} sent{aside}: {spell(sent.order, self._names)}"

    def _fate(self, sent: ev.Ordered, position: int) -> str | None:
        """Return what kept the order from standing to the end of its stage, if anything did."""
        for later in self._events[position + 1 :]:
            match later:
                case ev.StageBegan():
                    break
                case ev.Withdrew(seat=sent.seat):
                    return "later withdrawn"
                case ev.Lapsed(seat=sent.seat, order=sent.order):
                    return "later void"
                case ev.Ordered(at_once=False) if order_key(later) == order_key(sent):
                    by = "" if later.seat == sent.seat else f" by {self._names[later.seat]}"
                    return f"later replaced{by}"
        return None

    def _death(self, death: ev.Died) -> str:
        name = self._names[death.seat]
        how = self._outcomes.death(death.seat)
        parts = [
            f"{name} died: {how}." if how else self._say(phrases.DEATHS[death.cause], name=name)
        ]
        parts.append(f"Flip: {death.flip}." if death.flip else "There is no flip.")
        if death.will:
            parts.append(f"Their will reads: {death.will}")
        return " ".join(parts)
