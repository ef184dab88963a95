"""The commands that correct the votes."""

from datetime import timedelta

from modbot.engine import NO_LYNCH
from modbot.errors import InputError
from modbot.host.game import HostedGame
from modbot.host.mod_commands.by_hand import require_own_roles
from modbot.host.mod_commands.names import any_player, candidate, living_player
from modbot.host.moves import votes
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from modbot.store.posts import StoredPost
from parsers.links import post_ids
from parsers.spelling import account_key


def settle(game: HostedGame, link: str, name: str) -> str:
    state = game.state
    post, target = _post(game, link), candidate(state, name)
    if state.has_done("void", post.id):
        raise InputError(f"Post {post.id} is void since the restore. `vote` enters a vote.")
    if any(ballot.post == post.id for ballot in state.stage.ballots):
        game.log.append(ev.VoteSettled(post.id, target))
    else:
        voter = next((p for p in state.living if p.was_held_by(post.author_id)), None)
        if voter is None or post.time < state.stage.began:
            raise InputError(f"Post {post.id} is not a living player's post of this vote.")
        leaver = None if voter.member.id == post.author_id else post.author
        game.log.append(ev.VoteCast(voter.seat, target, leaver), post.time, post.id)
    return _recount(game, f"Post {post.id} counts as {post.author}'s vote for {name}.")


def void(game: HostedGame, link: str) -> str:
    if queued := next((p.id for p in game.polling.queued_posts if p.id in post_ids(link)), None):
        game.log.append(ev.VoteVoided(queued))
        return f"The day does not wait for post {queued}."
    post = _post(game, link).id
    ballots = [ballot for ballot in game.state.stage.ballots if ballot.post == post]
    if not ballots:
        raise InputError(f"Post {post} holds no vote of this round.")
    if doubts := [ballot for ballot in ballots if ballot.doubt is not None]:
        votes.dismiss(game, doubts)
    else:
        game.log.append(ev.VoteVoided(post))
    return _recount(game, f"The vote in post {post} is void.")


def vote(game: HostedGame, voter: str, name: str) -> str:
    return _set(game, voter, candidate(game.state, name), f"now votes for {name}")


def unvote(game: HostedGame, voter: str) -> str:
    return _set(game, voter, None, "is not voting")


def nickname(game: HostedGame, name: str, alias: str) -> str:
    player = any_player(game.state, name)
    for slot in game.state.roster.slots.values():
        taken = map(account_key, (*slot.names, *slot.nicknames))
        if slot.seat != player.seat and account_key(alias) in taken:
            raise InputError(f'"{alias}" already means {slot.names[0]}.')
    game.log.append(ev.Nicknamed(player.seat, alias))
    return f'From now on "{alias}" means {player.name}. `settle` counts an earlier vote.'


def weight(game: HostedGame, name: str, number: str) -> str:
    require_own_roles(game.state)
    player, held = living_player(game.state, name), _number(number)
    game.log.run(lambda engine: engine.set_weight(player.seat, held))
    ruling = f"{player.name} holds {held} vote{'' if held == 1 else 's'}."
    if game.state.public.stage.voting:
        return _recount(game, ruling)
    game.log.append(ev.CountCorrected(ruling))
    return ruling


def threshold(game: HostedGame, number: str) -> str:
    require_own_roles(game.state)
    needed = None if number.casefold() == "majority" else _number(number)
    game.log.run(lambda engine: engine.set_threshold(needed))
    return _recount(game, f"Today's threshold is {needed or 'a majority again'}.")


def _number(typed: str) -> int:
    if not typed.isdecimal():
        raise InputError(f'"{typed}" is not a number of votes.')
    return int(typed)


def _set(game: HostedGame, voter: str, target: int | None, result: str) -> str:
    player = living_player(game.state, voter)
    _require_voting(game.state)
    # A ballot after the hammer would count for nothing, so it goes in just before.
    hammer = votes.hammer_ballot(game.state)
    at = hammer.at - timedelta(milliseconds=1) if hammer else game.now
    game.log.append(ev.VoteSet(player.seat, target), at)
    return _recount(game, f"{player.name} {result}.")


def _recount(game: HostedGame, reply: str) -> str:
    _require_voting(game.state)
    before = game.state.public.hammer
    votes.recount(game)
    game.log.append(ev.CountCorrected(reply))
    game.log.append(ev.CountAsked())
    after = game.state.public.hammer
    if after == before:
        return reply
    if after is None:
        return f"{reply} The hammer no longer stands."
    on = "nobody" if after == NO_LYNCH else game.state.seats[after].name
    return f"{reply} That makes a hammer on {on}."


def _require_voting(state: GameState) -> None:
    if not state.public.stage.voting:
        raise InputError("No vote is under way. `undo` goes back to the last one.")
    if not state.stage.opened:
        raise InputError("Voting opens once this stage's opening post is up. Try again then.")


def _post(game: HostedGame, link: str) -> StoredPost:
    for post in post_ids(link):
        if stored := game.store.posts.get(game.id, post):
            return stored
    raise InputError(f"This game has no post {link}. Give the id in the post's link.")
