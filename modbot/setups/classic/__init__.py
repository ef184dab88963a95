"""Defines Classic: any list of the familiar roles, with any number of scum factions."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz.distance import DamerauLevenshtein

from modbot.engine import Announced, Card, Draw, Game, Option, Rng, Role, Seat, Victory
from modbot.errors import InputError
from modbot.setups.base import FixedCards
from modbot.setups.classic.roles import STEPS, faction_roles, serial_killer, town_roles
from modbot.setups.classic.text import setup_text

DEFAULT_ROLES = "5 Vanilla Townie, Cop, Doctor, 2 Goon"
COLLARS_USED = "collars used"
SIZES = range(3, 101)

_ENTRY = re.compile(r"(?:(\d{1,9})\s*(?:[x×]\s)?\s*)?(.+)", re.DOTALL)
_FACTION_CARD = re.compile(
    r"(?P<faction>[^\W_][\w' -]{0,29}?) (?P<role>goon|godfather|immune|roleblocker|doctor)s?",
    re.IGNORECASE,
)
_NO_FACTIONS = ("town", "neutral", "serial killer", "serial killers")
# Words that make a "faction" a modified role of the Town or the Mafia.
_NOT_IN_A_FACTION = re.compile(
    r"\b(?:town(?:ie)?|\w*shot|night|odd|even|novice|(?:non)?consecutive|indecisive|roaming|"
    r"(?:dis)?loyal|simple|complex|lazy|weak|personal|loud|announcing|compulsive|combined|"
    r"activated|day|multitasking|backup|macho|ascetic|bulletproof|ninja|strongman|juggernaut|"
    r"encryptor|informed|miller|mason|neighbou?r|traitor|lover|vengeful|hated|loved|investigation)"
    r"\b|\bmafia \w\w",
    re.IGNORECASE,
)
# Classic's other names for two roles, which on MafiaScum mean different roles.
_OTHER_MEANINGS = {
    "Tracker": "a Watcher, who learns who visited a player",
    "Jailkeeper": "a Jailor, who stops one kill and cannot jail the same player twice running",
}


def misleading_names(setup: str, roles: str) -> list[str]:
    """Return a warning for each role in a Classic list that is not what its name suggests."""
    return [
        f'Classic deals a {name} as {meaning}. For MafiaScum\'s {name}, use the setup "normal".'
        for name, meaning in _OTHER_MEANINGS.items()
        if setup == Classic.id and name.casefold() in roles.casefold()
    ]


class Classic(FixedCards):
    """Deals a role list of the moderator's choice."""

    id = "classic"
    title = "Classic"
    sizes = SIZES
    steps = STEPS
    takes_role_list = True
    option_specs = {  # noqa: RUF012
        "skip_night_1_kill": Option(False, "The Town cannot kill on night 1."),
        "joat_can_kill": Option(False, "The JOAT also has the Vigilante's kill."),
        "shared_kill": Option(False, "The Serial Killers are one faction with one kill."),
        "strongarm": Option(False, "A Serial Killer's kill ignores protects, vests and blocks."),
        "vests": Option(0, "How many night kills each Serial Killer survives."),
        "collars": Option(0, "How many times each Serial Killer survives being $lynched."),
    }

    def __init__(self, options: Mapping[str, int], roles: str = DEFAULT_ROLES) -> None:
        super().__init__(options)
        self._known = dict(self.roles)
        self.listed = self._read_list(roles)
        self.default_size = len(self.listed)
        self.sizes = range(self.default_size, self.default_size + 1)
        self.text = setup_text(self.options, self.listed)

    def all_roles(self) -> Iterable[Role]:
        """Return the same roles for any list, which may be secret. Mafia stands for any team."""
        return (*town_roles(self.options), *faction_roles("Mafia"), serial_killer(self.options))

    def role(self, card: Card) -> Role:
        try:
            return self._known[card]
        except KeyError:
            self._known |= {role.card: role for role in faction_roles(card.alignment)}
            return self._known[card]

    def card_named(self, text: str) -> Card:
        found = _FACTION_CARD.fullmatch(" ".join(text.split()))
        if not found or found["faction"].casefold() in _NO_FACTIONS:
            return super().card_named(text)
        card = Card(found["faction"], super().card_named(f"Mafia {found['role']}").role)
        for known in self._known:
            if str(known).casefold() == str(card).casefold():
                return known
        self._check_faction(card.alignment, card.role)
        faction = card.alignment.title() if card.alignment.islower() else card.alignment
        return self.role(Card(faction, card.role)).card

    def possible_cards(self) -> list[Card]:
        return self.listed

    def check_cards(self, cards: Sequence[Card]) -> None:
        """Refuse a modifier that was read as a faction's name, as in "Macho Doctor"."""
        has_mafia = any(card.alignment == "Mafia" for card in cards)
        for card in cards:
            beside_mafia = has_mafia and card.alignment.casefold().endswith(" mafia")
            if card.alignment != "Town" and (
                beside_mafia or _NOT_IN_A_FACTION.search(card.alignment)
            ):
                raise InputError(
                    f'roles: "{card}" would found a scum faction called "{card.alignment}". '
                    'Classic has no modifiers: use the setup "normal", or rename the faction'
                )

    def _check_faction(self, name: str, role: str) -> None:
        """Refuse a slip that would found a new faction, since a faction can have any name."""
        typed = name.casefold()
        for known in self.roles.values():
            for word in (known.card.role, *known.aliases):
                if re.search(rf"\b{word.casefold()}s?\b", typed):
                    raise InputError(f'"{name} {role}" names two roles; put a comma between them')
        for usual in ("town", "mafia"):
            if not typed.startswith(usual) and DamerauLevenshtein.distance(typed, usual) == 1:
                raise InputError(
                    f'"{name}" would be a new faction; did you mean "{usual.title()}"?'
                )

    def _read_list(self, text: str) -> list[Card]:
        cards: list[Card] = []
        for entry in re.split(r"[,;\n]", text):
            if found := _ENTRY.fullmatch(entry.strip()):
                try:
                    cards += [self.card_named(found[2])] * min(int(found[1] or 1), SIZES.stop)
                except InputError as error:
                    raise InputError(f"roles: {error}") from None
            if len(cards) > SIZES[-1]:
                raise InputError(f"roles: a game seats {SIZES[-1]} players at most; list fewer")
        if len(cards) < SIZES[0]:
            raise InputError(
                f'roles: a game needs {SIZES[0]} players or more, as in "{DEFAULT_ROLES}"'
            )
        return cards

    def deal(self, players: int, rng: Rng) -> list[Draw]:
        if players not in self.sizes:
            raise InputError(
                f"the role list seats {self.default_size} players, not {players}; "
                f'list {players} roles, in the form "{DEFAULT_ROLES}"'
            )
        return super().deal(players, rng)

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        return self.listed

    def lynch(self, game: Game, seat: Seat) -> None:
        collars = self.options["collars"] if game.roles[seat].side == "Serial Killer" else 0
        if game.use_up(seat, COLLARS_USED, collars):
            game.emit(Announced("collar", seat))
        else:
            super().lynch(game, seat)

    def victory(self, game: Game) -> Victory | None:
        roles = game.roles
        scum = [seat for seat in game.living if roles[seat].side != "Town"]
        if not scum:
            return Victory("Town", game.side("Town"))
        if 2 * len(scum) <= len(game.living):
            return None
        first = roles[scum[0]]
        if not first.team:
            return Victory(first.side, scum) if len(scum) == 1 else None
        if all(roles[seat].team == first.team for seat in scum):
            return Victory(first.side, game.side(first.side))
        return None
