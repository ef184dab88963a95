"""Decides when a synth claims its role and results, and when it fakes them."""

from modbot.engine import Phase, Role
from modbot.players.synth.assessment import CAUGHT, Assessment
from modbot.players.synth.findings import CONCLUSIVE, Finding
from modbot.players.synth.role_facts import readings

FAKEABLE = ("alignment", "gun", "costume")
"""The results that are a plain yes or no."""
BOLD_LIARS = 0.25


def claimed_role(view: Assessment) -> Role:
    """Return the role that the synth claims. An earlier claim from its seat stands."""
    memory = view.memory
    if claimed := memory.claims.get(memory.seat):
        return claimed
    fake_claims = memory.facts.fake_claims()
    if not _lies(view) or not fake_claims:
        return memory.facts.named[memory.role.card.role.casefold()]
    checkers = [role for role in fake_claims if readings(role) & {*FAKEABLE}]
    quiet = [role for role in fake_claims if not readings(role)]
    return view.seeded_random("cover").choice(
        (checkers if _is_bold(view) else quiet) or fake_claims
    )


def results_to_share(view: Assessment) -> list[Finding] | None:
    """Return the results to post now with a claim, or None to stay quiet."""
    memory = view.memory
    claimed = memory.seat in memory.claims
    unshared = _fake_results(view) if _lies(view) else _unshared(view)
    if claimed:
        return unshared or None
    accused = view.game.accused
    urgent = any(finding.weight > 0 or finding.about == accused for finding in unshared)
    return unshared if view.under_pressure or urgent or len(unshared) > 1 else None


def _lies(view: Assessment) -> bool:
    return view.memory.stance == "scum" or view.is_jester or view.lynch_target is not None


def _is_bold(view: Assessment) -> bool:
    return view.lynch_target is not None or view.seeded_random("nerve").random() < BOLD_LIARS


def _unshared(view: Assessment) -> list[Finding]:
    memory = view.memory
    latest = {f.about: f for f in memory.findings if abs(f.weight) >= CONCLUSIVE}
    return [
        finding
        for about, finding in latest.items()
        if about in view.game.living
        and memory.reports.get((memory.seat, about), (None,))[0] != (finding.weight > 0)
    ]


def _fake_results(view: Assessment) -> list[Finding]:
    """Fake last night's result: a guilty if the risk is worth it, or else a clear."""
    memory = view.memory
    kind = next((kind for kind in FAKEABLE if kind in readings(claimed_role(view))), None)
    reported = {about: day for (by, about), (_, day) in memory.reports.items() if by == memory.seat}
    fresh = [seat for seat in memory.others if seat not in reported]
    if kind is None or memory.day < 2 or memory.day in reported.values() or not fresh:
        return []
    night, suspect = Phase("night", memory.day - 1), max(fresh, key=view.scores.__getitem__)
    within_reach = 2 * len(memory.team) + 2 >= len(view.game.living)
    desperate = view.public[memory.seat] > CAUGHT
    if suspect not in memory.team and (within_reach or desperate or suspect == view.lynch_target):
        return [Finding(kind, suspect, CONCLUSIVE, night)]
    friend = min(fresh, key=view.scores.__getitem__)
    return [] if kind == "costume" else [Finding(kind, friend, -CONCLUSIVE, night)]
