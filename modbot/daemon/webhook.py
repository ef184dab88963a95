"""Calls the operator's webhook, which still works when the forum does not."""

import logging
from http import HTTPStatus

import httpx

from modbot.errors import InputError
from modbot.forums.http import new_client
from modbot.forums.protocol import Unreachable

log = logging.getLogger(__name__)

MAX_TEXT = 2000
"""Discord's limit. The games' names come first, so it is the start that is cut."""
_PASSING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def call(url: str, text: str) -> None:
    """Post a message to a Slack, Mattermost or Discord webhook.

    Raises `Unreachable` if another try can help. Any other failure is logged with its fix.
    """
    text = text if len(text) <= MAX_TEXT else f"…{text[1 - MAX_TEXT :]}"
    # Slack and Mattermost read "text"; Discord reads "content".
    body = {"text": text, "content": text, "allowed_mentions": {"parse": []}}
    # An error's own words would show the address, which is a secret.
    try:
        with new_client(timeout=10) as client:
            answer = client.post(url, json=body)
    except InputError as error:
        log.warning("the webhook failed: %s", error)
    except (httpx.UnsupportedProtocol, httpx.InvalidURL, UnicodeError):
        log.warning("the webhook failed: MODBOT_WEBHOOK is not a web address")
    except httpx.HTTPError as error:
        raise Unreachable(type(error).__name__) from None
    else:
        if answer.is_server_error or answer.status_code in _PASSING:
            raise Unreachable(f"HTTP {answer.status_code}")
        if not answer.is_success:
            log.warning("the webhook failed with HTTP %d: check MODBOT_WEBHOOK", answer.status_code)
