"""Calls a tool through the `mcp` package. Each call has a session of its own, so users share nothing on the server."""

import asyncio
import ssl
from contextlib import suppress
from typing import Any, cast

import httpx2
import msgspec
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from mcp.types import INVALID_PARAMS, INVALID_REQUEST, METHOD_NOT_FOUND, CallToolResult, RequestParamsMeta, TextContent

from flowc.compiler.services.servers import McpServer
from flowc.runtime.actions.tools.oauth import Tokens
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, OutcomeUnknown, RequestError
from flowc.runtime.history import Conversation

MAX_CONNECT_SECONDS = 10.0
MAX_QUOTED_CHARACTERS = 200

_CLOSING_SECONDS = 1.0
_NOT_RUN = frozenset({INVALID_PARAMS, INVALID_REQUEST, METHOD_NOT_FOUND})


class McpClient:
    """An `Implementation`. A call that may have reached the tool is never sent again."""

    is_async = True
    reads_history = True

    def __init__(self, server: McpServer, timeout: float | None) -> None:
        self.server = server
        self.tokens = Tokens(server.oauth) if server.oauth else None
        # Connecting gives up before the action's time is over, while it is still sure that nothing was done.
        self.connect_seconds = min(MAX_CONNECT_SECONDS, 0.8 * timeout) if timeout else MAX_CONNECT_SECONDS
        # Loading the system's certificates is slow, and plain HTTP needs none: that context trusts nobody.
        is_plain = server.url.startswith("http:") and (not server.oauth or server.oauth.token_url.startswith("http:"))
        self.certificates = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_plain else httpx2.create_ssl_context()

    def prepare(self, call: ActionCall, conversation: Conversation) -> "_Call":
        """An empty slot is left out, so that the tool's own default applies."""
        slots, inputs = call.turn.slots, call.tool.inputs if call.tool else {}
        arguments = {param: slots[slot.name] for param, slot in inputs.items() if slots[slot.name] is not None}
        meta = self.server.meta | {key: slots[name] for key, name in self.server.meta_slots.items()}
        return _Call(self, call.name, arguments, meta, conversation.idempotency_key(call.id))


class _Call:
    def __init__(self, client: McpClient, tool: str, arguments: dict[str, Any], meta: dict[str, Any], key: str) -> None:
        self._client, self._tool, self._arguments, self._meta, self._key = client, tool, arguments, meta, key
        self._name = f"the MCP server `{client.server.name}`"
        self._sent = False
        self._status = 200
        self._result: CallToolResult | None = None

    async def start(self) -> CallToolResult:
        tokens = self._client.tokens
        try:
            return await self._attempt()
        except RequestError:
            if tokens is None or self._status != 401 or self._sent:
                raise
        tokens.forget()  # It was revoked before its time.
        return await self._attempt()

    def finish(self, returned: CallToolResult) -> ActionResult:
        texts = [each.text for each in returned.content if isinstance(each, TextContent)]
        if returned.is_error:
            raise RequestError(f"{self._name} reports an error: “{' '.join(texts)[:MAX_QUOTED_CHARACTERS]}”")
        result = returned.model_dump(mode="json", by_alias=True, exclude_none=True, include={"content", "is_error"})
        structured = returned.structured_content
        if structured is None and len(texts) == 1:
            with suppress(ValueError, RecursionError):  # A tool with no output schema sends its object as text.
                structured = msgspec.json.decode(texts[0], type=dict)
        return ActionResult([{"event": "mcp_result", "value": result | {"structuredContent": structured}}])

    async def _attempt(self) -> CallToolResult:
        try:
            await self._exchange()
        except Exception as error:
            if self._result is None:  # Otherwise only closing the session has failed.
                raise self._failure(error) from None
        assert self._result is not None
        return self._result

    async def _exchange(self) -> None:
        client, server = self._client, self._client.server
        http = httpx2.AsyncClient(verify=client.certificates, timeout=None, trust_env=False)
        async with asyncio.timeout(client.connect_seconds) as limit, http:
            token = {"Authorization": f"Bearer {await client.tokens.get(http)}"} if client.tokens else {}
            http.headers.update({"Idempotency-Key": self._key, **server.headers, **token})
            http.event_hooks = {"response": [self._note_status]}
            transport = streamable_http_client(server.url, http_client=http)
            async with Client(transport, validate_tool_results=False, cache=None) as session:
                limit.reschedule(None)
                self._sent = True
                meta = cast(RequestParamsMeta, self._meta) or None
                self._result = await session.call_tool(self._tool, self._arguments, meta=meta)
                limit.reschedule(asyncio.get_running_loop().time() + _CLOSING_SECONDS)

    async def _note_status(self, response: httpx2.Response) -> None:
        if response.request.method == "POST":
            self._status = response.status_code

    def _failure(self, error: BaseException) -> RequestError:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, RequestError):
            return RequestError(f"{self._name} cannot be used: {error}")
        # The text of an HTTP client's error may hold the URL, and so a password.
        cause = f"“{str(error)[:MAX_QUOTED_CHARACTERS]}”" if isinstance(error, MCPError) else type(error).__name__
        cause = f"it answered {self._status}" if self._status >= 400 else cause
        if not self._sent:
            return RequestError(f"{self._name} cannot be reached: {cause}")
        if 400 <= self._status < 500 or (isinstance(error, MCPError) and error.code in _NOT_RUN):
            return RequestError(f"{self._name} refused the call: {cause}")
        return OutcomeUnknown(f"{self._name} gave no result: {cause}")
