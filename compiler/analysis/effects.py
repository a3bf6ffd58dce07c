"""What each kind of step reads, writes, says and waits for. Every other analysis learns about steps from here."""

from collections.abc import Collection
from typing import Literal, TypeAlias, assert_never

from msgspec import Struct

from flowc.compiler.model import (
    Assignment,
    Condition,
    Expression,
    Flow,
    Predicate,
    Program,
    Reference,
    Rejection,
    State,
    Template,
    steps,
    topics,
)
from flowc.compiler.model.builtins import BUILT_IN_ACTIONS, BuiltInAction
from flowc.grammar.tree import Name, walk


class Effects(Struct, frozen=True, kw_only=True, gc=False):
    """A step is `opaque`, and may change any variable or the stack, unless it says that these fields tell all."""

    opaque: bool = True
    waits: Literal["never", "maybe", "always"] = "never"
    # At most one frame on the stack waits under each key.
    key: str | None = None

    # What it tests, less its question's rejections and its edges.
    conditions: tuple[Condition, ...] = ()
    # The Jinja that it renders or computes, which may itself read and write variables.
    templates: tuple[Template | Expression, ...] = ()
    # Slots that it reads by name, and slots that it may give any value.
    reads: tuple[Reference, ...] = ()
    writes: tuple[Reference, ...] = ()
    # The writes that it is sure to make, in order.
    assignments: tuple[Assignment, ...] = ()
    question: steps.Collect | None = None

    # The response or action that it names, and that an invariant can be about.
    runs: str | None = None
    # Responses that it sends only in some cases.
    replies: tuple[Reference, ...] = ()
    # The custom actions that it may run.
    actions: tuple[str, ...] = ()
    built_in: BuiltInAction | None = None

    # The flow that it enters and comes back from, or that it leaves for.
    calls: str | None = None
    link: steps.Link | None = None

    @property
    def enters(self) -> str | None:
        return self.link.flow if self.link else self.calls

    @property
    def action(self) -> str | None:
        """The custom action that is the step's own work, as against one that helps with its question."""
        return self.runs if self.question is None and self.runs in self.actions else None

    @property
    def rejections(self) -> tuple[Rejection, ...]:
        return self.question.rejections if self.question else ()

    @property
    def fills(self) -> str | None:
        """The slot whose question cannot be passed without an answer."""
        return self.question.slot if self.question and self.question.skip_if is None else None

    @property
    def owned(self) -> list[str]:
        """The slots that are reset when the step's flow ends. An action's and a topic's are not."""
        assigned = [each.name for each in self.assignments if each.scope == "slots"]
        written = [] if self.actions or self.key else [each.name for each in self.writes]
        return [self.question.slot] if self.question else assigned + written

    @property
    def self_contained(self) -> bool:
        """Whether it runs straight through, and neither the user, other flows nor Python have a say in it."""
        return not (self.opaque or self.actions or self.enters) and self.waits == "never"

    @property
    def only_speaks(self) -> bool:
        return self.self_contained and not (self.assignments or self.writes or self.templates or self.built_in)


Located: TypeAlias = tuple[Flow, State, Effects]

_NOTHING = Effects(opaque=False)


def effects(program: Program, state: State) -> Effects:
    match step := state.step:
        case steps.Action():
            return _action(program, state, step)
        case steps.Collect():
            return _question(program, step)
        case steps.SetSlots():
            templates = tuple([each.template for each in step.assignments if each.template])
            return Effects(opaque=False, assignments=step.assignments, templates=templates)
        case steps.ForEach():
            cleared = (Reference(name, state.span) for name in asked_each_round(program, step))
            return Effects(opaque=False, templates=(step.items,), writes=(step.slot, *cleared))
        case steps.Noop() | topics.Scan() | steps.NextRound():
            return _NOTHING
        case steps.Call():
            return Effects(waits="maybe", calls=step.flow)
        case steps.Link():
            return Effects(link=step)
        case steps.Listen():
            return Effects(waits="always", key=step.key)
        case topics.TreeReply():
            return Effects(templates=(step.template,))
        case topics.SlotFilling():
            return _slot_filling(step)
        case steps.Broken():
            return Effects(waits="maybe")
        case _:
            assert_never(step)


def all_steps(program: Program) -> list[Located]:
    return [(flow, each, effects(program, each)) for flow in program.flows.values() for each in flow.states.values()]


def filled_slots(program: Program, flow: Flow) -> list[str]:
    return [name for state in flow.states.values() for name in effects(program, state).owned]


def asked_each_round(program: Program, loop: steps.ForEach) -> list[str]:
    """The round's own questions, and those of the flows that it calls unless they persist, as a sign-in does."""
    called = [flow for name in loop.calls if name in program.flows for flow in program.family(name)]
    persisted = {each.name for flow in called for each in flow.persisted_slots}
    asked = (step.slot for flow in called for step in flow.collects() if step.reset_after_flow_ends)
    return list(dict.fromkeys((*loop.asks, *(name for name in asked if name not in persisted))))


def tested_at(state: State, does: Effects) -> list[Condition]:
    """The conditions of the step itself, then those of its edges."""
    rejections = [each.condition for each in does.rejections]
    return [*does.conditions, *rejections, *[edge.condition for edge in state.edges if edge.condition]]


def is_inert(program: Program, state: State, once: Collection[str] = ()) -> bool:
    """Whether skipping the state changes nothing. `once` names what an invariant lets run at most once."""
    if len(state.edges) != 1 or state.edges[0].condition is not None:
        return False
    does = effects(program, state)
    return does.only_speaks and does.runs not in once


def exit_slots(tool: steps.Tool) -> list[Reference]:
    """The slots that a sub-agent is to fill. They are cleared when it begins."""
    conditions = [each for each in tool.exit_if if isinstance(each, Predicate)] if tool.takes_turns else []
    nodes = ((node, each.span) for each in conditions if each.tree for node in walk(each.tree))
    paths = ((node.path, span) for node, span in nodes if isinstance(node, Name))
    return list({path[1]: Reference(path[1], span) for path, span in paths if path[0] == "slots" and path[1:]}.values())


def _action(program: Program, state: State, step: steps.Action) -> Effects:
    name, kind = step.name, program.action_kind(step.name)
    actions = (name,) if kind == "custom" else ()
    if tool := step.tool:
        return Effects(
            opaque=not actions,
            waits="never" if tool.server else "maybe",
            conditions=tool.exit_if,
            templates=tuple(value for _, value in tool.outputs),
            reads=tuple(tool.inputs.values()),
            writes=(
                *(slot for slot, _ in tool.outputs),
                *(each for each in exit_slots(tool) if each.name in program.slots),
            ),
            runs=name,
            actions=actions,
        )
    if "{{" in name:
        return Effects(templates=(Template(name, state.span),), runs=name)
    if kind == "built-in":
        action = BUILT_IN_ACTIONS[name]
        return Effects(
            opaque=not action.harmless, waits="always" if action.waits else "never", runs=name, built_in=action
        )
    return Effects(opaque=kind is None, runs=name, actions=actions)


def _question(program: Program, step: steps.Collect) -> Effects:
    helpers = (step.validator, step.asker, step.utter.name) if program.actions else ()
    replies = [each.response for each in step.rejections]
    return Effects(
        opaque=False,
        waits="always" if step.ask_before_filling and step.skip_if is None else "maybe",
        conditions=(step.skip_if,) if step.skip_if else (),
        templates=(step.choices_from,) if step.choices_from else (),
        question=step,
        runs=step.utter.name,
        replies=(*replies, step.resume_prompt) if step.resume_prompt else tuple(replies),
        actions=tuple(filter(program.actions.__contains__, dict.fromkeys(helpers))),
    )


def _slot_filling(step: topics.SlotFilling) -> Effects:
    tests = (each for field in step.fields for each in (field.condition, field.check_for, field.value) if each)
    texts = (each for field in step.fields for each in (field.prompt, field.found, field.not_found) if each)
    return Effects(
        waits="maybe",
        key=step.key,
        conditions=(*tests, *(handler.condition for handler in step.handlers)),
        templates=(*texts, *(handler.response for handler in step.handlers)),
        writes=tuple(Reference(field.slot, field.span) for field in step.fields),
    )
