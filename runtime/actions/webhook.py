"""Calls an action server by Rasa's webhook protocol."""

import hashlib
import ssl
import time
from typing import Any

import httpx
import msgspec
from msgspec import Struct

from flowc.compiler.model import Program
from flowc.runtime.actions.endpoints import Endpoint
from flowc.runtime.actions.outcomes import GATEWAY_FAILURES, may_have_run
from flowc.runtime.actions.tracker import domain_of, tracker_of
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, OutcomeUnknown, RequestError
from flowc.runtime.history import Conversation

MAX_REPLY_BYTES = 10_000_000
MAX_QUOTED_CHARACTERS = 200
# A larger domain is sent with the first call, and then only when the server asks for it.
ALWAYS_SENT_DOMAIN_BYTES = 30_000

_DOMAIN_MISSING = 449


class _Reply(Struct):
    events: list[dict[str, Any]] | msgspec.UnsetType | None = msgspec.UNSET
    responses: list[dict[str, Any]] | msgspec.UnsetType | None = msgspec.UNSET


class Webhook:
    """A `Server`. A call that may have reached the action is never sent again."""

    is_async = False
    reads_history = True

    def __init__(self, endpoint: Endpoint, program: Program) -> None:
        self._url = httpx.URL(endpoint.url).copy_merge_params(endpoint.params)
        self._name = f"the action server at {self._url.netloc.decode()}"
        self._version = f"{program.settings.rasa_version}.0"
        self._timeout = program.settings.action_timeout or None
        domain = msgspec.json.encode(domain_of(program))
        self._domain = msgspec.Raw(domain)
        self._digest = hashlib.sha256(domain).hexdigest()
        self._sends_domain = True
        self._client = httpx.Client(
            headers={"Content-Type": "application/json", "Accept-Encoding": "identity", **endpoint.headers},
            auth=endpoint.basic_auth,
            verify=_trust(endpoint),
            timeout=self._timeout,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=100, keepalive_expiry=4),
            trust_env=False,
        )

    def prepare(self, call: ActionCall, conversation: Conversation) -> "_Call":
        body = {
            "next_action": call.name,
            "sender_id": call.turn.input.sender,
            "version": self._version,
            "domain_digest": self._digest,
            "tracker": tracker_of(call, conversation),
        }
        return _Call(self, body, conversation.idempotency_key(call.id))

    def post(self, body: dict[str, Any], key: str) -> ActionResult:
        with_domain = body | {"domain": self._domain}
        status, content = self._exchange(with_domain if self._sends_domain else body, key)
        if status == _DOMAIN_MISSING:
            status, content = self._exchange(with_domain, key)
        if status != httpx.codes.OK:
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

    def _exchange(self, body: dict[str, Any], key: str) -> tuple[int, bytes]:
        started, content = time.monotonic(), bytearray()
        try:
            request = msgspec.json.encode(body)
            with self._client.stream("POST", self._url, content=request, headers={"Idempotency-Key": key}) as response:
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > MAX_REPLY_BYTES:
                        raise RequestError(f"{self._name} sent more than {MAX_REPLY_BYTES // 1_000_000} MB")
                    if self._timeout and time.monotonic() - started > self._timeout:
                        raise httpx.ReadTimeout("the reply is trickling in")
                return response.status_code, bytes(content)
        except (httpx.ReadTimeout, httpx.WriteTimeout):
            raise OutcomeUnknown(f"{self._name} took longer than {self._timeout:g} s, the `action_timeout`") from None
        except httpx.HTTPError as error:
            failure = OutcomeUnknown if may_have_run(error) else RequestError
            raise failure(f"{self._name} cannot be reached: {str(error) or type(error).__name__}") from None


class _Call(Struct, frozen=True):
    webhook: Webhook
    body: dict[str, Any]
    key: str

    def start(self) -> ActionResult:
        return self.webhook.post(self.body, self.key)

    def finish(self, returned: ActionResult) -> ActionResult:
        return returned


def _trust(endpoint: Endpoint) -> ssl.SSLContext:
    """Loading the system's certificates is slow, and plain HTTP needs none: that context trusts nobody."""
    if httpx.URL(endpoint.url).scheme == "http":
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return endpoint.certificates or httpx.create_ssl_context()


def _stated_cause(content: bytes) -> str:
    """Only `error`, because the rest of an SDK's reply repeats the whole request."""
    try:
        return f": “{str(msgspec.json.decode(content)['error'])[:MAX_QUOTED_CHARACTERS]}”"
    except (ValueError, KeyError, TypeError, RecursionError):
        return ""
