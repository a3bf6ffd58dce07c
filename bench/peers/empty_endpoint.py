"""Starlette endpoints that take no turn, under uvicorn as `flowc serve` sets it up."""

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from flowc.runtime.server.launch import listen, server_config


async def nothing(request: Request) -> Response:
    return Response(b"[]", media_type="application/json")


async def echo(request: Request) -> Response:
    return JSONResponse(await request.json())


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    paths = {"/webhooks/rest/webhook": nothing, "/v1/conversations/{sender}/messages": echo}
    app = Starlette(routes=[Route(path, endpoint, methods=["POST"]) for path, endpoint in paths.items()])
    uvicorn.Server(server_config(app)).run([listener])
