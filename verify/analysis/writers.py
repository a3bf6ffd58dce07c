"""What the search and the prover take custom actions and hooks to set, where the project does not say."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from flowc.compiler.analysis.effects import tested_at
from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.analysis.writers import Writers
from flowc.runtime.hooks import hooks_file


class AssumedWriters(Writers):
    """`stubbed` gives the slots that each action's stubs set. An action with neither those nor `sets:` is open."""

    def __init__(self, index: ProgramIndex, stubbed: Mapping[str, Iterable[str]]) -> None:
        super().__init__(index)
        self.declared = {name: tuple(map(slot, slots)) for name, slots in {**stubbed, **self.promised}.items()}
        for _, _, does in index.steps:
            for name in does.actions if does.writes else ():
                if name not in self.promised:
                    self.declared[name] = (*self.declared.get(name, ()), *(slot(each.name) for each in does.writes))
        self._fillers = self._likely_fillers()
        self._declared_anywhere = {variable for variables in self.declared.values() for variable in variables}
        self.has_hooks = hooks_file(self.program) is not None
        self.has_open_code = self.has_hooks or any(map(self.is_open, self.program.actions))

    def unfilled(self, variable: Variable) -> bool:
        """Whether nothing in the YAML gives it a value, which leaves it to open actions."""
        if variable.scope == "slots" and variable.name not in self.program.slots:
            return False
        assignments = (each for _, each in self.assignments.get(variable, ()))
        declared = self.program.slots.get(variable.name) if variable.scope == "slots" else None
        initial = declared.initial_value if declared else None
        # Setting it to null, false, 0 or its initial value only clears the way for whatever fills it.
        fills = any(each.template or (each.value and each.value != initial) for each in assignments)
        return not fills and not self.by_user(variable)

    def is_open(self, action: str) -> bool:
        return action not in self.declared

    def may_set(self, action: str, variable: Variable) -> bool:
        if action in self.declared:
            return variable in self.declared[action]
        return self.unfilled(variable) or action in self._fillers.get(variable, ())

    def by_some_action(self, variable: Variable) -> bool:
        if variable in self._declared_anywhere or variable in self._fillers:
            return True
        return self.has_open_code and self.unfilled(variable)

    def sources(self, variables: Iterable[Variable]) -> list[Variable]:
        """The variables, and those that templates compute them from."""

        def inputs(variable: Variable) -> list[Variable]:
            templates = (each.template for _, each in self.assignments.get(variable, ()) if each.template)
            return merged(map(self.index.expressions.uses, templates)).variables

        return list(reachable(variables, inputs))

    def _likely_fillers(self) -> dict[Variable, set[str]]:
        """Open actions that may set what something else fills too: a slot that they validate, or a variable that
        their flow reads but that neither it nor a flow next to it fills."""
        program, found = self.program, defaultdict(set)
        open_actions = set(filter(self.is_open, program.actions))
        for name in open_actions:
            if name.startswith("validate_"):
                found[slot(name.removeprefix("validate_"))].add(name)
        calls, expressions = self.index.call_graph, self.index.expressions
        for flow in program.flows.values():
            steps = [(each, self.index.effects(each)) for each in flow.states.values()]
            if actions := open_actions.intersection(does.action for _, does in steps):
                near = {
                    flow.id,
                    *calls.entered_by(flow.id, links=False),
                    *(each for each, _ in calls.entrances.get(flow.id, ())),
                }
                printed = merged(part for _, does in steps for part in expressions.output(does)).variables
                tested = expressions.variables(test for each in steps for test in tested_at(*each))
                # A slot that messages fill is tested to see what the user said, but printed to show a lookup.
                for variable in (
                    *printed,
                    *(each for each in tested if each.scope != "slots" or each.name not in self.mapped),
                ):
                    if near.isdisjoint(self.authors(variable)):
                        found[variable] |= actions
        return dict(found)
