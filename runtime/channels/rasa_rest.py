"""Rasa's REST channel, for the widgets and connectors that speak it."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct
from starlette.responses import Response

from flowc.runtime import Message, TurnError
from flowc.runtime.web.endpoints import Endpoint, Health, HttpRequest
from flowc.runtime.web.wire import JsonResponse, decode_json


class RasaRequest(Struct):
    sender: str | int
    message: str
    metadata: dict[str, Any] | None = None
    input_channel: str | None = None
    message_id: str | None = None


class RasaMessage(Struct, omit_defaults=True):
    recipient_id: str | int
    text: str | None = None
    buttons: Any = None
    custom: Any = None
    image: str | None = None
    attachment: Any = None


async def rasa_webhook(call: HttpRequest) -> Response:
    """Send a message as to Rasa's REST channel."""
    request = decode_json(call.body, RasaRequest)
    streams = call.query().get("stream", "").lower() == "true"
    try:
        reply = await call.service.send(
            str(request.sender),
            request.message.strip(),
            call.request,
            metadata=request.metadata,
            channel=request.input_channel or "rest",
            message_id=request.message_id,
        )
    except TurnError:
        items = []  # Rasa's clients expect 200 and the messages so far. The fault is in the log.
    else:
        items = [item for message in reply.messages for item in rest_items(request.sender, message)]
    if streams:
        return Response(msgspec.json.Encoder().encode_lines(items), media_type="text/event-stream")
    return JsonResponse(items)


async def rasa_health(call: HttpRequest) -> Response:
    """Say that the REST channel is up."""
    return JsonResponse(Health())


def rest_items(recipient: str | int, message: Message) -> Iterator[RasaMessage]:
    if buttons := message.quick_replies or message.buttons:
        yield RasaMessage(recipient, message.text, buttons)
    elif message.text:
        for paragraph in message.text.strip().split("\n\n"):
            yield RasaMessage(recipient, paragraph)
    if message.custom:
        yield RasaMessage(recipient, custom=message.custom)
    if message.image:
        yield RasaMessage(recipient, image=message.image)
    if message.attachment:
        yield RasaMessage(recipient, attachment=message.attachment)
    for element in message.elements if isinstance(message.elements, list | tuple) else ():
        if isinstance(element, dict):
            text = f"{element.get('title', '')} : {element.get('subtitle', '')}"
            yield RasaMessage(recipient, text, element.get("buttons") or None)


ENDPOINTS = (
    Endpoint("POST", "/webhooks/rest/webhook", rasa_webhook, "guests", takes=RasaRequest, gives=list[RasaMessage]),
    Endpoint("GET", "/webhooks/rest/", rasa_health, "anyone", gives=Health),
)
