"""What an endpoint is, and what happens to every request around its handler."""

import time
from collections.abc import Awaitable, Callable
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from flowc.runtime.server.access import Access, Headers
from flowc.runtime.server.service import Service
from flowc.runtime.server.wire import Refusal, decode_form, read_body, refuse

# Takes the method, the route's pattern, the status and the seconds taken.
RequestLog: TypeAlias = Callable[[str, str, int, float], None]

_PRIVATE = ((b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff"))


class Call(Struct):
    """A request that has been let in. `trusted`: it came with the token."""

    service: Service
    access: Access
    scope: Scope
    headers: Headers
    body: bytes
    trusted: bool

    def query(self) -> dict[str, str]:
        """Without the token, which must not be stored or echoed."""
        if not (query := self.scope["query_string"]):
            return {}
        return {name: value for name, value in decode_form(query).items() if name != "token"}


class Endpoint(Struct, frozen=True):
    """Routing and OpenAPI are both made from these. The handler's docstring is the summary."""

    method: str
    path: str
    handler: Callable[[Call], Awaitable[Response]]
    open_to: Literal["anyone", "guests", "token"]
    takes: Any = None
    gives: Any = None
    refusal: Callable[[str], Any] = Refusal
    # As in a Java servlet: the parameters are a form or a query, and the path may have `;name=value` parts.
    servlet: bool = False


class EndpointApp:
    """One endpoint as an ASGI app. It does in one pass what a stack of middleware would do at twice the cost."""

    def __init__(self, endpoint: Endpoint, service: Service, access: Access, log: RequestLog | None) -> None:
        self._endpoint = endpoint
        self._service = service
        self._access = access
        self._log = log

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        endpoint, started = self._endpoint, time.perf_counter()
        headers = dict(scope["headers"])
        try:
            trusted = self._admit(scope, headers)
            body = await read_body(receive)
            response = await endpoint.handler(Call(self._service, self._access, scope, headers, body, trusted))
        except Exception as error:
            response = refuse(error, endpoint.refusal)
        response.raw_headers += _PRIVATE
        await response(scope, receive, send)
        if self._log and endpoint.open_to != "anyone":
            self._log(scope["method"], endpoint.path, response.status_code, time.perf_counter() - started)

    def _admit(self, scope: Scope, headers: Headers) -> bool:
        open_to, access = self._endpoint.open_to, self._access
        if open_to == "anyone":
            return False
        if access.is_trusted(scope, headers):
            return True
        if open_to == "token":
            raise access.needs_token("this request")
        access.admit_guest(scope, headers)
        return False


class Health(Struct):
    status: Literal["ok"] = "ok"
