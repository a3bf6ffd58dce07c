"""flowc's own JSON API: talk in a conversation, and read, end or delete it."""

from typing import Any, Literal

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from flowc.runtime import Message
from flowc.runtime.conversations.inputs import TurnRequest
from flowc.runtime.engine.state.snapshot import Reminder
from flowc.runtime.web.endpoints import Endpoint, HttpRequest
from flowc.runtime.web.wire import JsonResponse, decode_json

_UNKNOWN = "there is no such conversation"


class Answer(Struct, omit_defaults=True):
    """`slots`, `user` and `stack` are there only for a request with the token. Hooks set `output`."""

    messages: list[Message]
    slots: dict[str, Any] | None = None
    user: dict[str, Any] | None = None
    stack: list[dict[str, str]] | None = None
    output: dict[str, Any] | None = None


class Conversation(Struct):
    """`messages` is the last reply. `last_seen` is in seconds since 1970."""

    status: Literal["open", "timed_out", "closed"]
    turns: int
    last_seen: float
    messages: list[Message]
    slots: dict[str, Any]
    user: dict[str, Any]
    stack: list[dict[str, str]]
    paused: bool
    reminders: list[Reminder]


class Ended(Struct):
    """`ended` is false if no session was open."""

    ended: bool


class NotErased(Struct):
    """The conversation is deleted, but its text is still in the store's files."""

    erased: Literal[False] = False
    reason: str = "a reader, such as a backup, holds the store's write-ahead log; it is erased when that ends"


async def send_message(call: HttpRequest) -> Response:
    """Send text or an image or, with the token, commands or an RPC."""
    request = decode_json(call.body, TurnRequest)
    if request.commands is not None or request.rpc is not None:
        if not call.trusted:
            raise call.access.needs_token("sending commands or an RPC")
    elif request.text is None and request.image is None:
        raise HTTPException(400, "send `text`, `image`, `commands` or `rpc`")
    reply = await call.service.send(
        call.sender(),
        request.text,
        call.request,
        commands=request.commands,
        rpc=request.rpc,
        image=request.image,
        metadata=request.metadata,
        channel=request.channel,
        message_id=request.message_id,
    )
    return JsonResponse(reply.view() if call.trusted else Answer(reply.messages, output=reply.played.output))


async def read_conversation(call: HttpRequest) -> Response:
    """Read where a conversation stands."""
    state = await call.service.in_thread(call.service.assistant.state, call.sender())
    if state is None:
        raise HTTPException(404, _UNKNOWN)
    now = state.snapshot
    return JsonResponse(
        Conversation(
            now.status,
            now.turns,
            now.last_seen,
            now.said,
            state.slots,
            state.user,
            state.stack,
            state.paused,
            state.reminders,
        )
    )


async def end_conversation(call: HttpRequest) -> Response:
    """End the session, and drop its unfinished flows. User variables stay."""
    return JsonResponse(Ended(await call.service.assistant.aend(call.sender())))


async def delete_conversation(call: HttpRequest) -> Response:
    """Forget all about a user. The status is 202 while a backup keeps their text from being erased."""
    assistant = call.service.assistant
    found = await assistant.adelete(call.sender())
    if assistant.store.owes_erasure:
        return JsonResponse(NotErased(), 202)
    if not found:
        raise HTTPException(404, _UNKNOWN)
    return Response(status_code=204)


ENDPOINTS = (
    Endpoint("POST", "/v1/conversations/{sender}/messages", send_message, "guests", takes=TurnRequest, gives=Answer),
    Endpoint("POST", "/v1/conversations/{sender}/end", end_conversation, "token", gives=Ended),
    Endpoint("GET", "/v1/conversations/{sender}", read_conversation, "token", gives=Conversation),
    Endpoint("DELETE", "/v1/conversations/{sender}", delete_conversation, "token"),
)
