"""Orders that correct the count."""

from modbot.errors import InputError
from modbot.host import events as ev
from modbot.host import voting
from modbot.host.rulings.naming import candidate, living_player, player
from modbot.host.table import Table
from modbot.store.posts import Seen
from parsers.links import post_ids


def settle(table: Table, post: str, name: str) -> str:
    seen, target = _post(table, post), candidate(table, name)
    if any(ballot.post == seen.id for ballot in table.sitting.ballots):
        table.note(ev.Settled(seen.id, target))
    else:
        voter = table.record.seating.occupant(seen.author_id)
        if voter not in table.living or seen.time < table.sitting.began:
            raise InputError(f"Post {seen.id} is not a living player's post of this vote.")
        assert voter
        table.note(ev.Balloted(voter.seat, target), seen.time, seen.id)
    return _recount(table, f"Post {seen.id} counts as {seen.author}'s vote for {name}.")


def void(table: Table, post: str) -> str:
    if queued := next((one.id for one in table.queued if one.id in post_ids(post)), None):
        table.note(ev.Voided(queued))
        return f"The day does not wait for post {queued}."
    post_id = _post(table, post).id
    if all(ballot.post != post_id for ballot in table.sitting.ballots):
        raise InputError(f"Post {post_id} holds no vote of this round.")
    doubts = [b for b in table.sitting.ballots if b.post == post_id and b.doubt is not None]
    voting.dismiss(table, doubts)
    if not doubts:
        table.note(ev.Voided(post_id))
    return _recount(table, f"The vote in post {post_id} is void.")


def vote(table: Table, voter: str, name: str) -> str:
    return _set(table, voter, candidate(table, name), f"now votes for {name}")


def unvote(table: Table, voter: str) -> str:
    return _set(table, voter, None, "is not voting")


def nickname(table: Table, name: str, alias: str) -> str:
    occupant = player(table, name)
    for slot in table.roster.slots.values():
        taken = map(str.casefold, (*slot.names, *slot.nicknames))
        if slot.seat != occupant.seat and alias.casefold() in taken:
            raise InputError(f'"{alias}" already means {slot.names[0]}.')
    table.note(ev.Nicknamed(occupant.seat, alias))
    return f'From now on "{alias}" means {occupant.name}. `settle` counts an earlier vote.'


def _set(table: Table, voter: str, target: int | None, result: str) -> str:
    occupant = living_player(table, voter)
    _require_voting(table)
    # A ballot after the hammer would count for nothing, so it goes in just before.
    hammer = voting.hammer_ballot(table)
    at = hammer.at - voting.INSTANT if hammer else table.now
    table.note(ev.Overruled(occupant.seat, target), at)
    return _recount(table, f"{occupant.name} {result}.")


def _recount(table: Table, reply: str) -> str:
    _require_voting(table)
    voting.recount(table)
    table.note(ev.Corrected(reply))
    table.note(ev.CountAsked())
    return reply


def _require_voting(table: Table) -> None:
    if not table.record.public.stage.voting:
        raise InputError("No vote is under way. `undo` goes back to the last one.")


def _post(table: Table, text: str) -> Seen:
    for post in post_ids(text):
        if seen := table.store.posts.get(table.id, post):
            return seen
    raise InputError(f"This game has no post {text}. Give the id in the post's link.")
