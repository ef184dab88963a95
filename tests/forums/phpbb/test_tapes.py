import re

import pytest

from tests.forums.phpbb.tapes import CASSETTES, scrub, trim

LEAKS = re.compile(
    r"""[0-9a-f]{32}
    | \b(password|sid|sess|form_token|confirm_key)(=|%3D|:\ )(?!SECRET)\w
    | cookie: | <script | <style | 127\.0\.0\.1 | localhost""",
    re.VERBOSE | re.IGNORECASE,
)
TAPES = sorted(CASSETTES.glob("*.yaml"))


@pytest.mark.parametrize("tape", TAPES, ids=lambda tape: tape.stem)
def test_cassette_holds_no_secret(tape):
    assert LEAKS.search(tape.read_text(encoding="utf-8")) is None


def test_cassettes_stay_small():
    assert 0 < sum(tape.stat().st_size for tape in TAPES) < 3_000_000


@pytest.mark.parametrize(
    "raw",
    [
        "username=Ann&password=p%40ss+word&login=Login",
        f'<input value="{"a" * 40}" name="form_token">',
        '<form action="http://localhost/mcp.php?confirm_key=1B2C3D4E5F"></form>',
        "<script>track()</script>",
    ],
)
def test_scrubbing_removes_what_the_check_looks_for(raw):
    assert LEAKS.search(raw)
    assert not LEAKS.search(scrub(trim(raw), "http://localhost"))
