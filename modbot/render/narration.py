"""Puts a game's events and rules in plain words.

The text holds players' names and words, so it must be escaped before it is posted.
"""

from collections.abc import Iterable, Sequence
from string import Template
from typing import Literal, NamedTuple

from modbot.engine import Draw, Moment, Setup
from modbot.engine import events as ev
from modbot.orders import spell
from modbot.render import phrases
from modbot.render.explanation import Explainer
from modbot.render.rules_text import common_rules, instructions


class RoleSheet(NamedTuple):
    """Holds the parts of a role message."""

    card: str
    flavour: str
    abilities: list[str]
    goal: str


class Narrator:
    """Words one game's events, roles and rules, with its players' names."""

    def __init__(
        self, setup: Setup, names: Sequence[str], word: Literal["lynch", "eliminate"] = "lynch"
    ) -> None:
        self._setup = setup
        self._names = names
        self._words = phrases.WORDS[word]

    def tell(self, event: ev.Event) -> str | None:
        """Return what the event's audience is told, if the event needs any words."""
        match event:
            case ev.Died():
                return self._death(event)
            case ev.ResultGiven():
                return self._result(event)
            case ev.Announced(kind=kind, seat=seat):
                return self._say(phrases.ANNOUNCEMENTS[kind], name=self._who(seat))
            case ev.TeamMet(team=team, members=members):
                listed = phrases.listed(f"{self._names[seat]} ({card})" for seat, card in members)
                return f"Your team, {team}, is {listed}."
            case ev.StageBegan(stage=stage, accused=accused) if stage.name in phrases.STAGES:
                return self._say(phrases.STAGES[stage.name], name=self._who(accused))
            case ev.Lapsed(order=order):
                return f"This order no longer stands: {spell(order, self._names)}"
            case ev.GameEnded():
                return self._ending(event)
        return None

    def explain(self, events: Iterable[ev.Event]) -> list[str]:
        """Return one phase step by step, with reasons. The lines hold every secret."""
        return Explainer(self._setup, self._names, self._say, self.tell, list(events)).lines()

    def role(self, draw: Draw) -> RoleSheet:
        """Return a role message. A draw with no target or ability gives the public sample."""
        role = self._setup.role(draw.card)
        goal = self._say(role.goal)
        if role.needs_target:
            known = draw.target is not None and draw.target < len(self._names)
            goal += f" Your target is {self._who(draw.target) if known else '(a player)'}."
        lines = [self._say(line) for line in instructions(role, draw.ability)]
        return RoleSheet(str(draw.card), role.flavour, lines, goal)

    def summary(self) -> str:
        return self._say(self._setup.text.summary)

    def rulings(self) -> list[str]:
        rulings = (*self._setup.text.rules, *common_rules(self._setup))
        return [self._say(ruling) for ruling in rulings]

    def steps(self) -> list[str]:
        return [step.name for step in self._setup.steps]

    def deal_rules(self) -> list[str]:
        return list(self._setup.text.deal)

    def flavour(self, moment: Moment, number: int) -> str:
        lines = self._setup.text.flavour[moment]
        return lines[number % len(lines)]

    def _say(self, template: str, **values: str) -> str:
        return Template(template).substitute(self._words, **values)

    def _who(self, value: ev.Result) -> str:
        if isinstance(value, tuple):
            return phrases.listed(map(self._who, value)) or "nobody"
        return self._names[value] if isinstance(value, int) else value or ""

    def _death(self, event: ev.Died) -> str:
        sentence = self._say(phrases.DEATHS[event.cause], name=self._names[event.seat])
        if event.flip:
            sentence += f" They were: {event.flip}."
        elif self._setup.steps:
            sentence += " Nothing is left to show what they were."
        return f"{sentence} Their will reads: {_quoted(event.will)}" if event.will else sentence

    def _result(self, event: ev.ResultGiven) -> str:
        about = self._who(event.about)
        template = phrases.RESULTS.get((event.kind, event.value)) or phrases.RESULTS[event.kind]
        if event.kind == "costume" and not about:
            template = phrases.HANDED_THE_COSTUME
        value = "" if isinstance(event.value, bool) else self._who(event.value)
        return self._say(
            template, about=about, value=_quoted(value) if event.kind == "message" else value
        )

    def _ending(self, event: ev.GameEnded) -> str:
        sentence = self._say(phrases.ENDINGS[event.reason], side=event.side or "")
        if not event.winners:
            return f"{sentence} Nobody wins."
        label = "Winner" if len(event.winners) == 1 else "Winners"
        return f"{sentence} {label}: {self._who(event.winners)}."


def _quoted(words: str) -> str:
    """Quote a player's words so that they cannot close the quotation and pose as the bot."""
    return "“" + " ".join(words.replace("“", '"').replace("”", '"').split()) + "”"
