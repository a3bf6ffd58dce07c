"""Who may give each variable a value: the user, a step, a listener or a custom action."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from flowc.compiler.model import Action, Assignment, Call, Link, Program, SetSlots
from flowc.compiler.model.domain import ROUTING_SLOT
from flowc.runtime.hooks import hooks_file
from flowc.verify.analysis.reads import Reader, Variable, merged, slot
from flowc.verify.analysis.steps import step_conditions, step_reads

_FROM_MESSAGE = ("from_entity", "from_intent", "from_text", "from_trigger_intent")


class Writers:
    """`stubbed` gives the slots that each action's stubs set. An action with neither those nor `sets:` is open."""

    def __init__(self, program: Program, reader: Reader, stubbed: Mapping[str, Iterable[str]]) -> None:
        self._program = program
        self._reader = reader
        self.collectors: dict[Variable, set[str]] = defaultdict(set)
        # A listener's assignment belongs to no flow.
        self.assignments: dict[Variable, list[tuple[str | None, Assignment]]] = defaultdict(list)
        # Set by templates or by the engine, at moments and to values that the analysis does not follow.
        self.untracked = {slot(ROUTING_SLOT)}
        self.declared = {name: tuple(map(slot, slots)) for name, slots in stubbed.items()}
        self.promised: set[str] = set()
        for name, action in program.actions.items():
            if action.sets is not None:
                self.declared[name] = tuple(slot(each.name) for each in action.sets)
                self.promised.add(name)
        self._mapped = {
            slot(name) for name, each in program.slots.items() if any(m.type in _FROM_MESSAGE for m in each.mappings)
        }
        self._read_program()
        self._fillers = self._likely_fillers()
        self._declared_anywhere = {variable for variables in self.declared.values() for variable in variables}
        self.has_hooks = hooks_file(program) is not None
        self.has_open_code = self.has_hooks or any(map(self.is_open, program.actions))

    def by_user(self, variable: Variable) -> bool:
        return variable in self.collectors or variable in self._mapped

    def unfilled(self, variable: Variable) -> bool:
        """Whether nothing in the YAML gives it a value, which leaves it to open actions."""
        if variable.scope == "slots" and variable.name not in self._program.slots:
            return False
        assignments = (each for _, each in self.assignments.get(variable, ()))
        declared = self._program.slots.get(variable.name) if variable.scope == "slots" else None
        initial = declared.initial_value if declared else None
        # Setting it to null, false, 0 or its initial value only clears the way for whatever fills it.
        fills = any(each.template or (each.value and each.value != initial) for each in assignments)
        return not fills and not self.by_user(variable)

    def authors(self, variable: Variable) -> set[str | None]:
        """The flows whose steps write it."""
        return {flow for flow, _ in self.assignments.get(variable, ())}.union(self.collectors.get(variable, ()))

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
        found = list(dict.fromkeys(variables))
        for variable in found:
            templates = (each.template for _, each in self.assignments.get(variable, ()) if each.template)
            found += [each for each in merged(map(self._reader.template, templates)).variables if each not in found]
        return found

    def _read_program(self) -> None:
        program = self._program
        listeners = list(program.listeners)
        for flow in program.flows.values():
            listeners += flow.listeners
            for collect in flow.collects():
                self.collectors[slot(collect.slot)].add(flow.id)
            for state in flow.states.values():
                step = state.step
                self.untracked.update(each for reads in step_reads(self._reader, state) for each in reads.assigns)
                if isinstance(step, SetSlots):
                    self._note(flow.id, step.assignments)
                elif isinstance(step, Action) and step.tool and step.tool.outputs and step.name not in self.promised:
                    outputs = (slot(name.name) for name, _ in step.tool.outputs)
                    self.declared[step.name] = (*self.declared.get(step.name, ()), *outputs)
        for listener in listeners:
            self._note(None, listener.assignments)
        for name, declared in program.slots.items():
            if declared.span.built_in and slot(name) not in self.collectors:
                self.untracked.add(slot(name))

    def _likely_fillers(self) -> dict[Variable, set[str]]:
        """Open actions that may set what something else fills too: a slot that they validate, or a variable that
        their flow reads but that neither it nor a flow next to it fills."""
        program, found = self._program, defaultdict(set)
        open_actions = set(filter(self.is_open, program.actions))
        for name in open_actions:
            if name.startswith("validate_"):
                found[slot(name.removeprefix("validate_"))].add(name)
        neighbours = defaultdict(set)
        for flow in program.flows.values():
            for state in flow.states.values():
                if isinstance(state.step, Call | Link):
                    neighbours[state.step.flow].add(flow.id)
                    neighbours[flow.id].update([state.step.flow] if isinstance(state.step, Call) else ())
        for flow in program.flows.values():
            states, near = flow.states.values(), neighbours[flow.id] | {flow.id}
            if actions := {each.step.name for each in states if isinstance(each.step, Action)} & open_actions:
                printed = merged(part for each in states for part in step_reads(self._reader, each)).variables
                tested = self._reader.variables(test for each in states for test in step_conditions(each))
                # A slot that messages fill is tested to see what the user said, but printed to show a lookup.
                for variable in (*printed, *(each for each in tested if each not in self._mapped)):
                    if near.isdisjoint(self.authors(variable)):
                        found[variable] |= actions
        return dict(found)

    def _note(self, flow_id: str | None, assignments: Iterable[Assignment]) -> None:
        for each in assignments:
            self.assignments[Variable(each.scope, each.name)].append((flow_id, each))
