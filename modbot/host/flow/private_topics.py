"""Makes a game's private topics, and keeps their readers and locks in step with the game.

Each poll compares what a topic should be with what the forum last confirmed, and queues the
difference. So a crash, an `undo` or a dropped item is put right by the next poll.
"""

from collections.abc import Iterator

from modbot.engine import Chat, KeyedRng
from modbot.forums.protocol import Member
from modbot.host.flow import chats
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state import outbox
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Edit, Lock, Priority, Reply, SetReaders, unpack
from modbot.host.state.private_topics import KEY, PrivateTopic, is_topic_key
from modbot.store.outbox import OutboxRow

SEATS_PER_TOPIC = 3


def make(game: HostedGame) -> None:
    """Queue each topic that the game needs and lacks. Nothing in them depends on the deal.

    If the game file has stopped asking for private topics, drop all that waits for them instead.
    """
    waiting = {row.key for row in game.store.outbox.unsent(game.id) if is_topic_key(row.key)}
    for key in () if game.settings.private_section else waiting:
        game.messenger.withdraw(key or "")
    for use, number in missing(game.state):
        if (key := f"{KEY} {use} {number}") not in waiting:
            name = game.settings.name
            title = game.messenger.plain.render("topics/title", game=name, use=use, number=number)
            text = game.messenger.render("topics/first_post", url=game.state.threads[0].url)
            topic = outbox.NewPrivateTopic(title=title, text=text, use=use, number=number)
            game.messenger.queue(topic, Priority.COUNT, key)


def missing(state: GameState) -> list[tuple[ev.TopicUse, int]]:
    """Return the use and number of each topic that has yet to be made."""
    made = {(topic.use, topic.number) for topic in state.topics.by_id.values()}
    return [topic for topic in _topics_needed(state) if topic not in made]


def update(game: HostedGame) -> None:
    """Give each new chat a topic, and queue every change of readers, lock or privacy."""
    state = game.state
    if not (game.settings.private_section and state.dealt):
        return
    if state.playing:
        _assign(game)
    unsent = {row.key: row for row in game.store.outbox.unsent(game.id)}
    current = {chat.id: chat for chat in state.engine.chats()}
    for topic in state.topics.by_id.values():
        chat = current.get(topic.chat or "")
        readers_row = unsent.get(topic.readers_key)
        if state.playing:
            _update_readers(game, topic, _readers(state, topic, chat), readers_row)
            _introduce(game, topic, chat)
        if topic.use == "chat":
            # While the wrong people may be reading, nobody should post.
            safe = not (readers_row and readers_row.stuck)
            is_open = safe and chat and chats.is_open(state, chat, game.now)
            _update_lock(game, topic, unsent.get(topic.lock_key), locked=not is_open)
        if state.over and game.settings.release_topics and topic.in_use and not topic.released:
            _release(game, topic, readers_row)


def _topics_needed(state: GameState) -> Iterator[tuple[ev.TopicUse, int]]:
    """Yield the use and number of each topic to make.

    A forum shows how many topics and posts the bot has made. So where the role list is secret,
    topics for chats come in batches of a fixed size, and the spare ones are never used.
    """
    settings = state.settings
    if not settings.private_section or state.over:
        return
    wanted = [
        chat for chat in state.setup.chat_ids() if not chats.has_supplied_thread(settings, chat)
    ]
    count = 0 if settings.rules.team_chat == "never" else len(wanted)
    closed = state.setup.takes_role_list and (settings.closed or settings.deal)
    if count and (closed or settings.manual):
        batch = max(2, settings.size // SEATS_PER_TOPIC)
        count = -(-count // batch) * batch
    yield from (("chat", number) for number in range(1, count + 1))
    yield "dead", 1
    if settings.spoilers and settings.moderators and settings.deals_roles:
        yield "moderator", 1


def _assign(game: HostedGame) -> None:
    """Give each chat without a topic a spare one, drawn so that its number shows nothing."""
    state = game.state
    assert state.creation
    by_number = sorted(state.topics.used_for("chat"), key=lambda topic: topic.number)
    spares = [topic.id for topic in by_number if not topic.chat]
    for chat in state.engine.chats() if spares and not missing(state) else ():
        has_one = state.topics.of_chat(chat.id) or chats.has_supplied_thread(game.settings, chat.id)
        if spares and not has_one:
            topic = KeyedRng(state.creation.seed).pick(spares, f"private topic of {chat.id}")
            spares.remove(topic)
            game.log.append(ev.TopicAssigned(topic, chat.id))


def _readers(state: GameState, topic: PrivateTopic, chat: Chat | None) -> list[Member]:
    mods = state.non_playing_mods if state.settings.spoilers else []
    if topic.use != "dead":
        return [*mods, *(player.member for player in chats.members(state, chat))]
    # The dead are let in only once the thread knows that they are dead.
    dead = [p.member for p in state.seats if p.silenced and not (p.synth or p.left)]
    may_yet_play = state.seating.ever_seated | state.seating.queue.keys()
    spectators = state.seating.accounts(state.settings.spectators)
    return [*mods, *dead, *(m for m in spectators if m.id not in may_yet_play and m not in mods)]


def _update_readers(
    game: HostedGame, topic: PrivateTopic, readers: list[Member], row: OutboxRow | None
) -> None:
    accounts = tuple(member.id for member in readers)
    confirmed = ev.TopicReadersSet(topic.id, accounts)
    if unpack(row).then != (confirmed,) if row else topic.readers != accounts:
        for account in accounts:
            # Whoever may have read a private topic knows too much to replace in.
            game.log.first_time("confide in", account)
        item = SetReaders(topic=topic.id, readers=tuple(readers), then=(confirmed,))
        game.messenger.queue(item, Priority.COUNT, topic.readers_key)


def _introduce(game: HostedGame, topic: PrivateTopic, chat: Chat | None) -> None:
    """Post what a chat's topic is for, and send the link to each reader who lacks it.

    Every topic for a chat gets one post, spare or not. A spare's is edited if a chat comes to it.
    """
    state, messenger = game.state, game.messenger
    if topic.use == "chat" and (chat or not topic.chat):
        label, team = f"private topic {topic.id}", bool(chat and chat.id in state.engine.teams())
        name = chat and state.narrator.chat_name(chat)
        text = messenger.render("topics/introduction", name=name, takes_orders=team)
        if label not in state.post_digests:
            game.log.text_changed(label, text)
            messenger.post_in_topic(Reply(text=text, thread=topic.id, label=label))
        elif label in state.topics.posts and game.log.text_changed(label, text):
            messenger.post_in_topic(Edit(label=label, text=text))
    for member in _readers(state, topic, chat) if chat or topic.use != "chat" else ():
        admitted = member.id in (topic.readers or ())
        if admitted and game.log.first_time("topic link", topic.id, member.id):
            name = chat and state.narrator.chat_name(chat)
            messenger.pm(member, "private_topic", use=topic.use, name=name, url=topic.url)


def _update_lock(
    game: HostedGame, topic: PrivateTopic, row: OutboxRow | None, *, locked: bool
) -> None:
    lock = Lock(locked=locked, thread=topic.id, then=(ev.TopicLockSet(topic.id, locked),))
    if unpack(row) != lock if row else topic.locked != locked:
        game.messenger.queue(lock, Priority.COUNT, topic.lock_key)


def _release(game: HostedGame, topic: PrivateTopic, row: OutboxRow | None) -> None:
    release = outbox.ReleaseTopic(topic=topic.id, then=(ev.TopicReleased(topic.id),))
    if not row or unpack(row) != release:
        # It shares the key of a change of readers, which would make the topic private again.
        game.messenger.queue(release, Priority.COUNT, topic.readers_key)
