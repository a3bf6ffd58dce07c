"""Which questions lie ahead of a step, and which of them are confirmations. Each fact is worked out when needed."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, reduce
from operator import or_

from flowc.compiler.analysis.effects import Effects, effects
from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.graphs import reachable, reverse_postorder
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.model import Collect, Edge, Flow, Program, State
from flowc.compiler.model.source import literal_truth

YES_WORDS = frozenset(
    {"true", "yes", "y", "ok", "confirm", "confirmed", "affirm", "accept", "approve", "agree", "proceed"}
    | {"ja", "oui", "si", "sí", "sim"}
)


def means_yes(value: object) -> bool:
    return str(value).strip().casefold() in YES_WORDS


class Paths:
    """The edges of one flow that can be taken. A path is `forward` if it goes round no loop."""

    def __init__(self, program: Program, flow: Flow) -> None:
        self.edges = {name: list(_live_edges(state)) for name, state in flow.states.items()}
        graph = {name: [edge.target for edge in edges] for name, edges in self.edges.items()}
        self._rank = {name: rank for rank, name in enumerate(reverse_postorder(graph, [flow.start]))}
        self.steps = {name: effects(program, flow.states[name]) for name in self._rank}
        self._sources: dict[str, list[str]] = {}
        for name in self._rank:
            for target in graph[name]:
                self._sources.setdefault(target, []).append(name)

    def is_forward(self, source: str, target: str) -> bool:
        return self._rank.get(source, -1) < self._rank.get(target, len(self._rank))

    def where(self, test: Callable[[Effects], object]) -> list[str]:
        return [name for name, does in self.steps.items() if test(does)]

    def leading_to(self, goals: list[str], forward: bool) -> frozenset[str]:
        """The goals, and the states from which one can be reached."""

        def sources(name: str) -> Iterator[str]:
            return (each for each in self._sources.get(name, ()) if not forward or self.is_forward(each, name))

        return frozenset(reachable(goals, sources))

    def decides(self, name: str, goals: list[str]) -> bool:
        """Whether the edges of a state differ in which of the goals they lead to, with or without loops."""

        def reached(target: str, forward: bool) -> frozenset[str]:
            def onward(each: str) -> Iterator[str]:
                targets = (edge.target for edge in self.edges.get(each, ()))
                return (one for one in targets if not forward or self.is_forward(each, one))

            starts = [target] if not forward or self.is_forward(name, target) else []
            return frozenset(goals).intersection(reachable(starts, onward))

        edges = self.edges[name] if goals and name in self.steps else ()
        return any(len({reached(edge.target, forward) for edge in edges}) > 1 for forward in (True, False))


class Questions:
    def __init__(self, program: Program, expressions: Expressions) -> None:
        self._program = program
        self._expressions = expressions
        self.paths = cache(lambda flow_id: Paths(program, program.flows[flow_id]))
        self.within = cache(self._within)
        self.asked = cache(self._asked)
        self.ahead = cache(lambda flow_id: SlotsAhead(self, flow_id))
        self.leading_to = cache(self._leading_to)
        self.leading_to_confirmation = cache(self._leading_to_confirmation)
        self.is_confirmed = cache(self._is_confirmed)
        self.is_tested = cache(self._is_tested)
        self._decides_action = cache(self._decides)
        # Keyed by identity, since hashing would walk the step. Keeping the step keeps its id taken.
        self._confirmations: dict[int, tuple[Collect, bool]] = {}

    def _within(self, flow_id: str | None) -> list[Effects]:
        """The steps that can be reached in a flow, and in those that it enters."""
        flows = self._program.flows

        def entered(name: str) -> Iterator[str]:
            return (does.enters for does in self.paths(name).steps.values() if does.enters and does.enters in flows)

        starts = [flow_id] if flow_id and flow_id in flows else []
        return [does for name in reachable(starts, entered) for does in self.paths(name).steps.values()]

    def _asked(self, flow_id: str | None) -> dict[str, Collect]:
        """For each slot, its first question among those steps."""
        return {does.question.slot: does.question for does in reversed(self.within(flow_id)) if does.question}

    def _leading_to(self, flow_id: str, name: str) -> frozenset[str]:
        """The states of a flow at or after which the slot can be asked for, if need be round a loop."""
        paths = self.paths(flow_id)
        asking = paths.where(
            lambda does: does.question.slot == name if does.question else name in self.asked(does.enters)
        )
        return paths.leading_to(asking, forward=False)

    def _leading_to_confirmation(self, flow_id: str) -> frozenset[str]:
        confirming = self.reaching(flow_id, lambda does: does.question and self.confirms(does.question))
        return self.paths(flow_id).leading_to(confirming, forward=True)

    def reaching(self, flow_id: str, test: Callable[[Effects], object]) -> list[str]:
        """The states of a flow whose step passes the test, or enters a flow with one that does."""
        return self.paths(flow_id).where(lambda does: test(does) or any(map(test, self.within(does.enters))))

    def is_decided_by(self, name: str, test: Callable[[Effects], object]) -> bool:
        """Whether a branch on the slot decides if such a step is reached."""
        branches = self._branches.get(slot(name), ())
        return any(self.paths(flow.id).decides(state.id, self.reaching(flow.id, test)) for flow, state in branches)

    @cached_property
    def by_slot(self) -> dict[str, list[Collect]]:
        found: dict[str, list[Collect]] = {}
        for step in (step for flow in self._program.flows.values() for step in flow.collects()):
            found.setdefault(step.slot, []).append(step)
        return found

    def _is_confirmed(self, name: str) -> bool:
        """Whether some question for the slot is a confirmation."""
        return any(map(self.confirms, self.by_slot.get(name, ())))

    def _is_tested(self, name: str) -> bool:
        """Whether a user's value for the slot is held back until a question takes it."""
        return any(self.may_refuse(step) or self.confirms(step) for step in self.by_slot.get(name, ()))

    def may_refuse(self, step: Collect) -> bool:
        rejections = step.rejections or self._program.slots[step.slot].rejections
        return bool(rejections or step.choices_from or step.validator in self._program.actions)

    def confirms(self, step: Collect) -> bool:
        """A yes-or-no question whose wording prints a slot, or that decides whether a custom action runs."""
        if id(step) not in self._confirmations:
            self._confirmations[id(step)] = step, self._confirms(step)
        return self._confirmations[id(step)][1]

    def _confirms(self, step: Collect) -> bool:
        if step.confirms is not None:
            return step.confirms
        if not self._is_yes_or_no(step):
            return False
        worded_by_action = {step.asker, step.utter.name} & self._program.actions.keys()
        return bool(worded_by_action or self.printed_by(step) or self._decides_action(step.slot))

    def printed_by(self, step: Collect) -> list[Variable]:
        return merged(self._expressions.response(step.utter.name)).variables

    def _is_yes_or_no(self, step: Collect) -> bool:
        declared = self._program.slots.get(step.slot)
        if declared is None or declared.type not in ("text", "any", "categorical"):
            return declared is not None and declared.type == "bool"
        if declared.values:
            return any(map(means_yes, declared.values))
        response = self._program.responses.get(step.utter.name)
        payloads = (button.payload for each in (response.variations if response else ()) for button in each.buttons)
        pressed = (word for payload in payloads for word in re.findall(r"\w+", payload))
        edges = (edge for _, state in self._branches.get(slot(step.slot), ()) for edge in state.edges)
        tests = self._expressions.conditions(edge.condition for edge in edges)
        compared = (value for test in tests if slot(step.slot) in test.variables for value in test.constants)
        mapped = (mapping.value for mapping in declared.mappings)
        return any(map(means_yes, (*pressed, *compared, *mapped, step.slot.rpartition("_")[2])))

    @cached_property
    def _branches(self) -> dict[Variable, list[tuple[Flow, State]]]:
        """The states whose edges test each variable."""
        found: dict[Variable, list[tuple[Flow, State]]] = {}
        for flow in self._program.own_flows():
            for state in flow.states.values():
                for variable in self._expressions.variables(edge.condition for edge in state.edges):
                    found.setdefault(variable, []).append((flow, state))
        return found

    def _decides(self, name: str) -> bool:
        # A question that refuses a no lets only a yes go on.
        insists = self._program.actions and any(each.rejections for each in self.by_slot.get(name, ()))
        return bool(insists) or self.is_decided_by(name, self._acts)

    def _acts(self, does: Effects) -> bool:
        """To cancel a flow is also to decide whether its actions run."""
        if does.action:
            return self._program.actions[does.action].effect is not False
        return does.runs in ("action_cancel_flow", "action_clean_stack") and bool(self._program.actions)


class SlotsAhead:
    """What a run of one flow can still ask for. A set of slots is the bits of an integer, since each state has one."""

    def __init__(self, questions: Questions, flow_id: str) -> None:
        self._questions = questions
        self._slots = list(questions.asked(flow_id))
        self.bits = {name: 1 << number for number, name in enumerate(self._slots)}
        self.in_flow = cache(self._in_flow)

    def _in_flow(self, flow_id: str) -> dict[str, int]:
        """For each state, the slots that can be asked for at or after it without going round a loop."""
        paths = self._questions.paths(flow_id)
        found: dict[str, int] = {}
        for name, does in reversed(paths.steps.items()):
            asked = [does.question.slot] if does.question else self._questions.asked(does.enters)
            own = sum(self.bits.get(each, 0) for each in asked)
            found[name] = reduce(or_, (found.get(edge.target, 0) for edge in paths.edges[name]), own)
        return found

    def names(self, bits: int) -> Iterator[str]:
        while bits:
            yield (name := self._slots[bits.bit_length() - 1])
            bits ^= self.bits[name]


def _live_edges(state: State) -> Iterator[Edge]:
    for edge in state.edges:
        if (truth := literal_truth(edge.condition)) is not False:
            yield edge
        if truth and edge.on is None:
            return
