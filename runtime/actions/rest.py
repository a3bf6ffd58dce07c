"""Makes the HTTP calls of a dialog tree's `rest` extension."""

from base64 import b64encode
from typing import Any
from urllib.parse import unquote, urlencode, urljoin, urlsplit

import msgspec
from msgspec import Struct

from flowc.runtime.actions.outcomes import GATEWAY_FAILURES
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, OutcomeUnknown, RequestError
from flowc.runtime.engine.trees.calls import RESULT
from flowc.runtime.history import Conversation
from flowc.runtime.outgoing import HttpClient, HttpFailure, HttpReply


class _Login(Struct):
    user: str
    password: str


class _Arguments(Struct):
    url: str | None = None
    path: str | None = None
    service: str | None = None
    method: str | None = None
    body: Any = msgspec.UNSET
    headers: dict[str, str | int | float] = {}
    parameters: dict[str, Any] = {}
    auth: _Login | None = None
    timeout: float | None = None


class RestServices:
    """A `Server`. No message names a URL, which may hold a user's text or a key."""

    is_async = True
    reads_history = True

    def __init__(self, settings: dict[str, Any]) -> None:
        self._services: dict[str, dict[str, Any]] = settings["services"]
        self._timeout: float = settings["timeout"]
        self._client = HttpClient(trust_env=True)

    def prepare(self, call: ActionCall, conversation: Conversation) -> "_Call":
        try:
            given = msgspec.convert(call.arguments, _Arguments, strict=False)
            service, url = self._located(given)
        except ValueError as error:
            raise RequestError(f"its arguments are malformed: “{error}”") from None
        headers = {name.lower(): str(each) for name, each in (service.get("headers", {}) | given.headers).items()}
        if login := (given.auth and msgspec.to_builtins(given.auth)) or service.get("auth"):
            headers["authorization"] = "Basic " + b64encode(f"{login['user']}:{login['password']}".encode()).decode()
        method = (given.method or service.get("method") or ("GET" if given.body is msgspec.UNSET else "POST")).upper()
        if method != "GET":
            headers.setdefault("idempotency-key", conversation.idempotency_key(call.id))
        if query := _encoded(service.get("parameters", {}) | given.parameters):
            parts = urlsplit(url)
            url = parts._replace(query="&".join(filter(None, (parts.query, query)))).geturl()
        timeout = given.timeout or service.get("timeout") or self._timeout
        return _Call(self._client, method, url, _content(given.body, headers), headers, timeout)

    def close(self) -> None:
        self._client.close()

    def _located(self, given: _Arguments) -> tuple[dict[str, Any], str]:
        """A user's text in a path must not lead the call, with its service's keys, to another host or path."""
        url, name = given.url or given.path or "", given.service
        scheme, has_scheme, path = url.partition("://")
        if name is None and has_scheme and scheme.lower() in self._services:
            name, url = scheme, path
        if name is not None and name.lower() not in self._services:
            raise RequestError(f"there is no service “{name}”")
        if ".." in unquote(urlsplit(url).path).split("/"):
            raise RequestError("its path holds `..`")
        service = self._services[name.lower()] if name else {}
        base = service.get("base_url") or url
        url = urljoin(base, url)
        if urlsplit(url)[:2] != urlsplit(base)[:2]:
            raise RequestError("its URL leads away from the service's `base_url`")
        if urlsplit(url).scheme not in ("http", "https"):
            raise RequestError("its URL must start with http://, https:// or the name of a service")
        return service, url


class _Call(Struct, frozen=True):
    client: HttpClient
    method: str
    url: str
    content: bytes | None
    headers: dict[str, str]
    timeout: float

    async def start(self) -> HttpReply:
        try:
            return await self.client.request(
                self.method, self.url, self.content, headers=self.headers, timeout=self.timeout
            )
        except HttpFailure as error:
            raise (OutcomeUnknown if error.sent else RequestError)(f"the service {error}") from None

    def finish(self, returned: HttpReply) -> ActionResult:
        if returned.status in GATEWAY_FAILURES and self.method != "GET":
            raise OutcomeUnknown(f"the service answered {returned.status}")
        ok = 200 <= returned.status < 300
        try:
            content = msgspec.json.decode(returned.content) if ok else {}
        except (ValueError, RecursionError):
            content = {}
        value = {"ok": ok, "status_code": returned.status, "json": content}
        return ActionResult([{"event": "slot", "name": RESULT, "value": value}])


def _content(body: Any, headers: dict[str, str]) -> bytes | None:
    if body is msgspec.UNSET or body is None:
        return None
    if isinstance(body, str):
        return body.encode()
    kind = headers.setdefault("content-type", "application/json").strip().lower()
    is_form = isinstance(body, dict) and kind.startswith("application/x-www-form-urlencoded")
    return _encoded(body).encode() if is_form else msgspec.json.encode(body)


def _encoded(values: dict[str, Any]) -> str:
    """As MaxBot's HTTP client writes them: `true`, `false`, and nothing for none."""
    pairs = ((name, each) for name, given in values.items() for each in (given if isinstance(given, list) else [given]))
    return urlencode([(name, str(v).lower() if isinstance(v, bool) else "" if v is None else v) for name, v in pairs])
