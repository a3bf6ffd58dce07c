"""Rasa's Socket.IO channel, for chat widgets on public pages.

A visitor holds no token. Their session id is their key: it cannot be guessed, and names no other channel's user.
"""

import json
import re
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

import jwt
import msgspec
import socketio
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import Receive, Scope, Send

from flowc.runtime import Message
from flowc.runtime.web.access import Access
from flowc.runtime.web.channel import PushingChannel
from flowc.runtime.web.service import Service
from flowc.runtime.web.wire import MAX_BODY_BYTES, explain, refuse

PREFIX = "web-"

# 128 bits in hexadecimal, as the server makes them and as a widget does with a UUID.
_SESSION_ID = re.compile(rf"(?:{PREFIX})?([0-9a-f]{{8}}(?:-?[0-9a-f]{{4}}){{3}}-?[0-9a-f]{{12}})")
# A random id has fewer once in 25 million, and a counter padded with zeros nearly always.
_MIN_DIFFERENT_DIGITS = 8


class Settings(Struct, frozen=True):
    user_message_evt: str = "user_uttered"
    bot_message_evt: str = "bot_uttered"
    namespace: str = "/"
    socketio_path: str = "/socket.io"
    session_persistence: bool = False
    metadata_key: str = "metadata"
    jwt_key: str | None = None
    jwt_method: str = "HS256"


class SocketIo(PushingChannel):
    name = "socketio"

    def __init__(self, settings: Settings, service: Service, access: Access) -> None:
        self._settings, self._service, self._access = settings, service, access
        self._namespace = "/" + settings.namespace.lstrip("/")
        self._senders: dict[str, str] = {}
        self._sockets: defaultdict[str, set[str]] = defaultdict(set)
        # Origins are checked here, as for the other channels.
        self._server = socketio.AsyncServer(
            async_mode="asgi", cors_allowed_origins=[], max_http_buffer_size=MAX_BODY_BYTES
        )
        handlers = {
            "connect": self._connect,
            "disconnect": self._disconnect,
            "session_request": self._session_request,
            settings.user_message_evt: self._message,
        }
        for event, handler in handlers.items():
            self._server.on(event, handler, self._namespace)

    def routes(self) -> list[BaseRoute]:
        path = f"/{self._settings.socketio_path.strip('/')}/"
        return [kind(each, self) for kind in (Route, WebSocketRoute) for each in (path, path[:-1] or "/")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._access.admit_page(HTTPConnection(scope).headers)
        except HTTPException as error:
            is_http = scope["type"] == "http"
            await (refuse(error)(scope, receive, send) if is_http else send({"type": "websocket.close"}))
        else:
            await self._server.handle_request(scope, receive, send)

    def reachable(self) -> Collection[str]:
        return self._sockets.keys()

    async def push(self, sender: str, message: Message, id: str) -> None:
        if sender not in self._sockets:
            raise ConnectionError("the visitor has left")
        await self._emit(sender, message, id)

    async def close(self) -> None:
        await self._server.shutdown()

    async def _connect(self, socket: str, environ: Any, auth: Any) -> bool:
        if self._settings.jwt_key is None:
            return True
        try:
            jwt.decode(auth["token"], self._settings.jwt_key, [self._settings.jwt_method])
        except (jwt.PyJWTError, KeyError, TypeError, ValueError):
            return False
        return True

    async def _disconnect(self, socket: str, *_: Any) -> None:
        self._leave(socket)

    async def _session_request(self, socket: str, request: Any = None, *_: Any) -> None:
        sender = self._join(socket, request)
        await self._server.emit("session_confirm", sender, to=socket, namespace=self._namespace)
        self._service.hurry()

    async def _message(self, socket: str, request: Any = None, *_: Any) -> dict[str, str] | None:
        """What this returns is the acknowledgement, for a client that asks for one."""
        if not isinstance(request, dict) or not isinstance(text := request.get("message"), str):
            return {"error": "send an object with the text as `message`"}
        sender = self._senders.get(socket) or self._join(socket, request)
        fields: dict[str, Any] = {"metadata": _metadata(request.get(self._settings.metadata_key)), "channel": self.name}
        try:
            reply = await self._service.send(sender, text.strip(), None, message_id=request.get("message_id"), **fields)
        except Exception as error:
            return {"error": explain(error)[1]}
        for message in reply.messages:
            await self._emit(sender, message)
        return None

    def _join(self, socket: str, request: Any) -> str:
        wanted = request.get("session_id") if isinstance(request, dict) and self._settings.session_persistence else None
        found = _SESSION_ID.fullmatch(wanted.lower()) if isinstance(wanted, str) else None
        is_random = found and len(set(found[1]) - {"-"}) >= _MIN_DIFFERENT_DIGITS
        fresh = self._senders.get(socket) or PREFIX + secrets.token_hex(16)
        sender = PREFIX + found[1] if found and is_random else fresh
        self._leave(socket)
        if self._server.manager.is_connected(socket, self._namespace):  # An event may be handled after it has left.
            self._senders[socket] = sender
            self._sockets[sender].add(socket)
        return sender

    def _leave(self, socket: str) -> None:
        if (sender := self._senders.pop(socket, None)) is not None:
            self._sockets[sender].discard(socket)
            if not self._sockets[sender]:
                del self._sockets[sender]

    async def _emit(self, sender: str, message: Message, id: str | None = None) -> None:
        """The id is an event of its own, since widgets tell payloads apart by their keys."""
        parts = [(self._settings.bot_message_evt, each) for each in msgspec.to_builtins([*_payloads(message)])]
        for event, payload in [("message_id", id), *parts] if id else parts:
            for socket in [*self._sockets.get(sender, ())]:
                await self._server.emit(event, payload, to=socket, namespace=self._namespace)


def _metadata(given: Any) -> dict[str, Any] | None:
    try:
        value = json.loads(given) if isinstance(given, str) else given
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _payloads(message: Message) -> Iterator[Any]:
    paragraphs = (message.text or "").strip().split("\n\n")
    buttons = message.quick_replies or message.buttons
    if isinstance(buttons, list | tuple) and buttons:
        replies = [{"content_type": "text", **each} for each in buttons if isinstance(each, dict)]
        yield from ({"text": text, "quick_replies": []} for text in paragraphs[:-1])
        yield {"text": paragraphs[-1], "quick_replies": replies}
    elif message.text:
        yield from ({"text": text} for text in paragraphs)
    if custom := message.custom:
        # Rasa sends what is under `data` if that is all, and its own widget wants the whole of any other.
        yield custom["data"] if isinstance(custom, dict) and custom.keys() == {"data"} else custom
    if message.image:
        yield {"attachment": {"type": "image", "payload": {"src": message.image}}}
    if message.attachment:
        yield {"attachment": message.attachment}
    if message.elements:
        yield {
            "attachment": {"type": "template", "payload": {"template_type": "generic", "elements": message.elements}}
        }
