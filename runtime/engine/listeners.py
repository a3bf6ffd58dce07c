"""Listeners pick up values that the assistant did not ask for."""

from collections.abc import Iterable

from flowc.compiler.model import Listener
from flowc.runtime.engine.turn import Turn


def hear(turn: Turn, listeners: Iterable[Listener]) -> None:
    for listener in listeners:
        if turn.holds(listener.condition):
            for assignment in listener.assignments:
                turn.assign(assignment)


def global_listeners(turn: Turn, when: str) -> list[Listener]:
    return [each for each in turn.program.listeners if each.when == when]


def flow_listeners(turn: Turn) -> list[Listener]:
    """Those of the flow that this message starts or passes through, and of the flows that called it."""
    run = turn.active_run()
    flows = [turn.program.flows[frame.flow] for frame in run.frames] if run else []
    return sorted((each for flow in flows for each in flow.listeners), key=lambda each: each.when != "pre")
