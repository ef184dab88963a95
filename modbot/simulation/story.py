"""Tells one game of a run in full."""

from collections import defaultdict

from msgspec import Struct

from modbot.engine import EngineEvent, Phase, StageBegan
from modbot.players.simulated import SimulatedPlayers
from modbot.render.narration import Narrator
from modbot.simulation.dealer import Dealer
from modbot.simulation.plan import Plan


class Story(Struct):
    """Holds one game in words. Its fields are the JSON keys of `simulate --tell`."""

    setup: str
    seed: int
    game: int
    deal: dict[str, str]
    phases: dict[str, list[str]]
    winner: str | None


def tell(plan: Plan, number: int) -> Story:
    """Play the numbered game again, and explain each phase."""
    dealer = Dealer(plan)
    players = dealer.start(number).players
    game, dealt = players.game, players.game.dealt.values()
    names = [f"{draw.card.role} {draw.seat + 1}" for draw in dealt]
    deal = {
        names[d.seat]: str(d.card) + ("" if d.target is None else f", after {names[d.target]}")
        for d in dealt
    }
    events: defaultdict[Phase, list[EngineEvent]] = defaultdict(list)
    known = {}
    while game.outcome is None:
        phase = begun = game.phase
        for event in players.play_stage():
            phase = event.phase if isinstance(event, StageBegan) else phase
            events[phase].append(event)
        known[begun] = _known(players, names)
    narrator = Narrator(dealer.setup, names)
    told = {str(phase): narrator.explain(events[phase]) + known[phase] for phase in known}
    phases = {title: lines for title, lines in told.items() if lines}
    return Story(dealer.setup.id, plan.seed, number, deal, phases, game.outcome.side)


def _known(players: SimulatedPlayers, names: list[str]) -> list[str]:
    living = [] if players.game.outcome else players.game.living
    return [
        f"Known {side}: {', '.join(known)}."
        for side, seats in (("town", players.known.town), ("scum", players.known.scum))
        if (known := [names[seat] for seat in living if seat in seats])
    ]


def story_as_text(story: Story) -> str:
    sections = {"the deal": [f"{name}: {card}" for name, card in story.deal.items()]} | story.phases
    told = ("\n  ".join([title.capitalize(), *lines]) for title, lines in sections.items())
    return "\n\n".join([f"Game {story.game} of {story.setup}, seed {story.seed}", *told])
