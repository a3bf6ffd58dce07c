"""Branches that are never taken, values for which none is, and conditions that always come out the same."""

from collections.abc import Callable, Sequence
from itertools import starmap, takewhile

from flowc.compiler.analysis.cases import Case, Cases, answer
from flowc.compiler.analysis.nullability import EMPTY
from flowc.compiler.analysis.operands import presence_test, slot_named, truth_operands
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.model import Condition, Edge, Flow, Predicate, Scan, State
from flowc.compiler.model.code import Fixed
from flowc.compiler.model.source import literal_truth
from flowc.grammar import tree
from flowc.grammar.printing import print_condition


def check_branches(context: CheckContext) -> None:
    for flow in context.index.flows:
        for state in context.index.reachable(flow):
            edges = [edge for edge in state.edges if edge.on is None]
            if len(edges) > 1 or (edges and edges[0].condition):
                _Choice(context, flow, state, edges).check()
    for each in context.index.predicates:
        condition = each.condition
        if each.use.role != "branch" and condition.span not in context.faulty and not _is_open(context, condition):
            _check_constant(context, condition, each.use.slot)


def _is_open(context: CheckContext, condition: Condition) -> bool:
    """Whether it plainly goes either way, as most conditions do: a bool slot, or an unbounded number compared."""
    root = condition.tree if isinstance(condition, Predicate) else None
    if isinstance(root, tree.Compare) and isinstance(root.right, tree.Constant) and type(root.right.value) is float:
        slot = context.program.slots.get(slot_named(root.left) or "")
        return slot is not None and slot.is_number and slot.min_value is None and slot.max_value is None
    slot = context.program.slots.get(slot_named(root) or "") if root else None
    return slot is not None and slot.type == "bool"


def _emptiness(context: CheckContext, flow: Flow, state: State) -> Callable[[str], bool]:
    fills = context.index.effects(state).fills
    return lambda slot: slot != fills and bool(context.nullability[flow.id].after(state, slot) & EMPTY)


class _Choice:
    """The edges of one state, tried on every case that passes the state's rejections."""

    def __init__(self, context: CheckContext, flow: Flow, state: State, edges: list[Edge]) -> None:
        self.context = context
        self.flow = flow
        self.state = state
        self.effects = context.index.effects(state)
        self.may_be_empty = _emptiness(context, flow, state)
        last = next((index for index, edge in enumerate(edges) if edge.condition is None), len(edges))
        self.conditions = [edge.condition for edge in edges[:last] if edge.condition]
        self.edges = edges
        self.has_else = last < len(edges)

    def check(self) -> None:
        for edge in self.edges[len(self.conditions) + 1 :]:
            self._dead(edge, "this branch is never taken, because it comes after `else`", "move `else` to the end")
        if isinstance(self.state.step, Scan) and self.edges[-1].implicit:
            # A fallback is kept behind a catch-all only if that can be passed over, as a waiting topic is.
            self.conditions = list(takewhile(lambda each: not literal_truth(each), self.conditions))
        if any(map(self._is_faulty, self.conditions)):
            self._no_else(None)
            return
        rejections = self.effects.rejections if self.effects.fills else ()
        refusals = [each.condition for each in rejections if not self._is_faulty(each.condition)]
        if len(self.conditions) == 1 and self.has_else and not refusals and _is_open(self.context, self.conditions[0]):
            return
        cases = Cases([*self.conditions, *refusals], self.context.writers, self.may_be_empty)
        if cases.too_many:
            self._check_one_by_one()
        else:
            self._check_together(cases)

    def _is_faulty(self, condition: Condition) -> bool:
        return condition.span in self.context.faulty or (isinstance(condition, Predicate) and condition.tree is None)

    def _check_together(self, cases: Cases) -> None:
        tests, refusals = cases.tests[: len(self.conditions)], cases.tests[len(self.conditions) :]
        seen: list[set[bool | None]] = [set() for _ in tests]
        taken: set[int] = set()
        gaps: list[Case] = []
        for case in cases:
            if refusals and any(answer(refusal, case) for refusal in refusals):
                continue
            results = [answer(test, case) for test in tests]
            for answers, result in zip(seen, results, strict=True):
                answers.add(result)
            if True in results:
                taken.add(results.index(True))
            elif None not in results:
                gaps.append(case)
            if gaps and self.has_else and len(taken) == len(tests):
                return  # Every branch has been taken.
        self._report_dead(seen, taken)
        if not self.has_else and (gaps := [case for case in gaps if all(starmap(self._can_hold, case.items()))]):
            self._no_else(cases.in_words(min(gaps, key=lambda case: list(case.values()).count(None))))

    def _can_hold(self, name: str, value: object) -> bool:
        """The values that an action's code gives are held against the branches at its own lines."""
        slot = name.removeprefix("slots.")
        writes = self.context.outcomes.last_writes(self.flow, self.state, slot, likely=True)
        if not writes or name == slot:
            return True
        return value is not None and not all(isinstance(each.value, Fixed) for _, each in writes)

    def _check_one_by_one(self) -> None:
        """With too many cases to try, still finds constant and repeated conditions."""
        seen, first = [], dict[str, int]()
        for index, condition in enumerate(self.conditions):
            seen.append(_answers(Cases([condition], self.context.writers, self.may_be_empty)))
            first.setdefault(_spelling(condition), index)
        last = next((index for index, answers in enumerate(seen) if answers == {True}), len(seen))
        if last == len(seen):
            self._no_else(None)
        self._report_dead(seen, {index for index in first.values() if index <= last and True in seen[index]})

    def _report_dead(self, seen: Sequence[set[bool | None]], taken: set[int]) -> None:
        catch_all = None
        for index, (condition, answers) in enumerate(zip(self.conditions, seen, strict=True)):
            edge, text = self.edges[index], " ".join(condition.source.split())
            if catch_all is not None:
                message = f"this is never chosen: the catch-all at line {catch_all.span.line} comes first"
                self._dead(edge, message, "move the catch-all to the end")
            elif (truth := literal_truth(condition)) is not None:
                catch_all = condition if truth else None
            elif answers == {True} and any(not each.implicit for each in self.edges[index + 1 :]):
                message = f"`{text}` is always true here, so the branches after it are never taken"
                self._dead(edge, message, self._reason())
                return
            elif answers == {False}:
                self._dead(edge, f"`{text}` is never true here, so this branch is never taken", self._reason())
            elif True in answers and index not in taken:
                message = f"this is never chosen: whenever `{text}` holds, an earlier condition does too"
                self._dead(edge, message, "put the narrower condition first")

    def _reason(self) -> str:
        if step := self.effects.question:
            return f"`collect` goes on only when `{step.slot}` has a value that no rejection refuses"
        return "check the condition against what its slots can hold at this step"

    def _dead(self, edge: Edge, message: str, hint: str) -> None:
        if not edge.implicit:
            tell = (
                self.context.report.note if _is_defensive(self.context, edge.condition) else self.context.report.warning
            )
            tell("dead-branch", message, edge.span, hint)

    def _no_else(self, witness: str | None) -> None:
        if not self.has_else and self.state.span not in self.context.handled:
            when = f"no branch holds when {witness}" if witness else "it may be that no branch holds"
            message = f"there is no `else`, and {when}"
            hint = "add `- else:` at the end; as it is, the flow stops with an internal error"
            self.context.report.warning("no-else", message, self.edges[0].span, hint)


def _is_defensive(context: CheckContext, condition: Condition | None) -> bool:
    """Whether it only allows for a missing value. For a list, an empty one is likely to be meant."""
    if not isinstance(condition, Predicate) or condition.tree is None:
        return False
    tests = truth_operands(condition.tree)
    slots = [context.program.slots.get(presence_test(each) or "") for each in tests]
    return len(set(map(presence_test, tests))) == len(tests) and all(
        slot and slot.type != "list" and isinstance(test, tree.Compare) for slot, test in zip(slots, tests, strict=True)
    )


def _spelling(condition: Condition) -> str:
    return print_condition(condition.tree) if isinstance(condition, Predicate) and condition.tree else condition.source


def _answers(cases: Cases) -> set[bool | None]:
    if cases.too_many:
        return {True, False}
    answers = set()
    for case in cases:
        answers.add(answer(cases.tests[0], case))
        if True in answers and False in answers:
            break
    return answers


def _check_constant(context: CheckContext, condition: Predicate, tested_slot: str | None) -> None:
    text = " ".join(condition.source.split())
    answers = _answers(Cases([condition], context.writers, lambda slot: slot != tested_slot))
    if answers not in ({True}, {False}) or literal_truth(condition) is not None:
        return
    message, hint = f"`{text}` is {'always' if True in answers else 'never'} true", "check its `and`, `or` and `not`"
    if tested_slot:
        message += ", so every answer is refused" if True in answers else ", so no answer is refused"
        hint = f"a rejection is tested only when `{tested_slot}` has a value that fits its type"
    is_idle = tested_slot and False in answers and _is_defensive(context, condition)
    (context.report.note if is_idle else context.report.warning)("constant-condition", message, condition.span, hint)
