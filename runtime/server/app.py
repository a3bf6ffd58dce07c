"""Puts the channels together as one ASGI app."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from flowc.compiler import Compilation
from flowc.runtime import Assistant
from flowc.runtime.channels import native as native_api
from flowc.runtime.channels import rasa_rest as rasa_channel
from flowc.runtime.channels import teneo as teneo_channel
from flowc.runtime.server.access import Access, Guests
from flowc.runtime.server.endpoints import Dispatcher, RequestLog
from flowc.runtime.server.inspector_link import mount_inspector
from flowc.runtime.server.openapi import openapi_endpoint
from flowc.runtime.server.service import MAX_MESSAGES_PER_MINUTE, Service
from flowc.runtime.server.wire import ERROR_HANDLERS

_ENDPOINTS = (*rasa_channel.ENDPOINTS, *native_api.ENDPOINTS, *teneo_channel.ENDPOINTS)


def create_app(
    assistant: Assistant,
    *,
    token: str | None = None,
    guests: Guests = "local",
    cors: Collection[str] = (),
    rate_limit: int = MAX_MESSAGES_PER_MINUTE,
    request_log: RequestLog | None = None,
    check: Callable[[], Compilation] | None = None,
    watched: Sequence[Path] = (),
) -> Starlette:
    """An app to run or to mount. The assistant stays the caller's to close.

    `guests` may chat without the token, and `cors` names the origins whose pages may. Given `check`, which
    compiles the `watched` files anew, the inspector is served at `app.state.inspector_path`.
    """
    service, access = Service(assistant, rate_limit), Access(token, guests, cors)
    endpoints = (*_ENDPOINTS, openapi_endpoint(_ENDPOINTS))
    inspector = None

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        service.start()
        watching = asyncio.create_task(inspector.watch()) if inspector else None
        try:
            yield
        finally:
            if watching:
                watching.cancel()
            await service.stop()

    app = Starlette(exception_handlers=ERROR_HANDLERS, lifespan=lifespan)
    app.router.default = _not_found
    # The endpoints handle their own failures, so they go in front of Starlette's layers and do not pay for them.
    dispatcher = Dispatcher(app.build_middleware_stack(), endpoints, service, access, request_log)
    app.middleware_stack = _with_cors(dispatcher, access)
    if check is not None:
        from flowc.runtime.inspector import Inspector

        inspector = Inspector(service, check, watched)
        app.state.inspector_path = mount_inspector(app, inspector.app)
    return app


def _with_cors(app: ASGIApp, access: Access) -> ASGIApp:
    if not access.origins:
        return app
    # Teneo's client sends its cookie, which a browser allows only with credentials.
    return CORSMiddleware(
        app,
        allow_origins=access.origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_headers=("Authorization",),
        allow_credentials=True,
    )


async def _not_found(scope: Scope, receive: Receive, send: Send) -> None:
    raise HTTPException(404, "nothing is served here; /openapi.json lists what is")
