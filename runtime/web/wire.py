"""Bytes in and out: decoding what a client sent, and putting failures into words and a status."""

import logging
from collections.abc import Callable, Mapping
from http.client import responses
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import msgspec
from msgspec import Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from flowc.grammar.parsers import GrammarError
from flowc.runtime.concurrency.tasks import Dropped
from flowc.runtime.concurrency.threads import PoolExhausted
from flowc.runtime.conversations.inputs import InvalidInput
from flowc.runtime.engine import TurnError
from flowc.runtime.stores import ConversationBusy, StoreError, UnreadableRecord

MAX_BODY_BYTES = 1024 * 1024
MAX_FORM_FIELDS = 1000

T = TypeVar("T")

log = logging.getLogger("flowc.server")


class Refusal(Struct):
    error: str


class JsonResponse(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return msgspec.json.encode(content)


async def read_body(request: Request) -> bytes:
    """Starlette's own `max_body_size` refuses in plain text, and each channel has its shape for errors."""
    body = bytearray()
    while (message := await request.receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_BODY_BYTES:
            raise HTTPException(413, f"the body is longer than {MAX_BODY_BYTES:,} bytes")
        if not message.get("more_body"):
            return bytes(body)
    raise ClientDisconnect


async def read_json(request: Request, shape: type[T]) -> T:
    return decode_json(await read_body(request), shape)


def decode_json(body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf"), type=shape)
    except msgspec.ValidationError as error:
        raise HTTPException(400, f"the body does not fit: {error}") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise HTTPException(400, f"the body is not JSON in UTF-8: {error}") from None
    except RecursionError:
        raise HTTPException(400, "the body is nested too deeply") from None


def decode_form(encoded: bytes) -> dict[str, str]:
    """Strictly, since two ids that are not UTF-8 would otherwise come out as one."""
    try:
        return dict(
            parse_qsl(encoded.decode(), keep_blank_values=True, errors="strict", max_num_fields=MAX_FORM_FIELDS)
        )
    except UnicodeDecodeError:
        raise HTTPException(400, "the parameters are not in UTF-8") from None
    except ValueError:
        raise HTTPException(400, f"there are more than {MAX_FORM_FIELDS:,} parameters") from None


def refuse(error: Exception, shape: Callable[[str], Any] = Refusal) -> Response:
    """What is the server's own business goes to the log, and not to the client."""
    status, message, headers = explain(error)
    body = shape(message)
    if hasattr(body, "code"):  # Rasa's errors repeat the status.
        body.code, body.reason = status, responses.get(status, "").replace(" ", "")
    return JsonResponse(body, status, headers)


def explain(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    match error:
        case HTTPException(status_code=405, headers={"Allow": allowed}):
            return 405, f"this path takes {allowed}", error.headers
        case HTTPException():
            return error.status_code, error.detail, error.headers
        case ClientDisconnect():
            return 400, "the body was cut short", None
        case Dropped():
            return 499, "the client left before its turn began", None
        case PoolExhausted():
            return 503, "the server is overloaded; try again", {"Retry-After": "1"}
        case InvalidInput() | GrammarError():
            return 400, str(error), None
        case TurnError():
            return 422, f"the turn failed and changed nothing: {error.fault.code}", None
        case ConversationBusy():
            return 429, str(error), {"Retry-After": "1"}
        case UnreadableRecord():
            log.error("%s", error)
            return 500, "the stored conversation cannot be read, and is left as it is", None
        case StoreError():
            log.error("%s", error)
            return 503, "the store is not available; send the request again", {"Retry-After": "1"}
        case _:
            log.error("a request failed", exc_info=error)
            return 500, "the request failed; see the server's log", None


class App(Starlette):
    """Refuses in JSON what a route raises. Starlette's two layers for errors would wrap each part of every reply."""

    def build_middleware_stack(self) -> ASGIApp:
        app: ASGIApp = self._route
        if self.exception_handlers:  # The host program has added its own.
            app = ExceptionMiddleware(app, self.exception_handlers)
        for middleware, arguments, options in reversed(self.user_middleware):
            app = middleware(app, *arguments, **options)
        return app

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.router(scope, receive, send)
        except (HTTPException, ClientDisconnect, InvalidInput, GrammarError, TurnError, StoreError) as error:
            await refuse(error)(scope, receive, send)
