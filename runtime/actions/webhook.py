"""Calls an action server by Rasa's webhook protocol."""

import hashlib
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from flowc.compiler.model import Program
from flowc.runtime.actions.endpoints import Endpoint
from flowc.runtime.actions.outcomes import GATEWAY_FAILURES
from flowc.runtime.actions.tracker import domain_of, tracker_of
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, OutcomeUnknown, RequestError
from flowc.runtime.history import Conversation
from flowc.runtime.outgoing import HttpClient, HttpFailure

MAX_QUOTED_CHARACTERS = 200
# A larger domain is sent with the first call, and then only when the server asks for it.
ALWAYS_SENT_DOMAIN_BYTES = 30_000

_DOMAIN_MISSING = 449


class _Reply(Struct):
    events: list[dict[str, Any]] | msgspec.UnsetType | None = msgspec.UNSET
    responses: list[dict[str, Any]] | msgspec.UnsetType | None = msgspec.UNSET


class Webhook:
    """A `Server`. A call that may have reached the action is never sent again."""

    is_async = True
    reads_history = True

    def __init__(self, endpoint: Endpoint, program: Program) -> None:
        self._url = endpoint.request_url()
        self._name = f"the action server at {urlsplit(self._url).netloc}"
        self._version = f"{program.settings.rasa_version}.0"
        domain = msgspec.json.encode(domain_of(program))
        self._domain = msgspec.Raw(domain)
        self._digest = hashlib.sha256(domain).hexdigest()
        self._sends_domain = True
        self._client = HttpClient(endpoint.request_headers(), certificates=endpoint.certificates)

    def prepare(self, call: ActionCall, conversation: Conversation) -> "_Call":
        body = {
            "next_action": call.name,
            "sender_id": call.turn.input.sender,
            "version": self._version,
            "domain_digest": self._digest,
            # As bytes it is small, and nothing for the garbage collector to visit while the server works.
            "tracker": msgspec.Raw(msgspec.json.encode(tracker_of(call, conversation))),
        }
        return _Call(self, body, conversation.idempotency_key(call.id))

    async def post(self, body: dict[str, Any], key: str) -> ActionResult:
        with_domain = body | {"domain": self._domain}
        status, content = await self._exchange(with_domain if self._sends_domain else body, key)
        if status == _DOMAIN_MISSING:
            status, content = await self._exchange(with_domain, key)
        if status != HTTPStatus.OK:
            failure = OutcomeUnknown if status in GATEWAY_FAILURES else RequestError
            raise failure(f"{self._name} answered {status}{_stated_cause(content)}")
        self._sends_domain = len(self._domain) <= ALWAYS_SENT_DOMAIN_BYTES
        try:
            reply = msgspec.json.decode(content, type=_Reply)
        except (ValueError, RecursionError) as error:
            raise RequestError(f"{self._name} sent a malformed reply: {error}") from None
        if reply == _Reply():
            raise RequestError(f"{self._name} sent a reply with neither `events` nor `responses`")
        return ActionResult(reply.events or [], reply.responses or [])

    def close(self) -> None:
        self._client.close()

    async def _exchange(self, body: dict[str, Any], key: str) -> tuple[int, bytes]:
        try:
            reply = await self._client.request(
                "POST", self._url, msgspec.json.encode(body), headers={"Idempotency-Key": key}
            )
        except HttpFailure as error:
            raise (OutcomeUnknown if error.sent else RequestError)(f"{self._name} {error}") from None
        return reply.status, reply.content


class _Call(Struct, frozen=True):
    webhook: Webhook
    body: dict[str, Any]
    key: str

    async def start(self) -> ActionResult:
        return await self.webhook.post(self.body, self.key)

    def finish(self, returned: ActionResult) -> ActionResult:
        return returned


def _stated_cause(content: bytes) -> str:
    """Only `error`, because the rest of an SDK's reply repeats the whole request."""
    try:
        return f": “{str(msgspec.json.decode(content)['error'])[:MAX_QUOTED_CHARACTERS]}”"
    except (ValueError, KeyError, TypeError, RecursionError):
        return ""
