"""The native API for agents and back ends: read the transcript, write to the user, pause, resume and trigger a flow."""

from typing import Any, Literal

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from flowc.runtime import Message
from flowc.runtime.conversations.inputs import checked_events, checked_trigger, message_events
from flowc.runtime.conversations.pushing import said_in
from flowc.runtime.engine.state.messages import OutsideEvent
from flowc.runtime.web.endpoints import Endpoint, HttpRequest
from flowc.runtime.web.wire import JsonResponse, decode_json

MAX_TRANSCRIPT_TURNS = 1000


class EventRequest(Struct, forbid_unknown_fields=True, kw_only=True):
    """`channel` is by default the one that the user last wrote from. A repeated `message_id` changes nothing."""

    channel: str | None = None
    message_id: str | None = None
    metadata: dict[str, Any] | None = None


class PushRequest(EventRequest):
    text: str | None = None
    messages: list[Message] = []


class TriggerRequest(EventRequest):
    intent: str
    entities: dict[str, Any] | None = None


class Sent(Struct):
    """Where the channel cannot push, the `messages` come ahead of the user's next reply."""

    messages: list[Message]
    delivery: Literal["outbox", "next_reply"]
    paused: bool


class TranscriptTurn(Struct):
    """`text` is None unless the user wrote in this turn."""

    turn: int
    time: float
    text: str | None
    messages: list[Message]
    metadata: dict[str, Any] | None


class Transcript(Struct):
    turns: list[TranscriptTurn]
    paused: bool


async def read_transcript(call: HttpRequest) -> Response:
    """Read what has been said, with secrets masked. `?after=N` leaves out the turns up to N."""
    assistant, sender, after = call.service.assistant, call.sender(), call.query().get("after", "0")
    if not (after.isdecimal() and len(after) < 19):
        raise HTTPException(400, "`after` must be the number of a turn")
    if (state := await call.service.in_thread(assistant.state, sender)) is None:
        raise HTTPException(404, "there is no such conversation")
    # With room for turns that are stored between the two reads.
    count = min(state.snapshot.turns - int(after) + 20, MAX_TRANSCRIPT_TURNS)
    records = await call.service.in_thread(assistant.history, sender, max(count, 0))
    turns = [
        TranscriptTurn(each.index, each.time, None if each.intent else each.text, said_in(each.events), each.metadata)
        for each in records
        if each.index > int(after)
    ]
    return JsonResponse(Transcript(turns, state.paused))


async def push_message(call: HttpRequest) -> Response:
    """Write to the user: `text`, or `messages` with buttons and the like."""
    request = decode_json(call.body, PushRequest)
    messages: list[str | Message] = [*([] if request.text is None else [request.text]), *request.messages]
    return await _take(call, request, checked_events(message_events(messages)))


async def trigger_flow(call: HttpRequest) -> Response:
    """Start the flow that an intent triggers."""
    request = decode_json(call.body, TriggerRequest)
    return await _take(call, request, checked_trigger(call.service.assistant.program, request.intent, request.entities))


async def pause_conversation(call: HttpRequest) -> Response:
    """Have the assistant log the user's messages and say nothing."""
    return await _take(call, decode_json(call.body or b"{}", EventRequest), checked_events([{"event": "pause"}]))


async def resume_conversation(call: HttpRequest) -> Response:
    """Hand a paused conversation back, at the question where it stood."""
    return await _take(call, decode_json(call.body or b"{}", EventRequest), checked_events([{"event": "resume"}]))


async def _take(call: HttpRequest, request: EventRequest, event: OutsideEvent) -> Response:
    service = call.service
    if request.channel is not None and request.channel not in service.channels:
        raise HTTPException(400, f"that channel cannot push; these can: {', '.join(service.channels) or 'none'}")
    fields = {"channel": request.channel, "message_id": request.message_id, "metadata": request.metadata}
    reply = await service.send(call.sender(), None, call.request, event=event, pushed=True, **fields)
    is_pushed = (request.channel or reply.snapshot.channel) in service.channels
    messages = said_in(reply.events)
    return JsonResponse(Sent(messages, "outbox" if is_pushed else "next_reply", reply.paused))


_PATH = "/v1/conversations/{sender}"
ENDPOINTS = (
    Endpoint("GET", f"{_PATH}/messages", read_transcript, "token", gives=Transcript),
    Endpoint("POST", f"{_PATH}/push", push_message, "token", takes=PushRequest, gives=Sent),
    Endpoint("POST", f"{_PATH}/trigger", trigger_flow, "token", takes=TriggerRequest, gives=Sent),
    Endpoint("POST", f"{_PATH}/pause", pause_conversation, "token", gives=Sent),
    Endpoint("POST", f"{_PATH}/resume", resume_conversation, "token", gives=Sent),
)
