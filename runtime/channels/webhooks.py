"""Serves a `Channel` at its webhook."""

from collections.abc import Iterator
from contextlib import suppress

from starlette.responses import PlainTextResponse, Response

from flowc.runtime import TurnError
from flowc.runtime.web.channel import Channel
from flowc.runtime.web.endpoints import Endpoint, Health, HttpRequest
from flowc.runtime.web.wire import JsonResponse


def endpoints_of(channel: Channel) -> Iterator[Endpoint]:
    async def webhook(call: HttpRequest) -> Response:
        """Send a message in this channel's form. The reply is pushed."""
        received = await channel.receive(call.request, call.body)
        if isinstance(received, Response):
            return received
        for each in received:
            with suppress(TurnError):  # It is in the log, and the platform would only send the message again.
                await call.service.send(
                    each.sender,
                    each.text,
                    None,
                    pushed=True,
                    channel=channel.name,
                    metadata=each.metadata,
                    message_id=each.message_id,
                )
        return PlainTextResponse("success")

    async def health(call: HttpRequest) -> Response:
        """Say that the channel is up."""
        return JsonResponse(Health())

    for handler in (webhook, health):
        handler.__name__ = f"{channel.name}_{handler.__name__}"
    path = f"/webhooks/{channel.name}/"
    yield Endpoint("POST", f"{path}webhook", webhook, "anyone" if channel.public else "guests", gives=str)
    if channel.public:  # Some platforms verify a webhook by a GET.
        yield Endpoint("GET", f"{path}webhook", webhook, "anyone", gives=str)
    yield Endpoint("GET", path, health, "anyone", gives=Health)
