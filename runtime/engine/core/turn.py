"""One turn in progress: its copy of the snapshot, its trace, and how it reads and writes them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct

from flowc.compiler.model import (
    Action,
    Assignment,
    Collect,
    Condition,
    Expression,
    Flow,
    Program,
    Span,
    State,
    Template,
    Variation,
)
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.yaml.places import line_of
from flowc.grammar.operators import ConditionError
from flowc.runtime.engine.core.assertions import orders_empty_slot
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.compiled_flow import Question
from flowc.runtime.engine.core.machines import CompiledEdge
from flowc.runtime.engine.core.scope import TurnScope
from flowc.runtime.engine.state.events import ActionRan, BotSaid, Event, Fault, Refused
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.messages import Input, Message
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch, ParsedMessage
from flowc.runtime.engine.state.sign_ins import describe_sign_in
from flowc.runtime.engine.state.snapshot import Frame, Run, Snapshot, excluding, without
from flowc.runtime.engine.state.trail import Passed, erase_loop
from flowc.runtime.engine.state.utterance import Utterance
from flowc.runtime.engine.state.variables import Slots, Unstorable, UserVariables, storable


class DueHook(NamedTuple):
    """A flow's hook that came due in code which cannot yield. `slots` are a dropped flow's last values."""

    name: str
    flow: str
    slots: dict[str, Any] | None = None


class Turn(Struct, eq=False, gc=False):
    """Nothing that it holds may refer back to it, since the garbage collector does not look here."""

    engine: Engine
    before: Snapshot
    input: Input
    program: Program

    # The copy that it works on, and its trace.
    snapshot: Snapshot
    stack: list[Run]
    slots: Slots
    events: list[Event]

    # The message.
    text: str | None  # Pre-processing may rewrite it.
    utterance: Utterance | None = None  # After input processing.
    _reading: ParsedMessage | None = None

    # What comes of it.
    messages: list[Message] = []
    # By name and text, for rephrasing.
    variations: dict[tuple[str | None, str | None], Variation] = {}
    faults: tuple[Fault, ...] = ()
    output: dict[str, Any] | None = None  # Output parameters, which hooks set.

    # How far the walk has got.
    halted: bool = False  # Something has listened, so the turn is over.
    acted: bool = False  # A custom action has run, so the turn can no longer be undone.
    owes_reply: bool = False  # If no step speaks, the message is acknowledged all the same.
    asks_again: bool = False  # An outside event lets the flows go on to their question.
    failures: int = 0
    calls: int = 0
    followups: int = 0
    taken: CompiledEdge | None = None
    lay_ahead: tuple[Run, int] | None = None  # At the last `drop_passed_by`, unless a value has begun to wait since.
    uncovered: Run | None = None  # The run that came back to the top when another ended.
    repeated: tuple[Message, ...] = ()  # Said again already, so no step says them once more.
    addressed: Frame | None = None  # The waiting sub-agent that this message is for.
    prompted: tuple[str, ...] = ()
    due_hooks: tuple[DueHook, ...] = ()
    stands: tuple[str, ...] = ()  # What flows had done when they were dropped, which the user is yet to hear.
    renamed: tuple[str, ...] = ()  # The sign-ins for which the user has just named another account.

    def go_back_to(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot = snapshot.copy()
        self.stack = snapshot.stack
        self.slots = Slots(self.program.slots, snapshot.slots, self.events)

    @property
    def user(self) -> UserVariables:
        return UserVariables(self.snapshot.user, self.events)

    @property
    def reading(self) -> ParsedMessage:
        if self._reading is None:
            self._reading = ParsedMessage(self.text, self.input.now, self.engine.recogniser, self.events)
        return self._reading

    def rewrite(self, text: str | None) -> None:
        """Goes on as if the message had been this one."""
        self.text, self.utterance, self._reading = text, None, None

    def dictate(self, intents: Sequence[IntentMatch], entities: Sequence[EntityMatch]) -> None:
        """Says what the message holds, as a payload does, so that nothing is recognised."""
        self._reading = ParsedMessage.dictated(self.text, intents, entities)

    @property
    def language(self) -> str:
        language = self.slots.get("language")
        return language if isinstance(language, str) else self.program.settings.language

    def send(self, message: Message) -> None:
        self.messages.append(message)
        self.events.append(BotSaid(message))

    def tell(self, action: str, said: BotSaid) -> None:
        """Sends a message as the work of an action or a response."""
        self.messages.append(said.message)
        self.events.extend((ActionRan(action), said))

    def report(self, fault: Fault) -> None:
        if fault not in self.faults:
            self.faults += (fault,)
            self.events.append(fault)

    def report_empty(self, name: str, span: Span) -> None:
        self.report(Fault("unset-slot", f"the reply prints `{name}`, which is empty", span))

    def evaluate(self, condition: Condition, extra: Mapping[str, Any] | None = None) -> Any:
        try:
            return self.engine.compiled(condition)(TurnScope(self, extra or {}))
        except (ConditionError, TemplateFault) as error:
            noun = "expression" if isinstance(condition, Expression) else "condition"
            message = f"the {noun} `{condition.source.strip()}` failed: {error}"
            raise StepFailure("condition-error", message, condition.span) from None

    def holds(self, condition: Condition | None, on_error: bool = False) -> bool:
        """Whether it is true, where a condition that fails has a safe answer. No condition holds."""
        try:
            return condition is None or bool(self.evaluate(condition))
        except StepFailure as failure:
            self.report(failure.fault)
            return on_error

    def list_of(self, expression: Expression) -> list[Any]:
        """The items that are not null. An empty slot is an empty list."""
        value = self.evaluate(expression)
        try:
            if isinstance(value, str | Mapping) or not isinstance(value, Iterable | None):
                raise Unstorable(f"it is {'text' if isinstance(value, str) else f'a {type(value).__name__}'}")
            items: list[Any] = storable([each for each in value or () if each is not None])
        except Unstorable as error:
            raise StepFailure(
                "condition-error", f"`{expression.source}` is no list: {error}", expression.span
            ) from None
        return items

    def render(self, template: Template, extra: Mapping[str, Any] | None = None, holes: bool = False) -> str:
        on_empty = partial(self.report_empty, span=template.span) if self.engine.check_invariants else None
        try:
            return self.engine.templates.text(template.source, template.markup, holes)(
                TurnScope(self, extra or {}), on_empty
            )
        except TemplateFault as fault:
            raise _template_failure(fault, template) from None

    def assign(self, assignment: Assignment) -> None:
        value, template = assignment.value, assignment.template
        if template is not None:
            try:
                value = self.engine.templates.value(template.source)(TurnScope(self, {}))
            except TemplateFault as fault:
                raise _template_failure(fault, template) from None
        try:
            if assignment.scope == "slots":
                self.overwrite(assignment.name, value)
            else:
                self.user[assignment.name] = value
        except Unstorable as error:
            message = f"`{assignment.scope}.{assignment.name}` cannot be stored: {error}"
            raise StepFailure("template-error", message, assignment.span) from None

    def overwrite(self, name: str, value: Any) -> None:
        """A write by the project itself, which takes the place of anything that the user gave."""
        self.slots[name] = value
        run = self.active_run()
        if run is not None and run.pending:
            run.pending = without(run.pending, name)
        self.note_write(run, name)

    def take_answer(self, run: Run | None, name: str, value: Any) -> None:
        """A write by the user."""
        if (self.snapshot.sign_ins or self.engine.has_guards) and value != self.slots[name]:
            self._note_renaming(run, name)
        self.slots.put(name, value)
        self.note_write(run, name)

    def _note_renaming(self, run: Run | None, name: str) -> None:
        known = {flag: each.slots for flag, each in (self.snapshot.sign_ins or {}).items()}
        for flag, names in (self.engine.permissions.accounts | known).items():
            if name in names and self.slots.get(flag) and not self._offers_change(run, name, flag):
                self.renamed += (flag,)

    def _offers_change(self, run: Run | None, name: str, flag: str) -> bool:
        """A flow that is only for those who are signed in, and always asks, is meant to change the slot."""
        flow = self.flow_of(run) if run else None
        if flow is None or not any(each.slot == name and each.ask_before_filling for each in flow.collects()):
            return False
        conditions = (flow.guard, flow.requires.condition if flow.requires else None)
        return any(flag in self.engine.permissions.slots_in(each) for each in conditions)

    def note_write(self, run: Run | None, name: str, by_host: bool = False) -> None:
        """The slot has a new value, which is this run's own and answers no earlier confirmation."""
        snapshot = self.snapshot
        if name in snapshot.confirmed:
            snapshot.confirmed = excluding(snapshot.confirmed, name)
        if run is not None and (run.inherited or run.rewound or run.answers):
            run.inherited, run.rewound = excluding(run.inherited, name), excluding(run.rewound, name)
            run.answers = without(run.answers, name)
        if name in self.engine.permissions.opening_slots:
            self._note_sign_in(None if by_host else run, name)
        if self.engine.has_guards and name in self.engine.permissions.guarding_slots:
            writer = {name: run.frames[-1].flow} if run and self.slots.get(name) and not by_host else {}
            snapshot.set_by = (without(snapshot.set_by, name) or {}) | writer or None

    def _note_sign_in(self, run: Run | None, flag: str) -> None:
        known, found = self.snapshot.sign_ins or {}, None
        if run is not None and self.slots.get(flag):
            if flag in known and known[flag].flow != run.frames[-1].flow and self.before.slots.get(flag):
                return  # Another flow has only said so again.
            frame, lasting = run.frames[-1], self.engine.plans[run.flow].persisted
            asked = [step.slot for key, step in self.questions_passed(run) if key.startswith(frame.via)]
            found = describe_sign_in(self.engine.permissions, frame.flow, flag, asked, self.slots, lasting)
        self.snapshot.sign_ins = known | {flag: found} if found else without(known, flag)

    def refuse(self, what: str, reason: str) -> None:
        self.events.append(Refused(what, reason))

    def advance(
        self,
        run: Run,
        frame: Frame,
        state: State,
        outcome: str | None = None,
        extra: Mapping[str, Any] | None = None,
        barred: str | None = None,
    ) -> None:
        """Moves the frame along the first open edge that does not lead to `barred`, and notes that in the trail."""
        try:
            event, self.taken = self.engine.plans[frame.flow].exits[state.id][outcome]
        except KeyError:
            raise _no_branch(state, outcome) from None
        if not event.trigger(frame, self, extra, barred) or (taken := self.taken) is None:
            raise _no_branch(state, outcome)
        self.events.append(taken.moved)
        frame.waiting = False
        run.revisits = 0
        if taken.is_noted:
            run.trail[frame.via + state.id] = taken.mark
        if (arrival := frame.via + frame.state) in run.trail and not self.program.flows[frame.flow].pattern:
            erase_loop(run, arrival)

    def takes(self, edge: CompiledEdge, extra: Mapping[str, Any] | None, barred: str | None) -> bool:
        if edge.target == barred:
            return False
        if edge.guard is not None:
            holds = self.evaluate(edge.guard, extra)
            self.check_for_null(edge.guard)
            if not holds:
                return False
        self.taken = edge
        return True

    def check_for_null(self, condition: Condition) -> None:
        """For a condition that has just been evaluated without error."""
        if self.engine.check_invariants and orders_empty_slot(self.engine, condition, TurnScope(self, {})):
            message = f"the condition `{condition.source.strip()}` orders null, which is always false"
            self.report(Fault("condition-error", message, condition.span))

    def flow_of(self, run: Run) -> Flow:
        return self.program.flows[run.frames[0].flow]

    def state_of(self, frame: Frame) -> State:
        return self.program.flows[frame.flow].states[frame.state]

    def guard_of(self, run: Run) -> Condition | None:
        """The guard that let the user in, if there was one."""
        origin = self.program.flows.get(run.origin or "")
        return origin.guard if origin else None

    def steps_passed(self, run: Run) -> list[Passed]:
        return list(self.engine.plans[run.flow].passed.steps(run.trail))

    def questions_passed(self, run: Run) -> list[tuple[str, Collect]]:
        return [(each.key, each.question) for each in self.steps_passed(run) if each.question]

    def lacks(self, run: Run, slot: str) -> bool:
        """Whether the slot is empty, and no value for it waits in the run."""
        return self.slots[slot] is None and slot not in (run.pending or ())

    def active_run(self) -> Run | None:
        """The topmost run that is not a pattern."""
        flows = self.program.flows
        for run in reversed(self.stack):
            if not flows[run.frames[0].flow].pattern:
                return run
        return None

    def question(self, run: Run | None = None) -> Question | None:
        """What a run, by default the top one, has asked and is waiting for."""
        for frame in reversed((run or self.stack[-1]).frames if self.stack else ()):
            if frame.waiting:
                if question := self.engine.plans[frame.flow].questions.get(frame.state):
                    return question
                if frame.context and "validate" in frame.context:
                    return Question(frame.context["validate"], frame.flow)
        return None

    def agent(self, below: int = 0) -> str | None:
        """The sub-agent at which the top run waits, or the run so many `below` it."""
        run = self.stack[-1 - below] if len(self.stack) > below else None
        if run is None or run.status != "running" or not (frame := run.frames[-1]).waiting:
            return None
        state = self.program.flows[frame.flow].states.get(frame.state)
        return state.step.name if state and isinstance(state.step, Action) and state.step.tool else None

    def may_start(self, flow: Flow) -> bool:
        return flow.startable and (flow.guard is None or self.holds(flow.guard))


def new_turn(engine: Engine, before: Snapshot, request: Input) -> Turn:
    program, snapshot = engine.program, before.copy()
    slots = Slots(program.slots, snapshot.slots, [])
    return Turn(engine, before, request, program, snapshot, snapshot.stack, slots, slots.trace, request.text)


def _no_branch(state: State, outcome: str | None) -> StepFailure:
    where = next((edge.span for edge in state.edges if edge.on == outcome), state.span)
    return StepFailure("no-branch", f"no branch after `{state.name or state.id}` holds", where)


def _template_failure(fault: TemplateFault, template: Template) -> StepFailure:
    place = line_of(template.span, template.source, fault.line)
    return StepFailure("template-error", f"the template failed: {fault}", place)
