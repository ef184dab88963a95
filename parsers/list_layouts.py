"""Rewrites a table of players, or a vote counter's settings, as a list with a slot on each line."""

import csv
import re
from itertools import zip_longest

from parsers.errors import ParseError

Lines = list[tuple[int, str]]
"""Each line's number in the file, and its text."""

MAX_TITLES = 3

_NAME_COLUMN = re.compile(r"(?:user ?|player |forum )?names?|players?|users?|accounts?", re.I)
_OTHER_COLUMN = re.compile(r"#|no\.?|slot|pronouns?|status|role|time ?zone|notes?|replace\w*", re.I)
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*--)[-:|\s]+")
_ROW_NUMBER = re.compile(r"#?\d{1,3}[.)]?")
_NICKNAMES = re.compile(r"\{([^{}]*)\}")


def as_list(lines: Lines) -> Lines:
    """Return the lines with any table, counter's settings or one-line list made into a list."""
    if any("".join(text.lower().split()).startswith("playerlist=") for _, text in lines):
        return _from_settings(lines)
    if len(lines) == 1 and lines[0][1].count(",") > 1:  # "Alive: Ann, Bob, Cy"
        number, text = lines[0]
        return [(number, name.strip()) for name in text.replace(":", ":,", 1).split(",")]
    return _from_tables(lines)


def _from_tables(lines: Lines) -> Lines:
    result, header, separator = Lines(), list[str](), "\t"
    for (number, text), (_, below) in zip(lines, [*lines[1:], (0, "")], strict=False):
        if _MARKDOWN_RULE.fullmatch(text):
            continue
        if found := _separator_of_header(text, below):
            result = result if header else _as_titles(result)
            header, separator = _cells(text, found), found
        elif separator in text:
            result.append((number, _from_row(_cells(text, separator), header, number)))
        else:
            result.append((number, text))
    return result


def _separator_of_header(text: str, below: str) -> str | None:
    """Return what separates the line's cells, if the line is a table's header."""
    if "|" in text and _MARKDOWN_RULE.fullmatch(below):
        return "|"
    return next((s for s in "\t|,;" if s in text and _is_header(_cells(text, s))), None)


def _as_titles(above: Lines) -> Lines:
    """Mark the few lines above a table as headings. More, or any with a heading, are a list."""
    if len(above) > MAX_TITLES or any(":" in text for _, text in above):
        return above
    return [(number, f"{text}:") for number, text in above if text]


def _cells(text: str, separator: str) -> list[str]:
    if separator in ",;":
        return [cell.strip() for cell in next(csv.reader([text], delimiter=separator))]
    return [cell.strip() for cell in text.strip("|").split(separator)]


def _is_header(cells: list[str]) -> bool:
    names = sum(bool(_NAME_COLUMN.fullmatch(cell.strip("*:"))) for cell in cells)
    return bool(names) and any(_OTHER_COLUMN.fullmatch(cell.strip("*:")) for cell in cells)


def _from_row(cells: list[str], header: list[str], number: int) -> str:
    """Return the name, whom it replaces, and the other cells as a remark in brackets."""
    titles = [title.strip("*:") for title in header]
    at = next((n for n, title in enumerate(titles) if _NAME_COLUMN.fullmatch(title)), None)
    if at is None:
        at = next((n for n, c in enumerate(cells) if c and not _ROW_NUMBER.fullmatch(c)), 0)
    starts_with_status = bool(titles) and titles[0].lower() == "status"
    if not any(cells[1:]) and not starts_with_status and not _ROW_NUMBER.fullmatch(cells[0]):
        return cells[0]  # a heading between the rows
    if at >= len(cells):
        raise ParseError(f'line {number}: this row has no "{titles[at]}" column')
    name, remarks = cells[at], []
    for column, (title, cell) in enumerate(zip_longest(titles, cells, fillvalue="")):
        if column == at or (column < at and _ROW_NUMBER.fullmatch(cell)):
            continue
        if title.lower().startswith("replace") and cell.strip("-–"):
            name += f" {title if title.lower() == 'replaced by' else 'replaces'} {cell}"
        elif cell:
            remarks.append(re.sub(r"[()\[\]|]", "", cell))
    return f"{name} ({', '.join(remarks)})" if name and remarks else name


def _from_settings(lines: Lines) -> Lines:
    """Read `playerList=Ann{Annie},Bob:Dan`, where Dan replaced Bob, and the lines beside it."""
    settings = {}
    for number, text in lines:
        key, equals, value = text.partition("=")
        if equals:
            entries = [entry.strip() for entry in value.split(",") if entry.strip()]
            settings[key.strip().lower()] = number, entries
    number, players = settings["playerlist"]
    slots = [_names_in(entry) for entry in players]
    for entry in settings.get("replacementlist", (0, []))[1]:
        names = _names_in(entry)
        for slot in (slot for slot in slots if set(slot) & set(names)):
            slot[:] = dict.fromkeys([*names, *slot])
    dead = {entry.rpartition("-")[0] or entry for entry in settings.get("deadlist", (0, []))[1]}
    living = [" | ".join(slot) for slot in slots if not dead & set(slot)]
    moderators = ", ".join(settings.get("moderatornames", (0, []))[1])
    others = [f"Dead: {', '.join(sorted(dead))}", f"Moderators: {moderators}"]
    return [(number, text) for text in [*living, *others]]


def _names_in(entry: str) -> list[str]:
    nicknames = [name for group in _NICKNAMES.findall(entry) for name in group.split("+")]
    return [name.strip() for name in [*reversed(_NICKNAMES.sub("", entry).split(":")), *nicknames]]
