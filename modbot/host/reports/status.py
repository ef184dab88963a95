"""Lists all that waits for the moderator, with the commands that settle it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from modbot.host.flow import chats
from modbot.host.flow.deadlines import max_poll_gap
from modbot.host.flow.phases import awaits_flip
from modbot.host.flow.prods import unconfirmed
from modbot.host.moves.questions import open_tonight
from modbot.host.state.game_state import GameState
from modbot.host.state.mod_inbox import InboxItem
from modbot.host.state.outbox import describe_stuck, unpack
from modbot.store import Store


@dataclass(frozen=True, slots=True)
class OpenItem:
    """One thing that waits for the moderator, with the commands that settle it."""

    kind: str
    """What sort of thing it is, so that a page can lay it out: "doubt", "message" and so on."""
    summary: str
    commands: tuple[str, ...] = ()
    """Alternatives. A last word in capitals, such as NAME, is for the moderator to fill in."""
    fault: bool = False
    """Whether something is broken, and not merely undecided."""
    secret: bool = False
    """Whether a moderator who plays must not see the item."""
    quote: str | None = None
    number: int | None = None
    """The number by which a message or a proposal is cleared."""
    post: str | None = None
    likely: tuple[str, ...] = ()
    """The first of the commands, filled in each likely way, for a page to offer as buttons."""
    withheld: bool = False
    """Whether there is more to it, which is shown only with the secrets."""

    @property
    def text(self) -> str:
        """The whole item as one line."""
        quote = f" “{' '.join(self.quote.split())}”" if self.quote else ""
        commands = " or ".join(f"`{command}`" for command in self.commands)
        return self.summary + quote + (f" Send {commands}." if commands else "")


@dataclass(frozen=True, slots=True)
class Summary:
    """A game at a glance. The fields are the keys of `modbot status --json`."""

    id: str
    phase: str
    thread: str | None
    players: int
    alive: int
    deadline: str | None
    polled: str | None
    outbox: int
    healthy: bool
    waiting: list[str]


def summarise(store: Store, game: str, now: datetime, *, secrets: bool = False) -> Summary:
    state, health = GameState.load(store, game), store.games.health(game)
    items, polled = list(open_items(store, state, secrets=secrets, now=now)), health.polled
    deadline = None if state.over or state.stage.halt else state.stage.deadline
    return Summary(
        id=game,
        phase=state.phase_label,
        thread=state.threads[-1].url if state.threads else None,
        players=state.settings.size,
        alive=len(state.public.living if state.dealt else state.seating.signed_up),
        deadline=deadline.isoformat(timespec="seconds") if deadline else None,
        polled=polled.isoformat(timespec="seconds") if polled else None,
        outbox=len(store.outbox.unsent(game)),
        healthy=not any(item.fault for item in items),
        waiting=[item.text for item in items],
    )


def open_items(
    store: Store, state: GameState, *, secrets: bool = False, now: datetime | None = None
) -> Iterator[OpenItem]:
    """Yield what is broken, what the game waits for, and then the messages and proposals.

    Without `secrets` a secret item is still listed, but does not say what the secret is.
    A caller outside the daemon gives `now`, to learn whether the daemon has stopped.
    """
    health = store.games.health(state.settings.id)
    late = now and (not health.polled or now - health.polled > max_poll_gap(state.settings))
    if late and not (state.over or health.error):
        first = "Its first poll has not ended, which can take minutes."
        cause = "It is not being polled." if health.polled else first
        yield OpenItem("unpolled", f"{cause} Is `modbot run` running?", fault=True)
    yield from _faults(store, state)
    if state.playing:
        yield from _halts(state)
        yield from _doubts(store, state)
        yield from _seats(state)
        yield from _questions(state, secrets=secrets)
    for item in state.mod_inbox.items.values():
        if item.kind != "proposal":
            yield _message(item, secrets=secrets)
        elif state.playing and item.seat in state.public.living:
            yield _proposal(item, secrets=secrets)


def catch_up_question(state: GameState) -> OpenItem | None:
    """Return what a restored game needs from the moderator before it can go on."""
    if not (stop := state.catch_up and state.catch_up.stop):
        return None
    phase = state.phase_label
    if stop.why == "day":
        summary = (
            f"By the votes that I have, {phase} is over, and it ends as soon as you resume. "
            "Check them, correct any that you had corrected before, or `extend` the day."
        )
        return OpenItem("lost post", summary, ("resume",), fault=True)
    if stop.why == "night":
        summary = (
            f"I ended {phase} after the backup, at {stop.url} . The orders that I have give the "
            "same deaths, but a lost order may have changed a private result or used up a shot. "
            "Enter each lost one with `order NAME: ORDER`."
        )
    else:
        summary = (
            f"After the backup I posted {stop.url} , which does not follow from what I have of "
            f"{phase}. Later posts and messages wait. Enter again what led to it, such as "
            "`order NAME: ORDER`, `replace NAME with ACCOUNT` or `settle POST as NAME`."
        )
    if state.public.hammer is not None:
        summary += f" By the votes that I have, {phase} has a hammer, so check them first."
    return OpenItem("lost post", summary, ("resume", "resume anyway"), fault=True, quote=stop.text)


def _faults(store: Store, state: GameState) -> Iterator[OpenItem]:
    game = state.settings.id
    if error := store.games.health(game).error:
        summary = f"Trouble since {error.since:%d %b %H:%M} UTC: {error.text}"
        yield OpenItem("error", summary, fault=True)
    if state.restored:
        summary = (
            f"Restored from the backup of {state.restored:%d %b %H:%M} UTC. Private messages "
            "that the bot read after that are lost, as are your commands. Only the moderators "
            "are written to until you resume."
        )
        yield OpenItem("restored", summary, ("resume",), fault=True)
    if state.unknown_posts:
        summary = (
            "The thread has posts of the bot's that this database never sent, as after restoring "
            f"a backup: {' '.join(state.unknown_posts)} . They are not posted again."
        )
        yield OpenItem("unknown posts", summary, ("resume",), fault=True)
    elif state.paused and not state.restored:
        yield OpenItem("paused", "Paused.", ("resume",))
    if question := catch_up_question(state):
        yield question
    for row in store.outbox.unsent(game):
        if row.stuck:
            summary = f"Stuck: {describe_stuck(unpack(row), row.error)}."
            commands = (f"retry {row.number}", f"drop {row.number}")
            yield OpenItem("stuck", summary, commands, fault=True)


def _halts(state: GameState) -> Iterator[OpenItem]:
    if state.stage.halt == "approval" and (hammered := awaits_flip(state)):
        name, flip = hammered.name, "" if state.settings.deals_roles else " as FLIP"
        summary = f"{name} was hammered, and {state.public.phase} waits for their flip."
        yield OpenItem("flip", summary, (f"kill {name}{flip}", f"spare {name}"))
    elif state.stage.halt == "approval":
        yield OpenItem("draft", f"The end of {state.public.phase} is drafted.", ("approve",))
    if state.stage.halt == "doubt":
        summary = "The day is locked until its unclear votes are settled, or else dismissed."
        yield OpenItem("locked", summary, ("approve",))


def _doubts(store: Store, state: GameState) -> Iterator[OpenItem]:
    stage, living = state.stage, state.public.living
    doubts = stage.open_doubts(living)
    if stage.halt == "doubt":
        # A doubt that a later vote overtook can hold the day too: it may have been the hammer.
        doubts = [one for one in stage.valid(stage.ballots, living) if one.doubt is not None]
    for doubt in doubts:
        summary = f"{state.senders.voter(doubt.seat, doubt.post)}'s vote is unclear."
        commands = (f"settle {doubt.post} as NAME", f"void {doubt.post}")
        meant = (state.seats[seat].name for seat in doubt.doubt or () if seat in living)
        likely = tuple(f"settle {doubt.post} as {name}" for name in meant)
        post = store.posts.get(state.settings.id, doubt.post or "")
        quote = post.vote if post else None
        yield OpenItem("doubt", summary, commands, quote=quote, post=doubt.post, likely=likely)


def _seats(state: GameState) -> Iterator[OpenItem]:
    for player in state.living:
        if player.vacancy and not player.vacancy.offered:
            summary = f"{player.name}'s seat needs a newcomer."
            yield OpenItem("vacancy", summary, (f"replace {player.name} with ACCOUNT",))
    for player in unconfirmed(state) if state.public.phase.kind == "pregame" else ():
        summary = f"{player.name} has not confirmed."
        yield OpenItem("unconfirmed", summary, (f"order {player.name}: CONFIRM",))
    for team in state.settings.team_threads:
        accounts = {player.member.id for player in chats.members(state, chats.find(state, team))}
        if accounts and accounts != set(state.seating.readers.get(team, ())):
            # That a team's readers have changed can give away a recruit or a hidden flip.
            summary = "A team's thread stays locked until you confirm its readers."
            yield OpenItem("readers", summary, (f"readers {team}",), secret=True)


def _questions(state: GameState, *, secrets: bool) -> Iterator[OpenItem]:
    """Yield the bot's open questions. Even to list one would show that somebody acts tonight."""
    if not secrets:
        if open_tonight(state) and state.mods_know_secrets:
            summary = "I could not read a player's order, and they have not answered my question."
            yield OpenItem("question", summary, secret=True, withheld=True)
        return
    for question in open_tonight(state):
        name = state.seats[question.seat].name
        summary = f"{name} has not answered my question about this message."
        commands = (f"order {name}: ORDER",)
        yield OpenItem("question", summary, commands, secret=True, quote=question.text)


def _message(item: InboxItem, *, secrets: bool) -> OpenItem:
    name, where = item.member.name, f"in post {item.post}" if item.post else "by PM"
    return OpenItem(
        item.kind,
        f"{item.kind.capitalize()} {item.number}, from {name} {where}, is unread.",
        (f"answer {name}: TEXT", f"clear {item.number}"),
        secret=item.secret,
        quote=item.text if secrets or not item.secret else None,
        number=item.number,
        post=item.post,
        withheld=item.secret and not secrets,
    )


def _proposal(item: InboxItem, *, secrets: bool) -> OpenItem:
    name, number = item.member.name, item.number
    if item.secret and not secrets:
        summary = f"Proposal {number} is about a night order, so it is shown only with the secrets."
        clear = (f"clear {number}",)
        return OpenItem("proposal", summary, clear, secret=True, number=number, withheld=True)
    summary = f"Proposal {number}: replace {name} ({item.text})."
    commands = (f"replace {name}", f"pardon {name}", f"clear {number}")
    return OpenItem("proposal", summary, commands, secret=item.secret, number=number)
