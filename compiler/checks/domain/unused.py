"""Actions, questions and outcomes that nothing uses, each of which is often the trace of a step that was lost."""

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.tone import means_failure, tells_success
from flowc.compiler.model import CustomAction, Response
from flowc.compiler.model.names import asking_response

# A project with more than this keeps spares on purpose.
MAX_UNUSED = 3


def check_unused(context: CheckContext) -> None:
    program, index = context.program, context.index
    # Stories, a broken file or a computed name may use anything.
    found = context.report.diagnostics
    if any(each.severity == "error" or each.code in ("not-supported", "no-domain") for each in found):
        return
    if context.python is None or any("{{" in (does.runs or "") for _, _, does in index.steps):
        return
    idle = [each for name, each in program.actions.items() if each.code and name not in context.actions_run]
    _report(context, "nothing runs the action", idle)
    codes = [each.code for each in program.actions.values()]
    if not all(each and each.sends_exact for each in codes):
        return
    used = {each.name for code in codes if code for each in (*code.sends, *code.followups)}
    used |= index.sent_by_steps | {does.runs for _, _, does in index.all_steps if does.runs}
    used |= {each.refill_utter.name for each in program.slots.values() if each.refill_utter}
    questions = {asking_response(name) for name, each in program.slots.items() if not each.rejections}
    questions -= set(map(asking_response, context.writers.collectors))
    unused = (each for name, each in program.responses.items() if name not in used)
    unsent = (each for each in unused if not (each.span.built_in or each.overrides))
    telling = [
        each for each in unsent if each.name in questions or means_failure(each.name) or tells_success(each.name)
    ]
    _report(context, "nothing sends the response", telling)


def _report(context: CheckContext, words: str, unused: list[CustomAction] | list[Response]) -> None:
    for each in unused if len(unused) <= MAX_UNUSED else ():
        context.report.warning(
            "unused", f"{words} `{each.name}`", each.span, "add the step that is missing, or remove it"
        )
