"""An alarm by another road, for when the forum itself is the trouble."""

import logging

import httpx

log = logging.getLogger(__name__)

LONGEST = 2000
"""Discord's limit. The games' names come first, so it is the start that is cut."""


def call(url: str, text: str) -> None:
    text = text if len(text) <= LONGEST else f"…{text[1 - LONGEST :]}"
    # Slack and Mattermost read "text"; Discord reads "content".
    body = {"text": text, "content": text, "allowed_mentions": {"parse": []}}
    try:
        httpx.post(url, json=body, timeout=10).raise_for_status()
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        # The error's own words would show the address, which is a secret.
        log.warning("the webhook failed with %s", type(error).__name__)
