"""Reads a setup file: a public list or table of Normal cards, with its options and its pace."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from modbot.engine import Card, KeyedRng, Rng, Role
from modbot.errors import InputError
from modbot.setups.normal import MIN_PLAYERS, NormalRules, text
from modbot.setups.normal.modifiers import modifier_named
from modbot.setups.normal.role_list import MAX_PLAYERS, cards_of, read_role_list
from modbot.setups.normal.spelling import public_card
from modbot.toml_file import convert, respelled
from parsers.errors import ParseError
from parsers.times import read_duration

PACE_KEYS = ("first_day", "day", "night", "twilight", "prod_after")
MAX_REDRAWS = 1000

Size = Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]


class Letter(Struct, frozen=True, forbid_unknown_fields=True):
    """One letter of a deal by letters: its share of the draws, and the cards for each count."""

    chance: Annotated[int, Meta(ge=1, le=1000)]
    roles: dict[int, str]


class Definition(Struct, frozen=True, forbid_unknown_fields=True):
    """Everything that a setup file can say. The names here are the file's keys."""

    title: Annotated[str, Meta(min_length=1, max_length=60)]
    summary: str = ""
    rules: tuple[str, ...] = ()
    roles: str = ""
    rows: dict[str, str] = {}
    letters: dict[str, Letter] = {}
    letters_drawn: Annotated[int, Meta(ge=1, le=30)] = 7
    fill: str = ""
    players: Size | None = None
    min_players: Size | None = None
    max_players: Size | None = None
    town_wins_at: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)] = 0
    serial_killer_chooses: bool = False
    options: dict[str, Any] = {}
    pace: dict[str, str] = {}


def read_definition(table: Mapping[str, Any]) -> Definition:
    """Return a setup file's contents, with its keys in any spelling."""
    given = respelled(table, Definition.__struct_fields__)
    if "roles" in given:
        given["roles"] = _role_lists(given["roles"])
    if isinstance(given.get("rules"), str):
        given["rules"] = [*filter(str.strip, given["rules"].splitlines())]
    if isinstance(given.get("rows"), dict):
        given["rows"] = _role_lists(given["rows"])
    if isinstance(letters := given.get("letters"), dict):
        given["letters"] = {name: _letter(name, letter) for name, letter in letters.items()}
    if isinstance(pace := given.get("pace"), dict):
        given["pace"] = {key: str(v) for key, v in respelled(pace, PACE_KEYS, "pace").items()}
    definition = convert(given, Definition)
    for key, length in definition.pace.items():
        try:
            read_duration(length)
        except ParseError as error:
            raise InputError(f"pace.{key}: {error}") from None
    return definition


def _letter(name: str, table: object) -> object:
    if not isinstance(table, dict):
        return table
    return _role_lists(respelled(table, Letter.__struct_fields__, f"letters.{name}"))


def _role_lists(value: object) -> object:
    """Return a value, or a table of them, with each list of cards joined into one text."""
    if isinstance(value, dict):
        return {key: _role_lists(inner) for key, inner in value.items()}
    return ", ".join(map(str, value)) if isinstance(value, list) else value


class FileSetup(NormalRules):
    """Hosts the list or table of a setup file. Nothing in the file is secret."""

    def __init__(
        self,
        id: str,
        definition: Definition,
        options: Mapping[str, Any],
    ) -> None:
        self.id, self.title, self.pace = id, definition.title, definition.pace
        self.town_wins_at = definition.town_wins_at
        self.serial_killer_chooses = definition.serial_killer_chooses
        super().__init__(options, {})
        self._definition = definition
        self._fixed = self._read(definition.roles, "roles")
        self._fill = self._read(definition.fill, "fill")
        self._choices = {n: self._read(r, f"rows.{n}") for n, r in definition.rows.items()}
        self._letters = {
            name: {n: self._read(cell, f"letters.{name}.roles.{n}") for n, cell in it.roles.items()}
            for name, it in definition.letters.items()
        }
        self._bag = [name for name, it in definition.letters.items() for _ in range(it.chance)]
        self._set_sizes()
        size = self.default_size
        self.rows = {label: self._filled(row, size) for label, row in self._choices.items()}
        names = (name for card in self._cards() for part in card.parts for name in part.modifiers)
        shown = map(modifier_named, dict.fromkeys(names))
        summary = definition.summary or text.SUMMARY
        deal = tuple(self._deal_rules())
        roles = map(self.role, self.cards())
        rules = [rule.replace("$", "$$") for rule in definition.rules]
        self.text = text.setup_text(
            summary.replace("$", "$$"), deal, self.options, roles, shown, rules
        )

    def _read(self, role_list: str, place: str) -> list[Card]:
        try:
            return cards_of(read_role_list(role_list, self.reader))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None

    def _set_sizes(self) -> None:
        file = self._definition
        if file.rows and file.letters:
            raise InputError("give [rows] or [letters], not both")
        if self._fill[1:]:
            raise InputError('fill: name one card, as in fill = "Vanilla Townie"')
        if not (self._fill and file.players) and (self._fill or file.letters):
            raise InputError("[letters] needs fill, and fill needs players, the number of seats")
        lengths = {len(self._fixed) + len(row) for row in self._choices.values() or [[]]}
        self.default_size = size = file.players or max(lengths)
        self.sizes = range(file.min_players or size, (file.max_players or size) + 1)
        if size not in self.sizes or not MIN_PLAYERS <= size <= MAX_PLAYERS:
            raise InputError(
                f"the setup seats {size}; list {MIN_PLAYERS} to {MAX_PLAYERS} cards, and keep "
                "players between min_players and max_players"
            )
        if max(lengths) > self.sizes[0] or not (self._fill or lengths == {*self.sizes}):
            seats = ", ".join(map(str, sorted(lengths)))
            raise InputError(
                f"the cards listed seat {seats}, which does not fit {self.sizes[0]} players; "
                'make the numbers agree, or add fill = "Vanilla Townie" for the seats left over'
            )

    def _cards(self) -> list[Card]:
        cells = [cell for letter in self._letters.values() for cell in letter.values()]
        lists = (self._fill, self._fixed, *self._choices.values(), *cells)
        return [card for cards in lists for card in cards]

    def check_deals(self) -> None:
        """Refuse a file whose rows, or whose first draws of letters, make no game."""
        drawn = (self.draw_row(self.sizes[0], KeyedRng(str(n)))[1] for n in range(20))
        for cards in self.rows.values() or drawn:
            self.check_playable(cards)

    def all_roles(self) -> Iterable[Role]:
        cards = dict.fromkeys(map(public_card, self._cards()))
        return map(self.role, sorted(cards, key=lambda c: (c.alignment != "Town", bool(c.parts))))

    def possible_cards(self) -> list[Card]:
        return self._cards()

    def draw_row(self, players: int, rng: Rng) -> tuple[str, list[Card]]:
        if self._letters:
            return self._draw_letters(players, rng)
        label = rng.pick(list(self._choices), "row") if self._choices else ""
        return label, self._filled(self._choices.get(label, []), players)

    def _draw_letters(self, players: int, rng: Rng) -> tuple[str, list[Card]]:
        """Draw again while a count is off the table. The label counts the first letter."""
        first, draws = next(iter(self._letters)), range(self._definition.letters_drawn)
        for attempt in range(MAX_REDRAWS):
            drawn = Counter(rng.pick(self._bag, f"letter {attempt} {n}") for n in draws)
            if all(number in self._letters[name] for name, number in drawn.items()):
                cells = (cells.get(drawn[name], []) for name, cells in self._letters.items())
                cards = self._filled([card for cell in cells for card in cell], players)
                if len(cards) == players:
                    return f"{drawn[first]} {first}", cards
        raise InputError(f"{self.title}: almost no draw of letters is on the table; add counts")

    def _filled(self, cards: list[Card], players: int) -> list[Card]:
        return self._fixed + cards + self._fill * (players - len(self._fixed) - len(cards))

    def _deal_rules(self) -> Iterator[str]:
        if self._fixed:
            yield f"Every game has these cards: {text.spell_list(self._fixed)}."
        if self._choices:
            yield f"One of these {len(self._choices)} rows is added, each as likely as any other."
            yield from (f"{name}: {text.spell_list(row)}." for name, row in self._choices.items())
        if self._letters:
            shares = Counter(self._bag)
            odds = ", ".join(f"{name} {n / len(self._bag):.0%}" for name, n in shares.items())
            yield (
                f"{self._definition.letters_drawn} letters are drawn, each on its own: {odds}. "
                "How often a letter comes up decides what it adds, and a count that is not listed "
                "means a new draw."
            )
            for name, cells in self._letters.items():
                yield from (f"{n} {name}: {text.spell_list(cell)}." for n, cell in cells.items())
        if self._fill:
            yield f"Every seat that is left is a {self._fill[0]}."
