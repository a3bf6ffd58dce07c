"""Validators that tell the user no, and take the answer all the same."""

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.tone import finds_fault
from flowc.compiler.model.names import validating_action


def check_validators(context: CheckContext) -> None:
    for slot in context.writers.collectors:
        code = context.writers.exact_code.get(name := validating_action(slot))
        for remark in code.said_on_accepting if code else ():
            if finds_fault(context.program, remark.words):
                message = f"`{name}` finds fault with the answer here, but leaves `{slot}` filled, so the flow goes on"
                context.report.warning("kept-answer", message, remark.span, f"set `{slot}` to `None` to ask again")
