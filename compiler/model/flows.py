"""A flow: states joined by ordered, guarded edges."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from flowc.compiler.model.source import Assignment, Condition, Data, Reference, Span
from flowc.compiler.model.steps import Call, Collect, Step

END = "END"
# Joins the ids of the `call` steps that lead to a state, and its own, into its key within a run.
SEPARATOR = "\n"

ResumePolicy: TypeAlias = Literal["ask", "silent", "never"]


class Edge(Data, frozen=True):
    """Open when the step's outcome is `on` and `condition` holds. The first open edge is taken.

    `implicit` marks an edge that nobody wrote: the step has no `next`, and falls through.
    """

    target: str
    span: Span
    condition: Condition | None = None
    on: str | None = None
    implicit: bool = False


class State(Data, frozen=True):
    """`id` comes from the step's content; `name` is the id that the author gave it, if any.

    `span` is the step's main value, such as the slot of a `collect`, and `extent` the whole step.
    """

    id: str
    step: Step
    span: Span
    extent: Span
    edges: tuple[Edge, ...] = ()
    name: str | None = None
    description: str | None = None

    @property
    def label(self) -> str:
        """Such as `collect age`."""
        return self.id.partition("#")[0].replace(":", " ", 1)


class Trigger(Data, frozen=True):
    intent: str
    span: Span
    threshold: float = 0.0


class PromptTrigger(Data, frozen=True):
    condition: Condition | None = None
    once: bool = False


class Requirement(Data, frozen=True):
    """Must hold on every way into a flow. If it does not, the flow `otherwise` runs, and it is tested once more."""

    condition: Condition
    otherwise: Reference | None = None


class Listener(Data, frozen=True):
    assignments: tuple[Assignment, ...]
    span: Span
    condition: Condition | None = None
    when: Literal["pre", "post"] = "pre"


class Flow(Data, frozen=True):
    """`states` are in source order. A command can start the flow only if it is `startable`."""

    id: str
    span: Span
    start: str
    states: dict[str, State]
    name: str | None = None
    description: str = ""
    pattern: bool = False
    startable: bool = True
    guard: Condition | None = None
    requires: Requirement | None = None
    triggers: tuple[Trigger, ...] = ()
    prompt_trigger: PromptTrigger | None = None
    listeners: tuple[Listener, ...] = ()
    persisted_slots: tuple[Reference, ...] = ()
    run_pattern_completed: bool = True
    always_include_in_prompt: bool = False
    resume: ResumePolicy = "ask"
    resume_prompt: Reference | None = None
    translations: dict[str, str] = {}

    def display_name(self, language: str | None = None) -> str:
        return self.translations.get(language or "") or self.name or self.id.replace("_", " ")

    def collects(self) -> Iterator[Collect]:
        return (state.step for state in self.states.values() if isinstance(state.step, Collect))

    def calls(self) -> Iterator[str]:
        return (state.step.flow for state in self.states.values() if isinstance(state.step, Call))
