"""What goes into the opening post, the rules post and the last post."""

from modbot.engine import Draw
from modbot.host import fairness
from modbot.host.record import Record


def overview(record: Record) -> dict[str, object]:
    """Public facts alone."""
    settings, seating, public = record.settings, record.seating, record.public
    assert record.founding
    seats = seating.seats
    return {
        "settings": settings,
        "title": record.setup.title,
        "flavour": record.narrator.flavour("opening", 0),
        "commitment": None if settings.manual else fairness.commitment(record.founding),
        "by_hand": bool(settings.deal),
        "dealt": bool(seats),
        "signed_up": [member.name for member in seating.signed_up.values()],
        "queue": [member.name for member in seating.queue.values()],
        "living": [seats[seat] for seat in public.living],
        "dead": [(seats[death.seat], death, phase) for death, phase in record.fates],
        "index": [
            (mark.removeprefix("start of "), post.url)
            for mark, post in record.marks.items()
            if mark.startswith("start of ")
        ],
        "winners": public.outcome and [seats[seat].name for seat in public.outcome.winners],
    }


def rules(record: Record) -> dict[str, object]:
    """From the settings, and never from the deal."""
    settings, setup, narrator = record.settings, record.setup, record.narrator
    hidden = settings.closed or bool(settings.deal)
    # Samples of a classic game's own cards would give its list away.
    cards = setup.cards()
    return {
        "settings": settings,
        "rules": settings.rules,
        "activity": settings.activity,
        "setup": setup,
        "own_clock": setup.own_clock,
        "style": record.style,
        "summary": narrator.summary(),
        "dealing": [] if hidden else narrator.deal_rules(),
        "rulings": narrator.rulings(),
        "steps": narrator.steps(),
        "samples": [] if settings.manual else [narrator.role(Draw(card)) for card in cards],
    }


def reveal(record: Record) -> dict[str, object]:
    """Every secret, for a game that is over."""
    outcome, founding, narrator = record.public.outcome, record.founding, record.narrator
    assert outcome
    assert founding
    seats, game = record.seating.seats, record.game
    manual = record.settings.manual
    return {
        "verdict": narrator.tell(outcome),
        "flavour": narrator.flavour("ending", 0),
        "cast": [] if manual else [(o, game.dealt[o.seat].card, game.card(o.seat)) for o in seats],
        "winners": outcome.winners,
        "story": [] if manual else story(record),
        "founding": None if manual else founding,
        "commitment": fairness.commitment(founding),
    }


def story(record: Record) -> list[tuple[str, list[str]]]:
    """Each phase, explained step by step."""
    narrator = record.narrator
    told = ((str(phase), narrator.explain(events)) for phase, events in record.phases())
    return [(phase, lines) for phase, lines in told if lines]
