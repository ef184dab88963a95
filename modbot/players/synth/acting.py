"""Chooses a synth's orders from what each of its abilities declares."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from modbot.engine import PASS, Ability, Effect, Order, Ordered, Seat
from modbot.engine.abilities import Frame
from modbot.players.abilities import (
    has_one_order,
    is_boosted,
    is_compulsive,
    is_pointless,
    main_part,
    parts_of,
    powers_of,
    tests_alignment,
    watches,
)
from modbot.players.alignment import is_scum
from modbot.players.synth.assessment import CAUGHT, Assessment
from modbot.players.synth.speech import Speech
from modbot.setups.normal.model import FACTIONAL, NormalRole

Ranking = list[Seat]


class Plan(NamedTuple):
    """Says how much a synth wants to use an ability, and on whom."""

    appeal: float
    """Below zero, the synth leaves the ability unused."""
    targets: tuple[Ranking, ...] = ()
    """For each player that the order names, the choices, best first."""


class OrderChooser:
    """Chooses one synth's orders for one turn."""

    def __init__(self, view: Assessment, speech: Speech) -> None:
        self._view = view
        self._speech = speech
        self._memory = view.memory
        self._game = view.game
        self._scum = view.memory.stance == "scum"

    def private_orders(self) -> list[Order]:
        """Return the orders to send by PM now."""
        game, seat = self._game, self._view.seat
        abilities = [ability for ability in game.abilities(seat) if not ability.public]
        instant = [ability for ability in abilities if ability.at_once]
        if game.stage.name != "night" and instant == abilities:
            return self._by_day(instant)
        own = [ability for ability in abilities if not (ability.team or ability.at_once)]
        done = game.acted(seat) and not game.owes(seat)
        if isinstance(self._memory.role, NormalRole):
            orders = self._normal_orders([] if done else own)
        else:
            orders = [] if done else self._best_of(own)
            orders += self._team_orders(abilities, busy=bool(orders) or game.acted(seat))
        if own and not (orders or game.acted(seat) or game.setup.why_no_pass(game, seat)):
            orders.append(PASS)
        return orders + self._will(instant)

    def _team_orders(self, abilities: list[Ability], *, busy: bool) -> list[Order]:
        # A role with several limited powers has one of them a night.
        shared = [a for a in abilities if a.team and not (a.uses and busy)]
        unsettled = (a.verb for a in shared if a.verb not in self._memory.settled_by_team)
        groups = ([a for a in shared if a.verb == verb] for verb in dict.fromkeys(unsettled))
        return [order for group in groups for order in self._best_of(group)]

    def _normal_orders(self, own: list[Ability]) -> list[Order]:
        """Return an order for each part of the card, and the team's kill if nobody has sent it."""
        game, seat = self._game, self._view.seat
        useful = [a for a in own if is_compulsive(a) or not is_pointless(self._memory.role, a)]
        groups = [
            [a for a in useful if a.key == key] for key in dict.fromkeys(a.key for a in useful)
        ]
        kill = self._team_kill()
        if not self._has_one_order(seat):
            return [order for group in groups for order in self._best_of(group)] + kill
        sent = any(one.team and one.actor == seat for one in game.orders.values())
        if sent or (kill and kill[0].by is None):
            return kill
        return self._best_of([a for a in useful if a.key == FACTIONAL] or useful) + kill

    def _team_kill(self) -> list[Order]:
        """Return the team's kill, made by a Strongman or Ninja, or else by a member who is free."""
        game, memory = self._game, self._memory
        if (
            FACTIONAL in memory.settled_by_team
            or game.stage.name != "night"
            or not memory.role.team
        ):
            return []
        victims = self._victims("KILL")
        worth_a_use = any(self._view.value_to_town(victim) > 1 for victim in victims[:1])

        def reluctance(performer: tuple[Seat, Ability]) -> tuple[bool, int, bool]:
            seat, kill = performer
            busy = any(a.when == "night" and not a.team for a in game.roles[seat].abilities)
            wanted = worth_a_use or not kill.uses or memory.day > 1
            boost = (-1 if wanted else 1) if is_boosted(kill) else 0
            return busy and self._has_one_order(seat), boost, seat != memory.seat

        kills = [(s, a) for s in memory.team for a in game.abilities(s) if a.team]
        for seat, kill in sorted(kills, key=reluctance):
            # Sending a busy teammate would cancel their own order.
            if seat != memory.seat and reluctance((seat, kill))[0]:
                continue
            legal = (v for v in victims if not kill.why_bad_target(game, seat, (v,)))
            victim = next(legal, None)
            if victim is not None and not is_pointless(game.roles[seat], kill):
                return [Order(kill.verb, (victim,), by=None if seat == memory.seat else seat)]
        return []

    @property
    def victim(self) -> Seat | None:
        """Return whom the synth most wants killed, after what its teammates have proposed."""
        return next(iter(self._victims()), None)

    def standing_kill(self) -> Ordered | None:
        """Return the kill that the synth or its team has ordered tonight."""
        game = self._game
        for sent in sorted(game.orders.values(), key=lambda sent: not sent.team):
            if sent.order.targets and (sent.team or sent.seat == self._view.seat):
                abilities = game.roles[sent.actor].by_verb.get(sent.order.verb, ())
                if any(map(_kills_at_night, abilities)):
                    return sent
        return None

    def kill_of(self, victim: Seat) -> Order | None:
        """Return an order that kills this player, unless the team's kill is another's to change."""
        game, seat, sent = self._game, self._view.seat, self.standing_kill()
        if sent and sent.seat != seat:
            return None
        verbs = (
            {sent.order.verb}
            if sent
            else {a.verb for a in game.abilities(seat) if _kills_at_night(a)}
        )
        legal = game.legal_orders(sent.actor if sent else seat)
        order = next((o for o in legal if o.verb in verbs and o.targets == (victim,)), None)
        return replace(sent.order, targets=(victim,)) if order and sent else order

    def _has_one_order(self, seat: Seat) -> bool:
        return has_one_order(self._game.roles[seat], self._game.setup.options["multitasking"])

    def public_order(self) -> Order | None:
        """Return a verdict at a trial, or a reveal, to post in the thread."""
        game, view = self._game, self._view
        public = {ability.verb: ability for ability in game.abilities(view.seat) if ability.public}
        if game.accused is not None and game.accused in game.living and "GUILTY" in public:
            return Order("GUILTY" if view.condemns(game.accused) else "INNOCENT")
        if public and game.accused is None and (view.under_pressure or self._memory.day > 2):
            return Order(next(iter(public)))
        return None

    def _by_day(self, abilities: list[Ability]) -> list[Order]:
        """Return a day action. They are taken on successive turns, from the second."""
        view, usable = self._view, [ability for ability in abilities if ability.when]
        if self._game.phase.kind != "day":
            return []
        reveals = [ability for ability in usable if ability.effect is Effect.CHOOSE]
        if reveals and (view.under_pressure or self._memory.day > 2):
            return [Order(reveals[0].verb)]
        held = sum(a.at_once and a.when == "day" for a in self._memory.role.abilities)
        due = 1 <= view.turn.number <= max(1, held)
        return self._best_of([a for a in usable if a not in reveals]) if due else []

    def _will(self, abilities: list[Ability]) -> list[Order]:
        wills = (a for a in abilities if a.effect is Effect.SPEAK and not a.arity)
        fresh = self._game.phase.kind == "night" and self._view.turn.number == 0
        return [Order(will.verb, text=self._speech.will()) for will in wills if fresh]

    def _best_of(self, abilities: list[Ability]) -> list[Order]:
        plans = [(self._plan(ability), ability) for ability in abilities]
        random = self._view.random
        plans.sort(key=lambda pair: -pair[0].appeal - random.random())
        for plan, ability in plans:
            if plan.appeal >= 0 and (order := next(self._orders(ability, plan), None)):
                return [order]
        return []

    def _plan(self, order: Ability) -> Plan:
        ability = main_part(order)
        tests = not self._scum and any(map(tests_alignment, parts_of(order)))
        if tests and ability.arity and ability.effect is not Effect.KILL:
            return Plan(1.3, (self._unchecked(),))
        plan = PLANS[ability.effect](self, ability)
        return plan._replace(appeal=max(0, plan.appeal)) if is_compulsive(order) else plan

    def _orders(self, ability: Ability, plan: Plan) -> Iterator[Order]:
        facts, card, text = self._memory.facts, None, ""
        if "{card}" in ability.pattern:
            scum = [role.card for role in facts.roles if is_scum(role)]
            card = self._view.random.choice(scum)
        if "{text}" in ability.pattern:
            text = self._speech.call()
        for targets in product(*plan.targets[: ability.arity]):
            distinct = len(set(targets)) == len(targets)
            if distinct and ability.why_bad_target(self._game, self._view.seat, targets) is None:
                yield Order(ability.verb, targets, ability.keyword, card=card, text=text)

    # Whom to aim at

    def _rank(self, score: Callable[[Seat], float], tried: str = "", noise: float = 1) -> Ranking:
        """Rank the players outside the team, best first. Past targets of `tried` come last."""
        memory, random = self._memory, self._view.random
        again = {o.targets[-1] for o in memory.past_orders if o.verb == tried and o.targets}
        outsiders = [seat for seat in memory.others if seat not in memory.team]
        return sorted(
            outsiders, key=lambda s: 9 * (s in again) - score(s) - noise * random.random()
        )

    def _suspects(self, tried: str = "") -> Ranking:
        return self._rank(self._view.private.__getitem__, tried)

    def _friends(self, tried: str = "") -> Ranking:
        view = self._view
        return self._rank(lambda s: view.value_to_town(s) - max(-1, view.private[s]) / 2, tried)

    def _unchecked(self) -> Ranking:
        """Rank the players to investigate. One who is already caught is lynched without a check."""
        memory, private = self._memory, self._view.private
        checked = (f for f in memory.findings if f.odds or f.kind != "visitors")
        known = {finding.about for finding in checked} | memory.early_millers
        return self._rank(lambda s: -3 * (s in known or private[s] > CAUGHT) + min(1, private[s]))

    def _anyone(self, tried: str = "") -> Ranking:
        return self._rank(lambda _: 0, tried)

    def _victims(self, tried: str = "") -> Ranking:
        """Rank the players to kill. Teammates rank them alike, so they need not confer."""
        shared = Random(f"{self._view.seed} {self._memory.role.side} {self._game.phase}")
        noise = [shared.random() for _ in self._game.roles]
        ranked = self._rank(lambda s: self._view.value_to_town(s) + noise[s], tried, noise=0)
        return sorted(
            ranked, key=lambda s: (-self._memory.proposals.get(s, 0), s in self._view.spared)
        )

    def _team_victim(self) -> Ranking:
        sent = (one for one in self._game.orders.values() if one.team)
        return [one.order.targets[0] for one in sent if "KILL" in (one.key, one.order.verb)]

    # A plan for each effect

    def _kill(self, ability: Ability) -> Plan:
        game, memory = self._game, self._memory
        if not ability.arity:
            return Plan(3 if 3 * len(self._primed()) >= len(game.living) else -1)
        if not self._scum:
            suspects = self._suspects()
            guilt = self._view.private[suspects[0]] if suspects else -9
            return Plan(guilt - (0 if ability.when == "twilight" else 1.2), (suspects,))
        if ability.at_once:
            return Plan(self._view.random.random() - 0.7, (self._victims(),))
        victims = self._victims(ability.verb)
        # Teammates with an attack each take different victims.
        rivals = [seat for seat in memory.team if ability in powers_of(game.roles[seat])]
        place = 0 if ability.team or memory.seat not in rivals else rivals.index(memory.seat)
        if ability.role and ability.when == "night" and memory.role.team:
            place += 1  # The team's kill takes the first.
        return Plan(2, (victims[place:] + victims[:place],))

    def _primed(self) -> set[Seat]:
        verbs = {a.verb for a in self._memory.role.abilities if a.effect is Effect.PRIME}
        primed: set[Seat] = set()
        for order in self._memory.past_orders:
            primed = primed | {*order.targets} if order.verb in verbs else set()
        return primed & set(self._game.living)

    def _prime(self, ability: Ability) -> Plan:
        return Plan(1, (self._victims(ability.verb),))

    def _protect(self, ability: Ability) -> Plan:
        memory = self._memory
        if self._scum:
            return Plan(1, (sorted(memory.team, key=lambda seat: -self._view.public[seat]),))
        exposed = [memory.seat] if memory.seat in memory.claims else []
        return Plan(1, (exposed + self._friends(),))

    def _evade(self, ability: Ability) -> Plan:
        if ability.arity:
            # A Normal Hider dies with the player whom it hides behind, so it avoids likely victims.
            return Plan(1, (self._friends()[::-1] if ability.role else self._anyone(ability.verb),))
        if ability.role and not (ability.uses or self._memory.role.abilities[1:]):
            return Plan(1)
        exposed = self._memory.seat in self._memory.claims
        return Plan(1 if exposed else self._view.random.random() - 0.6)

    def _block(self, ability: Ability) -> Plan:
        if not self._scum:
            return Plan(1, (self._suspects(),))
        victims = self._victims()
        # Blocking the team's victim is wasted, and a jail would save them.
        return Plan(1, (victims[1:] + victims[:1] if ability.role else victims,))

    def _redirect(self, ability: Ability) -> Plan:
        victim = self._team_victim() or self._victims()[:1]
        victims = [seat for seat in self._anyone() if seat not in victim]
        appeal = self._view.random.random() - 0.5 if ability.uses else 1
        return Plan(appeal, (victims, victims))

    def _investigate(self, ability: Ability) -> Plan:
        if watches(ability):
            return Plan(1, (self._friends(),))
        unchecked = self._unchecked()
        if self._scum and ability.role:
            # A result on the team's victim would come too late.
            victim = self._victims()[:1]
            unchecked.sort(key=lambda seat: seat in victim)
        return Plan(1.3, (self._friends(), unchecked)[-ability.arity :])

    def _convert(self, ability: Ability) -> Plan:
        return Plan(1, (self._friends(ability.verb),))

    def _disguise(self, ability: Ability) -> Plan:
        if ability.optional and ability.arity:
            return Plan(self._view.random.random() - 0.7, (self._anyone(),))
        victim = self._team_victim() or self._victims()[:1]
        # A frame needs its target alive and under suspicion; the other disguises are for a corpse.
        framed = self._rank(lambda seat: self._view.public[seat] - 9 * (seat in victim))
        return Plan(1, (framed if isinstance(ability, Frame) or ability.role else victim + framed,))

    def _aim_at_random(self, ability: Ability) -> Plan:
        return Plan(0.5, (self._anyone(ability.verb if ability.role else ""),))


def _kills_at_night(ability: Ability) -> bool:
    return main_part(ability).effect is Effect.KILL and ability.when == "night"


PLANS: dict[Effect, Callable[[OrderChooser, Ability], Plan]] = {
    Effect.KILL: OrderChooser._kill,
    Effect.PRIME: OrderChooser._prime,
    Effect.PROTECT: OrderChooser._protect,
    Effect.EVADE: OrderChooser._evade,
    Effect.BLOCK: OrderChooser._block,
    Effect.REDIRECT: OrderChooser._redirect,
    Effect.INVESTIGATE: OrderChooser._investigate,
    Effect.CONVERT: OrderChooser._convert,
    Effect.DISGUISE: OrderChooser._disguise,
    Effect.VISIT: OrderChooser._aim_at_random,
    Effect.SPEAK: OrderChooser._aim_at_random,
    Effect.CHOOSE: OrderChooser._aim_at_random,
}
