"""Rasa's callback channel: messages come as to the REST channel, and each reply is posted to a URL."""

import msgspec
from starlette.requests import Request

from flowc.runtime import Message
from flowc.runtime.actions.endpoints import Endpoint
from flowc.runtime.channels.rasa_rest import RasaRequest, rest_items
from flowc.runtime.outgoing import HttpClient
from flowc.runtime.web.channel import Channel, Incoming, Refused, Undeliverable
from flowc.runtime.web.wire import decode_json

# These are about the message. Any other refusal may pass, once the receiver is up or its login is mended.
_FINAL_STATUSES = frozenset({400, 410, 413, 415, 422})


class Callback(Channel):
    name = "callback"

    def __init__(self, receiver: Endpoint) -> None:
        self._url = receiver.request_url()
        self._client = HttpClient(receiver.request_headers(), certificates=receiver.certificates)

    async def receive(self, request: Request, body: bytes) -> list[Incoming]:
        given = decode_json(body, RasaRequest)
        return [Incoming(str(given.sender), given.message.strip(), given.metadata, given.message_id)]

    async def push(self, sender: str, message: Message, id: str) -> None:
        for index, item in enumerate(rest_items(sender, message)):
            headers = {"Idempotency-Key": f"{id}-{index}"}
            status = (await self._client.request("POST", self._url, msgspec.json.encode(item), headers=headers)).status
            if not 200 <= status < 300:
                raise (Undeliverable if status in _FINAL_STATUSES else Refused)(f"its URL answered {status}")

    async def close(self) -> None:
        self._client.close()
