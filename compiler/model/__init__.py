"""The `Program`: frozen, typed data in which every element keeps its place in the source."""

from flowc.compiler.model.builtins import BUILT_IN_ACTIONS
from flowc.compiler.model.code import ActionCode
from flowc.compiler.model.domain import (
    Annotation,
    Button,
    CustomAction,
    Entity,
    EntityValue,
    Example,
    Intent,
    Method,
    Response,
    Slot,
    SlotMapping,
    Variation,
)
from flowc.compiler.model.flows import END, Edge, Flow, Listener, PromptTrigger, Requirement, State, Trigger
from flowc.compiler.model.program import Invariant, Program
from flowc.compiler.model.settings import Conventions, Settings
from flowc.compiler.model.source import (
    BUILT_IN,
    Assignment,
    Condition,
    Expression,
    Predicate,
    Reference,
    Rejection,
    Span,
    Template,
)
from flowc.compiler.model.steps import (
    Action,
    Broken,
    Call,
    Collect,
    ForEach,
    Link,
    Listen,
    NextRound,
    Noop,
    SetSlots,
    Step,
    Tool,
)
from flowc.compiler.model.topics import BUILT_IN_ENTITIES, Field, Handler, Scan, SlotFilling, TreeReply

__all__ = [
    "BUILT_IN", "BUILT_IN_ACTIONS", "BUILT_IN_ENTITIES", "END", "Action", "ActionCode", "Annotation", "Assignment",
    "Broken", "Button", "Call", "Collect", "Condition", "Conventions", "CustomAction", "Edge", "Entity",
    "EntityValue", "Example", "Expression", "Field", "Flow", "ForEach", "Handler", "Intent", "Invariant", "Link",
    "Listen", "Listener", "Method", "NextRound", "Noop", "Predicate", "Program", "PromptTrigger", "Reference",
    "Rejection", "Requirement", "Response", "Scan", "SetSlots", "Settings", "Slot", "SlotFilling", "SlotMapping",
    "Span", "State", "Step", "Template", "Tool", "TreeReply", "Trigger", "Variation",
]  # fmt: skip
