"""Calls to the tools of the MCP servers in `endpoints.yml`."""

import logging
from collections.abc import Container

from flowc.compiler.diagnostics import CompileError, Report
from flowc.compiler.model import Action, Program
from flowc.compiler.services.files import Configuration
from flowc.compiler.services.servers import read_server, server_entries
from flowc.runtime.actions.running import Implementation, Job
from flowc.runtime.engine.core.requests import ActionCall, RequestError
from flowc.runtime.history import Conversation

log = logging.getLogger("flowc")


def find_tools(program: Program, implemented: Container[str]) -> dict[str, Implementation]:
    """By action, for the calls that name a declared server and that no function stands for.

    A server that cannot be used is logged, and fails its own calls. The rest of the project still runs.
    """
    steps = (state.step for flow in program.own_flows() for state in flow.states.values())
    calls = [(step.name, step.tool.server) for step in steps if isinstance(step, Action) and step.tool]
    calls = [(name, server) for name, server in calls if server and name not in implemented]
    files = Configuration(program.root, Report())
    entries = server_entries(files) if calls else {}
    servers: dict[str, Implementation | str] = {}
    for name in sorted(entries.keys() & {server for _, server in calls}):
        files.report = Report()
        server = read_server(files, entries[name], program)
        try:
            if (error := CompileError(files.report.in_order())).diagnostics or server is None:
                raise error
            from flowc.runtime.actions.tools.client import McpClient

            servers[name] = McpClient(server, program.settings.action_timeout or None)
        except (CompileError, ImportError) as error:
            cause = str(error) if isinstance(error, CompileError) else "pip install 'flowc[mcp]'"
            servers[name] = f"the MCP server `{name}` cannot be used: {cause}"
            log.warning("%s", servers[name])
    return dict.fromkeys((name for name, server in calls if server in servers), _ByServer(servers))


class _ByServer:
    """Two servers may have tools of one name."""

    is_async = True
    reads_history = True

    def __init__(self, servers: dict[str, Implementation | str]) -> None:
        self._servers = servers

    def prepare(self, call: ActionCall, conversation: Conversation) -> Job:
        name = (call.tool and call.tool.server) or ""
        server = self._servers.get(name, "it is an MCP tool, which needs a `call` step that names a declared server")
        if isinstance(server, str):
            raise RequestError(server)
        return server.prepare(call, conversation)
