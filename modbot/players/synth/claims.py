"""Decides when a synth claims its role and results, and when it fakes them."""

from modbot.engine import Evidence, Phase, Role
from modbot.players.evidence import CONCLUSIVE, Finding
from modbot.players.synth.assessment import CAUGHT, Assessment
from modbot.players.synth.memory import Memory
from modbot.players.synth.role_facts import base_roles, result_kinds
from modbot.setups.normal.spelling import spell_part

FAKEABLE = ("alignment", "gun", "costume")
"""The results that are a plain yes or no."""
SECOND_HAND = ("mason", "confirmed")
"""The findings that are no reason to claim by themselves."""
BOLD_LIARS = 0.25


def claimed_role(view: Assessment) -> Role:
    """Return the role that the synth claims. An earlier claim from its seat stands."""
    memory = view.memory
    if claimed := memory.claims.get(memory.seat):
        return claimed
    known = [*memory.flips, *(str(view.game.card(seat)) for seat in memory.team)]
    fake_claims = [r for r in memory.facts.fake_claims() if not memory.facts.rules_out(r, known)]
    if not _lies(view) or not fake_claims:
        return _true_claim(memory)
    checkers = [role for role in fake_claims if result_kinds(role) & {*FAKEABLE}]
    quiet = [role for role in fake_claims if not result_kinds(role)]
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
    accused, own = view.game.accused, [f for f in unshared if f.kind not in SECOND_HAND]
    urgent = any(finding.odds > 0 or finding.about == accused for finding in own)
    if view.under_pressure or urgent or len(own) > 1 or _must_claim(view, unshared):
        return unshared
    return None


def confirmations(view: Assessment) -> list[Finding]:
    """Return the Friendly Neighbors whom the synth can vouch for without a claim of its own."""
    return [] if _lies(view) else [f for f in _unshared(view) if f.kind == "confirmed"]


def _true_claim(memory: Memory) -> Role:
    """Return the seat's role, less any of the moderator's own, which a synth cannot use."""
    role = memory.role
    standard = [spell_part(p) for p in role.card.parts if p.role not in role.own_roles]
    name = (" ".join(standard) or "Vanilla Townie") if role.own_roles else role.card.role
    return memory.facts.claimed(name) or role


def _must_claim(view: Assessment, unshared: list[Finding]) -> bool:
    """Return whether a Normal role is a Miller on day 1, a Mason in need, or counterclaimed."""
    memory = view.memory
    if _lies(view) or not memory.role.card.parts:
        return False
    return (
        ("Miller" in base_roles(memory.role) and memory.day == 1)
        or any(f.kind == "mason" and view.near_the_threshold(f.about) for f in unshared)
        or any(seat in view.game.living for seat in view.suspicion.impostors())
    )


def _lies(view: Assessment) -> bool:
    return view.memory.stance == "scum" or view.is_jester or view.lynch_target is not None


def _is_bold(view: Assessment) -> bool:
    return view.lynch_target is not None or view.seeded_random("nerve").random() < BOLD_LIARS


def _unshared(view: Assessment) -> list[Finding]:
    memory = view.memory
    latest = {f.about: f for f in memory.findings if abs(f.odds) >= CONCLUSIVE}
    return [
        finding
        for about, finding in latest.items()
        if about in view.game.living
        and memory.reports.get((memory.seat, about), (None,))[0] != (finding.odds > 0)
    ]


def _fake_results(view: Assessment) -> list[Finding]:
    """Fake last night's result: a guilty if the risk is worth it, or else a clear."""
    memory = view.memory
    kind = next((kind for kind in FAKEABLE if kind in result_kinds(claimed_role(view))), None)
    reported = {about: day for (by, about), (_, day) in memory.reports.items() if by == memory.seat}
    fresh = [seat for seat in memory.others if seat not in reported]
    if kind is None or memory.day < 2 or memory.day in reported.values() or not fresh:
        return []
    night, suspect = Phase("night", memory.day - 1), max(fresh, key=view.scores.__getitem__)
    within_reach = 2 * len(memory.team) + 2 >= len(view.game.living)
    desperate = view.public[memory.seat] > CAUGHT
    if suspect not in memory.team and (within_reach or desperate or suspect == view.lynch_target):
        return [Finding(kind, suspect, Evidence(CONCLUSIVE), when=night)]
    friend = min(fresh, key=view.scores.__getitem__)
    return [] if kind == "costume" else [Finding(kind, friend, Evidence(-CONCLUSIVE), when=night)]
