"""Asks a language model behind an OpenAI-compatible endpoint, without blocking the game."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import NamedTuple

import msgspec

from modbot.credentials import secret
from modbot.errors import InputError
from modbot.gamefile.settings import Model

log = logging.getLogger(__name__)

MAX_REPLY = 100_000
MAX_SAYING = 400
MAX_TOKENS = 300


class Question(NamedTuple):
    """Holds the system prompt, the user prompt and the legal choices."""

    role: str
    view: str
    choices: Sequence[str]


class Answer(msgspec.Struct, frozen=True):
    """Holds the model's choice and the text of its post."""

    choice: str
    say: str = ""


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class AnswerPending(Exception):
    """Signals that the model has not answered yet. Ask again at the next poll."""


class Adviser:
    """Asks one question at a time, on a thread that cannot keep the daemon from stopping."""

    def __init__(self, model: Model) -> None:
        self.pending: Future[Answer | None] | None = None
        self._model = model
        self._topic: str | None = None
        self._expires = 0.0
        self._last_error: str | None = None

    def answer(self, topic: str, question: Callable[[], Question]) -> Answer | None:
        """Return the answer on a topic, or None if the model failed or ran out of time.

        Raises AnswerPending until one of those has happened.
        """
        pending = self.pending
        if pending and not pending.done() and time.monotonic() < self._expires:
            raise AnswerPending
        if pending and topic == self._topic:
            return pending.result() if pending.done() else None
        asked = question()
        self.pending, self._topic = Future(), topic
        self._expires = time.monotonic() + self._model.timeout.total_seconds()
        threading.Thread(target=self._work, args=(asked, self.pending), daemon=True).start()
        raise AnswerPending

    def _work(self, question: Question, future: Future[Answer | None]) -> None:
        answer, error_text = None, None
        try:
            answer = ask(self._model, question)
        except Exception as error:
            # Other errors can quote the model's answer, which may hold a role.
            error_text = str(error) if isinstance(error, InputError) else type(error).__name__
        if error_text and error_text != self._last_error:
            log.warning("the language model failed (%s), so the built-in synth acts", error_text)
        self._last_error = error_text
        future.set_result(answer)


def ask(model: Model, question: Question) -> Answer:
    """Send one question and wait for the answer."""
    from modbot.forums.http import new_client

    key = secret("MODBOT_MODEL_KEY")
    url = model.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    headers, body = {"Authorization": f"Bearer {key}"} if key else {}, b""
    with (
        new_client(model.timeout.total_seconds(), headers) as client,
        client.stream("POST", url, json=_request(model, question)) as response,
    ):
        if not response.is_success:
            raise InputError(f"HTTP {response.status_code}; check [model] and MODBOT_MODEL_KEY")
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_REPLY:
                raise InputError(f"its reply is over {MAX_REPLY:,} bytes")
    content = msgspec.json.decode(body, type=_Completion).choices[0].message.content
    # An endpoint that ignores the schema may wrap the object in a code fence.
    return msgspec.json.decode(content[content.find("{") : content.rfind("}") + 1], type=Answer)


def _request(model: Model, question: Question) -> dict[str, object]:
    schema = {
        "type": "object",
        "properties": {
            "choice": {"type": "string", "enum": list(question.choices)},
            "say": {"type": "string", "maxLength": MAX_SAYING},
        },
        "required": ["choice", "say"],
        "additionalProperties": False,
    }
    return {
        "model": model.name,
        "messages": [
            {"role": "system", "content": question.role},
            {"role": "user", "content": question.view},
        ],
        "max_tokens": MAX_TOKENS,
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "move", "strict": True, "schema": schema},
        },
    }
