"""Which of a program's transitions conversations have taken. A transition is named by the event that takes it."""

from collections.abc import Iterable
from typing import TypeAlias

from flowc.compiler.analysis.cfg import Arc
from flowc.compiler.analysis.effects import effects
from flowc.compiler.model import Program, Span
from flowc.runtime.engine.state.events import Event, Linked, Moved

Transition: TypeAlias = Moved | Linked


def own_transitions(program: Program) -> list[Transition]:
    """Every edge and `link` of the project's own flows, in source order."""
    found: list[Transition] = []
    for flow in program.own_flows():
        for state in flow.states.values():
            if effects(program, state).link:
                found.append(Linked(flow.id, state.id))
            else:
                found.extend(Moved(flow.id, state.id, index) for index in range(len(state.edges)))
    return found


def transition_of(arc: Arc) -> Transition | None:
    """None for the arc that enters a call."""
    node = arc.source
    if arc.edge_index is not None:
        return Moved(node.flow, node.state.id, arc.edge_index)
    return Linked(node.flow, node.state.id) if node.effects.link else None


def taken_transitions(events: Iterable[Event]) -> set[Transition]:
    """Those of built-in patterns are included."""
    return {event for event in events if isinstance(event, Moved | Linked)}


def transition_span(program: Program, transition: Transition) -> Span:
    state = program.flows[transition.flow].states[transition.state]
    return state.edges[transition.edge].span if isinstance(transition, Moved) else state.span
