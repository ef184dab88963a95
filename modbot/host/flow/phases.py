"""Ends the current stage when it is over, unless the moderator must be asked first."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from modbot.engine import Game, Refused
from modbot.engine.events import Died, Event, GameEnded
from modbot.host.flow import deadlines, prods, replacements
from modbot.host.game import HostedGame
from modbot.host.moves import actions, orders, questions, unclear_votes, votes
from modbot.host.outgoing import phase_posts, vote_counts
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Priority
from modbot.host.state.seating import Player
from modbot.host.state.stage import Ballot
from modbot.orders import spell
from parsers.posts import Post

EngineCommand = Callable[[Game], Sequence[Event]]
MAX_WAIT_WITHOUT_MODERATOR = timedelta(hours=24)


def end_stage_if_due(game: HostedGame, read_to: datetime) -> None:
    """End, halt or restart the stage. `read_to` is how far the thread and inbox are both read."""
    state, stage = game.state, game.state.stage
    if not stage.opened:
        return
    if state.paused:
        deadlines.halt(game, "paused")
        return
    if stage.deferred and not _carry_out_deferred(game, stage.deferred):
        return
    if not state.playing:
        return
    votes.hold_assumed_votes(game, ending=stage.expired(read_to))
    if state.public.hammer is not None and stage.hammered and read_to < stage.hammered:
        # An unvote made just before the hammer may not have shown up yet.
        return
    if questions.holds_dawn(game, read_to):
        return
    over = _is_over(state, read_to)
    if _ask_about_doubts(game, ending=over):
        deadlines.halt(game, "doubt")
    elif over and _is_approved(game, _ending(state)):
        _end_stage(game)
    elif not over and stage.halt:
        deadlines.restart(game)


def day_is_ending(state: GameState, read_to: datetime) -> bool:
    """Return whether a stage of the day has reached its hammer or its deadline, and not halted."""
    stage = state.stage
    if state.public.phase.kind != "day" or stage.halt or state.paused or not stage.opened:
        return False
    hammered = state.engine.decided and read_to >= (stage.hammered or read_to)
    return hammered or stage.expired(read_to)


def end_stage_now(game: HostedGame) -> None:
    """End the stage, or carry out the order that awaits approval, without asking anyone."""
    if deferred := game.state.stage.deferred:
        _carry_out_deferred(game, deferred, approved=True)
    else:
        _end_stage(game)


def blocking_doubts(state: GameState, queued: Sequence[Post], *, ending: bool) -> list[Ballot]:
    """Return the unclear votes and the queued posts that the day must wait for."""
    voting = state.public.stage.voting
    doubts = unclear_votes.pivotal_doubts(state, queued, ending=ending) if voting else []
    return doubts + (orders.queued_orders(state, queued) if ending else [])


def with_entered_deaths(state: GameState) -> EngineCommand:
    """Return the engine's command that ends a manual game's phase as the moderator entered it."""
    flips = {death.seat: death.flip for death in state.entered_deaths}
    causes = {death.seat: death.cause for death in state.entered_deaths}
    return lambda engine: engine.settle(flips, causes)


def awaits_flip(state: GameState) -> Player | None:
    """Return a manual game's hammered player, until the moderator kills or spares them."""
    hammer, stage = state.public.hammer, state.stage
    undecided = (p for p in state.living if p.seat not in stage.deaths.keys() | stage.spared)
    return next((p for p in undecided if state.settings.manual and p.seat == hammer), None)


def _is_resolved_by_hand(state: GameState) -> bool:
    return state.settings.manual and state.public.phase.kind != "pregame"


def _is_over(state: GameState, read_to: datetime) -> bool:
    phase = state.engine.phase
    if state.engine.decided or state.stage.expired(read_to):
        return True
    if phase.kind == "pregame":
        return not prods.unconfirmed(state)
    people = {player.seat for player in state.living if not player.synth}
    ready = state.stage.asked_for_dawn - {one.seat for one in questions.open_tonight(state)}
    early = phase.kind == "night" and state.settings.rules.early_night
    return early and bool(people) and people <= ready


def _ask_about_doubts(game: HostedGame, *, ending: bool) -> bool:
    """Ask the moderator about the doubts that hold up the day, and return whether any do."""
    stage = game.state.stage
    doubts = blocking_doubts(game.state, game.polling.queued_posts, ending=ending)
    since = stage.halted if stage.halt == "doubt" else None
    if since and game.now - since > MAX_WAIT_WITHOUT_MODERATOR and not game.state.moderators:
        # With nobody to ask, the rules post holds: an unclear vote does not count.
        votes.dismiss(game, doubts)
        return False
    if doubts and game.log.first_time("doubts", stage.number, *(doubt.post for doubt in doubts)):
        game.polling.alarms.append("the day waits for a ruling on a vote")
        described = [vote_counts.describe_doubt(game, doubt) for doubt in doubts]
        game.messenger.pm_mods("doubts", doubts=described)
    return bool(doubts)


def _ending(state: GameState) -> EngineCommand:
    """Return the engine's command that ends this stage."""
    if _is_resolved_by_hand(state):
        return with_entered_deaths(state)
    if state.settings.rules.plurality and state.public.stage.voting:
        return Game.plurality
    return Game.advance


def _is_approved(game: HostedGame, command: EngineCommand) -> bool:
    """Return whether the command may run. If it needs approval, halt and send a draft."""
    settings, state, stage = game.settings, game.state, game.state.stage
    manual, at_night = _is_resolved_by_hand(state), state.public.phase.kind == "night"
    # With a role of the moderator's own every dawn waits, or the wait would show that it lives.
    if not (settings.trust == "approve" or manual or (settings.own_roles and at_night)):
        return True
    events = command(state.copy_engine())
    irreversible = any(isinstance(event, Died | GameEnded) for event in events)
    if not (irreversible or at_night or manual):
        return True
    lines = [str(item["text"]) for item in phase_posts.news(state, events)]
    if hammered := awaits_flip(state):
        lines = [f"{hammered.name} was hammered, and I need their flip."]
    lines += ["The game ends."] * any(isinstance(event, GameEnded) for event in events)
    # A manual game's deaths are the moderator's own words, and may come with the approval.
    if stage.approved and (manual or stage.draft == tuple(lines)):
        return True
    deadlines.halt(game, "approval")
    if stage.draft != tuple(lines):
        _send_draft(game, lines, events)
    return False


def _send_draft(game: HostedGame, lines: list[str], events: Sequence[Event]) -> None:
    state, phase, manual = game.state, game.state.public.phase, game.settings.manual
    if state.stage.draft is None:
        game.polling.alarms.append(f"the end of {phase} waits for approval")
    game.log.append(ev.Drafted(tuple(lines)))
    leaders = unclear_votes.leaders(state)
    draft = {"phase": phase, "lines": lines, "manual": manual, "leaders": leaders}
    draft |= {"deals_roles": game.settings.deals_roles, "by_hand": game.settings.by_hand}
    draft["awaits_flip"] = awaits_flip(state) is not None
    explained = game.settings.spoilers and not manual
    results = (added for added in state.engine.amendments if added.kind == "result")
    game.messenger.pm_mods(
        "draft",
        explanation=state.explain(phase, events) if explained else [],
        results=[(state.seats[added.seat].name, added.text) for added in results],
        messages=[
            (game.store.inbox.sender(kept.pm), game.store.inbox.text(kept.pm)[:1000])
            for kept in state.stage.collected
        ],
        **draft,
    )
    # A moderator who plays must approve too, and sees only what is about to be posted.
    bare = game.messenger.render(
        "moderator/draft", explanation=[], results=[], messages=[], **draft
    )
    for mod in state.moderators:
        if mod not in state.non_playing_mods:
            game.messenger.pm_text(mod, bare, Priority.MODERATOR)


def _carry_out_deferred(
    game: HostedGame, deferred: ev.OrderDeferred, *, approved: bool = False
) -> bool:
    """Carry out the day order that awaits approval, and return whether the wait is over."""
    state, seat, order = game.state, deferred.seat, deferred.order
    assert order

    def command(engine: Game) -> Sequence[Event]:
        return engine.order(seat, order)

    try:
        if not (approved or _is_approved(game, command)):
            return False
        phase_posts.announce_mid_stage(game, game.log.run(command, state.stage.deferred_at))
    except Refused:
        # The moderator has changed the game meanwhile.
        values = {"name": state.seats[seat].name, "order": spell(order, state.seating.names)}
        game.messenger.pm_seat(seat, "orders_changed", lapsed=True, orders=[], **values)
    game.log.append(ev.OrderDeferred(seat, None))
    if state.playing and state.public.stage.voting:
        votes.recount(game)
    return True


def _end_stage(game: HostedGame) -> None:
    state = game.state
    ended, command = state.public.phase, _ending(state)
    warnings = prods.warnings_due(state)
    excused = state.stage.bot_was_down or state.stage.cut_short
    unconfirmed = prods.unconfirmed(state) if ended.kind == "pregame" and not excused else []
    game.log.append(ev.StageEnding())
    verdicts = [(state.seats[o.seat].name, o.order.verb) for o in state.public.orders.values()]
    voted: dict[str, object] = {"count": vote_counts.final(game), "verdicts": verdicts}
    phase_posts.announce_stage_end(game, ended, game.log.run(command), voted)
    if not state.playing:
        return
    prods.send_warnings(game, warnings)
    actions.give_planned_orders(game)
    for player in unconfirmed:
        if not player.vacancy:
            replacements.vacate(game, player, "unconfirmed")
