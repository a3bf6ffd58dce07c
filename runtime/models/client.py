"""Asks a group of models for a completion, within one deadline. It speaks OpenAI's API."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from flowc.grammar.dialects import without_reasoning
from flowc.runtime.engine.core.requests import RequestError
from flowc.runtime.models.providers import TOKEN_LIMITS, Endpoint
from flowc.runtime.outgoing import HttpClient, HttpFailure, HttpReply

MAX_QUOTED_CHARACTERS = 300

_FIRST_PAUSE_SECONDS = 0.25
_PASSING_STATUSES = frozenset({408, 409, 429})

T = TypeVar("T")


class _Part(Struct):
    type: str = "text"
    text: str | None = None
    refusal: str | None = None


class _Message(Struct):
    content: str | list[_Part | str] | None = None
    refusal: str | None = None


class _Choice(Struct):
    message: _Message | None = None
    text: str | None = None
    finish_reason: str | None = None


class _Completion(Struct):
    choices: list[_Choice]


class _Embedding(Struct):
    embedding: list[float]
    index: int = 0


class _Embeddings(Struct):
    data: list[_Embedding]


class _Failure(RequestError):
    """With a `pause`, the same server may do better after so many seconds."""

    def __init__(self, message: str, pause: float | None) -> None:
        super().__init__(message)
        self.pause = pause


class ModelClient:
    """The models take turns, and each stands in for one that fails. Both methods raise `RequestError`."""

    def __init__(self, endpoints: Sequence[Endpoint], http: HttpClient) -> None:
        self._endpoints = endpoints
        self._http = http
        self._calls = count()

    async def complete(self, prompt: str) -> str:
        """The whole reply, less any reasoning. One that was cut off or refused is an error."""

        def request(endpoint: Endpoint) -> tuple[str, dict[str, Any]]:
            if endpoint.chat:
                return "chat/completions", endpoint.fields | {"messages": [{"role": "user", "content": prompt}]}
            return "completions", endpoint.fields | {"prompt": prompt}

        completion = await self._ask(request, _Completion)
        if not completion.choices:
            raise RequestError("the model's reply holds no completion")
        return _text_of(completion.choices[0])

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        found = (await self._ask(lambda _: ("embeddings", {"input": texts}), _Embeddings)).data
        if len(found) != len(texts) or len({len(each.embedding) for each in found}) != 1:
            raise RequestError("the model did not give one vector for each text")
        return [each.embedding for each in sorted(found, key=lambda each: each.index)]

    async def _ask(self, request: Callable[[Endpoint], tuple[str, dict[str, Any]]], kind: type[T]) -> T:
        endpoints, first = self._endpoints, next(self._calls)
        leader = endpoints[first % len(endpoints)]
        deadline = time.monotonic() + leader.timeout
        try:
            async with asyncio.timeout(leader.timeout):
                for attempt in count():
                    try:
                        return await self._try(endpoints[(first + attempt) % len(endpoints)], request, kind)
                    except _Failure as failure:
                        if attempt + 1 < len(endpoints):
                            continue
                        if failure.pause is None or attempt >= leader.retries:
                            raise
                        pause = failure.pause or _FIRST_PAUSE_SECONDS * 2**attempt * random.uniform(0.5, 1)
                        if time.monotonic() + pause >= deadline:
                            raise
                        await asyncio.sleep(pause)
        except TimeoutError:
            pass
        raise RequestError(f"the model did not answer within {leader.timeout:g} s")

    async def _try(
        self, endpoint: Endpoint, request: Callable[[Endpoint], tuple[str, dict[str, Any]]], kind: type[T]
    ) -> T:
        name = f"the model's endpoint at {endpoint.host}"
        while True:
            path, body = request(endpoint)
            content = msgspec.json.encode({"model": endpoint.model} | body)
            try:
                reply = await self._http.request("POST", endpoint.url(path), content, headers=endpoint.headers)
            except HttpFailure as error:
                raise _Failure(f"{name} {error}", pause=0) from None
            if reply.status == 200:
                break
            complaint = _complaint(reply, endpoint.key)
            if reply.status not in (400, 422) or not _give_way(endpoint, body, complaint):
                raise _Failure(f"{name} answered {reply.status}: “{complaint}”", _pause(reply))
        try:
            return msgspec.json.decode(reply.content, type=kind)
        except (ValueError, RecursionError):
            raise _Failure(f"{name} did not answer as OpenAI's API does", pause=None) from None


def _text_of(choice: _Choice) -> str:
    message = choice.message or _Message(choice.text)
    content = message.content or []
    parts = [_Part(text=each) if isinstance(each, str) else each for each in _listed(content)]
    if refusal := message.refusal or next((each.refusal for each in parts if each.refusal), None):
        raise RequestError(f"the model refused: “{refusal[:MAX_QUOTED_CHARACTERS]}”")
    if choice.finish_reason == "content_filter":
        raise RequestError("the model refused: its provider's content filter stopped the reply")
    if choice.finish_reason in ("length", "max_tokens", "model_length"):
        raise RequestError("the model's reply was cut off by the token limit, so none of it is used")
    return without_reasoning("".join(each.text or "" for each in parts if each.type in ("text", "output_text"))).strip()


def _listed(content: str | list[_Part | str]) -> Sequence[_Part | str]:
    return [content] if isinstance(content, str) else content


def _give_way(endpoint: Endpoint, sent: dict[str, Any], complaint: str) -> bool:
    """Leaves out, from now on, a field that the server names. A deployment's name does not say what it takes."""
    named = [each for each in sent if each in complaint and (each in endpoint.optional or each not in endpoint.fields)]
    field = min(set(named) - {"messages", "prompt", "input"}, key=complaint.index, default=None)
    if field is None:
        return False
    endpoint.fields.pop(field, None)
    if field in TOKEN_LIMITS and field in endpoint.optional:
        endpoint.fields[next(each for each in TOKEN_LIMITS if each != field)] = sent[field]
    endpoint.optional.discard(field)
    return True


def _complaint(reply: HttpReply, key: str | None) -> str:
    text = reply.content[:100_000].decode(errors="replace")
    try:
        text = str(msgspec.json.decode(text)["error"]["message"])
    except (ValueError, LookupError, TypeError, RecursionError):
        text = " ".join(text.split())
    return (text.replace(key, "***") if key else text)[:MAX_QUOTED_CHARACTERS]


def _pause(reply: HttpReply) -> float | None:
    """What the server asks for, or 0 if it does not say. None if asking again would not help."""
    if reply.status < 500 and reply.status not in _PASSING_STATUSES:
        return None
    for header, unit in (("Retry-After-Ms", 0.001), ("Retry-After", 1)):
        if (text := reply.headers.get(header, "")).replace(".", "", 1).isdecimal():
            return float(text) * unit
    return 0
