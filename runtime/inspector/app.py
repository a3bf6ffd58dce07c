"""The inspector's endpoints. Whoever mounts them decides who may call them."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import click
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from flowc.compiler import Compilation
from flowc.compiler.diagrams.layout import svg_element
from flowc.compiler.diagrams.pages import SHARED_FILES
from flowc.compiler.reporting import render_text, summary
from flowc.compiler.yaml.files import name_in
from flowc.compiler.yaml.watching import POLL_SECONDS
from flowc.runtime import TurnError
from flowc.runtime.history import INSPECTOR_PREFIX
from flowc.runtime.inspector.notes import NoteTaker, PageMessage, keep_notes
from flowc.runtime.inspector.path import active_flow, broken_flow, path_taken
from flowc.runtime.inspector.reloading import Reloader
from flowc.runtime.inspector.saving import CannotSave, save_as_test
from flowc.runtime.inspector.trace import turn_view
from flowc.runtime.secrets.holding import awaits_secret, held_secrets, masked_slots
from flowc.runtime.secrets.masking import Mask
from flowc.runtime.web.service import Service
from flowc.runtime.web.wire import App, JsonResponse, read_json

MAX_TURNS_SHOWN = 200
MAX_CONVERSATIONS_LISTED = 30
MAX_FINDINGS_LISTED = 100
MAX_TEST_NAME_LENGTH = 200


class _TestName(Struct):
    name: Annotated[str, Meta(pattern=r"\S", max_length=MAX_TEST_NAME_LENGTH)]


class Inspector:
    """`check` compiles the project from its files, which are under the `watched` paths."""

    def __init__(self, service: Service, check: Callable[[], Compilation], watched: Sequence[Path] = ()) -> None:
        self._service = service
        self._reloader = Reloader(service, check, watched)
        self._note_taker = NoteTaker()
        service.assistant.observers.append(self._note_taker)
        routes = [
            Route("/version", self._version),
            Route("/project", self._project),
            Route("/conversations", self._conversations),
            Route("/conversations/{id}", self._conversation),
            Route("/conversations/{id}/latest", self._latest_turn),
            Route("/conversations/{id}/turns", self._take_turn, methods=["POST"]),
            Route("/conversations/{id}/tests", self._save_test, methods=["POST"]),
            Mount("/shared", StaticFiles(directory=SHARED_FILES)),
            Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
        ]
        self.app = App(routes=routes)

    async def watch(self) -> None:
        """Reloads on save even while no page is open."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await asyncio.to_thread(self._reloader.refresh)

    def _version(self, request: Request) -> Response:
        return JsonResponse(self._reloader.refresh())

    def _project(self, request: Request) -> Response:
        version, atlas, saved = self._reloader.version, self._reloader.running, self._reloader.saved
        errors = [each for each in saved.diagnostics if each.severity == "error"]
        listed = (errors or saved.diagnostics)[:MAX_FINDINGS_LISTED]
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
                "can_draw_errors": broken_flow(saved) is not None,
                "summary": summary(saved.diagnostics),
                "findings": click.unstyle(render_text(listed, Path(atlas.program.root))),
            }
        )

    def _conversations(self, request: Request) -> Response:
        """The latest first."""
        own = [each for each in self._service.assistant.conversations() if each.sender.startswith(INSPECTOR_PREFIX)]
        own.sort(key=lambda each: each.last_seen, reverse=True)
        return JsonResponse(
            [
                {"id": each.sender.removeprefix(INSPECTOR_PREFIX), "time": each.last_seen, "turns": each.turns}
                for each in own[:MAX_CONVERSATIONS_LISTED]
            ]
        )

    def _conversation(self, request: Request) -> Response:
        """With the diagram of the flow that `?flow=` names, of the first with `?errors`, or else of the active one."""
        assistant, atlas, sender = self._service.assistant, self._reloader.running, _sender(request)
        state, records = assistant.state(sender), assistant.history(sender, MAX_TURNS_SHOWN)
        stack = state.stack if state else []
        events = [event for record in records for event in record.events]
        shown = request.query_params.get("flow", active_flow(atlas.program, stack, events))
        if "errors" in request.query_params and (broken := broken_flow(self._reloader.saved)):
            atlas, shown = self._reloader.saved, broken
        flow_id = shown if shown in atlas.program.flows else None
        secrets = assistant.engine.secrets
        mask = Mask(held_secrets(secrets, state.snapshot) if state else ())
        path = path_taken(atlas.program, flow_id, stack, records) if flow_id else None
        return JsonResponse(
            {
                "turns": [turn_view(record) for record in records],
                "awaits_secret": state is not None and awaits_secret(assistant.engine, state.snapshot),
                "stack": stack,
                "slots": mask(masked_slots(secrets.slots, state.slots)) if state else {},
                "user": mask(state.user) if state else {},
                "flow": flow_id,
                "svg": svg_element(atlas.svg(flow_id, path)),
            }
        )

    def _latest_turn(self, request: Request) -> Response:
        """A reminder, or another tab, may take a turn too."""
        records = self._service.assistant.history(_sender(request), 1)
        return JsonResponse(records[-1].index if records else 0)

    async def _take_turn(self, request: Request) -> Response:
        message = await read_json(request, PageMessage)
        assistant, sender = self._service.assistant, _sender(request)
        engine = assistant.engine  # The flows may be reloaded during the turn.
        try:
            reply = await self._service.send(
                sender, message.text, commands=message.commands, message_id=message.message_id
            )
            if not reply.repeated:
                notes = self._note_taker.notes(engine, sender, message, reply)
                await assistant.awork_on(sender, partial(keep_notes, index=reply.record.index, notes=notes))
        except TurnError as error:  # Unlike a user, the author should see the line at fault.
            raise HTTPException(422, f"The turn failed and changed nothing. {error.fault}") from None
        finally:
            self._note_taker.forget(sender)
        return JsonResponse(turn_view(reply.record))

    async def _save_test(self, request: Request) -> Response:
        name, assistant = (await read_json(request, _TestName)).name, self._service.assistant
        records = await asyncio.to_thread(assistant.history, _sender(request))
        try:
            path, needs_secrets = await asyncio.to_thread(save_as_test, assistant.program, name, records)
        except CannotSave as error:
            raise HTTPException(409, str(error)) from None
        except OSError as error:
            raise HTTPException(500, f"The test could not be written: {error}") from None
        return JsonResponse({"file": name_in(Path(assistant.program.root), path), "needs_secrets": needs_secrets})


def _sender(request: Request) -> str:
    """The prefix keeps the inspector out of real users' conversations."""
    return INSPECTOR_PREFIX + str(request.path_params["id"])
