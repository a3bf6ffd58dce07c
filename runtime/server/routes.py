"""Makes Starlette's routes from the endpoints, with what happens to every request around its handler."""

import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.requests import Request
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from flowc.runtime.web.access import Access
from flowc.runtime.web.endpoints import Endpoint, HttpRequest
from flowc.runtime.web.service import Service
from flowc.runtime.web.wire import read_body, refuse

# Takes the method, the route's pattern, the status and the seconds taken.
RequestLog: TypeAlias = Callable[[str, str, int, float], None]

_PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
# A sender may hold slashes. A last slash is optional, and not a redirect, which clients do not follow for a POST.
_PATH_PARTS = {"sender": "(?s:.+)", "end": "/?", "parameters": "(?:;[^/]*)?", "servlet_end": "(?:/(?:;[^/]*)?)?"}
for _name, _regex in _PATH_PARTS.items():
    register_url_convertor(f"flowc_{_name}", type(_name, (PathConvertor,), {"regex": _regex})())


def routes(endpoints: Sequence[Endpoint], service: Service, access: Access, log: RequestLog | None) -> list[Route]:
    def route(path: str) -> Route:
        by_method = {each.method: each for each in endpoints if _template(each) == path}
        made = Route(path, _Answerer(by_method, service, access, log))
        made.methods = set(by_method)  # Starlette would add HEAD to a GET, and Teneo's GET takes a turn.
        return made

    chat_first = sorted(endpoints, key=lambda each: each.open_to != "guests")  # Starlette tries them in turn.
    return [route(path) for path in dict.fromkeys(map(_template, chat_first))]


class _Answerer(Struct):
    """An ASGI app. It deals with its own errors, so it needs none of what Starlette puts around a function."""

    by_method: dict[str, Endpoint]
    service: Service
    access: Access
    log: RequestLog | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        endpoint, request, started = self.by_method[scope["method"]], Request(scope, receive), time.perf_counter()
        try:
            trusted = self.access.admit(endpoint.open_to, request)
            call = HttpRequest(self.service, self.access, request, await read_body(request), trusted)
            response = await endpoint.handler(call)
        except Exception as error:
            response = refuse(error, endpoint.refusal)
        if endpoint.method == "GET":
            response.headers.update(_PRIVATE)
        if self.log and endpoint.open_to != "anyone":
            self.log(endpoint.method, endpoint.path, response.status_code, time.perf_counter() - started)
        await response(scope, receive, send)


def _template(endpoint: Endpoint) -> str:
    if endpoint.path == "/":
        return "/"
    if not endpoint.servlet:
        return endpoint.path.rstrip("/").replace("{sender}", "{sender:flowc_sender}") + "{end:flowc_end}"
    segments = enumerate(endpoint.path.strip("/").split("/"))
    return "".join(f"/{each}{{p{n}:flowc_parameters}}" for n, each in segments) + "{end:flowc_servlet_end}"
