"""Who can give each variable a value, and what kinds of value."""

from collections import defaultdict
from typing import Any

from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Assignment, Slot, State
from flowc.compiler.model.code import Fixed, Write
from flowc.compiler.model.domain import ROUTING_SLOT
from flowc.compiler.model.names import REQUESTED_SLOT, VALIDATE_MAPPINGS
from flowc.grammar.operators import describe

TEXT, NUMBER, BOOLEAN, LIST = map(describe, ("", 0, True, []))
ONLY_TEXT = frozenset({TEXT})

# Built-in actions that wait, speak or move flows, and leave the slots alone.
_KEEP_SLOTS = ("action_listen", "action_repeat_bot_messages", "action_clarify_flows", "action_hangup")
_TYPE_KINDS = {"float": NUMBER, "money": NUMBER, "date": TEXT, "time": TEXT, "bool": BOOLEAN, "list": LIST}


class Writers:
    """The facts alone. What an action that is not `settable` is taken to do is up to the checks and to the prover."""

    def __init__(self, index: ProgramIndex) -> None:
        self.index = index
        self.program = program = index.program
        # Each question and assignment, with its flow. A listener's assignment belongs to no flow.
        self.collectors: dict[str, set[str]] = defaultdict(set)
        self.assignments: dict[Variable, list[tuple[str | None, Assignment]]] = defaultdict(list)
        # Written by templates, forms or the engine, at moments and to values that no analysis follows.
        self.untracked = {Variable("slots", ROUTING_SLOT)}
        self.user: set[str] = set()  # The user variables that get a value.
        # The rest are about slots, by name.
        self.promised = {
            name: [each.name for each in action.sets]
            for name, action in program.actions.items()
            if action.sets is not None
        }
        # Each write that the Python shows, with its action.
        self.written: dict[str, list[tuple[str, Write]]] = defaultdict(list)
        self.exact_code = {name: each.code for name, each in program.actions.items() if each.code and each.code.exact}
        # All that an action can set, where its code or its `sets:` tells.
        self.settable = {name: set(self.promised.get(name, ())) for name in (*self.promised, *self.exact_code)}
        self._read_code()
        self.by_actions = set(self.written).union(*self.settable.values())
        self.any_action_may = len(self.settable) < len(program.actions)
        self.filled_by: dict[str, str] = {}  # A flow whose steps fill the slot, and whose end resets it.
        self.persisted = {each.name for flow in program.flows.values() for each in flow.persisted_slots}
        self.mapped = {name for name, slot in program.slots.items() if slot.mappings and slot.mapped}
        self.heard: set[str] = set()  # Assigned by a listener.
        self.at_any_time = {ROUTING_SLOT, *self.mapped}  # Filled by something other than a question or `set_slots`.
        self.literals: dict[str, list[Any]] = defaultdict(list)
        self.computed: set[str] = set()
        self._kinds: dict[str, frozenset[str] | None] = {}
        self._validated: set[str] = set()
        self._changed: dict[int, set[str] | None] = {}
        self._called: dict[str, set[str] | None] = {}
        self._read_steps()
        self._read_validators()
        self._read_slots()
        self._read_listeners()
        self._read_templates()

    def by_user(self, variable: Variable) -> bool:
        return variable.scope == "slots" and (variable.name in self.collectors or variable.name in self.mapped)

    def authors(self, variable: Variable) -> set[str | None]:
        """The flows whose steps write it, and None for a listener."""
        asking = self.collectors.get(variable.name, ()) if variable.scope == "slots" else ()
        return {flow for flow, _ in self.assignments.get(variable, ())}.union(asking)

    def action_may_set(self, name: str) -> bool:
        return self.any_action_may or name in self.by_actions

    def can_be_set(self, name: str) -> bool:
        """Whether anything but a custom action or a button gives the slot a value."""
        return name in self.filled_by or name in self.at_any_time or name in self.literals

    def changed_at(self, state: State) -> set[str] | None:
        """The slots that a step can change, with the flows that it calls. None stands for any."""
        if id(state) not in self._changed:
            self._changed[id(state)] = self._changed_by(self.index.effects(state))
        return self._changed[id(state)]

    def _changed_by(self, does: Effects) -> set[str] | None:
        if does.calls in self.program.flows:
            return self.changed_in(does.calls)
        if does.opaque and does.runs not in _KEEP_SLOTS:
            return None
        if not all(name in self.settable for name in does.actions):
            return None
        return {*does.owned, *(each.name for each in does.writes)}.union(
            *(self.settable[name] for name in does.actions)
        )

    def changed_in(self, flow_id: str) -> set[str] | None:
        if flow_id not in self._called:
            states = (state for flow in self.program.family(flow_id) for state in flow.states.values())
            parts = [
                self.changed_at(each) for each in states if self.index.effects(each).calls not in self.program.flows
            ]
            self._called[flow_id] = None if None in parts else set[str]().union(*filter(None, parts))
        return self._called[flow_id]

    def may_write(self, state: State, name: str) -> bool:
        changed = self.changed_at(state)
        return changed is None or name in changed

    def stored(self, name: str, value: Any) -> Any:
        """What the slot holds when an action gives it the value."""
        slot = self.program.slots.get(name)
        category = slot.category(value) if slot and slot.values and value is not None else None
        return value if category is None else category

    def action_values(self, name: str) -> list[Any] | None:
        """All that the slot can hold, if it is filled by actions, and only with values that are written out."""
        if self.any_action_may or name not in self.written or name in self.collectors or name in self.at_any_time:
            return None
        terms = [write.value for _, write in self.written[name]]
        is_exact = all(action in self.exact_code for action, names in self.settable.items() if name in names)
        if name in self.computed or not is_exact or not all(isinstance(each, Fixed) for each in terms):
            return None
        given = (self.stored(name, each.value) for each in terms if isinstance(each, Fixed))
        return [*given, *self.literals.get(name, ())]

    def kinds(self, slot: Slot) -> frozenset[str] | None:
        """What the slot holds when it is not null, in the words of `describe`. None if there is no telling."""
        if slot.name not in self._kinds:
            self._kinds[slot.name] = self._find_kinds(slot)
        return self._kinds[slot.name]

    def _find_kinds(self, slot: Slot) -> frozenset[str] | None:
        name = slot.name
        if slot.type in _TYPE_KINDS:
            return frozenset({_TYPE_KINDS[slot.type]})
        if slot.values:
            return frozenset(map(describe, slot.values))
        # A text slot stores whatever an action or a template gives it, and projects rely on that.
        asked = name in self.collectors and name not in self._validated
        if name in self.computed or name in self.by_actions or (self.any_action_may and not asked):
            return None
        kinds = {describe(value) for value in self.literals.get(name, ())}
        return frozenset(kinds | {TEXT} if asked or (slot.type == "text" and not kinds) else kinds) or None

    def _read_code(self) -> None:
        for name, action in self.program.actions.items():
            for slot, writes in action.code.writes().items() if action.code else ():
                self.written[slot] += ((name, each) for each in writes)
                self.settable.get(name, set()).add(slot)
            self.user.update(action.code.writes("user") if action.code else ())

    def _read_steps(self) -> None:
        for flow, _, does in self.index.all_steps:
            if question := does.question:
                self.collectors[question.slot].add(flow.id)
                self.filled_by.setdefault(question.slot, flow.id)
                if question.validator in self.program.actions:
                    self._validated.add(question.slot)
                if not question.reset_after_flow_ends:
                    self.persisted.add(question.slot)
            for assignment in does.assignments:
                self._add(flow.id, assignment)
            for each in () if does.actions else does.writes:
                self._add_untracked(Variable("slots", each.name))

    def _read_validators(self) -> None:
        """A form's requests slots through the engine, and the validator of mappings runs on every message."""
        program = self.program
        if program.forms:
            self._add_untracked(Variable("slots", REQUESTED_SLOT))
        if action := program.actions.get(VALIDATE_MAPPINGS):
            is_read = action.code is not None and action.code.exact
            known = action.code.writes("slots") if action.code and is_read else program.slots
            for name in self.promised.get(action.name, known):
                self._add_untracked(Variable("slots", name))

    def _read_slots(self) -> None:
        for slot in self.program.slots.values():
            if slot.initial_value is not None:
                self.literals[slot.name].append(slot.initial_value)
            if slot.span.built_in:
                self.at_any_time.add(slot.name)
                if slot.name not in self.collectors:
                    self.untracked.add(Variable("slots", slot.name))
            for mapping in slot.mappings:
                if mapping.action:
                    self.at_any_time.add(slot.name)
                if mapping.action or mapping.type == "from_entity":
                    self.computed.add(slot.name)
                if mapping.value is not None and mapping.reads_message:
                    self.literals[slot.name].append(mapping.value)

    def _read_listeners(self) -> None:
        program = self.program
        for listener in (*program.listeners, *(each for flow in program.flows.values() for each in flow.listeners)):
            for assignment in listener.assignments:
                self._add(None, assignment)
            self.heard.update(each.name for each in listener.assignments if each.scope == "slots")
        self.at_any_time |= self.heard

    def _read_templates(self) -> None:
        for uses in map(self.index.expressions.uses, (*self.index.jinja, *self.index.included)):
            self.untracked.update(uses.deletes)
            for variable in uses.writes:
                self._add_untracked(variable)

    def _add(self, flow_id: str | None, assignment: Assignment) -> None:
        name = assignment.name
        self.assignments[Variable(assignment.scope, name)].append((flow_id, assignment))
        if assignment.template is None and assignment.value is None:
            return
        if assignment.scope == "user":
            self.user.add(name)
            return
        if flow_id is not None:
            self.filled_by.setdefault(name, flow_id)
        if assignment.template:
            self.computed.add(name)
        else:
            self.literals[name].append(assignment.value)

    def _add_untracked(self, variable: Variable) -> None:
        self.untracked.add(variable)
        if variable.scope == "user":
            self.user.add(variable.name)
        elif variable.scope == "slots":
            self.at_any_time.add(variable.name)
            self.computed.add(variable.name)
