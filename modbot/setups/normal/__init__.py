"""Normal games: any list of MafiaScum's standard roles and modifiers."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from modbot.engine import (
    Ability,
    Announced,
    Attacked,
    Card,
    Draw,
    Game,
    KeyedRng,
    Majority,
    Option,
    Ordered,
    Part,
    Phase,
    Rng,
    Role,
    Seat,
    Setup,
    State,
    Victory,
)
from modbot.errors import InputError
from modbot.setups.normal import chats, deaths, orders, roles, text
from modbot.setups.normal.card_reader import CardReader, UnreadableCardError
from modbot.setups.normal.cards import RoleBuilder
from modbot.setups.normal.investigative_roles import finder
from modbot.setups.normal.model import (
    SERIAL_KILLER,
    TOWN,
    BaseRole,
    NormalRole,
    disabled_roles,
    roles_of,
)
from modbot.setups.normal.night import STEPS
from modbot.setups.normal.passive_roles import enabler
from modbot.setups.normal.role_list import (
    MAX_PLAYERS,
    cards_of,
    describe_errors,
    read_role_list,
)
from modbot.setups.normal.spelling import NEUTRAL, make_card, public_card
from modbot.setups.normal.victory import victory
from modbot.setups.normal.words import MAX_RUN, Vocabulary

DEFAULT_ROLES = (
    "5 Vanilla Townie, 2 Neighbor, Odd-Night Cop, Jailkeeper, 1-Shot Vigilante, "
    "Goon, Mafia Role Cop, Mafia 1-Shot Strongman"
)
MIN_PLAYERS = 3


class NormalRules(Setup):
    """Holds the rules that `normal` shares with every setup file. A subclass adds the deal."""

    majority = Majority.OVER_HALF
    option_specs = {  # noqa: RUF012
        "multitasking": Option(
            True, "A player may use all of their roles, and kill, on one night."
        ),
        "loops": Option(
            "everyone",
            'Who succeeds in a loop of blockers: "everyone", or the best rank by "priority".',
            ("everyone", "priority"),
        ),
        "day_talk": Option(False, "Every chat is open by day too."),
        "nights": Option(True, "When false, day follows day."),
    }
    serial_killer_chooses = False
    town_wins_at = 0
    """The Town wins as soon as no more than this many scum are alive."""
    rows: Mapping[str, Sequence[Card]] = {}
    """The cards of each row of the setup's table, by the row's label."""

    def __init__(self, options: Mapping[str, Any], own_roles: Mapping[str, str]) -> None:
        super().__init__(options)
        self.own_roles = own_roles
        self.has_nights = self.options["nights"]
        self.steps = STEPS if self.has_nights else ()
        self._bases = roles.catalogue()
        self._bases |= _own_bases(own_roles, self._bases)
        self.reader = CardReader(self._bases)
        choice = self.serial_killer_chooses
        self._builder = RoleBuilder(
            self._bases, nights=self.has_nights, choice=choice, town_wins_at=self.town_wins_at
        )
        self._built: dict[Card, NormalRole] = {}

    # The cards

    def role(self, card: Card) -> NormalRole:
        role = self._built.get(card)
        if role is None:
            role = self._built[card] = self._builder.build(card)
        return role

    def card_named(self, text: str) -> Card:
        try:
            return self.reader.read(text)
        except UnreadableCardError as error:
            raise InputError(describe_errors([error])) from None

    def vanilla(self, card: Card) -> Card:
        """Return the card of the same alignment that has no role."""
        return make_card(card.alignment, ())

    def all_abilities(self) -> Iterable[Ability]:
        return _vocabulary()

    def chat_ids(self) -> list[str]:
        cards = self.possible_cards()
        holders = sum(chats.NEIGHBORIZER in self.role(card).by_role for card in cards)
        heirs = sum(deaths.UNIVERSAL_BACKUP in self.role(card).by_role for card in cards)
        numbers = range(1, holders + heirs + 1) if holders else ()
        ids = (id for role in map(self.role, cards) for id in (role.team, *role.chats) if id)
        return [*dict.fromkeys(ids), *map(chats.neighborizer_chat_id, numbers)]

    def check_playable(self, cards: Sequence[Card]) -> None:
        """Refuse a deal that would be over before day 1, or that has a Traitor with no team."""
        game = Game(self, KeyedRng(""))
        game.start([Draw(card) for card in cards])
        if won := self.victory(game):
            fix = 'scum, such as "Goon"' if won.side == TOWN else "Town players"
            raise InputError(f"roles: {won.side} would have won before day 1; add {fix}")
        for role in roles_of(game):
            if "Traitor" in role.by_role and not game.team(role.side):
                raise InputError(f'roles: the {role.card} has no team; add "{role.side} Goon"')

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        return self.draw_row(players, rng)[1]

    @abstractmethod
    def draw_row(self, players: int, rng: Rng) -> tuple[str, list[Card]]:
        """Return the label of the row that is drawn, and its cards."""

    # The course of the game

    def after_deal(self, game: Game) -> None:
        chats.open_neighborizer_chats(game)
        chats.make_introductions(game)

    def begin(self, game: Game, phase: Phase) -> None:
        super().begin(game, phase)
        if phase.index == 1:
            for seat in game.living:
                children = roles_of(game)[seat].by_role.get("Innocent Child", ())
                if children and not all(child.verb for child in children):
                    game.emit(Announced("innocent child", seat))

    def after_order(self, game: Game, sent: Ordered) -> None:
        for replaced in orders.replaced_orders(game, sent):
            game.lapse(replaced)

    def why_no_pass(self, game: Game, seat: Seat) -> str | None:
        if any(orders.compelled(game, seat)):
            return "your role is Compulsive, and has a legal order tonight"
        return None

    def resolve_night(self, game: Game) -> None:
        orders.resolve_night(game)

    def after_deaths(self, game: Game, dead: Sequence[Seat]) -> None:
        for seat, cause in deaths.followers(game):
            game.emit_info(Attacked(seat, cause))
            game.record_death(seat, "day")

    def before_phase_ends(self, game: Game) -> None:
        if game.recent_deaths and any(role.is_backup for role in roles_of(game)):
            deaths.wake_backups(game)
            chats.open_neighborizer_chats(game)

    def has_day_talk(self, game: State, members: Sequence[Seat]) -> bool:
        if self.options["day_talk"]:
            return True
        known = [(seat, game.roles[seat]) for seat in members]
        return "Encryptor" not in disabled_roles(game) and any(
            isinstance(role, NormalRole) and role.holds(game, seat, "Encryptor")
            for seat, role in known
        )

    def victory(self, game: Game) -> Victory | None:
        return victory(game, self.town_wins_at)


class Normal(NormalRules):
    """Hosts a role list of the moderator's design."""

    id = "normal"
    title = "Normal"
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    takes_role_list = True

    def __init__(
        self,
        options: Mapping[str, Any],
        role_list: str | None,
        own_roles: Mapping[str, str],
    ) -> None:
        super().__init__(options, own_roles)
        try:
            self.entries = read_role_list(
                DEFAULT_ROLES if role_list is None else role_list, self.reader
            )
        except InputError as error:
            raise InputError(f"roles: {error}") from None
        self.listed = cards_of(self.entries)
        if len(self.listed) < MIN_PLAYERS:
            raise InputError(
                f"roles: a game needs {MIN_PLAYERS} players or more, "
                'as in "5 Vanilla Townie, Odd-Night Cop, Doctor, 2 Goon"'
            )
        self.default_size = len(self.listed)
        self.sizes = range(self.default_size, self.default_size + 1)
        deal = (f"These cards are shuffled and dealt: {text.spell_list(self.listed)}.",)
        catalogue = tuple(map(_catalogue_line, _shown_bases()))
        public, shown = map(self.role, self.cards()), text.all_modifiers()
        self.text = text.setup_text(
            text.SUMMARY, deal, self.options, public, shown, [text.CARDS], catalogue
        )

    def all_roles(self) -> Iterable[Role]:
        """Return the catalogue, which is the same whatever the list: the list may be secret."""
        plain = (make_card(alignment, ()) for alignment in (TOWN, "Mafia", NEUTRAL))
        return map(self.role, (*plain, *map(_usual_card, _shown_bases())))

    def deal(self, players: int, rng: Rng) -> list[Draw]:
        if players not in self.sizes:
            raise InputError(f"the role list seats {self.default_size} players, not {players}")
        return super().deal(players, rng)

    def possible_cards(self) -> list[Card]:
        return self.listed

    def sample_cards(self, closed: bool) -> list[Card]:
        return self.cards()[:2] if closed else list(dict.fromkeys(map(public_card, self.listed)))

    def draw_row(self, players: int, rng: Rng) -> tuple[str, list[Card]]:
        return "", self.listed


def _own_bases(own_roles: Mapping[str, str], known: Mapping[str, BaseRole]) -> dict[str, BaseRole]:
    vocabulary = Vocabulary(known) if own_roles else None
    for name in own_roles:
        if vocabulary and vocabulary.knows(name):
            raise InputError(
                f'own_roles: "{name}" already has a meaning in a role list; '
                f'give your role another name, such as "Modified {name}"'
            )
        if not re.fullmatch(r"[^\W_][\w'’ -]{1,59}", name) or len(name.split()) > MAX_RUN:
            raise InputError(f'own_roles: "{name[:60]}" must be a few words of letters and digits')
    return {name: roles.own_role(name, message) for name, message in own_roles.items()}


def _shown_bases() -> tuple[BaseRole, ...]:
    """Return the catalogue's roles, with one example of a Finder and of an Enabler."""
    named = {role.name: role for role in roles.ROLES}
    examples = (finder(named["Cop"]), enabler(named["Doctor"]))
    return (*roles.ROLES, *filter(None, examples))


def _usual_card(base: BaseRole) -> Card:
    return make_card("Mafia" if base.usually_mafia else TOWN, [Part(base.name)])


def _catalogue_line(base: BaseRole) -> str:
    return f"{base.name}{f' ({base.verb})' if base.verb else ''}: {base.text}"


@cache
def _vocabulary() -> tuple[Ability, ...]:
    """Return an ability for every order that any card can take."""
    bases = roles.catalogue()
    builder = RoleBuilder(bases, nights=True, choice=True, town_wins_at=0)
    active = [_usual_card(base) for base in bases.values() if base.verb]
    activated = ("Bulletproof", "Ascetic", "Innocent Child")
    cards = [
        make_card("Mafia", ()),
        make_card(NEUTRAL, ()),
        *(card for card in active if card.parts[0].role != SERIAL_KILLER),
        *(make_card(TOWN, [Part(name, ("Activated",))]) for name in activated),
        make_card(TOWN, [Part("Cop", ("Combined", "Compulsive"))]),
    ]
    return tuple(ability for card in cards for ability in builder.build(card).abilities)
