"""Against a real MCP server on loopback."""

import asyncio
import socket
import sys
import threading
import time
from typing import Any

import pytest

from flowc.compiler import check_project, compile_project
from flowc.runtime import Assistant
from tests.support import write_project

mcpserver = pytest.importorskip("mcp.server.mcpserver")

FLOWS = """
slots: {size: {type: float}, note: {type: text}, sure: {type: bool}, locker: {type: any}, branch: {type: text}}
responses:
  utter_ask_size: [{text: "Which size?"}]
  utter_ask_sure: [{text: "Size {size}?"}]
  utter_held: [{text: "Locker {locker}."}]
flows:
  rent:
    description: Rent a locker.
    steps:
      - collect: size
      - collect: sure
        next: [{if: slots.sure, then: hold}, {else: END}]
      - id: hold
        call: TOOL
        mcp_server: lockers
        mapping:
          input: [{param: size, slot: size}, {param: note, slot: note}]
          output: [{slot: locker, value: "OUTPUT"}]
      - action: utter_held
"""


class Lockers:
    """`fault` is what the next call of a tool gets in place of an answer: a status, or a dropped connection."""

    def __init__(self):
        import uvicorn
        from mcp.server.mcpserver.exceptions import ToolError

        self.reset()
        tools = mcpserver.MCPServer("lockers", log_level="CRITICAL")

        @tools.tool()
        def hold(size: int, context: mcpserver.Context, note: str = "none") -> dict[str, Any]:
            self.calls.append((size, note, dict(context.request_context.meta or {})))
            return {"number": 100 + size}

        @tools.tool()
        def bare(size: int) -> dict:
            return {"number": size}

        @tools.tool()
        def full(size: int) -> str:
            raise ToolError("no locker is free")

        @tools.tool()
        async def slow(size: int) -> str:
            self.calls.append(size)
            await asyncio.sleep(30)
            return "late"

        self._app = tools.streamable_http_app()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        config = uvicorn.Config(self, log_level="critical", interface="asgi3", timeout_graceful_shutdown=0.1)
        self.server = uvicorn.Server(config)
        self.thread = threading.Thread(target=self.server.run, args=([self._listener],), daemon=True)

    def reset(self):
        self.calls, self.heads, self.grants, self.fault, self.accepts = [], [], [], None, None

    async def __call__(self, scope, receive, send):
        from starlette.requests import Request
        from starlette.responses import JSONResponse

        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        if scope["path"] == "/token":
            self.grants.append((await request.body()).decode())
            return await JSONResponse({"access_token": f"t{len(self.grants)}", "expires_in": 600})(scope, receive, send)
        self.heads.append(request.headers)
        if self.accepts and request.headers.get("authorization") != self.accepts:
            return await JSONResponse({}, 401)(scope, receive, send)
        if self.fault and request.headers.get("mcp-method") == "tools/call":
            if self.fault == "drop":
                return await send(
                    {
                        "type": "http.response.start",
                        "status": 200,
                        "headers": [(b"content-length", b"9"), (b"content-type", b"application/json")],
                    }
                )
            return await JSONResponse({}, self.fault)(scope, receive, send)
        return await self._app(scope, receive, send)


@pytest.fixture(scope="module")
def running():
    lockers = Lockers()
    lockers.thread.start()
    while not lockers.server.started and lockers.thread.is_alive():
        time.sleep(0.01)
    yield lockers
    lockers.server.should_exit = True
    lockers.thread.join()


@pytest.fixture
def lockers(running, monkeypatch):
    running.reset()
    monkeypatch.setenv("LOCKERS", running.url)
    monkeypatch.setenv("SECRET", "s3")
    return running


@pytest.fixture
def project(tmp_path):
    def write(tool="hold", output="result.structuredContent.number", server="", **files):
        endpoints = f'mcp_servers: [{{name: lockers, url: "${{LOCKERS}}/mcp", type: http, {server}}}]'
        flows = FLOWS.replace("TOOL", tool).replace("OUTPUT", output)
        return write_project(tmp_path, {"flows.yml": flows, "endpoints.yml": endpoints, **files})

    return write


def rent(bot, user="ann"):
    bot.send(user, commands=["start flow rent", "set slot size 4"], presets={"branch": "north"})
    return " ".join(bot.send(user, "yes").texts)


def rented(folder, **settings):
    with Assistant(compile_project(folder, settings=settings)) as bot:
        return rent(bot)


def test_slots_go_to_the_tool_and_its_result_comes_back(lockers, project):
    meta = "meta_map: {static: {team: a}, from_slots: [{slot: branch, param: where}]}"
    folder = project(server=meta)
    assert check_project(folder).diagnostics == []
    assert rented(folder).startswith("Locker 104.")
    ((size, note, sent),) = lockers.calls
    assert (size, note, sent["team"], sent["where"]) == (4, "none", "a", "north")
    assert lockers.heads[-1]["idempotency-key"]


def test_on_an_event_loop(lockers, project):
    async def one(bot, user):
        await bot.asend(user, commands=["start flow rent", f"set slot size {user}"])
        return (await bot.asend(user, "yes")).texts[0]

    async def several(bot):
        return await asyncio.gather(*(one(bot, user) for user in "123"))

    with Assistant(compile_project(project())) as bot:
        assert asyncio.run(several(bot)) == ["Locker 101.", "Locker 102.", "Locker 103."]


def test_a_tool_with_no_output_schema(lockers, project):
    assert rented(project("bare")).startswith("Locker 4.")
    assert rented(project("bare", "result.content[0].type")).startswith("Locker text.")


@pytest.mark.parametrize(
    ("server", "header", "value"),
    [
        ('api_key: "${SECRET}"', "authorization", "Bearer s3"),
        ('token: "${SECRET}"', "authorization", "Bearer s3"),
        ('api_key: "${SECRET}", header_name: X-Key, header_format: "Key {key}"', "x-key", "Key s3"),
    ],
)
def test_keys_and_tokens(lockers, project, server, header, value):
    rented(project(server=server))
    assert {each.get(header) for each in lockers.heads} == {value}


def test_an_oauth_token_is_kept_until_it_is_refused(lockers, project):
    oauth = 'oauth: {token_url: "${LOCKERS}/token", client_id: c, client_secret: "${SECRET}", scope: rent}'
    with Assistant(compile_project(project(server=oauth))) as bot:
        for user, lockers.accepts in (("ann", "Bearer t1"), ("bob", "Bearer t1"), ("cy", "Bearer t2")):
            assert rent(bot, user).startswith("Locker 104.")
    assert lockers.grants == ["client_id=c&scope=rent&grant_type=client_credentials&client_secret=s3"] * 2


@pytest.mark.parametrize(("tool", "logged"), [("full", "no locker is free"), ("missing", "missing")])
def test_an_error_of_the_tool_ends_the_flow(lockers, project, caplog, tool, logged):
    said = rented(project(tool))
    assert ("went wrong" in said, "Locker" in said, logged in caplog.text) == (True, False, True)


def test_a_call_that_never_reached_the_tool_has_plainly_failed(lockers, project, monkeypatch, caplog):
    lockers.accepts = "a key"
    assert "went wrong" in rented(project())
    assert "answered 401" in caplog.text
    with socket.socket() as closed, socket.create_server(("127.0.0.1", 0)) as silent:
        closed.bind(("127.0.0.1", 0))
        for each in (closed, silent):
            monkeypatch.setenv("LOCKERS", f"http://127.0.0.1:{each.getsockname()[1]}")
            assert "went wrong" in rented(project(), action_timeout=1.5)


@pytest.mark.parametrize(("tool", "fault"), [("slow", None), ("hold", "drop"), ("hold", 504)])
def test_a_lost_result_is_neither_denied_nor_asked_for_again(lockers, project, tool, fault):
    lockers.fault = fault
    with Assistant(compile_project(project(tool), settings={"action_timeout": 1})) as bot:
        first = bot.send("ann", commands=["start flow rent", "set slot size 4"]) and bot.send("ann", "yes")
        bot.send("ann", "yes")
    assert "pattern_unknown_outcome" in {getattr(each, "flow", None) for each in first.events}
    assert sum(each.get("mcp-method") == "tools/call" for each in lockers.heads) == 1


def test_a_function_takes_the_place_of_a_tool(lockers, project):
    assert rented(project(**{"actions.py": "def hold(size): return {'number': 7}"})).startswith("Locker 7.")
    assert lockers.heads == []


def test_a_server_that_cannot_be_used_is_named_at_the_start(lockers, project, monkeypatch, caplog):
    Assistant(compile_project(project(server='token: "${NO_SUCH_TOKEN}"'))).close()
    assert "`NO_SUCH_TOKEN` is not set" in caplog.text
    monkeypatch.delitem(sys.modules, "flowc.runtime.actions.tools.client", raising=False)
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert "went wrong" in rented(project())
    assert "pip install 'flowc[mcp]'" in caplog.text
