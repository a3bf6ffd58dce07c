"""What the engine needs to know about a flow, worked out on its first run."""

import zlib

from msgspec import Struct

from flowc.compiler.analysis.effects import filled_slots, is_inert
from flowc.compiler.analysis.permissions import Permissions
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.model import Collect, Flow, Program, State
from flowc.runtime.engine.core.machines import build_machine, edge_marks
from flowc.runtime.engine.state.trail import StepsByKey

COLLECT_PATTERN = "pattern_collect_information"


class Question(Struct, frozen=True):
    """A slot that the assistant asks for. `step` is None if the slot's own validation is asking."""

    slot: str
    flow: str
    step: Collect | None = None
    confirms: bool = False
    askers: tuple[str, ...] = ()


class StepQuestion(Question, frozen=True, kw_only=True):
    """That of a `collect` step. It is `tested` if anything may refuse an answer."""

    step: Collect
    state: State
    validator: str | None
    tested: bool


class CompiledFlow:
    """The sets of slots cover the flow and every flow that it calls."""

    def __init__(
        self, program: Program, once: frozenset[str], questions: Questions, permissions: Permissions, flow_id: str
    ) -> None:
        self.flow = flow = program.flows[flow_id]
        self.states = flow.states
        self.passed = StepsByKey(program, permissions, flow.id)
        self.marks = {state.id: edge_marks(state) for state in flow.states.values()}
        self.questions = {
            each.id: _compile_question(flow.id, each, each.step, program, questions)
            for each in flow.states.values()
            if isinstance(each.step, Collect)
        }
        family = program.family(flow.id)
        collects = [step for member in family for step in member.collects()]
        persisted = {each.name for member in family for each in member.persisted_slots}
        persisted |= {step.slot for step in collects if not step.reset_after_flow_ends}
        self.collected = frozenset(step.slot for step in collects)
        self.confirms = any(map(questions.confirms, collects))
        self.unasked = self.collected.difference(questions.asked(flow.id))  # No path reaches their questions.
        self.filled = dict.fromkeys(name for member in family for name in filled_slots(program, member))
        self.persisted = frozenset(persisted)
        # Skipping one of these changes nothing, so a run's trail need not hold them.
        self.inert = frozenset(state.id for state in flow.states.values() if is_inert(program, state, once))
        self.exits = build_machine(flow, self.marks, self.inert)
        self.digest = digest_of(program, flow.id)


def digest_of(program: Program, flow_id: str) -> int:
    """Changes when the states or edges of the flow, or of one that it calls, do."""
    shape = [
        (member.id, state.id, edge_marks(state), [edge.target for edge in state.edges])
        for member in (*program.family(flow_id), *filter(None, [overriding_collect(program)]))
        for state in member.states.values()
    ]
    return zlib.crc32(repr(shape).encode())


def overriding_collect(program: Program) -> Flow | None:
    """The project's own way of collecting, whose frames then sit in the run of the flow that collects."""
    flow = program.flows.get(COLLECT_PATTERN)
    return flow if flow and not flow.span.built_in else None


def _compile_question(flow: str, state: State, step: Collect, program: Program, questions: Questions) -> StepQuestion:
    return StepQuestion(
        step.slot,
        flow,
        step=step,
        confirms=questions.confirms(step),
        state=state,
        askers=tuple(filter(program.action_kind, dict.fromkeys((step.utter.name, step.asker)))),
        validator=step.validator if step.validator in program.actions else None,
        tested=questions.may_refuse(step),
    )
