"""Gathers what a moderator needs to resolve a night by hand: who sent what, and who is silent."""

from dataclasses import dataclass, field
from datetime import datetime

from modbot.engine.events import Ordered, Withdrew
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import current_entries
from modbot.host.state.seating import Player
from modbot.orders import spell
from modbot.store import Store


@dataclass(frozen=True, slots=True)
class Sent:
    """One thing that a seat sent tonight."""

    at: datetime
    text: str | None
    """None for a pass."""
    by: str | None = None
    """The sender, if that was a player who has since been replaced."""
    unread: bool = False
    """Whether the bot could not tell what order it gave."""


@dataclass(slots=True)
class NightSheet:
    """The living players, by what they have sent tonight."""

    wrote: list[tuple[Player, list[Sent]]] = field(default_factory=list)
    passed: list[Player] = field(default_factory=list)
    silent: list[Player] = field(default_factory=list)


def night_sheet(store: Store, state: GameState) -> NightSheet:
    sent: dict[int, list[Sent]] = {player.seat: [] for player in state.seats}
    for entry in current_entries(store, state.settings.id, after=state.stage.number):
        match entry.event:
            case ev.NightPMCollected(seat, pm):
                sender = store.inbox.sender(pm)
                by = sender if sender != state.seats[seat].name else None
                sent[seat].append(Sent(entry.at, store.inbox.text(pm), by))
            case ev.QuestionAsked(seat, state.public.phase.number, text=text):
                sent[seat].append(Sent(entry.at, text, unread=True))
            case Ordered(seat=seat, order=order):
                sent[seat].append(Sent(entry.at, spell(order, state.seating.names)))
            case Withdrew(seat=seat):
                sent[seat].append(Sent(entry.at, None))
    sheet = NightSheet()
    for player in state.living:
        if any(one.text for one in sent[player.seat]):
            sheet.wrote.append((player, sent[player.seat]))
        else:
            (sheet.passed if sent[player.seat] else sheet.silent).append(player)
    return sheet
