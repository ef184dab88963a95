"""Calls the operator's webhook, which still works when the forum does not."""

import logging

import httpx

log = logging.getLogger(__name__)

MAX_TEXT = 2000
"""Discord's limit. The games' names come first, so it is the start that is cut."""


def call(url: str, text: str) -> None:
    """Post a message to a Slack, Mattermost or Discord webhook. A failure is only logged."""
    text = text if len(text) <= MAX_TEXT else f"…{text[1 - MAX_TEXT :]}"
    # Slack and Mattermost read "text"; Discord reads "content".
    body = {"text": text, "content": text, "allowed_mentions": {"parse": []}}
    try:
        httpx.post(url, json=body, timeout=10).raise_for_status()
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        # The error's own words would show the address, which is a secret.
        log.warning("the webhook failed with %s", type(error).__name__)
