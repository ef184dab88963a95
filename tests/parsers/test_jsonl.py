from datetime import UTC, datetime

import pytest

from parsers.errors import ParseError
from parsers.jsonl import read_posts
from parsers.posts import Post

GOOD = '{"id": 1, "author": "Ann", "html": "one\u2028two"}'


def test_three_keys_suffice():
    assert read_posts(f"\n{GOOD}\n\n") == [Post("1", "Ann", "one\u2028two")]


def test_all_that_export_writes_is_read():
    line = (
        '{"ID": "k2", "author": "Ann", "html": "", "time": "2027-01-03T18:00:00+01:00",'
        ' "edited": true, "media": true, "other": 1}'
    )
    time = datetime(2027, 1, 3, 17, tzinfo=UTC)
    assert read_posts(line) == [Post("k2", "Ann", "", time=time, edited=True, attached=True)]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"id": 2, "auth', "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a JSON object"),
        ('{"id": 2, "author": "Bob"}', '"html" is missing'),
        ('{"id": true, "author": "Bob", "html": ""}', '"id" is missing'),
        ('{"id": 2, "author": null, "html": ""}', '"author" is missing'),
        ('{"id": 2, "author": "Bob", "html": "", "edited": "maybe"}', '"edited" is neither'),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named(line, complaint):
    with pytest.raises(ParseError, match=f"line 2: .*{complaint}"):
        read_posts(f"{GOOD}\n{line}")


def test_an_empty_file_is_no_thread():
    with pytest.raises(ParseError, match="no posts"):
        read_posts("\n")
