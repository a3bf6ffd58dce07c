"""Puts the inspector behind a link with a random key. The key opens nothing else, so the token is never printed."""

import hmac
import secrets
from typing import NoReturn

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_USE_THE_LINK = "open the inspector by the whole link that `flowc serve --inspect` printed"


def mount_inspector(app: Starlette, inspector: ASGIApp) -> str:
    """Returns the path of the link."""
    key = secrets.token_urlsafe(24)

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({"Referrer-Policy": "no-referrer", "Cache-Control": "no-store"})
            await send(message)

        if not hmac.compare_digest(scope["path_params"]["key"].encode(), key.encode()):
            raise HTTPException(401, _USE_THE_LINK)
        await inspector(scope, receive, send_privately)

    app.mount("/inspector/{key}", guarded)
    app.add_route("/inspector{rest:path}", _ask_for_the_link)
    return f"/inspector/{key}/"


async def _ask_for_the_link(request: Request) -> NoReturn:
    raise HTTPException(401, _USE_THE_LINK)
