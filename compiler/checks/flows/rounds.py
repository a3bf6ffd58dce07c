"""Mistakes in the rounds of a `for_each`."""

from collections import defaultdict

from flowc.compiler.analysis.outcomes import open_edges
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.flows.confirmations import sure_steps, yes_and_no
from flowc.compiler.checks.names.templates import jinja_sources
from flowc.compiler.model import Flow, ForEach, NextRound
from flowc.compiler.model.code import Fixed
from flowc.compiler.yaml.places import line_of


def check_rounds(context: CheckContext) -> None:
    loops: dict[str, list[ForEach]] = defaultdict(list)
    for flow, state, _ in context.index.steps:
        if isinstance(state.step, ForEach):
            loops[state.step.slot.name].append(state.step)
            _check_exits(context, flow, state.step)
    keys = {name: found for name, steps in loops.items() if (found := _item_keys(context, name, steps))}
    for source in jinja_sources(context) if keys else ():
        uses = context.uses(source)
        for path, line in () if uses.null_safe else uses.names.items():
            name, key, *_ = (*(path[1:] if path[0] == "slots" else path), "", "")
            if key and name in keys and key not in keys[name] and not hasattr(dict, key):
                hint = context.report.suggest(key, keys[name]) or f"it has {', '.join(f'`{k}`' for k in keys[name])}"
                message = f"no item that `{name}` holds has the key `{key}`"
                context.report.warning("unknown-name", message, line_of(source.span, source.source, line), hint)


def _check_exits(context: CheckContext, flow: Flow, loop: ForEach) -> None:
    """Finds a no about one item that drops all the others without a word, while a yes goes on to them."""
    for state in context.index.reachable(flow):
        step = context.index.effects(state).question
        if not (step and step.slot in loop.asks and (answers := yes_and_no(context, step))):
            continue
        on_no = open_edges(state, {step.slot: answers[1]}, set())
        if len(on_no) != 1 or on_no[0].target in flow.states or loop.slot.name not in context.readers.read_at(state):
            continue
        if any(isinstance(each.step, NextRound) for each in sure_steps(context, flow, state, {step.slot: answers[0]})):
            message = f"a no for one `{loop.slot.name}` ends the flow, so the items after it are never asked about"
            context.report.warning("loop-cut-short", message, on_no[0].span, "write `NEXT` to go on to the next item")


def _item_keys(context: CheckContext, name: str, loops: list[ForEach]) -> list[str]:
    """Every key that the loops' items can have. Empty if there is no telling."""
    writers, keys = context.writers, list[str]()
    if writers.action_may_set(name) or name in writers.filled_by:
        return []
    for loop in loops:
        scope, _, listed = loop.items.source.strip().partition(".")
        is_exact = all(action in writers.exact_code for action, slots in writers.settable.items() if listed in slots)
        if scope != "slots" or listed not in writers.written or writers.can_be_set(listed) or not is_exact:
            return []
        for _, write in writers.written[listed]:
            if write.item_keys is None and write.value != Fixed(None):
                return []
            keys += write.item_keys or ()
    return list(dict.fromkeys(keys))
