"""`cannot-finish`: a point from which no answers lead out of a loop, or past a question."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from msgspec.structs import replace

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.model import Condition, Predicate
from flowc.compiler.model.code import Unknown
from flowc.compiler.templates.faults import TemplateFault
from flowc.grammar import tree
from flowc.grammar.evaluation import compile_condition
from flowc.grammar.operators import ConditionError
from flowc.runtime.engine import Snapshot
from flowc.runtime.engine.state.events import Moved
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.writers import Trust
from flowc.verify.coverage import Transition, taken_transitions, transition_of
from flowc.verify.findings import Finding
from flowc.verify.properties.assumptions import assumed
from flowc.verify.properties.rounds import still_filled
from flowc.verify.properties.turns import supposing
from flowc.verify.search.conversation import SearchNode
from flowc.verify.search.explorer import facts
from flowc.verify.search.moves import Moves
from flowc.verify.search.player import Player
from flowc.verify.search.record import Record, position

# How many points that have come round a loop are examined at each question.
MAX_SUSPECTS = 16
MAX_POINTS_IN_A_TRAP = 12


class Traps:
    def __init__(self, player: Player, moves: Moves, record: Record) -> None:
        self._player, self._moves, self._record = player, moves, record
        self._analysis = player.analysis
        self._suspects: dict[Node, dict[Hashable, SearchNode]] = defaultdict(dict)

    def consider(self, point: SearchNode) -> None:
        """Keeps a point that has just come round a loop."""
        stack = point.snapshot.stack
        place = self._analysis.locate(stack[-1]) if len(stack) == 1 and not point.damage else None
        if place is None or not place[1].loop or not asked(place[1]):
            return
        flow_analysis, node = place
        came_round = any(isinstance(each, Moved) and each in flow_analysis.ways_back for each in point.events)
        if came_round and len(self._suspects[node]) < MAX_SUSPECTS:
            self._suspects[node].setdefault(facts(self._analysis, flow_analysis, node, point.snapshot), point)

    def in_loops(self, is_infeasible: Callable[[Transition], bool]) -> Iterator[Finding]:
        for node, suspects in list(self._suspects.items()):
            for point in list(suspects.values()):
                self._player.budget.left()
                region = _Region(self._analysis, point.snapshot, is_infeasible)
                if region.holds_in(node):
                    witness = None if self._is_meant(region) else self._another_lap(point, len(region.nodes))
                    yield from [self._loop_finding(region, witness)] if witness else ()
                elif finding := self._closed_loop(point, is_infeasible):
                    yield finding

    def _is_meant(self, region: "_Region") -> bool:
        """A menu or a chat has no way out at all, and asks afresh each time round. The user just leaves it."""
        questions = [
            step for node in sorted(region.nodes, key=lambda each: each.index) if (step := node.effects.question)
        ]
        has_exit = any(arc.target is None or arc.target.loop != node.loop for node in region.nodes for arc in node.arcs)
        is_open = bool(questions) and self._analysis.program.slots[questions[0].slot].type != "bool"
        return is_open and not has_exit and all(slot(each.slot) in region.written for each in questions)

    def _closed_loop(self, start: SearchNode, is_infeasible: Callable[[Transition], bool]) -> Finding | None:
        """Tries every answer for as long as it leads somewhere new. That is a proof if the samples are all there is."""
        place = self._analysis.locate(start.snapshot.stack[-1])
        assert place is not None and place[1].loop is not None
        flow_analysis, (first, last) = place[0], place[1].loop
        loop = flow_analysis.graph.nodes[first : last + 1]
        exits = [node for node in loop if any(arc.target not in loop for arc in node.arcs)]
        tested = self._analysis.expressions.conditions(edge.condition for node in exits for edge in node.edges)
        deciding = self._analysis.writers.sources(merged(tested).variables)
        if not all(each.only_variables for each in tested) or any(self._is_unsure(node, deciding) for node in loop):
            return None
        points, seen, witness = [start], {(place[1], facts(self._analysis, *place, start.snapshot))}, None
        inner = (transition_of(arc) for node in loop if node not in exits and len(node.arcs) > 1 for arc in node.arcs)
        untried = {each for each in inner if each and not is_infeasible(each)}
        for point in points:
            for reached in (
                each for move in self._moves.replies(point.snapshot) for each in self._player.branches(point, move)
            ):
                stack = reached.snapshot.stack
                here = self._analysis.locate(stack[-1]) if len(stack) == 1 and not reached.faults else None
                if here is None or here[1] not in loop or len(points) > MAX_POINTS_IN_A_TRAP:
                    return None
                untried -= taken_transitions(reached.events)
                if (key := (here[1], facts(self._analysis, *here, reached.snapshot))) not in seen:
                    seen.add(key)
                    points.append(reached)
                elif any(each in flow_analysis.ways_back for each in reached.events if isinstance(each, Moved)):
                    witness = witness or reached
        head = next(each for each in loop if asked(each)).state
        counters = [each.name for each in deciding if self._analysis.writers.is_counter(each)]
        if witness is None or untried or not counters:
            return None
        statement = f"no answers lead out of the loop through `{head.name or head.id}`"
        hint = f"`{counters[0]}` never gets any further; advance it in each round, and do not reset it there"
        return supposing(
            Finding("cannot-finish", statement, head.span, hint, witness), assumed(self._analysis, witness, deciding)
        )

    def _is_unsure(self, node: Node, deciding: list[Variable]) -> bool:
        """Whether the step could give a deciding variable a value that the search does not try."""
        does, writers = node.effects, self._analysis.writers
        declared = self._analysis.declared(variable) if (variable := asked(node)) and variable in deciding else None
        unknown = (
            each
            for variable in deciding
            for each in writers.code_writes.get(variable, ())
            if isinstance(each.value, Unknown)
        )
        is_read = next(unknown, None) is None
        acts = any(
            writers.may_change(name, each, Trust.NONE) and not (name in writers.exact and is_read)
            for name in does.actions
            for each in deciding
        )
        return (
            node.opaque
            or bool(does.writes)
            or acts
            or (declared is not None and declared.type != "bool" and not declared.values)
        )

    def at_question(self, flow_analysis: FlowAnalysis, node: Node) -> Iterator[Finding]:
        """For a question whose rejections are proved to refuse every answer."""
        point = self._record.waits.get((flow_analysis.graph.flow.id, node.via, node.state.id, None))
        if point and (step := node.effects.question) and self._moves.replies(point.snapshot):
            witness = self._player.play(point, self._moves.replies(point.snapshot)[0])
            statement = f"every answer for `{step.slot}` is rejected, so the flow `{node.flow}` cannot finish"
            finding = Finding("cannot-finish", statement, node.state.span, "check the rejections", witness)
            yield supposing(finding, assumed(self._analysis, witness, ()))

    def _another_lap(self, point: SearchNode, questions: int) -> SearchNode | None:
        """Answers until the same question comes back. None if the engine does something else."""
        trap, snapshot = position(point.snapshot), point.snapshot
        for _ in range(questions * 2):
            answers = self._record.accepted[position(snapshot)] or self._moves.replies(snapshot)
            if not answers or (point := self._player.play(point, answers[0])).damage or not point.snapshot.stack:
                return None
            if position(snapshot := point.snapshot) == trap:
                return point
        return None

    def _loop_finding(self, region: "_Region", witness: SearchNode) -> Finding:
        first = min((each for each in region.nodes if asked(each)), key=lambda each: each.index)
        statement = f"no answers lead out of the loop through `{first.state.name or first.state.id}`"
        stale = sorted({each.name for node in region.nodes if (each := asked(node)) and each not in region.written})
        hint = still_filled(stale[0]) if stale else "add a branch that leaves the loop"
        finding = Finding("cannot-finish", statement, first.state.span, hint, witness, stale=bool(stale))
        if unsure := sorted(region.actions - self._analysis.writers.known):
            return replace(
                finding, assumption=f"`{unsure[0]}` does not {f'clear `{stale[0]}`' if stale else 'end the loop'}"
            )
        return supposing(finding, assumed(self._analysis, witness, region.deciding))


class _Region:
    """The steps that answers can lead to from a snapshot. What none of them writes keeps its present value."""

    def __init__(
        self, analysis: ProgramAnalysis, snapshot: Snapshot, is_infeasible: Callable[[Transition], bool]
    ) -> None:
        self._analysis, self._snapshot, self._is_infeasible = analysis, snapshot, is_infeasible
        self.nodes: list[Node] = []
        self.written: set[Variable] = set()
        self.deciding: set[Variable] = set()
        self.actions: set[str] = set()

    def holds_in(self, start: Node) -> bool:
        """Whether the region has no way out. It grows until it takes in no further step and no further write."""
        assert start.loop is not None
        size = None
        while size != (size := (len(self.nodes), len(self.written), len(self.actions))):
            self.nodes, listed = [start], {start}
            for node in self.nodes:
                if not self._note_writes(node):
                    return False
                for target in self._targets(node):
                    if target is None or target.loop != start.loop:
                        return False
                    self.nodes += [] if target in listed else [target]
                    listed.add(target)
        return True

    def _note_writes(self, node: Node) -> bool:
        """False for a step that may do anything."""
        does = node.effects
        self.actions.update(does.actions)
        self.written.update(slot(each.name) for each in does.writes)
        if step := does.question:
            variable = Variable("slots", step.slot)
            rejects = any(self._truth(each.condition) is not False for each in step.rejections)
            afresh = step.ask_before_filling or self._analysis.questions.confirms(step)
            if rejects or afresh or self._value(variable) is None:
                self.written.add(variable)
        for each in does.assignments:
            variable = Variable(each.scope, each.name)
            self.written |= {variable} if each.template or each.value != self._value(variable) else set()
        return not (node.opaque or does.built_in or (does.question and self._analysis.collect_is_overridden))

    def _targets(self, node: Node) -> Iterator[Node | None]:
        for arc in node.arcs:
            truth = self._truth(arc.edge.condition) if arc.edge and arc.edge.condition else True
            if truth is not False and not ((taken := transition_of(arc)) and self._is_infeasible(taken)):
                yield arc.target
            if truth:
                return

    def _truth(self, condition: Condition) -> bool | None:
        """None if it can come out either way."""
        return self._truth_of(condition.tree) if isinstance(condition, Predicate) and condition.tree else None

    def _truth_of(self, node: tree.Node) -> bool | None:
        if isinstance(node, tree.Not):
            return None if (inner := self._truth_of(node.operand)) is None else not inner
        if isinstance(node, tree.And | tree.Or):
            parts, decisive = [self._truth_of(each) for each in node.operands], isinstance(node, tree.Or)
            return decisive if decisive in parts else None if None in parts else not decisive
        expressions = self._analysis.expressions
        reads = expressions.operand(node)
        if not reads.only_variables or not all(map(self._is_fixed, reads.variables)):
            return None
        self.deciding.update(reads.variables)
        slots = {each.name: self._value(each) for each in reads.variables if each.scope == "slots"}
        try:
            return compile_condition(node, expressions.templates.expression)(
                {"slots": slots, "user": self._snapshot.user}
            )
        except (ConditionError, TemplateFault):
            return None

    def _is_fixed(self, variable: Variable) -> bool:
        writers = self._analysis.writers
        heard = None in writers.authors(variable)
        acted_on = any(writers.may_set(name, variable) for name in self.actions)
        return not (variable in self.written or variable in writers.untracked or heard or acted_on)

    def _value(self, variable: Variable) -> Any:
        return self._analysis.value(self._snapshot, variable)
