"""OpenTelemetry spans: one for a turn, and inside it one for each action, hook or reading of a message."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from opentelemetry import context, propagate, trace
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from flowc.runtime.concurrency.pending import Waiting
from flowc.runtime.conversations.observers import Observer
from flowc.runtime.conversations.replies import Reply
from flowc.runtime.engine import Input
from flowc.runtime.engine.core.requests import ActionCall, HookCall, Request
from flowc.runtime.engine.state.events import Fault, FlowStarted
from flowc.runtime.telemetry.outcomes import outcome_of


class Tracing(Observer):
    """Without a `provider`, it uses the process's own."""

    def __init__(self, provider: trace.TracerProvider | None = None) -> None:
        self._tracer = trace.get_tracer("flowc", tracer_provider=provider)

    def turn(self, request: Input, work: Waiting[Reply]) -> Waiting[Reply]:
        with self._span("turn") as span:
            reply = yield from work
            events = () if reply.repeated else reply.record.events
            span.set_attributes(
                {
                    "flowc.turn": reply.record.index,
                    "flowc.repeated": reply.repeated,
                    "flowc.stack": [each["flow"] for each in reply.stack],
                    "flowc.flows_started": [each.flow for each in events if isinstance(each, FlowStarted)],
                    "flowc.faults": [each.code for each in events if isinstance(each, Fault)],
                }
            )
            return reply

    def request(self, request: Request, work: Waiting[Any]) -> Waiting[Any]:
        name = type(request).__name__.lower()
        if isinstance(request, ActionCall | HookCall):
            name = f"{'action' if isinstance(request, ActionCall) else 'hook'} {request.name}"
        with self._span(name):
            return (yield from work)

    @contextmanager
    def _span(self, name: str) -> Iterator[trace.Span]:
        # An exception's own words often repeat what the user wrote.
        with self._tracer.start_as_current_span(name, record_exception=False, set_status_on_exception=False) as span:
            try:
                yield span
            except Exception as error:
                span.set_attribute("error.type", outcome_of(error))
                span.set_status(trace.StatusCode.ERROR)
                raise


class ContinueTraces:
    """ASGI middleware that puts a turn's spans in the trace which its request's `traceparent` names."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = context.attach(propagate.extract(Headers(scope=scope) if scope["type"] == "http" else {}))
        try:
            await self._app(scope, receive, send)
        finally:
            context.detach(token)


def exporting_provider() -> Any:
    """Sends spans by OTLP over HTTP, as the standard `OTEL_*` variables say. Call its `shutdown` at the end."""
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    name = os.environ.get("OTEL_SERVICE_NAME") or "flowc"
    provider = TracerProvider(resource=Resource.create({"service.name": name}), shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)  # So that the spans of a project's own code join the turn's.
    return provider
