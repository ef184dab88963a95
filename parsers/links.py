"""The post that someone means, by its id or by its link."""

import re


def post_ids(text: str) -> tuple[str, ...]:
    """How its id may be spelt: phpBB's link names it with a p, and Reddit's ends with it."""
    found = re.search(r"(?:[?&]p=|#p)(\d+)", text) or re.search(r"/(\w+)/?(?:\?.*)?$", text)
    post = found[1] if found else text.lstrip("#")
    return post, post.casefold(), post.casefold().removeprefix("p")
