"""Writes a setup's reference page, for the terminal and docs/setups/, from its definitions."""

from collections.abc import Iterable, Sequence
from string import Template
from textwrap import fill, wrap
from typing import NamedTuple

from modbot.engine import Ability, Role, Setup, spell_range
from modbot.render.narration import Narrator
from modbot.render.phrases import WORDS, listed
from modbot.render.rules_text import common_rules, limits, syntax, voting_rules

TERMINAL, PAGE = 80, 100

Lines = tuple[tuple[str, str], ...]
"""Each order, or nothing for a passive trait, and what it does."""


class Entry(NamedTuple):
    """Holds one role, under every alignment in which it is the same."""

    role: str
    alignments: str
    lines: Lines


def overview(setups: Iterable[Setup]) -> str:
    """Return the list of setups, with a summary of each."""
    return "\n\n".join(
        f"{setup.id:21}{setup.title}, {_players(setup)} players\n"
        + _wrapped(_worded(setup.text.summary), " " * 21)
        for setup in setups
    )


def plain(setup: Setup) -> str:
    """Return a setup's page for the terminal."""
    blocks = [f"{setup.title} ({setup.id})\n{_wrapped(_introduction(setup))}", "ROLES"]
    for entry in _entries(setup):
        lines = [
            _wrapped(f"{order}: {text}" if order else text, "  ") for order, text in entry.lines
        ]
        name = f"{entry.role} ({entry.alignments})" if entry.alignments else entry.role
        blocks.append("\n".join([*wrap(name, TERMINAL), *lines]))
    for title, items in _sections(setup).items():
        blocks.append("\n".join([title.upper(), *(_wrapped(item, "- ") for item in items)]))
    return "\n\n".join(blocks)


def markdown(setup: Setup) -> str:
    """Return a setup's page as Markdown."""
    rows = ["| role | alignment | order | effect |", "|---|---|---|---|"]
    for entry in _entries(setup):
        lead = f"| {entry.role} | {entry.alignments} |"
        for order, effect in entry.lines:
            rows.append(f"{lead} {f'`{order}`' if order else ''} | {effect} |")
            lead = "| | |"
    blocks = [
        f"# {setup.title} (`{setup.id}`)",
        f"<!-- Made by: modbot setups {setup.id} --markdown > docs/setups/{setup.id}.md -->",
        _wrapped(_introduction(setup), width=PAGE),
        "## Roles",
        "\n".join(rows),
    ]
    for title, items in _sections(setup).items():
        blocks += [f"## {title}", "\n".join(_wrapped(item, "- ", PAGE) for item in items)]
    return "\n\n".join(blocks)


def _players(setup: Setup) -> str:
    # A role list narrows its instance to the list's length.
    return spell_range(type(setup).sizes if setup.takes_role_list else setup.sizes)


def _introduction(setup: Setup) -> str:
    return f"{_worded(setup.text.summary)} For {_players(setup)} players."


def _sections(setup: Setup) -> dict[str, list[str]]:
    narrator = Narrator(setup, ())
    goals: dict[str, dict[str, None]] = {}
    for role in setup.roles.values():
        goals.setdefault(role.goal, {})[role.side] = None
    sections = {
        "Goals": [
            f"{listed(sides) or 'Everyone'}: {_worded(goal)}" for goal, sides in goals.items()
        ],
        "Modifiers": [_worded(line) for line in setup.text.modifiers],
        "The deal": narrator.deal_rules(),
        "Pace": [f"{key}: {length}" for key, length in setup.pace.items()],
        "Options": [
            f"{name} (default {str(setup.options[name]).lower()}): {_worded(option.text)}"
            for name, option in setup.option_specs.items()
        ],
        "Order of the night": [f"Step {n}: {step}" for n, step in enumerate(narrator.steps(), 1)],
        "Voting": [_worded(ruling) for ruling in voting_rules(setup)],
        "Rulings": [_worded(rule) for rule in (*setup.text.rules, *common_rules(setup))],
    }
    return {title: items for title, items in sections.items() if items}


def _entries(setup: Setup) -> list[Entry]:
    """Return the roles. An ability that a whole team has is listed once, for the team."""
    roles = list(setup.roles.values())
    groups = {"Everyone": roles} | {
        f"Any {role.team}": [other for other in roles if other.team == role.team]
        for role in roles
        if role.team
    }
    entries, covered = [], set[Ability]()
    for name, members in groups.items():
        shared = [
            ability
            for ability in members[0].abilities
            if ability not in covered and all(ability in role.abilities for role in members)
        ]
        if len(members) > 1 and any(ability.text for ability in shared):
            covered.update(shared)
            entries.append(Entry(name, _alignments(members), _lines(shared)))
    alike: dict[tuple[str, Lines], list[Role]] = {}
    for role in roles:
        own = (ability for ability in role.abilities if ability not in covered)
        alike.setdefault((role.card.role, _lines(own, role.passives)), []).append(role)
    named = [Entry(name, _alignments(same), lines) for (name, lines), same in alike.items()]
    return named + entries


def _lines(abilities: Iterable[Ability], notes: Sequence[str] = ()) -> Lines:
    lines = [
        (syntax(a), _worded(f"{limits(a)}{', if dealt it' if a.variant else ''}. {a.text}"))
        for a in abilities
        if a.text
    ]
    if notes or not lines:
        lines.append(("", _worded(" ".join(notes)) or "No ability of its own."))
    return tuple(lines)


def _alignments(roles: list[Role]) -> str:
    return ", ".join(dict.fromkeys(role.card.alignment for role in roles))


def _worded(text: str) -> str:
    return Template(text).substitute(WORDS["lynch"])


def _wrapped(text: str, lead: str = "", width: int = TERMINAL) -> str:
    return fill(
        text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
