"""Slots that are read where they are sure to be empty, or may be and the condition does not allow for it."""

from collections import defaultdict
from collections.abc import Iterator

from flowc.compiler.checks.context import CheckContext, place_in
from flowc.compiler.checks.fullness import BARE, EMPTY, FILLED, Fullnesses, always_fills
from flowc.compiler.checks.operands import presence_test, slot_named, slots_in
from flowc.compiler.checks.sites import ConditionUse, Parsed
from flowc.compiler.checks.writers import ONLY_TEXT
from flowc.compiler.model import Action, Collect, Flow, SetSlots, Slot, Span, State, Template
from flowc.compiler.templates.placeholders import placeholder_names
from flowc.grammar import tree
from flowc.grammar.tree import Node


def check_emptiness(context: CheckContext, fullness: Fullnesses) -> None:
    _check_steps(context, fullness)
    _check_conditions(context, fullness)


def _check_steps(context: CheckContext, fullness: Fullnesses) -> None:
    printed = _printed_slots(context)
    for flow in context.flows:
        # Most replies print what a flow's opening questions asked for, and then its paths need no analysis.
        sure: set[str] = set()
        opening = True
        for state in context.reachable(flow):
            for names, reader, span in _values_needed(context, state, printed):
                if empty := [name for name in names - sure if not fullness[flow.id].before(state, name) & FILLED]:
                    _report_unset(context, flow, sorted(empty), reader, span)
            if isinstance(state.step, SetSlots):
                sure.difference_update(each.name for each in state.step.assignments)
            elif opening and isinstance(state.step, Collect):
                sure.add(state.step.slot)
            opening = opening and len(state.edges) == 1


def _check_conditions(context: CheckContext, fullness: Fullnesses) -> None:
    tested: set[str] = set()
    previous = None
    for parsed in context.sites.predicates:
        site = parsed.site
        # A slot that an earlier branch of the same step has tested for a value is provided for.
        if site.role != "branch" or site.state is not previous:
            tested = set()
        previous = site.state if site.role == "branch" else None
        if site.flow and parsed.condition.span not in context.doubted:
            _check_condition(context, fullness, parsed, tested)


def _printed_slots(context: CheckContext) -> dict[str, set[str]]:
    """For each response, the slots that it prints with no provision for their being empty."""
    program = context.program
    printed: dict[str, set[str]] = defaultdict(set)
    for response, texts in context.sites.texts.items():
        if not any(each.condition for each in program.responses[response].variations):
            for variation, text, span in texts:
                names = _unhedged(context, Template(text, span)) if variation.jinja else placeholder_names(text)
                printed[response].update(filter(program.slots.__contains__, names))
    return printed


def _unhedged(context: CheckContext, template: Template) -> list[str]:
    usage = context.usages.of(template)
    return [] if usage.null_safe else [path[1] if path[0] == "slots" and path[1:] else path[0] for path in usage.reads]


def _values_needed(
    context: CheckContext, state: State, printed: dict[str, set[str]]
) -> Iterator[tuple[set[str], str, Span]]:
    step = state.step
    if isinstance(step, Action | Collect):
        response = step.name if isinstance(step, Action) else step.utter.name
        if response in printed:
            yield printed[response], f"`{response}` prints", state.span
    elif isinstance(step, SetSlots):
        assigned: set[str] = set()
        for each in step.assignments:
            if each.template:
                names = {name for name in _unhedged(context, each.template) if name in context.program.slots}
                yield names - assigned, "this reads", each.template.span
            assigned.add(each.name)


def _known(context: CheckContext, fullness: Fullnesses, site: ConditionUse, name: str) -> int:
    """What is known of a slot where a condition is tested."""
    writers = context.writers
    if site.flow and site.state:
        return FILLED if always_fills(site.state, name) else fullness[site.flow.id].after(site.state, name)
    if site.role != "guard" or context.program.slots[name].initial_value is not None or writers.action_may_set(name):
        return FILLED | EMPTY
    lasts = name in writers.persisted or name in writers.at_any_time or name not in writers.filled_by
    return EMPTY | (FILLED if lasts else 0)


def _check_condition(context: CheckContext, fullness: Fullnesses, parsed: Parsed, tested: set[str]) -> None:
    site, slots = parsed.site, context.program.slots
    for node in parsed.tests:
        if (name := presence_test(node)) and name in slots:
            _check_presence_test(context, parsed, node, slots[name], _known(context, fullness, site, name))
            tested.add(name)
            continue
        for name in slots_in(node):
            known = FILLED if name in tested or name not in slots else _known(context, fullness, site, name)
            if not known & FILLED and site.flow:
                _report_unset(context, site.flow, [name], "this reads", place_in(parsed.condition, f"slots.{name}"))
            elif known & BARE and _needs_a_value(node, name):
                message = f"`slots.{name}` can be empty here; this test is then false, and in Rasa it fails"
                span = place_in(parsed.condition, f"slots.{name}")
                context.report.warning("maybe-empty", message, span, f"test `slots.{name} is null` first")


def _check_presence_test(context: CheckContext, parsed: Parsed, node: Node, slot: Slot, known: int) -> None:
    site, text = parsed.site, f"slots.{slot.name}"
    if isinstance(node, tree.Compare) and node.right == tree.Special("empty"):
        if known & EMPTY and list(map(presence_test, parsed.tests)).count(slot.name) == 1:
            hint = f"write `{'not ' * (node.operator == '=')}{text}`, which covers both"
            message = f"a slot with no value is null, which is not `empty`, and `{text}` can be null here"
            context.report.warning("not-null", message, place_in(parsed.condition, text), hint)
    elif not known & FILLED and site.flow:
        # Asking whether the user has volunteered a value is the usual way to skip its question.
        if slot.name not in context.writers.collected or (slot.type == "bool" and isinstance(node, tree.Name)):
            _report_unset(context, site.flow, [slot.name], "this reads", place_in(parsed.condition, text))
    elif (
        isinstance(node, tree.Name)
        and len(parsed.tests) == 1
        and known == FILLED
        and _is_fresh_text(context, site, slot)
    ):
        message = f"`{text}` has just been given a text, and any text is true, even `no` or `false`"
        hint = "compare it with a text, or make the slot `bool`"
        context.report.warning("type-mismatch", message, place_in(parsed.condition, text), hint)


def _is_fresh_text(context: CheckContext, site: ConditionUse, slot: Slot) -> bool:
    step = site.state.step if site.state and site.role == "branch" else None
    return (
        isinstance(step, Collect)
        and step.slot == slot.name
        and not slot.values
        and context.writers.kinds(slot) == ONLY_TEXT
    )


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
