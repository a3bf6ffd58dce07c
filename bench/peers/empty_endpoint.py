"""A Starlette endpoint that does nothing, under uvicorn as `flowc serve` sets it up."""

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from flowc.runtime.server.launch import listen, server_config


async def nothing(request: Request) -> Response:
    return Response(b"[]", media_type="application/json")


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    app = Starlette(routes=[Route("/webhooks/rest/webhook", nothing, methods=["POST"])])
    uvicorn.Server(server_config(app)).run([listener])
