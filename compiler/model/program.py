"""The compiled project: all that checks, diagrams and the runtime ever see."""

from collections.abc import Iterator
from typing import Literal

from flowc.compiler.model.builtins import BUILT_IN_ACTIONS
from flowc.compiler.model.domain import CustomAction, Entity, Form, Intent, Method, Response, Slot
from flowc.compiler.model.flows import Flow, Listener
from flowc.compiler.model.settings import Conventions, Settings
from flowc.compiler.model.source import Condition, Data, Reference, Span
from flowc.compiler.model.steps import Action, Tool


class Invariant(Data, frozen=True):
    """`before`: `condition` holds whenever `subject` runs. `always`: it holds after every turn."""

    name: str
    kind: Literal["before", "at_most_once", "always"]
    span: Span
    subject: Reference | None = None
    condition: Condition | None = None


class Program(Data, frozen=True):
    """`root` is the project's folder. `synonyms` maps a value to other ways of saying it."""

    name: str
    root: str
    flows: dict[str, Flow]
    slots: dict[str, Slot] = {}
    responses: dict[str, Response] = {}
    actions: dict[str, CustomAction] = {}
    intents: dict[str, Intent] = {}
    entities: dict[str, Entity] = {}
    synonyms: dict[str, tuple[str, ...]] = {}
    methods: dict[str, Method] = {}
    listeners: tuple[Listener, ...] = ()
    invariants: tuple[Invariant, ...] = ()
    settings: Settings = Settings()
    conventions: Conventions = Conventions()
    forms: dict[str, Form] = {}

    def own_flows(self) -> Iterator[Flow]:
        """The flows that the project defines, overridden patterns included."""
        return (flow for flow in self.flows.values() if not flow.span.built_in)

    def action_kind(self, name: str) -> Literal["response", "custom", "built-in"] | None:
        if name in self.actions:
            return "custom"
        if name in self.responses:
            return "response"
        return "built-in" if name in BUILT_IN_ACTIONS else None

    def names_an_action(self, function: str) -> bool:
        """Whether a function's name looks as if it were meant for an action."""
        prefix, _, rest = function.partition("_")
        return (prefix == "action" and bool(rest)) or (prefix == "validate" and rest in self.slots)

    def tools(self) -> dict[str, list[Tool]]:
        """For each action that stands for a tool or a sub-agent, how each of its steps wires it."""
        found: dict[str, list[Tool]] = {}
        for state in (state for flow in self.flows.values() for state in flow.states.values()):
            if isinstance(state.step, Action) and state.step.tool:
                found.setdefault(state.step.name, []).append(state.step.tool)
        return found

    def family(self, flow_id: str) -> list[Flow]:
        """A flow and every flow that it calls, directly or not."""
        found = [self.flows[flow_id]]
        seen = {flow_id}
        for flow in found:
            for called in flow.calls():
                if called not in seen and called in self.flows:
                    seen.add(called)
                    found.append(self.flows[called])
        return found
