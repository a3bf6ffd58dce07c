"""Steps for dialogue that is led by what each message holds. `runtime/engine/topics.py` runs them."""

from flowc.compiler.model.source import Condition, Data, Expression, Span, Template


class Reply(Data, frozen=True, tag="reply"):
    """Renders markup and sends it. Its first control command is the outcome that picks the edge."""

    template: Template


class Field(Data, frozen=True):
    slot: str
    check_for: Expression
    span: Span
    value: Expression | None = None
    condition: Condition | None = None
    prompt: Template | None = None
    found: Template | None = None
    not_found: Template | None = None


class Handler(Data, frozen=True):
    condition: Condition
    response: Template


class Form(Data, frozen=True, tag="form"):
    """One pass of capturing fields from the message, in any order, and prompting for the next."""

    fields: tuple[Field, ...]
    handlers: tuple[Handler, ...] = ()


class Enter(Data, frozen=True, tag="enter"):
    """Drops the frame that waits under `key`, if there is one, and carries on in its stead."""

    key: str


class Digress(Data, frozen=True, tag="digress"):
    """Leaves this frame waiting at its next state, and offers the same message to `flow` above it."""

    flow: str


class Finish(Data, frozen=True, tag="finish"):
    """Drops every frame and clears every slot."""
