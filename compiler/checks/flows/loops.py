"""Loops that never wait for the user, and jumps back to a question that is then skipped."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from flowc.compiler.analysis.call_graph import Place
from flowc.compiler.analysis.graphs import cycles
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.nullability import EMPTY, FlowNullability
from flowc.compiler.analysis.operands import branch_tests, presence_test, slots_read
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import Flow, State
from flowc.grammar import tree


def check_loops(context: CheckContext) -> None:
    looping = [flow for flow in context.index.flows if _jumps_back(context, flow)]
    calls = context.index.call_graph
    links = {flow.id: calls.entered_by(flow.id, links=True) for flow in context.index.flows if flow.id in calls.linked}
    linking = [context.program.flows[name] for members in cycles(links) for name in members]
    graph = _Graph(context, {flow.id: flow for flow in (*looping, *linking)}.values())
    endless_states: set[Place] = set()
    for loop in graph.cycles_among(graph.states):
        for endless in graph.cycles_among(place for place in loop if not graph.breaks(place, loop)):
            _report_endless(context, [graph.states[place] for place in endless])
            endless_states.update(endless)
    for flow in looping:
        for names in cycles(
            {state.id: [edge.target for edge in state.edges] for state in context.index.reachable(flow)}
        ):
            states = [flow.states[name] for name in names]
            if not endless_states.isdisjoint((flow.id, name) for name in names) or not _asks_anew(context, states):
                _check_jumps_back(context, context.nullability[flow.id], flow, states)


def _jumps_back(context: CheckContext, flow: Flow) -> bool:
    passed = set()
    for state in context.index.reachable(flow):
        passed.add(state.id)
        for edge in state.edges:
            if edge.target in passed:
                return True
    return False


class _Loop(dict[Place, None]):
    """The places of a loop, with the slots that it asks for and those that its branches read."""

    def __init__(self, places: list[Place], states: dict[Place, State], index: ProgramIndex) -> None:
        super().__init__(dict.fromkeys(places))
        steps = [index.effects(states[place]) for place in places]
        edges = [edge for place in places for edge in states[place].edges]
        self.asked = {does.question.slot for does in steps if does.question}
        self.read = {slot for edge in edges for slot in slots_read(edge.condition)}
        # A loop that goes to a question only while its slot is empty does wait there.
        self.presence_tests: dict[str | None, set[bool]] = defaultdict(set)
        for node in (node for place in places for node in branch_tests(states[place])):
            self.presence_tests[presence_test(node)].add(isinstance(node, tree.Name))
        self.has_exit = any((place[0], edge.target) not in self for place in places for edge in states[place].edges)
        self.links = any(does.link for does in steps)


class _Graph:
    """The states of some flows that do not always wait, joined by their edges and links."""

    def __init__(self, context: CheckContext, flows: Iterable[Flow]) -> None:
        self.context = context
        self._may_wait = cache(self._flow_may_wait)
        self.states = {
            (flow.id, state.id): state
            for flow in flows
            for state in context.index.reachable(flow)
            if not self._waits(state)
        }

    def cycles_among(self, places: Iterable[Place]) -> list[_Loop]:
        return [
            _Loop(found, self.states, self.context.index)
            for found in cycles({place: self._next(place) for place in places})
        ]

    def _next(self, place: Place) -> list[Place]:
        state = self.states[place]
        if (link := self.context.index.effects(state).link) and (target := self.context.program.flows.get(link.flow)):
            return [(target.id, link.state or target.start)]
        # Of a reply's edges, those that nobody wrote are only guesses at where a computed jump may lead.
        return [(place[0], edge.target) for edge in state.edges if not (edge.on and edge.implicit)]

    def _waits(self, state: State) -> bool:
        index = self.context.index
        does = index.effects(state)
        if question := does.question:
            return question.ask_before_filling or question.validator in does.actions
        return self._may_wait(does.calls) if does.calls in index.program.flows else does.waits != "never"

    def _flow_may_wait(self, flow_id: str) -> bool:
        states = self.context.program.flows[flow_id].states.values()
        return not all(self.context.index.effects(each).self_contained for each in states)

    def breaks(self, place: Place, loop: _Loop) -> bool:
        """Whether the step may make a question of the loop wait, or steer its branches out of it."""
        context = self.context
        does = context.index.effects(self.states[place])
        steering = loop.read if loop.has_exit else set()
        if question := does.question:
            emptied = loop.links and question.slot not in context.writers.persisted  # A link ends its flow.
            slot = context.program.slots.get(question.slot)
            is_flag = slot is not None and slot.type == "bool"
            return emptied or any(not (is_flag and bare) for bare in loop.presence_tests[question.slot])
        if does.action:
            sets = context.writers.settable.get(does.action)
            return bool(loop.asked) if sets is None else any(name in loop.asked or name in steering for name in sets)
        if does.runs and context.writers.changed_at(self.states[place]) is None:
            return True
        if any(each.name in steering or (each.name in loop.asked and each.value is None) for each in does.assignments):
            return True
        computes = any(each.template or each.scope == "user" for each in does.assignments)
        writes = does.calls or does.writes or any(context.uses(each).writes for each in does.templates)
        return loop.has_exit and bool(computes or writes)


def _report_endless(context: CheckContext, states: list[State]) -> None:
    steps = list(map(context.index.effects, states))
    written = [state for state, does in zip(states, steps, strict=True) if not does.link] or states
    head = min(written, key=lambda state: state.span)
    names = [f"`{state.name or state.id}`" for state in written[:4]] + ["..."] * (len(written) > 4)
    message = f"a loop through {', '.join(names)} never waits for the user"
    hint = "give it a question to wait at, or a way out"
    if asked := next((does.question.slot for does in steps if does.question), None):
        message += f": `{asked}` stays filled, so it is not asked for again"
        hint = f"clear `{asked}` with `set_slots` before going back, or add `ask_before_filling: true`"
    elif any(does.action for does in steps):
        hint += "; if an action ends the loop, list the slots that it changes under its `sets:`"
    context.report.warning("loop-without-input", message, head.extent, hint)


def _asks_anew(context: CheckContext, loop: list[State]) -> bool:
    """Whether going round asks for something more than a confirmation, which is a choice that its branches test."""
    slots, steps = context.program.slots, list(map(context.index.effects, loop))
    tested = {slot for state in loop for edge in state.edges for slot in slots_read(edge.condition)}
    confirmations = {name for name in tested if name in slots and not slots[name].is_number}
    cleared = {each.name for does in steps for each in does.assignments if each.value is None}
    questions = (does.question for does in steps if does.question and does.question.slot not in confirmations)
    return any(step.ask_before_filling or step.slot in cleared for step in questions)


def _check_jumps_back(context: CheckContext, facts: FlowNullability, flow: Flow, loop: list[State]) -> None:
    position = {state.id: index for index, state in enumerate(loop)}
    for state in loop:
        for edge in state.edges:
            goes_back = position.get(edge.target, len(loop)) <= position[state.id]
            step = context.index.effects(flow.states[edge.target]).question if goes_back else None
            if step and not step.ask_before_filling and not facts.after(state, step.slot) & EMPTY:
                message = f"this goes back to the question for `{step.slot}`, which is still filled and so is skipped"
                hint = f"clear `{step.slot}` with `set_slots` first, or give its step `ask_before_filling: true`"
                context.report.warning("collect-still-filled", message, edge.span, hint)
