"""Who can give each variable a value, and what kinds of value."""

from collections import defaultdict
from typing import Any

from flowc.compiler.checks.sites import ProgramIndex
from flowc.compiler.checks.usage import Usages
from flowc.compiler.model import Collect, Program, SetSlots, Slot
from flowc.compiler.model.domain import ROUTING_SLOT
from flowc.compiler.model.names import validating_action
from flowc.compiler.model.topics import SlotFilling
from flowc.grammar.operators import describe

TEXT, NUMBER, BOOLEAN, LIST = map(describe, ("", 0, True, []))
ONLY_TEXT = frozenset({TEXT})

_TYPE_KINDS = {"float": NUMBER, "bool": BOOLEAN, "list": LIST}


class Writers:
    def __init__(self, program: Program, sites: ProgramIndex, usages: Usages) -> None:
        self.program = program
        self.collected: set[str] = set()
        self.filled_by: dict[str, str] = {}  # A flow whose steps fill the slot, and whose end resets it.
        self.persisted: set[str] = set()
        self.literals: dict[str, list[Any]] = defaultdict(list)
        self.computed: set[str] = set()
        self.at_any_time: set[str] = {ROUTING_SLOT}  # Filled by something other than a step.
        self.heard: set[str] = set()  # Filled by a listener.
        self.user: set[str] = set()
        self.by_actions = {each.name for action in program.actions.values() for each in action.sets or ()}
        self.any_action_may = any(action.sets is None for action in program.actions.values())
        self._kinds: dict[str, frozenset[str] | None] = {}
        self._read_flows()
        self._read_slots()
        self._read_assignments(sites, usages)

    def action_may_set(self, name: str) -> bool:
        return self.any_action_may or name in self.by_actions

    def can_be_set(self, name: str) -> bool:
        """Whether anything but a custom action or a button gives the slot a value."""
        return name in self.filled_by or name in self.at_any_time or name in self.literals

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
        asked = name in self.collected and validating_action(name) not in self.program.actions
        if name in self.computed or name in self.by_actions or (self.any_action_may and not asked):
            return None
        kinds = {describe(value) for value in self.literals.get(name, ())}
        return frozenset(kinds | {TEXT} if asked or (slot.type == "text" and not kinds) else kinds) or None

    def _read_flows(self) -> None:
        for flow in self.program.flows.values():
            self.persisted.update(each.name for each in flow.persisted_slots)
            for state in flow.states.values():
                if isinstance(step := state.step, Collect):
                    self.collected.add(step.slot)
                    self.filled_by.setdefault(step.slot, flow.id)
                    if not step.reset_after_flow_ends:
                        self.persisted.add(step.slot)
                elif isinstance(step, SetSlots):
                    for each in step.assignments:
                        if each.scope == "slots" and (each.template or each.value is not None):
                            self.filled_by.setdefault(each.name, flow.id)
                elif isinstance(step, SlotFilling):
                    self.at_any_time.update(field.slot for field in step.fields)

    def _read_slots(self) -> None:
        for slot in self.program.slots.values():
            if slot.initial_value is not None:
                self.literals[slot.name].append(slot.initial_value)
            if slot.span.built_in:
                self.at_any_time.add(slot.name)
            for mapping in slot.mappings:
                if mapping.action or mapping.reads_message:
                    self.at_any_time.add(slot.name)
                if mapping.action or mapping.type == "from_entity":
                    self.computed.add(slot.name)
                if mapping.value is not None:
                    self.literals[slot.name].append(mapping.value)

    def _read_assignments(self, sites: ProgramIndex, usages: Usages) -> None:
        program = self.program
        for each in sites.assignments:
            if each.template is None and each.value is None:
                continue
            if each.scope == "user":
                self.user.add(each.name)
            elif each.template:
                self.computed.add(each.name)
            else:
                self.literals[each.name].append(each.value)
        for listener in (*program.listeners, *(each for flow in program.flows.values() for each in flow.listeners)):
            self.heard.update(each.name for each in listener.assignments if each.scope == "slots")
        self.at_any_time |= self.heard
        for scope, name in (pair for source in (*sites.jinja, *sites.included) for pair in usages.of(source).writes):
            if scope == "user":
                self.user.add(name)
            elif scope == "slots":
                self.at_any_time.add(name)
                self.computed.add(name)
