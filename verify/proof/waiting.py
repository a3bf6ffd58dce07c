"""Where a flow can pause, and which of its values outlast that.

While a flow waits, other flows run, and it may be rewound to a step that it has passed, with values from further
on. An answer that is on every way to the pause is safe all the same: changing it rewinds the flow to its question.
"""

import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, reduce

from flowc.compiler.analysis.actions import declared_kind, honours_key
from flowc.compiler.analysis.cfg import Arc, Node
from flowc.compiler.analysis.graphs import cycles, reachable
from flowc.compiler.analysis.uses import Variable, slot
from flowc.compiler.model import END, Requirement
from flowc.compiler.model.flows import SEPARATOR
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.proof.interference import Interference


def assigned(node: Node) -> Iterator[Variable]:
    yield from (Variable(each.scope, each.name) for each in node.effects.assignments)
    yield from () if node.effects.actions else (slot(each.name) for each in node.effects.writes)
    if variable := asked(node):
        yield variable


class Waiting:
    """Sets of nodes are bit masks by their index."""

    def __init__(self, interference: Interference, flow_analysis: FlowAnalysis) -> None:
        self._others = interference
        self._analysis = analysis = interference.analysis
        self._graph = graph = flow_analysis.graph
        self._flow, self._nodes = graph.flow.id, graph.nodes
        self._askable = set(map(slot, analysis.askable(self._flow)))
        self._volunteered = analysis.askable(self._flow) - analysis.questions.asked(self._flow).keys()
        self._tested = {node: self._tested_at(node) for node in graph.nodes}
        # For each node, those that every way to it passes, itself included.
        self._passed = [0] * len(graph.nodes)
        self._asking: dict[Variable, int] = defaultdict(int)
        self._testing: dict[Variable, int] = defaultdict(int)
        for node in graph.nodes:
            mask = 0 if node in graph.entries else -1
            for arc in node.arrivals:
                mask &= -1 if arc.goes_back else self._passed[arc.source.index]
            self._passed[node.index] = mask | 1 << node.index
            if variable := asked(node):
                self._asking[variable] |= 1 << node.index
            for variable in analysis.expressions.variables(edge.condition for edge in node.edges):
                self._testing[variable] |= 1 << node.index
        tidy = all(self.closes_loop(arc) for arc in graph.arcs() if arc.goes_back)
        self._is_followed = tidy and not graph.flow.pattern
        self._watched = {node: read for node in graph.nodes if (read := self._watched_at(node))}
        self._targets = {self._start_of(node) for node in graph.nodes if self._may_be_upset(node)}
        self._just_set: dict[Node, frozenset[Variable]] = {}
        self._find_targets()
        self._horizons = self._find_horizons()
        self._rewound: dict[Variable, int] = {}

    def closes_loop(self, arc: Arc) -> bool:
        """Whether a backward arc leads to a node that has been passed, and not into the side of a loop."""
        return arc.target is not None and bool(self._passed[arc.source.index] >> arc.target.index & 1)

    def does_anything(self, node: Node) -> bool:
        """Whether the step is one whose effect on variables is not followed."""
        does = node.effects
        # A question, an action and assignments each have an encoding. A mix of them, or any other wait, has none.
        parts = sum(map(bool, (does.question, does.action, does.assignments)))
        if node.opaque or parts > 1 or (does.question and self._analysis.questions_are_overridden(does.question)):
            return not does.link
        return not (does.question or does.calls) and (does.waits != "never" or bool(does.actions and not does.action))

    def waits(self, node: Node) -> bool:
        """Whether the turn can end, or another run take over, before the step is done."""
        does = node.effects
        is_sent_away = node.enters_call and (requires := self.requirement(node)) and requires.otherwise
        return bool(does.question or self.does_anything(node) or does.runs == "action_trigger_chitchat" or is_sent_away)

    @cached_property
    def spinning(self) -> set[Node]:
        """The nodes of loops that may go round without waiting, and so be cut off anywhere."""

        def cycling(nodes: Iterable[Node]) -> set[Node]:
            graph = {each: [arc.target for arc in each.arcs if arc.target] for each in nodes}
            return {each for cycle in cycles(graph) for each in cycle}

        found = cycling(each for each in self._nodes if each.loop and each.effects.waits != "always")
        for variable in sorted({each for node in found if node.effects.fills and (each := asked(node))}):
            questions = {each for each in found if each.effects.fills and asked(each) == variable}
            clearing = {each for each in found if _clears(each, variable)}
            others = (each for each in found - clearing if each not in questions or each.effects.actions)
            if not any(self._acts_on(e, variable) or self.does_anything(e) or variable in assigned(e) for e in others):
                # A round that clears the answer and comes to its question waits there.
                found = cycling(found - questions) | cycling(found - clearing)
        return found

    def is_target(self, node: Node) -> bool:
        """Whether the flow can be rewound to it, though it asks nothing."""
        return node in self._targets

    def is_settled_later(self, node: Node) -> bool:
        """Whether its action, having timed out, is run again in the next turn, and the flow goes on from there."""
        action = self._analysis.program.actions.get(node.effects.action or "")
        return bool(action and honours_key(action) and declared_kind(self._analysis.program, action) != "look-up")

    def rewinds_from(self, node: Node) -> bool:
        """While an action's outcome is open the user can correct nothing, so only the end of a sign-in rewinds."""
        return self.waits(node) or (self.is_settled_later(node) and self._has_sign_in)

    @cached_property
    def _has_sign_in(self) -> bool:
        return (
            bool(self._targets)
            or any(map(self._others.is_signed_out, (*self._askable, *self._testing)))
            or any(node.caller for node in self._nodes)
        )

    def requirement(self, node: Node) -> Requirement | None:
        """Of the flow that a call enters."""
        return self._analysis.program.flows[node.effects.calls].requires if node.effects.calls else None

    def is_loose(self, node: Node, variable: Variable) -> bool:
        """Whether the run may hold a user's value for it, which no question has taken, once this step is done."""
        is_answered = self._passed[node.index] & self._asking[variable] and not self._graph.flow.pattern
        return variable in self._askable and not (
            is_answered or variable in self._just_set[node] or asked(node) == variable
        )

    def may_be_early(self, node: Node, variable: Variable) -> bool:
        """Whether an action at the node may be shown a value that still waits for its question."""
        return self.is_loose(node, variable) and not self._others.is_tested(variable.name)

    def may_be_dropped(self, node: Node, variable: Variable) -> bool:
        """Whether leaving the node may reset it. The first branch is always tested, which makes a value stand."""
        stands = variable in self._analysis.expressions.variables(edge.condition for edge in node.edges[:1])
        return self.is_loose(node, variable) and not stands

    def taken(self, node: Node) -> list[Variable]:
        """The slots that its branches may take from the user in place of their questions."""
        return [each for each in self._tested[node] if self.is_loose(node, each)]

    def validators(self, node: Node) -> list[str]:
        return [name for each in self.taken(node) for name in self._analysis.validators(each.name)]

    def keeps(self, node: Node, variable: Variable, if_answered: bool = False) -> bool:
        """Whether the variable is the same after a pause at the node, always or on a way that has asked for it."""
        interrupted = self._others.from_above(self._flow, variable) or self.is_signed_out(node, variable)
        # A validator that refuses an answer has run before the question is asked again.
        is_validated = node.effects.question and self._acts_on(node, variable)
        is_exposed = self.is_exposed(node, variable, if_answered)
        return not (interrupted or is_validated or is_exposed or self.is_rewound(node, variable))

    def is_exposed(self, node: Node, variable: Variable, if_answered: bool = False) -> bool:
        """Whether it can change during a pause, other than by a step of some flow or by a new session."""
        if not self._is_followed or self._others.from_outside(self._flow, variable) or self._is_validated(variable):
            return True
        is_answered = if_answered or self._passed[node.index] & ~(1 << node.index) & self._asking[variable]
        return variable in self._askable and not is_answered

    def asks_before(self, node: Node, variable: Variable) -> list[Node]:
        """The variable's questions that only some ways to the node may pass."""
        asking = self._asking[variable] if self._is_followed else 0
        return [each for each in self._nodes[: node.index] if asking >> each.index & 1] if asking else []

    def retested(self, node: Node) -> list[Node]:
        """The earlier branches that the engine tests again after a pause at the node, if they had their answers."""

        def is_watched(variable: Variable) -> bool:
            is_written = variable == asked(node) or self._acts_on(node, variable) or self.is_rewound(node, variable)
            is_lost = self._others.is_signed_out(variable) or self.is_exposed(node, variable, if_answered=True)
            return not (is_written or is_lost)

        found = [
            branch
            for branch, read in self._watched.items()
            if branch.index < node.index
            and not self._askable.issuperset(read)
            and any(self._others.from_above(self._flow, each) for each in read)
            and all(map(is_watched, read))
        ]
        return found if found and not self.does_anything(node) and not self._may_finish_regardless(node) else []

    def answers_needed(self, branch: Node) -> list[Variable]:
        """The run's own slots that the branch reads, and that some way to it has not asked for."""
        own = (each for each in self._watched[branch] if each in self._askable)
        return [each for each in own if not self._passed[branch.index] & self._asking[each]]

    def _may_finish_regardless(self, node: Node) -> bool:
        """A run that has done something, and has nothing left to do, goes on though a branch has been upset."""
        leading, paths = self._others.branches.leading_to_effect, self._analysis.questions.paths
        onward = ((call.flow, edge.target) for call in node.callers() for edge in paths(call.flow).edges[call.state.id])
        if any(state in leading(flow) for flow, state in ((node.flow, node.state.id), *onward)):
            return False
        return any(each.effects.actions or self.does_anything(each) for each in self._nodes)

    def _watched_at(self, node: Node) -> list[Variable]:
        if not node.edges or self._graph.flow.pattern:
            return []
        return self._others.branches.watched(node.flow, node.state.id)

    def _may_be_upset(self, branch: Node) -> bool:
        """Whether what it tests or works out can change, other than by a step of the run, during some later pause."""
        others = self._others
        derived = others.branches.derived(branch.flow, branch.state.id)
        results = (slot(name) for name, reads in derived.items() if not self._askable.isdisjoint(map(slot, reads)))
        read = [*self._watched.get(branch, ()), *results]
        if self._question_at(branch) or all(self._asking[each] for each in read):
            return False

        def may_change(variable: Variable) -> bool:
            if others.from_above(self._flow, variable) or others.from_outside(self._flow, variable):
                return True
            is_validated = any(self._acts_on(each, variable) for each in self._nodes if each.effects.question)
            is_ended = others.is_signed_out(variable) or variable.name in self._analysis.permissions.secrets
            return is_validated or is_ended or self._is_validated(variable) or self._asking[variable].bit_count() > 1

        def onward(node: Node) -> Iterator[Node]:
            return (arc.target for arc in node.arcs if arc.target)

        later = reachable(onward(branch), onward)
        return any(map(may_change, read)) and any(self.waits(each) or self.is_settled_later(each) for each in later)

    def _question_at(self, node: Node) -> bool:
        """Whether going back to it is going back to a pause, which every question allows for already."""
        return node.effects.question is not None and node.effects.question.skip_if is None

    def _start_of(self, node: Node) -> Node:
        """A run that goes back to the branches of a call makes the call again."""
        return self._graph.by_key[node.key.removesuffix(SEPARATOR + END)]

    def is_signed_out(self, node: Node, variable: Variable) -> bool:
        """A flow that has asked for or tested a sign-in is rewound to that step when the sign-in ends."""
        is_own = variable in self._askable or self._has_tested(node, variable)
        return self._others.is_signed_out(variable) and not is_own

    def is_rewound(self, node: Node, variable: Variable) -> bool:
        """Whether the flow can come back to the node with a value that a later step gave the variable."""
        if variable not in self._rewound:
            writers = (each for each in self._nodes if self.may_write(each, variable))
            self._rewound[variable] = _union(self._horizons[each.index] for each in writers)
        return not self._is_followed or bool(self._rewound[variable] >> node.index & 1)

    def relies_on(self, node: Node) -> list[Variable]:
        """The sign-ins that the flow has branched on. If another flow ends one, the engine rewinds this one."""
        flags = map(slot, sorted(self._analysis.permissions.sign_in_flags))
        return [
            each
            for each in flags
            if self._has_tested(node, each)
            and not (self.is_exposed(node, each) or self.is_rewound(node, each) or each in self._askable)
        ]

    def may_lose(self, node: Node, variable: Variable) -> bool:
        """Whether the step can falsify the guard of a run further down, whose end then resets the variable."""
        guards = self._analysis.expressions.variables(self._others.dropping_guards(self._flow, variable))
        return any(self._writes(node, each) for each in guards)

    def may_write(self, node: Node, variable: Variable) -> bool:
        return self._writes(node, variable) or self.may_lose(node, variable)

    def _writes(self, node: Node, variable: Variable) -> bool:
        changing = self._others.changing_actions(variable)
        if self._acts_on(node, variable) or any(each in changing for each in self.validators(node)):
            return True
        return self.does_anything(node) or variable in assigned(node) or variable in self.taken(node)

    def _has_tested(self, node: Node, variable: Variable) -> bool:
        return bool(self._passed[node.index] & ~(1 << node.index) & self._testing[variable])

    def _is_validated(self, variable: Variable) -> bool:
        """Whether it can be set by the validator of a value that is taken wherever the flow happens to wait."""
        return any(
            each in self._others.changing_actions(variable)
            for name in self._volunteered
            for each in self._analysis.validators(name)
        )

    def _tested_at(self, node: Node) -> list[Variable]:
        own = () if node.returned else node.effects.conditions
        return self._analysis.expressions.variables([*own, *(edge.condition for edge in node.edges)])

    def _find_targets(self) -> None:
        """A branch that has taken a value, and where a run goes back to when its sign-in has ended."""
        secrets = _union(self._asking[slot(name)] for name in self._analysis.permissions.secrets)
        guarding = [
            each for each in map(slot, self._analysis.permissions.guarding_slots) if self._others.is_signed_out(each)
        ]
        flags = list(map(slot, self._analysis.permissions.sign_in_flags))
        guarding += flags
        signing_in = {
            node.caller
            for node in self._nodes
            if node.caller and any(each in assigned(node) or self._acts_on(node, each) for each in guarding)
        }
        for node in self._nodes:
            is_fresh = node in self._graph.entries or any(arc.goes_back for arc in node.arrivals)
            inherited = [self._just_set[arc.source] for arc in node.arrivals if not is_fresh]
            own = frozenset(Variable(each.scope, each.name) for each in node.effects.assignments)
            self._just_set[node] = own
            ended = (each for each in self._tested[node] if self._others.is_signed_out(each))
            is_first_test = any(not self._has_tested(node, each) for each in ended)
            is_first_step = node.caller in signing_in and any(arc.source is node.caller for arc in node.arrivals)
            goes_further = self._passed[node.index] & secrets
            if inherited and not (
                self.waits(node) or self.is_settled_later(node) or node.returned or self.is_target(node)
            ):
                self._just_set[node] = own | frozenset.intersection(*inherited)
            is_first_flag = any(each in flags and not self._has_tested(node, each) for each in self._tested[node])
            if self.taken(node) or is_first_flag or ((is_first_test or is_first_step) and not goes_further):
                self._targets.add(self._start_of(node))
                self._just_set[node] = own

    def _acts_on(self, node: Node, variable: Variable) -> bool:
        return any(each in self._others.changing_actions(variable) for each in node.effects.actions)

    def _find_horizons(self) -> list[int]:
        """For each node, those that the flow can be rewound to with what the node has written."""
        reach, barriers = (
            [0] * len(self._nodes),
            _union(1 << each.index for each in self._nodes if self._is_final(each)),
        )
        for node in reversed(self._nodes):
            if self.rewinds_from(node):
                reach[node.index] = len(self._nodes)
            for arc in node.arcs:
                if arc.target is not None:
                    # Going back forgets the way from the arc's target on.
                    onward = arc.target.index if arc.goes_back else reach[arc.target.index]
                    reach[node.index] = max(reach[node.index], onward)
        found = []
        for node in self._nodes:
            last = min(reach[node.index], node.index + (node in self._targets))
            first = max((self._passed[node.index] & barriers).bit_length() - 1, 0)
            found.append(((1 << last) - 1) >> first << first)
        return found

    def _is_final(self, node: Node) -> bool:
        """Whether nothing can rewind the flow over the step, once it is done."""
        action = self._analysis.program.actions.get(node.effects.action or "")
        is_effect = action is not None and declared_kind(self._analysis.program, action) == "effect"
        return bool(action and is_effect and not (action.undo or action.succeeded_if))


def _clears(node: Node, variable: Variable) -> bool:
    own = [each for each in node.effects.assignments if Variable(each.scope, each.name) == variable]
    return bool(own) and own[-1].value is None and own[-1].template is None


def _union(masks: Iterable[int]) -> int:
    return reduce(operator.or_, masks, 0)
