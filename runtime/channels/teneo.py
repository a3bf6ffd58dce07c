"""Teneo's engine API, for the front ends and connectors that speak it."""

import re
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, Literal
from urllib.parse import quote

import msgspec
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from flowc.runtime import Message, Reply
from flowc.runtime.web.endpoints import Endpoint, HttpRequest
from flowc.runtime.web.wire import JsonResponse, decode_form, decode_json

# Decoding more than this would keep other users waiting.
_LONG_FORM_BYTES = 16 * 1024
_COOKIE = "JSESSIONID"
_SESSION_ID = re.compile(r"(?P<nonce>[0-9A-F]{32})(?:\.(?P<user>[A-Za-z0-9_-]+))?")
_PATH_SESSION = re.compile(r";jsessionid=([^;/]*)")


class TeneoRequest(Struct):
    """Every parameter but `viewtype` and `userinput` is passed to the hooks, and echoed."""

    viewtype: Literal["tieapi"]
    userinput: str = ""
    userId: str | int | None = None
    message_id: str | None = None


class TeneoInput(Struct):
    text: str
    parameters: dict[str, Any]


class TeneoOutput(Struct):
    text: str
    emotion: str
    link: str
    parameters: dict[str, str]


class TeneoReply(Struct, omit_defaults=True):
    """`status` is 0 for an answer, 1 for a logout and -1 for an error."""

    status: Literal[0, 1, -1]
    input: TeneoInput | None = None
    output: TeneoOutput | None = None
    sessionId: str | None = None
    message: str | None = None


class _Session(Struct, frozen=True):
    """Its id spells out the user's, so that any server knows whose session a bare `endsession` means."""

    nonce: str
    user: str | None

    @property
    def sender(self) -> str:
        return self.nonce if self.user is None else self.user

    @property
    def id(self) -> str:
        if self.user is None:
            return self.nonce
        return f"{self.nonce}.{urlsafe_b64encode(self.user.encode()).decode().rstrip('=')}"


async def teneo_input(call: HttpRequest) -> Response:
    """Send a message as to a Teneo engine: a form, JSON, or the query of a GET."""
    request, parameters = await _read(call)
    session = _session(call, request)
    reply = await call.service.send(
        session.sender,
        request.userinput,
        call.request,
        metadata=parameters or None,
        channel=channel if isinstance(channel := parameters.get("channel"), str) else "teneo",
        message_id=request.message_id or None,
    )
    heard = TeneoInput(request.userinput if reply.played.text is None else reply.played.text, parameters)
    return _with_cookie(TeneoReply(0, heard, _output(reply), session.id), call)


async def teneo_end_session(call: HttpRequest) -> Response:
    """End the session that the cookie, the path or `userId` names."""
    request, parameters = await _read(call)
    session = _session(call, request)
    # Front ends call this when their window closes. A known user may come back, and is asked whether to go on.
    keep_flows = session.user is not None
    await call.service.assistant.aend(session.sender, keep_flows=keep_flows, metadata=parameters)
    return _with_cookie(TeneoReply(1, message="logout"), call)


async def _read(call: HttpRequest) -> tuple[TeneoRequest, dict[str, Any]]:
    parameters: dict[str, Any] = call.query()
    if "json" in call.request.headers.get("content-type", "").lower():
        parameters |= decode_json(call.body, dict[str, Any])
    elif len(call.body) > _LONG_FORM_BYTES:
        parameters |= await call.service.in_thread(decode_form, call.body)
    else:
        parameters |= decode_form(call.body)
    try:
        request = msgspec.convert(parameters, TeneoRequest)
    except msgspec.ValidationError as error:
        raise HTTPException(400, f"the parameters do not fit: {error}") from None
    return request, {name: value for name, value in parameters.items() if name not in ("viewtype", "userinput")}


def _session(call: HttpRequest, request: TeneoRequest) -> _Session:
    """A request that names no session of ours, or another user's, gets a new one."""
    in_path = _PATH_SESSION.search(call.request.scope["path"])
    given = in_path[1] if in_path else call.request.cookies.get(_COOKIE)
    session = _parse_session_id(given or "")
    user = None if request.userId in (None, "") else str(request.userId)
    if session is not None and user in (None, session.user):
        return session
    return _Session(secrets.token_hex(16).upper(), user)


def _parse_session_id(text: str) -> _Session | None:
    if not (found := _SESSION_ID.fullmatch(text)):
        return None
    try:
        return _Session(found["nonce"], found["user"] and urlsafe_b64decode(found["user"] + "==").decode())
    except ValueError:
        return None


def _output(reply: Reply) -> TeneoOutput:
    """Teneo's output parameters are text, so anything else goes as JSON."""
    given = dict(reply.output)
    if any(each != Message(each.text, each.name) for each in reply.messages):
        given.setdefault("messages", reply.messages)
    parameters = {
        name: value if isinstance(value, str) else msgspec.json.encode(value).decode() for name, value in given.items()
    }
    return TeneoOutput("\n".join(reply.texts), parameters.pop("emotion", ""), parameters.pop("link", ""), parameters)


def _with_cookie(reply: TeneoReply, call: HttpRequest) -> Response:
    response, scope = JsonResponse(reply), call.request.scope
    response.set_cookie(
        _COOKIE,
        reply.sessionId or "",
        max_age=None if reply.sessionId else 0,
        path=quote(scope.get("root_path", "").rstrip("/") + "/teneo"),
        secure="https" in (scope["scheme"], call.request.headers.get("x-forwarded-proto")),
        httponly=True,
    )
    return response


def _refusal(message: str) -> TeneoReply:
    return TeneoReply(-1, message=message)


ENDPOINTS = tuple(
    Endpoint(method, path, handler, "guests", takes=TeneoRequest, gives=TeneoReply, refusal=_refusal, servlet=True)
    for path, handler in (("/teneo/", teneo_input), ("/teneo/endsession", teneo_end_session))
    for method in ("POST", "GET")
)
