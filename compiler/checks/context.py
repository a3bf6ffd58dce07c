"""What several checks need to know about a program, each part worked out once and on first use."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from flowc.compiler.analysis.graphs import reverse_postorder
from flowc.compiler.checks.sites import ProgramIndex
from flowc.compiler.checks.usage import Usages
from flowc.compiler.checks.writers import Writers
from flowc.compiler.diagnostics import Report
from flowc.compiler.model import (
    Action,
    Call,
    Collect,
    Flow,
    Link,
    Noop,
    Predicate,
    Program,
    Reference,
    SetSlots,
    Span,
    State,
)
from flowc.compiler.yaml.places import SourceLines, part_of

_UNREADABLE = ("yaml-syntax", "limit")
_NOUNS = {
    "slot": ("undeclared-slot", "declare it under `slots:`"),
    "response": ("undeclared-response", "add it under `responses:`"),
    "action": ("undeclared-action", "list it under `actions:`"),
    "intent": ("undeclared-intent", "list it under `intents:`"),
    "entity": ("undeclared-entity", "list it under `entities:`"),
    "RPC method": ("undeclared-method", "list it under `rpc:`"),
    "flow": ("missing-flow", "define it under `flows:`"),
}


class CheckContext:
    def __init__(self, program: Program, report: Report, sources: SourceLines) -> None:
        self.program = program
        self.report = report
        self.flows = list(program.own_flows())
        self.states: list[tuple[Flow, State]] = [(flow, each) for flow in self.flows for each in flow.states.values()]
        self.sites = ProgramIndex(program)
        self.usages = Usages(program.conventions)
        # Conditions that have a finding. What follows from such a mistake is not reported again.
        self.doubted: set[Span] = set()
        unread = {each.span.file for each in report.diagnostics if each.code in _UNREADABLE}
        # A name in a file that could not be read is probably declared there.
        self.unread_names = {word for file in unread for line in sources[file] for word in re.findall(r"[\w-]+", line)}
        self._orders: dict[str, list[State]] = {}

    def undeclared(self, noun: str, used: Reference, known: Collection[str], effect: str | None = None) -> None:
        """Reports a name that the program lacks: as a warning if the `effect` is known, else as an error."""
        if used.name not in self.unread_names:
            code, advice = _NOUNS[noun]
            message = f"there is no {noun} `{used.name}`" + (f", so {effect}" if effect else "")
            tell = self.report.warning if effect else self.report.error
            tell(code, message, used.span, self.report.suggest(used.name, known) or advice)

    def warn_at(self, code: str, message: str, condition: Predicate, part: str, hint: str | None) -> None:
        """Warns of a condition, at the `part` of it that is to blame."""
        self.doubted.add(condition.span)
        self.report.warning(code, message, place_in(condition, part), hint)

    def reachable(self, flow: Flow) -> list[State]:
        """The states that can be reached, each before those that it leads to unless they close a loop."""
        if flow.id not in self._orders:
            graph = {name: [edge.target for edge in state.edges] for name, state in flow.states.items()}
            starts = [flow.start, *self.side_entrances.get(flow.id, ())]
            self._orders[flow.id] = [flow.states[name] for name in reverse_postorder(graph, starts)]
        return self._orders[flow.id]

    @cached_property
    def writers(self) -> Writers:
        return Writers(self.program, self.sites, self.usages)

    @cached_property
    def called(self) -> set[str]:
        return {state.step.flow for _, state in self.states if isinstance(state.step, Call)}

    @cached_property
    def linked(self) -> set[str]:
        return {state.step.flow for _, state in self.states if isinstance(state.step, Link)}

    @cached_property
    def triggering_intents(self) -> set[str]:
        return {trigger.intent for flow in self.program.flows.values() for trigger in flow.triggers}

    @cached_property
    def silent_flows(self) -> set[str]:
        """Those that only speak, set slots and branch, and so cannot wait."""
        return {flow.id for flow in self.flows} - {
            flow.id
            for flow, state in self.states
            if not isinstance(step := state.step, Noop | SetSlots)
            and not (isinstance(step, Action) and step.name in self.program.responses)
        }

    @cached_property
    def side_entrances(self) -> dict[str, list[str]]:
        """For each flow, the states other than its start that a link leads to."""
        found = defaultdict(list)
        for _, state in self.states:
            if isinstance(state.step, Link) and state.step.state:
                found[state.step.flow].append(state.step.state)
        return found

    @cached_property
    def sent_by_steps(self) -> set[str]:
        """The responses that no custom action has to send, and which therefore get no arguments from one."""
        names = {each.name for each in self.sites.replies}
        for _, state in self.states:
            if isinstance(state.step, Action):
                names.add(state.step.name)
            elif isinstance(state.step, Collect):
                names.add(state.step.utter.name)
        return names

    @cached_property
    def unsent_responses(self) -> list[str]:
        return [name for name in self.program.responses if name not in self.sent_by_steps]


def written_id(flow: Flow) -> str:
    """A flow that is defined twice, which is reported already, is kept as `id#2`."""
    return flow.id.partition("#")[0]


def place_in(condition: Predicate, part: str) -> Span:
    """Where `part` stands in a condition, as a whole word. If it is spelt otherwise, the whole condition."""
    found = re.search(rf"(?<![\w.]){re.escape(part)}(?!\w)", condition.source) if part else None
    return part_of(condition.span, condition.source, found.start(), len(part)) if found else condition.span
