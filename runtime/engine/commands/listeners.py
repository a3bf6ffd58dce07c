"""Listeners pick up values that the assistant did not ask for."""

from flowc.compiler.model import Listener
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import Stage


def hear_global_listeners(turn: Turn, when: str) -> None:
    _hear(turn, f"{when}-listeners", [each for each in turn.program.listeners if each.when == when])


def hear_flow_listeners(turn: Turn) -> None:
    """Those of the flow that this message starts or passes through, and of the flows that called it."""
    run = turn.active_run()
    listeners = [each for frame in run.frames for each in turn.program.flows[frame.flow].listeners] if run else []
    _hear(turn, "flow-listeners", sorted(listeners, key=lambda each: each.when != "pre"))


def _hear(turn: Turn, stage: str, listeners: list[Listener]) -> None:
    if listeners:
        turn.events.append(Stage(stage))
    for listener in listeners:
        if turn.holds(listener.condition):
            for assignment in listener.assignments:
                turn.assign(assignment)
