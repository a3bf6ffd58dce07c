"""Slots that are read where they are sure to be empty, or may be and the condition does not allow for it."""

from collections.abc import Iterator

from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.index import ConditionUse, Parsed
from flowc.compiler.analysis.nullability import BARE, EMPTY, FILLED
from flowc.compiler.analysis.operands import presence_test, slot_named, slots_in
from flowc.compiler.analysis.writers import ONLY_TEXT
from flowc.compiler.checks.context import CheckContext, place_in
from flowc.compiler.model import Flow, Slot, Span, State
from flowc.grammar import tree
from flowc.grammar.tree import Node


def check_emptiness(context: CheckContext) -> None:
    _check_steps(context)
    _check_conditions(context)


def _check_steps(context: CheckContext) -> None:
    printed = context.printed
    for flow in context.index.flows:
        # Most replies print what a flow's opening questions asked for, and then its paths need no analysis.
        sure: set[str] = set()
        opening = True
        for state in context.index.reachable(flow):
            does = context.index.effects(state)
            for names, reader, span in _values_needed(context, state, does, printed):
                if empty := [
                    name for name in names - sure if not context.nullability[flow.id].before(state, name) & FILLED
                ]:
                    _report_unset(context, flow, sorted(empty), reader, span)
            if does.assignments:
                sure.difference_update(each.name for each in does.assignments)
            elif opening and does.question:
                sure.add(does.question.slot)
            opening = opening and len(state.edges) == 1


def _check_conditions(context: CheckContext) -> None:
    tested: set[str] = set()
    previous = None
    for parsed in context.index.predicates:
        use = parsed.use
        # A slot that an earlier branch of the same step has tested for a value is provided for.
        if use.role != "branch" or use.state is not previous:
            tested = set()
        previous = use.state if use.role == "branch" else None
        if use.flow and parsed.condition.span not in context.faulty:
            _check_condition(context, parsed, tested)


def _values_needed(
    context: CheckContext, state: State, does: Effects, printed: dict[str, set[str]]
) -> Iterator[tuple[set[str], str, Span]]:
    if does.runs in printed:
        yield printed[does.runs], f"`{does.runs}` prints", state.span
    assigned: set[str] = set()
    for each in does.assignments:
        if each.template:
            names = {name for name in context.unguarded_names(each.template) if name in context.program.slots}
            yield names - assigned, "this reads", each.template.span
        assigned.add(each.name)


def _known(context: CheckContext, use: ConditionUse, name: str) -> int:
    """What is known of a slot where a condition is tested."""
    writers = context.writers
    if use.flow and use.state:
        return (
            FILLED
            if context.index.effects(use.state).fills == name
            else context.nullability[use.flow.id].after(use.state, name)
        )
    if use.role != "guard" or context.program.slots[name].initial_value is not None or writers.action_may_set(name):
        return FILLED | EMPTY
    lasts = name in writers.persisted or name in writers.at_any_time or name not in writers.filled_by
    return EMPTY | (FILLED if lasts else 0)


def _check_condition(context: CheckContext, parsed: Parsed, tested: set[str]) -> None:
    use, slots = parsed.use, context.program.slots
    for node in parsed.tests:
        if (name := presence_test(node)) and name in slots:
            _check_presence_test(context, parsed, node, slots[name], _known(context, use, name))
            tested.add(name)
            continue
        for name in slots_in(node):
            known = FILLED if name in tested or name not in slots else _known(context, use, name)
            if not known & FILLED and use.flow:
                _report_unset(context, use.flow, [name], "this reads", place_in(parsed.condition, f"slots.{name}"))
            elif known & BARE and _needs_a_value(node, name):
                message = f"`slots.{name}` can be empty here; this test is then false, and in Rasa it fails"
                span = place_in(parsed.condition, f"slots.{name}")
                context.report.warning("maybe-empty", message, span, f"test `slots.{name} is null` first")


def _check_presence_test(context: CheckContext, parsed: Parsed, node: Node, slot: Slot, known: int) -> None:
    use, text = parsed.use, f"slots.{slot.name}"
    if isinstance(node, tree.Compare) and node.right == tree.Special("empty"):
        if known & EMPTY and list(map(presence_test, parsed.tests)).count(slot.name) == 1:
            hint = f"write `{'not ' * (node.operator == '=')}{text}`, which covers both"
            message = f"a slot with no value is null, which is not `empty`, and `{text}` can be null here"
            context.report.warning("not-null", message, place_in(parsed.condition, text), hint)
    elif not known & FILLED and use.flow:
        # Asking whether the user has volunteered a value is the usual way to skip its question.
        if slot.name not in context.writers.collectors or (slot.type == "bool" and isinstance(node, tree.Name)):
            _report_unset(context, use.flow, [slot.name], "this reads", place_in(parsed.condition, text))
    elif (
        isinstance(node, tree.Name)
        and len(parsed.tests) == 1
        and known == FILLED
        and _is_fresh_text(context, use, slot)
    ):
        message = f"`{text}` has just been given a text, and any text is true, even `no` or `false`"
        hint = "compare it with a text, or make the slot `bool`"
        context.report.warning("type-mismatch", message, place_in(parsed.condition, text), hint)


def _is_fresh_text(context: CheckContext, use: ConditionUse, slot: Slot) -> bool:
    step = context.index.effects(use.state).question if use.state and use.role == "branch" else None
    return step is not None and step.slot == slot.name and not slot.values and context.writers.kinds(slot) == ONLY_TEXT


def _needs_a_value(node: Node, name: str) -> bool:
    """Whether pypred raises when the slot is null."""
    parts = (node, *tree.children(node))
    if any(isinstance(each, tree.Name) and len(each.path) > 2 and each.path[1] == name for each in parts):
        return True
    if not isinstance(node, tree.Compare) or node.operator in ("=", "!="):
        return False
    return node.operator != "contains" or (slot_named(node.right) == name and not isinstance(node.left, tree.Members))


def _report_unset(context: CheckContext, flow: Flow, names: list[str], reader: str, span: Span) -> None:
    writers = context.writers
    # That nothing at all sets a slot is reported where it is read.
    if not (names := [name for name in names if name in writers.filled_by]):
        return
    first, owner = names[0], writers.filled_by[names[0]]
    hint = f"ask for `{first}` or set it at an earlier step"
    if owner != flow.id and first not in writers.persisted:
        hint += f"; `{owner}` fills it but resets it on ending, unless it is in that flow's `persisted_slots`"
    message = f"{reader} `{'`, `'.join(names)}`, which no step on the way here fills"
    context.report.warning("unset-slot", message, span, hint)
