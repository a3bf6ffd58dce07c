"""The branches and look-ups that a waiting flow may have to go back to. The engine and the proofs share this."""

from functools import cache, cached_property

from flowc.compiler.analysis.actions import Confirmation, declared_kind, undeclared_kind
from flowc.compiler.analysis.effects import Effects, effects
from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.permissions import Permissions
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.model import Program, State, steps


class Branches:
    def __init__(
        self, program: Program, expressions: Expressions, questions: Questions, permissions: Permissions
    ) -> None:
        self._program, self._expressions = program, expressions
        self._questions, self._permissions = questions, permissions
        self.watched = cache(self._watched)
        self.derived = cache(self._derived)
        self.leading_to_use = cache(self._leading_to_use)
        self.leading_to_effect = cache(self._leading_to_effect)

    def _watched(self, flow_id: str, state_id: str) -> list[Variable]:
        """What the state's branches read, or nothing if they are never tested again. A sign-in has its own rules."""
        state = self._program.flows[flow_id].states[state_id]
        reads = merged(self._expressions.conditions(edge.condition for edge in state.edges))
        if not reads.variables or not reads.only_variables or any(edge.on for edge in state.edges):
            return []
        if not self._is_repeatable(flow_id, state):
            return []
        return [] if set(map(slot, self._permissions.sign_in_flags)).intersection(reads.variables) else reads.variables

    def _derived(self, flow_id: str, state_id: str) -> dict[str, set[str]]:
        """If the state is a look-up whose Python was read, the slots that it sets, each with those that it reads."""
        flow = self._program.flows[flow_id]
        action = self._program.actions.get(effects(self._program, state := flow.states[state_id]).action or "")
        if not (action and action.code and self._is_repeatable(flow_id, state)):
            return {}
        reads = {each.name for each in action.code.reads if each.scope == "slots"}
        return {name: reads for name in action.code.writes("slots") if name not in self._shared}

    @cached_property
    def _shared(self) -> set[str]:
        """The slots that another flow may mean to change, as when a coupon lowers a price, and those of a sign-in."""
        found = {each.name for flow in self._program.flows.values() for each in flow.persisted_slots}
        for code in filter(None, (each.code for each in self._program.actions.values())):
            found |= code.writes("slots").keys() & {each.name for each in code.reads if each.scope == "slots"}
        return found | self._permissions.opening_slots | self._permissions.secrets

    def _leading_to_use(self, flow_id: str, name: str) -> frozenset[str]:
        """The states of a flow at or after which a reply, a template or an action reads the slot."""

        def uses(does: Effects) -> bool:
            codes = (self._program.actions[each].code for each in does.actions if each in self._program.actions)
            is_read = any((each.scope, each.name) == slot(name) for code in codes if code for each in code.reads)
            return is_read or slot(name) in merged(self._expressions.output(does)).variables

        return self._questions.paths(flow_id).leading_to(self._questions.reaching(flow_id, uses), forward=True)

    def _is_repeatable(self, flow_id: str, state: State) -> bool:
        """A branch on the outcome of an effect is about the past, which no other flow can change."""
        if self._program.flows[flow_id].pattern or not self._program.conventions.takes_commands:
            return False
        does = effects(self._program, state)
        is_action = isinstance(state.step, steps.Action) and not state.step.tool
        if not (is_action or isinstance(state.step, steps.Noop | steps.Collect | steps.SetSlots | steps.Call)):
            return False
        place: Confirmation = "ahead" if state.id in self._questions.leading_to_confirmation(flow_id) else None
        actions = (self._program.actions[e.action] for e in (does, *self._questions.within(does.calls)) if e.action)
        return all(
            (declared_kind(self._program, each) or undeclared_kind(each, place)) == "look-up" for each in actions
        )

    def _leading_to_effect(self, flow_id: str) -> frozenset[str]:
        """The states of a flow at or after which an action can run that is not declared a look-up."""

        def acts(does: Effects) -> bool:
            action = self._program.actions.get(does.action or "")
            return action is not None and declared_kind(self._program, action) != "look-up"

        return self._questions.paths(flow_id).leading_to(self._questions.reaching(flow_id, acts), forward=False)
