"""Actions that nothing implements, and Python that cannot run as it is written."""

from math import floor

from flowc.compiler.analysis.cases import outcome
from flowc.compiler.analysis.operands import slots_read
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.tone import looks_up
from flowc.compiler.model import ActionCode, CustomAction, Predicate, Reference
from flowc.compiler.model.names import validating_action
from flowc.compiler.python.facts import PythonFacts, SlipKind

_WHOLE = ("int", "int | None", "Optional[int]")
_SLIPS: dict[SlipKind, tuple[str, str]] = {
    "undefined": ("`{}` is not defined, so the action fails here", "import it or define it"),
    "missing": ("there is no `{}`, so the action fails here", "check the spelling"),
    "arguments": ("these arguments do not fit the parameters of `{}`, so the action fails here", "compare the two"),
    "types": ("this {} a text and a number, so the action fails here", "convert one with `str` or `float`"),
    "dropped": ("this `{}` is thrown away, so it has no effect", "put it in the list that `run` returns"),
    "unawaited": ("`{}` is async and is not awaited, so it never runs", "write `await` before it"),
    "result": ("this is not {}, so the action fails when it returns it", "see how docs/actions.md returns values"),
}


def check_implementations(context: CheckContext) -> None:
    program, report, python = context.program, context.report, context.python
    if python is None:
        return
    for cause, span in python.unreadable:
        report.warning("python-error", f"this file cannot be imported: {cause}", span, "no action runs until it can")
    for kind, name, span in python.slips:
        report.warning("python-error", _SLIPS[kind][0].format(name), span, _SLIPS[kind][1])
    for used, lacking in python.gaps:
        # A branch or a rejection on the slot may keep the value from the action.
        if used.name in context.writers.collectors and not context.compared_with[used.name]:
            message = f"`{used.name}` can be `{lacking[0]}`, which this table lacks, so the action fails"
            report.warning("unhandled-value", message, used.span, "add it to the table")
    for used, later in python.replaced:
        message = f"the class at {later} has the name `{used.name}` too, and runs in place of this one"
        report.warning("duplicate-name", message, used.span, "rename or remove one of them")
    _check_missing(context, python)
    tools = program.tools()
    for name, action in program.actions.items():
        if action.code:
            wired = {each for tool in tools.get(name, ()) for each in tool.inputs}
            _check_parameters(context, name, action.code, wired)
            _check_declaration(context, action, action.code)


def _check_missing(context: CheckContext, python: PythonFacts) -> None:
    program, report = context.program, context.report
    spare = {each.name: each for each in python.undeclared}
    lacking = [name for name, each in program.actions.items() if each.code is None and name in context.actions_run]
    tools = program.tools() if lacking else {}
    for name in lacking if python.complete else ():
        if name not in tools:
            guess = report.suggest(name, spare)
            hint = guess and guess.replace("did you mean", "the Python has").rstrip("?") + "; rename one of them"
            message = f"nothing in the project's Python implements `{name}`, so it fails"
            advice = "write it; if the host program gives it, silence this"
            report.warning("unimplemented-action", message, program.actions[name].span, hint or advice)
    for name, used in spare.items():
        if (
            name.removeprefix("validate_") in context.writers.collectors.keys() - {name}
            and name not in context.unread_names
        ):
            message = f"`{name}` never runs, because the domain does not list it, so answers are not validated"
            report.warning("undeclared-action", message, used.span, "list it under `actions:`")


def _check_parameters(context: CheckContext, action: str, code: ActionCode, wired: set[str]) -> None:
    slots, report = context.program.slots, context.report
    for each in code.parameters:
        if each.annotation in _WHOLE and action in context.actions_run and (part := _fraction(context, each.name)):
            message = f"`{action}` takes `{each.name}` as `int`, so it fails if the user answers {part}"
            hint = f'give the question the rejection `if: "{{{{ slots.{each.name} % 1 }}}} != 0"`'
            report.warning("unhandled-value", message, each.span, hint)
        if each.name in slots or each.name in wired or each.name in context.unread_names:
            continue
        stem = each.name.rpartition("_")[0]
        guess = report.suggest(each.name, [*([stem] if stem in slots else []), *slots, "context"])
        if not each.has_default:
            message = f"`{action}` takes `{each.name}`, which is not a slot, so the assistant does not start"
            report.warning("undeclared-slot", message, each.span, guess or "name it after a slot, or `context`")
        elif guess:
            context.undeclared("slot", Reference(each.name, each.span), slots, "this always gets its default")


def _fraction(context: CheckContext, name: str) -> float | None:
    """An answer that is not whole, and that some question is sure to take."""
    slot = context.program.slots.get(name)
    if not (slot and slot.is_number and slot.in_range(value := floor(max(slot.min_value or 1, 1)) + 0.5)):
        return None
    if validating_action(name) in context.program.actions:
        return None
    flows = (context.program.flows[each] for each in context.writers.collectors.get(name, ()))
    for step in (each for flow in flows for each in flow.collects() if each.slot == name):
        tests = [each.condition for each in (*slot.rejections, *step.rejections)]
        if not step.choices_from and all(isinstance(e, Predicate) and outcome(e, name, value) is False for e in tests):
            return value
    return None


def _check_declaration(context: CheckContext, action: CustomAction, code: ActionCode) -> None:
    name, report = action.name, context.report
    if action.effect is False and code.changes_at and not looks_up(name):
        message = f"`{name}` has `effect: false`, so a correction runs it again, but it writes at {code.changes_at}"
        hint = "declare `effect: true`; if that write is harmless, silence this"
        report.warning("effect-mismatch", message, action.span, hint)
    tested = slots_read(action.succeeded_if)
    if action.succeeded_if and tested and code.exact and code.writes().keys().isdisjoint(tested):
        message = f"`{name}` never sets `{tested[0]}`, so that cannot tell whether it has succeeded"
        report.warning("sets-mismatch", message, action.succeeded_if.span, "test a slot that it sets")
    if action.sets is None:
        return
    writes, promised = code.writes(), {each.name for each in action.sets}
    for slot, (first, *_) in writes.items():
        if slot not in promised and slot in context.program.slots:
            message = f"`{name}` sets `{slot}`, which its `sets:` does not list"
            report.warning("sets-mismatch", message, first.span, "list it, or remove `sets:`: the code tells")
    # A misspelt slot is reported where it is written.
    for used in action.sets if code.exact and writes.keys() <= promised else ():
        if used.name not in writes and used.name in context.program.slots:
            message = f"the code of `{name}`, at {code.span}, never sets `{used.name}`"
            report.warning("sets-mismatch", message, used.span, "return it, or remove it from this list")
