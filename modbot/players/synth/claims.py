"""When a synth says what it is and what it has learnt, and when it lies about both."""

from modbot.engine import Phase, Role
from modbot.players.synth.assessment import CAUGHT, Outlook
from modbot.players.synth.findings import CONCLUSIVE, Finding
from modbot.players.synth.role_facts import readings

FORGEABLE = ("alignment", "gun", "costume")
"""The results that are a plain yes or no."""
BOLD_LIARS = 0.25


def persona(outlook: Outlook) -> Role:
    """The role that it says it is. Whoever has claimed for this seat is stood by."""
    memory = outlook.memory
    if claimed := memory.claims.get(memory.seat):
        return claimed
    covers = memory.role_facts.covers()
    if not _lies(outlook) or not covers:
        return memory.role_facts.named[memory.role.card.role.casefold()]
    checkers = [role for role in covers if readings(role) & {*FORGEABLE}]
    quiet = [role for role in covers if not readings(role)]
    return outlook.habit("cover").choice((checkers if _is_bold(outlook) else quiet) or covers)


def disclosure(outlook: Outlook) -> list[Finding] | None:
    """The results to tell now, along with its role. None keeps both to itself."""
    memory = outlook.memory
    claimed = memory.seat in memory.claims
    untold = _forgeries(outlook) if _lies(outlook) else _untold(outlook)
    if claimed:
        return untold or None
    accused = outlook.game.accused
    urgent = any(finding.weight > 0 or finding.about == accused for finding in untold)
    return untold if outlook.cornered or urgent or len(untold) > 1 else None


def _lies(outlook: Outlook) -> bool:
    return outlook.memory.stance == "scum" or outlook.wants_the_noose or outlook.grudge is not None


def _is_bold(outlook: Outlook) -> bool:
    return outlook.grudge is not None or outlook.habit("nerve").random() < BOLD_LIARS


def _untold(outlook: Outlook) -> list[Finding]:
    memory = outlook.memory
    latest = {f.about: f for f in memory.findings if abs(f.weight) >= CONCLUSIVE}
    return [
        finding
        for about, finding in latest.items()
        if about in outlook.game.living
        and memory.reports.get((memory.seat, about), (None,))[0] != (finding.weight > 0)
    ]


def _forgeries(outlook: Outlook) -> list[Finding]:
    """One a day, for last night: a guilty when it is time to gamble, and otherwise a clear."""
    memory = outlook.memory
    kind = next((kind for kind in FORGEABLE if kind in readings(persona(outlook))), None)
    told = {about: day for (by, about), (_, day) in memory.reports.items() if by == memory.seat}
    fresh = [seat for seat in memory.others if seat not in told]
    if kind is None or memory.day < 2 or memory.day in told.values() or not fresh:
        return []
    night, suspect = Phase("night", memory.day - 1), max(fresh, key=outlook.enmity.__getitem__)
    within_reach = 2 * len(memory.team) + 2 >= len(outlook.game.living)
    desperate = outlook.public[memory.seat] > CAUGHT
    if suspect not in memory.team and (within_reach or desperate or suspect == outlook.grudge):
        return [Finding(kind, suspect, CONCLUSIVE, night)]
    friend = min(fresh, key=outlook.enmity.__getitem__)
    return [] if kind == "costume" else [Finding(kind, friend, -CONCLUSIVE, night)]
