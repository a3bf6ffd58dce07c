"""Describes the endpoints in OpenAPI 3.1, from the types that decode their requests and encode their replies."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from starlette.responses import Response

from flowc.runtime.conversations.inputs import MAX_ID_LENGTH
from flowc.runtime.web.endpoints import Endpoint, HttpRequest
from flowc.runtime.web.wire import JsonResponse

_SECURITY: dict[str, list[dict[str, Any]]] = {
    "anyone": [],
    "guests": [{"token": []}, {}],
    "operators": [{"token": []}, {}],
    "token": [{"token": []}],
}
_NO_CONTENT: dict[str, dict[str, Any]] = {"204": {"description": "Done"}}
_SENDER = {"name": "sender", "in": "path", "required": True, "schema": {"type": "string", "maxLength": MAX_ID_LENGTH}}


def openapi_endpoint(endpoints: Sequence[Endpoint]) -> Endpoint:
    async def openapi(call: HttpRequest) -> Response:
        root = call.request.scope.get("root_path") or "/"
        return JsonResponse(_describe(endpoints) | {"servers": [{"url": root}]})

    return Endpoint("GET", "/openapi.json", openapi, "guests")


def _describe(endpoints: Sequence[Endpoint]) -> dict[str, Any]:
    shapes = list(dict.fromkeys(shape for each in endpoints for shape in (each.takes, each.gives, _refusal(each))))
    references, components = msgspec.json.schema_components(shapes, ref_template="#/components/schemas/{name}")
    schemas = dict(zip(shapes, references, strict=True))
    paths: dict[str, dict[str, Any]] = {}
    for each in endpoints:
        # HEAD is a GET over again, and a servlet's GET is its POST.
        if each.method != "HEAD" and not (each.servlet and each.method == "GET"):
            paths.setdefault(each.path, {})[each.method.lower()] = _operation(each, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "flowc", "version": version("flowc")},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _operation(endpoint: Endpoint, schemas: dict[Any, dict[str, Any]]) -> dict[str, Any]:
    def content(shape: Any, *other_types: str) -> dict[str, Any]:
        return {
            "content": {
                kind: {"schema": schemas[shape]}
                for kind in ("text/plain" if shape is str else "application/json", *other_types)
            }
        }

    done = {"200": {"description": "Done", **content(endpoint.gives)}} if endpoint.gives else _NO_CONTENT
    operation: dict[str, Any] = {
        "operationId": endpoint.handler.__name__,
        "summary": endpoint.handler.__doc__,
        "security": _SECURITY[endpoint.open_to],
        "parameters": [_SENDER] if "{sender}" in endpoint.path else [],
        "responses": done | {"default": {"description": "Refused or failed", **content(_refusal(endpoint))}},
    }
    if endpoint.takes:
        forms = ["application/x-www-form-urlencoded"] if endpoint.servlet else []
        operation["requestBody"] = {"required": True, **content(endpoint.takes, *forms)}
    return operation


def _refusal(endpoint: Endpoint) -> type:
    return type(endpoint.refusal(""))
