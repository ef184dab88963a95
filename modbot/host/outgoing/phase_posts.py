"""The posts that start and end each stage, and the game. They are written from public events."""

import logging
from collections.abc import Sequence

from msgspec.structs import replace

from modbot.engine import Draw, Phase
from modbot.engine.events import Died, Event, GameEnded, Hammered, StageBegan
from modbot.errors import InputError
from modbot.host.game import HostedGame
from modbot.host.outgoing import opening_post, role_pms, vote_counts
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Lock, NewThread, Priority, Reply
from modbot.render.narration import RoleSheet
from modbot.render.renderer import DEADLINE, Markup

log = logging.getLogger(__name__)


def news(state: GameState, events: Sequence[Event]) -> list[dict[str, object]]:
    """Put the public events into words. A will is kept apart, so that a post can quote it."""
    narrator = state.narrator
    items: list[dict[str, object]] = []
    for event in events:
        if not event.visible_to(None) or isinstance(event, GameEnded | StageBegan):
            continue
        if isinstance(event, Died):
            text = narrator.tell(replace(event, will=""))
            flip = {"flip": event.flip, "sheet": _flipped_role(state, event.flip)}
            items.append({"text": text, "death": True, "will": event.will, **flip})
        elif text := narrator.tell(event):
            items.append({"text": text, "death": False, "will": "", "flip": None, "sheet": None})
    return items


def announce_stage_end(
    game: HostedGame, ended: Phase, events: Sequence[Event], votes: dict[str, object]
) -> None:
    """Lock the thread, post the stage's end and the next one's start, and then send results.

    `votes` holds the template's values for the final count and the verdicts.
    """
    state, since = game.state, _first_public(game.state, events)
    game.messenger.queue(Lock(locked=True))
    if state.over:
        _announce_game_end(game, _closing_text(game, ended, events, votes), since)
        return
    if ended.kind == "day":
        closing = _closing_text(game, ended, events, votes)
        flips = opening_post.flip_label(events)
        open_stage(game, [], closing=closing, flips=flips, ended=ended, announces=since)
    else:
        open_stage(game, events, ended=ended, announces=since)
    role_pms.send_results(game, events, ended)
    if ended.kind == "night" and game.settings.spoilers and not game.settings.manual:
        game.messenger.log_for_mods("night", phase=ended, lines=state.explain(ended))


def announce_mid_stage(game: HostedGame, events: Sequence[Event]) -> None:
    """Announce what happened during a stage, such as a reveal, a day kill or a modkill."""
    state, public = game.state, game.state.public
    since = _first_public(state, events)
    role_pms.send_order_changes(game, events)
    if state.over:
        game.messenger.queue(Lock(locked=True))
        _announce_game_end(game, _closing_text(game, public.phase, events, {}), since)
        return
    if items := news(state, events):
        was_open = public.hammer is None or any(isinstance(event, Hammered) for event in events)
        threshold = public.tally.threshold if public.stage.voting and was_open else None
        values = {"news": items, "alive": len(public.living), "threshold": threshold}
        text = game.messenger.render(
            "posts/news", trial=vote_counts.leads_to_trial(state), **values
        )
        label = opening_post.flip_label(events)
        game.messenger.queue(
            Reply(text=text, label=label, then=_new_deaths(state), announces=since)
        )
    role_pms.send_results(game, events, public.phase)


def open_stage(
    game: HostedGame,
    events: Sequence[Event],
    priority: Priority = Priority.PHASE,
    *,
    closing: str = "",
    flips: str | None = None,
    ended: Phase | None = None,
    announces: int | None = None,
) -> None:
    """Queue the post that opens the current stage, after the `closing` text of the last one.

    `flips` labels the closing text's post, if that does not also start a phase.
    """
    state, messenger = game.state, game.messenger
    phase, length, then = state.public.phase, state.stage_length, _new_deaths(state)
    first = phase != ended
    text = _opening_text(game, events, first=first)
    label = f"start of {phase}" if first and phase.kind != "pregame" else flips
    moving = game.thread_per_phase and first and ended is not None
    returning = first and not game.thread_per_phase and state.thread != state.threads[0].thread
    if (moving or returning) and closing:
        messenger.queue(Reply(text=closing, label=flips))
        closing = ""
    if returning:
        # The game file has stopped asking for a thread for each phase.
        go_back_to(game, state.threads[0])
    if moving:
        title = opening_post.title(game)
        thread = NewThread(title=title, text=text, label=label, stage_length=length, then=then)
        messenger.queue(replace(thread, announces=announces))
    else:
        text = f"{closing}\n\n{text}".strip()
        reply = Reply(text=text, label=label, stage_length=length, then=then, announces=announces)
        messenger.queue(reply, priority)
    # A new thread starts open, and an old one has just been locked.
    if state.stage_is_locked == moving:
        messenger.queue(Lock(locked=state.stage_is_locked))


def go_back_to(game: HostedGame, thread: ev.ThreadBegan) -> None:
    """Post a link to an earlier thread of the game. Whatever is queued next goes to that thread."""
    text = game.messenger.render("posts/back", url=thread.url)
    game.messenger.queue(Reply(text=text, then=(thread,)))


def _flipped_role(state: GameState, flip: str | None) -> RoleSheet | None:
    """Return the role PM to show with a flip. It follows the flip, which may be a disguise."""
    if not (flip and state.settings.rules.flip_role_pm and state.settings.deals_roles):
        return None
    try:
        return state.narrator.role(Draw(state.setup.card_named(flip)))
    except InputError:
        return None


def _opening_text(game: HostedGame, events: Sequence[Event], *, first: bool) -> str:
    state, public = game.state, game.state.public
    phase, items = public.phase, news(state, events)
    if phase.kind == "night":
        flavour = state.narrator.flavour("dusk", phase.number)
    elif phase.number > 1 and not game.settings.manual:
        died = any(item["death"] for item in items)
        flavour = state.narrator.flavour("dawn" if died else "quiet dawn", phase.number)
    else:
        flavour = None
    return game.messenger.render(
        f"posts/{phase.kind}",
        phase=phase,
        stage=public.stage,
        first=first,
        flavour=flavour,
        news=items,
        living=[player.name for player in state.living],
        stage_rule=state.narrator.tell(StageBegan(phase, public.stage, public.accused)),
        threshold=public.tally.threshold,
        trial=vote_counts.leads_to_trial(state),
        style=state.vote_style,
        settings=game.settings,
        adopted=not game.settings.deals_roles and phase.number == game.settings.from_day,
        consent=game.traits.needs_consent,
        deadline=DEADLINE,
    )


def _closing_text(
    game: HostedGame, ended: Phase, events: Sequence[Event], votes: dict[str, object]
) -> str:
    values = {"count": None, "verdicts": [], "news": news(game.state, events)} | votes
    return game.messenger.render("posts/close", phase=ended, **values)


def _announce_game_end(game: HostedGame, closing: str, announces: int | None) -> None:
    log.info("%s: the game is over", game.id)
    values = opening_post.ending_values(game.state)
    text = game.messenger.render("posts/end", closing=Markup(closing), **values)
    game.messenger.queue(Reply(text=text, label="start of the post-game", announces=announces))
    game.messenger.queue(Lock(locked=False))


def _first_public(state: GameState, events: Sequence[Event]) -> int | None:
    """Return the number in the journal of the first of these events that is public."""
    first = next((event for event in events if event.visible_to(None)), None)
    return next((one.seq for one in reversed(state.public_entries) if one.event is first), None)


def _new_deaths(state: GameState) -> tuple[ev.DeathAnnounced, ...]:
    """Return an event for each death that the next post is the first to announce."""
    may_post = {*state.public.living, state.public.accused}
    dead = (p for p in state.seats if not (p.seat in may_post or p.silenced))
    return tuple(ev.DeathAnnounced(player.seat) for player in dead)
