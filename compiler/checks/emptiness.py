"""Slots that are read where they are sure to be empty, or may be and the condition does not allow for it."""

from collections.abc import Iterator

from flowc.compiler.checks.cases import slot_named
from flowc.compiler.checks.fullness import BARE, EMPTY, FILLED, Fullnesses, presence_test, slots_read, truth_operands
from flowc.compiler.checks.sites import Site, filled_texts
from flowc.compiler.checks.survey import Survey, place_in
from flowc.compiler.checks.writers import TEXT
from flowc.compiler.model import Action, Collect, Flow, Predicate, SetSlots, Span, State, Template
from flowc.compiler.placeholders import placeholder_names
from flowc.grammar import tree
from flowc.grammar.tree import Node


def check_emptiness(survey: Survey, fullness: Fullnesses) -> None:
    printed = _Printed(survey)
    for flow, state in survey.states:
        for name, reader, span in _values_needed(survey, state, printed):
            if not fullness[flow.id].before(state, name) & FILLED:
                _report_unset(survey, flow, name, reader, span)
    tested: set[str] = set()
    previous = None
    for site, condition, root in survey.sites.predicates:
        # A slot that an earlier branch of the same step has tested for a value is provided for.
        if site.role != "branch" or site.state is not previous:
            tested = set()
        previous = site.state if site.role == "branch" else None
        if site.flow and condition.span not in survey.doubted:
            _check_condition(survey, site, condition, truth_operands(root), _Facts(survey, fullness, site), tested)


class _Printed(dict[str, set[str]]):
    """For each response, the slots that it prints with no provision for their being empty."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey

    def __missing__(self, name: str) -> set[str]:
        found = self[name] = set()
        response = self.survey.program.responses.get(name)
        variations = response.variations if response and not response.span.built_in else ()
        if all(each.condition is None for each in variations):
            for variation in variations:
                for text, span in filled_texts(variation):
                    names = _unhedged(self.survey, Template(text, span)) if variation.jinja else placeholder_names(text)
                    found.update(each for each in names if each in self.survey.program.slots)
        return found


def _unhedged(survey: Survey, template: Template) -> list[str]:
    usage = survey.usages.of(template)
    return [] if usage.hedged else [path[1] if path[0] == "slots" and path[1:] else path[0] for path in usage.reads]


def _values_needed(survey: Survey, state: State, printed: _Printed) -> Iterator[tuple[str, str, Span]]:
    step = state.step
    if isinstance(step, Action | Collect):
        response = step.name if isinstance(step, Action) else step.utter.name
        yield from ((name, f"`{response}` prints", state.span) for name in printed[response])
    elif isinstance(step, SetSlots):
        assigned = set()
        for each in step.assignments:
            for name in _unhedged(survey, each.template) if each.template else ():
                if each.template and name in survey.program.slots and name not in assigned:
                    yield name, "this reads", each.template.span
            assigned.add(each.name)


class _Facts:
    """What is known of each slot where a condition is tested."""

    def __init__(self, survey: Survey, fullness: Fullnesses, site: Site) -> None:
        self.survey = survey
        self.fullness = fullness
        self.site = site

    def __getitem__(self, name: str) -> int:
        site, writers = self.site, self.survey.writers
        if site.flow and site.state:
            return self.fullness[site.flow.id].after(site.state, name)
        slot = self.survey.program.slots.get(name)
        lasts = name in writers.persisted or name in writers.at_any_time or name not in writers.filled_by
        if site.role != "guard" or slot is None or slot.initial_value is not None or writers.action_may_set(name):
            return FILLED | EMPTY
        return EMPTY | BARE | (FILLED if lasts else 0)


def _check_condition(
    survey: Survey, site: Site, condition: Predicate, operands: list[Node], facts: _Facts, tested: set[str]
) -> None:
    for node in operands:
        presence = presence_test(node)
        if presence in survey.program.slots and presence is not None:
            _check_presence_test(survey, site, condition, node, presence, facts[presence], operands)
            tested.add(presence)
            continue
        for name in dict.fromkeys(slots_read(Predicate("", node, condition.span))):
            if name in tested or name not in survey.program.slots or (known := facts[name]) == FILLED:
                continue
            if not known & FILLED and site.flow:
                _report_unset(survey, site.flow, name, "this reads", place_in(condition, f"slots.{name}"))
            elif known & BARE and site.role != "guard" and _needs_a_value(node, name):
                message = f"`slots.{name}` can be empty here; then this test is false either way, and fails in Rasa"
                hint = f"test `slots.{name} is null` first"
                survey.report.warning("maybe-empty", message, place_in(condition, f"slots.{name}"), hint)


def _check_presence_test(
    survey: Survey, site: Site, condition: Predicate, node: Node, name: str, known: int, operands: list[Node]
) -> None:
    slot, text = survey.program.slots[name], f"slots.{name}"
    if isinstance(node, tree.Compare) and node.right == tree.Special("empty"):
        if known & EMPTY and sum(presence_test(each) == name for each in operands) == 1:
            hint = f"write `{'not ' * (node.operator == '=')}{text}`, which covers both"
            message = f"a slot with no value is null, which is not `empty`, and `{text}` can be null here"
            survey.report.warning("not-null", message, place_in(condition, text), hint)
    elif not known & FILLED and site.flow:
        # Asking whether the user has volunteered a value is the usual way to skip its question.
        if name not in survey.writers.collected or (slot.type == "bool" and isinstance(node, tree.Name)):
            _report_unset(survey, site.flow, name, "this reads", place_in(condition, text))
    elif isinstance(node, tree.Name) and known == FILLED and survey.writers.kinds(slot) == {TEXT} and not slot.values:
        if site.state and isinstance(site.state.step, Collect) and site.state.step.slot == name:
            message = f"`{text}` has just been given a text, and any text is true, even `no` or `false`"
            hint = "compare it with a text, or make the slot `bool`"
            survey.report.warning("type-mismatch", message, place_in(condition, text), hint)


def _needs_a_value(node: Node, name: str) -> bool:
    """Whether pypred raises when the slot is null."""
    parts = (node, *tree.children(node))
    if any(isinstance(each, tree.Name) and len(each.path) > 2 and each.path[1] == name for each in parts):
        return True
    if not isinstance(node, tree.Compare) or node.operator in ("=", "!="):
        return False
    return node.operator != "contains" or (slot_named(node.right) == name and not isinstance(node.left, tree.Members))


def _report_unset(survey: Survey, flow: Flow, name: str, reader: str, span: Span) -> None:
    owner = survey.writers.filled_by.get(name)
    if owner is None:
        return  # Nothing at all sets it, which is reported where it is read.
    hint = f"ask for `{name}` or set it at an earlier step"
    if owner != flow.id and name not in survey.writers.persisted:
        hint += f"; `{owner}` fills it but resets it on ending, unless it is in that flow's `persisted_slots`"
    survey.report.warning("unset-slot", f"{reader} `{name}`, which is still empty on every way here", span, hint)
