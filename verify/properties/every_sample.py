"""What went the same wrong way in every conversation, though no single one shows that it must."""

from collections.abc import Callable, Iterator

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model.code import Access
from flowc.runtime.engine.state.events import Moved, Rejected
from flowc.verify.analysis.code import variable_of
from flowc.verify.coverage import Transition
from flowc.verify.findings import Finding
from flowc.verify.search.conversation import SearchNode
from flowc.verify.search.player import Player
from flowc.verify.search.record import Record


class EverySample:
    def __init__(self, player: Player, record: Record) -> None:
        self._analysis, self._program, self._record = player.analysis, player.program, record
        # For each action and answer that it reads, the first conversation that had it empty, until one has it filled.
        self._empty: dict[tuple[str, Variable], tuple[Access, SearchNode] | None] = {}

    def consider(self, point: SearchNode) -> None:
        # A flow that interrupts another sees that one's answers, but cannot count on them.
        stacks = (each.snapshot.stack for each in (point, point.parent) if each)
        if any(run.status == "interrupted" for stack in stacks for run in stack):
            return
        for call in (each for each in point.calls if each.name in self._analysis.writers.exact):
            for read in self._analysis.writers.code[call.name].reads:
                if call.scope[read.scope].get(read.name) is not None:
                    self._empty[call.name, variable_of(read)] = None
                elif not isinstance(call.outcome, str):
                    self._empty.setdefault((call.name, variable_of(read)), (read, point))

    def findings(self, is_unlikely: Callable[[Transition], bool]) -> Iterator[Finding]:
        """Only for a search that has run to its end."""
        for (action, variable), found in self._empty.items():
            if found and self._relies_on(action, variable):
                statement = f"`{variable.name}` is empty whenever `{action}` reads it"
                hint = "ask for it on the way, or keep it with `persisted_slots` in the flow that does"
                yield Finding("unset-slot", statement, found[0].span, hint, found[1])
        passed = self._record.passed()
        for event, point in self._record.reached.items():
            if isinstance(event, Rejected) and (event.flow, event.state) not in passed:
                state = self._program.flows[event.flow].states[event.state]
                step = self._analysis.index.effects(state).question
                if step and not all(is_unlikely(Moved(event.flow, state.id, n)) for n in range(len(state.edges))):
                    statement = f"every answer that was tried for `{step.slot}` is rejected"
                    hint = "check the rejections against each other, or give a good answer in the slot's `examples`"
                    yield Finding("cannot-finish", statement, state.span, hint, point, "no other answer passes")

    def _relies_on(self, action: str, variable: Variable) -> bool:
        """Whether it is an answer that the code takes with no default, and never tests."""
        writers, declared = self._analysis.writers, self._analysis.declared(variable)
        if declared is None or declared.initial_value is not None or variable.name not in writers.collectors:
            return False
        code = writers.code[action]
        optional = (each for each in code.parameters if each.name == variable.name and each.has_default)
        is_tested = variable.name in code.optional or any(
            variable in self._analysis.expressions.operand(path.when).variables for path in code.paths if path.when
        )
        return not (any(optional) or is_tested or action.startswith("validate_"))
