"""Lowers a flow's nested lists of steps to states and edges."""

from __future__ import annotations

from collections import Counter

from msgspec.structs import replace

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.rasa.steps import BRANCH, STEP, content_id, read_step
from flowc.compiler.model import (
    END,
    Broken,
    Call,
    Collect,
    Condition,
    Edge,
    ForEach,
    Link,
    NextRound,
    Noop,
    Predicate,
    Slot,
    SlotMapping,
    Span,
    State,
    Step,
)
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar, as_list, list_items
from flowc.grammar.conditions import parse_condition

NEXT = "NEXT"


class _Draft:
    """A state whose id and targets are not settled yet."""

    __slots__ = ("branches", "fields", "following", "id", "name", "parent", "span", "step")

    def __init__(self, fields: Fields, step: Step, id: str, span: Span, parent: _Draft | None) -> None:
        self.fields = fields
        self.step = step
        self.id = id
        self.name = None if isinstance(step, NextRound) else fields.text("id")
        self.span = span
        self.parent = parent
        self.following: _Draft | None = None
        self.branches: list[tuple[Condition | None, Scalar | _Draft | None, Span]] = []

    def next_round(self) -> _Draft | None:
        """The end of a round of the innermost loop that holds this step."""
        draft = self.parent
        while draft is not None and not isinstance(draft.step, NextRound):
            draft = draft.parent
        return draft

    def falls_to(self) -> str:
        """Running off the end of a nested list continues below its parent step, or ends the round of a loop."""
        draft: _Draft | None = self
        while draft is not None and draft.following is None:
            draft = draft.parent
            if draft is not None and isinstance(draft.step, NextRound):
                return draft.id
        return draft.following.id if draft and draft.following else END


class FlowLowering:
    def __init__(self, flow_id: str, rules: Rules) -> None:
        self.flow_id = flow_id
        self.rules = rules
        self.report = rules.report
        self.drafts: list[_Draft] = []
        self.named: dict[str, _Draft] = {}
        self.missing: dict[str, State] = {}

    def states(self, steps: list[Node]) -> dict[str, State]:
        """The flow's states in source order, so that the first is where it starts."""
        self._read_list(steps, None)
        self._make_ids_unique()
        states = {draft.id: self._state(draft) for draft in self.drafts} | self.missing
        for draft in self.drafts:
            draft.branches.clear()  # The collector is paused, and a cycle would keep all of the YAML alive.
        return states

    def _read_list(self, nodes: list[Node], parent: _Draft | None) -> _Draft | None:
        first = previous = None
        for node in nodes:
            if (fields := read(node, STEP, self.report)) is None:
                continue
            step, span = read_step(fields, self.rules)
            draft = _Draft(fields, step, content_id(step), span, parent)
            self.drafts.append(draft)
            self._register_name(draft)
            if previous is not None:
                previous.following = draft
            first, previous = first or draft, draft
            if isinstance(draft.step, ForEach):
                self._read_loop(draft, draft.step)
            self._read_next(draft)
        return first

    def _read_loop(self, head: _Draft, step: ForEach) -> None:
        """The loop is an ordinary branch on its item, so that whatever follows branches can follow it."""
        span, first = step.slot.span, len(self.drafts)
        item = Slot(step.slot.name, "any", span, mappings=(SlotMapping("controlled", span),))
        self.rules.slots.setdefault(item.name, item)  # `as` declares its slot.
        end = _Draft(head.fields, NextRound(), f"next:{step.slot.name}", span, None)
        body = self._read_list(head.fields.items("steps"), end)
        inside = [draft.step for draft in self.drafts[first:]]
        asks = tuple(dict.fromkeys(each.slot for each in inside if isinstance(each, Collect)))
        head.step = replace(step, asks=asks, calls=tuple(each.flow for each in inside if isinstance(each, Call)))
        self.drafts.append(end)
        end.branches.append((None, head, span))
        has_item = f"slots.{step.slot.name} is not null"
        head.branches.append((Predicate(has_item, parse_condition(has_item), span), body or end, span))
        if "next" not in head.fields:
            head.branches.append((None, None, head.span))

    def _register_name(self, draft: _Draft) -> None:
        name = draft.fields.scalar("id")
        if name is not None and (earlier := self.named.setdefault(name.text, draft)) is not draft:
            message = f"the step id `{name.text}` is already used at line {earlier.fields.span.line}"
            self.report.error("duplicate-step", message, name.span, "rename one of them")

    def _read_next(self, draft: _Draft) -> None:
        node = draft.fields.nodes.get("next")
        if node is None:
            if isinstance(draft.step, Noop):
                self.report.warning("no-effect", "a `noop` with no `next` does nothing", draft.span, "remove it")
        elif isinstance(draft.step, Link):
            message = "`next` has no effect: a `link` never comes back"
            self.report.warning("no-effect", message, draft.fields.keys["next"].span, "use `call` to come back")
        elif any(map(_is_branch, list_items(node))):
            for branch in draft.fields.children("next", BRANCH):
                self._read_branch(branch, draft)
        else:
            draft.branches.append((None, self._target(node, draft), node.span))

    def _read_branch(self, branch: Fields, draft: _Draft) -> None:
        if ("if" in branch) != ("then" in branch) or not branch.nodes:
            hint = "write `- if: ...` with `then: ...` below it, or `- else: ...`"
            self.report.error("schema", "a branch needs both `if` and `then`, or `else`", branch.span, hint)
        if "then" in branch and (condition := self.rules.condition(branch, "if")):
            draft.branches.append((condition, self._target(branch.nodes["then"], draft), condition.span))
        if "else" in branch:
            draft.branches.append((None, self._target(branch.nodes["else"], draft), branch.keys["else"].span))

    def _target(self, node: Node, draft: _Draft) -> Scalar | _Draft | None:
        if isinstance(node, Scalar):
            return node
        if not (steps := as_list(node)):
            self.report.warning("empty-value", "this list has no steps", node.span, "write `END` or a step id")
        return self._read_list(steps, draft)

    def _make_ids_unique(self) -> None:
        """Of steps with the same content, the first keeps its id, and the others add their name or a count."""
        taken: set[str] = set()
        count: Counter[str] = Counter()
        for draft in self.drafts:
            name = " ".join((draft.name or "").split())
            content = f"noop:{name}" if name and draft.id == "noop" else draft.id
            draft.id = f"{content}#{name}" if name and content in taken else content
            while draft.id in taken:
                count[content] += 1
                draft.id = f"{content}#{count[content] + 1}"
            taken.add(draft.id)

    def _state(self, draft: _Draft) -> State:
        edges = tuple(Edge(self._resolve(target, draft), span, condition) for condition, target, span in draft.branches)
        if not edges and not isinstance(draft.step, Link):
            edges = (Edge(draft.falls_to(), draft.span, implicit=True),)
        fields = draft.fields
        return State(draft.id, draft.step, draft.span, fields.span, edges, draft.name, fields.text("description"))

    def _resolve(self, target: Scalar | _Draft | None, source: _Draft) -> str:
        if not isinstance(target, Scalar):
            return target.id if target else source.falls_to()
        if target.text in self.named:
            return self.named[target.text].id
        if target.text == END:
            return END
        if target.text == NEXT and (end := source.next_round()):
            return end.id
        hint = "`NEXT` belongs in the `steps` of a `for_each`" if target.text == NEXT else None
        keywords = [END, NEXT] if source.next_round() else [END]
        hint = hint or self.report.suggest(target.text, self.named) or did_you_mean(target.text, keywords)
        self.report.error(
            "missing-step",
            f"the flow `{self.flow_id}` has no step with the id `{target.text}`",
            target.span,
            hint or "`next` stays within its flow; use `link` or `call` to reach another",
        )
        state = State(f"missing:{target.text}", Broken(target.text), target.span, target.span)
        return self.missing.setdefault(state.id, state).id


def _is_branch(node: Node) -> bool:
    return isinstance(node, Pairs) and not node.values.keys().isdisjoint(BRANCH.keys)
