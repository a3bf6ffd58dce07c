"""A program made ready to run: machines, closures and indexes, built lazily and shared by all turns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, Any

from flowc.compiler.analysis.branches import Branches
from flowc.compiler.analysis.call_graph import CallGraph
from flowc.compiler.analysis.effects import all_steps, filled_slots
from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.permissions import Permissions
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.analysis.secrets import Secrets, secrets_of
from flowc.compiler.model import Condition, Expression, Flow, Program, Slot, Trigger
from flowc.grammar.evaluation import Scope, compile_condition
from flowc.runtime.engine.core.compiled_flow import CompiledFlow, overriding_collect
from flowc.runtime.engine.state.events import ActionRan, BotSaid
from flowc.runtime.engine.state.parsed_message import Recogniser

if TYPE_CHECKING:
    from flowc.compiler.templates.environment import Templates


class _Plans(dict[str, CompiledFlow]):
    def __init__(self, compile_flow: Callable[[str], CompiledFlow]) -> None:
        self._compile_flow = compile_flow

    def __missing__(self, flow_id: str) -> CompiledFlow:
        return self.setdefault(flow_id, self._compile_flow(flow_id))


class Engine:
    """`hooks` names those that the driver can run, and `offers` which of `Search`, `SmallTalk` and `Rephrase` it meets.

    With `check_invariants`, invariants and empty slots are reported.
    """

    # What each turn reads. The cached properties need a `__dict__`, in which all lookups are slower.
    __slots__ = (
        "__dict__", "__weakref__", "check_invariants", "collect_is_overridden", "every_turn_actions", "fixed_replies",
        "has_guards", "has_listeners", "hooks", "offers", "permissions", "plans", "program", "questions",
    )  # fmt: skip

    def __init__(
        self,
        program: Program,
        *,
        recogniser: Recogniser | None = None,
        hooks: Collection[str] = (),
        offers: Collection[type] = (),
        random: Random | None = None,
        check_invariants: bool = False,
    ) -> None:
        self.program = program
        # When it began to take turns from a store that other programs may be serving too.
        self.serving_since = float("inf")
        self.recogniser = recogniser
        self.hooks = frozenset(hooks)
        self.offers = frozenset(offers)
        self.random = random or Random()
        self.check_invariants = check_invariants
        self.at_most_once = {
            each.subject.name: each for each in program.invariants if each.kind == "at_most_once" and each.subject
        }
        self.expressions = Expressions(program)
        self.questions = Questions(program, self.expressions)
        self.permissions = Permissions(program, self.expressions, self.questions)
        self.plans = _Plans(
            partial(CompiledFlow, program, frozenset(self.at_most_once), self.questions, self.permissions)
        )
        self.collect_is_overridden = overriding_collect(program) is not None
        self.prompted_flows = [flow for flow in program.flows.values() if flow.prompt_trigger]
        self.has_listeners = bool(program.listeners) or any(flow.listeners for flow in program.flows.values())
        mappings = (mapping for slot in program.slots.values() for mapping in slot.mappings)
        self.every_turn_actions = list({each.action.name: each.action for each in mappings if each.action}.values())
        self.has_guards = any(flow.guard or flow.requires for flow in program.flows.values())
        # The events of each response that is the same whenever it is said.
        self.fixed_replies: dict[str, tuple[ActionRan, BotSaid]] = {}
        self._tests: dict[int, tuple[Condition, Callable[[Scope], Any]]] = {}

    @cached_property
    def templates(self) -> Templates:
        from flowc.compiler.templates.environment import Templates

        return Templates(self.program.conventions)

    def compiled(self, condition: Condition) -> Callable[[Scope], Any]:
        # Keyed by identity, since hashing would walk the tree. Keeping the condition keeps its id taken.
        entry = self._tests.get(id(condition))
        if entry is None:
            entry = self._tests[id(condition)] = condition, self._compile(condition)
        return entry[1]

    def _compile(self, condition: Condition) -> Callable[[Scope], Any]:
        if isinstance(condition, Expression):
            return self.templates.expression(condition.source)
        assert condition.tree is not None, "a program with errors cannot run"
        return compile_condition(condition.tree, lambda source: self.templates.expression(source))

    @cached_property
    def triggers(self) -> dict[str, list[tuple[Flow, Trigger]]]:
        found = defaultdict(list)
        for flow in self.program.flows.values():
            for trigger in flow.triggers:
                found[trigger.intent].append((flow, trigger))
        return dict(found)

    @cached_property
    def mapped_slots(self) -> list[Slot]:
        """Those that an intent, an entity or the message's text can fill."""
        return [slot for slot in self.program.slots.values() if slot.mapped]

    @cached_property
    def secrets(self) -> Secrets:
        return secrets_of(self.program, self.permissions.secrets)

    @cached_property
    def branches(self) -> Branches:
        return Branches(self.program, self.expressions, self.questions, self.permissions)

    @cached_property
    def call_graph(self) -> CallGraph:
        return CallGraph(all_steps(self.program))

    @cached_property
    def initial_values(self) -> dict[str, Any]:
        return {name: slot.initial_value for name, slot in self.program.slots.items()}

    @cached_property
    def owned_slots(self) -> frozenset[str]:
        """Those that some flow resets at its end, unless it persists them."""
        return frozenset(name for flow in self.program.flows.values() for name in filled_slots(self.program, flow))
