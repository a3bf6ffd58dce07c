"""Puts the channels together as one ASGI app."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from itertools import chain
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import Receive, Scope, Send

from flowc.compiler import Compilation
from flowc.compiler.working_folder import absolute
from flowc.runtime import Assistant
from flowc.runtime.channels import agents, native, operations, rasa_api, rasa_rest, teneo
from flowc.runtime.channels.credentials import configured_channels, is_fit_name
from flowc.runtime.channels.webhooks import endpoints_of
from flowc.runtime.server.inspector_link import mount_inspector
from flowc.runtime.server.openapi import openapi_endpoint
from flowc.runtime.server.routes import RequestLog, routes
from flowc.runtime.web.access import Access, Guests
from flowc.runtime.web.channel import Channel
from flowc.runtime.web.service import MAX_MESSAGES_PER_MINUTE, MAX_TURNS, Service
from flowc.runtime.web.wire import App

_ENDPOINTS = [each for api in (rasa_rest, agents, native, teneo, operations, rasa_api) for each in api.ENDPOINTS]
_RETRIED = "flowc.retried"


def create_app(
    assistant: Assistant,
    *,
    token: str | None = None,
    guests: Guests = "local",
    cors: Collection[str] = (),
    channels: Sequence[Channel] = (),
    rate_limit: int = MAX_MESSAGES_PER_MINUTE,
    max_turns: int = MAX_TURNS,
    request_log: RequestLog | None = None,
    check: Callable[[], Compilation] | None = None,
    watched: Sequence[Path] = (),
) -> Starlette:
    """An app to run or to mount. The assistant stays the caller's to close.

    `guests` may chat without the token, and `cors` names the origins whose pages may. Given `check`, which
    compiles the `watched` files anew, the inspector is served at `app.state.inspector_path`.
    `channels` are served beside those of `credentials.yml`, for which this may raise `CompileError`.
    """
    service, access = Service(assistant, rate_limit, max_turns), Access(token, guests, cors)
    if not all(is_fit_name(getattr(each, "name", None)) for each in channels):
        raise ValueError("a channel needs a `name` of its own, in lower case")
    service.channels.update((each.name, each) for each in (*configured_channels(service, access), *channels))
    webhooks = (endpoints_of(each) for each in service.channels.values() if isinstance(each, Channel))
    endpoints = [*_ENDPOINTS, *chain.from_iterable(webhooks)]
    endpoints.append(openapi_endpoint(tuple(endpoints)))
    sockets = [route for each in service.channels.values() for route in each.routes()]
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

    app = App(routes=[*routes(endpoints, service, access, request_log), *sockets], lifespan=lifespan)
    app.router.default = _not_found
    if access.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=access.origins,
            allow_methods=("GET", "POST", "DELETE"),
            allow_headers=("*",),  # The origin is what is trusted, whatever its HTTP client adds.
            expose_headers=("Retry-After",),
            allow_credentials=True,  # Teneo's client sends its cookie.
        )
    if check is not None:
        from flowc.runtime.inspector import Inspector

        inspector = Inspector(service, check, [*map(absolute, watched)])
        app.state.inspector_path = mount_inspector(app, inspector.app)
    return app


async def _not_found(scope: Scope, receive: Receive, send: Send) -> None:
    """Hosts differ in whether `path` still begins with `root_path`, and in whether that ends in a slash."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    if (root := scope.get("root_path", "")) and not scope.get(_RETRIED):
        bare, path = root.rstrip("/"), scope["path"]
        is_stripped = root == bare or not path.startswith(root)
        again = {**scope, "root_path": bare, "path": bare + path if is_stripped else path, _RETRIED: True}
        await scope["app"].router(again, receive, send)
        return
    raise HTTPException(404, "nothing is served here; /openapi.json lists what is")
