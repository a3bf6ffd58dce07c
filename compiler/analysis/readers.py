"""Who reads each slot: conditions, templates, responses and the code of actions."""

from collections import defaultdict

from flowc.compiler.analysis.effects import tested_at
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Uses
from flowc.compiler.model import State


class Readers:
    def __init__(self, index: ProgramIndex) -> None:
        self._index = index
        self._read: dict[int, set[str]] = {}
        program, expressions = index.program, index.expressions
        # The steps that read each slot, with their flows.
        self.steps: dict[str, list[tuple[str, State]]] = defaultdict(list)
        for flow, state, _ in index.steps:
            for name in self.read_at(state):
                self.steps[name].append((flow.id, state))
        # Read by guards, invariants, listeners and the like, which are no steps.
        conditions = (each.condition for each in index.conditions if each.role in ("guard", "other"))
        self.standing = _slots(expressions.conditions(conditions))
        self.guarding = _slots(
            expressions.conditions(each.condition for each in index.conditions if each.role == "guard")
        )
        # Whether code that was not read in full may read any.
        self.open = {name for name, each in program.actions.items() if not (each.code and each.code.reads_exact)}

    def read_at(self, state: State) -> set[str]:
        if id(state) not in self._read:
            self._read[id(state)] = self._find(state)
        return self._read[id(state)]

    def _find(self, state: State) -> set[str]:
        index = self._index
        does, expressions = index.effects(state), index.expressions
        found = _slots([*map(expressions.uses, does.templates), *expressions.conditions(tested_at(state, does))])
        found.update(each.name for each in does.reads)
        sent = [does.runs or "", *(each.response.name for each in does.rejections)]
        for name in does.actions:
            if code := index.program.actions[name].code:
                found.update(each.name for each in code.reads if each.scope == "slots")
                sent += (each.name for each in code.sends)
        for response in map(index.program.responses.get, sent):
            if response and not response.span.built_in:  # Those print no slot, and would need Jinja.
                found |= _slots(expressions.response(response.name))
        return found


def _slots(parts: list[Uses]) -> set[str]:
    return {path[1] for each in parts for path in each.paths if path[0] == "slots" and len(path) > 1}
