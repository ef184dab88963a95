"""Shortens a PM's subject, which ends with its reference code."""

KEPT_END = 30


def fitted(subject: str, longest: int) -> str:
    """Return the subject cut in the middle if it is too long, so that its reference survives."""
    if len(subject) <= longest:
        return subject
    return f"{subject[: longest - KEPT_END - 1]}…{subject[-KEPT_END:]}"
