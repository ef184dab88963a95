"""The posts about the game as a whole: the opening post, the rules post and the last post."""

from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime

from msgspec.structs import asdict

from modbot.engine import Died, Draw, Event, Phase
from modbot.forums.protocol import Limits, Traits
from modbot.gamefile.settings import Settings
from modbot.host.game import HostedGame
from modbot.host.messenger import Messenger
from modbot.host.outgoing import vote_counts
from modbot.host.state import events as ev
from modbot.host.state.commitment import commitment
from modbot.host.state.game_state import GameState
from modbot.host.state.log import EventLog
from modbot.host.state.outbox import Edit, NewThread, Priority, Reply
from modbot.render.count import CountSheet, Voter, Wagon
from modbot.render.renderer import Markup
from modbot.store import Store

LABEL = "opening"
MAX_TITLE = 110
_FLIPS = "flips of"


def title(game: HostedGame) -> str:
    """Return the thread's title: the game's name and its phase."""
    name, stage = game.settings.name[: MAX_TITLE - 15], game.state.phase_label.capitalize()
    return game.messenger.plain.render("title", game=name, stage=stage)[:MAX_TITLE]


def post(game: HostedGame) -> None:
    """Queue the opening post, in a new thread or an adopted one, and the rules post."""
    text, messenger = _text(game), game.messenger
    if game.settings.thread:
        messenger.queue(Reply(text=text, label=LABEL))
    else:
        messenger.queue(NewThread(title=title(game), text=text, label=LABEL))
    game.log.text_changed(LABEL, text, title(game))
    rules = messenger.render("posts/rules", **_rules_values(game.state))
    messenger.queue(Reply(text=rules, label="rules"))


def update(game: HostedGame) -> None:
    """Edit the opening post and the thread's title, if they are out of date."""
    # Its index grows with the game, so it is not written again for a poll that changed nothing.
    inputs = game.state, game.state.revision, game.messenger.limits
    if LABEL not in game.state.bot_posts or game.polling.opening_written_for == inputs:
        return
    game.polling.opening_written_for = inputs
    text, new_title = _text(game), title(game)
    if game.log.text_changed(LABEL, text, new_title):
        first = game.state.threads[0]
        in_use = game.state.thread == first.thread and not game.thread_per_phase
        retitle = first.own and in_use and game.traits.retitles
        edit = Edit(label=LABEL, text=text, title=new_title if retitle else None)
        game.messenger.queue(edit, Priority.UPKEEP, LABEL)


def announce_rule_changes(game: HostedGame, old: Settings) -> None:
    """Post the rules again if the game file has changed them."""
    new, messenger = game.settings, game.messenger
    before = asdict(old.rules) | asdict(old.activity) | {"trust": old.trust}
    after = asdict(new.rules) | asdict(new.activity) | {"trust": new.trust}
    changed = tuple(key for key in after if after[key] != before[key])
    if not changed:
        return
    game.log.append(ev.RulesChanged(changed))
    text = messenger.render("posts/rules", **_rules_values(game.state))
    if text != messenger.render("posts/rules", **_rules_values(GameState(old, []))):
        messenger.post("amended", Priority.COUNT, keys=changed, rules=Markup(text))


def largest_post(settings: Settings, traits: Traits, limits: Limits) -> str:
    """Return the longest post that is known before the game, as it would go out, for `doctor`.

    That is the rules post, or its longest part, or a count in which every vote has a link.
    """
    with closing(Store.scratch()) as store:
        messenger = Messenger(EventLog(store, settings, datetime.now(UTC)), traits)
    messenger.limits = limits
    url = f"{settings.url or 'https://example.org'}/viewtopic.php?p=1#p1"
    names = [*settings.players, *settings.synths]
    names += [f"Player {n + 1}" for n in range(len(names), settings.size)]
    wagons = [Wagon(name, 1, 1, [Voter(name, 1, url)]) for name in names]
    texts = (
        messenger.render("posts/rules", **_rules_values(GameState(settings, []))),
        messenger.render("count", sheet=CountSheet(wagons, [], len(names), 2)),
    )
    return max((messenger.fit(part) for text in texts for part in messenger.split(text)), key=len)


def flip_label(events: Sequence[Event]) -> str | None:
    """Return the label by which the opening post links to the post that announces these deaths."""
    seats = [str(event.seat) for event in events if isinstance(event, Died)]
    return " ".join([_FLIPS, *seats]) if seats else None


def ending_values(state: GameState) -> dict[str, object]:
    """Return the values of the last post, which reveals every secret."""
    outcome, creation, narrator = state.public.outcome, state.creation, state.narrator
    assert outcome
    assert creation
    engine, dealt = state.engine, state.settings.deals_roles
    released = state.settings.release_topics and state.settings.private_section
    topics = state.topics.by_id.values() if released else ()
    cast = [(p, engine.dealt[p.seat].card, engine.card(p.seat)) for p in state.seats]
    return {
        "verdict": narrator.tell(outcome),
        "ending": narrator.how_it_ended(outcome),
        "flavour": narrator.flavour("ending", 0),
        "cast": cast if dealt else [],
        "winners": outcome.winners,
        "topics": [(t.chat or t.use.capitalize(), t.url) for t in topics if t.in_use],
        "story": [] if state.settings.manual else explain_phases(state),
        "founding": creation if dealt else None,
        "commitment": commitment(creation),
    }


def explain_phases(state: GameState) -> list[tuple[str, list[str]]]:
    """Explain each phase step by step, with every secret."""
    told = ((str(phase), state.explain(phase)) for phase in state.phases())
    return [(phase, lines) for phase, lines in told if lines]


def _text(game: HostedGame) -> str:
    """Return the opening post. It is edited as one post, so its index shrinks to make it fit."""
    state, messenger, limits = game.state, game.messenger, game.messenger.limits
    values = _opening_values(state) | {"consent": game.traits.needs_consent}
    values["confirming"] = state.playing and state.public.phase.kind == "pregame"
    many_links = limits.max_links is None or "post" in limits.tags
    choices = [_contents(state, counts=many_links), _contents(state, counts=False), []]
    for contents in choices if many_links or limits.max_links else [[]]:
        parts = messenger.split(messenger.render("posts/opening", contents=contents, **values))
        if len(parts) == 1:
            break
    return parts[0]


def _opening_values(state: GameState) -> dict[str, object]:
    settings, seats, public = state.settings, state.seats, state.public
    assert state.creation
    return {
        "settings": settings,
        "title": state.setup.title,
        "flavour": state.narrator.flavour("opening", 0),
        "commitment": commitment(state.creation) if settings.deals_roles else None,
        "by_hand": bool(settings.deal),
        "dealt": bool(seats),
        "signed_up": [member.name for member in state.seating.signed_up.values()],
        "queue": [member.name for member in state.seating.queue.values()],
        "living": state.living,
        "dead": [(seats[death.seat], death, phase) for death, phase in state.deaths],
        "index": [
            (label.removeprefix("start of "), post.url)
            for label, post in state.bot_posts.items()
            if label.startswith("start of ")
        ],
        "flips": {death.seat: _flip_url(state, death.seat, phase) for death, phase in state.deaths},
        "winners": public.outcome and [seats[seat].name for seat in public.outcome.winners],
    }


def _flip_url(state: GameState, seat: int, died: Phase) -> str | None:
    """Return the link to a flip, which is in a post of its own or in the next phase's first."""
    for label, post in state.bot_posts.items():
        if label.startswith(_FLIPS) and str(seat) in label.split():
            return post.url
    following = Phase("night", died.number) if died.kind == "day" else Phase("day", died.number + 1)
    posts = state.bot_posts
    start = posts.get(f"start of {following}") or posts.get("start of the post-game")
    return start.url if start else None


def _contents(state: GameState, *, counts: bool) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """Return the index: each phase's name and link, with the number and link of each count."""
    contents = []
    for label, post in state.bot_posts.items():
        if label.startswith("start of "):
            name = label.removeprefix("start of ").removeprefix("the ")
            day = name.removeprefix("day ")
            numbered = vote_counts.numbered(state, int(day)) if counts and day.isdecimal() else []
            contents.append((name, post.url, numbered))
    return contents


def _rules_values(state: GameState) -> dict[str, object]:
    """Return the values of the rules post. They come from the settings, never from the deal."""
    settings, setup, narrator = state.settings, state.setup, state.narrator
    closed = settings.closed or bool(settings.deal)
    samples = setup.sample_cards(closed)
    return {
        "settings": settings,
        "rules": settings.rules,
        "activity": settings.activity,
        "setup": setup,
        "own_clock": setup.own_clock,
        "style": state.vote_style,
        "summary": narrator.summary(),
        "dealing": [] if closed else narrator.deal_rules(),
        "rulings": narrator.rulings(),
        "steps": narrator.steps(),
        "samples": [] if settings.manual else [narrator.role(Draw(card)) for card in samples],
    }
