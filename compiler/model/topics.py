"""Steps for dialogue that is led by what each message holds. `runtime/engine/trees/` runs them.

A topic is a flow. It waits at a `SlotFilling`, or at a `Listen` with a key, whose ordinary edges test the next message.
A message that comes back to its `Listen` untaken, or that a `SlotFilling` has no use for, is offered to the program's
entry flow while the topic waits. When the last topic reaches its end, the slots are cleared.
"""

from flowc.compiler.model.source import Condition, Data, Expression, Span, Template

BUILT_IN_ENTITIES = ("number", "date", "latent_date", "time", "email", "url")

# Outcomes, for `Edge.on`. A jump's is `jump_to LABEL TRANSITION`.
FINISH = "end"  # Drops every topic.
LISTEN = "listen"  # As with no outcome, but the slots outlast the last topic.
FOLLOWUP = "followup"  # The children get this message, not the next.
RESUME = "resume"  # The topics above this one have ended.


class TreeReply(Data, frozen=True, tag="reply"):
    """Renders markup and sends it. Its first control command is the outcome that picks the edge.

    It takes over from the frame that waits under `key`, if there is one.
    """

    template: Template
    key: str | None = None


class Field(Data, frozen=True):
    slot: str
    check_for: Expression
    span: Span
    value: Expression | None = None
    condition: Condition | None = None
    prompt: Template | None = None
    found: Template | None = None
    not_found: Template | None = None
    sensitive: bool | None = None


class Handler(Data, frozen=True):
    condition: Condition
    response: Template


class SlotFilling(Data, frozen=True, tag="form"):
    """Captures fields from each message, in any order, and waits under `key` while it has one to prompt for."""

    key: str
    fields: tuple[Field, ...]
    handlers: tuple[Handler, ...] = ()


class Scan(Data, frozen=True, tag="scan"):
    """Only picks an edge. `roots` gives the target of each key, to leave out the topic that is waiting.

    Where it is None the edges do not lead to root topics, and their conditions cannot read `digressing`.
    """

    roots: dict[str, str] | None = None
