"""Events that Rasa logs and a test may assert, but that the engine has no need of.

Rasa ends each turn with `action_listen`, and asks each question through `pattern_collect_information`.
"""

from collections.abc import Iterable, Iterator

from flowc.compiler.analysis.effects import effects
from flowc.compiler.model import Program
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN, overriding_collect
from flowc.runtime.engine.state import events as e

_STARTED = e.FlowStarted(COLLECT_PATTERN)
_TESTED = e.ActionRan("action_run_slot_rejections")
_COMPLETED = e.FlowCompleted(COLLECT_PATTERN, "END")
_LISTENED = e.ActionRan("action_listen")


def with_implied(events: Iterable[e.Event], program: Program) -> list[e.Event]:
    return [*(events if overriding_collect(program) else _with_questions(events, program)), _LISTENED]


def is_implied(event: e.Event) -> bool:
    return any(event is each for each in (_STARTED, _TESTED, _COMPLETED, _LISTENED))


def _with_questions(events: Iterable[e.Event], program: Program) -> Iterator[e.Event]:
    def asks(flow: str, state_id: str) -> bool:
        state = program.flows[flow].states.get(state_id)
        return state is not None and effects(program, state).question is not None

    for event in events:
        yield event
        match event:
            case e.FlowStarted(flow) if asks(flow, program.flows[flow].start):
                yield from (_STARTED, _TESTED)
            case e.Rejected():
                yield _TESTED
            case e.Moved(flow, state, edge):
                if asks(flow, state):
                    yield from (_TESTED, _COMPLETED)
                if asks(flow, program.flows[flow].states[state].edges[edge].target):
                    yield from (_STARTED, _TESTED)
