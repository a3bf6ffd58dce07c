"""Loops that never wait for the user, and jumps back to a question that is then skipped."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from flowc.compiler.analysis.graphs import cycles
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.fullness import EMPTY, Fullness, Fullnesses
from flowc.compiler.checks.operands import branch_tests, presence_test, slots_read
from flowc.compiler.model import Action, Broken, Call, Collect, Flow, Link, Listen, SetSlots, State
from flowc.compiler.model.names import validating_action
from flowc.compiler.model.topics import SlotFilling, TreeReply
from flowc.grammar import tree

Place: TypeAlias = tuple[str, str]  # A flow and one of its states.


def check_loops(context: CheckContext, fullness: Fullnesses) -> None:
    looping = [flow for flow in context.flows if _jumps_back(context, flow)]
    links = {flow.id: [link.flow for link in _links(flow)] for flow in context.flows if flow.id in context.linked}
    linking = [context.program.flows[name] for members in cycles(links) for name in members]
    graph = _Graph(context, {flow.id: flow for flow in (*looping, *linking)}.values())
    endless_states: set[Place] = set()
    for loop in graph.cycles_among(graph.states):
        for endless in graph.cycles_among(place for place in loop if not graph.breaks(place, loop)):
            _report_endless(context, [graph.states[place] for place in endless])
            endless_states.update(endless)
    for flow in looping:
        for names in cycles({state.id: [edge.target for edge in state.edges] for state in context.reachable(flow)}):
            states = [flow.states[name] for name in names]
            if not endless_states.isdisjoint((flow.id, name) for name in names) or not _asks_anew(context, states):
                _check_jumps_back(context, fullness[flow.id], flow, states)


def _jumps_back(context: CheckContext, flow: Flow) -> bool:
    passed = set()
    for state in context.reachable(flow):
        passed.add(state.id)
        for edge in state.edges:
            if edge.target in passed:
                return True
    return False


def _links(flow: Flow) -> Iterator[Link]:
    return (state.step for state in flow.states.values() if isinstance(state.step, Link))


class _Loop(dict[Place, None]):
    """The places of a loop, with the slots that it asks for and those that its branches read."""

    def __init__(self, places: list[Place], states: dict[Place, State]) -> None:
        super().__init__(dict.fromkeys(places))
        steps = [states[place].step for place in places]
        edges = [edge for place in places for edge in states[place].edges]
        self.asked = {step.slot for step in steps if isinstance(step, Collect)}
        self.read = {slot for edge in edges for slot in slots_read(edge.condition)}
        # A loop that goes to a question only while its slot is empty does wait there.
        self.presence_tests: dict[str | None, set[bool]] = defaultdict(set)
        for node in (node for place in places for node in branch_tests(states[place])):
            self.presence_tests[presence_test(node)].add(isinstance(node, tree.Name))
        self.has_exit = any((place[0], edge.target) not in self for place in places for edge in states[place].edges)
        self.links = any(isinstance(step, Link) for step in steps)


class _Graph:
    """The states of some flows that do not always wait, joined by their edges and links."""

    def __init__(self, context: CheckContext, flows: Iterable[Flow]) -> None:
        self.context = context
        self.states = {
            (flow.id, state.id): state for flow in flows for state in context.reachable(flow) if not self._waits(state)
        }

    def cycles_among(self, places: Iterable[Place]) -> list[_Loop]:
        return [_Loop(found, self.states) for found in cycles({place: self._next(place) for place in places})]

    def _next(self, place: Place) -> list[Place]:
        state = self.states[place]
        if isinstance(link := state.step, Link) and (target := self.context.program.flows.get(link.flow)):
            return [(target.id, link.state or target.start)]
        # Of a reply's edges, those that nobody wrote are only guesses at where a computed jump may lead.
        return [(place[0], edge.target) for edge in state.edges if not (edge.on and edge.implicit)]

    def _waits(self, state: State) -> bool:
        step = state.step
        if isinstance(step, Collect):
            return step.ask_before_filling or validating_action(step.slot) in self.context.program.actions
        if isinstance(step, Call):
            return step.flow not in self.context.silent_flows
        return isinstance(step, Listen | SlotFilling | Broken) or (isinstance(step, Action) and _is_agent(step))

    def breaks(self, place: Place, loop: _Loop) -> bool:
        """Whether the step may make a question of the loop wait, or steer its branches out of it."""
        program, state = self.context.program, self.states[place]
        steering = loop.read if loop.has_exit else set()
        match step := state.step:
            case Collect():
                emptied = loop.links and step.slot not in self.context.writers.persisted  # A link ends its flow.
                slot = program.slots.get(step.slot)
                is_flag = slot is not None and slot.type == "bool"
                return emptied or any(not (is_flag and bare) for bare in loop.presence_tests[step.slot])
            case SetSlots():
                return any(
                    (each.name in loop.asked and each.value is None)
                    or (loop.has_exit and (each.template is not None or each.scope == "user"))
                    or each.name in steering
                    for each in step.assignments
                )
            case Action() if program.action_kind(step.name) != "response":
                action = program.actions.get(step.name)
                if action is None or action.sets is None:
                    return action is None or bool(loop.asked)
                return any(each.name in loop.asked or each.name in steering for each in action.sets)
            case Call():
                return loop.has_exit
            case TreeReply():
                return loop.has_exit and bool(self.context.usages.of(step.template).writes)
        return False


def _is_agent(step: Action) -> bool:
    return step.tool is not None and step.tool.server is None


def _report_endless(context: CheckContext, states: list[State]) -> None:
    written = [state for state in states if not isinstance(state.step, Link)] or states
    head = min(written, key=lambda state: state.span)
    names = [f"`{state.name or state.id}`" for state in written[:4]] + ["..."] * (len(written) > 4)
    message = f"a loop through {', '.join(names)} never waits for the user"
    hint = "give it a question to wait at, or a way out"
    if asked := next((state.step.slot for state in states if isinstance(state.step, Collect)), None):
        message += f": `{asked}` stays filled, so it is not asked for again"
        hint = f"clear `{asked}` with `set_slots` before going back, or add `ask_before_filling: true`"
    elif any(isinstance(state.step, Action) and state.step.name in context.program.actions for state in states):
        hint += "; if an action ends the loop, list the slots that it changes under its `sets:`"
    context.report.warning("loop-without-input", message, head.extent, hint)


def _asks_anew(context: CheckContext, loop: list[State]) -> bool:
    """Whether going round asks for something more than a confirmation, which is a choice that its branches test."""
    slots, steps = context.program.slots, [state.step for state in loop]
    tested = {slot for state in loop for edge in state.edges for slot in slots_read(edge.condition)}
    confirmations = {name for name in tested if name in slots and slots[name].type != "float"}
    assignments = (each for step in steps if isinstance(step, SetSlots) for each in step.assignments)
    cleared = {each.name for each in assignments if each.value is None}
    questions = (step for step in steps if isinstance(step, Collect) and step.slot not in confirmations)
    return any(step.ask_before_filling or step.slot in cleared for step in questions)


def _check_jumps_back(context: CheckContext, facts: Fullness, flow: Flow, loop: list[State]) -> None:
    position = {state.id: index for index, state in enumerate(loop)}
    for state in loop:
        for edge in state.edges:
            step = flow.states[edge.target].step if position.get(edge.target, len(loop)) <= position[state.id] else None
            if isinstance(step, Collect) and not step.ask_before_filling and not facts.after(state, step.slot) & EMPTY:
                message = f"this goes back to the question for `{step.slot}`, which is still filled and so is skipped"
                hint = f"clear `{step.slot}` with `set_slots` first, or give its step `ask_before_filling: true`"
                context.report.warning("collect-still-filled", message, edge.span, hint)
