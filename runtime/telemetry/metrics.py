"""Prometheus metrics. They are summed over the workers that share a `PROMETHEUS_MULTIPROC_DIR`."""

import os
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from flowc.runtime.concurrency.pending import Waiting
from flowc.runtime.conversations.observers import Observer
from flowc.runtime.conversations.replies import Reply
from flowc.runtime.engine import Input, Snapshot, TurnError
from flowc.runtime.engine.core.requests import ActionCall, Request
from flowc.runtime.engine.state.events import Fault, FlowCancelled, FlowCompleted, FlowStarted
from flowc.runtime.telemetry.outcomes import outcome_of

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics(Observer):
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()

        # `labels` is slow, and each of these has few values.
        def counter(name: str, meaning: str, *labels: str) -> Any:
            return cache(Counter(f"flowc_{name}", meaning, labels, registry=registry).labels)

        def histogram(name: str, meaning: str, *labels: str) -> Histogram:
            return Histogram(f"flowc_{name}_seconds", meaning, labels, registry=registry, buckets=_SECONDS)

        self._turns = counter("turns", "Turns, by how they ended", "outcome")
        self._turn_seconds = histogram("turn", "Time from a message to its stored reply")
        self._under_way = Gauge(
            "flowc_turns_under_way", "Turns that are waiting or running", registry=registry, multiprocess_mode="livesum"
        )
        self._actions = counter("actions", "Calls of custom actions, by how they ended", "action", "outcome")
        self._action_seconds = cache(histogram("action", "Time that a custom action took", "action").labels)
        self._faults = counter("faults", "Faults in flows, actions, hooks and understanding", "code")
        self._abandoned = counter("flows_abandoned", "Flows cancelled, or unfinished as their session closed", "flow")
        started = counter("flows_started", "Flows started", "flow")
        finished = counter("flows_finished", "Flows that reached their end", "flow")
        self._counters: dict[type, Callable[[Any], Any]] = {
            FlowStarted: lambda event: started(event.flow),
            FlowCompleted: lambda event: finished(event.flow),
            FlowCancelled: lambda event: self._abandoned(event.flow),
            Fault: lambda event: self._faults(event.code),
        }

    def turn(self, request: Input, work: Waiting[Reply]) -> Waiting[Reply]:
        started = time.perf_counter()
        self._under_way.inc()
        try:
            reply = yield from work
        except BaseException as error:
            self._turns(outcome_of(error)).inc()
            if isinstance(error, TurnError):
                self._faults(error.fault.code).inc()
            raise
        finally:
            self._under_way.dec()
        self._turn_seconds.observe(time.perf_counter() - started)
        self._turns("repeated" if reply.repeated else "ok").inc()
        for event in () if reply.repeated else reply.record.events:
            if type(event) in self._counters:
                self._counters[type(event)](event).inc()
        return reply

    def request(self, request: Request, work: Waiting[Any]) -> Waiting[Any]:
        return self._action(request.name, work) if isinstance(request, ActionCall) else work

    def _action(self, name: str, work: Waiting[Any]) -> Waiting[Any]:
        started, outcome = time.perf_counter(), "ok"
        try:
            return (yield from work)
        except BaseException as error:
            outcome = outcome_of(error)
            raise
        finally:
            self._actions(name, outcome).inc()
            self._action_seconds(name).observe(time.perf_counter() - started)

    def session_closed(self, snapshot: Snapshot) -> None:
        for run in snapshot.stack:
            for frame in run.frames:
                if not frame.solo:
                    self._abandoned(frame.flow).inc()

    def refused(self) -> None:
        """A turn that the server had no room for."""
        self._turns("refused").inc()

    def text(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        MultiProcessCollector(summed := CollectorRegistry())  # type: ignore[no-untyped-call]
        return generate_latest(summed)
