"""A synth's orders, chosen by what each of its abilities declares."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from modbot.engine import PASS, Ability, Effect, Order, Seat
from modbot.engine.abilities import Frame, Watch
from modbot.players.synth.assessment import CAUGHT, Outlook
from modbot.players.synth.speech import Speech

Ranking = list[Seat]


class Plan(NamedTuple):
    appeal: float
    """Under zero, the ability is better left unused."""
    targets: tuple[Ranking, ...] = ()
    """For each player that the order names, the choices, best first."""


class Actor:
    def __init__(self, outlook: Outlook, speech: Speech) -> None:
        self._outlook = outlook
        self._speech = speech
        self._memory = outlook.memory
        self._game = outlook.game
        self._scum = outlook.memory.stance == "scum"

    def private_orders(self) -> list[Order]:
        game, seat = self._game, self._outlook.seat
        abilities = [ability for ability in game.abilities(seat) if not ability.public]
        instant = [ability for ability in abilities if ability.at_once]
        if game.stage.name != "night" and instant == abilities:
            return self._by_day(instant)
        own = [ability for ability in abilities if not (ability.team or ability.at_once)]
        orders = [] if game.acted(seat) and not game.owes(seat) else self._best_of(own)
        # A role with several limited powers has one of them a night.
        shared = [a for a in abilities if a.team and not (a.uses and (orders or game.acted(seat)))]
        for verb in dict.fromkeys(ability.verb for ability in shared):
            if verb not in self._memory.settled_by_team:
                orders += self._best_of([ability for ability in shared if ability.verb == verb])
        if not (orders or game.acted(seat)) and own:
            orders.append(PASS)
        return orders + self._will(instant)

    def public_order(self) -> Order | None:
        """A verdict at a trial, or a reveal."""
        game, outlook = self._game, self._outlook
        public = {
            ability.verb: ability for ability in game.abilities(outlook.seat) if ability.public
        }
        if game.accused is not None and game.accused in game.living and "GUILTY" in public:
            return Order("GUILTY" if outlook.condemns(game.accused) else "INNOCENT")
        if public and game.accused is None and (outlook.cornered or self._memory.day > 2):
            return Order(next(iter(public)))
        return None

    def _by_day(self, abilities: list[Ability]) -> list[Order]:
        if self._game.phase.kind != "day" or self._outlook.turn.number != 1:
            return []
        return self._best_of([ability for ability in abilities if ability.when])

    def _will(self, abilities: list[Ability]) -> list[Order]:
        wills = (a for a in abilities if a.effect is Effect.SPEAK and not a.arity)
        fresh = self._game.phase.kind == "night" and self._outlook.turn.number == 0
        return [Order(will.verb, text=self._speech.will()) for will in wills if fresh]

    def _best_of(self, abilities: list[Ability]) -> list[Order]:
        plans = [(PLANS[ability.effect](self, ability), ability) for ability in abilities]
        random = self._outlook.random
        plans.sort(key=lambda pair: -pair[0].appeal - random.random())
        for plan, ability in plans:
            if plan.appeal >= 0 and (order := next(self._orders(ability, plan), None)):
                return [order]
        return []

    def _orders(self, ability: Ability, plan: Plan) -> Iterator[Order]:
        role_facts, card, text = self._memory.role_facts, None, ""
        if "{card}" in ability.pattern:
            scum = [role.card for role in role_facts.roles if role_facts.stance(role) == "scum"]
            card = self._outlook.random.choice(scum)
        if "{text}" in ability.pattern:
            text = self._speech.call()
        for targets in product(*plan.targets[: ability.arity]):
            distinct = len(set(targets)) == len(targets)
            if distinct and ability.why_bad_target(self._game, self._outlook.seat, targets) is None:
                yield Order(ability.verb, targets, ability.keyword, card=card, text=text)

    # Whom to aim at

    def _rank(self, score: Callable[[Seat], float], tried: str = "", noise: float = 1) -> Ranking:
        """Those outside its team, best first. Whoever it has `tried` a verb on comes last."""
        memory, random = self._memory, self._outlook.random
        again = {
            action_name.targets[-1]
            for action_name in memory.deeds
            if action_name.verb == tried and action_name.targets
        }
        outsiders = [seat for seat in memory.others if seat not in memory.team]
        return sorted(
            outsiders, key=lambda s: 9 * (s in again) - score(s) - noise * random.random()
        )

    def _suspects(self, tried: str = "") -> Ranking:
        return self._rank(self._outlook.private.__getitem__, tried)

    def _friends(self, tried: str = "") -> Ranking:
        outlook = self._outlook
        return self._rank(lambda s: outlook.worth(s) - max(-1, outlook.private[s]) / 2, tried)

    def _anyone(self, tried: str = "") -> Ranking:
        return self._rank(lambda _: 0, tried)

    def _victims(self, tried: str = "") -> Ranking:
        """Synths of one team rank these alike, and so work together without a word."""
        shared = Random(f"{self._outlook.seed} {self._memory.role.side} {self._game.phase}")
        whim = [shared.random() for _ in self._game.roles]
        return self._rank(lambda seat: self._outlook.worth(seat) + whim[seat], tried, noise=0)

    def _team_victim(self) -> Ranking:
        kills = (sent.order for sent in self._game.orders.values() if sent.team)
        return [order.targets[0] for order in kills if order.verb == "KILL"]

    # A plan for each effect

    def _kill(self, ability: Ability) -> Plan:
        game, memory = self._game, self._memory
        if not ability.arity:
            return Plan(3 if 3 * len(self._primed()) >= len(game.living) else -1)
        if not self._scum:
            suspects = self._suspects()
            guilt = self._outlook.private[suspects[0]] if suspects else -9
            return Plan(guilt - (0 if ability.when == "twilight" else 1.2), (suspects,))
        if ability.at_once:
            return Plan(self._outlook.random.random() - 0.7, (self._victims(),))
        victims = self._victims(ability.verb)
        # Teammates with an attack each take different victims.
        rivals = [seat for seat in memory.team if ability in game.roles[seat].abilities]
        place = 0 if ability.team else rivals.index(memory.seat)
        return Plan(2, (victims[place:] + victims[:place],))

    def _primed(self) -> set[Seat]:
        verbs = {a.verb for a in self._memory.role.abilities if a.effect is Effect.PRIME}
        primed: set[Seat] = set()
        for action_name in self._memory.deeds:
            primed = primed | {*action_name.targets} if action_name.verb in verbs else set()
        return primed & set(self._game.living)

    def _prime(self, ability: Ability) -> Plan:
        return Plan(1, (self._victims(ability.verb),))

    def _protect(self, ability: Ability) -> Plan:
        memory = self._memory
        if self._scum:
            return Plan(1, (sorted(memory.team, key=lambda seat: -self._outlook.public[seat]),))
        exposed = [memory.seat] if memory.seat in memory.claims else []
        return Plan(1, (exposed + self._friends(),))

    def _evade(self, ability: Ability) -> Plan:
        if ability.arity:
            return Plan(1, (self._anyone(ability.verb),))
        exposed = self._memory.seat in self._memory.claims
        return Plan(1 if exposed else self._outlook.random.random() - 0.6)

    def _block(self, ability: Ability) -> Plan:
        return Plan(1, (self._victims() if self._scum else self._suspects(),))

    def _redirect(self, ability: Ability) -> Plan:
        doomed = self._team_victim() or self._victims()[:1]
        victims = [seat for seat in self._anyone() if seat not in doomed]
        hurry = self._outlook.random.random() - 0.5 if ability.uses else 1
        return Plan(hurry, (victims, victims))

    def _investigate(self, ability: Ability) -> Plan:
        if isinstance(ability, Watch):
            return Plan(1, (self._friends(),))
        outlook, known = self._outlook, {f.about for f in self._memory.findings}
        # Whoever is already caught will be lynched unchecked.
        worth_a_look = self._rank(
            lambda s: -3 * (s in known or outlook.private[s] > CAUGHT) + min(1, outlook.private[s])
        )
        return Plan(1.3, (self._friends(), worth_a_look)[-ability.arity :])

    def _convert(self, ability: Ability) -> Plan:
        return Plan(1, (self._friends(ability.verb),))

    def _disguise(self, ability: Ability) -> Plan:
        if ability.optional and ability.arity:
            return Plan(self._outlook.random.random() - 0.7, (self._anyone(),))
        doomed = self._team_victim() or self._victims()[:1]
        # A frame needs its target alive and under suspicion; the other disguises are for a corpse.
        framed = self._rank(lambda seat: self._outlook.public[seat] - 9 * (seat in doomed))
        return Plan(1, (framed if isinstance(ability, Frame) else doomed + framed,))

    def _whim(self, ability: Ability) -> Plan:
        return Plan(0.5, (self._anyone(),))


PLANS: dict[Effect, Callable[[Actor, Ability], Plan]] = {
    Effect.KILL: Actor._kill,
    Effect.PRIME: Actor._prime,
    Effect.PROTECT: Actor._protect,
    Effect.EVADE: Actor._evade,
    Effect.BLOCK: Actor._block,
    Effect.REDIRECT: Actor._redirect,
    Effect.INVESTIGATE: Actor._investigate,
    Effect.CONVERT: Actor._convert,
    Effect.DISGUISE: Actor._disguise,
    Effect.VISIT: Actor._whim,
    Effect.SPEAK: Actor._whim,
    Effect.CHOOSE: Actor._whim,
}
