"""Tells a person what they can do now and whom the game waits for, and why it ended as it did."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from modbot.forums.protocol import Member
from modbot.host.flow import prods, signups
from modbot.host.outgoing.vote_counts import leads_to_trial
from modbot.host.state.game_state import GameState
from modbot.host.state.seating import Player
from modbot.render.phrases import WORDS, listed


class Guide(NamedTuple):
    """What the page says of this moment."""

    title: str
    text: str


def people_in_play(state: GameState) -> list[Player]:
    """Return the people who can still act. With none, the rest of the game can be skipped."""
    return [player for player in state.seats if not player.synth and state.may_act(player)]


def before_day_1(state: GameState, member: Member) -> Guide:
    """Return the guide to sign-ups and the pregame. `state` must hold who has confirmed."""
    if not state.dealt:
        if not (state.settings.signups and (seats := signups.open_seats(state))):
            return Guide("Dealing the roles", "This takes a moment.")
        waiting = f"The roles are dealt when {seats} more {'has' if seats == 1 else 'have'} joined."
        joined = member.id in state.seating.signed_up
        return Guide("You have joined" if joined else "Join the game", waiting)
    waiting_for = prods.unconfirmed(state)
    others = listed(player.name for player in waiting_for if player.member.id != member.id)
    if any(player.member.id == member.id for player in waiting_for):
        whom = f"you and {others} have" if others else "you have"
        return Guide("Read your role", f"Day 1 opens once {whom} pressed Confirm, under your role.")
    if others:
        return Guide(f"Waiting for {others}", "Day 1 opens once everyone has pressed Confirm.")
    return Guide("Everyone is ready", "Day 1 is about to open.")


def during_play(state: GameState, player: Player | None) -> Guide:
    """Return the guide to the current stage. `state` holds only what the player knows."""
    public = state.public
    if state.stage.halt:
        return Guide("Waiting for the moderator", "The clock is stopped until they go on.")
    if player is None:
        return Guide("You are watching", "You have no seat in this game.")
    if not state.may_act(player):
        return _out_of_play(state, player)
    if public.phase.kind == "night":
        return _night(state, player)
    if public.accused is not None:
        return _trial(state, public.accused, own=public.accused == player.seat)
    if public.stage.voting:
        return _vote(state, player)
    if public.stage.name == "greetings":
        return Guide("Say hello", "There is no vote today. Post if you like, and then night falls.")
    return Guide("Talk it over", "Say whom you suspect, or ask someone by name. Voting comes next.")


def at_the_end(state: GameState, player: Player | None) -> Guide:
    """Return who won, and why. `state` holds every secret."""
    engine, outcome = state.engine, state.public.outcome
    assert outcome
    won = player is not None and player.seat in outcome.winners
    title = "Game over" if player is None else "You won" if won else "You lost"
    if outcome.reason != "victory" or state.settings.manual:
        return Guide(title, state.narrator.tell(outcome) or "")
    alive = Counter(engine.roles[seat].side for seat in engine.living)
    winner = next(role for role in engine.roles if role.side == outcome.side)
    goal = state.narrator.goal(winner)
    return Guide(
        f"{title}: the game goes to {outcome.side}",
        f"That left {_head_count(alive.most_common())} alive, which meets "
        f"{outcome.side}'s goal: “{goal}”",
    )


def _head_count(sides: Sequence[tuple[str, int]]) -> str:
    counted = listed(f"{count} {side}" for side, count in sides)
    return counted if sides[1:] else f"only {counted}"


def _out_of_play(state: GameState, player: Player) -> Guide:
    title = "You have left the game" if player.left else "You are dead"
    if playing := listed(one.name for one in people_in_play(state)):
        return Guide(title, f"Your side can still win. The game goes on for {playing}.")
    return Guide(title, "Your side can still win. Watch the synths play on, or skip to the end.")


def _night(state: GameState, player: Player) -> Guide:
    engine, seat = state.engine, player.seat
    if not state.settings.rules.early_night:
        dawn = "Dawn comes when the time is up."
    elif people_in_play(state)[1:]:
        # To say who has not would show who has an order to think about.
        dawn = "Dawn comes early once every living person has pressed End the night."
    else:
        dawn = "Press End the night when you are ready for dawn."
    if state.settings.manual:
        return Guide("Night", f"Send any night action as a private message. {dawn}")
    usable = [ability for ability in engine.abilities(seat) if ability.arity or not ability.at_once]
    if not usable:
        return Guide("Wait for dawn", f"You have no action tonight. Others act in secret. {dawn}")
    if engine.acted(seat):
        return Guide("Your choice is in", f"You can change it until dawn. {dawn}")
    if engine.standing(seat) and all(ability.team for ability in usable):
        return Guide("Your team has chosen", f"You can change its order until dawn. {dawn}")
    return Guide("Choose your night action", f"It is secret, and takes effect at dawn. {dawn}")


def _trial(state: GameState, accused: int, *, own: bool) -> Guide:
    name, words = state.seating.names[accused], WORDS[state.settings.rules.word]
    match state.public.stage.name, own:
        case "twilight", True:
            return Guide(
                f"You were {words['lynched']}", "Choose a player to die with you, or pass."
            )
        case "twilight", False:
            return Guide(f"Waiting for {name}", f"{name} may take one player along. You can talk.")
        case "defense", True:
            return Guide(
                "Defend yourself",
                "You are on trial, and only you may post. Say what your role is, or whom you "
                "suspect instead. The others then judge you.",
            )
        case "defense", False:
            return Guide(f"Waiting for {name}'s defense", f"You then help to judge {name}.")
        case _, True:
            return Guide("The others are judging you", "You have no vote, but you can still post.")
    return Guide(f"Judge {name}", f"With more Guilty than Innocent, {name} is {words['lynched']}.")


def _vote(state: GameState, player: Player) -> Guide:
    tally, rules = state.public.tally, state.settings.rules
    words = WORDS[rules.word]
    if leads_to_trial(state):
        rule = f"{tally.threshold} votes put a player on trial."
    else:
        otherwise = "the player with the most votes is" if rules.plurality else "nobody is"
        rule = (
            f"{tally.threshold} votes {words['lynch']} a player at once. "
            f"If time runs out first, {otherwise} {words['lynched']}."
        )
    if player.seat in tally.votes:
        return Guide("Your vote is in", f"You can still change it. {rule}")
    return Guide("Talk, and vote", f"Say whom you suspect, then press a name under Vote. {rule}")
