"""Puts the channels together as one ASGI app."""

import hmac
import secrets
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from typing import NoReturn

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from flowc.compiler import Compilation
from flowc.runtime import Assistant
from flowc.runtime.server import native_api, rasa_channel, teneo_channel
from flowc.runtime.server.access import Access, Guests
from flowc.runtime.server.endpoints import Dispatcher, RequestLog
from flowc.runtime.server.openapi import openapi_endpoint
from flowc.runtime.server.service import MAX_MESSAGES_PER_MINUTE, Service
from flowc.runtime.server.wire import ERROR_HANDLERS

_ENDPOINTS = (*rasa_channel.ENDPOINTS, *native_api.ENDPOINTS, *teneo_channel.ENDPOINTS)
_USE_THE_LINK = "open the inspector by the whole link that `flowc serve --inspect` printed"


def create_app(
    assistant: Assistant,
    *,
    token: str | None = None,
    guests: Guests = "local",
    cors: Collection[str] = (),
    rate_limit: int = MAX_MESSAGES_PER_MINUTE,
    check: Callable[[], Compilation] | None = None,
    request_log: RequestLog | None = None,
) -> Starlette:
    """An app to run or to mount. The assistant stays the caller's to close.

    `guests` may chat without the token, and `cors` names the origins whose pages may. `check` compiles the
    project anew; given that, the inspector is served at `app.state.inspector_path`.
    """
    service, access = Service(assistant, rate_limit), Access(token, guests, cors)
    endpoints = (*_ENDPOINTS, openapi_endpoint(_ENDPOINTS))
    middleware = [*_cors(access), Middleware(Dispatcher, endpoints, service, access, request_log)]

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        service.start()
        try:
            yield
        finally:
            service.stop()

    app = Starlette(middleware=middleware, exception_handlers=ERROR_HANDLERS, lifespan=lifespan)
    # A redirect would copy the request's host and query into a header.
    app.router.redirect_slashes = False
    if check is not None:
        from flowc.runtime.inspector import create_inspector

        key = secrets.token_urlsafe(24)
        app.state.inspector_path = f"/inspector/{key}/"
        app.mount("/inspector/{key}", _behind_key(key, create_inspector(service, check)))
        app.add_route("/inspector{rest:path}", _ask_for_the_link)
    return app


def _cors(access: Access) -> list[Middleware]:
    if not access.origins:
        return []
    # Teneo's client sends its cookie, which a browser allows only with credentials.
    return [
        Middleware(
            CORSMiddleware,
            allow_origins=access.origins,
            allow_methods=("GET", "POST", "DELETE"),
            allow_headers=("Authorization",),
            allow_credentials=True,
        )
    ]


def _behind_key(key: str, inspector: ASGIApp) -> ASGIApp:
    """The link is the inspector's token. It opens nothing else, so the real one is never printed."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({"Referrer-Policy": "no-referrer", "Cache-Control": "no-store"})
            await send(message)

        given = scope["path_params"]["key"]
        if not hmac.compare_digest(given.encode(), key.encode()):
            raise HTTPException(401, _USE_THE_LINK)
        await inspector(scope, receive, send_privately)

    return guarded


async def _ask_for_the_link(request: Request) -> NoReturn:
    raise HTTPException(401, _USE_THE_LINK)
