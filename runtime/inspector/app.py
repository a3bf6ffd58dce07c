"""The inspector's endpoints. Whoever mounts them decides who may call them."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import click
from msgspec import Meta, Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from flowc.compiler import Compilation
from flowc.compiler.diagrams.layout import svg_element
from flowc.compiler.reporting import render_text, summary
from flowc.compiler.yaml.files import name_in
from flowc.compiler.yaml.watching import POLL_SECONDS
from flowc.runtime import TurnError
from flowc.runtime.inspector.path import active_flow, broken_flow, path_taken
from flowc.runtime.inspector.reloading import Reloader
from flowc.runtime.inspector.saving import CannotSave, save_as_test
from flowc.runtime.inspector.trace import turn_view
from flowc.runtime.secrets.holding import masked_slots
from flowc.runtime.web.service import Service
from flowc.runtime.web.wire import ERROR_HANDLERS, JsonResponse, read_json

MAX_TURNS_SHOWN = 200
MAX_FINDINGS_LISTED = 100
MAX_TEST_NAME_LENGTH = 200


class _Message(Struct, forbid_unknown_fields=True):
    text: str | None = None
    commands: list[str] | None = None


class _TestName(Struct):
    name: Annotated[str, Meta(pattern=r"\S", max_length=MAX_TEST_NAME_LENGTH)]


class Inspector:
    """`check` compiles the project from its files, which are under the `watched` paths."""

    def __init__(self, service: Service, check: Callable[[], Compilation], watched: Sequence[Path] = ()) -> None:
        self._service = service
        self._reloader = Reloader(service, check, watched)
        routes = [
            Route("/version", self._version),
            Route("/project", self._project),
            Route("/conversations/{id}", self._conversation),
            Route("/conversations/{id}/turns", self._take_turn, methods=["POST"]),
            Route("/conversations/{id}/tests", self._save_test, methods=["POST"]),
            Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
        ]
        self.app = Starlette(routes=routes, exception_handlers=ERROR_HANDLERS)

    async def watch(self) -> None:
        """Reloads on save even while no page is open."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await asyncio.to_thread(self._reloader.refresh)

    def _version(self, request: Request) -> Response:
        return JsonResponse(self._reloader.refresh())

    def _project(self, request: Request) -> Response:
        version, atlas = self._reloader.version, self._reloader.atlas
        errors = [each for each in atlas.diagnostics if each.severity == "error"]
        listed = (errors or atlas.diagnostics)[:MAX_FINDINGS_LISTED]
        flows = [
            {"id": flow.id, "name": flow.display_name(), "file": atlas.link_to(flow.id), "startable": flow.startable}
            for flow in atlas.program.own_flows()
        ]
        return JsonResponse(
            {
                "version": version,
                "name": atlas.program.name,
                "flows": flows,
                "broken": bool(errors),
                "summary": summary(atlas.diagnostics),
                "findings": click.unstyle(render_text(listed, Path(atlas.program.root))),
            }
        )

    def _conversation(self, request: Request) -> Response:
        """With the diagram of the flow that `?flow=` names, or else of the one that most needs a look."""
        assistant, atlas, sender = self._service.assistant, self._reloader.atlas, _sender(request)
        state, records = assistant.state(sender), assistant.history(sender, MAX_TURNS_SHOWN)
        stack = state.stack if state else []
        events = [event for record in records for event in record.events]
        shown = request.query_params.get("flow", broken_flow(atlas) or active_flow(atlas.program, stack, events))
        flow_id = shown if shown in atlas.program.flows else None
        return JsonResponse(
            {
                "turns": [turn_view(assistant.program, record) for record in records],
                "stack": stack,
                "slots": masked_slots(assistant.engine.secrets.slots, state.slots) if state else {},
                "user": state.user if state else {},
                "flow": flow_id,
                "svg": svg_element(atlas.svg(flow_id, path_taken(flow_id, stack, events) if flow_id else None)),
            }
        )

    async def _take_turn(self, request: Request) -> Response:
        message = await read_json(request, _Message)
        try:
            reply = await self._service.send(_sender(request), message.text, commands=message.commands)
        except TurnError as error:  # Unlike a user, the author should see the line at fault.
            raise HTTPException(422, f"The turn failed and changed nothing. {error.fault}") from None
        return JsonResponse(reply.view())

    async def _save_test(self, request: Request) -> Response:
        name, assistant = (await read_json(request, _TestName)).name, self._service.assistant
        records = await asyncio.to_thread(assistant.history, _sender(request))
        try:
            path = await asyncio.to_thread(save_as_test, assistant.program, name, records)
        except CannotSave as error:
            raise HTTPException(409, str(error)) from None
        except OSError as error:
            raise HTTPException(500, f"The test could not be written: {error}") from None
        return JsonResponse({"file": name_in(Path(assistant.program.root), path)})


def _sender(request: Request) -> str:
    """The prefix keeps the inspector out of real users' conversations."""
    return f"inspector-{request.path_params['id']}"
