"""What a seat is told in private: its role, its results and its standing orders."""

from collections.abc import Sequence
from itertools import takewhile

from modbot.engine import Draw, Phase
from modbot.engine.events import Became, Dealt, Event, Lapsed, Ordered, StageBegan, Withdrew
from modbot.engine.tally import NO_LYNCH
from modbot.host.game import HostedGame
from modbot.host.outgoing import page_links
from modbot.host.state.events import Plan
from modbot.host.state.game_state import GameState
from modbot.orders import spell
from modbot.render.narration import RoleSheet


def send_role(game: HostedGame, seat: int) -> None:
    """Send the role PM. A replacement's also holds all that the seat has learnt and done."""
    player = game.state.seats[seat]
    if not player.synth:
        for topic in filter(None, map(game.state.topic_of, game.state.chats_of(seat).values())):
            # The role PM has the link, so no other PM need send it.
            game.log.first_time("topic link", topic.id, player.member.id)
        game.messenger.pm_role(
            seat,
            name=player.name,
            replaces=player.earlier[-1].name if player.earlier else None,
            url=game.state.threads[-1].url,
            page=page_links.link_for(game, player),
            **seat_values(game.state, seat),
        )


def send_results(game: HostedGame, events: Sequence[Event], phase: Phase) -> None:
    """Send each seat its private results among these events."""
    state = game.state
    for seat in range(len(state.seats)):
        if lines := results(state, seat, events):
            became = any(isinstance(event, Became) and event.seat == seat for event in events)
            sheet = role_sheet(state, seat) if became else None
            game.messenger.pm_seat(seat, "results", phase=phase, lines=lines, sheet=sheet)


def send_order_changes(game: HostedGame, events: Sequence[Event]) -> None:
    """Tell a team when a member changes its order, and a player when their order lapses."""
    names = game.state.seating.names
    for event in events:
        if not isinstance(event, Ordered | Withdrew | Lapsed) or isinstance(event.to, str):
            continue
        lapsed = isinstance(event, Lapsed)
        for seat in event.to:
            if seat in game.state.public.living and (lapsed or seat != event.seat):
                game.messenger.pm_seat(
                    seat,
                    "orders_changed",
                    name=names[event.seat],
                    order=None if isinstance(event, Withdrew) else spell(event.order, names),
                    lapsed=lapsed,
                    orders=standing_orders(game.state, seat),
                )


def seat_values(state: GameState, seat: int) -> dict[str, object]:
    """Return all that a seat knows, as values for the role PM and the reply to STATUS."""
    engine, names = state.engine, state.seating.names
    team = next((seats for seats in engine.teams().values() if seat in seats), [])
    vote = state.public.tally.votes.get(seat)
    chats, talk = state.chats_of(seat), state.settings.rules.team_chat
    topics = {name: state.topic_of(chat) for name, chat in chats.items()}
    relayed = [chat for name, chat in chats.items() if not topics[name]]
    relay_by_day = talk == "night" and all(chat.day_talk for chat in relayed)
    return {
        "sheet": role_sheet(state, seat) if state.settings.deals_roles else None,
        "team": [(names[mate], engine.card(mate)) for mate in team if mate != seat],
        "chat": "never" if not relayed else "always" if relay_by_day else talk,
        "chats": list(chats) if len(chats) > 1 else [],
        "topics": [
            (name, topic.url, talk == "always" or chats[name].day_talk)
            for name, topic in topics.items()
            if topic
        ],
        "uses": engine.uses_left(seat),
        "results": results_by_phase(state, seat),
        "orders": standing_orders(state, seat),
        "plans": planned_orders(state, seat),
        "voting": None if vote is None else "nobody" if vote == NO_LYNCH else names[vote],
        "phase": engine.phase,
        "deadline": state.stage.deadline,
    }


def results_by_phase(state: GameState, seat: int) -> list[tuple[Phase, list[str]]]:
    """Return what the seat has been told in private in each phase since the deal."""
    learnt = ((phase, results(state, seat, events)) for phase, events in state.phases().items())
    return [(phase, lines) for phase, lines in learnt if lines and phase.kind != "pregame"]


def standing_orders(state: GameState, seat: int) -> list[str]:
    """Return the seat's orders and its team's, as a player would type them."""
    return [spell(order, state.seating.names) for order in state.engine.standing(seat)]


def planned_orders(state: GameState, seat: int) -> list[tuple[int, list[str]]]:
    """Return each night to come for which the seat has sent orders, with those orders."""
    names, now = state.seating.names, state.public.phase.index
    return [
        (night, [_spell_plan(plan, names) for plan in plans])
        for (owner, night), plans in sorted(state.pending.plans.items())
        if owner == seat and plans and Phase("night", night).index > now
    ]


def _spell_plan(plan: Plan, names: Sequence[str]) -> str:
    return ", or else ".join([spell(plan.order, names), *(names[s] for s in plan.fallbacks)])


def role_sheet(state: GameState, seat: int) -> RoleSheet:
    dealt, card = state.engine.dealt[seat], state.engine.card(seat)
    draw = Draw(card, dealt.target, dealt.ability) if card == dealt.card else Draw(card)
    of_the_deal = takewhile(lambda event: not isinstance(event, StageBegan), state.history)
    return state.narrator.role(draw, (event for event in of_the_deal if event.visible_to(seat)))


def results(state: GameState, seat: int, events: Sequence[Event]) -> list[str]:
    narrator = state.narrator
    private = (event for event in events if event.visible_to(seat) and not event.visible_to(None))
    results = (e for e in private if not isinstance(e, Dealt | Ordered | Withdrew | Lapsed))
    return [line for event in results if (line := narrator.tell(event))]
