"""Builds the role that a card gives: its powers, its orders and the words of its role message."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from modbot.engine import Card, Part
from modbot.setups.normal import orders, text
from modbot.setups.normal.deaths import UNIVERSAL_BACKUP
from modbot.setups.normal.model import (
    FACTIONAL,
    SERIAL_KILLER,
    TOWN,
    BaseRole,
    NormalRole,
    Power,
)
from modbot.setups.normal.modifiers import modifier_named
from modbot.setups.normal.roles import DEFAULT_TRADES, FACTIONAL_KILL, JACK
from modbot.setups.normal.spelling import NEUTRAL, spell_part

_LONE_KILL = replace(Power.of(FACTIONAL_KILL, FACTIONAL), role="")
_TEAM_KILL = replace(_LONE_KILL, team=True, delegable=True)


class RoleBuilder:
    """Turns cards into roles, for one set of base roles and options."""

    def __init__(
        self, bases: Mapping[str, BaseRole], *, nights: bool, choice: bool, town_wins_at: int
    ) -> None:
        """With `choice`, a plain Serial Killer chooses a passive role before day 1."""
        self._bases = bases
        self._nights = nights
        self._choice = choice
        self._town_wins_at = town_wins_at

    def build(self, card: Card) -> NormalRole:
        side = SERIAL_KILLER if card.alignment == NEUTRAL else card.alignment
        powers = list(self._powers(card))
        names = {power.role for power in powers}
        team = "" if side in (TOWN, SERIAL_KILLER) or "Traitor" in names else side
        kill = self._factional_kill(card, powers, team)
        powers = [power for power in powers if power.base is not FACTIONAL_KILL]
        abilities = orders.abilities_of(powers, kill)
        if self._choice and side == SERIAL_KILLER and not card.parts:
            abilities += orders.CHOICES
            powers += orders.chosen_powers(self._bases)
        modifiers = {name for part in card.parts for name in part.modifiers}
        compulsive = [ability for ability in abilities if ability.compulsive]
        return NormalRole(
            card=card,
            side=side,
            team=team,
            goal=text.goal(side, self._town_wins_at),
            flavour=text.flavour(side),
            abilities=tuple(abilities),
            passives=tuple(_passives(powers, abilities)),
            chats=tuple(dict.fromkeys(self._chats(card))),
            own_roles=tuple(power.role for power in powers if power.base.is_own),
            appears_as=_appearance(side, names),
            votes=max((power.base.votes for power in powers), default=1),
            hated=sum({power.base.hated for power in powers}),
            powers=tuple(powers),
            by_role={
                power.role: tuple(p for p in powers if p.role == power.role) for power in powers
            },
            legacy=tuple(part for part in card.parts if self._is_inheritable(part)),
            has_factional_kill=kill is not None,
            multitasking="Multitasking" in modifiers,
            compulsive=tuple(sorted(compulsive, key=lambda ability: not ability.joined)),
            boosts=tuple(filter(orders.is_unlimited_boost, powers)),
            enables=tuple(power.base.enables for power in powers if power.base.enables),
            is_backup="Backup" in modifiers or UNIVERSAL_BACKUP in names,
            follows_deaths=not names.isdisjoint(("Lover", "Traitor")),
        )

    def _powers(self, card: Card) -> Iterator[Power]:
        seen: Counter[str] = Counter()

        def power_of(role: str, part: Part) -> Power:
            label = f"inherited {role}" if part.inherited else role
            seen[label] += 1
            label += f" {seen[label]}" if seen[label] > 1 else ""
            power = Power.of(self._bases[role], label)
            return replace(power, inherited=part.inherited, inheritable=self._is_inheritable(part))

        for part in card.parts:
            whole = power_of(part.role, part)
            yield _described(_modified(whole, part), part, named=len(card.parts) > 1)
            for role in (part.trades or DEFAULT_TRADES) if part.role == JACK else ():
                trade = replace(
                    power_of(role, part), part=whole.part, key=whole.key, part_role=JACK, uses=1
                )
                yield replace(_modified(trade, part), text=f"{role}. {trade.text}")

    def _is_inheritable(self, part: Part) -> bool:
        return self._bases[part.role].inheritable and "Backup" not in part.modifiers

    def _factional_kill(self, card: Card, powers: list[Power], team: str) -> Power | None:
        if not self._nights or not (team or card.alignment == NEUTRAL):
            return None
        for power in powers:
            if power.base is FACTIONAL_KILL:
                return replace(power, role="", key=FACTIONAL)
        return _TEAM_KILL if team else _LONE_KILL

    def _chats(self, card: Card) -> Iterator[str]:
        for part in card.parts:
            if chat := self._bases[part.role].chat:
                yield f"{chat} ({part.detail})" if part.detail else chat


def _modified(power: Power, part: Part) -> Power:
    for name in part.modifiers:
        power = power.modified(modifier_named(name))
    return power


def _described(power: Power, part: Part, named: bool) -> Power:
    """Return the power with its whole text: its role's sentence, and then its modifiers'."""
    sentences = [rule.text for rule in power.rules]
    if power.when == "day":
        sentences = [sentence.replace("night", "day") for sentence in sentences]
    told = f"You know this: {part.detail.replace('$', '$$')}"
    own = told if power.base.bracket == "text" and part.detail else power.text
    name = [f"{spell_part(part)}."] if named else []
    return replace(power, text=" ".join([*name, own, *sentences]))


def _passives(powers: list[Power], abilities: list[Power]) -> Iterator[str]:
    """Yield the role message's lines for the powers that have no order of their own."""
    ordered = {power.label for ability in abilities for power in ability.powers}
    for power in powers:
        if power.base.boost and power.label not in ordered:
            yield f"{power.text} You have no kill to use it on."
        elif power.text and (not power.verb or orders.is_unlimited_boost(power)):
            yield power.text


def _appearance(side: str, names: set[str]) -> Card | None:
    if "Godfather" in names and side != TOWN:
        return Card(TOWN, "Vanilla Townie")
    return Card("Mafia", "Goon") if "Miller" in names and side == TOWN else None
