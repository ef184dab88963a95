"""Decides when a vote count is due, and writes it."""

from modbot.engine.tally import NO_LYNCH
from modbot.forums.protocol import NewPosts
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.host.state.journal import Entry
from modbot.host.state.outbox import Edit, Priority, Reply
from modbot.host.state.stage import Ballot
from modbot.render.count import CountSheet
from modbot.render.renderer import Markup

MAX_NOTES = 25
KEY = "count"
PINNED_KEY = "pinned count"
_NUMBERED = "vote count "


def post_if_due(game: HostedGame, thread: NewPosts) -> None:
    """Post a count on request, at the top of each page, and now and then if votes have moved."""
    public, stage, since = game.state.public, game.state.stage, game.state.since_count
    if not (stage.opened and _is_running(game.state)):
        return
    if game.traits.pins:
        _update_pinned(game)
        return
    rules, age = game.settings.counts, game.now - (since.at or stage.opened)
    changed = public.tally.votes != since.votes or bool(since.fresh_notes)
    asked = since.asked and (since.at is None or age >= rules.request_gap)
    if asked or (changed and age >= rules.every) or (since.posts and _on_a_new_page(game, thread)):
        post(game)


def post(game: HostedGame) -> None:
    """Queue a count, in place of any that still waits."""
    if not _in_flight(game, KEY) and (count := as_of_now(game)):
        game.messenger.queue(count, Priority.COUNT, KEY)


def as_of_now(game: HostedGame) -> Reply | None:
    """Return the day's next count, or None if the votes are not open."""
    if not _is_running(game.state):
        return None
    phase = game.state.public.phase
    number = f"{phase.number}.{len(numbered(game.state, phase.number)) + 1}"
    text = _text(game, number=number)
    return Reply(text=text, label=_NUMBERED + number, then=(_posted(game.state),))


def current(game: HostedGame) -> Markup | None:
    """Return the count as it stands, if voting is open."""
    voting = game.state.public.stage.voting
    return Markup(_text(game, final=False)) if voting else None


def final(game: HostedGame) -> Markup | None:
    """Return the count that ends a round of voting, and drop any routine one that still waits."""
    game.messenger.withdraw(KEY)
    game.messenger.withdraw(PINNED_KEY)
    if not game.state.public.stage.voting:
        return None
    text, pinned = _text(game, final=True), _pinned_label(game.state)
    if pinned in game.state.bot_posts and game.log.text_changed(pinned, text):
        game.messenger.queue(Edit(label=pinned, text=text), Priority.UPKEEP)
    game.log.append(_posted(game.state))
    return Markup(text)


def numbered(state: GameState, day: int) -> list[tuple[str, str]]:
    """Return the number and the link of each count that was posted on a day."""
    return [
        (label.removeprefix(_NUMBERED), post.url)
        for label, post in state.bot_posts.items()
        if label.startswith(f"{_NUMBERED}{day}.")
    ]


def leads_to_trial(state: GameState) -> bool:
    """Return whether a majority now would start a trial, as in Synthergy, and not eliminate."""
    return state.public.stage.name == "voting"


def describe_doubt(game: HostedGame, doubt: Ballot) -> dict[str, object]:
    """Return a template's values for an unclear or assumed vote, or one that awaits approval."""
    stored, names = game.store.posts.get(game.id, doubt.post or ""), game.state.seating.names
    seats = [doubt.candidate] if doubt.assumed else doubt.doubt or ()
    return {
        "name": game.state.senders.voter(doubt.seat, doubt.post),
        "post": doubt.post,
        "queued": stored is None,
        "url": stored.url if stored else game.link(game.state.thread or "", doubt.post),
        "text": stored and stored.vote,
        "candidates": [names[seat] for seat in seats if seat is not None and seat != NO_LYNCH],
    }


def _is_running(state: GameState) -> bool:
    stopped = state.stage.halt or state.public.decided or state.over
    return state.public.stage.voting and not stopped


def _on_a_new_page(game: HostedGame, thread: NewPosts) -> bool:
    """Return whether the next post goes on a later page than the last count or the day's start."""
    state, size = game.state, game.settings.counts.every_posts
    last = state.since_count.at or state.stage.opened
    assert last
    if thread.page_size and size > thread.page_size:
        size = round(size / thread.page_size) * thread.page_size
    stored, up_to_last = game.store.posts.count(game.id, state.thread or "", last)
    # The store keeps deleted posts, which take no room on the forum's pages.
    length = thread.length or stored
    return length // size > max(0, length - (stored - up_to_last) - 1) // size


def _update_pinned(game: HostedGame) -> None:
    text = game.messenger.split(_text(game))[0]
    label = _pinned_label(game.state)
    if _in_flight(game, PINNED_KEY) or not game.log.text_changed(label, text):
        return
    exists = label in game.state.bot_posts
    item = Edit(label=label, text=text) if exists else Reply(text=text, label=label, pin=True)
    game.messenger.queue(item, Priority.COUNT, PINNED_KEY)


def _pinned_label(state: GameState) -> str:
    return f"count in {state.thread}"


def _in_flight(game: HostedGame, key: str) -> bool:
    """Return whether a count may have been sent. It is looked for before another replaces it."""
    rows = game.store.outbox.unsent(game.id)
    return any(row.key == key and row.tries and not row.stuck for row in rows)


def _posted(state: GameState) -> ev.CountPosted:
    since = state.since_count
    through = since.notes[-1].seq if since.notes else since.through
    return ev.CountPosted(tuple(state.public.tally.votes.items()), through)


def _text(game: HostedGame, *, number: str = "", final: bool = False) -> str:
    state, stage = game.state, game.state.stage
    links = {seat: url for seat, post in stage.vote_posts.items() if (url := game.url(post))}
    entries = state.since_count.notes if game.traits.pins else state.since_count.fresh_notes
    # A post that was edited three times gets one note.
    notes = list({repr(note): note for entry in entries if (note := _note(game, entry))}.values())
    previous = [url for _, url in numbered(state, state.public.phase.number)]
    return game.messenger.render(
        "posts/count",
        number=number,
        final=final,
        reminder=bool(stage.reminders_due(game.settings.activity.remind, game.now)),
        phase=state.public.phase,
        sheet=CountSheet.of(state.counted, state.seating.names, links, trial=leads_to_trial(state)),
        deadline=stage.deadline,
        doubts=[describe_doubt(game, doubt) for doubt in stage.open_doubts(state.public.living)],
        assumed=[describe_doubt(game, vote) for vote in stage.assumed_votes(state.public.living)],
        notes=notes[-MAX_NOTES:],
        more=max(0, len(notes) - MAX_NOTES),
        prodded=[(player.name, player.prods) for player in state.living if player.prods],
        away=[(p.name, end) for p in state.living if (end := p.away_until(game.now))],
        previous=previous[-1] if previous else None,
    )


def _note(game: HostedGame, entry: Entry) -> dict[str, object] | None:
    state = game.state
    stored = game.store.posts.get(game.id, entry.post) if entry.post else None
    cited = {"url": stored and stored.url, "text": stored and stored.vote}
    match entry.event:
        case ev.VoteRejected(author, reason):
            undone = reason == "hammered" and not state.public.decided
            if not (undone or entry.post in state.stage.vote_posts.values()):
                return {"kind": "miscast", "name": author, "reason": reason, **cited}
        case ev.ViolationFlagged(offence, author, _, certain):
            return {"kind": offence, "name": author, "certain": certain, **cited}
        case ev.CountCorrected(how):
            return {"kind": "correction", "text": how}
        case ev.Prodded(seat) if state.seats[seat].prods:
            return {"kind": "prod", "name": state.seats[seat].name}
    return None
