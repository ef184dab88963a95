import pytest

from parsers.links import post_ids


@pytest.mark.parametrize(
    ("text", "post"),
    [
        ("123", "123"),
        ("#p123", "123"),
        ("https://forum.example.org/viewtopic.php?p=123&start=25", "123"),
        ("https://www.reddit.com/r/mafia/comments/abc/day_1/k9x2/?context=3", "k9x2"),
    ],
)
def test_a_post_is_named_by_its_id_or_its_link(text, post):
    assert set(post_ids(text)) == {post}
