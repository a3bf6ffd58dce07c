"""Metrics and spans count what happened, and hold nothing of the user's."""

import asyncio
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from prometheus_client.parser import text_string_to_metric_families

from flowc.runtime import Assistant
from flowc.runtime.telemetry.tracing import Tracing
from tests.runtime.server.processes import TRUSTED, running_server
from tests.runtime.server.shop import SHOP, post, serving
from tests.runtime.stores.shop import TO_THE_CARD, shop
from tests.support import write_project


def action_charge(card):
    if card != "1":
        raise ValueError(card)


def test_metrics_count_turns_actions_faults_and_flows():
    client = serving(Assistant(shop(), actions=[action_charge]), guests="anyone")
    for sender, card in (("private-ann", "1"), ("private-ann", "1"), ("private-bob", "private-card")):
        body = {"text": "private", "commands": [*TO_THE_CARD, f"set slot card {card}"], "message_id": "private"}
        client.post(f"/v1/conversations/{sender}/messages", json=body, headers=TRUSTED).raise_for_status()
    client.post("/v1/conversations/private-ann/end", headers=TRUSTED)
    text = client.get("/metrics", headers=TRUSTED).text
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    assert {(each.name, *each.labels.values()): each.value for each in samples}.items() >= {
        ("flowc_turns_total", "ok"): 2,
        ("flowc_turns_total", "repeated"): 1,
        ("flowc_turn_seconds_count",): 3,
        ("flowc_actions_total", "action_charge", "ok"): 1,
        ("flowc_actions_total", "action_charge", "failed"): 1,
        ("flowc_faults_total", "action-failed"): 1,
        ("flowc_flows_started_total", "order"): 2,
        ("flowc_flows_abandoned_total", "order"): 2,
        ("flowc_flows_finished_total", "pattern_internal_error"): 1,
    }.items()
    assert "private" not in text
    assert serving(guests="anyone").get("/metrics").status_code == 401


@pytest.mark.parametrize("is_async", [False, True])
def test_an_action_and_its_own_spans_are_inside_the_turn(is_async):
    provider, spans = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(spans))

    def charge(card):
        provider.get_tracer("shop").start_span("bank").end()
        raise ValueError(card)

    bot = Assistant(shop(), actions={"action_charge": charge})
    bot.observers.append(Tracing(provider))
    request = {"sender": "private", "text": "private", "commands": [*TO_THE_CARD, "set slot card private"]}
    asyncio.run(bot.asend(**request)) if is_async else bot.send(**request)
    bank, action, turn = spans.get_finished_spans()
    assert (action.name, action.attributes["error.type"]) == ("action action_charge", "failed")
    assert (bank.parent, action.parent, turn.attributes["flowc.faults"]) == (
        action.context,
        turn.context,
        ("action-failed",),
    )
    assert "private" not in action.to_json() + turn.to_json()


def test_the_server_exports_spans_into_the_callers_trace(tmp_path, monkeypatch):
    exported, trace_id = [], "0af7651916cd43dd8448eb211c80319c"

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            exported.append(ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as collector:
        threading.Thread(target=collector.handle_request, daemon=True).start()
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{collector.server_port}")
        with running_server(write_project(tmp_path, SHOP)) as server:
            post(server.client, headers={"traceparent": f"00-{trace_id}-b7ad6b7169203331-01"})
    spans = exported[0].resource_spans[0].scope_spans[0].spans
    assert {(each.name, each.trace_id.hex()) for each in spans} == {("turn", trace_id), ("understand", trace_id)}
