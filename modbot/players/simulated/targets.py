"""Chooses simulated players' targets, as the table in docs/simulator.md describes."""

from collections import Counter
from collections.abc import Container
from random import Random

from modbot.engine import NO_LYNCH, Ability, Game, Seat
from modbot.players.alignment import is_godfather
from modbot.players.simulated.chances import Chances
from modbot.players.simulated.knowledge import Knowledge

Bias = tuple[float, Container[Seat]]
"""A Smart chance, and the players that it favours."""


class Targets:
    """Chooses targets, with one method for each kind of action.

    A method returns None when nobody is eligible. The engine supplies each role's own limits.
    """

    def __init__(self, game: Game, known: Knowledge, chances: Chances, random: Random) -> None:
        self.game = game
        self.random = random.random
        self._known = known
        self._chances = chances
        self.scum = known.true_scum
        self.power: set[Seat] = set()
        """The true scum and power roles, which Smart chances aim at. The caller updates both."""

    def lynch(self) -> Seat:
        """Return the day's lynch, or NO_LYNCH."""
        known, exposed = self._known, self.game.living
        if 2 * len(self.scum) >= len(exposed):
            exposed = self._lynchable()
        eligible = (
            (known.scum and [seat for seat in exposed if seat in known.scum])
            or (known.town and [seat for seat in exposed if seat not in known.town])
            or exposed
        )
        if 100 * self.random() < self._chances.lynch_scum:
            eligible = [seat for seat in eligible if seat in self.scum] or eligible
        return eligible[int(self.random() * len(eligible))] if eligible else NO_LYNCH

    def _lynchable(self) -> list[Seat]:
        """Return the living, except any scum faction that makes up half of them."""
        living, roles = self.game.living, self.game.roles
        scum = self.scum.intersection(living)
        if 2 * len(scum) < len(living):
            return living
        factions = {seat: roles[seat].team or seat for seat in scum}
        sizes = Counter(factions.values())
        return [s for s in living if s not in scum or 2 * sizes[factions[s]] < len(living)]

    # The Town

    def doctor(self, actor: Seat, ability: Ability) -> Seat | None:
        chances = self._chances
        biases = (chances.doctor_self, (actor,)), (chances.doctor_power, self.power)
        return self._choose(actor, ability, self._all_but(self._known.scum), biases)

    def vigilante(self, actor: Seat, ability: Ability) -> Seat | None:
        bias = self._chances.vigilante_scum, self.scum
        return self._choose(actor, ability, self._all_but(self._known.town), (bias,))

    def cop(self, actor: Seat, ability: Ability) -> Seat | None:
        unknown = self._all_but(self._known.town | self._known.scum)
        return self._choose(actor, ability, unknown, ((self._chances.cop_scum, self.scum),))

    def jailor(self, actor: Seat, ability: Ability) -> Seat | None:
        biases = (self._chances.jailor_scum, self.scum), (self._chances.jailor_power, self.power)
        return self._choose(actor, ability, [*self.game.living], biases)

    def watcher(self, actor: Seat, ability: Ability) -> Seat | None:
        biases = (self._chances.watcher_scum, self.scum), (self._chances.watcher_power, self.power)
        return self._choose(actor, ability, [*self.game.living], biases)

    def trusted(self, actor: Seat, ability: Ability) -> Seat | None:
        """Choose an outsider who is not known scum."""
        seats = [seat for seat in self.outsiders(actor) if seat not in self._known.scum]
        return self._draw(actor, ability, seats)

    # Everyone else

    def faction_kill(self, actor: Seat, ability: Ability) -> Seat | None:
        eligible, cleared = self.outsiders(actor), self._known.town
        if self._known.power and (found := self._found_power(actor, ability)) is not None:
            return found
        if 100 * self.random() < self._chances.kill_power:
            victim = self._draw(actor, ability, [seat for seat in eligible if seat in self.power])
            if victim is not None:
                return victim
        if cleared and (known := [seat for seat in eligible if seat in cleared]):
            rest = [seat for seat in eligible if seat not in cleared]
            weight = self._chances.known_town_weight * len(known)
            eligible = known if self.random() * (weight + len(rest)) < weight else rest or known
        return self._draw(actor, ability, eligible)

    def roleblocker(self, actor: Seat, ability: Ability) -> Seat | None:
        if self._known.power and (found := self._found_power(actor, ability)) is not None:
            return found
        bias = self._chances.roleblocker_power, self.power
        return self._choose(actor, ability, self.outsiders(actor), (bias,))

    def role_hunter(self, actor: Seat, ability: Ability) -> Seat | None:
        """Choose an outsider whom the actor's side has not yet found to be a power role."""
        found = self._known.power.get(self.game.roles[actor].side, ())
        return self._draw(actor, ability, [s for s in self.outsiders(actor) if s not in found])

    def _found_power(self, actor: Seat, ability: Ability) -> Seat | None:
        found = self._known.power.get(self.game.roles[actor].side, ())
        return self._draw(actor, ability, [s for s in self.outsiders(actor) if s in found])

    def faction_doctor(self, actor: Seat, ability: Ability) -> Seat | None:
        roles = self.game.roles
        team = list(self.game.team(roles[actor].side))
        if not self._chances.prefer_self:
            return self._draw(actor, ability, team)
        godfathers = [seat for seat in team if is_godfather(roles[seat])]
        return self._choose(actor, ability, team, ((100, (actor,)), (100, godfathers)))

    def outsider(self, actor: Seat, ability: Ability) -> Seat | None:
        return self._draw(actor, ability, self.outsiders(actor))

    def unmarked(self, actor: Seat, ability: Ability, mark: str) -> Seat | None:
        """Choose a player who does not have the mark yet."""
        return self._draw(actor, ability, self._all_but(self.game.marked(mark)))

    def pair(self, actor: Seat, ability: Ability) -> tuple[Seat, Seat] | None:
        """Choose the two targets of one order: an outsider, then anyone."""
        firsts, seconds = self.outsiders(actor), [*self.game.living]
        if not firsts:
            return None
        first = firsts[int(self.random() * len(firsts))]
        while seconds:
            pair = first, seconds.pop(int(self.random() * len(seconds)))
            if ability.why_bad_target(self.game, actor, pair) is None:
                return pair
        return None

    def outsiders(self, actor: Seat) -> list[Seat]:
        """Return the living, except the actor and the actor's team."""
        roles = self.game.roles
        if team := roles[actor].team:
            return [seat for seat in self.game.living if roles[seat].team != team]
        # A Traitor knows the team that it wins with.
        side = roles[actor].side
        return [seat for seat in self.game.living if seat != actor and roles[seat].team != side]

    def _all_but(self, these: Container[Seat]) -> list[Seat]:
        living = self.game.living
        return [seat for seat in living if seat not in these] if these else living.copy()

    def _choose(
        self, actor: Seat, ability: Ability, seats: list[Seat], biases: tuple[Bias, ...]
    ) -> Seat | None:
        """Roll once for the Smart chances. A chance that nobody fits passes to the next."""
        roll = 100 * self.random()
        for chance, wanted in biases:
            roll -= chance
            if roll < 0:
                target = self._draw(actor, ability, [seat for seat in seats if seat in wanted])
                if target is not None:
                    return target
        return self._draw(actor, ability, seats)

    def _draw(self, actor: Seat, ability: Ability, seats: list[Seat]) -> Seat | None:
        """Draw a legal target evenly, and consume `seats`.

        Drawing before checking saves a check of every seat.
        """
        while seats:
            target = seats.pop(int(self.random() * len(seats)))
            if ability.why_bad_target(self.game, actor, (target,)) is None:
                return target
        return None
