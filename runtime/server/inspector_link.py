"""Puts the inspector behind a link with a random key. The key opens nothing else, so the token is never printed."""

import hmac
import secrets

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from flowc.runtime.web.wire import JsonResponse, Refusal

_USE_THE_LINK = "open the inspector by the whole link that `flowc serve --inspect` printed"
_USE_THE_LINK_PAGE = """<!DOCTYPE html><html lang="en"><title>flowc inspector</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<body style="margin: 2rem; font: 16px/1.5 system-ui, sans-serif"><h1>This link does not open the inspector</h1>
<p>The link changes each time that the server starts. Open the one that <code>flowc serve --inspect</code> printed last.
"""


def mount_inspector(app: Starlette, inspector: ASGIApp) -> str:
    """Returns the path of the link."""
    key = secrets.token_urlsafe(24)

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({"Referrer-Policy": "no-referrer", "Cache-Control": "no-store"})
            await send(message)

        has_key = hmac.compare_digest(scope["path_params"]["key"].encode(), key.encode())
        await (inspector if has_key else await _ask_for_the_link(Request(scope)))(scope, receive, send_privately)

    app.mount("/inspector/{key}", guarded)
    app.add_route("/inspector{rest:path}", _ask_for_the_link)
    return f"/inspector/{key}/"


async def _ask_for_the_link(request: Request) -> Response:
    if "text/html" in request.headers.get("Accept", ""):
        return HTMLResponse(_USE_THE_LINK_PAGE, 401)
    return JsonResponse(Refusal(_USE_THE_LINK), 401)
