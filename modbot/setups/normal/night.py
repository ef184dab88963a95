"""Resolves a Normal night by Natural Action Resolution.

An action that nothing unresolved can alter resolves first. Each action ends in one of three ways:
it is blocked (no effect, no visit), it fails (no effect, but a visit), or it succeeds.
"""

from dataclasses import replace
from functools import lru_cache

from modbot.engine import (
    MODERATOR,
    AbilityUsed,
    ActionResolved,
    Cause,
    Death,
    Effect,
    Game,
    ModNote,
    Result,
    ResultGiven,
    Seat,
    Spent,
)
from modbot.engine.night import Night, Step
from modbot.setups.normal import chats
from modbot.setups.normal.deaths import FACTIONAL_VICTIM, followers
from modbot.setups.normal.kills import Kills
from modbot.setups.normal.model import NormalAction, Power, disabled_roles, roles_of
from modbot.setups.normal.stoppers import next_to_succeed

HAS_KILLED = "has killed"

STEPS = LEAVING, STOPPING, ACTING, _, _, _ = (
    Step("Commutes and activations"),
    Step("Blocks and stops"),
    Step("Other actions"),
    Step("Kills"),
    Step("Deaths that follow"),
    Step("Results"),
)


class NormalNight(Night):
    """Takes one night's actions through the six steps. A Day action is a night of one action."""

    def __init__(self, game: Game, actions: list[NormalAction]) -> None:
        super().__init__(game, [*actions])
        self.roles = roles_of(game)
        self.by_day = game.phase.kind == "day"
        self.kills = Kills(self)
        self.framed: set[Seat] = set()
        self.activated: set[tuple[Seat, str]] = set()
        self.linked: list[tuple[Seat, Cause]] = []
        """Who dies if a kill kills the cause's seat: a Hider, or a Babysitter's charge."""
        self.doomed: list[tuple[Seat, Cause]] = []
        """Who dies whatever protects them, though no kill was made."""
        self.joining: list[tuple[Seat, Seat]] = []
        """Each Neighborizer, and the player who joins their chat at dawn."""
        self.watched: list[NormalAction] = []
        """The actions of Security Guards."""
        self._actions = actions
        self._disabled = disabled_roles(game)
        self._stops: list[NormalAction] = []

    def resolve(self, cause: Death = "night") -> None:
        if self.game.amendments:
            self.apply_amendments()
        leaving, stoppers, others = [], [], []
        for action in self._actions:
            self._prepare(action)
            role = action.ability.base
            if not action.targets:
                leaving.append(action)
            elif role.blocks or role.stops:
                stoppers.append(action)
            else:
                others.append(action)
        for action in leaving:
            self._perform(action, LEAVING)
        self._resolve_stoppers(stoppers)
        for action in others:
            self._perform(action, ACTING)
        if self.kills.attempts:
            self.kills.resolve()
        self._add_following_deaths()
        self._give_results()
        self._end(cause)

    # What roles and modifiers call

    def tell(
        self,
        seat: Seat,
        kind: str,
        value: Result = None,
        about: Seat | None = None,
        source: str = "",
    ) -> None:
        """Give a seat a result: at once by day, and otherwise at dawn."""
        if self.by_day:
            self.game.emit_info(ResultGiven(seat, kind, value, about, source))
        else:
            super().tell(seat, kind, value, about, source)

    def commute(self, action: NormalAction) -> None:
        """Take a Commuter out of reach, and block its other actions that have a target."""
        self.untargetable[action.actor] = action.cause
        for other in self._actions:
            if other.actor == action.actor and other.targets and not other.blocked:
                other.block(action.cause)

    def explain(self, seat: Seat, reason: str) -> None:
        """Tell the moderator why an action that succeeded made no difference."""
        self.game.emit_info(ModNote(seat, reason, self.game.card(seat)))

    def passive(self, seat: Seat, role: str) -> Power | None:
        """Return the seat's power of a passive role if it works tonight; an unlimited one first."""
        if role not in self.roles[seat].by_role or role in self._disabled:
            return None
        working = [
            power
            for power in self.roles[seat].by_role[role]
            if (seat, power.label) in self.activated
            or not (power.verb or power.why_unusable(self.game, seat))
        ]
        return min(working, key=lambda power: bool(power.uses and not power.verb), default=None)

    def absorb(self, seat: Seat) -> Cause | None:
        """Stop one kill with the seat's Bulletproof, if it has one that works."""
        vest = self.passive(seat, "Bulletproof")
        if vest is None:
            return None
        if vest.uses and not vest.verb:
            self.game.emit(Spent(seat, MODERATOR, vest.name))
        return Cause(seat, "vest")

    def visits_seen(self, watcher: NormalAction) -> list[NormalAction]:
        """Return the visits that an investigation can see. They are never its actor's own."""
        return [
            action
            for action in self._actions
            if action.targets
            and not (action.blocked or action.ability.ninja)
            and action.actor != watcher.actor
            and watcher.affects(action)
        ]

    # The steps

    def _prepare(self, action: NormalAction) -> None:
        """Record the use, add a kill's powers, and block what an Enabler or a modifier blocks."""
        game, actor, ability = self.game, action.actor, action.ability
        if ability.effect is Effect.KILL:
            if actor not in game.marked(HAS_KILLED):
                game.mark(actor, HAS_KILLED)
            if (ability.joined or self.roles[actor].boosts) and not self.by_day:
                action.ability = self._with_boosts(actor, ability)
        if self._disabled and not action.blocked:
            for name in (ability.powers[0].role, ability.powers[0].part_role):
                if name in self._disabled:
                    action.block(Cause(self._disabled[name], "Enabler"))
        for power in ability.powers:
            if power.rules and any(rule.needs_history for rule in power.rules):
                to = game.team(self.roles[actor].team) if ability.team else (actor,)
                game.emit(AbilityUsed(actor, to, power.part, action.targets))
            for rule in power.rules:
                if rule.blocks and not action.blocked and rule.blocks(game, action):
                    action.block(Cause(action.target if action.targets else actor, rule.name))

    def _with_boosts(self, actor: Seat, kill: Power) -> Power:
        boosts = {
            power.base.boost
            for power in (*kill.joined, *self.roles[actor].boosts)
            if power.role not in self._disabled and power.is_held(self.game, actor)
        }
        return _boosted(kill, "strong" in boosts, "ninja" in boosts)

    def _resolve_stoppers(self, stoppers: list[NormalAction]) -> None:
        by_priority = self.game.setup.options["loops"] == "priority"
        remaining = stoppers
        while remaining := [s for s in remaining if not (s.done or s.blocked or self._failure(s))]:
            ready = next_to_succeed(remaining, by_priority) if remaining[1:] else remaining
            # The members of a loop succeed together, so none may block another.
            for stopper in ready:
                stopper.done = True
            for stopper in ready:
                self._stop(stopper)
        for stopper in stoppers:
            if not stopper.done:
                self._perform(stopper, STOPPING)

    def _stop(self, stopper: NormalAction) -> None:
        if stopper.ability.base.stops:
            self._stops.append(stopper)
        if stopper.ability.base.blocks:
            for action in self._actions:
                if (
                    action.actor == stopper.target
                    and not (action.done or action.blocked or action.ability.strongman)
                    and stopper.affects(action)
                ):
                    action.block(stopper.cause)
        self._succeed(stopper)
        self._report(stopper, STOPPING)

    def _failure(self, action: NormalAction) -> Cause | None:
        """Return what makes the action fail at its target, if anything does."""
        if self.by_day or not action.targets:
            return None
        target, ability = action.targets[0], action.ability
        if target in self.untargetable:
            return self.untargetable[target]
        if ability.effect is not Effect.KILL and self.passive(target, "Ascetic"):
            return Cause(target, "Ascetic")
        for stop in () if ability.strongman else self._stops:
            if stop.target == target and stop.affects(action):
                return stop.cause
        return None

    def _perform(self, action: NormalAction, step: Step) -> None:
        action.done = True
        action.stopped_by = action.stopped_by or self._failure(action)
        if action.stopped_by is None:
            self._succeed(action)
        self._report(action, step)

    def _succeed(self, action: NormalAction) -> None:
        if action.ability.personal and any(
            set(action.targets) & {other.actor, *other.targets}
            for other in self._actions
            if not action.affects(other)
        ):
            self.explain(action.actor, "personal")
        if act := action.ability.base.act:
            act(self, action)
        for power in action.ability.powers if action.targets else ():
            for rule in power.rules:
                if rule.on_success:
                    rule.on_success(self, action, power)

    def _report(self, action: NormalAction, step: Step) -> None:
        ability, targets = action.ability, action.targets
        name, effect = ability.action_name, str(ability.effect)
        self.game.emit_info(
            ActionResolved(
                action.actor, name, effect, step.name, targets, targets, None, action.stopped_by
            )
        )

    def _add_following_deaths(self) -> None:
        linked = [(seat, cause) for seat, cause in self.linked if cause.seat in self.dying]
        for seat, cause in self.doomed + linked:
            self.attack(seat, cause)
        if self.dying:
            for seat, cause in followers(self.game, self.dying):
                self.attack(seat, cause)

    def _give_results(self) -> None:
        for action in self._actions:
            for kind, read, _ in action.ability.investigations:
                actor, target, source = action.actor, action.target, action.ability.name
                if action.stopped_by:
                    self.tell(actor, "no-result", None, target, source)
                else:
                    self.tell(actor, kind, read(self, action, target), target, source)
        for guard in self.watched:
            seen = {
                visit.actor for visit in self.visits_seen(guard) if visit.target == guard.target
            }
            self.tell(guard.target, "visitors", tuple(sorted(seen)), guard.target)

    def _end(self, cause: Death) -> None:
        game = self.game
        if any(role.is_backup for role in self.roles):
            for seat in sorted(self.kills.factional_victims):
                game.mark(seat, FACTIONAL_VICTIM)
        joining = [pair for pair in self.joining if pair[1] not in self.dying]
        self.dawn(cause)
        for neighborizer, newcomer in joining:
            chats.add_neighbor(game, neighborizer, newcomer)


@lru_cache(maxsize=256)
def _boosted(kill: Power, strong: bool, ninja: bool) -> Power:
    plain = kill.powers[0].action_name
    name = f"strong {plain}" if strong else f"ninja {plain}" if ninja else plain
    return replace(kill, joined=kill.powers, strongman=strong, ninja=ninja, action_name=name)
