"""Puts a game's events and rules in plain words.

The text holds players' names and words, so it must be escaped before it is posted.
"""

from collections.abc import Iterable, Sequence
from string import Template
from typing import Literal, NamedTuple

from modbot.engine import Chat, Draw, Moment, Role, Setup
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
            case ev.ChatJoined():
                return f"Your chat, {self.chat_name(event)}, is for {self._who(event.members)}."
            case ev.ThresholdSet(votes=votes):
                return f"Today's threshold is {votes or 'a majority again'}."
            case ev.StageBegan(stage=stage, accused=accused) if stage.name in phrases.STAGES:
                twilight = (a.verb for a in self._setup.all_abilities() if a.when == "twilight")
                verb = next(twilight, "") if stage.name == "twilight" else ""
                return self._say(phrases.STAGES[stage.name], name=self._who(accused), verb=verb)
            case ev.Lapsed(order=order):
                return f"This order no longer stands: {spell(order, self._names)}"
            case ev.GameEnded():
                return self._ending(event)
        return None

    def chat_name(self, chat: Chat | ev.ChatJoined) -> str:
        """Return what a chat's members call it, as in "Masons" or "Ann's Neighborhood"."""
        return chat.name if chat.owner is None else f"{self._names[chat.owner]}'s {chat.name}"

    def explain(self, events: Iterable[ev.Event], senders: Sequence[str | None] = ()) -> list[str]:
        """Return one phase step by step, with reasons. The lines hold every secret.

        `senders` says who sent each event's vote or order, for seats that have changed hands.
        """
        explainer = Explainer(self._setup, self._names, self._say, self.tell, list(events))
        return explainer.lines(senders)

    def role(self, draw: Draw, introductions: Iterable[ev.Event] = ()) -> RoleSheet:
        """Return a role message. A draw with no target or ability gives the public sample.

        `introductions` are the events of the deal that the seat saw, such as who its Masons are.
        """
        role = self._setup.role(draw.card)
        goal = self.goal(role)
        if role.needs_target:
            known = draw.target is not None and draw.target < len(self._names)
            goal += f" Your target is {self._who(draw.target) if known else '(a player)'}."
        lines = [self._say(line) for line in instructions(role, draw.ability)]
        told = (e for e in introductions if isinstance(e, ev.ChatJoined | ev.ResultGiven))
        lines += filter(None, map(self.tell, told))
        return RoleSheet(str(draw.card), role.flavour, lines, goal)

    def goal(self, role: Role) -> str:
        return self._say(role.goal)

    def summary(self) -> str:
        return self._say(self._setup.text.summary)

    def rulings(self) -> list[str]:
        """Return the setup's rules for the rules post, with its catalogue if it has one."""
        text = self._setup.text
        rules = (*text.rules, *common_rules(self._setup), *text.catalogue, *text.modifiers)
        return [self._say(rule) for rule in rules]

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
        if event.how:
            sentence = f"{self._names[event.seat]} died: {event.how.rstrip('.')}."
        if event.flip:
            sentence += f" They were: {event.flip}."
        elif self._setup.steps:
            sentence += " Nothing is left to show what they were."
        return f"{sentence} Their will reads: {_quoted(event.will)}" if event.will else sentence

    def _result(self, event: ev.ResultGiven) -> str:
        about = self._who(event.about)
        template = (
            self._setup.text.results.get(event.kind)
            or phrases.RESULTS.get((event.kind, event.value))
            or phrases.RESULTS[event.kind]
        )
        if event.kind == "costume" and not about:
            template = phrases.HANDED_THE_COSTUME
        if isinstance(event.value, bool):
            value = "yes" if event.value else "no"
        elif event.value == () and event.kind in ("kinds", "roles"):
            value = "none"
        else:
            value = self._who(event.value)
        value = _quoted(value) if event.kind == "message" else value
        return self._say(template, about=about, value=value, source=event.source)

    def how_it_ended(self, event: ev.GameEnded) -> str:
        """Say why the game is over, without naming the winners."""
        return self._say(phrases.ENDINGS[event.reason], side=event.side or "")

    def _ending(self, event: ev.GameEnded) -> str:
        sentence = self.how_it_ended(event)
        if not event.winners:
            return f"{sentence} Nobody wins."
        label = "Winner" if len(event.winners) == 1 else "Winners"
        return f"{sentence} {label}: {self._who(event.winners)}."


def _quoted(words: str) -> str:
    """Quote a player's words so that they cannot close the quotation and pose as the bot."""
    return "“" + " ".join(words.replace("“", '"').replace("”", '"').split()) + "”"
