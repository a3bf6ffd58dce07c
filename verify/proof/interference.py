"""What can change a variable behind the back of a flow that waits, and the ways in which a flow can begin.

Each answer errs towards more. The rules mirror `runtime/engine/stack/` and `slots/`, and the soundness test holds
the two together.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from msgspec.structs import replace

from flowc.compiler.analysis.branches import Branches
from flowc.compiler.analysis.effects import Effects
from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.outcomes import truth_of
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.model import Condition, Flow, Predicate
from flowc.compiler.model.builtins import PATTERNS, SESSION_START
from flowc.compiler.model.names import VALIDATE_MAPPINGS
from flowc.compiler.model.source import literal_truth
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.writers import Trust
from flowc.verify.proof.lemmas import conjuncts

# Their steps are named by templates, but only ever run what belongs to a question.
QUESTION_PATTERNS = (COLLECT_PATTERN, "pattern_validate_slot")


class Way(NamedTuple):
    """A run begins this way only while `holds` does and `fails` does not. The engine watches its `guard` for it."""

    holds: Condition | None = None
    fails: Condition | None = None
    guard: Condition | None = None
    linked: bool = False


class Owned(NamedTuple):
    """The slots that a run fills, and those of them that its end leaves as they are."""

    filled: frozenset[str]
    persisted: frozenset[str]


class Interference:
    def __init__(self, analysis: ProgramAnalysis, trust: Trust) -> None:
        self.analysis, self.trust = analysis, trust
        self._program, self._writers = analysis.program, analysis.writers
        self._calls = analysis.index.call_graph
        self.branches = Branches(self._program, analysis.expressions, analysis.questions, analysis.permissions)
        self.owned = cache(self._owned)
        self.changing_actions = cache(self._changing_actions)
        self.writing_runs = cache(self._writing_runs)
        self.is_unprompted = cache(self._is_unprompted)
        self.is_signed_out = cache(self._is_signed_out)
        self.from_outside = cache(self._from_outside)
        self.from_above = cache(self._from_above)
        self.ways_in = cache(self._ways_in)
        self.is_watched = cache(self._is_watched)
        self.is_tested = analysis.questions.is_tested
        self.dropping_guards = cache(self._dropping_guards)

    def is_heard(self, variable: Variable) -> bool:
        """Whether a mapping or a button can set it while no flow asks for it."""
        named = variable in self._writers.by_buttons or (
            self._is_slot(variable) and variable.name in self._writers.mapped
        )
        return named and not self.is_tested(variable.name)

    def is_shared(self, flow_id: str, variable: Variable) -> bool:
        """Whether a second run can fill the slot, so that one of them borrows it."""
        return any(self.may_meet(flow_id, each) for each in self._filling_runs(variable))

    def _is_watched(self, flow_id: str, condition: Condition) -> bool:
        """Whether the engine tests it again after anything that can falsify it, other than the flow's own steps."""
        reads = merged(self.analysis.expressions.condition(condition))

        def is_exposed(variable: Variable) -> bool:
            guards = self.analysis.expressions.variables(self.dropping_guards(flow_id, variable))
            return any(self._is_asked(flow_id, each) or self._by_message(flow_id, each) for each in (variable, *guards))

        return reads.only_variables and not any(map(is_exposed, reads.variables))

    def _dropping_guards(self, flow_id: str, variable: Variable) -> list[Condition]:
        """Those of the runs further down that reset the variable when they are dropped."""
        resetting = self._resetting_runs(flow_id, variable)
        linked = (each for each in resetting if each in self._calls.linked)
        origins = reachable(linked, lambda each: (by for by, _ in self._calls.entrances.get(each, ())))
        return [guard for each in sorted({*resetting, *origins}) if (guard := self._program.flows[each].guard)]

    def runs_of(self, flow_ids: Iterable[str]) -> set[str]:
        """The flows whose runs can be in one of these, by themselves or through calls."""
        callers = reachable(flow_ids, lambda each: (by for by, link in self._calls.entrances.get(each, ()) if not link))
        return {each for each in callers if self._may_begin(self._program.flows[each])}

    def _from_outside(self, flow_id: str, variable: Variable) -> bool:
        """Whether it can change while the flow stays on top: by a message, a pattern, or a run further down."""
        if self._by_message(flow_id, variable) or self._resetting_runs(flow_id, variable):
            return True
        is_own = self._is_asked(flow_id, variable)
        return any(
            not is_own or variable.name in self.owned(each).persisted for each in self._asking_runs(flow_id, variable)
        )

    def _by_message(self, flow_id: str, variable: Variable) -> bool:
        if self.is_unprompted(variable) or (self.is_heard(variable) and not self._is_asked(flow_id, variable)):
            return True
        patterns = (each for each in self.writing_runs(variable) if self._program.flows[each].pattern)
        if any(each not in (flow_id, "pattern_completed") or variable.scope == "user" for each in patterns):
            return True
        # Rewinding a run further down clears its confirmations, and ending its sign-in clears its secrets.
        is_cleared = (
            self.analysis.questions.is_confirmed(variable.name) or variable.name in self.analysis.permissions.secrets
        )
        return is_cleared and bool(self._asking_runs(flow_id, variable))

    def _is_asked(self, flow_id: str, variable: Variable) -> bool:
        return self._is_slot(variable) and variable.name in self.analysis.askable(flow_id)

    def _asking_runs(self, flow_id: str, variable: Variable) -> list[str]:
        asking = self._calls.flows_leading_to(variable.name, links=True) if self._is_slot(variable) else ()
        return [each for each in asking if self.may_meet(flow_id, each) and self._may_begin(self._program.flows[each])]

    def _resetting_runs(self, flow_id: str, variable: Variable) -> list[str]:
        others = () if variable.name in self.owned(flow_id).filled else self._filling_runs(variable)
        return [
            each for each in others if self.may_meet(flow_id, each) and variable.name not in self.owned(each).persisted
        ]

    def _from_above(self, flow_id: str, variable: Variable) -> bool:
        """Whether a flow that interrupts this one can change it, and not give it back."""

        def gives_back(other: str) -> bool:
            name, theirs = variable.name, self.owned(other)
            is_borrowed = self._is_slot(variable) and name in self.owned(flow_id).filled and name in theirs.filled
            return is_borrowed and name not in theirs.persisted and not self.analysis.reorders_flows

        return any(self.may_meet(flow_id, each) and not gives_back(each) for each in self.writing_runs(variable))

    def may_meet(self, flow_id: str, other: str) -> bool:
        """Whether a run of the other flow can be on the stack with one of this. Only a link starts a flow twice."""
        if other == flow_id:
            return flow_id in self._calls.linked
        return other != "pattern_completed" or self._program.flows[flow_id].pattern or bool(self.owned(other).filled)

    def _is_unprompted(self, variable: Variable) -> bool:
        """Whether it can take a new value in any turn, whatever is running."""
        writers = self._writers
        hooked = writers.has_hooks and (self.trust is Trust.NONE or writers.unfilled(variable))
        if hooked or variable in writers.untracked or None in writers.authors(variable):
            return True
        return not self._stray_actions.isdisjoint(self.changing_actions(variable))

    def _is_signed_out(self, variable: Variable) -> bool:
        """Whether a new session may reset it."""
        permissions = self.analysis.permissions
        if self._program.settings.carry_over_slots is not None or not self._is_slot(variable):
            return False
        guards = (guard for guard, names in permissions.guards if variable.name in names)
        return permissions.is_sign_in_flag(variable.name) or any(self._may_open(each, variable) for each in guards)

    def _may_open(self, guard: Condition, variable: Variable) -> bool:
        """False for a slot that only ever keeps a user out, as a lock-out does."""
        if not isinstance(guard, Predicate) or guard.tree is None:
            return True
        initial = {
            name: self._program.slots[name].initial_value
            for name in self.analysis.permissions.slots_in(guard)
            if name in self._program.slots
        }
        if truth_of(guard, initial):
            return False
        parts = (
            each for each in conjuncts(guard.tree) if variable in self.analysis.expressions.operand(each).variables
        )
        return not all(truth_of(replace(guard, tree=each), {variable.name: initial[variable.name]}) for each in parts)

    @cached_property
    def stepless_actions(self) -> set[str]:
        """Those that run in every turn, when a session starts, or to undo another."""
        program = self._program
        found = {each.action.name for declared in program.slots.values() for each in declared.mappings if each.action}
        return (
            found
            | {each.undo.name for each in program.actions.values() if each.undo}
            | {SESSION_START, VALIDATE_MAPPINGS}
        )

    @cached_property
    def _stray_actions(self) -> set[str]:
        """Also those that run each time that a question is asked."""
        found = set(self.stepless_actions)
        for _, _, does in self.analysis.index.steps:
            found.update(set(does.actions) - {does.question.validator} if does.question else ())
        return found

    def _changing_actions(self, variable: Variable) -> list[str]:
        return [name for name in self._program.actions if self._writers.may_change(name, variable, self.trust)]

    def _writing_runs(self, variable: Variable) -> set[str]:
        return self.runs_of(self._writing_flows(variable))

    def _writing_flows(self, variable: Variable) -> set[str]:
        """Those with a step that can change it, if only by taking a value that waits for a linked flow."""
        found = {each for each in self._writers.authors(variable) if each} | self._running.get(None, set())
        found.update(flow for name in self.changing_actions(variable) for flow in self._running.get(name, ()))
        if self._is_slot(variable) and (testing := self._testing.get(variable)):
            found |= self.runs_of(testing).intersection(self._calls.flows_leading_to(variable.name, links=True))
        return found

    def _filling_runs(self, variable: Variable) -> set[str]:
        return self.runs_of(each for each in self._writers.authors(variable) if each and self._is_slot(variable))

    @cached_property
    def _running(self) -> dict[str | None, set[str]]:
        """The flows that run each custom action. Under None are those with a step that may write anything."""
        found = defaultdict(set)
        for flow, _, does in self.analysis.index.steps:
            for name in (*does.actions, *([None] if writes_anything(flow.id, does) else [])):
                found[name].add(flow.id)
        return found

    @cached_property
    def _testing(self) -> dict[Variable, set[str]]:
        found = defaultdict(set)
        for flow, state, _ in self.analysis.index.steps:
            for variable in self.analysis.expressions.variables(self.analysis.conditions(state)):
                found[variable].add(flow.id)
        return found

    def _owned(self, flow_id: str) -> Owned:
        family = self._program.family(flow_id)
        persisted = {each.name for flow in family for each in flow.persisted_slots}
        persisted |= {step.slot for flow in family for step in flow.collects() if not step.reset_after_flow_ends}
        return Owned(frozenset().union(*map(self.analysis.index.filled_slots, family)), frozenset(persisted))

    def _is_slot(self, variable: Variable) -> bool:
        return self.analysis.declared(variable) is not None

    def _may_begin(self, flow: Flow) -> bool:
        """A quick test, which lets through any flow that a new session might run to sign the user in again."""
        if flow.pattern or flow.id in self._calls.linked or list(self._own_ways(flow)):
            return True
        steps = list(map(self.analysis.index.effects, flow.states.values()))
        return any(
            name in self.analysis.index.filled_slots(flow)
            or self.is_unprompted(slot(name))
            or any(self._writers.may_change(each, slot(name), self.trust) for does in steps for each in does.actions)
            for name in self.analysis.permissions.guarding_slots
        )

    def _ways_in(self, flow_id: str) -> list[Way]:
        """Empty if the flow only ever runs because another calls it."""
        found = self._unlinked_ways(self._program.flows[flow_id])
        if flow_id in self._calls.linked:
            sources = (by for by, link in self._calls.entrances[flow_id] if link)
            earlier = reachable(sources, lambda each: (by for by, _ in self._calls.entrances.get(each, ())))
            ways = (way for each in earlier for way in self._unlinked_ways(self._program.flows[each]))
            found += dict.fromkeys(Way(guard=way.guard, linked=True) for way in ways)
        return found

    def _unlinked_ways(self, flow: Flow) -> list[Way]:
        found = [
            way._replace(holds=None) if way.holds and not self.is_watched(flow.id, way.holds) else way
            for way in self._own_ways(flow)
        ]
        if flow.guard and literal_truth(flow.guard) is False and not flow.pattern:
            guards = (each.guard for each in self._program.flows.values() if each.guard and each is not flow)
            for guard in {each.source: each for each in guards}.values():
                slots = map(slot, self.analysis.permissions.slots_in(guard))
                if any(self.is_unprompted(each) or flow.id in self._writing_flows(each) for each in slots):
                    found.append(Way(fails=guard))
        return found

    def _own_ways(self, flow: Flow) -> Iterator[Way]:
        """A button gets past the guard of the flow that its intent triggers."""
        is_offered = any(each.intent in self._offered_intents for each in flow.triggers)
        is_recursive = flow.id in self._calls.called and flow.id in self._not_inlined
        if (
            flow.id in PATTERNS
            or flow.id == self._program.conventions.entry
            or flow.prompt_trigger
            or is_offered
            or is_recursive
            or (flow.triggers and (flow.pattern or literal_truth(flow.guard) is False))  # An event may start it.
        ):
            yield Way()
        if (flow.startable or flow.triggers) and literal_truth(flow.guard) is not False:
            yield Way(holds=flow.guard, guard=flow.guard)
        yield from (Way(fails=each) for each in self._required.get(flow.id, ()))

    @cached_property
    def _not_inlined(self) -> set[str]:
        """The flows that some call treats as a step that may do anything."""
        callers = (each for each in self._calls.exits if self._calls.entered_by(each, links=False))
        nodes = (node for each in callers for node in self.analysis.of_flow(each).graph.nodes)
        return {node.effects.calls for node in nodes if node.effects.calls and node.opaque}

    @cached_property
    def _required(self) -> dict[str, list[Condition]]:
        """For each flow, the requirements that it is run to meet."""
        found: dict[str, dict[str, Condition]] = defaultdict(dict)
        for requires in (flow.requires for flow in self._program.flows.values()):
            if requires and requires.otherwise:
                found[requires.otherwise.name][requires.condition.source] = requires.condition
        return {name: list(each.values()) for name, each in found.items()}

    @cached_property
    def _offered_intents(self) -> set[str]:
        variations = (each for response in self._program.responses.values() for each in response.variations)
        payloads = (button.payload for each in variations for button in each.buttons)
        return {each[1:].partition("{")[0].partition("@")[0].strip() for each in payloads if each.startswith("/")}


def writes_anything(flow_id: str, does: Effects) -> bool:
    """The other built-in actions do only what a user's message can."""
    if does.built_in:
        return does.built_in.resets_slots
    return does.opaque and not does.enters and does.waits != "always" and flow_id not in QUESTION_PATTERNS
