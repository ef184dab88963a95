"""What a seat is told in private: its role, its results, and where it stands."""

from collections.abc import Sequence

from modbot.engine import Draw, Phase
from modbot.engine.events import Became, Dealt, Event, Lapsed, Ordered, Withdrew
from modbot.engine.tally import NO_LYNCH
from modbot.host import events as ev
from modbot.host.outgoing import Note, Rank
from modbot.host.record import Record
from modbot.host.table import Table
from modbot.orders import spell
from modbot.render.narration import RoleSheet


def send(table: Table, seat: int) -> None:
    """The role message. For a newcomer it also holds all that the seat has learnt and done."""
    occupant = table.seats[seat]
    if occupant.synth:
        return
    text = table.say(
        "messages/role",
        name=occupant.name,
        replaces=occupant.earlier[-1].name if occupant.earlier else None,
        url=table.record.threads[-1].url,
        **dossier(table.record, seat),
    )
    note = Note(to=seat, subject=table.subject, text=text, then=(ev.Briefed(seat),))
    table.send(note, Rank.PLAYER, f"role of seat {seat}")


def dossier(record: Record, seat: int) -> dict[str, object]:
    game, names = record.game, record.seating.names
    team = next((seats for seats in game.teams().values() if seat in seats), [])
    candidate = record.public.tally.votes.get(seat)
    learnt = ((phase, results(record, seat, events)) for phase, events in record.phases())
    return {
        "sheet": None if record.settings.manual else role_sheet(record, seat),
        "team": [(names[mate], game.card(mate)) for mate in team if mate != seat],
        "chat": record.settings.rules.team_chat if team else "never",
        "uses": game.uses_left(seat),
        "results": [(phase, lines) for phase, lines in learnt if lines and phase.kind != "pregame"],
        "orders": standing_orders(record, seat),
        "voting": None
        if candidate is None
        else "nobody"
        if candidate == NO_LYNCH
        else names[candidate],
        "phase": game.phase,
        "deadline": record.sitting and record.sitting.deadline,
    }


def role_sheet(record: Record, seat: int) -> RoleSheet:
    dealt, card = record.game.dealt[seat], record.game.card(seat)
    draw = Draw(card, dealt.target, dealt.ability) if card == dealt.card else Draw(card)
    return record.narrator.role(draw)


def standing_orders(record: Record, seat: int) -> list[str]:
    return [spell(order, record.seating.names) for order in record.game.standing(seat)]


def results(record: Record, seat: int, events: Sequence[Event]) -> list[str]:
    narrator = record.narrator
    theirs = (event for event in events if event.visible_to(seat) and not event.visible_to(None))
    told = (
        narrator.tell(e) for e in theirs if not isinstance(e, Dealt | Ordered | Withdrew | Lapsed)
    )
    return [line for line in told if line]


def send_results(table: Table, events: Sequence[Event], phase: Phase) -> None:
    record = table.record
    for occupant in table.seats:
        seat = occupant.seat
        if lines := results(record, seat, events):
            became = any(isinstance(e, Became) and e.seat == seat for e in events)
            sheet = role_sheet(record, seat) if became else None
            table.tell_seat(seat, "results", phase=phase, lines=lines, sheet=sheet)


def tell_of_changed_orders(table: Table, events: Sequence[Event]) -> None:
    """A team hears whenever its standing action changes, and anyone whose order has lapsed."""
    names = table.record.seating.names
    for event in events:
        if not isinstance(event, Ordered | Withdrew | Lapsed) or isinstance(event.to, str):
            continue
        lapsed = isinstance(event, Lapsed)
        for seat in event.to:
            if seat in table.record.public.living and (lapsed or seat != event.seat):
                table.tell_seat(
                    seat,
                    "orders_changed",
                    name=names[event.seat],
                    order=None if isinstance(event, Withdrew) else spell(event.order, names),
                    lapsed=lapsed,
                    orders=standing_orders(table.record, seat),
                )
