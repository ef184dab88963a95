"""What players and onlookers do. Each act takes the table and a random generator."""

from datetime import timedelta

from modbot.orders import is_public, spell
from tests.stateful.game_file import STAFF, TWINS
from tests.stateful.record import NO_LYNCH, NO_VOTE, UNCLEAR, UNVOTE, Change, Command, Secret

IMAGE = "[img]https://example.org/cat.png[/img]"
CHATTER = (
    *("I have a bad feeling about this.", "Reading now.", "[b]VOTECOUNT[/b]"),
    "[quote]I said [b]LYNCH {name}[/b][/quote] That was long ago.",
    "[b]@mod[/b] may we use tables in our posts?",
    "[b]@mod[/b] when is the deadline?",
)
QUESTIONS = ("STATUS", "HELP", "what is the deadline?", "END NIGHT", "thanks", "DECLINE")


def living(table):
    """Return the seats of the living players who are people."""
    names = table.spectator.names
    return [seat for seat in table.spectator.weights if names[seat] in table.people]


def someone(table, rng):
    """Return a living player as a rule, but now and then anyone at all."""
    if (seats := living(table)) and rng.random() < 0.7:
        return table.spectator.names[rng.choice(seats)]
    return rng.choice(table.people)


def chatter(table, rng):
    text = rng.choice(CHATTER).format(name=rng.choice(table.people))
    table.post(rng.choice([someone(table, rng)] * 9 + [STAFF]), text)


def post_an_image(table, rng):
    table.post(someone(table, rng), f"Look: {IMAGE}", media=True)


def vote(table, rng):
    if not table.spectator.names:
        return
    voter, names = someone(table, rng), table.spectator.names
    choices = [*range(len(names)), *table.spectator.weights, UNVOTE, UNVOTE, NO_LYNCH]
    twins = [seat for seat in table.spectator.weights if names[seat] in TWINS]
    # `settle` teaches the bot a word, which is then no longer unclear.
    taught = any(isinstance(one, Command) and one.verb == "settle" for one in table.record)
    unclear = len(twins) == len(TWINS) and not taught
    _cast(table, voter, rng.choice(choices + [UNCLEAR] * 6 * unclear))


def build_a_wagon(table, rng):
    """Put about a majority of the votes on one player, and then ask for a count."""
    if not (table.spectator.stage.voting and (seats := living(table))):
        return
    target = rng.choice(list(table.spectator.weights))
    size = min(len(seats), len(seats) // 2 + rng.choice((0, 1, 1, 2)))
    for seat in rng.sample(seats, size):
        _cast(table, table.spectator.names[seat], target)
    table.post(someone(table, rng), "[b]VOTECOUNT[/b]")


def change_a_post(table, rng):
    if not table.posts:
        return
    post = rng.choice(table.posts[-12:])
    editor = rng.choice([post.author] * 4 + [STAFF])
    if rng.random() < 0.7:
        table.board.edit(editor, post.id, f"{post.text}\nEdit: never mind {rng.random()}.")
        table.record.add(Change(post, "edit", editor))
    elif post.time < table.spectator.last_read:
        # A post that is deleted before the bot reads it was never there for the bot.
        table.posts.remove(post)
        table.board.delete(editor, post.id)
        table.record.add(Change(post, "deletion", editor))


def go_away(table, rng):
    name, days = someone(table, rng), rng.randint(2, 4)
    text, away = f"V/LA for {days} days", timedelta(days=days)
    if rng.random() < 0.5:
        table.post(name, f"[b]{text}[/b]", away=away)
    elif rng.random() < 0.8:
        table.message(name, text, away=away)
    else:
        table.message(name, "BACK", "back")


def sign_up(table, rng):
    outsiders = [name for name in table.people if name not in table.spectator.names]
    for name in rng.sample(outsiders, 1 if table.spectator.names else len(outsiders) - 2):
        table.post(name, rng.choice(("/in",) * 6 + ("/out", "/in as a replacement")))


def confirm(table, rng):
    if table.spectator.stage.name == "pregame":
        everyone = rng.random() < 0.7
        for seat in living(table):
            if everyone or rng.random() < 0.7:
                table.message(table.spectator.names[seat], "CONFIRM", "confirm")


def give_orders(table, rng):
    """Have most of those who can act now give a legal order."""
    spectator, engine = table.spectator, table.engine
    if str(engine.phase) != spectator.stage.phase or spectator.over:
        return
    for seat, name in enumerate(spectator.names):
        orders = engine.legal_orders(seat) if name in table.people else []
        if orders and rng.random() < (0.3 if engine.stage.voting else 0.8):
            _give(table, rng, seat, rng.choice(orders))


def plan_ahead(table, rng):
    """Send an order for a later night, which the sender's role may or may not allow."""
    if seats := living(table):
        seat, verb = rng.choice(seats), rng.choice(("CHECK", "PROTECT", "KILL"))
        order = f"{verb} {rng.choice(table.spectator.names)}"
        _keep_secret(table, seat, order)
        night = table.engine.phase.number + 1
        table.message(table.spectator.names[seat], f"N{night}: {order}")


def chat(table, rng):
    members = [(one, s) for one in table.engine.chats() for s in one.members if s in living(table)]
    if members:
        one, seat = rng.choice(members)
        [name] = (n for n, c in table.server.game.state.chats_of(seat).items() if c == one)
        table.message(table.spectator.names[seat], f"CHAT {name}: {table.secret(one.members)}")


def write_to_the_bot(table, rng):
    name = someone(table, rng)
    word = table.secret(accounts=(name,))
    texts = (*QUESTIONS, f"REPORT {word}", f"Would {word} be against the rules?")
    table.message(name, rng.choice(texts))


def replace_out(table, rng):
    if seats := living(table):
        table.message(table.spectator.names[rng.choice(seats)], "REPLACE OUT", "leave")


def accept_a_seat(table, rng):
    for name in table.people:
        last = table.board.received(name)[-1:]
        if last and "A seat is free" in last[0].text and rng.random() < 0.8:
            table.message(name, "ACCEPT", "accept")
            table.may_vote = False


def _cast(table, voter, target):
    if not table.may_vote:
        return
    words = {UNVOTE: "UNVOTE", NO_LYNCH: "NO LYNCH", UNCLEAR: "LYNCH Twin"}.get(target)
    words = words or f"LYNCH {table.spectator.names[target]}"
    if table.settings["rules.word"] == "eliminate":
        words = words.replace("NO LYNCH", "NO ELIMINATION").replace("LYNCH", "ELIMINATE")
    if target == NO_LYNCH and not table.engine.setup.allows_no_lynch:
        target = NO_VOTE
    table.post(voter, f"[b]{words}[/b]", vote=target)


def _give(table, rng, seat, order):
    name, text = table.spectator.names[seat], spell(order, table.spectator.names)
    if table.engine.stage.voting:
        # By day an order can kill a player, or change what a vote weighs.
        table.may_vote = False
    if is_public(order, table.engine.setup):
        table.post(name, f"[b]{text}[/b]")
    else:
        if order.targets:
            _keep_secret(table, seat, text)
        means = "order" if _stands(table.engine, seat, order) else ""
        table.orders[table.spectator.stage.phase].append((seat, text))
        topics = table.server.game.state.team_topics()
        topic = next((t for t in topics if table.board.can_read(name, t)), None)
        if topic and order.targets and not table.board.is_locked(topic) and rng.random() < 0.5:
            table.post_order(name, topic, text, means)
        else:
            table.message(name, text, means)


def _stands(engine, seat, order):
    """Return whether an order is the night's action, unlike a will, which takes effect at once."""
    return order.verb == "PASS" or not engine.ability_of(seat, order).at_once


def _keep_secret(table, seat, order):
    team = next((seats for seats in table.engine.teams().values() if seat in seats), [seat])
    table.record.add(Secret(f"[b]{order}[/b]", tuple(team)))


ACTS = {
    chatter: 6,
    post_an_image: 1,
    vote: 14,
    build_a_wagon: 6,
    change_a_post: 3,
    go_away: 2,
    sign_up: 1,
    give_orders: 3,
    plan_ahead: 1,
    chat: 3,
    write_to_the_bot: 4,
    replace_out: 1,
}
"""How often each act is chosen, when the stage does not call for one."""
