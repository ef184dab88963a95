"""A private message's subject, which ends with its reference."""

KEPT_END = 30


def fitted(subject: str, longest: int) -> str:
    """Cut from the middle, since a forum would cut off the reference."""
    if len(subject) <= longest:
        return subject
    return f"{subject[: longest - KEPT_END - 1]}…{subject[-KEPT_END:]}"
