"""What an endpoint is, and what happens to every request around its handler."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from flowc.runtime.server.access import Access, Audience, Headers
from flowc.runtime.server.service import Service
from flowc.runtime.server.wire import Refusal, decode_form, read_body, refuse

# Takes the method, the route's pattern, the status and the seconds taken.
RequestLog: TypeAlias = Callable[[str, str, int, float], None]

_PRIVATE = ((b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff"))


class HttpRequest(Struct):
    """A request that has been let in. `trusted`: it came with the token."""

    service: Service
    access: Access
    scope: Scope
    headers: Headers
    path: re.Match[str]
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
    handler: Callable[[HttpRequest], Awaitable[Response]]
    open_to: Audience
    takes: Any = None
    gives: Any = None
    refusal: Callable[[str], Any] = Refusal
    # As in a Java servlet: the parameters are a form or a query, and the path may have `;name=value` parts.
    servlet: bool = False

    def pattern(self) -> re.Pattern[str]:
        """A sender may hold slashes, and a last slash is optional."""
        extra = "(?:;[^/]*)?" if self.servlet else ""
        segments = (
            "(?P<sender>.+)" if each == "{sender}" else re.escape(each) for each in self.path.strip("/").split("/")
        )
        return re.compile("".join(f"/{each}{extra}" for each in segments) + f"(?:/{extra})?", re.DOTALL)


class Dispatcher:
    """Answers the endpoints in one pass, which is cheaper than Starlette's layers, and passes other paths on."""

    def __init__(
        self, app: ASGIApp, endpoints: Sequence[Endpoint], service: Service, access: Access, log: RequestLog | None
    ) -> None:
        self._others = app
        self._routes = [(each.pattern().fullmatch, each) for each in endpoints]
        self._service = service
        self._access = access
        self._log = log

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._others(scope, receive, send)
        method, path = scope["method"], scope["path"].removeprefix(scope.get("root_path", ""))
        for match, endpoint in self._routes:
            if endpoint.method == method and (found := match(path)):
                break
        else:
            return await self._unmatched(path)(scope, receive, send)

        started, headers = time.perf_counter(), dict(scope["headers"])
        try:
            trusted = self._access.admit(endpoint.open_to, scope, headers)
            call = HttpRequest(self._service, self._access, scope, headers, found, await read_body(receive), trusted)
            response = await endpoint.handler(call)
        except Exception as error:
            response = refuse(error, endpoint.refusal)
        if method == "GET":
            response.raw_headers += _PRIVATE
        if self._log and endpoint.open_to != "anyone":
            self._log(method, endpoint.path, response.status_code, time.perf_counter() - started)
        # Requests that arrived together take their turns back to back, while the processor's caches are warm.
        await asyncio.sleep(0)
        return await response(scope, receive, send)

    def _unmatched(self, path: str) -> ASGIApp:
        if allowed := ", ".join(dict.fromkeys(each.method for match, each in self._routes if match(path))):
            return refuse(HTTPException(405, f"this path takes {allowed}", {"Allow": allowed}))
        return self._others


class Health(Struct):
    status: Literal["ok"] = "ok"
