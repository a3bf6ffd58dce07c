"""What a load balancer and a monitor ask of the server."""

from starlette.responses import Response

from flowc.runtime.telemetry.metrics import CONTENT_TYPE
from flowc.runtime.web.endpoints import Endpoint, Health, HttpRequest
from flowc.runtime.web.wire import JsonResponse


async def health(call: HttpRequest) -> Response:
    """Say that the server is up."""
    return JsonResponse(Health())


async def ready(call: HttpRequest) -> Response:
    """Say whether the store answers."""
    await call.service.check_store()
    return JsonResponse(Health())


async def metrics(call: HttpRequest) -> Response:
    """Give the metrics, in Prometheus's text format."""
    return Response(await call.service.in_thread(call.service.metrics.text), media_type=CONTENT_TYPE)


ENDPOINTS = (
    Endpoint("GET", "/health", health, "anyone", gives=Health),
    Endpoint("HEAD", "/health", health, "anyone"),
    Endpoint("GET", "/ready", ready, "anyone", gives=Health),
    Endpoint("HEAD", "/ready", ready, "anyone"),
    Endpoint("GET", "/metrics", metrics, "operators", gives=str),
)
