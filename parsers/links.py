"""Finds a post's id in what a user typed or pasted."""

import re


def post_ids(text: str) -> tuple[str, ...]:
    """Return the possible spellings of the id in a post's link, or of an id typed alone."""
    found = re.search(r"(?:[?&]p=|#p|[#/]post-?)(\d+)", text) or re.search(
        r"/(\w+)/?(?:\?.*)?$", text
    )
    post = found[1] if found else text.lstrip("#")
    return post, post.casefold(), post.casefold().removeprefix("p")
