"""Whether running a custom action again is harmless."""

from typing import Literal, TypeAlias

from flowc.compiler.model import CustomAction, Program
from flowc.compiler.model.names import asking_action, validating_action

ActionKind: TypeAlias = Literal["look-up", "effect", "in doubt"]
# Where the flow's confirmation is, as seen from the action's step.
Confirmation: TypeAlias = Literal["behind", "ahead"] | None


def declared_kind(program: Program, action: CustomAction) -> ActionKind | None:
    """None if it depends on where the action runs."""
    limited = (each.subject.name for each in program.invariants if each.kind == "at_most_once" and each.subject)
    if action.effect or action.name in limited:
        return "effect"
    helps_ask = action.name.startswith((validating_action(""), asking_action("")))
    return "look-up" if helps_ask or action.effect is False else None


def undeclared_kind(action: CustomAction, confirmation: Confirmation) -> ActionKind:
    outside = action.code.outside if action.code else "unclear"
    if confirmation == "behind" or outside == "writes":
        return "in doubt"
    return "look-up" if outside == "reads" or confirmation == "ahead" else "in doubt"


def honours_key(action: CustomAction) -> bool:
    """Whether a second call with the same idempotency key does nothing more."""
    return action.idempotent or (action.code is not None and action.code.reads_key)
