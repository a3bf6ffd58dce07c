"""Puts a peer behind the stack that flowc uses: Starlette, under uvicorn with uvloop and httptools, in one process."""

import runpy
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path

import uvicorn
import uvloop
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

# Takes a user, the slot that is being answered (None to start) and the answer; gives the reply once it is stored.
Send = Callable[[str, str | None, str], Awaitable[str]]

# flowc's own, which saves a write for each reply. By its path, as flowc is not installed beside the peers.
PROTOCOL = runpy.run_path(str(Path(__file__).parents[2] / "runtime/server/protocol.py"))["LimitedProtocol"]


def main(opened: Callable[[str], AbstractAsyncContextManager[Send]]) -> None:
    """The only argument is a store's URL, as flowc spells it."""

    async def serve() -> None:
        async with opened(sys.argv[1]) as send:

            async def message(request: Request) -> Response:
                verb, _, slot, *answer = (await request.json())["commands"][0].split()
                reply = await send(request.path_params["sender"], slot if verb == "set" else None, "".join(answer))
                return JSONResponse({"messages": [{"text": reply}]})

            app = Starlette(routes=[Route("/v1/conversations/{sender}/messages", message, methods=["POST"])])
            listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
            print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
            lean = {"access_log": False, "proxy_headers": False, "server_header": False}
            config = uvicorn.Config(app, http=PROTOCOL, log_level="error", **lean)
            await uvicorn.Server(config).serve([listener])

    uvloop.run(serve())
