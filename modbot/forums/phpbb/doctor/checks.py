"""Runs checks, and turns a forum's error into a finding."""

from collections.abc import Callable, Iterable, Iterator

from modbot.forums.protocol import Finding, ForumError

Check = tuple[str, Callable[[], Iterator[Finding]]]
"""The subject under which an error is reported, and the function that checks."""


def run_checks(checks: Iterable[Check]) -> list[Finding]:
    """Return the findings of every check. A cause that stops several is reported once."""
    findings: list[Finding] = []
    for subject, check in checks:
        try:
            for finding in check():
                if finding not in findings:
                    findings.append(finding)
        except ForumError as error:
            if not any(str(error) in finding.detail for finding in findings):
                findings.append(Finding(subject, "problem", str(error)))
    return findings
