"""Reads one Normal card from a person's words. No word is ever dropped or guessed."""

import re
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from modbot.engine import Card, Part
from modbot.errors import InputError
from modbot.setups.normal import modifiers
from modbot.setups.normal.model import SERIAL_KILLER, TOWN, BaseRole
from modbot.setups.normal.roles import JACK
from modbot.setups.normal.spelling import NEUTRAL, make_card
from modbot.setups.normal.words import Vocabulary, Word, starts_with_conjunction

MAX_CARD = 1000
MAX_PARTS = 12


class UnreadableCardError(InputError):
    """A card's words do not make a card. `own_roles` may be roles of the moderator's own."""

    def __init__(self, typed: str, problems: list[str], own_roles: list[str]) -> None:
        super().__init__(f'"{typed[:120]}": {"; ".join(problems)}')
        self.own_roles = own_roles


class CardReader:
    """Reads cards made of the given base roles and of every modifier."""

    def __init__(self, bases: Mapping[str, BaseRole]) -> None:
        self._bases = bases
        self._vocabulary = Vocabulary(bases)

    def alignment_named(self, text: str) -> str | None:
        match self._vocabulary.read(text):
            case [Word("alignment", name)]:
                return name
        return None

    def read(self, typed: str, heading: str = "") -> Card:
        """Return the card. `heading` is the alignment that the card is listed under, if any."""
        if len(typed) > MAX_CARD:
            raise UnreadableCardError(typed, [f"a card has {MAX_CARD:,} characters at most"], [])
        words = self._vocabulary.read(typed)
        if unknown := [word.name for word in words if word.kind == "unknown"]:
            problems = [self._vocabulary.describe_unknown(name) for name in unknown]
            own = [
                n for n in unknown if n[1:] and n[0].isalpha() and not starts_with_conjunction(n)
            ]
            raise UnreadableCardError(typed, problems, own)
        draft = _Draft(self._bases, self._vocabulary)
        for word in words:
            draft.add(word)
        card = draft.finish(heading) if words else None
        if card is None or draft.problems:
            problems = draft.problems or ["it names no role"]
            raise UnreadableCardError(typed, problems, draft.own_roles)
        return card


class _Draft:
    """Collects one card's words into parts, and the problems met on the way."""

    def __init__(self, bases: Mapping[str, BaseRole], vocabulary: Vocabulary) -> None:
        self._bases = bases
        self._vocabulary = vocabulary
        self._alignments: list[str] = []
        self._team_member = False
        self._parts: list[Part] = []
        self._unbound: list[str] = []
        self.problems: list[str] = []
        self.own_roles: list[str] = []

    def add(self, word: Word) -> None:
        if word.kind == "alignment":
            self._alignments.append(word.name)
        elif word.kind == "vanilla":
            self._team_member |= word.name == "Goon"
        elif word.kind == "modifier":
            self._unbound.append(word.name)
        elif word.kind == "bracket":
            self._add_bracket(word.name)
        else:
            self._add_role(self._bases[word.name])

    def _add_role(self, role: BaseRole) -> None:
        """A modifier binds to the first role after it that can take it."""
        taken = [name for name in self._unbound if modifiers.modifier_named(name).fits(role)]
        self._unbound = [name for name in self._unbound if name not in taken]
        if "Backup" in self._unbound:
            self._unbound.remove("Backup")
            self._refuse(f"there is no Backup of a {role.name}", f"Backup {role.name}")
        families = [re.sub(r"\d+\+?", "", name) for name in taken]
        if len(set(families)) < len(families):
            self._refuse(f"{role.name} has two modifiers of one kind: {' '.join(taken)}")
        if role.name == SERIAL_KILLER:
            self._alignments.append(NEUTRAL)
        self._parts.append(Part(role.name, tuple(taken)))

    def _add_bracket(self, text: str) -> None:
        position = len(self._parts) - 1
        part = self._parts[position] if self._parts else Part(SERIAL_KILLER)
        holds = None if part.detail or part.trades else self._bases[part.role].bracket
        if holds == "text" and text:
            self._parts[position] = replace(part, detail=text)
        elif holds == "group" and re.fullmatch(r"[A-Za-z]|\d{1,2}", text):
            self._parts[position] = replace(part, detail=text.upper())
        elif holds == "roles" and text:
            self._parts[position] = replace(part, trades=tuple(self._trades(text)))
        elif holds == "group":
            self._refuse(f'"({text})" is no group; write one letter, as in "{part.role} (A)"')
        elif not self._modify_last_role(text):
            self._refuse(
                f'"({text})" is not understood; a bracket holds a modifier, or follows Mason, '
                f"Neighbor, Lover, Informed or {JACK}"
            )

    def _modify_last_role(self, text: str) -> bool:
        """Take the bracket of "Vig (1-shot)", and return whether it is one of that kind."""
        words = self._vocabulary.read(text)
        if not (self._parts and words) or self._parts[-1].detail or self._parts[-1].trades:
            return False
        role = self._bases[self._parts[-1].role]
        if not all(
            w.kind == "modifier" and modifiers.modifier_named(w.name).fits(role) for w in words
        ):
            return False
        self._unbound += [*self._parts.pop().modifiers, *(word.name for word in words)]
        self._add_role(role)
        return True

    def _trades(self, text: str) -> Iterator[str]:
        for word in self._vocabulary.read(re.sub(r"\band\b", ",", text)):
            role = self._bases[word.name] if word.kind == "role" else None
            if role and role.has_night_order and role.name != JACK:
                yield role.name
            elif word.kind == "unknown":
                self._refuse(self._vocabulary.describe_unknown(word.name), word.name)
            elif word != Word("modifier", "1-Shot"):
                self._refuse(f'a {JACK} lists only roles with a night order, not "{word.name}"')

    def finish(self, heading: str) -> Card:
        """Return the card, with a Serial Killer's own part last."""
        last = self._parts[-1].role if self._parts else ""
        for name in self._unbound:
            own = f"{name} {last}" if last else ""
            self._refuse(f'no role after "{name}" can take that modifier', own)
        kill = [part for part in self._parts if part.role == SERIAL_KILLER]
        parts = [part for part in self._parts if part not in kill]
        alignment = self._alignment(heading, parts)
        self._check(alignment, parts, kills=len(kill))
        return make_card(alignment, parts + [part for part in kill if part.modifiers])

    def _alignment(self, heading: str, parts: list[Part]) -> str:
        named = list(dict.fromkeys(self._alignments))
        if len(named) > 1:
            self._refuse(f"it has two alignments, {named[0]} and {named[1]}; is a comma missing?")
        mafia = self._team_member or any(self._bases[part.role].usually_mafia for part in parts)
        return next(iter(named), heading or ("Mafia" if mafia else TOWN))

    def _check(self, alignment: str, parts: list[Part], kills: int) -> None:
        roles = [part.role for part in parts]
        on_a_team = alignment not in (TOWN, NEUTRAL)
        if alignment == NEUTRAL and kills != 1:
            self._refuse("a Neutral card is one Serial Killer, and no other third party is hosted")
        if not on_a_team and (self._team_member or "Traitor" in roles):
            self._refuse(f"a {'Goon' if self._team_member else 'Traitor'} belongs to a team")
        for role in (*roles, *(trade for part in parts for trade in part.trades)):
            if self._bases[role].town_only and alignment != TOWN:
                self._refuse(f"{role} is a Town role only")
        if any("Combined" in part.modifiers for part in parts):
            for role in {JACK, "Messenger"}.intersection(roles):
                self._refuse(f"a {role} cannot share one order with other roles")
        if len(parts) > MAX_PARTS or roles.count("Universal Backup") > 1:
            self._refuse("it has too many roles; is a comma missing?")

    def _refuse(self, problem: str, own_role: str = "") -> None:
        self.problems.append(problem)
        self.own_roles += [own_role] * bool(own_role)
